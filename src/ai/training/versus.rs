//! The `versus` command: level 5 against another program that speaks UCI, at equal time, with our rules as referee.

use std::{
    error::Error,
    io::{BufRead, BufReader, Lines, Write},
    path::PathBuf,
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};

use clap::Args;
use rand::{SeedableRng, seq::IndexedRandom};

use crate::{
    ai::{
        self, Level, Limits, SeededRng, Strategy,
        registry::{scale, score_moves},
        search::multi_pv::MultiPv,
    },
    record::Record,
    rules::{GameRules, Match, Move, Options, catalogue, notation},
};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// An opening is this many random moves, each of which loses less than `scale.unit` against the best.
const OPENING_PLIES: usize = 4;
const OPENING_NODES: u64 = 20_000;

#[derive(Args)]
pub struct VersusArgs {
    game: String,
    /// The file for the games' records
    pub file: PathBuf,
    /// The other program, such as fairy-stockfish
    #[arg(long)]
    engine: PathBuf,
    /// How many openings to play, each from both sides
    #[arg(long, value_name = "N")]
    pairs: u64,
    /// The time for each move
    #[arg(long, value_name = "N")]
    time_ms: u64,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

struct Peer {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Peer {
    fn start(program: &PathBuf, variant: &str) -> Fallible<Self> {
        let mut process = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).ok_or("the engine has no pipes")?;
        let mut peer = Self { process, input, output: BufReader::new(output).lines() };
        // It would otherwise keep some of each move's time back.
        let options = format!("setoption name UCI_Variant value {variant}\nsetoption name Move Overhead value 0");
        peer.ask(&format!("uci\n{options}\nisready"), "readyok")?;
        Ok(peer)
    }

    /// Sends commands, and gives the rest of the first line that starts with `answer`.
    fn ask(&mut self, commands: &str, answer: &str) -> Fallible<String> {
        writeln!(self.input, "{commands}")?;
        for line in &mut self.output {
            if let Some(rest) = line?.strip_prefix(answer) {
                return Ok(rest.to_owned());
            }
        }
        Err("the engine stopped".into())
    }

    fn choose(&mut self, game: &Match, millis: u64) -> Fallible<Move> {
        let text = |written: &Move| notation::write_move(game.layout(), written).replace('-', "");
        let moves: Vec<String> = game.moves().iter().map(text).collect();
        let answer =
            self.ask(&format!("position startpos moves {}\ngo movetime {millis}", moves.join(" ")), "bestmove")?;
        let meant = game.legal_moves().into_iter().find(|legal| answer.split_whitespace().next() == Some(&text(legal)));
        Ok(meant.ok_or(format!("the engine played{answer}"))?)
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // It has already ended, if this fails.
        let _ = writeln!(self.input, "quit").and_then(|()| self.process.wait());
    }
}

impl VersusArgs {
    /// Prints the score as it goes, and gives the records.
    pub fn run(&self) -> Fallible<String> {
        let rules = catalogue::find(&self.game)?;
        let mut peer = Peer::start(&self.engine, rules.info().id)?;
        let mut rng = SeededRng::seed_from_u64(self.seed);
        let (mut records, mut scores, mut times) = (String::new(), Vec::new(), [Duration::ZERO; 2]);
        for _ in 0..self.pairs {
            let opening = opening(rules, &mut rng)?;
            for own_seat in 0..2 {
                let game = self.play(opening.clone(), own_seat, &mut peer, &mut times)?;
                let winner = game.outcome().and_then(|outcome| outcome.winners.first().copied());
                scores.push(winner.map_or(0.5, |seat| f64::from(seat.index() == own_seat)));
                records += &format!("{}\n", Record::new(game));
            }
            report(&scores, times);
        }
        Ok(records)
    }

    /// `times` adds up our thinking time and the other program's.
    fn play(&self, mut game: Match, own_seat: usize, peer: &mut Peer, times: &mut [Duration; 2]) -> Fallible<Match> {
        peer.ask("ucinewgame\nisready", "readyok")?;
        let limits = Limits { time: Some(Duration::from_millis(self.time_ms)), ..Limits::default() };
        while game.outcome().is_none() {
            let (began, is_own) = (Instant::now(), game.to_move().index() == own_seat);
            let chosen = if is_own {
                let decision =
                    ai::decide(&game.information_set(), Strategy::Level(Level::nearest(5)), &limits, self.seed);
                decision.ok_or("level 5 found no move")?.chosen
            } else {
                peer.choose(&game, self.time_ms)?
            };
            times[usize::from(!is_own)] += began.elapsed();
            game.play(&chosen)?;
        }
        Ok(game)
    }
}

fn opening(rules: &'static dyn GameRules, rng: &mut SeededRng) -> Fallible<Match> {
    let mut game = Match::new(rules, &Options::default(), None)?;
    let limits = Limits { nodes: Some(OPENING_NODES), ..Limits::default() };
    for _ in 0..OPENING_PLIES {
        let all = MultiPv { best: game.legal_moves().len(), also: None };
        let mut scored = score_moves(&game.information_set(), &all, &limits);
        let best = scored.first().map_or(0, |&(_, score)| score);
        scored.retain(|&(_, score)| best - score < scale(rules).unit);
        game.play(&scored.choose(rng).ok_or("the opening ended the game")?.0)?;
    }
    Ok(game)
}

/// The interval is 95%, from the spread of the pairs' scores.
fn report(scores: &[f64], [own_time, other_time]: [Duration; 2]) {
    let pairs: Vec<f64> = scores.chunks(2).map(|pair| pair.iter().sum::<f64>() / 2.0).collect();
    let count = pairs.len() as f64;
    let mean = pairs.iter().sum::<f64>() / count;
    let variance = pairs.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / count;
    let [wins, draws, losses] = [1.0, 0.5, 0.0].map(|result| scores.iter().filter(|&&score| score == result).count());
    let margin = 196.0 * (variance / count).sqrt();
    let ratio = own_time.div_duration_f64(other_time);
    println!(
        "{:.1}% ± {margin:.1}: {wins} won, {draws} drawn, {losses} lost, in {ratio:.2} times its time",
        100.0 * mean
    );
}
