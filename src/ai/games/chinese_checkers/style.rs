//! How well a move suits each style.

use super::moves::{FromTo, gain, steps_gained};
use crate::{
    ai::Style,
    rules::{Seat, games::chinese_checkers::Race},
};

/// Higher suits the style better. Only the differences between one position's moves matter.
pub fn measure(style: Style, race: &Race, (from, to): FromTo) -> i32 {
    let (variant, army) = (race.variant(), race.army_moved(from));
    let longest_gain_after = |seat: Seat| {
        let mut armies = *race.armies();
        armies[army.index()] = armies[army.index()].moved(from, to);
        variant.moves(&armies, seat).map(|ends| gain(variant, seat, ends)).max().unwrap_or(0)
    };
    match style {
        Style::Balanced => 0,
        Style::Rusher => -(variant.steps_to_go(army, to) as i32),
        Style::Builder => longest_gain_after(army),
        Style::Blocker => {
            -variant.armies().filter(|&other| !variant.are_allies(army, other)).map(longest_gain_after).sum::<i32>()
        }
        Style::Trader => steps_gained(race, (from, to)),
    }
}
