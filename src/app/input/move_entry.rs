//! Building a move from picked points. It only filters the legal moves; the rules judge the rest.

use bevy::prelude::*;

use super::{
    intents::{Intent, PressKind},
    picking::snapped,
};
use crate::{
    app::model::{
        input::MoveDraft,
        match_view::{MatchView, MoveOptions},
        requests::TurnRequest,
        session::SessionPurpose,
    },
    rules::{Move, Point},
};

/// How far, in holes, a pressed pointer travels before a click becomes a drag.
const DRAG_DISTANCE: f32 = 0.35;

#[derive(Resource, Default)]
pub(super) struct MoveEntry {
    pointed: Option<Point>,
    spot: Vec2,
    /// The held piece's point, then the landings spelt out so far. Empty when nothing is held.
    spelt: Vec<Point>,
    grip: Option<PieceGrab>,
    pressed: Option<Point>,
    /// Where a move has been asked for tentatively.
    unconfirmed: Option<Point>,
}

/// The points that make sense just now.
pub(super) struct CursorTargets {
    /// Those that directions lead to.
    pub stepped: Vec<Point>,
    /// Those at which a press gets somewhere.
    pub cycled: Vec<Point>,
}

impl CursorTargets {
    /// With nothing held.
    pub fn at_rest(match_view: &MatchView) -> Self {
        let is_of_use = |&point: &Point| match match_view.purpose {
            SessionPurpose::Arrange(seat) => {
                match_view.view.piece_at(point).is_some_and(|piece| piece.face.owner == Some(seat))
            }
            SessionPurpose::Preview => true,
            SessionPurpose::Play | SessionPurpose::Demo | SessionPurpose::Study { .. } => {
                match_view.can_start_at(point)
            }
        };
        let points = || match_view.geometry.layout.points();
        Self { stepped: points().collect(), cycled: points().filter(is_of_use).collect() }
    }
}

/// The button is down on the held piece.
struct PieceGrab {
    began_at: Vec2,
    dragging: bool,
    /// The piece was held already, so a click puts it down.
    again: bool,
}

impl MoveEntry {
    pub fn let_go(&mut self) {
        self.spelt.clear();
        self.grip = None;
        self.unconfirmed = None;
    }

    pub fn pointed(&self) -> Option<Point> {
        self.pointed
    }

    pub fn point_at(&mut self, point: Option<Point>) {
        self.pointed = point;
    }

    /// With a piece held: its targets, and the landings by which its route can go on.
    pub fn choices(&self, match_view: &MatchView) -> CursorTargets {
        let Some((move_options, &from)) = match_view.move_options.as_ref().zip(self.spelt.first()) else {
            return CursorTargets::at_rest(match_view);
        };
        let links = move_options.links.get(&from).into_iter().flatten();
        let onward = links.filter(|(start, _)| self.spelt.last() == Some(start)).map(|&(_, landing)| landing);
        let cycled: Vec<Point> = move_options.targets(from).chain(onward).filter(|&point| point != from).collect();
        CursorTargets { stepped: [cycled.as_slice(), &[from]].concat(), cycled }
    }

    pub fn handle(&mut self, intent: Intent, match_view: &MatchView) -> Option<TurnRequest> {
        match intent {
            Intent::Point { point, spot, snap } => {
                self.point(self.snap(point, spot, snap, match_view), spot, match_view)
            }
            Intent::Step(_) | Intent::Cycle { .. } => {}
            Intent::Press(force) => return self.press(force, match_view),
            Intent::Release => return self.release(match_view.move_options.as_ref()?),
            Intent::Back => self.let_go(),
            Intent::Type(text) => {
                self.let_go();
                return Some(TurnRequest::Type(text));
            }
        }
        None
    }

    /// The point that `intent` picks where no game is being played: by a press, or at the end of a drag.
    pub fn pick(&mut self, intent: &Intent) -> Option<Point> {
        match intent {
            Intent::Press(_) => {
                self.pressed = self.pointed;
                self.pointed
            }
            Intent::Release => self.pressed.take().and_then(|pressed| self.pointed.filter(|&point| point != pressed)),
            _ => None,
        }
    }

    pub fn move_draft(&self, match_view: &MatchView) -> MoveDraft {
        let previewed = self
            .pointed
            .zip(match_view.move_options.as_ref())
            .and_then(|(point, move_options)| self.route_to(point, move_options));
        MoveDraft {
            pointed: self.pointed,
            held: self.spelt.first().copied(),
            route: previewed.unwrap_or_else(|| self.spelt.clone()),
            carried_to: self.grip.as_ref().filter(|grip| grip.dragging).map(|_| self.spot),
            is_unconfirmed: self.unconfirmed.is_some(),
            ..default()
        }
    }

    /// The choice near `spot`, or failing that the point that is exactly there.
    fn snap(&self, exact: Option<Point>, spot: Vec2, snap: f32, match_view: &MatchView) -> Option<Point> {
        if snap == 0.0 {
            return exact;
        }
        let mut choices = if self.spelt.is_empty() { Vec::new() } else { self.choices(match_view).stepped };
        // Another piece can be picked instead, but not while this one is carried.
        if self.grip.is_none() {
            choices.extend(CursorTargets::at_rest(match_view).cycled);
        }
        snapped(match_view, &choices, exact, spot, snap).or(exact)
    }

    fn point(&mut self, point: Option<Point>, spot: Vec2, match_view: &MatchView) {
        (self.pointed, self.spot) = (point, spot);
        let Some(grip) = &mut self.grip else { return };
        grip.dragging |= grip.began_at.distance(spot) > DRAG_DISTANCE;
        if grip.dragging
            && let Some(route) = point
                .zip(match_view.move_options.as_ref())
                .and_then(|(point, move_options)| self.route_to(point, move_options))
        {
            self.spelt = route;
        }
    }

    fn press(&mut self, force: PressKind, match_view: &MatchView) -> Option<TurnRequest> {
        let move_options = match_view.move_options.as_ref()?;
        let Some(point) = self.pointed else {
            self.let_go();
            return None;
        };
        let held = self.spelt.first().copied();
        let route = self.route_to(point, move_options).filter(|route| route.len() > 1);
        let would_play = route.is_some() || held.is_none() && move_options.in_place(point).is_some();
        let is_confirmed = self.unconfirmed.take() == Some(point) || force != PressKind::Tentative;
        match route {
            _ if would_play && !is_confirmed => self.unconfirmed = Some(point),
            Some(route) if force == PressKind::Waypoint => self.spelt = route,
            None if match_view.can_pick(point) => {
                self.spelt = vec![point];
                self.grip = Some(PieceGrab { began_at: self.spot, dragging: false, again: held == Some(point) });
            }
            _ if held.is_some() => return self.finish_at(point, move_options),
            _ => {
                let in_place = move_options.in_place(point).cloned();
                return in_place
                    .map(TurnRequest::Play)
                    .or(match_view.view.piece_at(point).map(|_| TurnRequest::Explain(point)));
            }
        }
        None
    }

    fn release(&mut self, move_options: &MoveOptions) -> Option<TurnRequest> {
        let grip = self.grip.take()?;
        match self.pointed {
            Some(point) if grip.dragging && self.spelt.first() != Some(&point) => {
                return self.finish_at(point, move_options);
            }
            None if grip.dragging => self.let_go(),
            _ if grip.again => self.let_go(),
            _ => {}
        }
        None
    }

    /// Asks for the held piece's move to `to`, legal or not, so that a refusal can be explained.
    fn finish_at(&mut self, to: Point, move_options: &MoveOptions) -> Option<TurnRequest> {
        let plain = Move::go(*self.spelt.first()?, to);
        let route = self.route_to(to, move_options);
        self.let_go();
        Some(TurnRequest::Play(route.and_then(|route| Move::along(&route)).unwrap_or(plain)))
    }

    /// The spelt route cut back or carried on to `point`, or failing that the shortest one.
    fn route_to(&self, point: Point, move_options: &MoveOptions) -> Option<Vec<Point>> {
        let (&from, &last) = self.spelt.first().zip(self.spelt.last())?;
        if let Some(place) = self.spelt.iter().position(|&landing| landing == point) {
            Some(self.spelt[..=place].to_vec())
        } else if move_options.links.get(&from).is_some_and(|links| links.contains(&(last, point))) {
            Some([self.spelt.as_slice(), &[point]].concat())
        } else {
            move_options.moves.iter().find(|legal| legal.ends() == Some((from, point))).map(Move::path)
        }
    }
}
