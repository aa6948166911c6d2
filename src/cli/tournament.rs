//! The `match` command.

use std::{io::Write, num::NonZero};

use clap::Args;
use indicatif::ProgressBar;
use rand::{Rng, SeedableRng};
use serde::Serialize;

use super::{
    common::{CliError, StartArgs},
    show,
};
use crate::{
    ai::{self, Limits, Player, SeededRng, Strategy},
    args,
};

#[derive(Args)]
pub(super) struct MatchArgs {
    #[command(flatten)]
    start: StartArgs,
    /// Once a seat: random, greedy, level1 to level5 or a character's id
    #[arg(long = "player", value_name = "P", required = true)]
    players: Vec<Player>,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = super::common::at_least_one::<NonZero<u32>>)]
    games: NonZero<u32>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct MatchReport {
    players: Vec<String>,
    games: u32,
    wins: Vec<u32>,
    draws: u32,
    /// For each player, the 95% confidence interval of its share of wins.
    intervals: Vec<[f64; 2]>,
    /// The number of games that ended for each reason.
    reasons: std::collections::BTreeMap<&'static str, u32>,
    mean_moves: f64,
}

impl MatchArgs {
    pub fn run(&self, out: &mut impl Write) -> Result<(), CliError> {
        let report = self.play()?;
        if self.json {
            show::write_json(out, &report)?;
            return Ok(());
        }
        let games = report.games;
        for ((player, wins), [low, high]) in report.players.iter().zip(report.wins).zip(report.intervals) {
            let [share, low, high] = [f64::from(wins) / f64::from(games), low, high].map(|share| share * 100.0);
            writeln!(
                out,
                "{player:<7} won {wins} of {games}: {share:.1}% (95% confidence interval {low:.1}% to {high:.1}%)"
            )?;
        }
        Ok(writeln!(out, "draws: {}; mean length: {:.1} moves", report.draws, report.mean_moves)?)
    }

    fn play(&self) -> Result<MatchReport, CliError> {
        let seats = self.start.game()?.seats();
        let strategy = |player: Player| match player {
            Player::Human => Err(CliError::HumanInMatch),
            Player::Computer(strategy) => Ok(strategy),
        };
        let strategies: Vec<Strategy> =
            args::players_for_seats(&self.players, seats)?.into_iter().map(strategy).collect::<Result<_, _>>()?;
        let games = self.games.get();
        let mut report = MatchReport {
            players: self.players.iter().map(Player::to_string).collect(),
            games,
            wins: vec![0; seats],
            draws: 0,
            intervals: Vec::new(),
            reasons: Default::default(),
            mean_moves: 0.0,
        };
        let mut seeds = SeededRng::seed_from_u64(self.start.setup.seed());
        let progress = ProgressBar::new(games.into());
        let mut moves = 0;
        for round in progress.wrap_iter(0..games as usize) {
            let player_at = |seat: usize| (seat + round) % seats;
            let mut game = self.start.setup.start_dealt_by(&self.start.game, seeds.next_u64())?;
            let seed = seeds.next_u64();
            while let Some(decision) = ai::decide(
                &game.information_set(),
                strategies[player_at(game.to_move().index())],
                &Limits::default(),
                seed,
            ) {
                game.play(&decision.chosen)?;
            }
            moves += game.plies().len();
            let Some(outcome) = game.outcome() else { continue };
            *report.reasons.entry(outcome.reason.id()).or_default() += 1;
            report.draws += u32::from(outcome.winners.is_empty());
            for winner in outcome.winners {
                report.wins[player_at(winner.index())] += 1;
            }
        }
        progress.finish_and_clear();
        report.mean_moves = moves as f64 / f64::from(games);
        report.intervals = report.wins.iter().map(|&wins| wilson_interval(wins, games)).collect();
        Ok(report)
    }
}

/// The 95% Wilson score interval, which unlike the normal approximation stays accurate near 0% and 100%.
fn wilson_interval(wins: u32, games: u32) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (wins, games) = (f64::from(wins), f64::from(games));
    let centre = wins + Z * Z / 2.0;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [centre - spread, centre + spread].map(|bound| (bound / (games + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::wilson_interval;

    #[test]
    fn intervals_match_published_values() {
        let percent = |wins, games| wilson_interval(wins, games).map(|bound| (bound * 1000.0).round() / 10.0);
        assert_eq!(percent(50, 100), [40.4, 59.6]);
        assert_eq!(percent(10, 10), [72.2, 100.0]);
        assert_eq!(percent(0, 20), [0.0, 16.1]);
    }
}
