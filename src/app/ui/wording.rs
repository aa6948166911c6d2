//! The sentences that describe a game's state.

use std::fmt::Display;

use crate::{
    app::table::Table,
    rules::{Outcome, Reason, Seat},
};

/// An error's text as a sentence.
pub(super) fn sentence(clause: &impl Display) -> String {
    let clause = clause.to_string();
    let mut characters = clause.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).chain(['.']).collect()
}

pub(super) fn names(table: &Table, seats: &[Seat]) -> String {
    seats.iter().map(|&seat| table.occupant(seat).shown_name()).collect::<Vec<_>>().join(" and ")
}

/// The seat as a sentence's subject, with `verb` in the form that goes with it.
pub(super) fn subject(table: &Table, seat: Seat, [after_you, after_name]: [&str; 2]) -> String {
    if table.lone_person() == Some(seat) {
        format!("You {after_you}")
    } else {
        format!("{} {after_name}", names(table, &[seat]))
    }
}

pub(super) fn headline(table: &Table, outcome: &Outcome) -> String {
    match outcome.winners.as_slice() {
        [] if table.seats.len() == 1 => "Game over".to_owned(),
        [] => "A draw".to_owned(),
        [_] if table.seats.len() == 1 => "Across!".to_owned(),
        &[winner] if table.lone_person() == Some(winner) => "You win!".to_owned(),
        &[winner] => subject(table, winner, ["win", "wins"]),
        team if table.lone_person().is_some_and(|person| team.contains(&person)) => "Your team wins!".to_owned(),
        team => format!("{} win", names(table, team)),
    }
}

pub(super) fn reason(table: &Table, outcome: &Outcome) -> &'static str {
    let is_solo = table.seats.len() == 1;
    match (outcome.reason, outcome.winners.len()) {
        (Reason::Finished, _) if is_solo => "Every piece has crossed the board.",
        (Reason::Finished, 2..) => "The first team to fill both its goals.",
        (Reason::Finished, _) => "The first to fill the opposite corner.",
        (Reason::Stalled, _) if is_solo => "Thirty moves passed without progress.",
        (Reason::Stalled, 0) => "Thirty rounds passed without progress, and the leaders are level.",
        (Reason::Stalled, _) => "Thirty rounds passed without progress, so the nearest to the goal wins.",
        (Reason::Resigned, _) => "The game ended by resignation.",
        (Reason::Agreed, _) => "The players agreed to it.",
    }
}

pub(super) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
