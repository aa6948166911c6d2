//! What is wrong with a move that the engine has marked down, and the habit that it is a case of.

use serde::Deserialize;

use super::{
    advice::LONG_CHAIN,
    evaluation::Evaluation,
    features::{Features, Gain, Genre, Target},
    hauls::{HaulFault, HaulReason},
    review::MoveReview,
    seeds::SeedFault,
};
use crate::{
    ai::DeadEnd,
    i18n::Phrase,
    rules::{GameRules, Layout, Match, Move, Point},
};

/// The fewest steps by which a move must differ from the better one for that to be its fault.
const CLEAR_STEPS: i32 = 2;
/// A piece straggles when it is this many steps behind the middle piece of its side. At the start it is 3.
const STRAGGLING_STEPS: i32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The last piece did not move, and is this many steps behind the middle one.
    Straggler(Point, i32),
    /// The next seat has this chain, where after the better move it could gain only this many steps.
    OpensLadder(Gain, i32),
    /// The move gains this many steps, where the better move is this chain.
    MissesChain(i32, Gain),
    /// The better move would have prepared this chain, which is longer than any that the move prepares.
    MissesLadder(Gain),
    /// The move gains no ground, and the better move does.
    GainsNothing,
    /// This piece can be taken. The reply takes it, or the better move would have moved it to safety.
    Hangs(Target),
    /// This piece attacks and is lost, in the battle or to the reply.
    RashAttack(Target),
    MissesCapture(Target),
    /// The better move earns a removal, and the move does not.
    MissesRemoval,
    /// The reply earns a removal.
    AllowsRemoval,
    /// The reply attacks both of these.
    AllowsFork(Target, Target),
    /// The rival now wins in this many moves.
    AllowsWin(u32),
    MissesWin(u32),
    Seeds(SeedFault),
    Haul(HaulFault),
    /// A solitaire can no longer be won.
    LosesSolitaire(Option<DeadEnd>),
    /// The shortest solution is now this many moves longer in all.
    Detour(u32),
}

/// A kind of fault. A lesson's `teaches` names these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    Stragglers,
    OpenLadders,
    ShortMoves,
    NoLadders,
    HangingPieces,
    ExposedSeeds,
    RashAttacks,
    MissedCaptures,
    MissedThreats,
    MissedWins,
    DeadEnds,
    Detours,
}

impl Habit {
    /// A label of a few words.
    pub fn name(self) -> Phrase {
        match self {
            Self::Stragglers => phrase!("habit-stragglers"),
            Self::OpenLadders => phrase!("habit-open-ladders"),
            Self::ShortMoves => phrase!("habit-short-moves"),
            Self::NoLadders => phrase!("habit-no-ladders"),
            Self::HangingPieces => phrase!("habit-hanging-pieces"),
            Self::ExposedSeeds => phrase!("habit-exposed-seeds"),
            Self::RashAttacks => phrase!("habit-rash-attacks"),
            Self::MissedCaptures => phrase!("habit-missed-captures"),
            Self::MissedThreats => phrase!("habit-missed-threats"),
            Self::MissedWins => phrase!("habit-missed-wins"),
            Self::DeadEnds => phrase!("habit-dead-ends"),
            Self::Detours => phrase!("habit-detours"),
        }
    }
}

impl Fault {
    /// The fault of the ply with this index, if a better move was found and one of the features explains why.
    pub fn of(game: &Match, ply: usize, review: &MoveReview) -> Option<Self> {
        let before = Features::after(game, ply);
        let played = &game.plies().get(ply)?.played;
        let better = review.better.first()?;
        let comparison =
            Comparison { after: before.playing(played)?, instead: before.playing(better)?, before, played, better };
        let [best, own] = review.evaluations?;
        match comparison.before.genre() {
            Genre::Race => comparison.race_fault(),
            Genre::Capture if comparison.before.view.has_common_pieces() => comparison.haul_fault(),
            Genre::Capture => comparison.capture_fault(refutation(game, ply, review).first(), best, own),
            Genre::FewestMoves => match (best, own) {
                (Evaluation::Wins(fewest), Evaluation::Wins(moves)) => moves.checked_sub(fewest).map(Self::Detour),
                _ => None,
            },
            Genre::Solitaire => (matches!(best, Evaluation::Wins(_)) && matches!(own, Evaluation::Leads(..0.0)))
                .then(|| Self::LosesSolitaire(DeadEnd::find(game.options(), &comparison.after.state().position()))),
        }
    }

    pub fn habit(&self) -> Habit {
        match self {
            Self::Straggler(..) => Habit::Stragglers,
            Self::OpensLadder(..) => Habit::OpenLadders,
            Self::MissesChain(..) | Self::GainsNothing => Habit::ShortMoves,
            Self::MissesLadder(_) => Habit::NoLadders,
            Self::Hangs(_) | Self::AllowsRemoval => Habit::HangingPieces,
            Self::RashAttack(_) => Habit::RashAttacks,
            Self::MissesCapture(_) | Self::MissesRemoval => Habit::MissedCaptures,
            Self::AllowsFork(..) | Self::AllowsWin(_) => Habit::MissedThreats,
            Self::MissesWin(_) => Habit::MissedWins,
            Self::Seeds(SeedFault::Exposes(..)) => Habit::ExposedSeeds,
            Self::Seeds(SeedFault::AllowsClaim(_)) => Habit::MissedThreats,
            Self::Seeds(SeedFault::MissesClaim(_) | SeedFault::TakesFewer(..)) => Habit::MissedCaptures,
            Self::Haul(HaulFault::TakesFewer(..)) => Habit::MissedCaptures,
            Self::Haul(HaulFault::Leaves(..)) => Habit::OpenLadders,
            Self::LosesSolitaire(_) => Habit::DeadEnds,
            Self::Detour(_) => Habit::Detours,
        }
    }

    /// The points to mark on the board before the move.
    pub fn points(&self) -> Vec<Point> {
        match self {
            Self::Straggler(point, _) => vec![*point],
            Self::LosesSolitaire(Some(dead_end)) => dead_end.holes(),
            _ => Vec::new(),
        }
    }

    /// A clause about the move, such as "it leaves the Mule on h1 to be taken".
    pub fn phrase(&self, game: &dyn GameRules, layout: &Layout) -> Phrase {
        let named = |target: &Target| target.phrase(game, layout);
        match self {
            Self::Straggler(point, steps) => phrase!("fault-straggler", point = layout.name(*point), steps = steps),
            Self::OpensLadder(Gain { steps, hops }, instead) => {
                phrase!("fault-opens-ladder", hops = hops, steps = steps, instead = instead)
            }
            Self::MissesChain(gained, Gain { steps, hops }) => {
                phrase!("fault-misses-chain", gained = gained, hops = hops, steps = steps)
            }
            Self::MissesLadder(Gain { hops, .. }) => phrase!("fault-misses-ladder", hops = hops),
            Self::GainsNothing => phrase!("fault-gains-nothing"),
            Self::Hangs(target) => phrase!("fault-hangs", piece = named(target)),
            Self::RashAttack(target) => phrase!("fault-rash-attack", piece = named(target)),
            Self::MissesCapture(target) => phrase!("fault-misses-capture", piece = named(target)),
            Self::MissesRemoval => phrase!("fault-misses-removal"),
            Self::AllowsRemoval => phrase!("fault-allows-removal"),
            Self::AllowsFork(first, second) => {
                phrase!("fault-allows-fork", first = named(first), second = named(second))
            }
            Self::AllowsWin(moves) => phrase!("fault-allows-win", moves = moves),
            Self::MissesWin(moves) => phrase!("fault-misses-win", moves = moves),
            Self::LosesSolitaire(Some(dead_end)) => phrase!("fault-dead-end", why = dead_end.phrase(layout)),
            Self::Seeds(fault) => fault.phrase(layout),
            Self::Haul(fault) => fault.phrase(),
            Self::LosesSolitaire(None) => phrase!("fault-loses-solitaire"),
            Self::Detour(moves) => phrase!("fault-detour", moves = moves),
        }
    }
}

/// The play that punishes an error. The engine cannot search past unknown pieces, so there it is the game's own reply.
pub fn refutation(game: &Match, ply: usize, review: &MoveReview) -> Vec<Move> {
    let own_reply = game.plies().get(ply + 1).filter(|reply| !reply.is_resignation());
    match own_reply {
        Some(reply) if game.has_unknown_pieces() && review.quality().is_error() => vec![reply.played.clone()],
        _ => review.refutation.clone(),
    }
}

/// A position, with the move that was played and the better one.
struct Comparison<'a> {
    before: Features,
    played: &'a Move,
    after: Features,
    better: &'a Move,
    /// The position after the better move.
    instead: Features,
}

impl Comparison<'_> {
    /// The fault that accounts for the most steps.
    fn race_fault(&self) -> Option<Fault> {
        let mover = self.before.view.to_move;
        let next = self.after.view.to_move;
        let [gain, better_gain] = [self.played, self.better].map(|next| self.before.gain(next));
        let [prepared, better_prepared] = [&self.after, &self.instead].map(|position| position.longest_gain_of(mover));
        let [left, better_left] = [&self.after, &self.instead].map(|position| position.longest_gain_of(next));
        let is_rival_next = !self.after.view.are_allies(mover, next);
        let is_chain = |gain: Gain| gain.hops >= LONG_CHAIN && gain.steps > 0;
        let mut faults: Vec<(i32, Fault)> = Vec::new();
        if is_chain(better_prepared) && better_gain.steps + better_prepared.steps > gain.steps + prepared.steps {
            faults.push((better_prepared.steps - prepared.steps, Fault::MissesLadder(better_prepared)));
        }
        if is_rival_next && is_chain(left) && better_left.steps >= 0 {
            faults.push((left.steps - better_left.steps, Fault::OpensLadder(left, better_left.steps)));
        }
        if gain.steps <= 0 && better_gain.steps > 0 {
            faults.push(((better_gain.steps - gain.steps).max(CLEAR_STEPS), Fault::GainsNothing));
        } else if is_chain(better_gain) {
            faults.push((better_gain.steps - gain.steps, Fault::MissesChain(gain.steps, better_gain)));
        }
        faults.extend(self.straggler());
        faults.into_iter().filter(|&(steps, _)| steps >= CLEAR_STEPS).max_by_key(|&(steps, _)| steps).map(|(_, it)| it)
    }

    /// The straggler that the better move would have brought along, with its lead of the piece before it as a weight.
    fn straggler(&self) -> Option<(i32, Fault)> {
        let army = self.before.view.moves_for;
        let pieces = self.after.steps_to_go(army);
        let [(last, to_go), (_, next_to_go), ..] = pieces[..] else { return None };
        let behind = to_go - pieces[pieces.len() / 2].1;
        let is_brought = self.better.ends().is_some_and(|(from, _)| from == last);
        let is_cut_off = to_go - next_to_go >= STRAGGLING_STEPS;
        let has_moved = self.played.ends().is_some_and(|(_, to)| to == last);
        let weight = (to_go - next_to_go).max(CLEAR_STEPS) + if is_brought { 1 } else { 0 };
        (behind >= STRAGGLING_STEPS && !has_moved && (is_brought || is_cut_off))
            .then_some((weight, Fault::Straggler(last, behind)))
    }

    fn haul_fault(&self) -> Option<Fault> {
        let played = HaulReason::of(&self.before, self.played, &self.after);
        HaulFault::of(played, HaulReason::of(&self.before, self.better, &self.instead)).map(Fault::Haul)
    }

    fn capture_fault(&self, reply: Option<&Move>, best: Evaluation, own: Evaluation) -> Option<Fault> {
        let moves_again = self.after.view.are_allies(self.after.view.to_move, self.before.view.to_move);
        let reply = reply.filter(|_| !moves_again);
        let (taken, loses_own) = self.before.losses(self.played);
        let lost = reply.map(|reply| self.after.wins_pieces(reply)).unwrap_or_default();
        let missed = self.before.wins_pieces(self.better).into_iter().find(|target| !taken.contains(target));
        let attacker = self.played.ends().and_then(|(from, _)| Target::of(self.before.view.piece_at(from)?));
        let is_recaptured = self.played.ends().is_some_and(|(_, to)| lost.iter().any(|target| target.point == to));
        let replier = reply.and_then(Move::ends).map(|(from, _)| from);
        let forked = reply.map(|reply| self.after.new_threats(reply)).unwrap_or_default();
        match (best, own) {
            (Evaluation::Wins(1), _) => Some(Fault::MissesWin(1)),
            (_, Evaluation::Loses(1)) if self.after.view.outcome.is_none() => Some(Fault::AllowsWin(1)),
            _ if self.before.view.heaps.is_some()
                && let Some(fault) = SeedFault::of(&self.before, self.played, self.better, reply) =>
            {
                Some(Fault::Seeds(fault))
            }
            _ if loses_own || !taken.is_empty() && is_recaptured => attacker.map(Fault::RashAttack),
            // The piece that does the damage could have been taken first.
            _ if missed.is_some_and(|target| Some(target.point) == replier) => missed.map(Fault::MissesCapture),
            _ if let Some(&target) = lost.first() => Some(Fault::Hangs(target)),
            _ if self.before.earns_removal(self.better) && !moves_again => Some(Fault::MissesRemoval),
            _ if reply.is_some_and(|reply| self.after.earns_removal(reply)) => Some(Fault::AllowsRemoval),
            _ if missed.is_some() => missed.map(Fault::MissesCapture),
            _ if let [first, second, ..] = forked[..] => Some(Fault::AllowsFork(first, second)),
            (_, Evaluation::Loses(moves)) if self.after.view.outcome.is_none() => Some(Fault::AllowsWin(moves)),
            (Evaluation::Wins(moves), Evaluation::Leads(_)) => Some(Fault::MissesWin(moves)),
            _ if moves_again => None,
            _ => self.unrescued().map(Fault::Hangs),
        }
    }

    /// The piece that can be taken, and that the better move would have moved to safety.
    fn unrescued(&self) -> Option<Target> {
        let (from, to) = self.better.ends()?;
        let is_safe = self.instead.targets().iter().all(|target| target.point != to);
        self.after.targets().into_iter().find(|target| target.point == from && is_safe)
    }
}
