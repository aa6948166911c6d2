//! Help for the person to move: hints, the coach, and a warning before a blunder. It all rests on that seat's knowledge.

use bevy::prelude::*;

use super::ActiveSession;
use crate::{
    ai::{
        self, Coaching,
        analysis::{
            advice::Advice,
            review::{MoveQuality, MoveReview},
        },
        request::{AiRequest, AiResponse},
    },
    app::{
        common::time::FrameTime,
        model::{match_view::HintView, session::SessionPurpose},
        platform::AiTask,
        settings::Settings,
    },
    rules::Move,
};

/// It is about one position, and is dropped with it.
#[derive(Default)]
pub(super) struct Hints {
    pub hints_asked: usize,
    advice: Option<Advice>,
    coaching: Option<Coaching>,
    /// A legal move that is held back, and its appraisal once it has been found to be a blunder.
    held: Option<(Move, Option<MoveReview>)>,
    search: Option<AiTask>,
}

impl Hints {
    pub fn hold(&mut self, attempt: Move) {
        (self.held, self.search) = (Some((attempt, None)), None);
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    pub fn release(&mut self) -> Option<Move> {
        self.search = None;
        self.held.take().map(|(attempt, _)| attempt)
    }

    pub fn help(&self) -> HintView {
        HintView {
            hint: self.advice.clone().map(|advice| (advice, self.hints_asked > 1)),
            coaching: self.coaching.clone(),
            doubted: self.held.clone().and_then(|(attempt, blunder)| Some((attempt, blunder?.punishment))),
        }
    }

    fn next_question(&self, is_coached: bool) -> Option<AiRequest> {
        match &self.held {
            Some((attempt, blunder)) => blunder.is_none().then(|| AiRequest::MoveReview(attempt.clone())),
            None if self.hints_asked > 0 && self.advice.is_none() => Some(AiRequest::Advice),
            None => (is_coached && self.coaching.is_none()).then_some(AiRequest::Coaching),
        }
    }

    /// Gives a move that has been found fit to play.
    fn hear(&mut self, answer: AiResponse) -> Option<Move> {
        match (answer, &mut self.held) {
            (AiResponse::MoveReview(move_review), Some((_, blunder)))
                if move_review.quality == MoveQuality::Blunder =>
            {
                *blunder = Some(move_review)
            }
            (_, Some(_)) => return self.release(),
            (AiResponse::Advice(advice), _) => self.advice = Some(advice),
            (AiResponse::Coaching(coaching), _) => self.coaching = Some(coaching),
            _ => (self.hints_asked, self.coaching) = (0, Some(Coaching::default())),
        }
        None
    }
}

pub(super) fn hints(mut chair: ResMut<ActiveSession>, settings: Res<Settings>, mut frame_time: ResMut<FrameTime>) {
    let Some(referee) = chair.referee.as_mut().filter(|referee| referee.session.purpose == SessionPurpose::Play) else {
        return;
    };
    let (game, hints) = (&referee.session.record.game, &mut referee.hints);
    let is_coached = settings.coach && ai::has_coach(game.game()) && referee.session.seats[0].is_person();
    referee.news.table_changed |= !is_coached && hints.coaching.take().is_some();
    if let Some(question) = hints.next_question(is_coached).filter(|_| hints.search.is_none()) {
        hints.search = Some(AiTask::start(game.knowledge(), question));
    }
    if hints.search.is_some() {
        frame_time.request_redraw();
    }
    if let Some(answer) = AiTask::finish(&mut hints.search) {
        referee.news.table_changed = true;
        hints.hear(answer).into_iter().for_each(|attempt| referee.play(&attempt));
    }
}
