//! Hints: a good move and the reason for it, using only what its seat may know.

use serde::{Deserialize, Serialize};

use crate::{
    ai::{Level, Limits, Strategy, decide, has_coach, registry, search::score::plies_to_end},
    rules::{
        GameEvent, GameState, InformationSet, Landmark, Match, Move, Point, Seat, Standing, View, Viewer,
        games::chinese_checkers::Variant, notation,
    },
};

/// The fewest hops for a chain to be given as a reason.
const LONG_CHAIN: usize = 2;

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
    Takes,
    Trades,
    Checks,
    /// Leaves the opponent fewer captures.
    Defends,
    Threatens,
    /// A chain of this many hops, which gains at least as many steps as any other move.
    Chain(usize),
    /// Prepares a chain of this many hops.
    Ladder(usize),
    Blocks,
    ComesHome,
    BringsLast,
    Advances,
    Probes,
    Shelters,
    Turns,
    Places,
    /// Leaves the opponent fewer moves.
    Cramps,
    Improves,
}

/// Recommends level 5's move, found with a smaller node budget.
pub fn advise(info_set: &InformationSet, limits: &Limits) -> Option<Advice> {
    let limits = Limits { nodes: Some(registry::of(info_set.game)?.nodes), ..limits.clone() };
    let decision = decide(info_set, Strategy::Level(Level::nearest(5)), &limits, 0)?;
    Some(explain(info_set, decision.chosen, decision.score))
}

pub fn explain(info_set: &InformationSet, advised: Move, score: i32) -> Advice {
    let Some(mut game) = info_set.as_match() else {
        return Advice { reason: surface_reason(info_set, &advised), advised };
    };
    let advised = game.state().check(&advised).unwrap_or(advised);
    let reason = match Evaluation::of(score, info_set) {
        _ if game.play(&advised).is_err() => None,
        _ if game.outcome().is_some_and(|outcome| outcome.winners.contains(&info_set.now.to_move)) => {
            Some(MoveReason::Wins)
        }
        _ if has_coach(info_set.game) => {
            Some(if score >= 0 { MoveReason::KeepsWinAlive } else { MoveReason::LeavesFewest })
        }
        _ if !info_set.now.zones.is_empty() => race_reason(&game, &info_set.now),
        Evaluation::Wins(moves) => Some(MoveReason::Forces(moves)),
        Evaluation::Loses(_) => Some(MoveReason::Resists),
        Evaluation::Leads(_) => capture_game_reason(&game),
    };
    Advice { reason: reason.unwrap_or_else(|| surface_reason(info_set, &advised)), advised }
}

/// The reason that can be given without knowing the move's outcome.
fn surface_reason(info_set: &InformationSet, advised: &Move) -> MoveReason {
    match *advised {
        Move::Turn(_) => MoveReason::Turns,
        Move::Place(_) => MoveReason::Places,
        Move::Go { to, .. } => match info_set.now.piece_at(to) {
            Some(piece) if piece.face.is_known() => MoveReason::Takes,
            Some(_) => MoveReason::Probes,
            None if info_set.layout.landmark(to) == Some(Landmark::Camp) => MoveReason::Shelters,
            None => MoveReason::Improves,
        },
        Move::Pass | Move::Resign(_) => MoveReason::Improves,
    }
}

/// The positions before and after the last move, each as if it were `seat`'s turn.
fn with_turn(game: &Match, seat: Seat) -> Option<[Box<dyn GameState>; 2]> {
    let turned = |plies: usize| {
        let view = View { to_move: seat, ..game.state_after(plies).view(Viewer::Omniscient) };
        game.game().start(game.options(), Some(&notation::write_position(game.layout(), &view))).ok()
    };
    let plies = game.plies().len();
    Some([turned(plies - 1)?, turned(plies)?])
}

/// For each legal move, its events and how much it increases the mover's lead, as a share.
fn move_outcomes(state: &dyn GameState) -> Vec<(Vec<GameEvent>, f32)> {
    let lead = |view: View| {
        let share = |(index, standing): (usize, &Standing)| {
            if index == state.to_move().index() { standing.share } else { -standing.share }
        };
        view.standings.iter().enumerate().map(share).sum::<f32>()
    };
    let before = lead(state.view(Viewer::Omniscient));
    let result = |legal: Move| {
        let mut next = state.duplicate();
        Some((next.play(&legal).ok()?, lead(next.view(Viewer::Omniscient)) - before))
    };
    state.legal_moves().into_iter().filter_map(result).collect()
}

fn capture_game_reason(game: &Match) -> Option<MoveReason> {
    let ply = game.plies().last()?;
    ply.played.ends()?;
    if let (is_lost, true) = ply.losses() {
        return Some(if is_lost { MoveReason::Trades } else { MoveReason::Takes });
    } else if ply.events.contains(&GameEvent::Checked) {
        return Some(MoveReason::Checks);
    }
    let captures = |state: &dyn GameState| move_outcomes(state).iter().filter(|(_, gain)| *gain > 1e-3).count();
    // The opponent cannot be given the turn while it gives check, so a failure means that the move escaped check.
    let Some([before, after]) = with_turn(game, ply.seat.rival()) else { return Some(MoveReason::Defends) };
    if captures(after.as_ref()) < captures(before.as_ref()) {
        Some(MoveReason::Defends)
    } else if with_turn(game, ply.seat)
        .is_some_and(|[before, after]| captures(after.as_ref()) > captures(before.as_ref()))
    {
        Some(MoveReason::Threatens)
    } else {
        (after.legal_moves().len() < before.legal_moves().len()).then_some(MoveReason::Cramps)
    }
}

fn race_reason(game: &Match, before: &View) -> Option<MoveReason> {
    let ply = game.plies().last()?;
    let army = before.moves_for;
    let (from, to) = ply.played.ends()?;
    let zone = before.zones.iter().find(|zone| zone.seat == army)?;
    let hops = |events: &[GameEvent]| events.iter().map(GameEvent::hops).sum::<usize>();
    // The number of hops in the move that gains most for a seat, before and after the move played.
    let best_move_hops = |seat: Seat| {
        let best =
            |state: Box<dyn GameState>| move_outcomes(state.as_ref()).into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        with_turn(game, seat)
            .map_or([0; 2], |states| states.map(|state| best(state).map_or(0, |(events, _)| hops(&events))))
    };
    let [ours_before, ours_after] = best_move_hops(ply.seat);
    let [theirs_before, theirs_after] = best_move_hops(game.to_move());
    let variant = Variant::new(game.options());
    let to_go = |point: Point| variant.steps_to_go(army, point) as i32;
    let gain = to_go(from) - to_go(to);
    let others = game.state_after(game.plies().len() - 1).legal_moves();
    let gains_most = gain > 0 && others.iter().filter_map(Move::ends).all(|(from, to)| to_go(from) - to_go(to) <= gain);
    let own = before.pieces.iter().filter(|piece| piece.face.owner == Some(army)).filter_map(|piece| piece.point());
    let is_last = own.map(to_go).all(|other| other <= to_go(from));
    let hops_played = hops(&ply.events);
    let is_best_chain = hops_played >= LONG_CHAIN && gains_most;
    Some(if is_best_chain && hops_played >= ours_after {
        MoveReason::Chain(hops_played)
    } else if ours_after >= LONG_CHAIN && ours_after > ours_before {
        MoveReason::Ladder(ours_after)
    } else if is_best_chain {
        MoveReason::Chain(hops_played)
    } else if game.to_move() != ply.seat && theirs_before >= LONG_CHAIN && theirs_after < theirs_before {
        MoveReason::Blocks
    } else if gain <= 0 {
        MoveReason::Improves
    } else if zone.goal.contains(&to) {
        MoveReason::ComesHome
    } else if is_last {
        MoveReason::BringsLast
    } else {
        MoveReason::Advances
    })
}

/// A position's evaluation for the seat to move, in the units shown to the player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Evaluation {
    /// A forced win in this many of the winner's moves.
    Wins(u32),
    Loses(u32),
    /// The lead, in units of the least valuable piece, or in moves in a race.
    Leads(f32),
}

impl Evaluation {
    pub fn of(score: i32, info_set: &InformationSet) -> Self {
        let unit = registry::of(info_set.game).map_or(100, |engine| engine.scale.unit);
        match plies_to_end(score).map(|plies| plies.div_ceil(info_set.now.standings.len() as u32)) {
            Some(moves) if score > 0 => Self::Wins(moves),
            Some(moves) => Self::Loses(moves),
            None => Self::Leads(score as f32 / unit as f32),
        }
    }
}
