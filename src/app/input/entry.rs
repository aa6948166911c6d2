//! Building a move from picked points. It only filters the legal moves; the rules judge the rest.

use bevy::prelude::*;

use super::Intent;
use crate::{
    app::{
        flow::{Hand, Request},
        table::{Prompt, Table},
    },
    rules::{Move, Point},
};

/// How far, in holes, a pressed pointer travels before a click becomes a drag.
const DRAG_DISTANCE: f32 = 0.35;

#[derive(Resource, Default)]
pub(super) struct Entry {
    pointed: Option<Point>,
    spot: Vec2,
    /// The held piece's point, then the landings spelt out so far. Empty when nothing is held.
    spelt: Vec<Point>,
    grip: Option<Grip>,
    pressed: Option<Point>,
}

/// The button is down on the held piece.
struct Grip {
    began_at: Vec2,
    dragging: bool,
    /// The piece was held already, so a click puts it down.
    again: bool,
}

impl Entry {
    pub fn let_go(&mut self) {
        self.spelt.clear();
        self.grip = None;
    }

    pub fn handle(&mut self, intent: Intent, table: &Table) -> Option<Request> {
        match intent {
            Intent::Point { point, spot } => self.point(point, spot, table),
            Intent::Press { waypoint } => return self.press(waypoint, table),
            Intent::Release => return self.release(table.prompt.as_ref()?),
            Intent::Back => self.let_go(),
            Intent::Type(text) => {
                self.let_go();
                return Some(Request::Type(text));
            }
        }
        None
    }

    /// The point that `intent` picks where no game is being played: by a press, or at the end of a drag.
    pub fn pick(&mut self, intent: &Intent) -> Option<Point> {
        match intent {
            Intent::Press { .. } => {
                self.pressed = self.pointed;
                self.pointed
            }
            Intent::Release => self.pressed.take().and_then(|pressed| self.pointed.filter(|&point| point != pressed)),
            _ => None,
        }
    }

    pub fn hand(&self, table: &Table) -> Hand {
        let previewed =
            self.pointed.zip(table.prompt.as_ref()).and_then(|(point, prompt)| self.route_to(point, prompt));
        Hand {
            pointed: self.pointed,
            held: self.spelt.first().copied(),
            route: previewed.unwrap_or_else(|| self.spelt.clone()),
            carried_to: self.grip.as_ref().filter(|grip| grip.dragging).map(|_| self.spot),
            typed: None,
        }
    }

    fn point(&mut self, point: Option<Point>, spot: Vec2, table: &Table) {
        (self.pointed, self.spot) = (point, spot);
        let Some(grip) = &mut self.grip else { return };
        grip.dragging |= grip.began_at.distance(spot) > DRAG_DISTANCE;
        if grip.dragging
            && let Some(route) =
                point.zip(table.prompt.as_ref()).and_then(|(point, prompt)| self.route_to(point, prompt))
        {
            self.spelt = route;
        }
    }

    fn press(&mut self, waypoint: bool, table: &Table) -> Option<Request> {
        let (prompt, point) = (table.prompt.as_ref()?, self.pointed?);
        let held = self.spelt.first().copied();
        let route = self.route_to(point, prompt).filter(|route| route.len() > 1);
        match route {
            Some(route) if waypoint => self.spelt = route,
            None if table.can_pick(point) => {
                self.spelt = vec![point];
                self.grip = Some(Grip { began_at: self.spot, dragging: false, again: held == Some(point) });
            }
            _ if held.is_some() => return self.finish_at(point, prompt),
            _ => {
                let in_place = prompt.in_place(point).cloned();
                return in_place.map(Request::Play).or(table.view.piece_at(point).map(|_| Request::Explain(point)));
            }
        }
        None
    }

    fn release(&mut self, prompt: &Prompt) -> Option<Request> {
        let grip = self.grip.take()?;
        match self.pointed {
            Some(point) if grip.dragging && self.spelt.first() != Some(&point) => return self.finish_at(point, prompt),
            None if grip.dragging => self.let_go(),
            _ if grip.again => self.let_go(),
            _ => {}
        }
        None
    }

    /// Asks for the held piece's move to `to`, legal or not, so that a refusal can be explained.
    fn finish_at(&mut self, to: Point, prompt: &Prompt) -> Option<Request> {
        let plain = Move::go(*self.spelt.first()?, to);
        let route = self.route_to(to, prompt);
        self.let_go();
        Some(Request::Play(route.and_then(|route| Move::along(&route)).unwrap_or(plain)))
    }

    /// The spelt route cut back or carried on to `point`, or failing that the shortest one.
    fn route_to(&self, point: Point, prompt: &Prompt) -> Option<Vec<Point>> {
        let (&from, &last) = self.spelt.first().zip(self.spelt.last())?;
        if let Some(place) = self.spelt.iter().position(|&landing| landing == point) {
            Some(self.spelt[..=place].to_vec())
        } else if prompt.links.get(&from).is_some_and(|links| links.contains(&(last, point))) {
            Some([self.spelt.as_slice(), &[point]].concat())
        } else {
            prompt.moves.iter().find(|legal| legal.ends() == Some((from, point))).map(Move::path)
        }
    }
}
