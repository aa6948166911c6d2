//! What a position of Tank-Mule-Lion chess is worth.

use super::{duel::Judge, weighing::Scale};
use crate::rules::{
    Options, Point, Seat, SetupError,
    board::{Action, Board},
    tank_mule_lion::{GRID, Man, Position, Role},
};

fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 100,
        Role::Guard => 150,
        Role::Lion | Role::Mule => 300,
        Role::Tank => 340,
        Role::Vehicle => 380,
        Role::King => 0,
    }
}

impl Judge for Position {
    const NODES: u64 = 300_000;
    const SCALE: Scale = Scale { unit: 100, blunder: 260, span: 700, is_race: false };
    const PUZZLES: Option<[(u32, usize); 3]> = Some([(2, 16), (2, 26), (3, 15)]);

    fn read(_: &Options, position: &str) -> Result<Self, SetupError> {
        Self::read(Some(position))
    }

    fn material(&self) -> i32 {
        let side = |seat: Seat| self.men(seat).map(|(_, man)| worth(man.role)).sum::<i32>();
        side(self.to_move()) - side(self.to_move().rival())
    }

    fn evaluate(&self) -> i32 {
        let side = |seat: Seat| -> i32 {
            let king = self.king(seat.rival());
            let value = |(point, man): (Point, Man)| {
                // No piece strikes further than three points, so an attack has to be brought up.
                let (files, ranks) = GRID.between(point, king);
                let (nearest, pull) = match man.role {
                    Role::Guard | Role::King => (0, 0),
                    Role::Pawn => (1, 3),
                    _ => (3, 5),
                };
                worth(man.role) + pull * (12 - (files.abs() + ranks.abs()).max(nearest))
            };
            self.men(seat).map(value).sum()
        };
        let (ours, theirs) = (side(self.to_move()), side(self.to_move().rival()));
        // A lead counts for more as the board empties, which makes the leader trade.
        (ours - theirs) * 16_000 / (8_000 + ours + theirs)
    }

    fn gain(&self, action: Action) -> i32 {
        let battle = action.ends().and_then(|(from, to)| self.man(from).zip(self.man(to)));
        battle.map_or(0, |(attacker, victim)| worth(victim.role) - worth(attacker.role) / 10)
    }
}
