//! Going over a game, whose moves are judged one after another.

use std::cmp::Reverse;

use super::{Conduct, Exhibit, Moment};
use crate::{
    ai::{
        question::{Answer, Question},
        review::{self, Appraisal, Merit},
    },
    app::{
        flow::Attempt,
        search::Search,
        seating::{Occupant, Purpose, Sitting},
        sketch::Sketch,
        table::Table,
    },
    args::Player,
    rules::{Match, Move, Seat},
};

const MOST_TURNING_POINTS: usize = 5;

pub struct Review {
    pub game: Match,
    pub seats: Vec<Occupant>,
    /// Whose advantage the graph shows.
    pub seat: Seat,
    /// Of the first moves, as far as the work has come.
    pub appraisals: Vec<Appraisal>,
    pub is_cancelled: bool,
    /// The plies that are on the board. The next is the one under review.
    pub at: usize,
    search: Option<Search>,
}

impl Review {
    /// `None` if there is no move to review, or it would give away unknown pieces.
    pub fn new(Sitting { record, seats, .. }: Sitting) -> Option<Self> {
        let game = Some(record.game).filter(|game| !game.plies().is_empty() && !game.is_concealed())?;
        let seat = Seat::from_index(seats.iter().position(Occupant::is_person).unwrap_or(0));
        Some(Self { game, seats, seat, appraisals: Vec::new(), is_cancelled: false, at: 0, search: None })
    }

    pub fn of(table: &Table) -> Option<Self> {
        Self::new(Sitting::resume(table.record.as_ref()?.parse().ok()?, Purpose::Play, 0))
    }

    pub fn plies(&self) -> usize {
        self.game.plies().len()
    }

    pub fn go_to(&mut self, plies: usize) {
        self.at = plies.min(self.plies());
    }

    /// The advantage after each move that has been judged.
    pub fn course(&self) -> Vec<f32> {
        let appraised: Vec<_> = self.game.plies().iter().map(|ply| ply.seat).zip(&self.appraisals).collect();
        review::course(&appraised, self.seat, self.seats.len())
    }

    /// Among more than two seats, only that of the graph has its moves singled out.
    pub fn concerns(&self, ply: usize) -> bool {
        self.seats.len() <= 2 || self.game.plies()[ply].seat == self.seat
    }

    /// The few errors that changed the game most, in the order played.
    pub fn turning_points(&self) -> Vec<usize> {
        let course = self.course();
        let swing =
            |ply: usize| (1e4 * (course[ply] - ply.checked_sub(1).map_or(0.0, |before| course[before])).abs()) as u32;
        let mut errors: Vec<usize> = (0..course.len())
            .filter(|&ply| self.appraisals[ply].merit >= Merit::Mistake && self.concerns(ply))
            .collect();
        errors.sort_by_cached_key(|&ply| Reverse(swing(ply)));
        errors.truncate(MOST_TURNING_POINTS);
        errors.sort_unstable();
        errors
    }

    pub fn count(&self, seat: Seat, merit: Merit) -> usize {
        self.game
            .plies()
            .iter()
            .zip(&self.appraisals)
            .filter(|(ply, appraisal)| (ply.seat, appraisal.merit) == (seat, merit))
            .count()
    }

    pub fn can_retry(&self) -> bool {
        self.game.state_after(self.at).outcome().is_none()
    }

    /// The game up to the position on the board, between the same players. Among computers, a person takes over.
    pub fn retry(&self, seed: u64) -> Option<Sitting> {
        let game = self.game.followed(&self.game.moves()[..self.at]).ok().filter(|_| self.can_retry())?;
        let mut seats = self.seats.clone();
        if !seats.iter().any(Occupant::is_person) {
            seats[game.to_move().index()].player = Player::Human;
        }
        Some(Sitting::new(game, &seats, Purpose::Play, seed))
    }
}

impl Conduct for Review {
    fn exhibit(&self) -> Exhibit<'_> {
        let moves = self.game.moves().into_iter().take(self.at).collect();
        Exhibit { seats: &self.seats, ..Exhibit::new(&self.game, moves, false, self.seat) }
    }

    fn hear(&mut self, attempt: &Attempt) {
        match attempt {
            Attempt::Undo => self.go_to(self.at.saturating_sub(1)),
            Attempt::Redo => self.go_to(self.at + 1),
            Attempt::Move(_) | Attempt::Hint => {}
        }
    }

    fn tick(&mut self, _: &mut Moment) -> bool {
        match Search::finish(&mut self.search) {
            Some(Answer::Appraisal(appraisal)) => self.appraisals.push(appraisal),
            Some(_) => self.is_cancelled = true,
            None => {}
        }
        let done = self.appraisals.len();
        let next = self.game.plies().get(done).filter(|_| !self.is_cancelled);
        let ask = |played: &Move| Search::start(self.game.knowledge_after(done), Question::Appraisal(played.clone()));
        let under_way = self.search.take();
        self.search = next.map(|ply| under_way.unwrap_or_else(|| ask(&ply.played)));
        self.search.is_some()
    }

    fn sketch(&self) -> Sketch {
        let played =
            self.game.plies().get(self.at).and_then(|ply| self.game.state_after(self.at).check(&ply.played).ok());
        let played = played.iter().map(Move::path).collect();
        match self
            .appraisals
            .get(self.at)
            .filter(|appraisal| appraisal.merit > Merit::Good)
            .and_then(|it| it.better.as_ref())
        {
            Some(better) => Sketch { arrows: vec![better.advised.path()], faults: played, ..Sketch::default() },
            None => Sketch { arrows: played, ..Sketch::default() },
        }
    }
}
