//! A game's state that is specific to this device. It is saved in the record's local tags, which are never shared.

use crate::{
    record::Record,
    rules::{Match, Move, Seat, notation},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LocalState {
    /// Each seat's wins in the games before this rematch. Empty before the first.
    pub earlier_wins: Vec<u32>,
    /// The seat that is played here, in a game by links.
    pub link_seat: Option<Seat>,
    /// Some of the game's moves were not played by a person on this device, so it sets no personal best.
    pub is_imported: bool,
    /// A move may be undone even after it has shown something about an unknown piece.
    pub allows_take_backs: bool,
    /// A seat's player has changed, so no ranks are shown until a person lifts the hot-seat curtain.
    pub needs_curtain: bool,
    /// Hints and undo were turned off in the set-up.
    pub forbids_help: bool,
    /// A hint, an undo or the computer has helped a person, so the game is not rated.
    pub is_helped: bool,
}

impl LocalState {
    /// Reads the local tags, and restores the undone moves to the record's match.
    pub fn read(record: &mut Record) -> Self {
        let (layout, seats) = (record.game.layout(), record.game.seats());
        let words = |name: &str| record.tag(name).unwrap_or_default().split_whitespace();
        let undone: Vec<Move> = words("Undone").map_while(|text| notation::read_move(layout, text).ok()).collect();
        let state = Self {
            earlier_wins: words("EarlierWins").map_while(|wins| wins.parse().ok()).take(seats).collect(),
            link_seat: Seat::all(seats).find(|seat| record.tag("LinkSeat") == Some(&seat.to_string())),
            is_imported: record.tag("Imported") == Some("yes"),
            allows_take_backs: record.tag("TakeBacks") == Some("yes"),
            needs_curtain: record.tag("Curtain") == Some("yes"),
            forbids_help: record.tag("NoHelp") == Some("yes"),
            is_helped: record.tag("Helped") == Some("yes"),
        };
        if !undone.is_empty() {
            record.game.set_undone_moves(&undone);
        }
        state
    }

    pub fn write(&self, record: &mut Record) {
        for (name, value) in self.tags(&record.game) {
            record.set_or_remove_tag(name, &value);
        }
    }

    /// Each local tag's name and value. The value is empty for a tag that is to be left out.
    pub fn tags(&self, game: &Match) -> [(&'static str, String); 8] {
        let undone: Vec<String> =
            game.undone_moves().iter().map(|undone| notation::write_move(game.layout(), undone)).collect();
        let wins: Vec<String> = self.earlier_wins.iter().map(u32::to_string).collect();
        let flag = |is_set: bool| if is_set { "yes".to_owned() } else { String::new() };
        [
            ("Undone", undone.join(" ")),
            ("EarlierWins", wins.join(" ")),
            ("LinkSeat", self.link_seat.map(|seat| seat.to_string()).unwrap_or_default()),
            ("Imported", flag(self.is_imported)),
            ("TakeBacks", flag(self.allows_take_backs)),
            ("Curtain", flag(self.needs_curtain)),
            ("NoHelp", flag(self.forbids_help)),
            ("Helped", flag(self.is_helped)),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../../tests/data/library-1-with-local-tags.folk");

    #[test]
    fn the_sample_opens_whole_is_written_back_the_same_and_shares_none_of_it() {
        let mut record: Record = SAMPLE.parse().unwrap();
        let state = LocalState::read(&mut record);
        let expected = LocalState {
            earlier_wins: vec![2, 1],
            link_seat: Some(Seat::FIRST.rival()),
            is_imported: true,
            allows_take_backs: true,
            needs_curtain: true,
            ..LocalState::default()
        };
        assert_eq!((&state, record.game.undone_moves().len()), (&expected, 2));
        state.write(&mut record);
        assert_eq!(record.to_string(), SAMPLE);

        let mut shared: Record = record.shared().unwrap().parse().unwrap();
        assert_eq!(LocalState::read(&mut shared), LocalState::default());
        assert!(shared.game.undone_moves().is_empty());
    }

    #[test]
    fn damaged_tags_cost_only_themselves() {
        let text = "[Game two-eats-one][Undone \"a2-b2 a1-a4 zz\"][EarlierWins \"1 2 3 x\"][LinkSeat 9]";
        let mut record: Record = text.parse().unwrap();
        let state = LocalState::read(&mut record);
        assert_eq!((state.earlier_wins, state.link_seat, record.game.undone_moves().len()), (vec![1, 2], None, 1));
    }
}
