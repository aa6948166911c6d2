//! What a review says about one move: its fault, its cost, the reply that punishes it and the better move.

use super::{
    advice::{self, Advice},
    evaluation::{Evaluation, worth},
    fault::{self, Fault},
    features::{Features, Genre},
    review::MoveReview,
};
use crate::{
    i18n::Phrase,
    rules::{Match, Move, MoveWriter, Viewer},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cost {
    /// This much, in the units of an [`Evaluation`].
    Amount(f32),
    /// A forced win is given up.
    Win,
    /// A game that could be held is now lost by force.
    Game,
    /// A lost game ends sooner.
    SoonerLoss,
    /// A won game takes longer.
    LaterWin,
}

impl Cost {
    pub fn of(review: &MoveReview, genre: Genre) -> Option<Self> {
        Some(match review.evaluations.filter(|_| !review.better.is_empty())? {
            [Evaluation::Wins(_), Evaluation::Wins(_)] => Self::LaterWin,
            [Evaluation::Loses(_), _] => Self::SoonerLoss,
            [_, Evaluation::Loses(_)] => Self::Game,
            [Evaluation::Wins(_), _] | [_, Evaluation::Wins(_)] => Self::Win,
            // In a solitaire, a lead stands for a position that was too large to solve.
            [Evaluation::Leads(best), _] if genre == Genre::Solitaire && best > 0.0 => Self::Game,
            [Evaluation::Leads(best), Evaluation::Leads(own)] => Self::Amount(best - own),
        })
    }

    /// A noun phrase, such as "about 2 sheep".
    pub fn phrase(self, game: &Match) -> Phrase {
        match self {
            Self::Amount(amount) => phrase!("cost-about", worth = worth(game, amount)),
            Self::Win => phrase!("cost-win"),
            Self::Game => phrase!("cost-game"),
            Self::SoonerLoss => phrase!("cost-sooner-loss"),
            Self::LaterWin => phrase!("cost-later-win"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Commentary {
    /// Only an error has a cost, a fault or a refutation.
    pub cost: Option<Cost>,
    pub fault: Option<Fault>,
    pub refutation: Vec<Move>,
    pub better: Advice,
}

impl Commentary {
    /// The commentary on the ply with this index. `None` if no move was better.
    pub fn of(game: &Match, ply: usize, review: &MoveReview) -> Option<Self> {
        let [best, _] = review.evaluations?;
        let better = review.better.first()?.clone();
        let better = if game.has_unknown_pieces() {
            advice::explain(&game.information_set_after(ply), better, best)
        } else {
            advice::explain_in(&Features::after(game, ply), better, best)
        };
        if !review.quality().is_error() {
            return Some(Self { cost: None, fault: None, refutation: Vec::new(), better });
        }
        let cost = Cost::of(review, Genre::of(&game.state().view(Viewer::Spectator)));
        Some(Self {
            cost,
            fault: Fault::of(game, ply, review),
            refutation: fault::refutation(game, ply, review),
            better,
        })
    }

    /// For an error, a sentence with its fault and its cost.
    pub fn what_is_wrong(&self, game: &Match) -> Option<Phrase> {
        let cost = self.cost?;
        let fault = self.fault.as_ref().map(|fault| fault.phrase(game.game(), game.layout()));
        let clause = match (fault, &self.fault) {
            // These say what they cost.
            (Some(fault), Some(Fault::AllowsWin(_) | Fault::MissesWin(_) | Fault::LosesSolitaire(_))) => fault,
            (Some(fault), Some(Fault::Detour(_))) => fault,
            (Some(fault), _) => phrase!("fault-and-cost", fault = fault, cost = cost.phrase(game)),
            (None, _) => phrase!("cost-alone", cost = cost.phrase(game)),
        };
        Some(clause.sentence())
    }

    fn what_is_better(&self, game: &Match, writer: &MoveWriter) -> Phrase {
        match self.fault {
            // These have already said what the better move does.
            Some(Fault::MissesChain(..) | Fault::MissesLadder(_) | Fault::MissesCapture(_) | Fault::MissesWin(_)) => {
                phrase!("better-move", move = self.better.text(writer))
            }
            _ => phrase!("better-was", advice = self.better.phrase(game.game(), writer)),
        }
    }

    /// `writer` is for the position before the move.
    pub fn phrase(&self, game: &Match, writer: &MoveWriter) -> Phrase {
        let better = self.what_is_better(game, writer);
        match self.what_is_wrong(game) {
            Some(wrong) => phrase!("then", first = wrong, last = better),
            None => better,
        }
    }
}
