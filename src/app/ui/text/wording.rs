//! The sentences that describe a game's state.

use super::language::Localize;
use crate::{
    ai::{Player, Strategy},
    app::{
        model::{
            devices::Device,
            match_view::{MatchView, Par},
        },
        profiles::game_stats::PersonalBest,
        settings::{
            Settings,
            bindings::{Controller, InputAction},
            seat_config::SeatConfig,
        },
    },
    i18n::{Language, Phrase},
    rules::{GameResult, PieceKind, Ply, Reason, Seat, Warning},
};

/// The verb for selecting something with `device` (click, tap or choose), to begin a sentence.
pub fn verb(device: Device) -> &'static str {
    match device {
        Device::Mouse => tr!("verb-click"),
        Device::Touch => tr!("verb-tap"),
        Device::Keyboard | Device::Pad(_) => tr!("verb-choose"),
    }
}

/// The label of a key or a button, as shown on a key cap.
pub fn input(name: &str) -> String {
    let label = match name.trim_start_matches("Arrow").trim_start_matches("DPad") {
        "Up" => tr!("action-up"),
        "Down" => tr!("action-down"),
        "Left" => tr!("action-left"),
        "Right" => tr!("action-right"),
        "South" => tr!("input-south"),
        "East" => tr!("input-east"),
        "West" => tr!("input-west"),
        "North" => tr!("input-north"),
        "Enter" => tr!("input-enter"),
        "Space" => tr!("input-space"),
        "Escape" => "Esc",
        other => other,
    };
    // The settings file can hold a name of any length.
    let label: String = label.chars().take(14).collect();
    if name.starts_with("DPad") { tr!("input-dpad", direction = label.to_lowercase()) } else { label }
}

/// The key or button to show for `action`. If it is unbound, Menu falls back to Back, and on a gamepad Rules falls
/// back to Waypoint, since those do the same while no piece is held.
pub fn input_for(settings: &Settings, controller: Controller, action: InputAction) -> Option<&str> {
    let first = |action: InputAction| settings.bindings(controller).inputs(action).first().map(String::as_str);
    first(action).or(match action {
        InputAction::Menu => first(InputAction::Back),
        InputAction::Rules if controller == Controller::Pad => first(InputAction::Waypoint),
        _ => None,
    })
}

pub fn player(player: Player) -> String {
    match player {
        Player::Human => tr!("person").to_owned(),
        Player::Computer(Strategy::Level(level)) => tr!("computer-level", level = level.number()),
        Player::Computer(Strategy::Character(character)) => character.name().localized(),
        Player::Computer(Strategy::Random) => tr!("computer-random").to_owned(),
        Player::Computer(Strategy::Greedy) => tr!("computer-greedy").to_owned(),
    }
}

pub fn names(seat_configs: &[SeatConfig], seats: &[Seat]) -> String {
    let names = seats.iter().map(|seat| seat_configs[seat.index()].display_name().localized());
    names.reduce(|first, last| tr!("and", first = first, last = last)).unwrap_or_default()
}

/// Joins sentences with the current language's separator.
pub fn joined(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().reduce(|first, last| tr!("then", first = first, last = last)).unwrap_or_default()
}

/// The arguments of a message about a seat: whether to address it as "you", and its name.
pub fn subject(match_view: &MatchView, seat: Seat) -> (bool, Phrase) {
    (match_view.lone_person() == Some(seat), match_view.seat_config(seat).display_name())
}

pub fn turn(match_view: &MatchView, seat: Seat) -> String {
    let (you, name) = subject(match_view, seat);
    tr!("turn-of", you = you, name = name)
}

/// The running count of a puzzle that has a par.
pub fn moves_and_par(match_view: &MatchView) -> String {
    let moves = match_view.moves_by(Seat::FIRST);
    match match_view.par {
        Some(Par::Moves(par)) => tr!("moves-and-par", moves = moves, par = par),
        Some(Par::Unsolvable) | None => tr!("best-moves", moves = moves),
    }
}

pub fn headline(match_view: &MatchView, outcome: &GameResult) -> String {
    if let Some(title) = match_view.view.title {
        return tr!("headline-rating", name = title.name(), written = title.name().text(Language::Chinese));
    }
    match outcome.winners.as_slice() {
        [] if match_view.seats.len() == 1 => phrase!("headline-over"),
        [] => phrase!("headline-draw"),
        [_] if match_view.par == Some(Par::Moves(match_view.moves_by(Seat::FIRST))) => phrase!("headline-par"),
        [_] if match_view.view.has_par() => phrase!("headline-solved"),
        [_] if match_view.seats.len() == 1 => phrase!("headline-across"),
        &[winner] => {
            let (you, name) = subject(match_view, winner);
            phrase!("headline-wins", you = you, name = name)
        }
        team if match_view.lone_person().is_some_and(|person| team.contains(&person)) => phrase!("headline-your-team"),
        team => phrase!("headline-team", names = names(&match_view.seats, team)),
    }
    .localized()
}

/// Why the game ended and, if the seeds decided it, the score.
pub fn reason(match_view: &MatchView, outcome: &GameResult) -> String {
    let is_counted = matches!(outcome.reason, Reason::Count | Reason::Repetition | Reason::Quiet);
    let stores = match_view.view.heaps.as_ref().filter(|_| is_counted).map(|heaps| heaps.stores);
    let score = stores.map(|[a, b]| tr!("reason-seeds", most = a.max(b), fewest = a.min(b)));
    match score {
        Some(score) if outcome.reason == Reason::Count => score,
        _ => joined([cause(match_view, outcome)].into_iter().chain(score)),
    }
}

fn cause(match_view: &MatchView, outcome: &GameResult) -> String {
    let is_solo = match_view.seats.len() == 1;
    let last_out = match_view.exits().last().map(|(seat, _)| seat);
    let loser = last_out.or(Seat::all(match_view.seats.len()).find(|seat| !outcome.winners.contains(seat)));
    let (you, name) = subject(match_view, loser.unwrap_or_default());
    let games_own = Phrase::new(format!("game-{}-reason-{}", match_view.game.info().id, outcome.reason.id()));
    match (outcome.reason, outcome.winners.len()) {
        _ if games_own.exists() => games_own.with("you", you).with("name", name),
        (Reason::Finished, _) if is_solo => phrase!("reason-crossed"),
        (Reason::Finished, _) if is_shut_out(match_view, outcome) => phrase!("reason-shut-out"),
        (Reason::Finished, 2..) => phrase!("reason-team-first"),
        (Reason::Finished, _) if match_view.has_several_sets() => phrase!("reason-first-sets"),
        (Reason::Finished, _) => phrase!("reason-first"),
        (Reason::Stalled, _) if is_solo => phrase!("reason-stalled-alone"),
        (Reason::Stalled, 0) => phrase!("reason-stalled-level"),
        (Reason::Stalled, _) => phrase!("reason-stalled"),
        (Reason::OnePeg, _) => phrase!("reason-one-peg"),
        (Reason::Stuck, _) => phrase!("reason-stuck"),
        (Reason::Eaten, _) => phrase!("reason-eaten", you = you, name = name),
        (Reason::NoMove, _) if last_out.is_none() && outcome.winners.contains(&match_view.view.to_move) => {
            phrase!("reason-last-move", you = you, name = name)
        }
        (Reason::NoMove, _) => phrase!("reason-no-move", you = you, name = name),
        (Reason::BareKing, _) => phrase!("reason-bare-king", you = you, name = name),
        (Reason::Checkmate, _) => phrase!("reason-checkmate", you = you, name = name),
        (Reason::PerpetualCheck, _) => phrase!("reason-perpetual", you = you, name = name),
        (Reason::Flag, _) => phrase!("reason-flag", you = you, name = name),
        (Reason::Line, _) => phrase!("reason-line"),
        (Reason::Goal, _) if is_solo => Phrase::new(format!("game-{}-solved", match_view.game.info().id)),
        (Reason::Goal, _) => phrase!("reason-goal", you = you, name = name),
        (Reason::Trapped, _) => phrase!("reason-trapped", you = you, name = name),
        (Reason::Escaped, _) => phrase!("reason-escaped"),
        (Reason::Full, _) if outcome.winners.is_empty() => phrase!("reason-full-draw"),
        (Reason::Full, _) => phrase!("reason-full"),
        (Reason::Count, _) if match_view.view.has_common_pieces() => most_taken(match_view),
        (Reason::Count, 0) => phrase!("reason-count-level"),
        (Reason::Count, _) => phrase!("reason-count"),
        (Reason::Bare, _) => phrase!("reason-bare"),
        (Reason::Repetition, _) => phrase!("reason-repetition"),
        (Reason::Quiet, _) => phrase!("reason-quiet"),
        (Reason::Resigned, _) if match_view.seats.len() <= 2 || last_out.is_some() => {
            phrase!("reason-resigned", you = you, name = name)
        }
        (Reason::Resigned, _) if match_view.plies.last().is_some_and(Ply::is_resignation) => {
            phrase!("reason-others-resigned")
        }
        (Reason::Resigned, _) => phrase!("reason-resignation"),
        (Reason::Agreed, _) => phrase!("reason-agreed"),
        (Reason::Timeout, _) => phrase!("reason-timeout", you = you, name = name),
        (Reason::Time, _) => phrase!("reason-time", you = you, name = name),
    }
    .localized()
}

/// The two highest scores among the seats that played a capturing game to its end.
fn most_taken(match_view: &MatchView) -> Phrase {
    let standings = match_view.view.standings.iter().filter(|standing| !standing.resigned);
    let mut scores: Vec<usize> = standings.map(|standing| standing.count).collect();
    scores.sort_unstable();
    let [most, next] = [scores.pop(), scores.pop()].map(Option::unwrap_or_default);
    if most > next {
        phrase!("reason-most-taken", most = most, next = next)
    } else {
        phrase!("reason-level-taken", most = most)
    }
}

/// Whether a winner has finished with a hole of its goal still empty.
fn is_shut_out(match_view: &MatchView, outcome: &GameResult) -> bool {
    let zones = match_view.view.zones.iter().filter(|zone| outcome.winners.contains(&zone.seat));
    zones.flat_map(|zone| &zone.goal).any(|&point| match_view.view.piece_at(point).is_none())
}

pub fn warning(match_view: &MatchView, warning: Warning) -> String {
    let (you, name) = subject(match_view, match_view.view.to_move);
    match warning {
        Warning::Stall(moves) => phrase!("warning-stall", moves = moves),
        Warning::Quiet(moves) if match_view.view.heaps.is_some() => phrase!("warning-quiet-scores", moves = moves),
        Warning::Quiet(moves) => phrase!("warning-quiet", moves = moves),
        Warning::Escape(moves) => phrase!("warning-escape", moves = moves),
        Warning::Repetition => phrase!("warning-repetition"),
        Warning::Check(point) => {
            let king = match_view.view.piece_at(point).and_then(|piece| match_view.game.info().kind(piece.face.letter));
            phrase!("warning-check", you = you, name = name, general = king.is_some_and(PieceKind::is_general))
        }
        Warning::Impossible => phrase!("warning-impossible"),
        Warning::Unsolved => phrase!("warning-unsolved"),
    }
    .localized()
}

pub fn best(PersonalBest { left, moves }: PersonalBest) -> String {
    match left {
        Some(left) => tr!("best-left", left = left, moves = moves),
        None => tr!("best-moves", moves = moves),
    }
}
