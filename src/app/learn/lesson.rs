//! The lesson activity. The learner either plays each step's move or watches it being played.

use super::{
    activity::{MOVE_DELAY, StudyActivity, StudyBoard, TickContext},
    annotations::Annotations,
    course::{self, LessonDefinition, LessonStep},
};
use crate::{
    app::model::{animation::AnimationCue, requests::StudyInput, session::SessionPurpose},
    i18n::Phrase,
    rules::{GameRules, Move},
};

/// The time to read a sentence in a watched lesson: a base, plus a time for each letter of its English text.
const READING_BASE_SECONDS: f32 = 1.5;
const READING_SECONDS_PER_LETTER: f32 = 0.045;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonPhase {
    Asking,
    /// The answer is being played for the learner.
    Showing,
    /// A wrong try is on the board, and is about to be taken back.
    Mistaken,
    Replying,
    Done,
    /// The whole lesson is over, and not only this step.
    Finished,
}

pub struct Lesson {
    pub game: &'static dyn GameRules,
    /// The lesson's index in the course.
    pub number: usize,
    pub step: usize,
    pub phase: LessonPhase,
    pub is_watched: bool,
    pub is_paused: bool,
    definition: &'static LessonDefinition,
    steps: Vec<LessonStep>,
    /// For each step, the index of the answer that was played.
    chosen: Vec<usize>,
    /// The plies of this step so far.
    played: Vec<Move>,
    was_wrong: bool,
    waited: f32,
    cue: Option<AnimationCue>,
}

impl Lesson {
    pub fn new(game: &'static dyn GameRules, number: usize, is_watched: bool) -> Option<Self> {
        let definition = course::of(game).get(number)?;
        let steps = definition.build_steps(game, &[]).ok().filter(|steps| !steps.is_empty())?;
        let mut lesson = Self {
            game,
            number,
            step: 0,
            phase: LessonPhase::Asking,
            is_watched,
            is_paused: false,
            definition,
            steps,
            chosen: Vec::new(),
            played: Vec::new(),
            was_wrong: false,
            waited: 0.0,
            cue: None,
        };
        lesson.go_to(0);
        Some(lesson)
    }

    pub fn title(&self) -> Phrase {
        self.definition.title(self.game)
    }

    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    fn current_step(&self) -> &LessonStep {
        &self.steps[self.step]
    }

    pub fn question(&self) -> Phrase {
        self.definition.phrase(self.game, &format!("-{}", self.step + 1))
    }

    /// The feedback on the last try, and whether that try was right.
    pub fn comment(&self) -> Option<(Phrase, bool)> {
        let is_right = matches!(self.phase, LessonPhase::Replying | LessonPhase::Done | LessonPhase::Finished);
        let suffix = format!("-{}-{}", self.step + 1, if is_right { "right" } else { "wrong" });
        let has_comment = if is_right { !self.current_step().answers.is_empty() } else { self.was_wrong };
        has_comment.then(|| (self.definition.phrase(self.game, &suffix), is_right))
    }

    pub fn wants_move(&self) -> bool {
        !self.is_watched && matches!(self.phase, LessonPhase::Asking | LessonPhase::Mistaken)
    }

    fn enter(&mut self, phase: LessonPhase) {
        self.phase = phase;
        self.waited = 0.0;
    }

    pub fn go_to(&mut self, step: usize) {
        self.step = step.min(self.steps() - 1);
        self.was_wrong = false;
        self.played.clear();
        self.enter(if self.current_step().answers.is_empty() { LessonPhase::Done } else { LessonPhase::Asking });
    }

    /// Restarts this step, or goes to the previous step if nothing has been played in this one.
    pub fn back(&mut self) {
        self.go_to(self.step.saturating_sub(usize::from(self.played.is_empty())));
    }

    /// Shows the answer or, once that has been played, goes to the next step.
    pub fn advance(&mut self) {
        match self.phase {
            LessonPhase::Asking | LessonPhase::Mistaken => {
                self.go_to(self.step);
                self.enter(LessonPhase::Showing);
            }
            LessonPhase::Showing | LessonPhase::Replying => self.waited = MOVE_DELAY,
            LessonPhase::Done if self.step + 1 < self.steps() => self.go_to(self.step + 1),
            LessonPhase::Done => {
                self.phase = LessonPhase::Finished;
                self.cue = Some(AnimationCue::Finished);
            }
            LessonPhase::Finished => {}
        }
    }

    fn check_move(&mut self, attempt: &Move) {
        let step = self.current_step();
        let Ok(after) = step.game.with_moves(step.game.moves().iter().chain(&self.played).chain([attempt])) else {
            return;
        };
        let played = after.moves().split_off(step.game.plies().len());
        let is_right = match after.outcome() {
            outcome if step.is_played_out => outcome.map(|outcome| !outcome.winners.is_empty()),
            _ if step.accepts_any || step.answers.contains(&played) => Some(true),
            _ => Some(false).filter(|_| !step.answers.iter().any(|answer| answer.starts_with(&played))),
        };
        self.played = played;
        if let Some(is_right) = is_right {
            self.was_wrong = !is_right;
            self.cue = (!is_right).then_some(AnimationCue::Refused);
            self.enter(if is_right { LessonPhase::Replying } else { LessonPhase::Mistaken });
        }
    }

    /// Rebuilds the steps, so that those that continue from this one start from the answer on the board.
    fn follow_answer(&mut self) {
        let index = self.current_step().answers.iter().position(|answer| *answer == self.played).unwrap_or(0);
        self.chosen.resize(self.step, 0);
        self.chosen.push(index);
        if let Ok(steps) = self.definition.build_steps(self.game, &self.chosen) {
            self.steps = steps;
        }
    }

    fn reading_seconds(&self) -> f32 {
        let text = self.comment().map_or_else(|| self.question(), |(comment, _)| comment);
        READING_BASE_SECONDS + READING_SECONDS_PER_LETTER * text.to_string().len() as f32
    }
}

impl StudyActivity for Lesson {
    fn board(&self) -> StudyBoard<'_> {
        let game = &self.current_step().game;
        let moves = [game.moves(), self.played.clone()].concat();
        let seat = game.state_after(0).to_move();
        let seat = if game.state().has_secrets() { seat } else { Default::default() };
        let board = StudyBoard::new(game, moves, self.wants_move() && self.phase == LessonPhase::Asking, seat);
        StudyBoard { purpose: SessionPurpose::Study { seat, hides_secrets: true }, ..board }
    }

    fn handle_input(&mut self, input: &StudyInput) {
        match input {
            StudyInput::Move(attempt) => self.check_move(attempt),
            StudyInput::Undo => self.back(),
            StudyInput::Redo | StudyInput::Hint => self.advance(),
        }
    }

    fn tick(&mut self, context: &mut TickContext) -> bool {
        context.cues.extend(self.cue.take());
        if self.step + 1 == self.steps()
            && matches!(self.phase, LessonPhase::Replying | LessonPhase::Done | LessonPhase::Finished)
        {
            context.progress.lessons.insert(self.definition.key(self.game));
        }
        let is_running = self.is_watched && !self.is_paused;
        let delay = match self.phase {
            LessonPhase::Finished => return false,
            LessonPhase::Asking | LessonPhase::Done if is_running => self.reading_seconds(),
            LessonPhase::Asking | LessonPhase::Done => return false,
            LessonPhase::Mistaken => 2.0 * MOVE_DELAY,
            LessonPhase::Showing if self.played.is_empty() => 0.0,
            LessonPhase::Replying if self.current_step().reply.is_none() => 0.0,
            LessonPhase::Showing | LessonPhase::Replying => MOVE_DELAY,
        };
        self.waited += context.seconds;
        match self.phase {
            _ if self.waited < delay => {}
            LessonPhase::Mistaken => {
                self.go_to(self.step);
                self.was_wrong = true;
            }
            LessonPhase::Showing => {
                let answer = self.current_step().answers.first().cloned().unwrap_or_default();
                // A full solution is shown one ply at a time, and a chain all at once.
                let shown = if self.current_step().is_played_out { self.played.len() + 1 } else { answer.len() };
                self.enter(if shown < answer.len() { LessonPhase::Showing } else { LessonPhase::Replying });
                self.played = answer.into_iter().take(shown).collect();
            }
            LessonPhase::Replying => {
                self.follow_answer();
                self.played.extend(self.current_step().reply.clone());
                self.enter(LessonPhase::Done);
            }
            _ => self.advance(),
        }
        true
    }

    fn annotations(&self) -> Annotations {
        if self.played.is_empty() { self.current_step().annotations.clone() } else { Annotations::default() }
    }
}
