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
    /// The ten classic layouts of Huarong Pass
    Blocks,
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
                BenchPart::Blocks => blocks(),
                BenchPart::Crossing => crossing(),
                BenchPart::Levels => levels(),
                BenchPart::Puzzles => Ok(puzzles()),
                BenchPart::Records => records(),
            })?;
            for line in lines {
                writeln!(out, "{line}")?;
            }
        }
        Ok(())
    }
}

/// Runs `work`, and returns its result with the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (work(), began.elapsed().as_secs_f64() * 1000.0)
}

fn start(game: &str, options: &str) -> Result<Match, ArgsError> {
    Ok(Match::dealt(catalogue::find(game)?, &Options::parse(options.split_whitespace())?, 1)?)
}

fn solve(game: &Match, goal: SolveGoal) -> (Solution, f64) {
    timed(|| ai::solve(&game.information_set(), goal, &Limits::default()))
}

/// Plays the level's move, unless the game is over. Returns the thinking time in milliseconds.
fn play(game: &mut Match, level: u8) -> Option<f64> {
    let (decision, millis) =
        timed(|| ai::decide(&game.information_set(), Strategy::Level(Level::nearest(level)), &Limits::default(), 1));
    game.play(&decision?.chosen).ok().map(|_| millis)
}

fn timing_summary(mut millis: Vec<f64>) -> String {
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
    let reachable = census.count_reachable();
    let solutions = census.count_solutions(&census.winning());
    drop(census);
    let mut lines = vec![format!("peg-solitaire: {reachable} reachable positions, {solutions} solutions")];
    let patterns =
        ["full", "cross", "plus", "fireplace", "pyramid", "arrow", "diamond"].map(|name| format!("pattern={name}"));
    for options in patterns.iter().map(String::as_str).chain(["board=triangle"]) {
        let mut game = start("peg-solitaire", options)?;
        let (solution, millis) = solve(&game, SolveGoal { finish: game.layout().find("44"), shortest: true });
        for jump in &solution.line {
            game.play(jump)?;
        }
        let moves = game.plies().iter().filter(|ply| !ply.continues).count();
        let proof = solution.is_shortest;
        lines.push(format!("peg-solitaire {options}: {moves} moves in {millis:.0} ms; proved the fewest: {proof}"));
    }
    Ok(lines)
}

/// Times the solver on every position from 26 pegs down, in games of random jumps from every start.
fn verdicts() -> Lines {
    let mut rng = SeededRng::seed_from_u64(1);
    let mut times = Vec::new();
    let mut wins = 0;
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
    let count = times.len();
    let slow = times.iter().filter(|&&millis| millis >= 100.0).count();
    Ok(vec![format!(
        "peg-solitaire: {count} verdicts, {wins} of them wins: {}; {slow} took 100 ms or more",
        timing_summary(times)
    )])
}

fn pebbles() -> Lines {
    let line = |options: &str| {
        let (solution, millis) = solve(&start("two-eats-one", options)?, SolveGoal::default());
        Ok(format!("two-eats-one {options}: {:?} in {millis:.0} ms", solution.verdict).to_lowercase())
    };
    ["layout=four", "layout=six", "layout=four lone=loses", "layout=six lone=loses"].into_iter().map(line).collect()
}

/// The solver keeps nothing between calls, so every run does all of the work.
fn blocks() -> Lines {
    const RUNS: usize = 11;
    let line = |layout: &str| {
        let game = start("huarong-dao", &format!("layout={layout}"))?;
        let (solutions, times): (Vec<_>, _) = (0..RUNS).map(|_| solve(&game, SolveGoal::default())).unzip();
        Ok(format!("huarong-dao {layout}: {} moves: {}", solutions[0].line.len(), timing_summary(times)))
    };
    let usual = start("huarong-dao", "")?;
    let specs = usual.game().options(usual.options());
    specs.iter().flat_map(|spec| &spec.choices).map(|choice| line(choice.value)).collect()
}

fn crossing() -> Lines {
    let mut game = start("chinese-checkers", "players=1")?;
    let times: Vec<f64> = std::iter::from_fn(|| play(&mut game, 5)).collect();
    Ok(vec![format!("chinese-checkers players=1: level 5 crosses in {} moves: {}", times.len(), timing_summary(times))])
}

/// Times level 3 on the first 24 moves of its self-play, and level 5 on every fourth of those positions.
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
        let mut game = start(id, options)?;
        let mut level_3_times = Vec::new();
        let mut level_5_times = Vec::new();
        while let Some(millis) = play(&mut game, 3).filter(|_| level_3_times.len() < 24) {
            level_3_times.push(millis);
            if level_3_times.len() % 4 == 0
                && let Some(millis) = play(&mut game, 5)
            {
                level_5_times.push(millis);
                game.undo();
            }
        }
        Ok(format!(
            "{}: level 3 {}; level 5 {}",
            format!("{id} {options}").trim(),
            timing_summary(level_3_times),
            timing_summary(level_5_times)
        ))
    };
    games.into_iter().map(line).collect()
}

fn puzzles() -> Vec<String> {
    const SEEDS: u64 = 30;
    let line = |(game, grade): (&'static dyn GameRules, Grade)| {
        let (found, times): (Vec<_>, _) =
            (0..SEEDS).map(|seed| timed(|| Puzzle::new(game, grade, seed, &Limits::default()))).unzip();
        let matching = found.into_iter().flatten().filter(|puzzle| puzzle.grade == grade).count();
        format!("{} {grade:?}: {}; {matching} of {SEEDS} had that grade", game.info().id, timing_summary(times))
            .to_lowercase()
    };
    catalogue::GAMES
        .iter()
        .filter(|&&game| has_puzzles(game))
        .flat_map(|&game| Grade::ALL.map(|grade| (game, grade)))
        .map(line)
        .collect()
}

/// Builds a very long game, in which six seats move sideways and advance only when the game would otherwise stall.
pub fn long_game(plies: usize) -> Result<Match, CliError> {
    let mut game = start("chinese-checkers", "players=6")?;
    while game.plies().len() < plies && game.outcome().is_none() {
        let view = game.view(Viewer::Omniscient);
        let legal = game.legal_moves();
        let is_stalling = matches!(view.warning, Some(Warning::Stall(..20)));
        let gain = |step: &Move| {
            let mut next = game.state().duplicate();
            let share = |view: &View| view.standings[game.to_move().index()].share;
            next.play(step).map_or(0.0, |_| share(&next.view(Viewer::Omniscient)) - share(&view))
        };
        let is_suitable =
            |step: &&Move| if is_stalling { (0.001..0.01).contains(&gain(step)) } else { gain(step) == 0.0 };
        let candidates = legal.iter().cycle().skip(game.plies().len() / 7 % legal.len()).take(legal.len());
        game.play(candidates.clone().find(is_suitable).or(candidates.last()).ok_or(Refusal::GameOver)?)?;
    }
    Ok(game)
}

fn records() -> Lines {
    let game = long_game(MAX_MOVES)?;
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
