use super::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Empty in a draw.
    pub winners: Vec<Seat>,
    pub reason: Reason,
    /// Best first, when the game was played on for places.
    pub places: Option<Vec<Vec<Seat>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Finished,
    Stalled,
    Resigned,
    Agreed,
}

impl Reason {
    /// The word used in JSON output.
    pub fn id(self) -> &'static str {
        match self {
            Self::Finished => "finished",
            Self::Stalled => "stalled",
            Self::Resigned => "resigned",
            Self::Agreed => "agreed",
        }
    }
}
