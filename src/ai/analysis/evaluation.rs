//! Scores in the units that are shown to the player.

use serde::{Deserialize, Serialize};

use crate::{
    ai::{registry, search::score::plies_to_end},
    i18n::Phrase,
    rules::{GameRules, InformationSet, Match},
};

/// A position's evaluation for the seat to move. Stored reviews hold it in this form.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Evaluation {
    /// A forced win in this many of the winner's moves.
    Wins(u32),
    Loses(u32),
    /// The lead, in units of the least valuable piece, or in moves in a race.
    Leads(f32),
}

impl Evaluation {
    pub fn of(score: i32, info_set: &InformationSet) -> Self {
        match plies_to_end(score).map(|plies| plies.div_ceil(info_set.now.standings.len() as u32)) {
            Some(moves) if score > 0 => Self::Wins(moves),
            Some(moves) => Self::Loses(moves),
            None => Self::Leads(score as f32 / registry::scale(info_set.game).unit as f32),
        }
    }

    /// The evaluation for the rival, once the move that has this one is played.
    pub fn for_reply(self) -> Self {
        match self {
            Self::Wins(moves) => Self::Loses(moves.saturating_sub(1)),
            Self::Loses(moves) => Self::Wins(moves),
            Self::Leads(lead) => Self::Leads(-lead),
        }
    }

    /// From -1, a loss, to 1, a win.
    pub fn advantage(self, game: &dyn GameRules) -> f32 {
        match self {
            Self::Wins(_) => 1.0,
            Self::Loses(_) => -1.0,
            Self::Leads(lead) => (lead / decisive_lead(game)).tanh(),
        }
    }
}

/// The lead that nearly decides a game.
pub fn decisive_lead(game: &dyn GameRules) -> f32 {
    let scale = registry::scale(game);
    scale.span as f32 / scale.unit as f32
}

/// An amount in the game's own units, such as "1.5 pawns". It is rounded to a half, and is at least that.
pub fn worth(game: &Match, amount: f32) -> Phrase {
    let rounded = (2.0 * amount).round().max(1.0) / 2.0;
    let unit = Phrase::new(format!("game-{}-worth", game.game().worth_id(game.options())));
    unit.with("amount", rounded.to_string()).with("one", rounded == 1.0)
}
