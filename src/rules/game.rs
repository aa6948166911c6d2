//! The traits that each game implements.

use super::{
    Face, GameEvent, GameResult, Handicap, Layout, Move, OptionSpec, Options, PieceId, PieceKind, Ply, Point, Preset,
    Reach, Refusal, Seat, Threat, View, Viewer,
    games::luzhanqi::{Arm, Army},
    info::GameInfo,
    notation,
    setup_error::SetupError,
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

    /// The id under which the game's messages name its unit of worth, such as a pawn or a move.
    fn worth_id(&self, _options: &Options) -> &'static str {
        self.info().id
    }

    /// Whether a seat that has a move may pass instead.
    fn allows_skips(&self, _options: &Options) -> bool {
        false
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

    /// In a game with hidden ranks, the letters of the kinds that `piece` can still be, by what `view` and `plies` prove.
    fn possible_kinds(&self, _options: &Options, _view: &View, _plies: &[Ply], _piece: PieceId) -> Option<Vec<char>> {
        None
    }

    /// Each seat's part of the board, in a game that begins with armies that their players arrange.
    fn arms(&self, _options: &Options) -> Vec<Arm> {
        Vec::new()
    }

    /// In a game with armies, a starting position with those that are given, by seat, and random ones for the rest.
    fn deal_around(&self, _options: &Options, _armies: &[Option<Army>], _seed: u64) -> Option<String> {
        None
    }

    /// A starting position, for a game that has no usual one.
    fn deal(&self, options: &Options, seed: u64) -> Option<String> {
        self.deal_around(options, &[], seed)
    }

    /// The starting position for a rematch. `keep` has, for each seat, the seat whose army in `old` it takes.
    /// `None` means the same start as before.
    fn redeal(&self, options: &Options, old: &View, keep: &[Option<Seat>], seed: u64) -> Option<String> {
        let arms = self.arms(options);
        let kept = |seat: &Option<Seat>| Army::from_view(old, *arms.get((*seat)?.index())?).ok();
        self.deal_around(options, &keep.iter().map(kept).collect::<Vec<_>>(), seed)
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

    /// Whether two routes between the same points can have different results, as when each hop captures.
    /// The legal moves still list each pair of ends once.
    fn routes_matter(&self) -> bool {
        false
    }

    /// Whether two moves from this position are the same one. Unlike `==`, it heeds routes that matter.
    fn is_same_move(&self, one: &Move, other: &Move) -> bool {
        let route = |attempt: &Move| self.check(attempt).map(|checked| checked.path());
        one == other && (!self.routes_matter() || route(one) == route(other))
    }

    /// Whether [`Self::play`] accepts a [`Move::Resign`]. In other games, resigning ends the match.
    fn plays_resignations(&self) -> bool {
        false
    }

    /// Whether a seat may pass though it has a move, as it then does when its time runs out.
    fn may_skip(&self) -> bool {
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
    /// An implied default is left out.
    pub fn with_defaults(&self, game: &dyn GameRules) -> Self {
        let resolve = |spec: &OptionSpec| {
            let value = self.get(spec.key).and_then(|value| spec.accept(value));
            let value = value.unwrap_or(spec.default_value());
            let is_implied = spec.choices[0].is_implied && value == spec.default_value();
            (!is_implied).then(|| (spec.key.to_owned(), value.to_owned()))
        };
        Self(game.options(self).iter().filter_map(resolve).collect())
    }
}
