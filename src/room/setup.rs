//! The set-up phase, in which each person arranges an army unseen by the other seats.

use super::command::CommandError;
use crate::rules::{
    GameRules, Match, Options, Seat, SetupError, Viewer,
    games::luzhanqi::{Army, Mode},
};

/// Whether the game begins with armies that their players arrange.
pub fn has_setup_phase(game: &dyn GameRules, options: &Options) -> bool {
    !game.arms(options).is_empty()
}

pub(super) struct SetupPhase {
    game: &'static dyn GameRules,
    /// Those of the game that will be played.
    pub options: Options,
    /// The seats that are not yet ready.
    pub waiting: Vec<Seat>,
    /// The seat that will move first.
    pub first: Seat,
    armies: Vec<Option<Army>>,
}

impl SetupPhase {
    /// Starts from the armies of `dealt`. `None` if there is nothing to arrange, or nobody to arrange it.
    pub fn new(dealt: &Match, people: Vec<Seat>) -> Option<Self> {
        if !has_setup_phase(dealt.game(), dealt.options()) || people.is_empty() {
            return None;
        }
        let view = dealt.view(Viewer::Omniscient);
        let (game, options) = (dealt.game(), dealt.options().clone());
        let armies: Vec<Option<Army>> =
            game.arms(&options).into_iter().map(|arm| Army::from_view(&view, arm).ok()).collect();
        armies.iter().all(Option::is_some).then_some(Self {
            game,
            options,
            waiting: people,
            first: view.to_move,
            armies,
        })
    }

    pub fn has_secrets(&self) -> bool {
        Mode::of(&self.options).has_secrets()
    }

    pub fn arrange(&mut self, seat: Seat, army: &str) -> Result<(), CommandError> {
        if !self.waiting.contains(&seat) {
            return Err(CommandError::NotNow);
        }
        self.armies[seat.index()] = Some(army.parse()?);
        Ok(())
    }

    /// The armies so far, in a hidden game. Even before an open game, nobody may arrange with another army in sight.
    pub fn preview(&self) -> Result<Match, SetupError> {
        let mut options = self.options.clone();
        options.set("mode", "hidden");
        self.start_with(&options)
    }

    pub fn start(&self) -> Result<Match, SetupError> {
        self.start_with(&self.options)
    }

    fn start_with(&self, options: &Options) -> Result<Match, SetupError> {
        Match::new(self.game, options, self.game.deal_around(options, &self.armies, 0).as_deref())?
            .restarted_with(self.first)
    }
}
