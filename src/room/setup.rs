//! The set-up phase, in which each person arranges an army unseen by the other seat.

use super::command::CommandError;
use crate::rules::{
    GameRules, Match, Options, Seat, SetupError, Viewer,
    games::luzhanqi::{self, Army, Luzhanqi, Mode},
};

/// Whether the game begins with armies that their players arrange.
pub fn has_setup_phase(game: &dyn GameRules, options: &Options) -> bool {
    game.info().id == luzhanqi::ID && Mode::of(options) != Mode::Flip
}

pub(super) struct SetupPhase {
    /// Those of the game that will be played.
    pub options: Options,
    /// The seats that are not yet ready.
    pub waiting: Vec<Seat>,
    armies: [Army; 2],
}

impl SetupPhase {
    /// Starts from the armies of `dealt`. `None` if there is nothing to arrange, or nobody to arrange it.
    pub fn new(dealt: &Match, people: Vec<Seat>) -> Option<Self> {
        if !has_setup_phase(dealt.game(), dealt.options()) || people.is_empty() {
            return None;
        }
        let view = dealt.view(Viewer::Omniscient);
        let army = |index: usize| Army::from_view(&view, Seat::from_index(index)).ok();
        Some(Self { options: dealt.options().clone(), waiting: people, armies: [army(0)?, army(1)?] })
    }

    pub fn has_secrets(&self) -> bool {
        Mode::of(&self.options) == Mode::Hidden
    }

    pub fn arrange(&mut self, seat: Seat, army: &str) -> Result<(), CommandError> {
        if !self.waiting.contains(&seat) {
            return Err(CommandError::NotNow);
        }
        self.armies[seat.index()] = army.parse()?;
        Ok(())
    }

    /// The armies so far, in a hidden game. Even before an open game, nobody may arrange with the other army in sight.
    pub fn preview(&self) -> Result<Match, SetupError> {
        let mut options = self.options.clone();
        options.set("mode", "hidden");
        self.start_with(&options)
    }

    pub fn start(&self) -> Result<Match, SetupError> {
        self.start_with(&self.options)
    }

    fn start_with(&self, options: &Options) -> Result<Match, SetupError> {
        let position = luzhanqi::deal_around(options, self.armies.each_ref().map(Some), 0);
        Match::new(&Luzhanqi, options, Some(&position))
    }
}
