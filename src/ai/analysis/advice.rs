//! A good move and the reason for it, from what its seat may know.

use serde::{Deserialize, Serialize};

use crate::{
    ai::{Level, Limits, Strategy, decide, has_coach, registry, search::score::plies_to_end},
    rules::{
        GameEvent, GameState, InformationSet, Landmark, Match, Move, Point, Seat, Standing, View, Viewer,
        games::chinese_checkers::Variant, notation,
    },
};

/// A chain of this many hops is worth a mention.
const LONG_CHAIN: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// With its route.
    pub advised: Move,
    pub reason: MoveReason,
}

/// The plainest thing that a move does. The search's own reasons may lie deeper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveReason {
    Wins,
    /// In so many moves, whatever the rival does.
    Forces(u32),
    /// The game is lost against best play, and this holds out longest.
    Resists,
    KeepsWinAlive,
    LeavesFewest,
    Takes,
    Trades,
    Checks,
    /// It leaves the rival less to take.
    Defends,
    Threatens,
    /// Of so many hops, and no move gains more steps.
    Chain(usize),
    /// It prepares a chain of so many hops.
    Ladder(usize),
    Blocks,
    ComesHome,
    BringsLast,
    Advances,
    Probes,
    Shelters,
    Turns,
    Places,
    /// It leaves the rival fewer moves.
    Cramps,
    Improves,
}

/// Level 5's move, on a shorter search.
pub fn advise(info_set: &InformationSet, limits: &Limits) -> Option<Advice> {
    let limits = Limits { nodes: Some(registry::of(info_set.game)?.nodes), ..limits.clone() };
    let decision = decide(info_set, Strategy::Level(Level::nearest(5)), &limits, 0)?;
    Some(explain(info_set, decision.chosen, decision.score))
}

pub fn explain(info_set: &InformationSet, advised: Move, score: i32) -> Advice {
    let Some(mut game) = info_set.as_match() else {
        return Advice { reason: at_sight(info_set, &advised), advised };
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
        _ if !info_set.now.zones.is_empty() => in_a_race(&game, &info_set.now),
        Evaluation::Wins(moves) => Some(MoveReason::Forces(moves)),
        Evaluation::Loses(_) => Some(MoveReason::Resists),
        Evaluation::Leads(_) => in_a_fight(&game),
    };
    Advice { reason: reason.unwrap_or_else(|| at_sight(info_set, &advised)), advised }
}

/// What can be said without knowing what will come of the move.
fn at_sight(info_set: &InformationSet, advised: &Move) -> MoveReason {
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

/// For each legal move, its events and the share by which it puts the mover further ahead.
fn results(state: &dyn GameState) -> Vec<(Vec<GameEvent>, f32)> {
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

fn in_a_fight(game: &Match) -> Option<MoveReason> {
    let ply = game.plies().last()?;
    ply.played.ends()?;
    if let (is_lost, true) = ply.losses() {
        return Some(if is_lost { MoveReason::Trades } else { MoveReason::Takes });
    } else if ply.events.contains(&GameEvent::Checked) {
        return Some(MoveReason::Checks);
    }
    let captures = |state: &dyn GameState| results(state).iter().filter(|(_, gain)| *gain > 1e-3).count();
    // The rival cannot be given the turn while it gives check, so a position that fails is an escape from one.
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

fn in_a_race(game: &Match, before: &View) -> Option<MoveReason> {
    let (ply, army) = (game.plies().last()?, before.moves_for);
    let ((from, to), zone) = (ply.played.ends()?, before.zones.iter().find(|zone| zone.seat == army)?);
    let hops = |events: &[GameEvent]| events.iter().map(GameEvent::hops).sum::<usize>();
    // The hops of the move that gains most, before and after.
    let longest = |seat: Seat| {
        let best = |state: Box<dyn GameState>| results(state.as_ref()).into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        with_turn(game, seat)
            .map_or([0; 2], |states| states.map(|state| best(state).map_or(0, |(events, _)| hops(&events))))
    };
    let ([ours, next], [theirs, left]) = (longest(ply.seat), longest(game.to_move()));
    let variant = Variant::new(game.options());
    let to_go = |point: Point| variant.steps_to_go(army, point) as i32;
    let gain = to_go(from) - to_go(to);
    let others = game.state_after(game.plies().len() - 1).legal_moves();
    let gains_most = gain > 0 && others.iter().filter_map(Move::ends).all(|(from, to)| to_go(from) - to_go(to) <= gain);
    let own = before.pieces.iter().filter(|piece| piece.face.owner == Some(army)).filter_map(|piece| piece.point());
    let is_last = own.map(to_go).all(|other| other <= to_go(from));
    let made = hops(&ply.events);
    let is_best_chain = made >= LONG_CHAIN && gains_most;
    Some(match () {
        _ if is_best_chain && made >= next => MoveReason::Chain(made),
        _ if next >= LONG_CHAIN && next > ours => MoveReason::Ladder(next),
        _ if is_best_chain => MoveReason::Chain(made),
        _ if game.to_move() != ply.seat && theirs >= LONG_CHAIN && left < theirs => MoveReason::Blocks,
        _ if gain <= 0 => MoveReason::Improves,
        _ if zone.goal.contains(&to) => MoveReason::ComesHome,
        _ if is_last => MoveReason::BringsLast,
        _ => MoveReason::Advances,
    })
}

/// How a position stands for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Evaluation {
    /// In so many moves of the winner.
    Wins(u32),
    Loses(u32),
    /// In the least pieces, or in a race, in moves.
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
