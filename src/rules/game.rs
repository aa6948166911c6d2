//! The traits that each game implements.

use super::{
    Face, GameEvent, GameResult, Handicap, Layout, Move, OptionSpec, Options, PieceKind, Point, Preset, Reach, Refusal,
    Seat, Threat, View, Viewer, info::GameInfo, notation, setup_error::SetupError,
};

/// A game's description, apart from any position in it.
pub trait GameRules: Sync {
    fn info(&self) -> &'static GameInfo;

    /// Every option, with the values that are open given those `chosen` for the others.
    fn options(&self, _chosen: &Options) -> Vec<OptionSpec> {
        Vec::new()
    }

    fn presets(&self) -> &'static [Preset] {
        &[]
    }

    fn handicap(&self) -> Option<Handicap> {
        None
    }

    /// Whether the number of pieces left says how a side is doing.
    fn counts_pieces(&self) -> bool {
        true
    }

    /// Whether it is played with xiangqi's pieces on its board, and so has WXF and Chinese notation, FEN and PGN.
    fn has_xiangqi_notation(&self) -> bool {
        false
    }

    /// A kind's rank under these options, where a higher one is stronger.
    fn rank(&self, _options: &Options, kind: &PieceKind) -> Option<u8> {
        kind.rank
    }

    /// In a game that lists them, the pieces that `view` leaves face down, in no telling order.
    /// The list is empty if a set position leaves that in doubt.
    fn unturned(&self, _options: &Options, _view: &View) -> Option<Vec<Face>> {
        None
    }

    /// Whether the game is won by a row, so that [`Self::threats`] has something to say.
    fn shows_threats(&self) -> bool {
        false
    }

    /// Both seats' fours and open threes.
    fn threats(&self, _options: &Options, _view: &View) -> Vec<Threat> {
        Vec::new()
    }

    /// A starting position, for a game that has no usual one.
    fn deal(&self, _options: &Options, _seed: u64) -> Option<String> {
        None
    }

    /// The starting position for a rematch. `keep` has, for each seat, the seat whose set-up in `old` it takes.
    /// `None` means the same start as before.
    fn redeal(&self, _options: &Options, _old: &View, _keep: &[Option<Seat>], _seed: u64) -> Option<String> {
        None
    }

    /// The usual start, or `position` once validated. `options` are complete and valid.
    fn start(&self, options: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError>;
}

/// A valid position, with whatever history its endings depend on.
pub trait GameState: Send + Sync {
    fn layout(&self) -> &'static Layout;

    fn seats(&self) -> usize;

    /// The seat to move or, once the game is over, the one that would come next. Seats need not alternate.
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

    /// The number of move sequences of exactly `depth`, if the game has a quicker way to count than to play them.
    fn quick_perft(&self, _depth: u32) -> Option<u64> {
        None
    }

    /// The position's text, including hidden pieces.
    fn position(&self) -> String {
        notation::write_position(self.layout(), &self.view(Viewer::Omniscient))
    }

    /// The moves that a player can make in one input, such as a whole chain, each with its route.
    fn routed_moves(&self) -> Vec<Move> {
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

    /// Whether [`Self::play`] accepts a [`Move::Resign`]. In other games, resigning ends the match.
    fn plays_resignations(&self) -> bool {
        false
    }

    /// The moves of the piece on `from`, in a game where they are hard to see and are public information.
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

impl Options {
    /// Every option of `game` with its value, refusing any that the game does not offer.
    pub fn checked(&self, game: &dyn GameRules) -> Result<Self, SetupError> {
        let specs = game.options(self);
        if let Some((key, _)) = self.0.iter().find(|(key, _)| specs.iter().all(|spec| spec.key != key)) {
            let valid = specs.iter().map(|spec| spec.key).collect::<Vec<_>>().join(", ");
            let given = key.clone();
            return Err(if specs.is_empty() {
                SetupError::NoOptions(given)
            } else {
                SetupError::UnknownOption { given, valid }
            });
        }
        for spec in &specs {
            if let Some(value) = self.get(spec.key).filter(|value| spec.accept(value).is_none()) {
                return Err(spec.reject(value));
            }
        }
        Ok(self.with_defaults(game))
    }

    /// Every option of `game` with its value, or with its default where that is not open.
    pub fn with_defaults(&self, game: &dyn GameRules) -> Self {
        let resolve = |spec: &OptionSpec| {
            let value = self.get(spec.key).and_then(|value| spec.accept(value));
            (spec.key.to_owned(), value.unwrap_or(spec.default_value()).to_owned())
        };
        Self(game.options(self).iter().map(resolve).collect())
    }
}
