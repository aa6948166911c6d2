//! Going through a lesson, by playing its moves or by watching them.

use super::{
    activity::{BEAT, StudyActivity, StudyBoard, TickContext},
    annotations::Annotations,
    course::{self, LessonDefinition, LessonStep},
};
use crate::{
    app::model::{animation::AnimationCue, requests::StudyInput, session::SessionPurpose},
    i18n::Phrase,
    rules::{GameRules, Move},
};

/// Someone who watches gets the first, and the second for each letter of the English, to read a sentence in.
const READING_SECONDS: [f32; 2] = [1.5, 0.045];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonPhase {
    Asking,
    /// The answer is being played for the learner.
    Showing,
    /// A wrong try is on the board, and is about to be taken back.
    Mistaken,
    Replying,
    Done,
    /// The whole lesson is.
    Finished,
}

pub struct Lesson {
    pub game: &'static dyn GameRules,
    /// Its place in the course.
    pub number: usize,
    pub step: usize,
    pub phase: LessonPhase,
    pub is_watched: bool,
    pub is_paused: bool,
    plan: &'static LessonDefinition,
    tasks: Vec<LessonStep>,
    /// Which of its answers each step got.
    chosen: Vec<usize>,
    /// The plies of this step so far.
    played: Vec<Move>,
    has_erred: bool,
    waited: f32,
    cue: Option<AnimationCue>,
}

impl Lesson {
    pub fn new(game: &'static dyn GameRules, number: usize, is_watched: bool) -> Option<Self> {
        let plan = course::of(game).get(number)?;
        let tasks = plan.tasks(game, &[]).ok().filter(|tasks| !tasks.is_empty())?;
        let (phase, played) = (LessonPhase::Asking, Vec::new());
        let mut lesson = Self {
            game,
            number,
            step: 0,
            phase,
            is_watched,
            is_paused: false,
            plan,
            tasks,
            chosen: Vec::new(),
            played,
            has_erred: false,
            waited: 0.0,
            cue: None,
        };
        lesson.go_to(0);
        Some(lesson)
    }

    pub fn title(&self) -> Phrase {
        self.plan.title(self.game)
    }

    pub fn steps(&self) -> usize {
        self.tasks.len()
    }

    fn task(&self) -> &LessonStep {
        &self.tasks[self.step]
    }

    pub fn question(&self) -> Phrase {
        self.plan.phrase(self.game, &format!("-{}", self.step + 1))
    }

    /// What there is to say of the last try, and whether that was right.
    pub fn comment(&self) -> Option<(Phrase, bool)> {
        let is_right = matches!(self.phase, LessonPhase::Replying | LessonPhase::Done | LessonPhase::Finished);
        let ending = format!("-{}-{}", self.step + 1, if is_right { "right" } else { "wrong" });
        let has_comment = if is_right { !self.task().answers.is_empty() } else { self.has_erred };
        has_comment.then(|| (self.plan.phrase(self.game, &ending), is_right))
    }

    pub fn wants_move(&self) -> bool {
        !self.is_watched && matches!(self.phase, LessonPhase::Asking | LessonPhase::Mistaken)
    }

    fn enter(&mut self, phase: LessonPhase) {
        (self.phase, self.waited) = (phase, 0.0);
    }

    pub fn go_to(&mut self, step: usize) {
        (self.step, self.has_erred) = (step.min(self.steps() - 1), false);
        self.played.clear();
        self.enter(if self.task().answers.is_empty() { LessonPhase::Done } else { LessonPhase::Asking });
    }

    /// To the start of this step, or from there, of the one before.
    pub fn back(&mut self) {
        self.go_to(self.step.saturating_sub(usize::from(self.played.is_empty())));
    }

    /// Shows the answer, or once that has been played, goes on.
    pub fn onward(&mut self) {
        match self.phase {
            LessonPhase::Asking | LessonPhase::Mistaken => {
                self.go_to(self.step);
                self.enter(LessonPhase::Showing);
            }
            LessonPhase::Showing | LessonPhase::Replying => self.waited = BEAT,
            LessonPhase::Done if self.step + 1 < self.steps() => self.go_to(self.step + 1),
            LessonPhase::Done => (self.phase, self.cue) = (LessonPhase::Finished, Some(AnimationCue::Finished)),
            LessonPhase::Finished => {}
        }
    }

    fn judge(&mut self, attempt: &Move) {
        let task = self.task();
        let Ok(after) = task.game.with_moves(task.game.moves().iter().chain(&self.played).chain([attempt])) else {
            return;
        };
        let played = after.moves().split_off(task.game.plies().len());
        let is_right = match after.outcome() {
            outcome if task.is_played_out => outcome.map(|outcome| !outcome.winners.is_empty()),
            _ if task.takes_any || task.answers.contains(&played) => Some(true),
            _ => Some(false).filter(|_| !task.answers.iter().any(|answer| answer.starts_with(&played))),
        };
        self.played = played;
        if let Some(is_right) = is_right {
            (self.has_erred, self.cue) = (!is_right, (!is_right).then_some(AnimationCue::Refused));
            self.enter(if is_right { LessonPhase::Replying } else { LessonPhase::Mistaken });
        }
    }

    /// Has the steps that continue from this one begin with the answer that is on the board.
    fn follow_answer(&mut self) {
        let index = self.task().answers.iter().position(|answer| *answer == self.played).unwrap_or(0);
        self.chosen.resize(self.step, 0);
        self.chosen.push(index);
        if let Ok(tasks) = self.plan.tasks(self.game, &self.chosen) {
            self.tasks = tasks;
        }
    }

    fn reading_seconds(&self) -> f32 {
        let words = self.comment().map_or_else(|| self.question(), |(comment, _)| comment);
        READING_SECONDS[0] + READING_SECONDS[1] * words.to_string().len() as f32
    }
}

impl StudyActivity for Lesson {
    fn exhibit(&self) -> StudyBoard<'_> {
        let game = &self.task().game;
        let (moves, seat) = ([game.moves(), self.played.clone()].concat(), game.state_after(0).to_move());
        let seat = if game.state().has_secrets() { seat } else { Default::default() };
        let exhibit = StudyBoard::new(game, moves, self.wants_move() && self.phase == LessonPhase::Asking, seat);
        StudyBoard { purpose: SessionPurpose::Study { seat, hides_secrets: true }, ..exhibit }
    }

    fn hear(&mut self, attempt: &StudyInput) {
        match attempt {
            StudyInput::Move(attempt) => self.judge(attempt),
            StudyInput::Undo => self.back(),
            StudyInput::Redo | StudyInput::Hint => self.onward(),
        }
    }

    fn tick(&mut self, moment: &mut TickContext) -> bool {
        moment.cues.extend(self.cue.take());
        if self.step + 1 == self.steps()
            && matches!(self.phase, LessonPhase::Replying | LessonPhase::Done | LessonPhase::Finished)
        {
            moment.progress.lessons.insert(self.plan.key(self.game));
        }
        let is_running = self.is_watched && !self.is_paused;
        let due = match self.phase {
            LessonPhase::Finished => return false,
            LessonPhase::Asking | LessonPhase::Done if is_running => self.reading_seconds(),
            LessonPhase::Asking | LessonPhase::Done => return false,
            LessonPhase::Mistaken => 2.0 * BEAT,
            LessonPhase::Showing if self.played.is_empty() => 0.0,
            LessonPhase::Replying if self.task().reply.is_none() => 0.0,
            LessonPhase::Showing | LessonPhase::Replying => BEAT,
        };
        self.waited += moment.seconds;
        match self.phase {
            _ if self.waited < due => {}
            LessonPhase::Mistaken => {
                self.go_to(self.step);
                self.has_erred = true;
            }
            LessonPhase::Showing => {
                let answer = self.task().answers.first().cloned().unwrap_or_default();
                // A way to win is shown a ply at a time, and a chain in one go.
                let shown = if self.task().is_played_out { self.played.len() + 1 } else { answer.len() };
                self.enter(if shown < answer.len() { LessonPhase::Showing } else { LessonPhase::Replying });
                self.played = answer.into_iter().take(shown).collect();
            }
            LessonPhase::Replying => {
                self.follow_answer();
                self.played.extend(self.task().reply.clone());
                self.enter(LessonPhase::Done);
            }
            _ => self.onward(),
        }
        true
    }

    fn annotations(&self) -> Annotations {
        if self.played.is_empty() { self.task().annotations.clone() } else { Annotations::default() }
    }
}
