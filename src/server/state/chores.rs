//! What a room does without being asked: clocks run out, stand-ins end, and the computer acts.

use super::{
    entry::{Event, Millis},
    events::Step,
    model::RoomState,
    token_hash::TokenHash,
};
use crate::{
    ai::{Player, Strategy},
    record::MAX_MOVES,
    room::{OfferKind, SeatAction},
    rules::{InformationSet, Move, Seat, notation},
};

/// Something that the computer is to do for a seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Chore {
    pub seat: Seat,
    pub kind: ChoreKind,
    /// The game's version when it arose.
    version: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ChoreKind {
    ChooseMove(Strategy),
    JudgeDraw,
    /// It needs no search.
    Act(SeatAction),
}

impl RoomState {
    /// The next change that time or someone's return brings about.
    ///
    /// `downtime` is how long no server has run since the last entry, and `grace` how far a clock may go below zero.
    pub fn settle(&mut self, now: Millis, downtime: Millis, grace: Millis, present: &[TokenHash]) -> Option<Step> {
        let event = match self.deadline() {
            Some(_) if downtime > 0 => Event::Refunded(downtime),
            Some(deadline) if now >= deadline + grace => Event::TimedOut,
            _ => {
                let mut members = self.members();
                Event::Returned(members.find(|(_, member)| member.has_stand_in && present.contains(&member.token))?.0)
            }
        };
        self.record(event, None, now).ok()
    }

    /// An answer comes before a move, which would end the offer.
    pub fn chore(&self) -> Option<Chore> {
        let game = self.game.as_ref()?;
        let chore = |seat: Seat, kind: ChoreKind| Some(Chore { seat, kind, version: game.version() });
        if let Some(offer) = game.offer()
            && let Some(&seat) = offer.waiting.iter().find(|seat| game.players()[seat.index()] != Player::Human)
        {
            let is_draw = offer.kind == OfferKind::Draw;
            return chore(seat, if is_draw { ChoreKind::JudgeDraw } else { ChoreKind::Act(SeatAction::Answer(true)) });
        }
        let played = &game.record().game;
        let seat = game.seat_to_move().filter(|_| played.plies().len() < MAX_MOVES)?;
        match game.computer_to_move() {
            Some(_) if played.state().is_hopeless() => chore(seat, ChoreKind::Act(SeatAction::Resign)),
            Some((_, strategy)) => chore(seat, ChoreKind::ChooseMove(strategy)),
            None if played.state().check(&Move::Pass).is_ok() && played.legal_moves() == [Move::Pass] => {
                chore(seat, ChoreKind::Act(SeatAction::Move(notation::write_move(played.layout(), &Move::Pass))))
            }
            None => None,
        }
    }

    /// What the computer may know when it acts for `seat`.
    pub fn information_set(&self, seat: Seat) -> Option<InformationSet> {
        self.game.as_ref()?.information_set(seat)
    }

    /// The seed that fixes the computer's choices, if the room was given one.
    pub fn seed(&self) -> Option<u64> {
        self.setup.seed
    }

    /// Takes the action that the computer chose, unless the chore has lapsed meanwhile.
    pub fn finish_chore(&mut self, chore: &Chore, action: &SeatAction, now: Millis) -> Option<Step> {
        let is_due = self.chore().is_some_and(|due| due.seat == chore.seat && due.kind == chore.kind);
        if !is_due || !self.game.as_ref()?.is_current(chore.version, action) {
            return None;
        }
        let acted = |action: SeatAction| Event::Acted { seat: chore.seat, action, lag: 0 };
        match self.record(acted(action.clone()), None, now) {
            Ok(step) => Some(step),
            // Asking again would get the same answer for ever, so any legal move is better.
            Err(_) => {
                let played = &self.game.as_ref()?.record().game;
                let text = notation::write_move(played.layout(), played.legal_moves().first()?);
                self.record(acted(SeatAction::Move(text)), None, now).ok()
            }
        }
    }
}
