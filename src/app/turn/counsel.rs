//! Help for the person to move: hints, the coach, and a warning before a blunder. It all rests on that seat's knowledge.

use bevy::prelude::*;

use super::Chair;
use crate::{
    ai::{
        self, Coaching,
        advice::Advice,
        question::{Answer, Question},
        review::{Appraisal, Merit},
    },
    app::{flow::Clock, search::Search, seating::Purpose, settings::Settings, table::Help},
    rules::Move,
};

/// It is about one position, and is dropped with it.
#[derive(Default)]
pub(super) struct Counsel {
    pub hints_asked: usize,
    advice: Option<Advice>,
    coaching: Option<Coaching>,
    /// A legal move that is held back, and its appraisal once it has been found to be a blunder.
    held: Option<(Move, Option<Appraisal>)>,
    search: Option<Search>,
}

impl Counsel {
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

    pub fn help(&self) -> Help {
        Help {
            hint: self.advice.clone().map(|advice| (advice, self.hints_asked > 1)),
            coaching: self.coaching.clone(),
            doubted: self.held.clone().and_then(|(attempt, blunder)| Some((attempt, blunder?.punishment))),
        }
    }

    fn next_question(&self, is_coached: bool) -> Option<Question> {
        match &self.held {
            Some((attempt, blunder)) => blunder.is_none().then(|| Question::Appraisal(attempt.clone())),
            None if self.hints_asked > 0 && self.advice.is_none() => Some(Question::Advice),
            None => (is_coached && self.coaching.is_none()).then_some(Question::Coaching),
        }
    }

    /// Gives a move that has been found fit to play.
    fn hear(&mut self, answer: Answer) -> Option<Move> {
        match (answer, &mut self.held) {
            (Answer::Appraisal(appraisal), Some((_, blunder))) if appraisal.merit == Merit::Blunder => {
                *blunder = Some(appraisal)
            }
            (_, Some(_)) => return self.release(),
            (Answer::Advice(advice), _) => self.advice = Some(advice),
            (Answer::Coaching(coaching), _) => self.coaching = Some(coaching),
            _ => (self.hints_asked, self.coaching) = (0, Some(Coaching::default())),
        }
        None
    }
}

pub(super) fn counsel(mut chair: ResMut<Chair>, settings: Res<Settings>, mut clock: ResMut<Clock>) {
    let Some(referee) = chair.referee.as_mut().filter(|referee| referee.sitting.purpose == Purpose::Play) else {
        return;
    };
    let (game, counsel) = (&referee.sitting.record.game, &mut referee.counsel);
    let is_coached = settings.coach && ai::has_coach(game.game()) && referee.sitting.seats[0].is_person();
    referee.news.table_changed |= !is_coached && counsel.coaching.take().is_some();
    if let Some(question) = counsel.next_question(is_coached).filter(|_| counsel.search.is_none()) {
        counsel.search = Some(Search::start(game.knowledge(), question));
    }
    if counsel.search.is_some() {
        clock.keep_drawing();
    }
    if let Some(answer) = Search::finish(&mut counsel.search) {
        referee.news.table_changed = true;
        counsel.hear(answer).into_iter().for_each(|attempt| referee.play(&attempt));
    }
}
