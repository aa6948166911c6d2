//! Turns each [`TurnRequest`] into a request to the server.

use super::{game::OnlineGame, prediction::Prediction};
use crate::{
    app::model::{requests::TurnRequest, updates::MatchUpdate},
    online::protocol::Request,
    room::{Command, OfferKind, SeatAction},
    rules::{Move, Point, notation},
};

impl OnlineGame {
    pub fn handle(&mut self, request: TurnRequest) {
        let Some((room, replica)) = self.client.room().zip(self.client.replica()) else { return };
        let (layout, game_number) = (replica.layout(), room.game_number);
        if room.you.is_none() {
            return;
        }
        self.output.view_changed = true;
        match request {
            TurnRequest::Play(attempt) if attempt.path().into_iter().all(|point| layout.contains(point)) => {
                self.play(notation::write_move(layout, &attempt));
            }
            TurnRequest::Type(text) => self.play(text),
            TurnRequest::Explain(point) => self.explain(point),
            TurnRequest::Guess(letter) => {
                if let Some(point) = self.guessing.take() {
                    self.act(SeatAction::Guess { point: layout.name(point).to_owned(), letter });
                    self.output.updates.push(MatchUpdate::Guessed(point, letter));
                }
            }
            TurnRequest::StopGuessing => self.guessing = None,
            TurnRequest::Undo if self.can_ask_to_take_back() => self.act(SeatAction::Offer(OfferKind::TakeBack)),
            TurnRequest::Resign(_) => self.act(SeatAction::Resign),
            TurnRequest::OfferDraw(_) => self.act(SeatAction::Offer(OfferKind::Draw)),
            TurnRequest::Answer(accepts) => self.act(SeatAction::Answer(accepts)),
            TurnRequest::Arrange(army) => self.act(SeatAction::Arrange(army.to_string())),
            TurnRequest::FinishArranging => self.act(SeatAction::Ready),
            TurnRequest::Rematch(_) => self.request(Request::Rematch { game_number }),
            // A live game has no hints and no redo. The rest belong to games at one screen.
            _ => {}
        }
    }

    fn act(&mut self, action: SeatAction) {
        if let Some(version) = self.client.replica().map(|replica| replica.status.version) {
            self.request(Request::Game(Command { version, action }));
        }
    }

    fn play(&mut self, text: String) {
        let Some((seat, replica)) = self.own_seat().zip(self.client.replica()) else { return };
        if self.is_sending_move() {
            return;
        }
        let attempt =
            notation::read_move(replica.layout(), &text).ok().filter(|attempt| !matches!(attempt, Move::Resign(_)));
        let is_own_turn = replica.status.legal.is_some();
        self.prediction = attempt.filter(|_| is_own_turn).and_then(|attempt| Prediction::of(replica, seat, &attempt));
        let mut chain_index = replica.plies.iter().rev().take_while(|ply| ply.continues).count();
        for (ply, view) in self.prediction.iter().flat_map(|prediction| &prediction.plies) {
            chain_index = if ply.continues { chain_index + 1 } else { 0 };
            self.output.updates.push(MatchUpdate::Played {
                seat,
                events: ply.events.clone(),
                chain_index,
                view: view.clone(),
            });
        }
        self.act(SeatAction::Move(text));
    }

    /// Picking an unknown enemy piece starts a guess at it. For any other, the server says why it cannot move.
    fn explain(&mut self, point: Point) {
        let Some(replica) = self.client.replica() else { return };
        if replica.has_secrets && replica.status.view.piece_at(point).is_some_and(|piece| !piece.face.is_known()) {
            self.guessing = Some(point);
        } else {
            self.act(SeatAction::CheckPiece(replica.layout().name(point).to_owned()));
        }
    }

    pub(super) fn can_ask_to_take_back(&self) -> bool {
        let Some(status) = self.client.replica().map(|replica| &replica.status) else { return false };
        status.can_take_back && status.view.outcome.is_none() && status.offer.is_none() && !self.is_sending_move()
    }
}
