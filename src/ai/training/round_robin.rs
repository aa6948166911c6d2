//! The `ladder` command: a round robin among a game's characters.

use std::{error::Error, fs, num::NonZero, path::PathBuf, thread};

use clap::Args;
use rand::{Rng, SeedableRng};

use super::bradley_terry::{self, Pairing};
use crate::{
    ai::{Limits, SeededRng, ladder::Rung, registry::decide_with_skill, search::budget::on_threads},
    rules::{GameRules, Match, Options, catalogue},
};

/// The weakest character's rating, in every game.
const LOWEST_RATING: f64 = 400.0;

/// Players who are further apart than this do not meet, since their results would say almost nothing.
const MOST_RUNGS_APART: usize = 2;

/// Even, so that each player has each seat as often.
const GAMES_IN_A_BATCH: usize = 4;

struct PlayedGame {
    /// For the first player: 1, a half or 0.
    score: f64,
    nodes: u64,
}

#[derive(Args)]
pub struct LadderArgs {
    game: String,
    /// The game's ladder, whose skills are read and whose ratings are replaced
    pub file: PathBuf,
    /// The most games that neighbours play
    #[arg(long, value_name = "N")]
    games: usize,
    /// They stop sooner once they have searched this many million positions. Those two rungs apart get a quarter of each
    #[arg(long, value_name = "N")]
    millions: u64,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl LadderArgs {
    /// Prints a table, and gives the file's new text.
    pub fn run(&self) -> Result<String, Box<dyn Error>> {
        let game = catalogue::find(&self.game)?;
        let mut all: Vec<Rung> = fs::read_to_string(&self.file)?.lines().map(str::parse).collect::<Result<_, _>>()?;
        let mut rungs: Vec<&mut Rung> = all.iter_mut().filter(|rung| rung.game == game.info().id).collect();
        if rungs.len() < 2 {
            return Err("the game needs at least two rungs".into());
        }
        let mut seeds = SeededRng::seed_from_u64(self.seed);
        let mut pairings = Vec::new();
        for upper in 1..rungs.len() {
            for lower in (upper.saturating_sub(MOST_RUNGS_APART)..upper).rev() {
                let share = if upper - lower == 1 { 1 } else { 4 };
                let (mut scores, mut nodes) = (Vec::new(), 0);
                while scores.is_empty()
                    || scores.len() < self.games / share && nodes / 1_000_000 < self.millions / share as u64
                {
                    let game_seeds = [(); GAMES_IN_A_BATCH].map(|()| seeds.next_u64());
                    for played in play_match(game, [rungs[upper], rungs[lower]], &game_seeds)? {
                        scores.push(played.score);
                        nodes += played.nodes;
                    }
                }
                report([rungs[upper], rungs[lower]], &scores);
                let points: f64 = scores.iter().sum();
                pairings.push(Pairing { players: [upper, lower], points: [points, scores.len() as f64 - points] });
            }
        }
        let ratings = bradley_terry::ratings(rungs.len(), &pairings);
        for (rung, rating) in rungs.iter_mut().zip(ratings) {
            rung.rating = (((LOWEST_RATING + rating) / 10.0).round() * 10.0) as u32;
            println!("{rung}");
        }
        Ok(all.iter().map(|rung| format!("{rung}\n")).collect())
    }
}

fn report([upper, lower]: [&Rung; 2], scores: &[f64]) {
    let games = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / games;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / games;
    let margin = 1.96 * (variance / games).sqrt();
    let (upper, lower) = (upper.character.id(), lower.character.id());
    println!("{upper} against {lower}: {:.0}% ± {:.0} in {games} games", 100.0 * mean, 100.0 * margin);
}

/// The seats alternate. In a game for two teams, a player takes both seats of one.
fn play_match(game: &'static dyn GameRules, players: [&Rung; 2], seeds: &[u64]) -> Result<Vec<PlayedGame>, String> {
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    let shares = on_threads(threads, |thread| {
        let own = seeds.iter().enumerate().skip(thread).step_by(threads);
        own.map(|(round, &seed)| play_game(game, players, round % 2, seed)).collect::<Vec<_>>()
    });
    shares.into_iter().flatten().collect()
}

fn play_game(
    rules: &'static dyn GameRules,
    players: [&Rung; 2],
    first_seat: usize,
    seed: u64,
) -> Result<PlayedGame, String> {
    let mut game = Match::dealt(rules, &Options::default(), seed).map_err(|cause| cause.to_string())?;
    let mut nodes = 0;
    while game.outcome().is_none() {
        let mover = players[usize::from(game.to_move().index() % 2 != first_seat)];
        let style = mover.character.style();
        let decision = decide_with_skill(&game.information_set(), mover.skill, style, &Limits::default(), !seed);
        let decision = decision.ok_or("a player found no move")?;
        nodes += decision.nodes;
        game.play(&decision.chosen).map_err(|cause| cause.to_string())?;
    }
    let winner = game.outcome().and_then(|outcome| outcome.winners.first().copied());
    Ok(PlayedGame { score: winner.map_or(0.5, |seat| f64::from(seat.index() == first_seat)), nodes })
}
