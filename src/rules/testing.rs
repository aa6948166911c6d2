//! Helpers for tests throughout the crate.

use rand::{SeedableRng, seq::IndexedRandom};

use super::{
    Game, Match, Options, Point,
    chinese_checkers::{ChineseCheckers, star::STAR},
    notation,
};
use crate::ai::{self, Dice, Limits, Strategy};

pub fn options(text: &str) -> Options {
    Options::parse(text.split_whitespace()).unwrap()
}

/// Chinese Checkers from its usual start.
pub fn checkers(chosen: &str) -> Match {
    Match::new(&ChineseCheckers, &options(chosen), None).unwrap()
}

pub fn hole(name: &str) -> Point {
    STAR.layout.find(name).unwrap()
}

/// The text of a Chinese Checkers position, given each seat's holes.
pub fn position(armies: &[&str], to_move: usize) -> String {
    let letter = |&point: &Point| {
        let owner = armies.iter().position(|army| army.split_whitespace().any(|name| hole(name) == point));
        owner.map_or(".".to_owned(), |seat| (seat + 1).to_string())
    };
    let rows: Vec<String> = STAR.layout.rows().iter().map(|row| row.iter().map(letter).collect()).collect();
    format!("{} {to_move}", rows.join("/"))
}

/// Chinese Checkers from each seat's holes, with seat 1 to move.
pub fn arranged(chosen: &str, armies: &[&str]) -> Match {
    Match::new(&ChineseCheckers, &options(chosen), Some(&position(armies, 1))).unwrap()
}

pub fn play(game: &mut Match, moves: &str) {
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap_or_else(|cause| panic!("{text}: {cause}"));
    }
}

pub fn text(game: &Match) -> String {
    notation::write_position(game.layout(), &game.view(None))
}

/// Plays the computer's move. False once the game is over.
pub fn play_computer(game: &mut Match, strategy: Strategy, seed: u64) -> bool {
    let decision = ai::decide(&game.knowledge(), strategy, &Limits::default(), seed);
    decision.map(|decision| game.play(&decision.chosen).unwrap()).is_some()
}

/// `count` seeded sets of options, which between them use every value of every option.
pub fn option_mixes(game: &dyn Game, count: usize) -> Vec<Options> {
    let mut dice = Dice::seed_from_u64(7);
    let specs = game.options(&Options::default());
    let mut mix = |key: &str, value: &str| loop {
        let mut chosen = Options::default();
        for spec in &specs {
            chosen.set(spec.key, spec.choices.choose(&mut dice).unwrap().value);
        }
        chosen.set(key, value);
        let mended = chosen.mended(game);
        if mended.get(key) == Some(value) {
            break mended;
        }
    };
    let values: Vec<_> =
        specs.iter().flat_map(|spec| spec.choices.iter().map(|choice| (spec.key, choice.value))).collect();
    values.iter().cycle().take(count.max(values.len())).map(|(key, value)| mix(key, value)).collect()
}
