//! One position in which to find a good move. The engine judges each try, and a poor one is punished on the board.

use super::{activity::TickContext, annotations::Annotations, playback::Playback};
use crate::{
    ai::{
        analysis::{commentary::Commentary, review::MoveReview},
        request::{AiRequest, AiResponse},
    },
    app::{model::animation::AnimationCue, platform::AiTask},
    i18n::Phrase,
    rules::{Match, Move},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExercisePhase {
    Asking,
    Judging,
    /// A wrong try and its punishment are on the board, and will be taken back.
    Refuting,
    Solved,
    Revealed,
}

/// Which tries are right, besides the known answers.
#[derive(Clone, Debug, PartialEq)]
pub enum Standard {
    /// No other move.
    AnswersOnly,
    /// Any move that loses less than this, in blunders, but for the one that is given.
    LossBelow(f32, Option<Move>),
}

pub struct Exercise {
    pub start: Match,
    pub phase: ExercisePhase,
    /// Why the last try was wrong.
    pub objection: Option<Phrase>,
    /// Whether there has been no wrong try, hint or look at the answer.
    pub is_flawless: bool,
    /// The lines whose first moves are known to be right. The first is the one that is shown.
    answers: Vec<Vec<Move>>,
    standard: Standard,
    is_hinted: bool,
    playback: Playback,
    task: Option<AiTask>,
    cue: Option<AnimationCue>,
}

impl Exercise {
    pub fn new(start: Match, answers: Vec<Vec<Move>>, standard: Standard) -> Self {
        Self {
            start,
            phase: ExercisePhase::Asking,
            objection: None,
            is_flawless: true,
            answers,
            standard,
            is_hinted: false,
            playback: Playback::default(),
            task: None,
            cue: None,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, ExercisePhase::Solved | ExercisePhase::Revealed)
    }

    /// Every move on the board, from the start of the match.
    pub fn moves(&self) -> Vec<Move> {
        [&self.start.moves(), self.playback.shown()].concat()
    }

    /// The move that solved the exercise, or that was shown as its answer.
    pub fn answer(&self) -> Option<&Move> {
        self.playback.line().first().filter(|_| self.is_over())
    }

    pub fn hint(&mut self) {
        if self.phase == ExercisePhase::Asking {
            self.is_hinted = true;
            self.is_flawless = false;
        }
    }

    pub fn reveal(&mut self) {
        if self.phase == ExercisePhase::Asking {
            self.playback = Playback::new(self.answers.first().cloned().unwrap_or_default(), 1);
            self.phase = ExercisePhase::Revealed;
            self.is_flawless = false;
            self.objection = None;
        }
    }

    pub fn try_move(&mut self, attempt: &Move) {
        let mut tried = self.start.clone();
        let Some(first) =
            tried.play(attempt).ok().and_then(<[_]>::first).filter(|_| self.phase == ExercisePhase::Asking)
        else {
            return;
        };
        self.playback = Playback::new(vec![attempt.clone()], 1);
        self.objection = None;
        if self
            .answers
            .iter()
            .any(|line| line.first().is_some_and(|it| self.start.state().is_same_move(it, &first.played)))
        {
            self.accept();
        } else if self.standard == Standard::AnswersOnly {
            self.refuse(phrase!("not-that-move"), &[]);
        } else {
            self.task = Some(AiTask::start(self.start.information_set(), AiRequest::MoveReview(attempt.clone())));
            self.phase = ExercisePhase::Judging;
        }
    }

    fn accept(&mut self) {
        self.phase = ExercisePhase::Solved;
        self.cue = Some(AnimationCue::Finished);
    }

    fn refuse(&mut self, objection: Phrase, refutation: &[Move]) {
        self.playback = Playback::new([self.playback.line(), refutation].concat(), 1);
        self.phase = ExercisePhase::Refuting;
        self.objection = Some(objection);
        self.is_flawless = false;
        self.cue = Some(AnimationCue::Refused);
    }

    fn judge(&mut self, review: &MoveReview) {
        let Standard::LossBelow(limit, excluded) = &self.standard else { return };
        let pair = excluded.as_ref().zip(self.playback.line().first());
        let is_excluded = pair.is_some_and(|(excluded, tried)| self.start.state().is_same_move(excluded, tried));
        if review.loss < *limit && !is_excluded {
            return self.accept();
        }
        // With unknown pieces, the objection could give away what the solver is not meant to know.
        let tried = self.start.with_moves(&self.moves()).ok().filter(|tried| !tried.has_unknown_pieces());
        let ply = self.start.plies().len();
        let objection = tried.and_then(|tried| Commentary::of(&tried, ply, review)?.what_is_wrong(&tried));
        self.refuse(
            objection.unwrap_or(phrase!("can-do-better")),
            &review.refutation[..review.refutation.len().min(1)],
        );
    }

    /// Returns whether it needs more frames.
    pub fn tick(&mut self, context: &mut TickContext) -> bool {
        match AiTask::finish(&mut self.task) {
            Some(AiResponse::MoveReview(review)) => self.judge(&review),
            Some(_) => self.refuse(phrase!("can-do-better"), &[]),
            None => {}
        }
        context.cues.extend(self.cue.take());
        self.playback.advance(context.seconds);
        if self.phase == ExercisePhase::Refuting && self.playback.is_finished() {
            self.playback = Playback::default();
            self.phase = ExercisePhase::Asking;
            return true;
        }
        matches!(self.phase, ExercisePhase::Judging | ExercisePhase::Refuting) || self.playback.is_playing()
    }

    pub fn annotations(&self) -> Annotations {
        if self.phase != ExercisePhase::Asking {
            return Annotations::default();
        }
        let hinted = self.answers.iter().flatten().take(usize::from(self.is_hinted));
        let excluded = if let Standard::LossBelow(_, excluded) = &self.standard { excluded.as_ref() } else { None };
        Annotations {
            rings: hinted.filter_map(|answer| answer.path().first().copied()).collect(),
            faults: excluded.into_iter().map(Move::path).collect(),
            ..Annotations::default()
        }
    }
}
