//! The state of the help for the person to move: hints, the coach, and the blunder check.

use crate::{
    ai::{
        Coaching,
        analysis::advice::Advice,
        request::{AiRequest, AiResponse},
    },
    app::{model::match_view::HintView, platform::AiTask},
    rules::{Move, Threat},
};

/// It is about one position, and is dropped with it.
#[derive(Default)]
pub(super) struct Hints {
    pub hints_asked: usize,
    pub coaching: Option<Coaching>,
    /// `None` while the coach shows no threats.
    pub threats: Option<Vec<Threat>>,
    /// Whether the coach speaks only once the game is lost.
    pub only_warns: bool,
    pub task: Option<AiTask>,
    advice: Option<Advice>,
    /// A legal move that waits for the blunder check, with any punishing reply once it has been found to be a blunder.
    held: Option<(Move, Option<Option<Advice>>)>,
}

impl Hints {
    pub fn hold(&mut self, attempt: Move) {
        self.held = Some((attempt, None));
        self.task = None;
    }

    pub fn release(&mut self) -> Option<Move> {
        self.task = None;
        self.held.take().map(|(attempt, _)| attempt)
    }

    pub fn view(&self) -> HintView {
        HintView {
            hint: self.advice.clone().map(|advice| (advice, self.hints_asked > 1)),
            coaching: self.coaching.clone().filter(|coaching| coaching.is_lost || !self.only_warns),
            threats: self.threats.clone().unwrap_or_default(),
            suspected_blunder: self.held.clone().and_then(|(attempt, blunder)| Some((attempt, blunder?))),
        }
    }

    /// What the computer has yet to work out.
    pub fn next_request(&self, is_coached: bool) -> Option<AiRequest> {
        match &self.held {
            Some((attempt, blunder)) => blunder.is_none().then(|| AiRequest::BlunderCheck(attempt.clone())),
            None if self.hints_asked > 0 && self.advice.is_none() => Some(AiRequest::Advice),
            None => (is_coached && self.coaching.is_none()).then_some(AiRequest::Coaching),
        }
    }

    /// Stores the computer's response. True if it clears the held move to be played.
    pub fn take_response(&mut self, response: AiResponse) -> bool {
        match (response, &mut self.held) {
            (AiResponse::Blunder(reply), Some((_, blunder))) => *blunder = Some(reply),
            (_, Some(_)) => return true,
            (AiResponse::Advice(advice), _) => self.advice = Some(advice),
            (AiResponse::Coaching(coaching), _) => self.coaching = Some(coaching),
            // The computer had nothing to say, so it is not asked again.
            _ => {
                self.hints_asked = 0;
                self.coaching = Some(Coaching::default());
            }
        }
        false
    }
}
