//! The sentences that describe a game's state.

use std::fmt::Display;

use crate::{
    app::{
        bindings::{Action, Controller},
        devices::Device,
        settings::{Best, Settings},
        table::Table,
    },
    rules::{Outcome, Reason, Seat, Warning},
};

/// An error's text as a sentence.
pub(super) fn sentence(clause: &impl Display) -> String {
    let clause = clause.to_string();
    let mut characters = clause.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).chain(['.']).collect()
}

/// How one picks something with `device`, to begin a sentence.
pub(super) fn verb(device: Device) -> &'static str {
    match device {
        Device::Mouse => "Click",
        Device::Touch => "Tap",
        Device::Keyboard | Device::Pad(_) => "Choose",
    }
}

/// A key or a button, as it is printed on a cap.
pub(super) fn input(name: &str) -> String {
    match (name.strip_prefix("Arrow"), name.strip_prefix("DPad")) {
        (Some(direction), _) => direction.to_owned(),
        (_, Some(direction)) => format!("D-pad {}", direction.to_lowercase()),
        _ if name == "Escape" => "Esc".to_owned(),
        // The settings file can hold a name of any length.
        _ => name.chars().take(14).collect(),
    }
}

/// The input to name for `action`. With nothing held, Back opens the menu too.
pub(super) fn input_for(settings: &Settings, controller: Controller, action: Action) -> Option<&str> {
    let first = |action: Action| settings.bindings(controller).inputs(action).first().map(String::as_str);
    first(action).or(first(Action::Back).filter(|_| action == Action::Menu))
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
    if let Some(title) = table.view.title {
        return format!("{} {}", title.name, title.chinese_name);
    }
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

pub(super) fn reason(table: &Table, outcome: &Outcome) -> String {
    let is_solo = table.seats.len() == 1;
    let loser = Seat::all(table.seats.len()).find(|seat| !outcome.winners.contains(seat)).unwrap_or_default();
    let lost = |verb: [&str; 2], rest: &str| format!("{} {rest}", subject(table, loser, verb));
    match (outcome.reason, outcome.winners.len()) {
        (Reason::Finished, _) if is_solo => "Every piece has crossed the board.".to_owned(),
        (Reason::Finished, 2..) => "The first team to fill both its goals.".to_owned(),
        (Reason::Finished, _) => "The first to fill the opposite corner.".to_owned(),
        (Reason::Stalled, _) if is_solo => "Thirty moves passed without progress.".to_owned(),
        (Reason::Stalled, 0) => "Thirty rounds passed without progress, and the leaders are level.".to_owned(),
        (Reason::Stalled, _) => "Thirty rounds passed without progress, so the nearest to the goal wins.".to_owned(),
        (Reason::OnePeg, _) => "Only one peg is left.".to_owned(),
        (Reason::Stuck, _) => "No jump is left.".to_owned(),
        (Reason::Eaten, _) => lost(["have", "has"], "been eaten up."),
        (Reason::NoMove, _) => lost(["have", "has"], "no move left."),
        (Reason::BareKing, _) => lost(["have", "has"], "only a king left."),
        (Reason::Checkmate, _) => lost(["are", "is"], "checkmated."),
        (Reason::PerpetualCheck, _) => lost(["gave"; 2], "check without end, which loses."),
        (Reason::Flag, _) => lost(["have", "has"], "lost the flag."),
        (Reason::Repetition, _) => "The same position came up three times.".to_owned(),
        (Reason::Quiet, _) => "Too many moves passed with nothing taken.".to_owned(),
        (Reason::Resigned, _) if table.seats.len() <= 2 => lost(["resigned"; 2], "the game."),
        (Reason::Resigned, _) => "The game ended by resignation.".to_owned(),
        (Reason::Agreed, _) => "The players agreed to it.".to_owned(),
    }
}

pub(super) fn warning(table: &Table, warning: Warning) -> String {
    match warning {
        Warning::Stall(moves) => {
            format!("Nobody is advancing. Without progress the game ends in {}.", counted(moves, "move"))
        }
        Warning::Quiet(moves) => format!("Unless something is taken, the game is drawn in {}.", counted(moves, "move")),
        Warning::Repetition => "This position has come up twice. A third time ends the game.".to_owned(),
        Warning::Check(_) => format!("Check! {} save the king.", subject(table, table.view.to_move, ["must"; 2])),
        Warning::Impossible => "From this start it is impossible to leave only one peg.".to_owned(),
        Warning::Unsolved => "No way is known to leave only one peg from this start.".to_owned(),
    }
}

pub(super) fn best(Best { left, moves }: Best) -> String {
    format!("{}{}", left.map(|left| format!("{left} left, ")).unwrap_or_default(), counted(moves, "move"))
}

pub(super) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
