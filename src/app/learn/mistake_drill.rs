//! Learn from your mistakes: a run of exercises, each a position in which the player went wrong.

use super::{
    activity::{StudyActivity, StudyBoard, TickContext},
    annotations::Annotations,
    exercise::{Exercise, ExercisePhase, Standard},
};
use crate::{
    ai::analysis::review::INACCURACY,
    app::{
        model::{requests::StudyInput, session::SessionPurpose},
        profiles::{mistakes::Mistake, progress},
        settings::seat_config::SeatConfig,
    },
    rules::Move,
};

pub struct MistakeDrill {
    pub exercise: Exercise,
    /// The move that was played in the game.
    pub played: Move,
    pub index: usize,
    /// How many have been solved at the first try.
    pub flawless: usize,
    mistakes: Vec<Mistake>,
    /// The game's seats, if all of the positions come from one game.
    seats: Vec<SeatConfig>,
    /// Whether the current exercise's result is in the profile.
    is_recorded: bool,
}

fn exercise_for(mistake: &Mistake) -> Option<(Exercise, Move)> {
    let (start, played, better) = mistake.open()?;
    Some((Exercise::new(start, vec![better], Standard::LossBelow(INACCURACY, Some(played.clone()))), played))
}

impl MistakeDrill {
    pub fn new(mut mistakes: Vec<Mistake>, seats: Vec<SeatConfig>) -> Option<Self> {
        mistakes.retain(|mistake| mistake.open().is_some());
        let (exercise, played) = exercise_for(mistakes.first()?)?;
        Some(Self { exercise, played, index: 0, flawless: 0, mistakes, seats, is_recorded: false })
    }

    pub fn count(&self) -> usize {
        self.mistakes.len()
    }

    pub fn is_last(&self) -> bool {
        self.index + 1 == self.count()
    }

    pub fn next(&mut self) {
        if let Some((exercise, played)) = self.mistakes.get(self.index + 1).and_then(exercise_for) {
            self.exercise = exercise;
            self.played = played;
            self.index += 1;
            self.is_recorded = false;
        }
    }
}

impl StudyActivity for MistakeDrill {
    fn board(&self) -> StudyBoard<'_> {
        let Exercise { start, phase, .. } = &self.exercise;
        let seat = start.to_move();
        StudyBoard {
            purpose: SessionPurpose::Study { seat, hides_secrets: true },
            seats: &self.seats,
            ..StudyBoard::new(start, self.exercise.moves(), *phase == ExercisePhase::Asking, seat)
        }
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
        let is_flawless = self.exercise.is_flawless;
        // A miss is recorded at once, so that leaving does not forgive it.
        if !self.is_recorded && (self.exercise.is_over() || !is_flawless) {
            context.progress.mistakes.record(&self.mistakes[self.index], is_flawless, progress::today());
            self.flawless += usize::from(is_flawless);
            self.is_recorded = true;
        }
        needs_frames
    }

    fn annotations(&self) -> Annotations {
        self.exercise.annotations()
    }
}
