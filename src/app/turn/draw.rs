//! A draw offer, which every other seat in play must accept: first the computers, and then the people.

use bevy::prelude::*;

use super::Chair;
use crate::{
    ai::question::{Answer, Question},
    app::{flow::Clock, search::Search, seating::Sitting},
    rules::{Knowledge, Match, Seat, Viewer},
};

pub(super) struct DrawOffer {
    pub offered_by: Seat,
    /// The seats that have yet to answer, the next one last.
    pub unanswered: Vec<Seat>,
    search: Option<Search>,
}

impl DrawOffer {
    pub fn new(sitting: &Sitting, offered_by: Seat) -> Self {
        let view = sitting.record.game.view(Viewer::Onlooker);
        let mut unanswered: Vec<Seat> =
            Seat::all(sitting.seats.len()).filter(|&seat| seat != offered_by && view.is_in_play(seat)).collect();
        unanswered.sort_by_key(|seat| sitting.seats[seat.index()].is_person());
        unanswered.reverse();
        Self { offered_by, unanswered, search: None }
    }

    pub fn asked(&self) -> Option<Seat> {
        self.unanswered.last().copied()
    }
}

/// What `seat` judges the offer by. The engine scores a position for the mover, so a seat that cannot simply
/// negate that score, or may not see what the mover sees, goes by its own last turn. `None` if it has had none.
fn knowledge_of(game: &Match, seat: Seat) -> Option<Knowledge> {
    if game.to_move() == seat || game.seats() == 2 && !game.state().has_secrets() {
        return Some(game.knowledge());
    }
    let last_turn = (0..game.plies().len()).rfind(|&plies| game.state_after(plies).to_move() == seat)?;
    Some(game.knowledge_after(last_turn))
}

pub(super) fn ask_computers(mut chair: ResMut<Chair>, mut clock: ResMut<Clock>) {
    let Some(referee) = &mut chair.referee else { return };
    let Some(offer) = &mut referee.draw_offer else { return };
    let Some(seat) = offer.asked().filter(|seat| !referee.sitting.seats[seat.index()].is_person()) else { return };
    clock.keep_drawing();
    if offer.search.is_none() {
        match knowledge_of(&referee.sitting.record.game, seat) {
            Some(knowledge) => offer.search = Some(Search::start(knowledge, Question::Draw(seat))),
            None => return referee.answer_draw(true),
        }
    }
    if let Some(answer) = Search::finish(&mut offer.search) {
        referee.answer_draw(answer == Answer::Draw(true));
    }
}
