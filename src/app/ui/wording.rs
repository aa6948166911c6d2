//! The sentences that describe a game's state.

use super::language::Say;
use crate::{
    ai::{
        Strategy,
        advice::{Advice, Motive},
    },
    app::{
        bindings::{Action, Controller},
        devices::Device,
        seating::Occupant,
        settings::{Best, Settings},
        table::Table,
    },
    args::Player,
    rules::{Layout, Move, Outcome, Ply, Reason, Seat, Warning, notation},
    words::{Language, Phrase},
};

/// How one picks something with `device`, to begin a sentence.
pub(super) fn verb(device: Device) -> &'static str {
    match device {
        Device::Mouse => say!("verb-click"),
        Device::Touch => say!("verb-tap"),
        Device::Keyboard | Device::Pad(_) => say!("verb-choose"),
    }
}

/// A key or a button, as it is printed on a cap.
pub(super) fn input(name: &str) -> String {
    let word = match name.trim_start_matches("Arrow").trim_start_matches("DPad") {
        "Up" => say!("action-up"),
        "Down" => say!("action-down"),
        "Left" => say!("action-left"),
        "Right" => say!("action-right"),
        "South" => say!("input-south"),
        "East" => say!("input-east"),
        "West" => say!("input-west"),
        "North" => say!("input-north"),
        "Enter" => say!("input-enter"),
        "Space" => say!("input-space"),
        "Escape" => "Esc",
        other => other,
    };
    // The settings file can hold a name of any length.
    let word: String = word.chars().take(14).collect();
    if name.starts_with("DPad") { say!("input-dpad", direction = word.to_lowercase()) } else { word }
}

/// The input to name for `action`. With nothing held, Back opens the menu too, and a pad's waypoint the rules.
pub(super) fn input_for(settings: &Settings, controller: Controller, action: Action) -> Option<&str> {
    let first = |action: Action| settings.bindings(controller).inputs(action).first().map(String::as_str);
    first(action).or(match action {
        Action::Menu => first(Action::Back),
        Action::Rules if controller == Controller::Pad => first(Action::Waypoint),
        _ => None,
    })
}

pub(super) fn player(player: Player) -> String {
    match player {
        Player::Human => say!("person").to_owned(),
        Player::Computer(Strategy::Level(level)) => say!("computer-level", level = level.number()),
        Player::Computer(Strategy::Random) => say!("computer-random").to_owned(),
        Player::Computer(Strategy::Greedy) => say!("computer-greedy").to_owned(),
    }
}

pub(super) fn names(occupants: &[Occupant], seats: &[Seat]) -> String {
    let names = seats.iter().map(|seat| occupants[seat.index()].called().said());
    names.reduce(|first, last| say!("and", first = first, last = last)).unwrap_or_default()
}

/// Sentences one after another.
pub(super) fn joined(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().reduce(|first, last| say!("then", first = first, last = last)).unwrap_or_default()
}

/// What a message about a seat needs: whether that is "you", and its name.
pub(super) fn subject(table: &Table, seat: Seat) -> (bool, Phrase) {
    (table.lone_person() == Some(seat), table.occupant(seat).called())
}

pub(super) fn turn(table: &Table, seat: Seat) -> String {
    let (you, name) = subject(table, seat);
    say!("turn-of", you = you, name = name)
}

pub(super) fn short_move(layout: &Layout, written: &Move) -> String {
    match written {
        Move::Resign(_) => say!("move-resigns").to_owned(),
        _ => notation::write_move(layout, &written.without_route()),
    }
}

pub(super) fn advice(layout: &Layout, Advice { advised, motive }: &Advice) -> String {
    let motive = match *motive {
        Motive::Wins => phrase!("motive-wins"),
        Motive::Forces(moves) => phrase!("motive-forces", moves = moves),
        Motive::Resists => phrase!("motive-resists"),
        Motive::KeepsWinAlive => phrase!("motive-keeps"),
        Motive::LeavesFewest => phrase!("motive-fewest"),
        Motive::Takes => phrase!("motive-takes"),
        Motive::Trades => phrase!("motive-trades"),
        Motive::Checks => phrase!("motive-checks"),
        Motive::Defends => phrase!("motive-defends"),
        Motive::Threatens => phrase!("motive-threatens"),
        Motive::Chain(hops) => phrase!("motive-chain", hops = hops),
        Motive::Ladder(hops) => phrase!("motive-ladder", hops = hops),
        Motive::Blocks => phrase!("motive-blocks"),
        Motive::ComesHome => phrase!("motive-home"),
        Motive::BringsLast => phrase!("motive-last"),
        Motive::Advances => phrase!("motive-advances"),
        Motive::Probes => phrase!("motive-probes"),
        Motive::Shelters => phrase!("motive-shelters"),
        Motive::Turns => phrase!("motive-turns"),
        Motive::Places => phrase!("motive-places"),
        Motive::Cramps => phrase!("motive-cramps"),
        Motive::Improves => phrase!("motive-improves"),
    };
    say!("advice", move = short_move(layout, advised), motive = motive)
}

pub(super) fn headline(table: &Table, outcome: &Outcome) -> String {
    if let Some(title) = table.view.title {
        return say!("headline-rating", name = title.name(), written = title.name().text(Language::Chinese));
    }
    match outcome.winners.as_slice() {
        [] if table.seats.len() == 1 => phrase!("headline-over"),
        [] => phrase!("headline-draw"),
        [_] if table.seats.len() == 1 => phrase!("headline-across"),
        &[winner] => {
            let (you, name) = subject(table, winner);
            phrase!("headline-wins", you = you, name = name)
        }
        team if table.lone_person().is_some_and(|person| team.contains(&person)) => phrase!("headline-your-team"),
        team => phrase!("headline-team", names = names(&table.seats, team)),
    }
    .said()
}

pub(super) fn reason(table: &Table, outcome: &Outcome) -> String {
    let is_solo = table.seats.len() == 1;
    let (you, name) =
        subject(table, Seat::all(table.seats.len()).find(|seat| !outcome.winners.contains(seat)).unwrap_or_default());
    match (outcome.reason, outcome.winners.len()) {
        (Reason::Finished, _) if is_solo => phrase!("reason-crossed"),
        (Reason::Finished, _) if is_shut_out(table, outcome) => phrase!("reason-shut-out"),
        (Reason::Finished, 2..) => phrase!("reason-team-first"),
        (Reason::Finished, _) => phrase!("reason-first"),
        (Reason::Stalled, _) if is_solo => phrase!("reason-stalled-alone"),
        (Reason::Stalled, 0) => phrase!("reason-stalled-level"),
        (Reason::Stalled, _) => phrase!("reason-stalled"),
        (Reason::OnePeg, _) => phrase!("reason-one-peg"),
        (Reason::Stuck, _) => phrase!("reason-stuck"),
        (Reason::Eaten, _) => phrase!("reason-eaten", you = you, name = name),
        (Reason::NoMove, _) => phrase!("reason-no-move", you = you, name = name),
        (Reason::BareKing, _) => phrase!("reason-bare-king", you = you, name = name),
        (Reason::Checkmate, _) => phrase!("reason-checkmate", you = you, name = name),
        (Reason::PerpetualCheck, _) => phrase!("reason-perpetual", you = you, name = name),
        (Reason::Flag, _) => phrase!("reason-flag", you = you, name = name),
        (Reason::Repetition, _) => phrase!("reason-repetition"),
        (Reason::Quiet, _) => phrase!("reason-quiet"),
        (Reason::Resigned, _) if table.seats.len() <= 2 => phrase!("reason-resigned", you = you, name = name),
        (Reason::Resigned, _) if table.plies.last().is_some_and(Ply::is_resignation) => {
            phrase!("reason-others-resigned")
        }
        (Reason::Resigned, _) => phrase!("reason-resignation"),
        (Reason::Agreed, _) => phrase!("reason-agreed"),
    }
    .said()
}

/// Whether a winner has finished with a hole of its goal still empty.
fn is_shut_out(table: &Table, outcome: &Outcome) -> bool {
    let zones = table.view.zones.iter().filter(|zone| outcome.winners.contains(&zone.seat));
    zones.flat_map(|zone| &zone.goal).any(|&point| table.view.piece_at(point).is_none())
}

pub(super) fn warning(table: &Table, warning: Warning) -> String {
    let (you, name) = subject(table, table.view.to_move);
    match warning {
        Warning::Stall(moves) => phrase!("warning-stall", moves = moves),
        Warning::Quiet(moves) => phrase!("warning-quiet", moves = moves),
        Warning::Repetition => phrase!("warning-repetition"),
        Warning::Check(_) => phrase!("warning-check", you = you, name = name),
        Warning::Impossible => phrase!("warning-impossible"),
        Warning::Unsolved => phrase!("warning-unsolved"),
    }
    .said()
}

pub(super) fn best(Best { left, moves }: Best) -> String {
    match left {
        Some(left) => say!("best-left", left = left, moves = moves),
        None => say!("best-moves", moves = moves),
    }
}
