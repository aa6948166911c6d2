//! Facts about a position that any game can give: what can be taken, how far a move goes, and how many moves there are.

use serde::{Deserialize, Serialize};

use crate::{
    ai::games::chinese_checkers::capture,
    i18n::Phrase,
    rules::{
        Face, GameEvent, GameRules, GameState, Layout, Match, Move, Options, Piece, PieceId, Point, Seat, Threat, View,
        Viewer, games::chinese_checkers::Variant, notation,
    },
};

/// What a game is about, which decides the features that matter in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Genre {
    Race,
    Solitaire,
    /// A solitaire that is to be solved in the fewest moves.
    FewestMoves,
    Capture,
}

impl Genre {
    pub fn of(view: &View) -> Self {
        if !view.zones.is_empty() {
            Self::Race
        } else if view.has_par() {
            Self::FewestMoves
        } else if view.standings.len() == 1 {
            Self::Solitaire
        } else {
            Self::Capture
        }
    }
}

/// A piece that a sentence refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub point: Point,
    pub letter: char,
}

impl Target {
    pub fn of(piece: &Piece) -> Option<Self> {
        Some(Self { point: piece.point()?, letter: piece.face.letter })
    }

    /// Such as "the Mule on h1".
    pub fn phrase(self, game: &dyn GameRules, layout: &Layout) -> Phrase {
        let name = game.info().kind(self.letter).map_or(phrase!("any-piece"), |kind| kind.name());
        phrase!("piece-on", name = name, point = layout.name(self.point))
    }
}

/// How far a move in a race goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gain {
    /// How much nearer to the goal it ends, which is negative for a retreat.
    pub steps: i32,
    pub hops: usize,
}

/// A position with every piece known.
pub struct Features {
    game: &'static dyn GameRules,
    options: Options,
    state: Box<dyn GameState>,
    pub view: View,
}

impl Features {
    pub fn after(game: &Match, plies: usize) -> Self {
        let state = game.state_after(plies).duplicate();
        Self { game: game.game(), options: game.options().clone(), view: state.view(Viewer::Omniscient), state }
    }

    fn with_state(&self, state: Box<dyn GameState>) -> Self {
        Self { game: self.game, options: self.options.clone(), view: state.view(Viewer::Omniscient), state }
    }

    pub fn state(&self) -> &dyn GameState {
        self.state.as_ref()
    }

    pub fn genre(&self) -> Genre {
        Genre::of(&self.view)
    }

    /// The position after a move, or `None` if it is illegal.
    pub fn playing(&self, next: &Move) -> Option<Self> {
        let mut state = self.state.duplicate();
        state.play(next).ok()?;
        Some(self.with_state(state))
    }

    /// The position as if it were `seat`'s turn (a null move). `None` if the rules forbid that, as they do in check.
    pub fn with_turn(&self, seat: Seat) -> Option<Self> {
        if self.owes_removal() {
            return None;
        }
        // A bait binds only the seat that was to move.
        let fields: Vec<&str> = self.view.fields.split(' ').filter(|field| !field.starts_with("bait=")).collect();
        let view = View { to_move: seat, fields: fields.join(" "), ..self.view.clone() };
        let text = notation::write_position(self.state.layout(), &view);
        Some(self.with_state(self.game.start(&self.options, Some(&text)).ok()?))
    }

    pub fn owes_removal(&self) -> bool {
        matches!(self.state.legal_moves().first(), Some(Move::Remove(_)))
    }

    /// Whether a move gives the mover an enemy piece of its choice to take.
    pub fn earns_removal(&self, next: &Move) -> bool {
        let mut state = self.state.duplicate();
        let moves_again = state.play(next).is_ok() && state.to_move() == self.view.to_move;
        moves_again && !matches!(next, Move::Remove(_)) && matches!(state.legal_moves().first(), Some(Move::Remove(_)))
    }

    pub fn can_earn_removal(&self) -> bool {
        self.state.legal_moves().iter().any(|next| self.earns_removal(next))
    }

    /// Both seats' fours and open threes, in a game that has them.
    pub fn threats(&self) -> Option<Vec<Threat>> {
        self.game.shows_threats().then(|| self.game.threats(&self.options, &self.view))
    }

    pub fn mobility(&self) -> usize {
        self.state.legal_moves().len()
    }

    pub fn has_won(&self, seat: Seat) -> bool {
        self.view.outcome.as_ref().is_some_and(|outcome| outcome.winners.contains(&seat))
    }

    pub fn events(&self, next: &Move) -> Vec<GameEvent> {
        self.state.duplicate().play(next).unwrap_or_default()
    }

    /// The other seats' pieces that a move takes, and whether the mover loses one of its own.
    pub fn losses(&self, next: &Move) -> (Vec<Target>, bool) {
        let piece_with = |id: PieceId| self.view.pieces.iter().find(|piece| piece.id == id);
        let victims = self.events(next).into_iter().filter_map(|event| event.victim().and_then(piece_with));
        // A pinned piece was lost before it leaves the board.
        let taken = victims.filter(|piece| piece.face.mark != Some(Face::PINNED));
        let (own, others): (Vec<&Piece>, Vec<&Piece>) =
            taken.partition(|piece| piece.face.owner == Some(self.view.to_move));
        (others.into_iter().filter_map(Target::of).collect(), !own.is_empty())
    }

    /// The pieces that a move takes without losing one.
    pub fn wins_pieces(&self, next: &Move) -> Vec<Target> {
        let (taken, loses_own) = self.losses(next);
        if loses_own { Vec::new() } else { taken }
    }

    /// Every piece that the seat to move could take without losing one.
    pub fn targets(&self) -> Vec<Target> {
        let mut targets: Vec<Target> =
            self.state.legal_moves().iter().flat_map(|next| self.wins_pieces(next)).collect();
        targets.sort_by_cached_key(|target| target.point);
        targets.dedup();
        targets
    }

    /// The pieces that the mover attacks after a move, and did not attack before it.
    pub fn new_threats(&self, next: &Move) -> Vec<Target> {
        let again = self.playing(next).and_then(|after| after.with_turn(self.view.to_move));
        let old = self.targets();
        again.iter().flat_map(Self::targets).filter(|target| !old.contains(target)).collect()
    }

    /// The distance from `point` to the nearest piece of another side, in units of the board.
    pub fn distance_to_enemy(&self, point: Point) -> f32 {
        let layout = self.state.layout();
        let [x, y] = layout.place(point);
        let is_friend = |piece: &&Piece| piece.face.owner.is_some_and(|it| self.view.are_allies(it, self.view.to_move));
        let enemies = self.view.pieces.iter().filter(|piece| !is_friend(piece));
        let places = enemies.filter_map(Piece::point).map(|enemy| layout.place(enemy));
        places.map(|[other_x, other_y]| (other_x - x).hypot(other_y - y)).fold(f32::INFINITY, f32::min)
    }

    /// Where the pieces are common, the most that one move takes.
    pub fn largest_haul(&self) -> usize {
        capture::longest(self.view.pieces.iter().filter_map(Piece::point).collect()) as usize
    }

    /// In a race, the set of the piece on `point`, as the rules number their armies.
    fn army_at(&self, point: Point) -> Seat {
        self.view.set_at(point).map_or(self.view.moves_for, Seat::from_index)
    }

    /// In a race, each of `owner`'s pieces with its steps to the far corner, the last piece first.
    pub fn steps_to_go(&self, owner: Seat) -> Vec<(Point, i32)> {
        let variant = Variant::new(&self.options);
        let own = self.view.pieces.iter().filter(|piece| piece.face.owner == Some(owner)).filter_map(Piece::point);
        let mut pieces: Vec<(Point, i32)> =
            own.map(|point| (point, variant.steps_to_go(self.army_at(point), point) as i32)).collect();
        pieces.sort_by_cached_key(|&(_, steps)| -steps);
        pieces
    }

    fn steps_gained(&self, variant: &Variant, next: &Move) -> i32 {
        let Some((from, to)) = next.ends() else { return 0 };
        let army = self.army_at(from);
        variant.steps_to_go(army, from) as i32 - variant.steps_to_go(army, to) as i32
    }

    /// In a race, how far a move goes.
    pub fn gain(&self, next: &Move) -> Gain {
        let hops = self.events(&next.without_route()).iter().map(GameEvent::hops).sum();
        Gain { steps: self.steps_gained(&Variant::new(&self.options), next), hops }
    }

    /// In a race, the gain of the move that goes furthest.
    pub fn longest_gain(&self) -> Gain {
        let variant = Variant::new(&self.options);
        let longest = self.state.legal_moves().into_iter().max_by_key(|next| self.steps_gained(&variant, next));
        longest.map_or_else(Gain::default, |longest| self.gain(&longest))
    }

    /// In a race, the longest gain that `seat` would have if it were its turn.
    pub fn longest_gain_of(&self, seat: Seat) -> Gain {
        let turned = self.with_turn(seat).filter(|_| self.view.outcome.is_none());
        turned.map_or_else(Gain::default, |turned| turned.longest_gain())
    }
}
