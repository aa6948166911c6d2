//! Builds a move from picked points. It only filters the legal moves; the rules validate the rest.

use bevy::prelude::*;
use pathfinding::prelude::bfs;

use super::{
    intents::{Intent, PressKind},
    picking::snapped,
    sliding::{self, Slide},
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
    /// The route entered so far: the held piece's point, then its landings. It is empty when nothing is held.
    route: Vec<Point>,
    grab: Option<PieceGrab>,
    pressed: Option<Point>,
    /// The target of a move that is waiting for a confirming press.
    unconfirmed: Option<Point>,
    /// Whether the cursor, and not a pointer, chose `pointed`.
    is_steered: bool,
}

/// The points that the cursor can go to now.
pub(super) struct CursorTargets {
    /// The points that directional steps can reach.
    pub stepped: Vec<Point>,
    /// The points at which a press does something, which next and previous cycle through.
    pub cycled: Vec<Point>,
    /// Each point that a larger piece covers, with the point that the piece is at. One step crosses such a piece.
    pub anchors: Vec<(Point, Point)>,
}

impl CursorTargets {
    /// Returns the targets when no piece is held.
    pub fn with_nothing_held(match_view: &MatchView) -> Self {
        let is_useful = |&point: &Point| match match_view.purpose {
            SessionPurpose::Arrange(seat) => {
                match_view.view.piece_at(point).is_some_and(|piece| piece.face.owner == Some(seat))
            }
            SessionPurpose::Preview => true,
            SessionPurpose::Play | SessionPurpose::Demo | SessionPurpose::Study { .. } => {
                match_view.can_start_at(point)
            }
        };
        let points = || match_view.geometry.layout.points();
        let is_crossed = match_view.is_tray() && match_view.purpose.takes_moves();
        Self {
            stepped: points().collect(),
            cycled: points().filter(is_useful).collect(),
            anchors: points().filter(|_| is_crossed).map(|cell| (cell, match_view.anchor(cell))).collect(),
        }
    }

    pub fn anchor(&self, point: Point) -> Point {
        self.anchors.iter().find(|&&(cell, _)| cell == point).map_or(point, |&(_, anchor)| anchor)
    }
}

/// A press on the held piece that has not been released yet.
struct PieceGrab {
    began_at: Vec2,
    dragging: bool,
    /// Whether the piece was already held, in which case a click puts it down.
    was_held: bool,
    /// In a tray, where the block has been dragged to.
    slide: Option<Slide>,
}

impl MoveEntry {
    pub fn deselect(&mut self) {
        self.route.clear();
        self.grab = None;
        self.unconfirmed = None;
    }

    pub fn pointed(&self) -> Option<Point> {
        self.pointed
    }

    pub fn point_at(&mut self, point: Option<Point>) {
        self.pointed = point;
        self.is_steered = point.is_some();
    }

    /// Returns the cursor's targets. For a held piece, they are its destinations and the landings that continue its
    /// route.
    pub fn choices(&self, match_view: &MatchView) -> CursorTargets {
        let Some((move_options, &from)) = match_view.move_options.as_ref().zip(self.route.first()) else {
            return CursorTargets::with_nothing_held(match_view);
        };
        let links = move_options.links.get(&from).into_iter().flatten();
        let onward = links.filter(|(start, _)| self.route.last() == Some(start)).map(|&(_, landing)| landing);
        let cycled: Vec<Point> = move_options.targets(from).chain(onward).filter(|&point| point != from).collect();
        let stepped = match self.pointed {
            Some(at) if match_view.is_tray() && (at == from || cycled.contains(&at)) => {
                sliding::next_places(match_view, from, at).collect()
            }
            _ => [cycled.as_slice(), &[from]].concat(),
        };
        CursorTargets { stepped, cycled, anchors: Vec::new() }
    }

    pub fn handle(&mut self, intent: Intent, match_view: &MatchView) -> Option<TurnRequest> {
        match intent {
            Intent::Point { point, spot, .. } if match_view.is_tray() => self.hover_in_tray(point, spot, match_view),
            Intent::Point { point, spot, snap } => {
                self.hover(self.snap(point, spot, snap, match_view), spot, match_view)
            }
            Intent::Step(_) | Intent::Cycle { .. } => {}
            Intent::Press(kind) => return self.press(kind, match_view),
            Intent::Release => return self.release(match_view.move_options.as_ref()?),
            Intent::Back => self.deselect(),
            Intent::Type(text) => {
                self.deselect();
                return Some(TurnRequest::Type(text));
            }
        }
        None
    }

    /// Returns the point that `intent` picks on a board with no game in play: by a press, or at the end of a drag.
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
        let spot = |point: Point| match_view.geometry.spot(point);
        let carried_to = match &self.grab {
            Some(PieceGrab { slide: Some(slide), .. }) => slide.spot(match_view),
            Some(grab) => grab.dragging.then_some(self.spot),
            // A held block goes where the cursor does.
            None if match_view.is_tray() && self.is_steered => previewed.as_ref().and(self.pointed).map(spot),
            None => None,
        };
        let captures = match_view.move_options.as_ref().filter(|move_options| move_options.hops_capture);
        let pause = captures.zip(self.route.last().copied()).filter(|_| self.route.len() > 1);
        MoveDraft {
            paused_at: pause.map(|(_, last)| last),
            onward: pause.map(|(move_options, last)| move_options.unused_hops(&self.route, last)).unwrap_or_default(),
            pointed: self.pointed_piece(match_view),
            held: self.route.first().copied(),
            route: previewed.unwrap_or_else(|| self.route.clone()),
            carried_to,
            is_unconfirmed: self.unconfirmed.is_some(),
            ..default()
        }
    }

    /// The pointed-at point or, with nothing held, that of the piece that covers it.
    fn pointed_piece(&self, match_view: &MatchView) -> Option<Point> {
        self.pointed.map(|point| if self.route.is_empty() { match_view.anchor(point) } else { point })
    }

    /// With a block held, an empty cell stands for the place at which the block would cover it.
    fn hover_in_tray(&mut self, cell: Option<Point>, spot: Vec2, match_view: &MatchView) {
        let target = self.route.first().zip(cell).and_then(|(&from, cell)| match_view.target_covering(from, cell));
        self.pointed = target.or(cell);
        self.spot = spot;
        self.is_steered = false;
        if let Some(PieceGrab { slide: Some(slide), dragging, .. }) = &mut self.grab {
            slide.follow(spot, match_view);
            *dragging = slide.landing().is_some();
            self.pointed = slide.landing().or(self.route.first().copied());
        }
    }

    /// Returns the valid target near `spot`, or else the point that is exactly there.
    fn snap(&self, exact: Option<Point>, spot: Vec2, snap: f32, match_view: &MatchView) -> Option<Point> {
        if snap == 0.0 {
            return exact;
        }
        let mut choices = if self.route.is_empty() { Vec::new() } else { self.choices(match_view).stepped };
        // Another piece can be picked instead, but not while this one is being dragged.
        if self.grab.is_none() {
            choices.extend(CursorTargets::with_nothing_held(match_view).cycled);
        }
        snapped(match_view, &choices, exact, spot, snap).or(exact)
    }

    fn hover(&mut self, point: Option<Point>, spot: Vec2, match_view: &MatchView) {
        self.pointed = point;
        self.spot = spot;
        let Some(grab) = &mut self.grab else { return };
        grab.dragging |= grab.began_at.distance(spot) > DRAG_DISTANCE;
        if grab.dragging
            && let Some(route) = point
                .zip(match_view.move_options.as_ref())
                .and_then(|(point, move_options)| self.route_to(point, move_options))
        {
            self.route = route;
        }
    }

    fn press(&mut self, kind: PressKind, match_view: &MatchView) -> Option<TurnRequest> {
        let move_options = match_view.move_options.as_ref()?;
        self.pointed = self.pointed_piece(match_view);
        let Some(point) = self.pointed else {
            self.deselect();
            return None;
        };
        let held = self.route.first().copied();
        let route = self.route_to(point, move_options).filter(|route| route.len() > 1);
        // A chain that could take more waits at each landing. A second press there ends it.
        let is_pause = route.as_ref().is_some_and(|route| *route != self.route && move_options.can_go_on(route));
        let would_play = route.is_some() && !is_pause || held.is_none() && move_options.in_place(point).is_some();
        let is_stop = move_options.hops_capture && route.as_ref() == Some(&self.route);
        let is_confirmed = self.unconfirmed.take() == Some(point) || kind != PressKind::Tentative || is_stop;
        match route {
            _ if would_play && !is_confirmed => self.unconfirmed = Some(point),
            Some(route) if kind == PressKind::Waypoint || is_pause => self.route = route,
            None if match_view.can_pick(point) => {
                self.route = vec![point];
                let slide = match_view.is_tray().then(|| Slide::new(point, self.spot));
                self.grab =
                    Some(PieceGrab { began_at: self.spot, dragging: false, was_held: held == Some(point), slide });
            }
            None if match_view.is_tray() && match_view.view.piece_at(point).is_some() => {
                self.deselect();
                return Some(TurnRequest::Explain(point));
            }
            _ if held.is_some() => return self.finish_at(point, move_options),
            _ => {
                let in_place = move_options.in_place(point).cloned();
                return in_place
                    .map(TurnRequest::Play)
                    .or(match_view.view.is_occupied(point).then_some(TurnRequest::Explain(point)));
            }
        }
        None
    }

    fn release(&mut self, move_options: &MoveOptions) -> Option<TurnRequest> {
        let grab = self.grab.take()?;
        match self.pointed {
            Some(point) if grab.dragging && (self.route.first() != Some(&point) || self.route.len() > 1) => {
                return self.finish_at(point, move_options);
            }
            None if grab.dragging => self.deselect(),
            _ if grab.was_held || grab.dragging && grab.slide.is_some() => self.deselect(),
            _ => {}
        }
        None
    }

    /// Requests the held piece's move to `to`, legal or not, so that a refusal can be explained.
    fn finish_at(&mut self, to: Point, move_options: &MoveOptions) -> Option<TurnRequest> {
        let plain = Move::go(*self.route.first()?, to);
        let route = self.route_to(to, move_options);
        self.deselect();
        Some(TurnRequest::Play(route.and_then(|route| Move::along(&route)).unwrap_or(plain)))
    }

    /// The same for a chain of captures, which may cross itself but cannot make a hop twice.
    fn capturing_route_to(&self, point: Point, move_options: &MoveOptions) -> Option<Vec<Point>> {
        let last = *self.route.last()?;
        let onward = |hole: &Point| move_options.unused_hops(&self.route, *hole);
        match self.route.iter().rposition(|&landing| landing == point) {
            Some(index) if !onward(&last).contains(&point) => Some(self.route[..=index].to_vec()),
            _ => Some([&self.route, &bfs(&last, onward, |&hole| hole == point)?[1..]].concat()),
        }
    }

    /// Returns the entered route, truncated or extended to `point`, or else the shortest legal route there.
    fn route_to(&self, point: Point, move_options: &MoveOptions) -> Option<Vec<Point>> {
        let (&from, &last) = self.route.first().zip(self.route.last())?;
        if move_options.hops_capture
            && let Some(route) = self.capturing_route_to(point, move_options)
        {
            Some(route)
        } else if let Some(index) = self.route.iter().position(|&landing| landing == point) {
            Some(self.route[..=index].to_vec())
        } else if move_options.links.get(&from).is_some_and(|links| links.contains(&(last, point))) {
            Some([self.route.as_slice(), &[point]].concat())
        } else {
            move_options.moves.iter().find(|legal| legal.ends() == Some((from, point))).map(Move::path)
        }
    }
}
