//! Move entry in a tray, where a dragged block keeps to the cells that are open to it.

use bevy::prelude::*;

use crate::{app::model::match_view::MatchView, rules::Point};

/// How far, in cells, a pressed pointer travels before a click becomes a slide.
const SLIDE_DISTANCE: f32 = 0.12;
/// A block that is let go this far from where it began carries on to the next cell, so that a flick is enough.
const FLICK_DISTANCE: f32 = 0.3;

/// A block that follows the pointer. Its places are those of its anchor, which is its lowest, leftmost cell.
pub(super) struct Slide {
    from: Point,
    /// Where the pointer took hold.
    began_at: Vec2,
    has_moved: bool,
    /// The place that the block is nearest to.
    nearest: Point,
    /// The next place that it is being pulled to, and how much of the way there it has come.
    leaning: Option<(Point, f32)>,
}

impl Slide {
    pub fn new(from: Point, began_at: Vec2) -> Self {
        Self { from, began_at, has_moved: false, nearest: from, leaning: None }
    }

    /// Steps the block towards the pointer for as long as that brings it nearer, which takes it round corners.
    pub fn follow(&mut self, pointer: Vec2, match_view: &MatchView) {
        self.has_moved |= pointer.distance(self.began_at) > SLIDE_DISTANCE;
        if !self.has_moved {
            return;
        }
        let spot = |point: Point| match_view.geometry.spot(point);
        let wanted = spot(self.from) + pointer - self.began_at;
        loop {
            let here = spot(self.nearest);
            let pull = |next: Point| (next, (wanted - here).dot(spot(next) - here));
            let pulls = next_places(match_view, self.from, self.nearest).map(pull);
            self.leaning = pulls.filter(|&(_, pull)| pull > 0.0).max_by(|a, b| a.1.total_cmp(&b.1));
            match self.leaning {
                // Just over a half, so that rounding cannot send it back and forth.
                Some((next, 0.501..)) => self.nearest = next,
                _ => break,
            }
        }
    }

    /// Where to show the block, once it has been dragged.
    pub fn spot(&self, match_view: &MatchView) -> Option<Vec2> {
        let (next, fraction) = self.leaning.unwrap_or((self.nearest, 0.0));
        self.has_moved.then(|| match_view.geometry.spot(self.nearest).lerp(match_view.geometry.spot(next), fraction))
    }

    /// Where the block would settle if it were let go, once it has been dragged.
    pub fn landing(&self) -> Option<Point> {
        self.has_moved.then_some(match self.leaning {
            Some((next, FLICK_DISTANCE..)) if self.nearest == self.from => next,
            _ => self.nearest,
        })
    }
}

/// The places one cell from `at` for the block that began on `from`.
pub(super) fn next_places(match_view: &MatchView, from: Point, at: Point) -> impl Iterator<Item = Point> {
    let targets = match_view.move_options.iter().flat_map(move |options| options.targets(from));
    let spot = |point: Point| match_view.geometry.spot(point);
    targets.chain([from]).filter(move |&next| (spot(next).distance(spot(at)) - 1.0).abs() < 0.01)
}
