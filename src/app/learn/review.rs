//! The game review activity, in which the engine rates a game's moves one after another.

use std::cmp::Reverse;

use super::{
    activity::{StudyActivity, StudyBoard, TickContext},
    annotations::Annotations,
};
use crate::{
    ai::{
        Player,
        analysis::review::{self, MoveQuality, MoveReview},
        request::{AiRequest, AiResponse},
    },
    app::{
        model::{
            match_view::MatchView,
            requests::StudyInput,
            session::{Session, SessionPurpose},
        },
        platform::AiTask,
        settings::seat_config::SeatConfig,
    },
    rules::{Match, Move, Seat},
};

const MAX_TURNING_POINTS: usize = 5;

pub struct Review {
    pub game: Match,
    pub seats: Vec<SeatConfig>,
    /// The seat whose advantage the graph shows.
    pub seat: Seat,
    /// The reviews finished so far, in order from the first move.
    pub move_reviews: Vec<MoveReview>,
    pub is_cancelled: bool,
    /// The number of plies on the board. The next ply is the one under review.
    pub at: usize,
    task: Option<AiTask>,
}

impl Review {
    /// Opens a review. `None` if there is no move to review, or if it would give away unknown pieces.
    pub fn new(Session { record, seats, .. }: Session) -> Option<Self> {
        let game = Some(record.game).filter(|game| !game.plies().is_empty() && !game.is_concealed())?;
        let seat = Seat::from_index(seats.iter().position(SeatConfig::is_person).unwrap_or(0));
        Some(Self { game, seats, seat, move_reviews: Vec::new(), is_cancelled: false, at: 0, task: None })
    }

    pub fn of(match_view: &MatchView) -> Option<Self> {
        let review = Self::new(Session::resume(match_view.record.as_ref()?.read()?, SessionPurpose::Play, 0))?;
        Some(Self { seat: match_view.lone_person().unwrap_or(review.seat), ..review })
    }

    pub fn plies(&self) -> usize {
        self.game.plies().len()
    }

    pub fn go_to(&mut self, plies: usize) {
        self.at = plies.min(self.plies());
    }

    /// The advantage after each move that has been reviewed.
    pub fn advantage_curve(&self) -> Vec<f32> {
        let reviewed: Vec<_> = self.game.plies().iter().map(|ply| ply.seat).zip(&self.move_reviews).collect();
        review::advantage_curve(&reviewed, self.seat, self.seats.len())
    }

    /// Whether a ply can be a turning point. With more than two seats, only the plies of the graph's seat can.
    pub fn concerns(&self, ply: usize) -> bool {
        self.seats.len() <= 2 || self.game.plies()[ply].seat == self.seat
    }

    /// The few errors that changed the game most, in the order played.
    pub fn turning_points(&self) -> Vec<usize> {
        let course = self.advantage_curve();
        let swing =
            |ply: usize| (1e4 * (course[ply] - ply.checked_sub(1).map_or(0.0, |before| course[before])).abs()) as u32;
        let mut errors: Vec<usize> = (0..course.len())
            .filter(|&ply| self.move_reviews[ply].quality >= MoveQuality::Mistake && self.concerns(ply))
            .collect();
        errors.sort_by_cached_key(|&ply| Reverse(swing(ply)));
        errors.truncate(MAX_TURNING_POINTS);
        errors.sort_unstable();
        errors
    }

    pub fn count(&self, seat: Seat, quality: MoveQuality) -> usize {
        self.game
            .plies()
            .iter()
            .zip(&self.move_reviews)
            .filter(|(ply, move_review)| (ply.seat, move_review.quality) == (seat, quality))
            .count()
    }

    pub fn can_retry(&self) -> bool {
        self.game.state_after(self.at).outcome().is_none()
    }

    /// Starts a game from the position on the board, between the same players. If all are computers, a person takes the
    /// seat to move.
    pub fn retry(&self, seed: u64) -> Option<Session> {
        let game = self.game.with_moves(&self.game.moves()[..self.at]).ok().filter(|_| self.can_retry())?;
        let mut seats = self.seats.clone();
        if !seats.iter().any(SeatConfig::is_person) {
            seats[game.to_move().index()].player = Player::Human;
        }
        Some(Session::new(game, &seats, SessionPurpose::Play, seed))
    }
}

impl StudyActivity for Review {
    fn board(&self) -> StudyBoard<'_> {
        let moves = self.game.moves().into_iter().take(self.at).collect();
        StudyBoard { seats: &self.seats, ..StudyBoard::new(&self.game, moves, false, self.seat) }
    }

    fn handle_input(&mut self, input: &StudyInput) {
        match input {
            StudyInput::Undo => self.go_to(self.at.saturating_sub(1)),
            StudyInput::Redo => self.go_to(self.at + 1),
            StudyInput::Move(_) | StudyInput::Hint => {}
        }
    }

    fn tick(&mut self, _: &mut TickContext) -> bool {
        match AiTask::finish(&mut self.task) {
            Some(AiResponse::MoveReview(move_review)) => self.move_reviews.push(move_review),
            Some(_) => self.is_cancelled = true,
            None => {}
        }
        let done = self.move_reviews.len();
        let next = self.game.plies().get(done).filter(|_| !self.is_cancelled);
        let start_task =
            |played: &Move| AiTask::start(self.game.information_set_after(done), AiRequest::MoveReview(played.clone()));
        let running = self.task.take();
        self.task = next.map(|ply| running.unwrap_or_else(|| start_task(&ply.played)));
        self.task.is_some()
    }

    fn annotations(&self) -> Annotations {
        let played =
            self.game.plies().get(self.at).and_then(|ply| self.game.state_after(self.at).check(&ply.played).ok());
        let played = played.iter().map(Move::path).collect();
        match self
            .move_reviews
            .get(self.at)
            .filter(|move_review| move_review.quality > MoveQuality::Good)
            .and_then(|move_review| move_review.better.as_ref())
        {
            Some(better) => {
                Annotations { arrows: vec![better.advised.path()], faults: played, ..Annotations::default() }
            }
            None => Annotations { arrows: played, ..Annotations::default() },
        }
    }
}
