//! Games in which every seat plays what looks best to the network, and what they teach.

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

/// How much of a position's target comes from how the game went on, and not from the next guess alone.
const TRACE: f32 = 0.9;
const MOST_ROUNDS: usize = 90;
/// Without this, two seats learn to keep each other out by staying at home, which in a real game loses.
const MOST_IDLE_MOVES: u32 = 2;

/// A position as one seat sees it, and the moves that the seat needed from there.
pub struct Sample {
    pub rows: [u8; 60],
    pub marbles: usize,
    pub tempo: Tempo,
    pub to_go: f32,
}

/// One turn. The guesses are every seat's, in moves.
struct TurnRecord {
    mover: Seat,
    /// After the move that looked best.
    best: [f32; MAX_SEATS],
    /// After the move that was played.
    played: [f32; MAX_SEATS],
    samples: Vec<(Seat, Sample)>,
}

fn variant_of(family: NetworkKind, rng: &mut SeededRng) -> Variant {
    let tables: &[(&str, &str)] = match family {
        NetworkKind::Pair => &[("2", "10")],
        NetworkKind::Solo => &[("1", "10"), ("1", "10"), ("1", "10"), ("1", "6")],
    };
    let (players, marbles) = tables[rng.random_range(0..tables.len())];
    let mut options = Options::default();
    options.set("players", players);
    options.set("marbles", marbles);
    options.set("corners", if rng.random_ratio(1, 3) { "closed" } else { "free" });
    options.set("direction", if rng.random_ratio(1, 2) { "clockwise" } else { "counter-clockwise" });
    Variant::new(&options)
}

/// Plays one game until every seat has finished, and adds its positions to `samples`.
pub fn play(family: NetworkKind, network: &Network, rng: &mut SeededRng, samples: &mut Vec<Sample>) {
    let variant = variant_of(family, rng);
    let mut field = SearchPosition::new(&variant, &variant.starting_armies(), network);
    // Some seats are careless, so that lopsided games and stragglers are learnt too.
    let slips: [f64; MAX_SEATS] = std::array::from_fn(|_| [0.0, 0.02, 0.02, 0.05, 0.1, 0.3][rng.random_range(0..6)]);
    let (mut turns, mut moves, mut racing) = (Vec::new(), Vec::new(), variant.seats().collect::<Vec<_>>());
    let (round, mut idle) = (variant.round_from(Seat::FIRST).collect::<Vec<_>>(), [0; MAX_SEATS]);
    for &mover in round.iter().cycle().take(MOST_ROUNDS * round.len()) {
        if !racing.contains(&mover) {
            continue;
        }
        moves.clear();
        field.list_moves(mover, 0, &mut moves);
        let gains = |(from, to): FromTo| variant.steps_to_go(mover, to) < variant.steps_to_go(mover, from);
        if idle[mover.index()] >= MOST_IDLE_MOVES {
            prefer(&mut moves, gains);
        }
        let Some(&any) = moves.choose(rng) else { continue };
        let (mut best, mut liked) = ((i32::MIN, any), (i32::MIN, any));
        for &ends in &moves {
            let worth = field.worth(mover, ends);
            best = best.max((worth, ends));
            liked = liked.max((worth + rng.random_range(0..STEP), ends));
        }
        let played = if rng.random_bool(slips[mover.index()]) { any } else { liked.1 };
        let [best_guesses, played_guesses] = [best.1, played].map(|ends| {
            let mut guesses = [0.0; MAX_SEATS];
            racing
                .iter()
                .for_each(|&seat| guesses[seat.index()] = field.to_go_after(seat, mover, ends) as f32 / MOVE as f32);
            guesses
        });
        field.shift(mover, played);
        idle[mover.index()] = if gains(played) { 0 } else { idle[mover.index()] + 1 };
        racing.retain(|&seat| !variant.has_finished(field.armies(), seat));
        let other = racing.iter().copied().filter(|&seat| seat != mover).collect::<Vec<_>>().choose(rng).copied();
        let seats = racing.contains(&mover).then_some(mover).into_iter().chain(other);
        let samples = seats.map(|seat| (seat, sample(&field, seat, mover, rng.random()))).collect();
        turns.push(TurnRecord { mover, best: best_guesses, played: played_guesses, samples });
    }
    let mut targets = turns.last().map_or([0.0; MAX_SEATS], |last| last.played);
    for TurnRecord { mover, best, played, samples: taken } in turns.into_iter().rev() {
        samples.extend(taken.into_iter().map(|(seat, sample)| Sample { to_go: targets[seat.index()], ..sample }));
        for (seat, target) in targets.iter_mut().enumerate() {
            // Counted from the best move, so that a slip teaches without being charged to the position before it.
            *target = f32::from(seat == mover.index()) + best[seat] + TRACE * (*target - played[seat]);
        }
    }
}

fn sample(field: &SearchPosition, seat: Seat, mover: Seat, is_mirrored: bool) -> Sample {
    let mut sample = Sample { rows: [0; 60], marbles: 0, tempo: Tempo::of(seat == mover), to_go: 0.0 };
    for row in field.rows(seat) {
        let hole = row % HOLES;
        sample.rows[sample.marbles] =
            if is_mirrored { row - hole + HOLE_TABLES.mirrored[hole].index() } else { row } as u8;
        sample.marbles += 1;
    }
    sample
}
