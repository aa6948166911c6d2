//! A draw offer, which every other seat in play must accept: first the computers, and then the people.

use bevy::prelude::*;

use super::ActiveSession;
use crate::{
    ai::request::{AiRequest, AiResponse},
    app::{common::time::FrameTime, model::session::Session, platform::AiTask},
    rules::{InformationSet, Match, Seat, Viewer},
};

pub(super) struct DrawOffer {
    pub offered_by: Seat,
    /// The seats that have yet to answer, the next one last.
    pub unanswered: Vec<Seat>,
    search: Option<AiTask>,
}

impl DrawOffer {
    pub fn new(session: &Session, offered_by: Seat) -> Self {
        let view = session.record.game.view(Viewer::Spectator);
        let mut unanswered: Vec<Seat> =
            Seat::all(session.seats.len()).filter(|&seat| seat != offered_by && view.is_in_play(seat)).collect();
        unanswered.sort_by_key(|seat| session.seats[seat.index()].is_person());
        unanswered.reverse();
        Self { offered_by, unanswered, search: None }
    }

    pub fn asked(&self) -> Option<Seat> {
        self.unanswered.last().copied()
    }
}

/// What `seat` judges the offer by. The engine scores a position for the mover, so a seat that cannot simply
/// negate that score, or may not see what the mover sees, goes by its own last turn. `None` if it has had none.
fn knowledge_of(game: &Match, seat: Seat) -> Option<InformationSet> {
    if game.to_move() == seat || game.seats() == 2 && !game.state().has_secrets() {
        return Some(game.knowledge());
    }
    let last_turn = (0..game.plies().len()).rfind(|&plies| game.state_after(plies).to_move() == seat)?;
    Some(game.knowledge_after(last_turn))
}

pub(super) fn ask_computers(mut chair: ResMut<ActiveSession>, mut frame_time: ResMut<FrameTime>) {
    let Some(referee) = &mut chair.referee else { return };
    let Some(offer) = &mut referee.draw_offer else { return };
    let Some(seat) = offer.asked().filter(|seat| !referee.session.seats[seat.index()].is_person()) else { return };
    frame_time.request_redraw();
    if offer.search.is_none() {
        match knowledge_of(&referee.session.record.game, seat) {
            Some(knowledge) => offer.search = Some(AiTask::start(knowledge, AiRequest::Draw(seat))),
            None => return referee.answer_draw(true),
        }
    }
    if let Some(answer) = AiTask::finish(&mut offer.search) {
        referee.answer_draw(answer == AiResponse::Draw(true));
    }
}
