//! Checking a new room, and dealing and building each of its games.

use std::fmt::Display;

use super::{
    entry::{Entry, Event, Millis},
    model::{Holder, RoomState},
    token_hash::TokenHash,
};
use crate::{
    ai::Player,
    args::ArgsError,
    online::{
        Rejection,
        protocol::{ArmyChoice, NewRoom},
    },
    record::Record,
    room::{CLOCK_TAG, Room, RoomConfig, has_setup_phase},
    rules::{Match, Seat, Viewer, catalogue, games::luzhanqi::Army},
};

const LONGEST_COLOUR: usize = 16;

/// The first entry of a room's log, if its game can be played. `seed` deals if the room has no seed of its own.
pub fn creation(mut room: NewRoom, creator: TokenHash, now: Millis, seed: u64) -> Result<Entry, Rejection> {
    let rules = catalogue::find(&room.game).map_err(bad_setup)?;
    room.game = rules.info().id.to_owned();
    room.options = room.options.checked(rules).map_err(bad_setup)?;
    let mut game = Match::dealt(rules, &room.options, room.seed.unwrap_or(seed)).map_err(bad_setup)?;
    let has_given_start = room.position.is_some() || !room.moves.is_empty();
    if game.has_unknown_pieces() && (has_given_start || room.seed.is_some()) {
        return Err(Rejection::SecretsGivenAway);
    }
    if let Some(position) = &room.position {
        game = Match::new(rules, &room.options, Some(position)).map_err(bad_setup)?;
    }
    if has_given_start {
        if game.has_unknown_pieces() {
            return Err(Rejection::SecretsGivenAway);
        }
        room.position = game.unusual_start();
    }
    play_moves(&mut game, &room.moves)?;
    check_seats(&room, &game)?;
    if game.outcome().is_some() {
        return Err(bad_setup("the game is already over"));
    }
    Ok(Entry { at: now, request: None, events: vec![Event::Created { room: Box::new(room), creator }] })
}

fn check_seats(room: &NewRoom, game: &Match) -> Result<(), Rejection> {
    let is_colour = |text: &str| text.len() <= LONGEST_COLOUR && text.bytes().all(|byte| byte.is_ascii_lowercase());
    if room.seats.len() != game.seats() {
        Err(bad_setup(ArgsError::PlayerCount { seats: game.seats(), given: room.seats.len() }))
    } else if room.seats.iter().all(|seat| seat.player != Player::Human) {
        Err(bad_setup("a room needs at least one human seat"))
    } else if !room.seats.iter().all(|seat| is_colour(&seat.colour)) {
        Err(bad_setup("a colour is one short word in lower case"))
    } else {
        Ok(())
    }
}

fn play_moves(game: &mut Match, moves: &[String]) -> Result<(), Rejection> {
    for (number, text) in (1..).zip(moves) {
        game.play_text(text).map_err(|cause| bad_setup(ArgsError::Move { number, text: text.clone(), cause }))?;
    }
    Ok(())
}

pub(super) fn bad_setup(cause: impl Display) -> Rejection {
    Rejection::BadSetup(cause.to_string())
}

impl RoomState {
    /// Whether each game begins with a set-up phase.
    pub(super) fn has_armies(&self) -> bool {
        has_setup_phase(self.rules, &self.setup.options) && self.setup.position.is_none()
    }

    /// Whether the next game begins with the two seats' holders changing places, to pass the first move on.
    pub(super) fn swaps_seats(&self) -> bool {
        self.game.as_ref().is_some_and(Room::rematch_swaps_seats)
    }

    /// The next game's starting position, or `None` for the usual one.
    pub(super) fn deal(&self, seed: u64) -> Option<String> {
        let options = &self.setup.options;
        if self.has_armies() {
            let mut armies: Vec<Option<Army>> =
                Seat::all(self.seats.len()).map(|seat| self.chosen_army(seat)).collect();
            if self.swaps_seats() {
                armies.reverse();
            }
            return self.rules.deal_around(options, &armies, seed);
        }
        self.setup.position.clone().or_else(|| self.rules.deal(options, seed))
    }

    /// The army that a seat starts the set-up phase with, unless it is dealt one.
    fn chosen_army(&self, seat: Seat) -> Option<Army> {
        match &self.member(seat).ok()?.army {
            ArmyChoice::Given(text) => text.parse().ok(),
            ArmyChoice::Dealt => None,
            // A hidden army is not offered again, since the end of its game has shown it.
            ArmyChoice::Arrange => {
                let last = Some(&self.game.as_ref()?.record().game).filter(|last| !last.has_unknown_pieces())?;
                let arm = *self.rules.arms(last.options()).get(seat.index())?;
                Army::from_view(&last.state_after(0).view(Viewer::Omniscient), arm).ok()
            }
        }
    }

    /// The next game, from `position`. Its clock has not started.
    pub(super) fn build_game(&self, position: Option<&str>) -> Result<Room, Rejection> {
        let passed_on = self.game.as_ref().and_then(Room::with_next_first_seat);
        let options = passed_on.as_ref().unwrap_or(&self.setup.options);
        let mut game = Match::new(self.rules, options, position).map_err(bad_setup)?;
        if game.seats() != self.seats.len() {
            return Err(Rejection::NoSuchSeat);
        }
        if self.game.is_none() {
            play_moves(&mut game, &self.setup.moves)?;
        }
        let mut record = Record::new(game);
        for (number, (holder, seat)) in (1..).zip(self.seats.iter().zip(&self.setup.seats)) {
            record.set_or_remove_tag(&format!("Seat{number}"), &recorded_name(holder));
            record.set_tag(&format!("Player{number}"), &holder.player().to_string());
            record.set_or_remove_tag(&format!("Colour{number}"), &seat.colour);
        }
        if let Some(clock) = self.setup.clock {
            record.set_tag(CLOCK_TAG, &clock.to_string());
        }
        let config = RoomConfig { players: self.seats.iter().map(Holder::player).collect(), ..RoomConfig::default() };
        let room = if self.has_armies() { Room::with_setup(record, config) } else { Room::new(record, config) };
        Ok(match &self.game {
            Some(earlier) => room.after(earlier),
            None => room,
        })
    }
}

fn recorded_name(holder: &Holder) -> String {
    match holder {
        Holder::Free => String::new(),
        Holder::Person(member) => member.name.clone(),
        Holder::Computer(player) => player.description(),
    }
}
