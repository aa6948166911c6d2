//! An opening drill: the player makes a named opening's first move and then sound ones, and the computer replies.

use super::{
    activity::{MOVE_DELAY, StudyActivity, StudyBoard, TickContext},
    annotations::Annotations,
    exercise::{Exercise, ExercisePhase, Standard},
    openings,
};
use crate::{
    ai::{
        Level, Strategy,
        analysis::review::INACCURACY,
        request::{AiRequest, AiResponse},
    },
    app::{
        model::{animation::AnimationCue, requests::StudyInput},
        platform::AiTask,
    },
    rules::{Match, Opening, Seat},
};

/// The player's moves in a drill.
pub const MOVES: usize = 5;
/// An opening move is held to a stricter standard than a move in a review.
const MAX_LOSS: f32 = INACCURACY / 2.0;

pub struct OpeningDrill {
    pub opening: Opening,
    pub exercise: Exercise,
    /// The number of the move that is being asked for, from 1.
    pub number: usize,
    /// How many moves have been found at the first try.
    pub flawless: usize,
    /// Between two exercises, the match with the computer's reply on it, once that has come.
    replied: Option<Match>,
    is_counted: bool,
    seed: u64,
    task: Option<AiTask>,
    waited: f32,
}

impl OpeningDrill {
    pub fn new(start: Match, opening: Opening, seed: u64) -> Self {
        let named = openings::branches(&start).into_iter().filter(|branch| branch.name == Some(opening));
        let answers = named.map(|branch| vec![branch.first]).collect();
        Self {
            opening,
            exercise: Exercise::new(start, answers, Standard::AnswersOnly),
            number: 1,
            flawless: 0,
            replied: None,
            is_counted: false,
            seed,
            task: None,
            waited: 0.0,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.number == MOVES && self.exercise.is_over()
    }

    /// The match as it stands on the board.
    pub fn game(&self) -> Option<Match> {
        self.replied.clone().or_else(|| self.exercise.start.with_moves(&self.exercise.moves()).ok())
    }

    /// Asks the computer for its reply, and then for a good move to follow that.
    fn prepare_next_exercise(&mut self) {
        let Some(mut game) = self.game() else { return };
        match AiTask::finish(&mut self.task) {
            Some(AiResponse::Move(reply)) if game.play(&reply.chosen).is_ok() => {
                self.task = Some(AiTask::start(game.information_set(), AiRequest::Advice));
                self.replied = Some(game);
            }
            Some(AiResponse::Advice(advice)) => {
                let in_book = openings::branches(&game).into_iter().map(|branch| vec![branch.first]);
                let answers = in_book.chain([vec![advice.advised]]).collect();
                self.exercise = Exercise::new(game, answers, Standard::LossBelow(MAX_LOSS, None));
                self.number += 1;
                self.replied = None;
                self.is_counted = false;
                self.waited = 0.0;
            }
            Some(_) => self.number = MOVES,
            None if self.task.is_none() && self.waited >= MOVE_DELAY => {
                let request = AiRequest::Move(Strategy::Level(Level::nearest(5)), self.seed);
                self.task = Some(AiTask::start(game.information_set(), request));
            }
            None => {}
        }
    }
}

impl StudyActivity for OpeningDrill {
    fn board(&self) -> StudyBoard<'_> {
        let moves = self.replied.as_ref().map_or_else(|| self.exercise.moves(), Match::moves);
        StudyBoard::new(&self.exercise.start, moves, self.exercise.phase == ExercisePhase::Asking, Seat::FIRST)
    }

    fn handle_input(&mut self, input: &StudyInput) {
        match input {
            StudyInput::Move(attempt) => self.exercise.try_move(attempt),
            StudyInput::Hint => self.exercise.hint(),
            StudyInput::Undo | StudyInput::Redo => {}
        }
    }

    fn tick(&mut self, context: &mut TickContext) -> bool {
        let needs_frames = self.exercise.tick(context);
        if !self.exercise.is_over() {
            return needs_frames;
        }
        if !self.is_counted {
            self.is_counted = true;
            self.flawless += usize::from(self.exercise.is_flawless);
            context.cues.extend((self.flawless == MOVES).then_some(AnimationCue::Triumph));
        }
        if self.is_finished() {
            return needs_frames;
        }
        self.waited += context.seconds;
        self.prepare_next_exercise();
        true
    }

    fn annotations(&self) -> Annotations {
        self.exercise.annotations()
    }
}
