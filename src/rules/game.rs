//! What each game implements.

use thiserror::Error;

use super::{Event, Layout, Move, OptionSpec, Options, Outcome, Point, Refusal, Seat, View};

pub struct About {
    pub id: &'static str,
    pub name: &'static str,
    pub chinese_name: &'static str,
    /// The aim, in a sentence.
    pub aim: &'static str,
    /// The rules in brief, each as a heading and a sentence or two.
    pub primer: &'static [(&'static str, &'static str)],
}

/// A game's description, apart from any position in it.
pub trait Game: Sync {
    fn about(&self) -> &'static About;

    /// Every option, with the values that are open given those `chosen` for the others.
    fn options(&self, chosen: &Options) -> Vec<OptionSpec>;

    /// The usual start, or `position` once validated. `options` are complete and valid.
    fn start(&self, options: &Options, position: Option<&str>) -> Result<Box<dyn State>, SetupError>;
}

/// A sound position, with whatever history its endings depend on.
pub trait State: Send + Sync {
    fn layout(&self) -> &'static Layout;

    fn seats(&self) -> usize;

    /// Seats need not alternate. Once the game is over, the one that would come next.
    fn to_move(&self) -> Seat;

    /// Each legal move once, without its route.
    fn legal_moves(&self) -> Vec<Move>;

    /// The move with its route filled in, or the rule that it breaks.
    fn check(&self, attempt: &Move) -> Result<Move, Refusal>;

    /// Checks the move, then plays it. A refusal changes nothing.
    fn play(&mut self, attempt: &Move) -> Result<Vec<Event>, Refusal>;

    /// Whether the seat to move has a move that starts on `from`.
    fn check_pick(&self, from: Point) -> Result<(), Refusal>;

    /// The single hops out of which the piece on `from` can build a chain.
    fn links(&self, from: Point) -> Vec<(Point, Point)>;

    fn outcome(&self) -> Option<Outcome>;

    /// The sides, each a seat or a team, from the best placed to the worst.
    fn ranking(&self) -> Vec<Vec<Seat>>;

    /// What `seat` may know; `None` is the referee, who knows everything.
    fn view(&self, seat: Option<Seat>) -> View;

    /// Restarts the counters, so that no ending that depends on history applies.
    fn forget_history(&mut self);

    fn duplicate(&self) -> Box<dyn State>;
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum SetupError {
    #[error("unknown game {given:?}; the games are: {valid}")]
    UnknownGame { given: String, valid: String },
    #[error("option {0:?} is not of the form KEY=VALUE")]
    MalformedOption(String),
    #[error("unknown option {given:?}; the options are: {valid}")]
    UnknownOption { given: String, valid: String },
    #[error("option {key} cannot be {given:?}{needs}; its values are: {valid}")]
    BadValue { key: &'static str, given: String, needs: String, valid: String },
    #[error("bad position: {0}")]
    BadPosition(String),
}
