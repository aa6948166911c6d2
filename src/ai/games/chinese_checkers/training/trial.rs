//! Plays level 5 with a newly fitted network against players that count steps.

use std::{error::Error, fs, path::PathBuf};

use clap::Args;
use rand::{SeedableRng, seq::SliceRandom};

use crate::{
    ai::{
        Level, Limits, SeededRng, Style,
        games::chinese_checkers::{LevelSettings, choose_move, moves::FromTo, network::Network},
        search::budget::Budget,
    },
    rules::{
        GameState, Match, Options, Seat,
        games::chinese_checkers::{ChineseCheckers, Race},
    },
};

#[derive(Args)]
pub struct TrialArgs {
    /// The network's weights
    file: PathBuf,
    /// The game's options, as KEY=VALUE
    options: Vec<String>,
    #[arg(long, value_name = "N", default_value_t = 60)]
    games: usize,
    /// The level of the other seats
    #[arg(long, value_name = "N", default_value_t = 5)]
    against: u8,
    /// The positions that level 5 may search for a move, instead of its usual number
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
}

impl TrialArgs {
    /// Plays the games, with the network in each seat in turn, and returns a line with its score.
    pub fn run(&self) -> Result<String, Box<dyn Error>> {
        let network = Network::read(&fs::read(&self.file)?);
        let game = Match::new(&ChineseCheckers, &Options::parse(self.options.iter().map(String::as_str))?, None)?;
        let start = Race::new(game.options(), None)?;
        let mut wins = 0;
        for number in 0..self.games {
            let seat = Seat::from_index(number % start.seats());
            let winners = self.play(start.clone(), seat, &network, &mut SeededRng::seed_from_u64(number as u64));
            wins += usize::from(winners.contains(&seat));
        }
        Ok(format!("The network won {wins} of {} games", self.games))
    }

    /// Plays one game and returns its winners.
    fn play(&self, mut race: Race, seat: Seat, network: &Network, rng: &mut SeededRng) -> Vec<Seat> {
        loop {
            if let Some(outcome) = race.outcome() {
                return outcome.winners.clone();
            }
            let (level, network) =
                if race.to_move() == seat { (5, network) } else { (self.against, Network::step_counting()) };
            let settings = LevelSettings::of(Level::nearest(level), race.variant());
            let limits = Limits { nodes: self.nodes.filter(|_| level == 5), ..Limits::default() };
            let mut moves: Vec<FromTo> = race.moves().collect();
            moves.shuffle(rng);
            let mut budget = Budget::new(&limits, settings.nodes);
            let best = choose_move(&race, network, moves, &settings, Style::Balanced, &mut budget, rng);
            race.advance(best.map(|best| best.first));
        }
    }
}
