//! Self-play games in which every seat follows the network, and the TD(λ) training samples that they yield.

use rand::{RngExt, seq::IndexedRandom};

use crate::{
    ai::{
        SeededRng,
        decision::prefer,
        games::chinese_checkers::{
            moves::FromTo,
            network::{MOVE, Network, NetworkKind, STEP, Tempo},
            position::SearchPosition,
            tables::HOLE_TABLES,
        },
    },
    rules::{
        Options, Seat,
        games::chinese_checkers::{MAX_SEATS, Variant, star::HOLES},
    },
};

/// The λ of TD(λ): how much of a position's target comes from the rest of the game rather than the next estimate.
const LAMBDA: f32 = 0.9;
const MAX_ROUNDS: usize = 90;
/// The moves without progress after which a seat must advance. Without this limit, two seats learn to block each
/// other by staying at home, which loses a real game.
const MAX_IDLE_MOVES: u32 = 2;

/// A position as one seat sees it, and the moves that the seat needed from there.
pub struct Sample {
    pub rows: [u8; 60],
    pub marbles: usize,
    pub tempo: Tempo,
    pub to_go: f32,
}

/// One turn, with the network's estimate of every seat's moves to go.
struct TurnRecord {
    mover: Seat,
    /// The estimates after the greedy move.
    best: [f32; MAX_SEATS],
    /// The estimates after the move that was played.
    played: [f32; MAX_SEATS],
    samples: Vec<(Seat, Sample)>,
}

fn variant_of(kind: NetworkKind, rng: &mut SeededRng) -> Variant {
    let setups: &[(&str, &str)] = match kind {
        NetworkKind::Solo => &[("1", "10"), ("1", "10"), ("1", "10"), ("1", "6")],
        NetworkKind::Pair => &[("2", "10")],
        NetworkKind::PairSmall => &[("2", "6")],
        NetworkKind::PairLarge => &[("2", "15")],
        NetworkKind::PairLong => &[("2", "10"), ("2", "10"), ("2", "6"), ("2", "15")],
        NetworkKind::Few => &[("3", "10"), ("4", "10")],
        NetworkKind::Many => &[("5", "10"), ("6", "10"), ("6", "10"), ("6", "10")],
    };
    let (players, marbles) = setups[rng.random_range(0..setups.len())];
    let mut options = Options::default();
    options.set("players", players);
    options.set("marbles", marbles);
    options.set("hops", if kind == NetworkKind::PairLong { "long" } else { "short" });
    options.set("corners", if rng.random_ratio(1, 3) { "closed" } else { "free" });
    options.set("direction", if rng.random_ratio(1, 2) { "clockwise" } else { "counter-clockwise" });
    Variant::new(&options)
}

/// Plays one game until every seat has finished, and adds its positions to `samples`.
pub fn play(kind: NetworkKind, network: &Network, rng: &mut SeededRng, samples: &mut Vec<Sample>) {
    let variant = variant_of(kind, rng);
    let mut position = SearchPosition::new(&variant, &variant.starting_armies(), network);
    // Epsilon-greedy exploration: some seats make random moves, so that lopsided games and stragglers are learnt too.
    let epsilons: [f64; MAX_SEATS] = std::array::from_fn(|_| [0.0, 0.02, 0.02, 0.05, 0.1, 0.3][rng.random_range(0..6)]);
    let mut turns = Vec::new();
    let mut moves = Vec::new();
    let mut racing: Vec<_> = variant.seats().collect();
    let round: Vec<_> = variant.round_from(Seat::FIRST).collect();
    let mut idle = [0; MAX_SEATS];
    for &mover in round.iter().cycle().take(MAX_ROUNDS * round.len()) {
        if !racing.contains(&mover) {
            continue;
        }
        moves.clear();
        position.list_moves(mover, 0, &mut moves);
        let gains = |(from, to): FromTo| variant.steps_to_go(mover, to) < variant.steps_to_go(mover, from);
        if idle[mover.index()] >= MAX_IDLE_MOVES {
            prefer(&mut moves, gains);
        }
        let Some(&any) = moves.choose(rng) else { continue };
        let mut best = (i32::MIN, any);
        let mut noisy_best = (i32::MIN, any);
        for &ends in &moves {
            let score = position.evaluate_move(mover, ends);
            best = best.max((score, ends));
            noisy_best = noisy_best.max((score + rng.random_range(0..STEP), ends));
        }
        let played = if rng.random_bool(epsilons[mover.index()]) { any } else { noisy_best.1 };
        let [best_estimates, played_estimates] = [best.1, played].map(|ends| {
            let mut estimates = [0.0; MAX_SEATS];
            for &seat in &racing {
                estimates[seat.index()] = position.to_go_after(seat, mover, ends) as f32 / MOVE as f32;
            }
            estimates
        });
        position.make_move(mover, played);
        idle[mover.index()] = if gains(played) { 0 } else { idle[mover.index()] + 1 };
        racing.retain(|&seat| !variant.has_finished(position.armies(), seat));
        let other = racing.iter().copied().filter(|&seat| seat != mover).collect::<Vec<_>>().choose(rng).copied();
        let seats = racing.contains(&mover).then_some(mover).into_iter().chain(other);
        let samples = seats.map(|seat| (seat, sample(&position, seat, mover, rng.random()))).collect();
        turns.push(TurnRecord { mover, best: best_estimates, played: played_estimates, samples });
    }
    let mut targets = turns.last().map_or([0.0; MAX_SEATS], |last| last.played);
    for TurnRecord { mover, best, played, samples: turn_samples } in turns.into_iter().rev() {
        samples
            .extend(turn_samples.into_iter().map(|(seat, sample)| Sample { to_go: targets[seat.index()], ..sample }));
        for (seat, target) in targets.iter_mut().enumerate() {
            // The target uses the greedy move, so that an exploratory move is not charged to the position before it.
            *target = f32::from(seat == mover.index()) + best[seat] + LAMBDA * (*target - played[seat]);
        }
    }
}

fn sample(position: &SearchPosition, seat: Seat, mover: Seat, is_mirrored: bool) -> Sample {
    let mut sample = Sample { rows: [0; 60], marbles: 0, tempo: Tempo::of(seat == mover), to_go: 0.0 };
    for row in position.rows(seat) {
        let hole = row % HOLES;
        sample.rows[sample.marbles] =
            if is_mirrored { row - hole + HOLE_TABLES.mirrored[hole].index() } else { row } as u8;
        sample.marbles += 1;
    }
    sample
}
