//! A session: a match with its seat configuration, and how both are read from and written to a record.

use super::local_state::LocalState;
use crate::{
    ai::Player,
    app::{
        look::colour::Colour,
        settings::seat_config::{self, SeatConfig},
    },
    i18n::Phrase,
    record::Record,
    rules::{Match, Seat, notation::plain_text},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionPurpose {
    Play,
    /// A board on which nobody moves, such as the one behind the set-up screen.
    Preview,
    /// The board on which this seat arranges its army.
    Arrange(Seat),
    /// The attract mode: the computer plays itself behind the title screen.
    Demo,
    /// A lesson, a puzzle, a review or an analysis, which controls the moves that are played. The board is seen from
    /// `seat`, and with `hides_secrets` it shows only what that seat knows.
    Study {
        seat: Seat,
        hides_secrets: bool,
    },
}

impl SessionPurpose {
    /// Whether a person may be asked for moves.
    pub fn takes_moves(self) -> bool {
        matches!(self, Self::Play | Self::Study { .. })
    }

    pub fn is_study(self) -> bool {
        matches!(self, Self::Study { .. })
    }
}

/// A match, its players and its purpose: all that `turn` needs to begin it.
pub struct Session {
    pub record: Record,
    pub seats: Vec<SeatConfig>,
    pub purpose: SessionPurpose,
    pub seed: u64,
    pub local: LocalState,
    /// Whether the match begins with the set-up phase, if its game has one.
    pub arranges_armies: bool,
    /// Whether the game has just arrived as a link, in which case its last move is replayed.
    pub is_just_received: bool,
    /// Messages for the player about how the game was opened. They stay until the player moves.
    pub remarks: Vec<Phrase>,
}

impl Session {
    /// Creates a session with as many of `seats` as the game has room for.
    pub fn new(game: Match, seats: &[SeatConfig], purpose: SessionPurpose, seed: u64) -> Self {
        let mut session = Self::resume(Record::new(game), purpose, seed);
        for (seat, given) in Seat::all(session.seats.len()).zip(seats) {
            session.seats[seat.index()] = given.clone().with_side_of(session.record.game.game(), seat);
        }
        session.local.is_imported = !session.record.game.plies().is_empty();
        session
    }

    /// Creates a session with the seats in the record's tags. A seat with no tags is played by a person.
    pub fn resume(mut record: Record, purpose: SessionPurpose, seed: u64) -> Self {
        let mut seats: Vec<SeatConfig> = Vec::new();
        for seat in Seat::all(record.game.seats()) {
            let tag = |kind: &str| record.tag(&format!("{kind}{seat}")).unwrap_or_default();
            let player_from_name =
                || Player::all().find(|&player| player.description().eq_ignore_ascii_case(tag("Seat")));
            let plain_tag = |kind: &str| plain_text(tag(kind)).trim().to_owned();
            let player = plain_tag("Player").parse().ok().or_else(player_from_name).unwrap_or(Player::Human);
            let is_taken = |colour: Colour| seats.iter().any(|taken| taken.colour == colour);
            let colour = Colour::named_or_free(&plain_tag("Colour"), seat.index(), is_taken);
            let mut seat_config =
                SeatConfig { colour, ..SeatConfig::unnamed(seat, player) }.with_side_of(record.game.game(), seat);
            if tag("Seat") != seat_config.recorded_name() {
                seat_config.name = tag("Seat").replace(char::is_control, " ");
            }
            seats.push(seat_config);
        }
        let local = LocalState::read(&mut record);
        Self {
            record,
            seats,
            purpose,
            seed,
            local,
            arranges_armies: false,
            is_just_received: false,
            remarks: Vec::new(),
        }
    }

    pub fn people(&self) -> Vec<Seat> {
        Seat::all(self.seats.len()).filter(|seat| self.seats[seat.index()].is_person()).collect()
    }

    /// Marks the session as imported from a file, the command line or a link.
    pub fn imported(mut self) -> Self {
        let game = &self.record.game;
        let people = self.people();
        self.local.is_imported |= !game.plies().is_empty();
        if self.record.came_as_link {
            let awaits_reply = people.contains(&game.to_move()) && people.len() > 1 && game.outcome().is_none();
            self.local.link_seat = awaits_reply.then_some(game.to_move());
            self.is_just_received = true;
        }
        self.remarks.extend(self.record.warnings.iter().map(|warning| warning.clone().clipped(60).sentence()));
        self
    }

    pub fn write_record(&mut self) -> String {
        for (name, value) in seat_config::tags(&self.seats) {
            self.record.set_tag(&name, &value);
        }
        self.local.write(&mut self.record);
        self.record.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::checkers;

    #[test]
    fn seats_come_back_from_a_record() {
        let seats = [
            SeatConfig { name: "Mei \"M\"".to_owned(), colour: Colour::White, player: Player::Human, side: None },
            SeatConfig { name: String::new(), colour: Colour::Red, player: Player::level(3), side: None },
        ];
        let text = Session::new(checkers(""), &seats, SessionPurpose::Play, 0).write_record();
        assert!(text.contains("[Seat2 \"Computer, level 3\"]"));
        assert_eq!(Session::resume(text.parse().unwrap(), SessionPurpose::Play, 0).seats, seats);
    }

    #[test]
    fn a_record_with_only_names_seats_the_computer_and_gives_distinct_colours() {
        let text = "[Game \"chinese-checkers\"][Colour1 \"blue\"][Seat2 \"Computer, level 4\"]";
        let seats = Session::resume(text.parse().unwrap(), SessionPurpose::Play, 0).seats;
        let summary: Vec<_> = seats.iter().map(|seat| (seat.player, seat.colour)).collect();
        assert_eq!(summary, [(Player::Human, Colour::Blue), (Player::level(4), Colour::Red)]);
    }
}
