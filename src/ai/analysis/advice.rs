//! Hints: a good move and the reason for it, using only what its seat may know.

use serde::{Deserialize, Serialize};

use super::{
    evaluation::Evaluation,
    features::{Features, Gain, Genre, Target},
    hauls::HaulReason,
    rows::RowReason,
    seeds::SeedReason,
};
use crate::{
    ai::{Level, Limits, Strategy, decide, registry},
    i18n::Phrase,
    rules::{GameEvent, GameRules, InformationSet, Landmark, Layout, Move, MoveWriter, Point, Warning, notation},
};

/// The fewest hops for a chain to be given as a reason.
pub(super) const LONG_CHAIN: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// The recommended move, including its route.
    pub advised: Move,
    pub reason: MoveReason,
}

/// The most obvious effect of a move. The search may have chosen it for a deeper reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveReason {
    Wins,
    /// Forces a win in this many moves.
    Forces(u32),
    /// The game is lost against best play, and this holds out longest.
    Resists,
    KeepsWinAlive,
    LeavesFewest,
    /// Begins a shortest solution, which takes this many moves.
    Shortest(u32),
    /// The puzzle has no solution.
    Unsolvable,
    Takes(Target),
    /// Takes a piece, and loses the one that moved.
    Trades(Target),
    /// Completes a shape or a pattern that earns a removal.
    EarnsRemoval,
    /// The rival could have earned a removal, and now cannot.
    StopsRemoval,
    /// The mover could earn a removal next, and could not before.
    ThreatensRemoval,
    /// Makes a four or an open three, or stops the rival's.
    Row(RowReason),
    Checks,
    EscapesCheck,
    /// The piece could be taken before the move, and cannot be after it.
    Saves(Target),
    /// Makes two new threats.
    Forks(Target, Target),
    Threatens(Target),
    /// A chain that gains at least as many steps as any other move.
    Chain(Gain),
    /// Prepares this chain.
    Ladder(Gain),
    /// Cuts the steps that the next seat's longest move gains, from the first number to the second.
    Blocks(i32, i32),
    ComesHome,
    /// Moves the last piece this many steps forward.
    BringsLast(i32),
    Advances(i32),
    /// Attacks a known piece, in a game with unknown ones.
    Attacks(Target),
    Probes,
    Shelters,
    Turns,
    /// Cuts the rival's moves from the first number to the second.
    Cramps(usize, usize),
    /// Raises the mover's own moves from the first number to the second.
    Frees(usize, usize),
    /// Brings a piece nearer to the enemy, and leaves nothing to be taken.
    Approaches,
    /// Leaves nothing to be taken.
    Waits,
    Seeds(SeedReason),
    Haul(HaulReason),
    /// The move has none of the other effects.
    Searched,
}

impl Advice {
    /// A sentence with the move and its reason.
    pub fn phrase(&self, game: &dyn GameRules, writer: &MoveWriter) -> Phrase {
        phrase!("advice", move = self.text(writer), motive = self.reason.phrase(game, writer.layout))
    }

    /// The move, with its route only where that decides what it takes.
    pub fn text(&self, writer: &MoveWriter) -> String {
        match self.reason {
            MoveReason::Haul(_) => notation::write_move(writer.layout, &self.advised),
            _ => writer.write(&self.advised),
        }
    }
}

impl MoveReason {
    fn phrase(self, game: &dyn GameRules, layout: &Layout) -> Phrase {
        let named = |target: Target| target.phrase(game, layout);
        match self {
            Self::Wins => phrase!("motive-wins"),
            Self::Forces(moves) => phrase!("motive-forces", moves = moves),
            Self::Resists => phrase!("motive-resists"),
            Self::KeepsWinAlive => phrase!("motive-keeps"),
            Self::LeavesFewest => phrase!("motive-fewest"),
            Self::Shortest(moves) => phrase!("motive-shortest", moves = moves),
            Self::Unsolvable => phrase!("motive-unsolvable"),
            Self::Takes(target) => phrase!("motive-takes", piece = named(target)),
            Self::Trades(target) => phrase!("motive-trades", piece = named(target)),
            Self::EarnsRemoval => phrase!("motive-earns"),
            Self::StopsRemoval => phrase!("motive-stops"),
            Self::ThreatensRemoval => phrase!("motive-prepares"),
            Self::Row(reason) => reason.phrase(),
            Self::Checks => phrase!("motive-checks"),
            Self::EscapesCheck => phrase!("motive-escapes"),
            Self::Saves(target) => phrase!("motive-saves", piece = named(target)),
            Self::Forks(first, second) => phrase!("motive-forks", first = named(first), second = named(second)),
            Self::Threatens(target) => phrase!("motive-threatens", piece = named(target)),
            Self::Chain(Gain { steps, hops }) => phrase!("motive-chain", hops = hops, steps = steps),
            Self::Ladder(Gain { steps, hops }) => phrase!("motive-ladder", hops = hops, steps = steps),
            Self::Blocks(before, after) => phrase!("motive-blocks", before = before, after = after),
            Self::ComesHome => phrase!("motive-home"),
            Self::BringsLast(steps) => phrase!("motive-last", steps = steps),
            Self::Advances(steps) => phrase!("motive-advances", steps = steps),
            Self::Attacks(target) => phrase!("motive-attacks", piece = named(target)),
            Self::Probes => phrase!("motive-probes"),
            Self::Shelters => phrase!("motive-shelters"),
            Self::Turns => phrase!("motive-turns"),
            Self::Cramps(before, after) => phrase!("motive-cramps", before = before, after = after),
            Self::Frees(before, after) => phrase!("motive-frees", before = before, after = after),
            Self::Approaches => phrase!("motive-approaches"),
            Self::Waits => phrase!("motive-waits"),
            Self::Seeds(reason) => reason.phrase(layout),
            Self::Haul(reason) => reason.phrase(),
            Self::Searched => phrase!("motive-searched"),
        }
    }
}

/// Recommends level 5's move, found with a smaller node budget.
pub fn advise(info_set: &InformationSet, limits: &Limits) -> Option<Advice> {
    let limits = Limits { nodes: limits.nodes.or(Some(registry::of(info_set.game)?.nodes)), ..limits.clone() };
    let decision = decide(info_set, Strategy::Level(Level::nearest(5)), &limits, 0)?;
    Some(explain(info_set, decision.chosen, Evaluation::of(decision.score, info_set)))
}

/// Gives the reason for a move from what its seat may know.
pub fn explain(info_set: &InformationSet, advised: Move, evaluation: Evaluation) -> Advice {
    match info_set.as_match() {
        Some(game) => explain_in(&Features::after(&game, game.plies().len()), advised, evaluation),
        None => Advice { reason: surface_reason(info_set, &advised), advised },
    }
}

/// Gives the reason for a move in a position whose pieces are all known.
pub fn explain_in(position: &Features, advised: Move, evaluation: Evaluation) -> Advice {
    let advised = position.state().check(&advised).unwrap_or(advised);
    let reason = position.playing(&advised).map(|after| match (position.genre(), evaluation) {
        _ if position.view.has_common_pieces() => MoveReason::Haul(HaulReason::of(position, &advised, &after)),
        _ if after.has_won(position.view.to_move) => MoveReason::Wins,
        (Genre::Race, _) => race_reason(position, &advised, &after),
        (Genre::FewestMoves, Evaluation::Wins(moves)) => MoveReason::Shortest(moves),
        (Genre::FewestMoves, _) => MoveReason::Unsolvable,
        (Genre::Solitaire, Evaluation::Wins(_) | Evaluation::Leads(0.0)) => MoveReason::KeepsWinAlive,
        (Genre::Solitaire, Evaluation::Leads(..0.0)) => MoveReason::LeavesFewest,
        // A high score that is not a win stands for a position that was too large to solve.
        (Genre::Solitaire, _) => MoveReason::Searched,
        (Genre::Capture, Evaluation::Wins(moves)) => MoveReason::Forces(moves),
        (Genre::Capture, Evaluation::Leads(_)) if let Some(threats) = position.threats().zip(after.threats()) => {
            RowReason::of(position.view.to_move, &threats.0, &threats.1).map_or(MoveReason::Searched, MoveReason::Row)
        }
        (Genre::Capture, Evaluation::Loses(_)) => MoveReason::Resists,
        (Genre::Capture, _) if position.view.heaps.is_some() => {
            SeedReason::of(position, &advised, &after).map_or(MoveReason::Searched, MoveReason::Seeds)
        }
        (Genre::Capture, Evaluation::Leads(_)) => capture_game_reason(position, &advised, &after),
    });
    Advice { reason: reason.unwrap_or(MoveReason::Searched), advised }
}

/// The reason that can be given without knowing the move's outcome.
fn surface_reason(info_set: &InformationSet, advised: &Move) -> MoveReason {
    match *advised {
        Move::Turn(_) => MoveReason::Turns,
        Move::Go { to, .. } => match info_set.now.piece_at(to) {
            Some(piece) if piece.face.is_known() => {
                MoveReason::Attacks(Target { point: to, letter: piece.face.letter })
            }
            Some(_) => MoveReason::Probes,
            None if info_set.layout.landmark(to) == Some(Landmark::Camp) => MoveReason::Shelters,
            None => MoveReason::Searched,
        },
        Move::Place(_) | Move::Remove(_) | Move::Pass | Move::Resign(_) => MoveReason::Searched,
    }
}

fn capture_game_reason(before: &Features, played: &Move, after: &Features) -> MoveReason {
    let (taken, loses_own) = before.losses(played);
    if let Some(&target) = taken.first() {
        return if loses_own { MoveReason::Trades(target) } else { MoveReason::Takes(target) };
    } else if before.earns_removal(played) {
        return MoveReason::EarnsRemoval;
    } else if before.events(played).contains(&GameEvent::Checked) {
        return MoveReason::Checks;
    } else if loses_own
        || after.view.outcome.is_some()
        || after.view.are_allies(after.view.to_move, before.view.to_move)
    {
        return MoveReason::Searched;
    }
    let Some(if_passed) = before.with_turn(after.view.to_move) else {
        let is_in_check = matches!(before.view.warning, Some(Warning::Check(_)));
        return if is_in_check { MoveReason::EscapesCheck } else { MoveReason::Searched };
    };
    let in_danger = after.targets();
    let threats = before.new_threats(played);
    let again = after.with_turn(before.view.to_move);
    let own_moves = again.as_ref().map_or(0, Features::mobility);
    let is_safe = in_danger.is_empty() && !after.can_earn_removal();
    let is_nearer = |(from, to): (Point, Point)| before.distance_to_enemy(to) < before.distance_to_enemy(from);
    if let [first, second, ..] = threats[..] {
        MoveReason::Forks(first, second)
    } else if let Some(saved) = if_passed.targets().into_iter().find(|&old| !is_among(old, played, &in_danger)) {
        MoveReason::Saves(saved)
    } else if let [target] = threats[..] {
        MoveReason::Threatens(target)
    } else if if_passed.can_earn_removal() && !after.can_earn_removal() {
        MoveReason::StopsRemoval
    } else if again.is_some_and(|again| again.can_earn_removal()) && !before.can_earn_removal() {
        MoveReason::ThreatensRemoval
    } else if is_clearly_fewer(after.mobility(), if_passed.mobility()) {
        MoveReason::Cramps(if_passed.mobility(), after.mobility())
    } else if is_safe && played.ends().is_some_and(is_nearer) {
        MoveReason::Approaches
    } else if is_clearly_fewer(before.mobility(), own_moves) {
        MoveReason::Frees(before.mobility(), own_moves)
    } else if is_safe {
        MoveReason::Waits
    } else {
        MoveReason::Searched
    }
}

/// A change of one move in sixty is no reason for anything.
fn is_clearly_fewer(moves: usize, than: usize) -> bool {
    moves < than && 10 * moves <= 9 * than
}

/// Whether the piece that was `old` before a move is one of `targets` after it.
fn is_among(old: Target, played: &Move, targets: &[Target]) -> bool {
    targets.iter().any(|target| target.point == old.point || played.ends() == Some((old.point, target.point)))
}

fn race_reason(before: &Features, played: &Move, after: &Features) -> MoveReason {
    let Some((from, to)) = played.ends() else { return MoveReason::Searched };
    let (mover, army, next) = (before.view.to_move, before.view.moves_for, after.view.to_move);
    let gain = before.gain(played);
    let longest = before.longest_gain();
    let prepared = after.longest_gain_of(mover);
    let [theirs_before, theirs_after] = [before, after].map(|position| position.longest_gain_of(next));
    let is_best_chain = gain.hops >= LONG_CHAIN && gain.steps > 0 && gain.steps == longest.steps;
    let is_ladder = prepared.hops >= LONG_CHAIN && prepared.steps > longest.steps.max(0);
    let is_block = !after.view.are_allies(mover, next)
        && after.view.outcome.is_none()
        && theirs_before.hops >= LONG_CHAIN
        && (0..theirs_before.steps).contains(&theirs_after.steps);
    let to_go = before.steps_to_go(army);
    let is_last = to_go.iter().any(|&(point, steps)| point == from && steps == to_go[0].1);
    let is_in_goal =
        |point: Point| before.view.set_at(from).is_some_and(|set| before.view.zones[set].goal.contains(&point));
    if is_best_chain && (!is_ladder || gain.hops >= prepared.hops) {
        MoveReason::Chain(gain)
    } else if is_ladder {
        MoveReason::Ladder(prepared)
    } else if is_block {
        MoveReason::Blocks(theirs_before.steps, theirs_after.steps)
    } else if is_in_goal(to) && !is_in_goal(from) {
        MoveReason::ComesHome
    } else if gain.steps <= 0 {
        MoveReason::Searched
    } else if is_last {
        MoveReason::BringsLast(gain.steps)
    } else {
        MoveReason::Advances(gain.steps)
    }
}
