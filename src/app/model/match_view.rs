//! The view model of the match, which holds only what the viewer may know. `turn` writes it; the other plugins read it.

use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;

use super::{local_state::LocalState, online::RoomView, session::SessionPurpose};
use crate::{
    ai::{Coaching, analysis::advice::Advice},
    app::{
        look::{self, colour::Colour, games::GameLook, geometry::BoardGeometry},
        settings::seat_config::SeatConfig,
    },
    i18n::Phrase,
    room::{OfferKind, Replica, SharedRecord},
    rules::{
        Face, GameEvent, GameRules, Move, Options, PieceId, Ply, Point, Reach, Reason, Seat, Threat, View,
        catalogue::GAMES,
    },
};

#[derive(Resource)]
pub struct MatchView {
    pub game: &'static dyn GameRules,
    pub options: Options,
    pub geometry: BoardGeometry,
    pub purpose: SessionPurpose,
    pub seats: Vec<SeatConfig>,
    /// The seat from whose side of the board the camera looks, if any.
    pub facing: Option<Seat>,
    pub view: View,
    pub plies: Vec<Ply>,
    /// The legal moves, while a person is to move.
    pub move_options: Option<MoveOptions>,
    /// The hot-seat curtain is down: hidden pieces are covered until the next person confirms that only they are
    /// looking.
    pub is_curtained: bool,
    /// In the set-up phase, the people who have yet to arrange an army. The first is at the screen.
    pub arranging: Vec<Seat>,
    pub has_usual_start: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Each seat's wins in this run of rematches, the current game included.
    pub score: Vec<u32>,
    pub hints: HintView,
    /// In a puzzle that has a par, once the solver has answered.
    pub par: Option<Par>,
    /// The game as a record, unless that would give away unknown pieces.
    pub record: Option<SharedRecord>,
    pub link_status: Option<LinkStatus>,
    pub local: LocalState,
    /// Messages for the player about how the game was opened.
    pub remarks: Vec<Phrase>,
    /// The offer that a person at this screen must now answer.
    pub question: Option<OfferQuestion>,
    /// The viewer's guesses at unknown pieces.
    pub guesses: BTreeMap<PieceId, char>,
    /// The point of the unknown piece that a guess is being chosen for.
    pub guessing: Option<Point>,
    /// `None` in local play.
    pub room: Option<RoomView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OfferQuestion {
    pub kind: OfferKind,
    pub offered_by: Seat,
    pub asked: Seat,
}

/// The fewest moves that solve a puzzle from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Par {
    Moves(usize),
    Unsolvable,
}

/// The state of a game that is played by exchanging links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkStatus {
    Received,
    /// The reply has been made, or the game has ended, and the link is to be sent back.
    Due,
}

/// The hint, the coaching and the blunder warning for the person to move.
#[derive(Default)]
pub struct HintView {
    /// The advice, and whether to show the whole move or only its piece.
    pub hint: Option<(Advice, bool)>,
    pub coaching: Option<Coaching>,
    /// The fours and open threes that the coach shows.
    pub threats: Vec<Threat>,
    /// A suspected blunder that awaits confirmation, and the reply that would punish it.
    pub suspected_blunder: Option<(Move, Option<Advice>)>,
}

impl HintView {
    pub fn hinted_path(&self) -> Vec<Point> {
        let shown = |(advice, is_whole): &(Advice, bool)| {
            advice.advised.path().into_iter().take(if *is_whole { usize::MAX } else { 1 })
        };
        self.hint.iter().flat_map(shown).collect()
    }
}

/// The legal moves of the person to move.
pub struct MoveOptions {
    /// Every legal move, each with its shortest route.
    pub moves: Vec<Move>,
    /// For each piece that can move, the hops that its chains are made of.
    pub links: HashMap<Point, Vec<(Point, Point)>>,
    /// What each piece of either side could do, in a game that shows that.
    pub reaches: HashMap<Point, Reach>,
    /// Whether the moves sow seeds, and so name a hole and a direction.
    pub are_sowings: bool,
    /// Whether the person may pass instead.
    pub may_skip: bool,
    /// Whether each hop captures, so that a route uses none twice and is entered hop by hop.
    pub hops_capture: bool,
}

impl Default for MatchView {
    fn default() -> Self {
        Self {
            game: GAMES[0],
            options: default(),
            geometry: default(),
            purpose: SessionPurpose::Preview,
            seats: default(),
            facing: None,
            view: default(),
            plies: default(),
            move_options: None,
            is_curtained: false,
            arranging: default(),
            has_usual_start: true,
            can_undo: false,
            can_redo: false,
            score: default(),
            hints: default(),
            par: None,
            record: None,
            link_status: None,
            local: default(),
            remarks: default(),
            question: None,
            guesses: default(),
            guessing: None,
            room: None,
        }
    }
}

impl MatchView {
    pub fn look(&self) -> &'static GameLook {
        look::of(self.game)
    }

    pub fn seat_config(&self, seat: Seat) -> &SeatConfig {
        &self.seats[seat.index()]
    }

    /// The colour of the set whose zone has this index.
    pub fn set_colour(&self, set: usize) -> Colour {
        Colour::of_sets(self.seats.iter().map(|seat| seat.colour)).nth(set).unwrap_or(Colour::White)
    }

    /// The colours of a seat's sets after its first.
    pub fn further_colours(&self, seat: Seat) -> impl Iterator<Item = Colour> {
        self.view.zones_of(seat).skip(1).map(|(set, _)| self.set_colour(set))
    }

    pub fn piece_colour(&self, face: Face) -> Option<Colour> {
        Colour::of_piece(self.seats.iter().map(|seat| seat.colour), &self.view, face)
    }

    /// Whether each seat races more than one set of pieces.
    pub fn has_several_sets(&self) -> bool {
        self.view.zones.len() > self.seats.len()
    }

    /// A sentence that states the aim of the game as it is being played.
    pub fn aim(&self) -> Phrase {
        if self.view.has_common_pieces() {
            phrase!("aim-capture")
        } else if self.has_several_sets() {
            phrase!("aim-sets")
        } else {
            self.game.info().aim()
        }
    }

    /// The seats of people, leaving out those who play in a room from elsewhere.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        let is_here = |seat: Seat| self.room.as_ref().is_none_or(|room| room.info.you == Some(seat));
        Seat::all(self.seats.len()).filter(move |&seat| self.seat_config(seat).is_person() && is_here(seat))
    }

    /// The seat of the only person at this screen, whom the UI can call "you".
    pub fn lone_person(&self) -> Option<Seat> {
        let mut people = self.people();
        people.next().filter(|_| people.next().is_none())
    }

    pub fn is_under_way(&self) -> bool {
        self.purpose == SessionPurpose::Play && self.view.outcome.is_none()
    }

    /// The people at this screen who are still in the game, and so may resign or offer a draw.
    pub fn people_playing_here(&self) -> Vec<Seat> {
        let is_here = |seat: &Seat| self.local.link_seat.is_none_or(|own| own == *seat);
        self.people().filter(|&seat| self.is_under_way() && self.view.is_in_play(seat)).filter(is_here).collect()
    }

    /// The seats that have gone out one by one, in order, and why.
    pub fn exits(&self) -> impl Iterator<Item = (Seat, Reason)> {
        self.plies.iter().flat_map(|ply| &ply.events).filter_map(GameEvent::exit)
    }

    /// The letters of the kinds that the unknown piece on `point` can still be, in a game that can tell.
    pub fn possible_kinds(&self, point: Point) -> Option<Vec<char>> {
        let piece = self.view.piece_at(point).filter(|piece| !piece.face.is_known())?;
        self.game.possible_kinds(&self.options, &self.view, &self.plies, piece.id)
    }

    /// The number of moves that a seat has made. A chain counts as one, and so does a row with its removal.
    pub fn moves_by(&self, seat: Seat) -> usize {
        let moves = self.plies.chunk_by(|ply, next| next.is_part_of_move_by(ply.seat));
        moves.filter(|plies| plies[0].seat == seat && !plies[0].is_resignation()).count()
    }

    /// Each move's number of hops, including the plies that continue it, and the seat that made it.
    pub fn chains(&self) -> impl Iterator<Item = (usize, Seat)> {
        let chains = self.plies.chunk_by(|_, next| next.continues);
        chains.map(|chain| (chain.iter().map(Ply::hops).sum(), chain[0].seat))
    }

    /// The seats of a finished game, from the best placed down. Those in one list share a place.
    pub fn ranking(&self) -> Vec<Vec<Seat>> {
        let Some(outcome) = &self.view.outcome else { return Vec::new() };
        if let Some(places) = &outcome.places {
            return places.clone();
        }
        // Only a race measures how near the others came.
        let progress = |seat: Seat| match self.view.standings[seat.index()] {
            _ if self.view.zones.is_empty() || outcome.reason == Reason::Agreed => 0.0,
            standing if standing.resigned => -1.0,
            standing => standing.share,
        };
        let score = |seat: &Seat| {
            let partner = self.view.standings[seat.index()].partner.unwrap_or(*seat);
            if outcome.winners.contains(seat) { f32::INFINITY } else { progress(*seat) + progress(partner) }
        };
        let mut seats: Vec<Seat> = Seat::all(self.seats.len()).collect();
        seats.sort_by(|a, b| score(b).total_cmp(&score(a)));
        seats.chunk_by(|a, b| score(a) == score(b)).map(<[Seat]>::to_vec).collect()
    }

    /// Whether the game counts for ratings, medals and feats: it was played from a fair start, with no help.
    pub fn is_rated(&self) -> bool {
        let full_set: usize = self.view.standings.iter().map(|standing| standing.total).sum();
        let is_fair_deal = || self.game.deal(&self.options, 0).is_some() && self.view.pieces.len() == full_set;
        let is_own = self.room.is_some() || !self.local.is_imported;
        is_own && !self.local.is_helped && (self.has_usual_start || is_fair_deal())
    }

    /// Whether the person to move can pick up the piece on `point`.
    pub fn can_pick(&self, point: Point) -> bool {
        self.move_options.as_ref().is_some_and(|move_options| {
            move_options.targets(point).next().is_some() && move_options.only_sowing(point).is_none()
        })
    }

    /// Whether the person to move has any move that begins at `point`.
    pub fn can_start_at(&self, point: Point) -> bool {
        self.can_pick(point)
            || self.move_options.as_ref().is_some_and(|move_options| move_options.in_place(point).is_some())
    }
}

impl MoveOptions {
    /// Reads the legal moves from a replica. `None` unless it belongs to a person who is to move.
    pub fn of(replica: &Replica) -> Option<Self> {
        let legal = replica.status.legal.as_ref()?;
        // A move between two empty points places a pair, which may be begun at either end.
        let is_pair = |&(from, _): &(Point, Point)| !replica.status.view.is_occupied(from);
        let reversed = replica.legal_moves.iter().filter_map(Move::ends).filter(is_pair).map(|(a, b)| Move::go(b, a));
        Some(Self {
            moves: replica.legal_moves.iter().cloned().chain(reversed).collect(),
            links: legal.links.iter().cloned().collect(),
            reaches: legal.reaches.iter().cloned().collect(),
            are_sowings: replica.status.view.heaps.is_some(),
            may_skip: legal.may_skip,
            hops_capture: replica.status.view.has_common_pieces(),
        })
    }

    pub fn targets(&self, from: Point) -> impl Iterator<Item = Point> {
        self.moves.iter().filter_map(Move::ends).filter(move |ends| ends.0 == from).map(|ends| ends.1)
    }

    /// The landings of the hops that `route` has not made yet, from `hole`.
    pub fn unused_hops(&self, route: &[Point], hole: Point) -> Vec<Point> {
        let links = route.first().and_then(|from| self.links.get(from)).into_iter().flatten();
        let is_used = |a: Point, b: Point| route.windows(2).any(|hop| hop == [a, b] || hop == [b, a]);
        links
            .filter(|&&(start, landing)| start == hole && !is_used(start, landing))
            .map(|&(_, landing)| landing)
            .collect()
    }

    /// Whether `route` is a chain of captures that could take more.
    pub fn can_go_on(&self, route: &[Point]) -> bool {
        self.hops_capture && route.last().is_some_and(|&last| !self.unused_hops(route, last).is_empty())
    }

    /// The legal move that involves only `point`: placing a piece there, or turning over or removing one.
    pub fn in_place(&self, point: Point) -> Option<&Move> {
        self.moves
            .iter()
            .find(|legal| matches!(legal, Move::Place(on) | Move::Turn(on) | Move::Remove(on) if *on == point))
            .or_else(|| self.only_sowing(point))
    }

    /// The move of a hole that can be sown only one way, which one press plays.
    fn only_sowing(&self, hole: Point) -> Option<&Move> {
        let mut sowings = self.moves.iter().filter(|legal| legal.ends().is_some_and(|(from, _)| from == hole));
        sowings.next().filter(|_| self.are_sowings && sowings.next().is_none())
    }

    pub fn removals(&self) -> impl Iterator<Item = Point> {
        self.moves.iter().filter_map(|legal| if let Move::Remove(point) = legal { Some(*point) } else { None })
    }

    pub fn placements(&self) -> impl Iterator<Item = Point> {
        self.moves.iter().filter_map(|legal| if let Move::Place(point) = legal { Some(*point) } else { None })
    }
}
