//! What each game implements.

use thiserror::Error;

use super::{
    GameEvent, GameResult, Layout, Move, OptionSpec, Options, Point, Reach, Refusal, Seat, View, Viewer, notation,
};
use crate::words::{Phrase, quoted};

pub struct GameInfo {
    pub id: &'static str,
    /// The kinds of piece, where they differ. From the strongest down, where they are ranked.
    pub kinds: &'static [PieceKind],
}

/// A kind of piece, for people who have not met it.
#[derive(Debug, PartialEq, Eq)]
pub struct PieceKind {
    /// In upper case.
    pub letter: char,
    pub id: &'static str,
    /// What is written on it, for seat 1 and for seat 2.
    pub chinese_names: [&'static str; 2],
    pub rank: Option<u8>,
}

impl PieceKind {
    pub fn name(&self) -> Phrase {
        Phrase::new(format!("kind-{}", self.id))
    }

    pub(super) fn too_many(&self, seat: Seat) -> Phrase {
        phrase!("position-too-many-of", seat = seat.number(), letter = self.letter, name = self.name())
    }

    /// How it moves, as a clause.
    pub fn how(&self) -> Phrase {
        Phrase::new(format!("kind-{}-how", self.id))
    }
}

impl GameInfo {
    pub fn name(&self) -> Phrase {
        Phrase::new(format!("game-{}", self.id))
    }

    /// In a sentence.
    pub fn aim(&self) -> Phrase {
        Phrase::new(format!("game-{}-aim", self.id))
    }

    /// How many play, and for how long.
    pub fn scope(&self) -> Phrase {
        Phrase::new(format!("game-{}-scope", self.id))
    }

    pub fn kind(&self, letter: char) -> Option<&'static PieceKind> {
        self.kinds.iter().find(|kind| kind.letter.eq_ignore_ascii_case(&letter))
    }
}

/// A game's description, apart from any position in it.
pub trait GameRules: Sync {
    fn about(&self) -> &'static GameInfo;

    /// Every option, with the values that are open given those `chosen` for the others.
    fn options(&self, _chosen: &Options) -> Vec<OptionSpec> {
        Vec::new()
    }

    /// A starting position, for a game that has no usual one.
    fn deal(&self, _options: &Options, _seed: u64) -> Option<String> {
        None
    }

    /// The position for a rematch, in which those who `keep` theirs start as they did in `old`.
    /// `None` starts as before.
    fn redeal(&self, _options: &Options, _old: &View, _keep: &[bool], _seed: u64) -> Option<String> {
        None
    }

    /// The usual start, or `position` once validated. `options` are complete and valid.
    fn start(&self, options: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError>;
}

/// A sound position, with whatever history its endings depend on.
pub trait GameState: Send + Sync {
    fn layout(&self) -> &'static Layout;

    fn seats(&self) -> usize;

    /// Seats need not alternate. Once the game is over, the one that would come next.
    fn to_move(&self) -> Seat;

    /// Each legal move once, without its route.
    fn legal_moves(&self) -> Vec<Move>;

    /// The move with its route filled in, or the rule that it breaks.
    fn check(&self, attempt: &Move) -> Result<Move, Refusal>;

    /// Checks the move, then plays it. A refusal changes nothing.
    fn play(&mut self, attempt: &Move) -> Result<Vec<GameEvent>, Refusal>;

    /// Whether the seat to move has a move that starts on `from`.
    fn check_pick(&self, from: Point) -> Result<(), Refusal>;

    fn outcome(&self) -> Option<GameResult>;

    /// The sides, each a seat or a team, from the best placed to the worst.
    fn ranking(&self) -> Vec<Vec<Seat>>;

    fn view(&self, viewer: Viewer) -> View;

    /// Restarts the counters, so that no ending that depends on history applies.
    fn forget_history(&mut self);

    fn duplicate(&self) -> Box<dyn GameState>;

    /// Its text, with every secret in it.
    fn position(&self) -> String {
        notation::write_position(self.layout(), &self.view(Viewer::Omniscient))
    }

    /// What a person can do in one go, each with its route.
    fn offers(&self) -> Vec<Move> {
        self.legal_moves().iter().filter_map(|legal| self.check(legal).ok()).collect()
    }

    /// The single hops out of which the piece on `from` can build a chain.
    fn links(&self, _from: Point) -> Vec<(Point, Point)> {
        Vec::new()
    }

    /// Whether each link of a chain is a move of its own.
    fn links_are_moves(&self) -> bool {
        false
    }

    /// Whether [`Self::play`] takes a [`Move::Resign`]. In other games, resigning ends the match.
    fn plays_resignations(&self) -> bool {
        false
    }

    /// What the piece on `from` could do, in a game where that is hard to see and no secret.
    fn reach(&self, _from: Point) -> Option<Reach> {
        None
    }

    /// Whether a seat knows things that the other must not see.
    fn has_secrets(&self) -> bool {
        false
    }

    /// Whether the seat to move can no longer win, whatever happens.
    fn is_hopeless(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{}", self.phrase())]
pub enum SetupError {
    UnknownGame { given: String, valid: String },
    MalformedOption(String),
    UnknownOption { given: String, valid: String },
    NoOptions(String),
    BadValue { key: &'static str, given: String, needs: Option<Box<Phrase>>, valid: String },
    BadPosition(Phrase),
    NoPosition,
}

impl SetupError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::UnknownGame { given, valid } => phrase!("setup-unknown-game", given = quoted(given), valid = valid),
            Self::MalformedOption(given) => phrase!("setup-malformed-option", given = quoted(given)),
            Self::UnknownOption { given, valid } => {
                phrase!("setup-unknown-option", given = quoted(given), valid = valid)
            }
            Self::NoOptions(given) => phrase!("setup-no-options", given = quoted(given)),
            Self::BadValue { key, given, needs: None, valid } => {
                phrase!("setup-bad-value", key = *key, given = quoted(given), valid = valid)
            }
            Self::BadValue { key, given, needs: Some(needs), valid } => {
                phrase!("setup-closed-value", key = *key, given = quoted(given), needs = needs.as_ref(), valid = valid)
            }
            Self::BadPosition(given) => phrase!("setup-bad-position", given = given),
            Self::NoPosition => phrase!("setup-no-position"),
        }
    }
}
