//! The `bench` command: the figures of `docs/computer.md` that are not matches.

use std::{io::Write, num::NonZero};

use clap::{Args, ValueEnum};
use rand::{SeedableRng, seq::IndexedRandom};
use web_time::Instant;

use super::common::{CliError, at_most_all_cores, with_spinner};
use crate::{
    ai::{
        self, Census, Grade, Level, Limits, SeededRng, Solution, SolveGoal, Strategy, Verdict,
        analysis::puzzle::Puzzle, has_puzzles,
    },
    args::ArgsError,
    record::{MAX_MOVES, Record},
    rules::{GameRules, Match, Move, Options, Refusal, View, Viewer, Warning, catalogue},
};

#[derive(Args)]
pub(super) struct BenchArgs {
    /// What to measure [default: all of them]
    parts: Vec<BenchPart>,
    /// Take the census on N threads
    #[arg(long, value_name = "N", default_value = "1", value_parser = super::common::at_least_one::<NonZero<usize>>)]
    threads: NonZero<usize>,
}

#[derive(Clone, Copy, ValueEnum)]
enum BenchPart {
    /// Every winning position of English peg solitaire
    Census,
    /// That game's reachable positions, its solutions, and its shortest ones
    Pegs,
    /// How long a verdict takes in its middle game
    Verdicts,
    /// The 4×4 starts of Two Eats One
    Pebbles,
    /// Level 5 alone in Chinese Checkers
    Crossing,
    /// How long levels 3 and 5 think in every game
    Levels,
    /// How long a puzzle of each grade takes to find
    Puzzles,
    /// How long records of 2,000 and 20,000 moves take to read and to write
    Records,
}

type Lines = Result<Vec<String>, CliError>;

impl BenchArgs {
    pub fn run(&self, out: &mut impl Write) -> Result<(), CliError> {
        let threads = at_most_all_cores(self.threads).get();
        for part in if self.parts.is_empty() { BenchPart::value_variants() } else { &self.parts } {
            let lines = with_spinner("Measuring", || match part {
                BenchPart::Census => Ok(census(threads)),
                BenchPart::Pegs => pegs(threads),
                BenchPart::Verdicts => verdicts(),
                BenchPart::Pebbles => pebbles(),
                BenchPart::Crossing => crossing(),
                BenchPart::Levels => levels(),
                BenchPart::Puzzles => Ok(puzzles()),
                BenchPart::Records => records(),
            })?;
            lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        }
        Ok(())
    }
}

/// With the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (work(), began.elapsed().as_secs_f64() * 1000.0)
}

fn start(game: &str, options: &str) -> Result<Match, ArgsError> {
    Ok(Match::dealt(catalogue::find(game)?, &Options::parse(options.split_whitespace())?, 1)?)
}

fn solve(game: &Match, aim: SolveGoal) -> (Solution, f64) {
    timed(|| ai::solve(&game.information_set(), aim, &Limits::default()))
}

/// Plays the level's move, unless the game is over. Gives the milliseconds that it thought.
fn play(game: &mut Match, level: u8) -> Option<f64> {
    let (decision, millis) =
        timed(|| ai::decide(&game.information_set(), Strategy::Level(Level::nearest(level)), &Limits::default(), 1));
    game.play(&decision?.chosen).ok().map(|_| millis)
}

fn spread(mut millis: Vec<f64>) -> String {
    millis.sort_by(f64::total_cmp);
    let at = |percent: usize| millis.get(millis.len().saturating_sub(1) * percent / 100).copied().unwrap_or(0.0);
    format!("median {:.1} ms, longest {:.1} ms", at(50), at(100))
}

fn census(threads: usize) -> Vec<String> {
    let (count, millis) = timed(|| Census::new(threads).winning().iter().map(Vec::len).sum::<usize>());
    vec![format!("peg-solitaire: {count} winning positions in {millis:.0} ms with --threads {threads}")]
}

fn pegs(threads: usize) -> Lines {
    let census = Census::new(threads);
    let (reachable, solutions) = (census.count_reachable(), census.count_solutions(&census.winning()));
    drop(census);
    let mut lines = vec![format!("peg-solitaire: {reachable} reachable positions, {solutions} solutions")];
    let patterns =
        ["full", "cross", "plus", "fireplace", "pyramid", "arrow", "diamond"].map(|name| format!("pattern={name}"));
    for options in patterns.iter().map(String::as_str).chain(["board=triangle"]) {
        let mut game = start("peg-solitaire", options)?;
        let (solution, millis) = solve(&game, SolveGoal { finish: game.layout().find("44"), shortest: true });
        solution.line.iter().try_for_each(|jump| game.play(jump).map(drop))?;
        let (moves, proof) = (game.plies().iter().filter(|ply| !ply.continues).count(), solution.is_shortest);
        lines.push(format!("peg-solitaire {options}: {moves} moves in {millis:.0} ms; proved the fewest: {proof}"));
    }
    Ok(lines)
}

/// Every position from 26 pegs down, in games of random jumps from every start.
fn verdicts() -> Lines {
    let (mut rng, mut times, mut wins) = (SeededRng::seed_from_u64(1), Vec::new(), 0);
    let layout = start("peg-solitaire", "")?.layout();
    for empty in layout.points().flat_map(|hole| [layout.name(hole); 3]) {
        let mut game = start("peg-solitaire", &format!("empty={empty}"))?;
        while let Some(jump) = game.legal_moves().choose(&mut rng) {
            if game.plies().len() >= 6 {
                let (solution, millis) = solve(&game, SolveGoal::default());
                wins += usize::from(solution.verdict == Verdict::Win);
                times.push(millis);
            }
            game.play(jump)?;
        }
    }
    let (count, slow) = (times.len(), times.iter().filter(|&&millis| millis >= 100.0).count());
    Ok(vec![format!(
        "peg-solitaire: {count} verdicts, {wins} of them wins: {}; {slow} took 100 ms or more",
        spread(times)
    )])
}

fn pebbles() -> Lines {
    let line = |options: &str| {
        let (solution, millis) = solve(&start("two-eats-one", options)?, SolveGoal::default());
        Ok(format!("two-eats-one {options}: {:?} in {millis:.0} ms", solution.verdict).to_lowercase())
    };
    ["layout=four", "layout=six", "layout=four lone=loses", "layout=six lone=loses"].into_iter().map(line).collect()
}

fn crossing() -> Lines {
    let mut game = start("chinese-checkers", "players=1")?;
    let times: Vec<f64> = std::iter::from_fn(|| play(&mut game, 5)).collect();
    Ok(vec![format!("chinese-checkers players=1: level 5 crosses in {} moves: {}", times.len(), spread(times))])
}

/// Every fourth of the first 24 positions of a game between level 3s.
fn levels() -> Lines {
    let games = [
        ("chinese-checkers", "players=2"),
        ("chinese-checkers", "players=2 hops=long"),
        ("chinese-checkers", "players=6"),
        ("peg-solitaire", "board=english"),
        ("peg-solitaire", "board=german"),
        ("two-eats-one", "layout=five"),
        ("sheep-and-tigers", ""),
        ("tank-mule-lion", ""),
        ("luzhanqi", "mode=open"),
        ("luzhanqi", "mode=hidden"),
        ("luzhanqi", "mode=flip"),
    ];
    let line = |(id, options): (&str, &str)| {
        let (mut game, mut third, mut fifth) = (start(id, options)?, Vec::new(), Vec::new());
        while let Some(millis) = play(&mut game, 3).filter(|_| third.len() < 24) {
            third.push(millis);
            if third.len() % 4 == 0
                && let Some(millis) = play(&mut game, 5)
            {
                fifth.push(millis);
                game.undo();
            }
        }
        Ok(format!("{}: level 3 {}; level 5 {}", format!("{id} {options}").trim(), spread(third), spread(fifth)))
    };
    games.into_iter().map(line).collect()
}

fn puzzles() -> Vec<String> {
    const SEEDS: u64 = 30;
    let line = |(game, grade): (&'static dyn GameRules, Grade)| {
        let (found, times): (Vec<_>, _) =
            (0..SEEDS).map(|seed| timed(|| Puzzle::new(game, grade, seed, &Limits::default()))).unzip();
        let kept = found.into_iter().flatten().filter(|puzzle| puzzle.grade == grade).count();
        format!("{} {grade:?}: {}; {kept} of {SEEDS} had that grade", game.info().id, spread(times)).to_lowercase()
    };
    catalogue::GAMES
        .iter()
        .filter(|&&game| has_puzzles(game))
        .flat_map(|&game| Grade::ALL.map(|grade| (game, grade)))
        .map(line)
        .collect()
}

/// Six seats go sideways, and forward only when the game would otherwise stall.
fn dawdle() -> Result<Match, CliError> {
    let mut game = start("chinese-checkers", "players=6")?;
    while game.plies().len() < MAX_MOVES && game.outcome().is_none() {
        let (view, legal) = (game.view(Viewer::Omniscient), game.legal_moves());
        let is_stalling = matches!(view.warning, Some(Warning::Stall(..20)));
        let gain = |step: &Move| {
            let mut next = game.state().duplicate();
            let share = |view: &View| view.standings[game.to_move().index()].share;
            next.play(step).map_or(0.0, |_| share(&next.view(Viewer::Omniscient)) - share(&view))
        };
        let suits = |step: &&Move| if is_stalling { (0.001..0.01).contains(&gain(step)) } else { gain(step) == 0.0 };
        let turn = legal.iter().cycle().skip(game.plies().len() / 7 % legal.len()).take(legal.len());
        game.play(turn.clone().find(suits).or(turn.last()).ok_or(Refusal::GameOver)?)?;
    }
    Ok(game)
}

fn records() -> Lines {
    let game = dawdle()?;
    let measure = |moves: usize| {
        let record = Record::new(game.with_moves(game.moves().iter().take(moves))?);
        let (text, writing) = timed(|| record.to_string());
        let (read, reading) = timed(|| text.parse::<Record>());
        let moves = read.map_or(0, |read| read.game.plies().len());
        Ok(format!(
            "A record of {moves} moves, {} kB: read in {reading:.1} ms, written in {writing:.1} ms",
            text.len() / 1000
        ))
    };
    [MAX_MOVES / 10, MAX_MOVES].into_iter().map(measure).collect()
}
