//! Tank-Mule-Lion chess. `docs/rules/tank-mule-lion.md` states the rules in words.

mod moves;
mod position;
#[cfg(test)]
mod tests;

pub use self::position::{GRID, Man, Position, Role};
use super::{About, Game, Kind, Options, SetupError, State, bout::Bout};

pub const ID: &str = "tank-mule-lion";

/// In the order of [`Role`].
const KINDS: [Kind; 7] = [
    Kind {
        letter: 'P',
        name: "Pawn",
        chinese_names: ["勇", "丁"],
        rank: None,
        how: "moves and takes one point forward or sideways",
    },
    Kind {
        letter: 'L',
        name: "Lion",
        chinese_names: ["狮"; 2],
        rank: None,
        how: "leaps 2 by 2 or 2 by 3, and takes only at 2 by 3",
    },
    Kind {
        letter: 'M',
        name: "Mule",
        chinese_names: ["骡"; 2],
        rank: None,
        how: "leaps 1 by 2 or 1 by 3, and takes only at 1 by 3",
    },
    Kind {
        letter: 'T',
        name: "Tank",
        chinese_names: ["坦"; 2],
        rank: None,
        how: "rolls up to 3 points in any direction, and takes within 3 over exactly one piece",
    },
    Kind {
        letter: 'V',
        name: "Vehicle",
        chinese_names: ["车"; 2],
        rank: None,
        how: "drives up to 3 points straight, and takes 2 or 3 away but never next to it",
    },
    Kind {
        letter: 'G',
        name: "Guard",
        chinese_names: ["卫"; 2],
        rank: None,
        how: "moves and takes 1 or 2 points along the palace's diagonals",
    },
    Kind {
        letter: 'K',
        name: "King",
        chinese_names: ["君", "郡"],
        rank: None,
        how: "steps within the palace, straight or across a diagonal but never along one",
    },
];

pub struct TankMuleLion;

impl Game for TankMuleLion {
    fn about(&self) -> &'static About {
        &About {
            id: ID,
            name: "Tank-Mule-Lion",
            chinese_name: "坦骡狮棋",
            aim: "Checkmate the king with pieces that move one way and take another.",
            players: "2 players",
            length: "30 minutes",
            primer: &[
                (
                    "Pieces",
                    "Point at any piece to read how it moves. Dots show its moves, and spiked rings what it takes.",
                ),
                ("Legs", "A piece right beside a mule, or diagonally beside a lion, blocks its leaps that way."),
                ("Kings", "You may not leave your king open to capture, nor facing the other on an open file."),
                ("Win", "Checkmate the king, leave your rival no move, or take all their other pieces."),
            ],
            kinds: &KINDS,
        }
    }

    fn start(&self, _: &Options, position: Option<&str>) -> Result<Box<dyn State>, SetupError> {
        Ok(Box::new(Bout::new(Position::read(position)?)))
    }
}
