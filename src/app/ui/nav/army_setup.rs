//! The armies that are being arranged.

use bevy::prelude::*;
use rand::{Rng, SeedableRng};

use crate::{
    ai::SeededRng,
    app::{
        model::{
            local_state::LocalState,
            match_view::MatchView,
            requests::TurnRequest,
            session::{Session, SessionPurpose},
        },
        settings::seat_config::SeatConfig,
    },
    rules::{
        Match, Options, Seat,
        games::luzhanqi::{self, Army, Luzhanqi, Mode},
    },
};

/// The armies so far.
#[derive(Resource)]
pub struct ArmySetup {
    pub options: Options,
    pub seats: Vec<SeatConfig>,
    /// The people who have yet to finish, the one at work first.
    pub waiting: Vec<Seat>,
    pub armies: [Army; 2],
    /// The screen is being passed from one person to the next.
    pub is_curtained: bool,
    pub rng: SeededRng,
    /// What the game begins with.
    pub local: LocalState,
}

impl ArmySetup {
    /// Whether the game begins with armies, and a person has one to arrange.
    pub fn is_needed(match_view: &MatchView, options: &Options) -> bool {
        match_view.game.about().id == luzhanqi::ID
            && Mode::of(options) != Mode::Flip
            && match_view.people().next().is_some()
    }

    pub fn new(match_view: &MatchView, options: Options, local: LocalState, seed: u64) -> Self {
        let mut rng = SeededRng::seed_from_u64(seed);
        Self {
            options,
            seats: match_view.seats.clone(),
            waiting: match_view.people().collect(),
            armies: std::array::from_fn(|_| Army::sensible(&mut rng)),
            is_curtained: false,
            rng,
            local,
        }
    }

    /// Two people who have just seen each other's hidden armies arrange new ones.
    pub fn for_rematch(match_view: &MatchView, seed: u64) -> Option<Self> {
        let is_hidden =
            Self::is_needed(match_view, &match_view.options) && Mode::of(&match_view.options) == Mode::Hidden;
        let allows_take_backs = match_view.local.allows_take_backs;
        let local = LocalState { earlier_wins: match_view.score.clone(), allows_take_backs, ..default() };
        (is_hidden && match_view.people().count() > 1)
            .then(|| Self::new(match_view, match_view.options.clone(), local, seed))
    }

    pub fn seat(&self) -> Seat {
        self.waiting.first().copied().unwrap_or_default()
    }

    pub fn army(&self) -> &Army {
        &self.armies[self.seat().index()]
    }

    pub fn replace(&mut self, army: Army) {
        self.armies[self.seat().index()] = army;
    }

    pub fn begin(&self, options: &Options, purpose: SessionPurpose) -> Option<TurnRequest> {
        let position = luzhanqi::deal_around(options, self.armies.each_ref().map(Some), 0);
        let game = Match::new(&Luzhanqi, options, Some(&position)).ok()?;
        let session = Session::new(game, &self.seats, purpose, self.rng.clone().next_u64());
        Some(TurnRequest::Begin(Box::new(Session { local: self.local.clone(), ..session })))
    }
}
