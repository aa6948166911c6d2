//! The `position` command, and moves as each dialect writes them.

use crate::{
    i18n::quoted,
    rules::{Match, Move, Options, Reason, catalogue, grid::Grid},
};

const GRID: Grid = Grid { files: 9, ranks: 10 };

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    /// Ranks are 1 to 10, as in Fairy-Stockfish.
    Uci,
    /// Ranks are 0 to 9, as in Pikafish.
    UciFromZero,
    /// Ranks are 0 to 9.
    Ucci,
}

impl Dialect {
    fn first_rank(self) -> i32 {
        i32::from(self == Self::Uci)
    }

    pub fn no_move(self) -> &'static str {
        if self == Self::Ucci { "nobestmove" } else { "bestmove (none)" }
    }

    pub fn write_move(self, written: &Move) -> String {
        let name = |point| {
            let (file, rank) = GRID.coordinates(point);
            format!("{}{}", char::from(b'a' + file as u8), rank + self.first_rank())
        };
        written.path().into_iter().map(name).collect()
    }
}

/// Reads the words after `position`.
pub(super) fn read(variant: &str, dialect: Dialect, words: &[&str]) -> Result<Match, String> {
    let rules = catalogue::find(variant).map_err(|cause| cause.to_string())?;
    let begin = |text: Option<&str>| Match::new(rules, &Options::default(), text).map_err(|cause| cause.to_string());
    let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let mut game = match start {
        ["startpos"] => begin(None)?,
        ["fen", fen @ ..] => begin(Some(&fen.join(" ")))?,
        _ => return Err("`position` must be followed by `startpos`, or by `fen` and a FEN".to_owned()),
    };
    for (number, text) in moves.iter().enumerate().skip(1) {
        let is_meant = |legal: &Move| dialect.write_move(legal).eq_ignore_ascii_case(text);
        let Some(meant) = game.legal_moves().into_iter().find(is_meant) else {
            let first = dialect.first_rank();
            return Err(format!(
                "move {number}, {}, is not legal there, with ranks {first} to {}",
                quoted(text),
                first + 9
            ));
        };
        game.play(&meant).map_err(|cause| cause.to_string())?;
        // The other program is the referee, and its rules on repetition may differ.
        let is_by_history = |reason| matches!(reason, Reason::Repetition | Reason::PerpetualCheck | Reason::Quiet);
        if game.outcome().is_some_and(|outcome| is_by_history(outcome.reason)) {
            game = begin(Some(&game.position()))?;
        }
    }
    Ok(game)
}
