//! Builds the [`MatchView`] of an online game.

use bevy::prelude::default;

use super::game::OnlineGame;
use crate::{
    ai::Player,
    app::{
        look::colour::Colour,
        model::{
            local_state::LocalState,
            match_view::{MatchView, MoveOptions, OfferQuestion},
            online::{ConnectionState, RoomView},
            session::SessionPurpose,
        },
        settings::seat_config::SeatConfig,
    },
    online::protocol::{Occupant, Request, RoomInfo},
    room::{Command, SeatAction},
    rules::{GameRules, Move, Seat},
};

impl OnlineGame {
    /// `None` until the first snapshot.
    pub fn match_view(&self) -> Option<MatchView> {
        let (room, replica) = self.client.room().zip(self.client.replica())?;
        let status = &replica.status;
        let arranging_here = room.you.filter(|seat| room.has_started() && status.arranging.contains(seat));
        let purpose = match arranging_here {
            _ if !room.has_started() => SessionPurpose::Preview,
            Some(seat) => SessionPurpose::Arrange(seat),
            None => SessionPurpose::Play,
        };
        let predicted = self.prediction.iter().flat_map(|prediction| &prediction.plies).map(|(ply, _)| ply);
        // The server plays a forced pass.
        let can_move =
            purpose == SessionPurpose::Play && !self.is_sending_move() && replica.legal_moves != [Move::Pass];
        Some(MatchView {
            game: replica.game,
            options: replica.options.clone(),
            geometry: self.geometry()?,
            purpose,
            seats: seat_configs(room, replica.game),
            facing: room.you,
            view: self.view()?,
            plies: replica.plies.iter().chain(predicted).cloned().collect(),
            move_options: MoveOptions::of(replica).filter(|_| can_move),
            arranging: Vec::from_iter(arranging_here),
            has_usual_start: replica.has_usual_start,
            can_undo: self.can_ask_to_take_back(),
            score: status.score.clone(),
            record: replica.record().filter(|_| purpose == SessionPurpose::Play),
            // The server's computer may have moved in it, so it sets no personal best.
            local: LocalState { is_imported: true, ..default() },
            question: self.question(),
            guesses: status.guesses.iter().copied().collect(),
            guessing: self.guessing,
            par: None,
            room: Some(RoomView {
                info: room.clone(),
                arranging: status.arranging.clone(),
                offer: status.offer.clone(),
                absent: self.absence.filter(|absence| absence.is_long).map(|absence| absence.seat),
                is_sending: self.is_sending_move(),
                is_live: self.state == ConnectionState::Live,
            }),
            ..default()
        })
    }

    fn question(&self) -> Option<OfferQuestion> {
        let (offer, asked) = self.client.replica()?.status.offer.as_ref().zip(self.own_seat())?;
        let is_answer =
            |request: &Request| matches!(request, Request::Game(Command { action: SeatAction::Answer(_), .. }));
        let is_open = offer.waiting.contains(&asked) && !self.client.unanswered().any(is_answer);
        is_open.then_some(OfferQuestion { kind: offer.kind, offered_by: offer.offered_by, asked })
    }
}

fn seat_configs(room: &RoomInfo, game: &dyn GameRules) -> Vec<SeatConfig> {
    let mut configs: Vec<SeatConfig> = Vec::new();
    for (seat, info) in Seat::all(room.seats.len()).zip(&room.seats) {
        let (player, name) = match &info.occupant {
            Occupant::Free => (Player::Human, String::new()),
            Occupant::Computer(player) => (*player, String::new()),
            Occupant::Person(person) => (Player::Human, person.name.replace(char::is_control, " ")),
        };
        let colour =
            Colour::named_or_free(&info.colour, seat.index(), |colour| configs.iter().any(|it| it.colour == colour));
        configs.push(SeatConfig { name, colour, player, side: None }.with_side_of(game, seat));
    }
    configs
}
