//! The computer's part in `room play`.

use super::position::awaits_choice;
use crate::{
    ai::{self, Limits, Strategy, analysis::draw},
    cli::common::CliError,
    room::{OfferKind, Replica, SeatAction},
    rules::{Refusal, Seat, notation},
};

/// The answer to an open offer, or else a move. `None` while there is nothing to do.
pub fn next_action(replica: &Replica, seat: Seat, strategy: Strategy) -> Result<Option<SeatAction>, CliError> {
    if let Some(offer) = replica.status.offer.as_ref().filter(|offer| offer.waiting.contains(&seat)) {
        return Ok(Some(SeatAction::Answer(offer.kind != OfferKind::Draw || accepts_draw(replica, seat))));
    }
    if !awaits_choice(replica) {
        return Ok(None);
    }
    let decision = ai::decide(&replica.information_set(), strategy, &Limits::default(), ai::fresh_seed());
    Ok(Some(SeatAction::Move(notation::write_move(replica.layout(), &decision.ok_or(Refusal::GameOver)?.chosen))))
}

/// The engine scores a position for the seat to move. A seat that cannot tell its own score from that declines.
fn accepts_draw(replica: &Replica, seat: Seat) -> bool {
    let can_judge = replica.status.view.to_move == seat || replica.status.players.len() == 2 && !replica.has_secrets;
    can_judge && draw::is_accepted(&replica.information_set(), seat, &Limits::default())
}
