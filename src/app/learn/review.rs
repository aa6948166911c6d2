//! The game review activity, in which the engine rates a game's moves one after another.

use super::{
    activity::{StudyActivity, StudyBoard, TickContext},
    annotations::Annotations,
    playback::Playback,
};
use crate::{
    ai::{
        Player,
        analysis::{
            commentary::Commentary,
            fault::Fault,
            review::MoveReview,
            story::{ReviewedGame, Story},
        },
        request::{AiRequest, AiResponse},
    },
    app::{
        model::{
            match_view::MatchView,
            requests::StudyInput,
            session::{Session, SessionPurpose},
        },
        platform::AiTask,
        profiles::mistakes::Mistake,
        settings::seat_config::SeatConfig,
    },
    i18n::Phrase,
    record::Record,
    rules::{Match, Move, Seat},
};

/// The most errors of one game that become exercises.
const MAX_EXERCISES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewPage {
    Summary,
    Moves,
}

/// A line that can be played out from the move under review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewLine {
    /// The move that was played, and its punishment.
    Refutation,
    Better,
}

pub struct Review {
    pub record: Record,
    pub seats: Vec<SeatConfig>,
    /// The seat whose story, graph and turning points are shown.
    pub seat: Seat,
    pub page: ReviewPage,
    /// The reviews finished so far, in order from the first move.
    pub move_reviews: Vec<MoveReview>,
    /// The commentary on each of them, which is worked out a few moves to a frame.
    commentaries: Vec<Option<Commentary>>,
    /// The story of `seat`, once every move has been judged.
    pub story: Option<Story>,
    /// Whether the other seats' turning points are listed too.
    pub shows_others: bool,
    pub is_cancelled: bool,
    /// The number of plies on the board. The next ply is the one under review.
    pub at: usize,
    pub playback: Option<(ReviewLine, Playback)>,
    /// How many of `move_reviews` are in the store, or `None` before it has been read.
    pub(super) stored: Option<usize>,
    task: Option<AiTask>,
}

impl Review {
    /// Opens a review. `None` if there is no move to review, or if it would give away unknown pieces.
    pub fn new(Session { record, seats, .. }: Session) -> Option<Self> {
        let record = Some(record).filter(|it| !it.game.plies().is_empty() && !it.game.is_concealed())?;
        Some(Self {
            seat: Seat::from_index(seats.iter().position(SeatConfig::is_person).unwrap_or(0)),
            record,
            seats,
            page: ReviewPage::Summary,
            move_reviews: Vec::new(),
            commentaries: Vec::new(),
            story: None,
            shows_others: false,
            is_cancelled: false,
            at: 0,
            playback: None,
            stored: None,
            task: None,
        })
    }

    pub fn of(match_view: &MatchView) -> Option<Self> {
        let review = Self::new(Session::resume(match_view.record.as_ref()?.read()?, SessionPurpose::Play, 0))?;
        Some(Self { seat: match_view.lone_person().unwrap_or(review.seat), ..review })
    }

    pub fn game(&self) -> &Match {
        &self.record.game
    }

    pub fn plies(&self) -> usize {
        self.game().plies().len()
    }

    pub fn reviewed(&self) -> ReviewedGame<'_> {
        ReviewedGame { game: self.game(), reviews: &self.move_reviews }
    }

    pub fn is_complete(&self) -> bool {
        self.move_reviews.len() == self.plies()
    }

    /// Whether the review is complete, and `seat` made an error.
    pub fn has_errors(&self) -> bool {
        self.is_complete() && !self.reviewed().errors(self.seat).is_empty()
    }

    pub fn commentary(&self, ply: usize) -> Option<&Commentary> {
        self.commentaries.get(ply)?.as_ref()
    }

    /// Whether the seat is the only person in the game, whom the review can call "you".
    pub fn is_you(&self, seat: Seat) -> bool {
        let mut people = Seat::all(self.seats.len()).filter(|seat| self.seats[seat.index()].is_person());
        people.next() == Some(seat) && people.next().is_none()
    }

    /// The seat's name as a label, which is "You" for the only person.
    pub fn name_of(&self, seat: Seat) -> Phrase {
        if self.is_you(seat) { phrase!("you") } else { self.seats[seat.index()].display_name() }
    }

    /// Shows the move that follows the first `plies`.
    pub fn go_to(&mut self, plies: usize) {
        self.at = plies.min(self.plies());
        self.page = ReviewPage::Moves;
        self.playback = None;
    }

    pub fn show_summary(&mut self) {
        self.page = ReviewPage::Summary;
        self.playback = None;
    }

    /// The turning points of `seat`, or of every seat, in the order played.
    pub fn turning_points(&self) -> Vec<usize> {
        let seats = Seat::all(self.seats.len()).filter(|&seat| self.shows_others || seat == self.seat);
        let mut plies: Vec<usize> = seats.flat_map(|seat| self.reviewed().turning_points(seat)).collect();
        plies.sort_unstable();
        plies
    }

    /// The moves of a line from the position under review. It is empty if there is no such line.
    pub fn line(&self, line: ReviewLine) -> Vec<Move> {
        let Some(commentary) = self.commentary(self.at) else { return Vec::new() };
        match line {
            ReviewLine::Better => self.move_reviews[self.at].better.clone(),
            ReviewLine::Refutation if commentary.refutation.is_empty() => Vec::new(),
            ReviewLine::Refutation => {
                [vec![self.game().plies()[self.at].played.clone()], commentary.refutation.clone()].concat()
            }
        }
    }

    pub fn play_out(&mut self, line: ReviewLine) {
        self.playback = Some((line, Playback::new(self.line(line), 0)));
    }

    /// The seat's costliest errors as exercises, in the order played.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut errors = self.reviewed().errors(self.seat);
        errors.truncate(MAX_EXERCISES);
        errors.sort_unstable();
        errors.into_iter().filter_map(|ply| Mistake::new(self.game(), ply, &self.move_reviews[ply])).collect()
    }

    pub fn can_retry(&self) -> bool {
        self.game().state_after(self.at).outcome().is_none()
    }

    /// Starts a game from the position on the board, between the same players. If all are computers, a person takes the
    /// seat to move.
    pub fn retry(&self, seed: u64) -> Option<Session> {
        let game = self.game().with_moves(&self.game().moves()[..self.at]).ok().filter(|_| self.can_retry())?;
        let mut seats = self.seats.clone();
        if !seats.iter().any(SeatConfig::is_person) {
            seats[game.to_move().index()].player = Player::Human;
        }
        Some(Session::new(game, &seats, SessionPurpose::Play, seed))
    }

    fn judge_next_move(&mut self) {
        match AiTask::finish(&mut self.task) {
            Some(AiResponse::MoveReview(move_review)) => self.move_reviews.push(move_review),
            Some(_) => self.is_cancelled = true,
            None => {}
        }
        let done = self.move_reviews.len();
        let game = &self.record.game;
        let next = game.plies().get(done).filter(|_| !self.is_cancelled);
        let start_task =
            |played: &Move| AiTask::start(game.information_set_after(done), AiRequest::MoveReview(played.clone()));
        let running = self.task.take();
        self.task = next.map(|ply| running.unwrap_or_else(|| start_task(&ply.played)));
    }

    /// Tells the story when it is due. The summary's board then shows where the game was decided.
    fn update_story(&mut self) {
        if !self.is_complete() || self.story.as_ref().is_some_and(|story| story.seat == self.seat) {
            return;
        }
        let story = self.reviewed().story(self.seat);
        let worst_case = story.worst_habit.iter().flat_map(|worst| &worst.cases).map(|&(ply, _)| ply).next();
        if self.page == ReviewPage::Summary {
            self.at = worst_case.or(story.decider.ply()).unwrap_or(self.plies());
        }
        self.story = Some(story);
    }
}

impl StudyActivity for Review {
    fn board(&self) -> StudyBoard<'_> {
        let line = self.playback.iter().flat_map(|(_, playback)| playback.shown()).cloned();
        let moves = self.game().moves().into_iter().take(self.at).chain(line).collect();
        StudyBoard { seats: &self.seats, ..StudyBoard::new(self.game(), moves, false, self.seat) }
    }

    fn handle_input(&mut self, input: &StudyInput) {
        match input {
            StudyInput::Undo => self.go_to(self.at.saturating_sub(1)),
            StudyInput::Redo => self.go_to(self.at + 1),
            StudyInput::Hint => self.play_out(ReviewLine::Better),
            StudyInput::Move(_) => {}
        }
    }

    fn tick(&mut self, context: &mut TickContext) -> bool {
        const COMMENTARIES_PER_FRAME: usize = 16;
        self.judge_next_move();
        for ply in (self.commentaries.len()..self.move_reviews.len()).take(COMMENTARIES_PER_FRAME) {
            self.commentaries.push(Commentary::of(self.game(), ply, &self.move_reviews[ply]));
        }
        self.update_story();
        if let Some((_, playback)) = &mut self.playback {
            playback.advance(context.seconds);
        }
        self.task.is_some()
            || self.commentaries.len() < self.move_reviews.len()
            || self.playback.as_ref().is_some_and(|(_, playback)| playback.is_playing())
    }

    fn annotations(&self) -> Annotations {
        let position = self.game().state_after(self.at);
        let played = self.game().plies().get(self.at).and_then(|ply| position.check(&ply.played).ok());
        let played = played.iter().map(Move::path).collect();
        let worst_case = self.story.iter().flat_map(|story| &story.worst_habit).flat_map(|worst| worst.cases.first());
        let is_worst_case = self.page == ReviewPage::Summary && worst_case.take(1).any(|&(ply, _)| ply == self.at);
        match self.commentary(self.at) {
            _ if self.playback.is_some() => Annotations::default(),
            Some(commentary) if commentary.cost.is_some() || is_worst_case => Annotations {
                arrows: vec![commentary.better.advised.path()],
                faults: played,
                rings: commentary.fault.iter().flat_map(Fault::points).collect(),
                ..Annotations::default()
            },
            _ => Annotations { arrows: played, ..Annotations::default() },
        }
    }
}
