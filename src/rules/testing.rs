//! Helpers for tests throughout the crate.

use std::sync::LazyLock;

use rand::{SeedableRng, seq::IndexedRandom};

use super::{
    GameRules, Match, Move, MoveError, Options, Point, Refusal, Viewer, catalogue,
    games::chinese_checkers::{ChineseCheckers, star::STAR},
    notation,
};
use crate::ai::{self, Level, Limits, SeededRng, Strategy};

/// The games that the shared suites run on: all of them, or those that `FOLKBOARD_GAMES` lists between commas.
pub fn games() -> &'static [&'static dyn GameRules] {
    static CHOSEN: LazyLock<Vec<&dyn GameRules>> = LazyLock::new(|| match std::env::var("FOLKBOARD_GAMES") {
        Ok(ids) => ids.split(',').map(|id| catalogue::find(id).unwrap()).collect(),
        Err(_) => catalogue::GAMES.to_vec(),
    });
    &CHOSEN
}

/// A position of Dongjintian, and a move whose relay runs to the limit of 1,000 handfuls.
pub const ENDLESS_RELAY: (&str, &str) = ("7,2,3,4,3/2,1,4,5,6 1", "e1-d1");

pub fn options(text: &str) -> Options {
    Options::parse(text.split_whitespace()).unwrap()
}

/// A game's default options, but for two players and with open ranks where those can be chosen.
pub fn open_for_two(game: &dyn GameRules) -> Options {
    options("players=2 mode=open").with_defaults(game)
}

/// Chinese Checkers from its usual start.
pub fn checkers(chosen: &str) -> Match {
    Match::new(&ChineseCheckers, &options(chosen), None).unwrap()
}

/// Any game, from a position or else from a seeded start.
pub fn game(id: &str, chosen: &str, position: Option<&str>) -> Match {
    let rules = catalogue::find(id).unwrap();
    position
        .map_or_else(|| Match::dealt(rules, &options(chosen), 1), |_| Match::new(rules, &options(chosen), position))
        .unwrap()
}

/// A game from a list such as `a1=K e5=*m`.
pub fn set_up(id: &str, chosen: &str, pieces: &str, to_move: usize) -> Match {
    let layout = game(id, chosen, None).layout();
    let glyph = |&point: &Point| {
        pieces
            .split_whitespace()
            .find_map(|piece| piece.strip_prefix(&format!("{}=", layout.name(point))))
            .unwrap_or(".")
    };
    let rows: Vec<String> = layout.rows().iter().map(|row| row.iter().map(glyph).collect()).collect();
    game(id, chosen, Some(&format!("{} {to_move}", rows.join("/"))))
}

pub fn refusal(game: &mut Match, attempt: &str) -> Refusal {
    match game.play_text(attempt) {
        Err(MoveError::Refused(refusal)) => refusal,
        other => panic!("{attempt} gave {other:?}"),
    }
}

/// The winners and the reason, such as `1 flag`, or `-` while the game goes on.
pub fn ending(game: &Match) -> String {
    game.outcome().map_or("-".to_owned(), |outcome| {
        outcome.winners.iter().map(|seat| format!("{seat} ")).collect::<String>() + outcome.reason.id()
    })
}

/// Plays random moves to the end, avoiding captures and threefold repetition. Returns the move count and the ending.
/// Asserts that a warning preceded the ending.
pub fn wander(game: &mut Match) -> (usize, String) {
    let (mut rng, before) = (SeededRng::seed_from_u64(0), game.plies().len());
    let mut seen = vec![text(game)];
    while let Some(attempt) = game.legal_moves().choose(&mut rng) {
        let warning = game.view(Viewer::Omniscient).warning;
        let is_quiet = game.play(attempt).unwrap()[0].events.len() == 1;
        if !is_quiet || seen.iter().filter(|&old| *old == text(game)).count() == 2 {
            game.undo();
        } else {
            assert!(game.outcome().is_none() || warning.is_some());
            seen.push(text(game));
        }
    }
    (game.plies().len() - before, ending(game))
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

/// The text of a position of the capturing game, given the marbles' holes and what follows the board.
pub fn capturing_position(marbles: &str, rest: &str) -> String {
    let board = position(&[marbles], 1).replace('1', "o");
    format!("{} {rest}", board.split(' ').next().unwrap())
}

/// The capturing game of Chinese Checkers, with seat 1 to move.
pub fn capturing(chosen: &str, marbles: &str, scores: &str) -> Match {
    let start = capturing_position(marbles, &format!("1 {scores}"));
    game("chinese-checkers", &format!("mode=capture {chosen}"), Some(&start))
}

pub fn play(game: &mut Match, moves: &str) {
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap_or_else(|cause| panic!("{text}: {cause}"));
    }
}

pub fn play_all(game: &mut Match, moves: &[Move]) {
    for attempt in moves {
        game.play(attempt).unwrap();
    }
}

pub fn text(game: &Match) -> String {
    notation::write_position(game.layout(), &game.view(Viewer::Omniscient))
}

pub fn level(number: u8) -> Strategy {
    Strategy::Level(Level::nearest(number))
}

/// The move that a level would play.
pub fn choice(game: &Match, number: u8, seed: u64) -> String {
    let decision = ai::decide(&game.information_set(), level(number), &Limits::default(), seed).unwrap();
    notation::write_move(game.layout(), &decision.chosen)
}

/// Plays the computer's move. Returns false once the game is over.
pub fn play_computer(game: &mut Match, strategy: Strategy, seed: u64) -> bool {
    let decision = ai::decide(&game.information_set(), strategy, &Limits::default(), seed);
    decision.map(|decision| game.play(&decision.chosen).unwrap()).is_some()
}

/// Seeded sets of options, which between them use every value of every option except one that names a point.
pub fn option_mixes(game: &dyn GameRules) -> Vec<Options> {
    let mut rng = SeededRng::seed_from_u64(7);
    let specs = game.options(&Options::default());
    let mut mix = |key: &str, value: &str| loop {
        let mut chosen = Options::default();
        for spec in &specs {
            chosen.set(spec.key, spec.choices.choose(&mut rng).unwrap().value);
        }
        chosen.set(key, value);
        let with_defaults = chosen.with_defaults(game);
        if specs.iter().any(|spec| spec.key == key && spec.value_in(&with_defaults) == value) {
            break with_defaults;
        }
    };
    let values: Vec<_> =
        specs.iter().flat_map(|spec| spec.choices.iter().take(7).map(|choice| (spec.key, choice.value))).collect();
    let mixes: Vec<Options> = values.iter().map(|(key, value)| mix(key, value)).collect();
    if mixes.is_empty() { vec![Options::default(); 4] } else { mixes }
}
