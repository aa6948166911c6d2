//! Builds the [`MatchView`] from the client's replicas. The true match is out of its reach.

use super::client::Client;
use crate::{
    app::model::{
        match_view::{HintView, MatchView, MoveOptions, OfferQuestion},
        session::SessionPurpose,
    },
    room::OfferKind,
    rules::Seat,
};

impl Client {
    pub fn match_view(&self, hints: HintView) -> MatchView {
        let (public, shown) = (self.public(), self.replica(self.viewer()));
        MatchView {
            game: public.game,
            options: public.options.clone(),
            geometry: self.geometry(),
            purpose: self.shown_purpose(),
            seats: self.seats.clone(),
            facing: self.facing(),
            view: self.view(),
            plies: shown.plies.clone(),
            move_options: MoveOptions::of(self.movers_replica()).filter(|_| self.awaits_person()),
            is_curtained: self.is_curtained(),
            arranging: public.status.arranging.clone(),
            has_usual_start: public.has_usual_start,
            can_undo: self.seat_to_take_back().is_some(),
            can_redo: public.status.can_redo,
            score: public.status.score.clone(),
            hints,
            par: None,
            record: public.record().filter(|_| self.is_saved_game()),
            link_status: self.link_status(),
            local: self.local.clone(),
            remarks: self.remarks.clone(),
            question: self
                .draw_question()
                .filter(|&(_, asked)| self.is_person(asked))
                .map(|(offered_by, asked)| OfferQuestion { kind: OfferKind::Draw, offered_by, asked }),
            guesses: shown.status.guesses.iter().copied().collect(),
            guessing: self.guessing,
            room: None,
        }
    }

    /// The seat that has offered a draw, and the one that must answer next. Computers answer before people do.
    pub fn draw_question(&self) -> Option<(Seat, Seat)> {
        let offer = self.public().status.offer.as_ref().filter(|offer| offer.kind == OfferKind::Draw)?;
        let asked = offer.waiting.iter().copied().min_by_key(|&seat| self.is_person(seat))?;
        Some((offer.offered_by, asked))
    }

    fn shown_purpose(&self) -> SessionPurpose {
        match self.arranging_seat() {
            Some(_) if self.is_curtained() => SessionPurpose::Preview,
            Some(seat) => SessionPurpose::Arrange(seat),
            None => self.purpose,
        }
    }

    /// The seat whose side of the board the camera takes.
    fn facing(&self) -> Option<Seat> {
        match (self.shown_purpose(), self.people().as_slice()) {
            (SessionPurpose::Arrange(seat) | SessionPurpose::Study { seat, .. }, _) => Some(seat),
            (SessionPurpose::Play, &[seat]) => Some(seat),
            // The person who is to move, or who moves next after the computer.
            (SessionPurpose::Play, people @ [first, _, ..]) if self.public().has_secrets => {
                people.iter().copied().find(|&seat| seat >= self.to_move()).or(Some(*first))
            }
            _ => self.local.link_seat,
        }
    }
}
