//! Who sits at a match, and how a record remembers that.

use serde::{Deserialize, Serialize};

use super::{local_state::LocalState, look};
use crate::{
    ai::Strategy,
    args::Player,
    record::Record,
    rules::{GameRules, Match, Seat, notation::plain_text},
    words::Phrase,
};

/// Enough for any name that a seat's card can show.
pub const LONGEST_NAME: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Red,
    Blue,
    Yellow,
    Green,
    Violet,
    White,
    Black,
    Brass,
}

impl Colour {
    /// Those that a player can pick. The others belong to particular games' pieces.
    pub const CHOICES: [Self; 6] = [Self::Red, Self::Blue, Self::Yellow, Self::Green, Self::Violet, Self::White];

    pub fn name(self) -> &'static str {
        ["Red", "Blue", "Yellow", "Green", "Violet", "White", "Black", "Brass"][self as usize]
    }

    /// In sRGB. The colours differ in lightness as well as in hue.
    pub fn rgb(self) -> [u8; 3] {
        [
            [226, 44, 38],
            [40, 116, 244],
            [255, 194, 26],
            [36, 186, 104],
            [142, 54, 198],
            [238, 240, 244],
            [74, 76, 84],
            [226, 164, 56],
        ][self as usize]
    }

    /// The corners of the shape that stands for the colour, within the unit circle, with y down.
    pub fn shape(self) -> Vec<[f32; 2]> {
        let ring = |radii: &[f32], corners: usize, turn: f32| -> Vec<[f32; 2]> {
            let corner = |index: usize| {
                let (sin, cos) = ((index as f32 + turn) / corners as f32 * std::f32::consts::TAU).sin_cos();
                [sin, -cos].map(|part| part * radii[index % radii.len()])
            };
            (0..corners).map(corner).collect()
        };
        match self {
            Self::Red | Self::Brass => ring(&[0.72], 20, 0.0),
            Self::Blue | Self::Black => ring(&[0.92], 4, 0.5),
            Self::Yellow => ring(&[1.0], 3, 0.0),
            Self::Green => ring(&[1.0, 0.68], 4, 0.0),
            Self::Violet => ring(&[1.0, 0.44], 10, 0.0),
            Self::White => ring(&[0.92, 0.92, 0.34], 12, -0.5),
        }
    }

    pub fn next(self) -> Self {
        Self::CHOICES[(self as usize + 1) % Self::CHOICES.len()]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatConfig {
    /// Empty goes by the side or the colour.
    pub name: String,
    pub colour: Colour,
    pub player: Player,
    /// What the game calls this seat, if anything.
    #[serde(skip)]
    pub side: Option<&'static str>,
}

impl SeatConfig {
    pub fn unnamed(seat: Seat, player: Player) -> Self {
        Self { name: String::new(), colour: Colour::CHOICES[seat.index() % Colour::CHOICES.len()], player, side: None }
    }

    pub fn is_person(&self) -> bool {
        self.player == Player::Human
    }

    pub fn display_name(&self) -> Phrase {
        // A record can hold a name of any length.
        let name = self.name.trim();
        let end = name.char_indices().nth(LONGEST_NAME).map_or(name.len(), |(end, _)| end);
        if name.is_empty() { self.default_name() } else { Phrase::verbatim(&name[..end]) }
    }

    pub fn default_name(&self) -> Phrase {
        translated(self.usual_name())
    }

    /// As a record has it.
    fn usual_name(&self) -> &'static str {
        self.side.unwrap_or(self.colour.name())
    }

    /// With the name and colour that `game` gives the seat, if it does.
    pub fn dressed_for(self, game: &dyn GameRules, seat: Seat) -> Self {
        match look::of(game).sides.get(seat.index()) {
            Some(&(side, colour)) => Self { side: Some(side), colour, ..self },
            None => self,
        }
    }

    /// The name that a record gives the seat.
    fn recorded_name(&self) -> String {
        match self.name.trim() {
            "" if self.is_person() => self.usual_name().to_owned(),
            "" => describe(self.player),
            name => name.to_owned(),
        }
    }
}

pub fn first_computer(seats: &[SeatConfig]) -> Option<Player> {
    seats.iter().find(|seat| !seat.is_person()).map(|seat| seat.player)
}

/// A colour's or a side's name, from the English that records keep.
pub fn translated(name: &str) -> Phrase {
    Phrase::new(format!("name-{}", name.to_lowercase()))
}

/// As a record has it.
fn describe(player: Player) -> String {
    match player {
        Player::Human => "Person".to_owned(),
        Player::Computer(Strategy::Level(level)) => format!("Computer, level {level}"),
        Player::Computer(_) => format!("Computer, {player}"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionPurpose {
    Play,
    /// A board on which nobody moves, such as the one behind the set-up screen.
    Preview,
    /// The board on which this seat arranges its army.
    Arrange(Seat),
    /// The computer playing itself behind the title.
    Demo,
    /// A lesson, a puzzle, a review or an analysis, which decides itself what is played. It is seen from `seat`,
    /// and if it `is_veiled`, with only that seat's knowledge.
    Study {
        seat: Seat,
        is_veiled: bool,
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

/// A match and those who play it.
pub struct Session {
    pub record: Record,
    pub seats: Vec<SeatConfig>,
    pub purpose: SessionPurpose,
    pub seed: u64,
    pub local: LocalState,
    /// It has just come as a link, so its last move is shown again.
    pub is_just_received: bool,
    /// What the player must be told about how the game was opened. It stays until they move.
    pub remarks: Vec<Phrase>,
}

impl Session {
    /// Seats as many of `seats` as the game has room for.
    pub fn new(game: Match, seats: &[SeatConfig], purpose: SessionPurpose, seed: u64) -> Self {
        let mut session = Self::resume(Record::new(game), purpose, seed);
        for (seat, given) in Seat::all(session.seats.len()).zip(seats) {
            session.seats[seat.index()] = given.clone().dressed_for(session.record.game.game(), seat);
        }
        session.local.is_imported = !session.record.game.plies().is_empty();
        session
    }

    /// Takes the seats from the record's tags. A seat that they say nothing of is a person's.
    pub fn resume(mut record: Record, purpose: SessionPurpose, seed: u64) -> Self {
        let mut seats: Vec<SeatConfig> = Vec::new();
        for seat in Seat::all(record.game.seats()) {
            let tag = |kind: &str| record.tag(&format!("{kind}{seat}")).unwrap_or_default();
            let described = || Player::all().find(|&player| describe(player).eq_ignore_ascii_case(tag("Seat")));
            let word = |kind: &str| plain_text(tag(kind)).trim().to_owned();
            let player = word("Player").parse().ok().or_else(described).unwrap_or(Player::Human);
            let mut seat_config = SeatConfig::unnamed(seat, player);
            let named = Colour::CHOICES.into_iter().find(|colour| colour.name().eq_ignore_ascii_case(&word("Colour")));
            let mut choices = named.into_iter().chain([seat_config.colour]).chain(Colour::CHOICES);
            seat_config.colour =
                choices.find(|&colour| seats.iter().all(|taken| taken.colour != colour)).unwrap_or(seat_config.colour);
            let mut seat_config = seat_config.dressed_for(record.game.game(), seat);
            if tag("Seat") != seat_config.recorded_name() {
                seat_config.name = tag("Seat").replace(char::is_control, " ");
            }
            seats.push(seat_config);
        }
        let local = LocalState::read(&mut record);
        Self { record, seats, purpose, seed, local, is_just_received: false, remarks: Vec::new() }
    }

    pub fn people(&self) -> Vec<Seat> {
        Seat::all(self.seats.len()).filter(|seat| self.seats[seat.index()].is_person()).collect()
    }

    /// The same, as it came from outside: in a file, in flags or in a link.
    pub fn imported(mut self) -> Self {
        let (game, people) = (&self.record.game, self.people());
        self.local.is_imported |= !game.plies().is_empty();
        if self.record.came_as_link {
            let replies = people.contains(&game.to_move()) && people.len() > 1 && game.outcome().is_none();
            self.local.link_seat = replies.then_some(game.to_move());
            self.is_just_received = true;
        }
        self.remarks.extend(self.record.warnings.iter().map(|warning| warning.clone().clipped(60).sentence()));
        self
    }

    pub fn write_record(&mut self) -> String {
        for (number, seat_config) in (1..).zip(&self.seats) {
            self.record.set_tag(&format!("Seat{number}"), &seat_config.recorded_name());
            self.record.set_tag(&format!("Player{number}"), &seat_config.player.to_string());
            self.record.set_tag(&format!("Colour{number}"), &seat_config.colour.name().to_lowercase());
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
