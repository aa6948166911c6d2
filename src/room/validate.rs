//! Checks that the points and seats in an update exist. Both are indexes, so a stray one would cause a panic later.

use super::{
    clock::ClockStatus,
    update::{LegalMoves, PlyText, Status},
};
use crate::rules::{
    GameEvent, Heaps, Layout, PieceId, Place, Point, Seat, Termination, View, Warning, heaps::MOST_HANDFULS,
};

#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub layout: &'static Layout,
    pub seats: usize,
}

impl Bounds {
    pub fn has_point(self, point: Point) -> bool {
        self.layout.contains(point)
    }

    pub fn has_seat(self, seat: Seat) -> bool {
        seat.index() < self.seats
    }

    pub fn fits_status(self, status: &Status) -> bool {
        self.fits_view(&status.view)
            && status.players.len() == self.seats
            && status.score.len() == self.seats
            && status.legal.iter().all(|legal| self.fits_legal_moves(legal))
            && status.offer.iter().all(|offer| self.has_seat(offer.offered_by) && self.has_seats(&offer.waiting))
            && !matches!(status.termination, Some(Termination::Resigned(seat) | Termination::OutOfTime(seat)) if !self.has_seat(seat))
            && status.clock.iter().all(|clock| self.fits_clock(clock))
            && status.guesses.iter().all(|&(id, _)| self.has_piece(id))
            && self.has_seats(&status.arranging)
    }

    fn fits_clock(self, clock: &ClockStatus) -> bool {
        clock.left.len() == self.seats && self.has_seats(clock.running.as_slice()) && self.has_seats(&clock.out_of_time)
    }

    pub fn fits_view(self, view: &View) -> bool {
        let has_all = |seat: Option<Seat>| seat.is_none_or(|seat| self.has_seat(seat));
        let results = view.outcome.iter().flat_map(|outcome| outcome.places.iter().flatten().chain([&outcome.winners]));
        view.pieces.iter().all(|it| self.has_piece(it.id) && self.has_place(it.at) && has_all(it.face.owner))
            && self.has_seats(&[view.to_move, view.moves_for])
            && view.standings.len() == self.seats
            && view.heaps.iter().all(|heaps| self.fits_heaps(heaps))
            && view.standings.iter().all(|standing| has_all(standing.partner))
            && view
                .zones
                .iter()
                .all(|it| self.has_seat(it.seat) && self.has_points(&it.home) && self.has_points(&it.goal))
            && !matches!(view.warning, Some(Warning::Check(king)) if !self.has_point(king))
            && results.into_iter().all(|seats| self.has_seats(seats))
    }

    fn fits_heaps(self, heaps: &Heaps) -> bool {
        heaps.stores.len() == self.seats
            && heaps.holes.len() == self.layout.points().count()
            && heaps.claims.iter().flatten().all(|&hole| self.has_point(hole))
    }

    pub fn fits_ply(self, ply: &PlyText) -> bool {
        self.has_seat(ply.seat) && ply.events.iter().all(|event| self.fits_event(event))
    }

    fn fits_event(self, event: &GameEvent) -> bool {
        match event {
            GameEvent::Moved { piece, path, .. } => self.has_piece(*piece) && path.len() > 1 && self.has_points(path),
            GameEvent::Placed { piece, on } | GameEvent::Pinned { piece, on } => {
                self.has_piece(*piece) && self.has_point(*on)
            }
            GameEvent::Turned { piece } => self.has_piece(*piece),
            GameEvent::Taken { piece, from, by } | GameEvent::Converted { piece, on: from, by } => {
                self.has_piece(*piece) && self.has_point(*from) && self.has_points(by)
            }
            GameEvent::Finished(seat) | GameEvent::Resigned(seat) | GameEvent::WentOut { seat, .. } => {
                self.has_seat(*seat)
            }
            GameEvent::Sown(it) => self.has_points(&[it.from, it.towards, it.last]) && it.handfuls <= MOST_HANDFULS,
            GameEvent::Reaped { hole, seat, .. } | GameEvent::Claimed { hole, seat } => {
                self.has_point(*hole) && self.has_seat(*seat)
            }
            GameEvent::Completed(points) => self.has_points(points),
            GameEvent::Passed | GameEvent::Opened(_) | GameEvent::Checked => true,
        }
    }

    fn fits_legal_moves(self, legal: &LegalMoves) -> bool {
        let links_fit = legal.links.iter().all(|(from, hops)| {
            self.has_point(*from) && hops.iter().all(|&(start, landing)| self.has_points(&[start, landing]))
        });
        let reaches_fit = legal.reaches.iter().all(|(from, reach)| {
            self.has_point(*from) && self.has_points(&reach.targets) && self.has_points(&reach.blockers)
        });
        links_fit && reaches_fit
    }

    fn has_points(self, points: &[Point]) -> bool {
        points.iter().all(|&point| self.has_point(point))
    }

    fn has_seats(self, seats: &[Seat]) -> bool {
        seats.iter().all(|&seat| self.has_seat(seat))
    }

    fn has_piece(self, id: PieceId) -> bool {
        self.has_place(id.start)
    }

    fn has_place(self, place: Place) -> bool {
        match place {
            Place::Point(point) => self.has_point(point),
            Place::Tray(seat) | Place::Hand(seat) => self.has_seat(seat),
        }
    }
}
