//! What a seat can work out about the pieces that it cannot see, and guesses that fit.

use std::collections::HashMap;

use pathfinding::prelude::{Matrix, kuhn_munkres_min};
use rand::RngExt;

use super::levels::SamplingSettings;
use crate::{
    ai::SeededRng,
    rules::{
        GameEvent, InformationSet, Landmark, Piece, PieceId, Place, Point, Seat,
        games::luzhanqi::{Army, BattleLoser, Mode, Position, Rank, Unit, map},
    },
};

// A guess is the cheapest way to give the unseen pieces to the suspects, at these prices and some noise.
const NOISE: i64 = 1_000;
/// Against the rules of setting up, which only an invented position breaks.
const IRREGULAR: i64 = 100 * NOISE;
/// Leaving out a piece that must be there.
const MISSING: i64 = 100 * IRREGULAR;
const IMPOSSIBLE: i64 = 100 * MISSING;

/// A piece whose rank is unknown, on the board or off it.
struct UnknownPiece {
    piece: Piece,
    /// By rank.
    possible: [bool; Rank::ALL.len()],
    has_moved: bool,
}

impl UnknownPiece {
    fn narrow(&mut self, fits: impl Fn(Rank) -> bool) {
        Rank::ALL.into_iter().for_each(|rank| self.possible[rank as usize] &= fits(rank));
    }
}

pub(super) struct Beliefs {
    /// The pieces that are known.
    field: Position,
    suspects: Vec<UnknownPiece>,
    /// The pieces that are not accounted for.
    unseen: Vec<Unit>,
    /// Whether the enemy's marshal is known to be on the board.
    marshal_stands: bool,
    knows_customs: bool,
}

/// People keep their weakest pieces at the back, and their strong ones further forward.
fn oddness(rank: Rank, start: Point) -> i64 {
    let (_, from_bottom) = map::GRID.coordinates(start);
    match from_bottom.min(map::GRID.ranks - 1 - from_bottom) {
        0 if rank < Rank::Company || matches!(rank, Rank::Engineer | Rank::Bomb) => NOISE * 15 / 100,
        1 if rank < Rank::Brigade => NOISE * 12 / 100,
        5 if rank >= Rank::Company => NOISE * 6 / 100,
        _ => 0,
    }
}

impl Beliefs {
    pub fn new(info_set: &InformationSet, habits: &SamplingSettings) -> Self {
        let (now, enemy) = (&info_set.now, info_set.now.to_move.rival());
        let mut field = Position::empty(&info_set.options, now.to_move);
        let is_flip = field.mode == Mode::Flip;
        let owners = Seat::all(2).filter(|&owner| is_flip || owner == enemy);
        let mut unseen: Vec<Unit> =
            owners.flat_map(|owner| Rank::full_set().map(move |rank| Unit::new(owner, rank))).collect();
        let mut suspects = Vec::new();
        for &piece in &now.pieces {
            let Some(unit) = Unit::of(piece.face) else {
                suspects.push(UnknownPiece { piece, possible: [true; Rank::ALL.len()], has_moved: false });
                continue;
            };
            piece.point().into_iter().for_each(|point| field.put(point, unit));
            if let Some(place) = unseen.iter().position(|other| (other.owner, other.rank) == (unit.owner, unit.rank)) {
                unseen.remove(place);
            }
        }
        let flag_is_shown = field.count(enemy, Rank::Flag) > 0;
        let mut beliefs = Self {
            marshal_stands: field.marshal_shows_flag && !flag_is_shown,
            knows_customs: habits.is_seasoned,
            field,
            suspects,
            unseen,
        };
        for suspect in &mut beliefs.suspects {
            match suspect.piece.at {
                Place::Tray(_) => {
                    suspect.narrow(|rank| rank != Rank::Flag && !(rank == Rank::Marshal && beliefs.marshal_stands))
                }
                Place::Point(_) => {
                    suspect.narrow(|rank| !(rank == Rank::Marshal && beliefs.field.marshal_shows_flag && flag_is_shown))
                }
            }
        }
        if !is_flip {
            beliefs.learn_from_moves(info_set, habits.memory);
        }
        beliefs
    }

    fn suspect(&mut self, id: PieceId) -> Option<&mut UnknownPiece> {
        self.suspects.iter_mut().find(|suspect| suspect.piece.id == id)
    }

    fn learn_from_moves(&mut self, info_set: &InformationSet, memory: usize) {
        let spent = self.field.mines_are_spent;
        let known = |id: PieceId| {
            info_set
                .now
                .pieces
                .iter()
                .find(|piece| piece.id == id)
                .and_then(|piece| Rank::from_letter(piece.face.letter))
        };
        let mut standing: HashMap<Point, PieceId> =
            info_set.start.pieces.iter().filter_map(|piece| Some((piece.point()?, piece.id))).collect();
        for (age, ply) in (0..info_set.plies.len()).rev().zip(&info_set.plies) {
            let known = |id: PieceId| known(id).filter(|_| age < memory);
            let (Some((from, to)), Some(GameEvent::Moved { piece: mover, path, .. })) =
                (ply.played.ends(), ply.events.first())
            else {
                continue;
            };
            let fell = |id: PieceId| {
                ply.events.iter().any(|event| matches!(event, GameEvent::Taken { piece, .. } if *piece == id))
            };
            if let Some(suspect) = self.suspect(*mover) {
                suspect.has_moved = true;
                suspect.narrow(|rank| if path.len() > 2 { rank == Rank::Engineer } else { rank.is_mobile() });
            }
            standing.remove(&from);
            if let Some(&defender) = standing.get(&to) {
                let fate = match (fell(*mover), fell(defender)) {
                    (true, true) => BattleLoser::Both,
                    (true, false) => BattleLoser::Attacker,
                    (false, _) => BattleLoser::Defender,
                };
                if let Some((suspect, ours)) = self.suspect(*mover).zip(known(defender)) {
                    suspect.narrow(|rank| rank.attack(ours, spent) == fate);
                } else if let Some((suspect, ours)) = self.suspect(defender).zip(known(*mover)) {
                    suspect.narrow(|rank| ours.attack(rank, spent) == fate);
                }
                standing.retain(|_, id| !fell(*id));
            }
            if !fell(*mover) {
                standing.insert(to, *mover);
            }
        }
    }

    fn price(&self, suspect: &UnknownPiece, unit: Unit) -> i64 {
        let start = match suspect.piece.id.start {
            Place::Point(point) if self.field.mode == Mode::Hidden => Some(point),
            _ => None,
        };
        let must_stand = unit.rank == Rank::Flag || unit.rank == Rank::Marshal && self.marshal_stands;
        // Nobody shuts an officer in the back rank for the whole game.
        let is_wasted = unit.rank < Rank::Regiment
            && !suspect.has_moved
            && start.is_some_and(|point| matches!(map::GRID.coordinates(point).1, 0 | 11));
        IMPOSSIBLE * i64::from(!suspect.possible[unit.rank as usize]) - MISSING * i64::from(must_stand)
            + IRREGULAR * i64::from(start.is_some_and(|point| !Army::may_start(unit.owner, unit.rank, point)))
            + NOISE / 10 * i64::from(is_wasted)
            + start.filter(|_| self.knows_customs).map_or(0, |point| oddness(unit.rank, point))
    }

    /// A whole position that the seat cannot tell from the true one.
    pub fn guess(&self, rng: &mut SeededRng) -> Position {
        let mut field = self.field.clone();
        let prices = Matrix::from_fn(self.suspects.len(), self.unseen.len(), |(suspect, unit)| {
            self.price(&self.suspects[suspect], self.unseen[unit]) + rng.random_range(0..NOISE)
        });
        let chosen =
            if prices.is_empty() || prices.rows > prices.columns { Vec::new() } else { kuhn_munkres_min(&prices).1 };
        for (suspect, unit) in self.suspects.iter().zip(chosen) {
            let Some(point) = suspect.piece.point() else { continue };
            let reserve = !suspect.has_moved && map::landmark(point) == Some(Landmark::Headquarters);
            field.put(point, Unit { face_down: field.mode == Mode::Flip, reserve, ..self.unseen[unit] });
        }
        field
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::{
        ai::Level,
        rules::{games::luzhanqi::ID, testing::*},
    };

    #[test]
    fn guesses_fit_what_moves_and_battles_have_shown() {
        let position = "lfl+cp/lertm/x.x.t/rd.be/b.c.p/gcdep/DBCPP/C.D.E/EB.RT/R.E.M/LLPGX/LFC+TX 1";
        let mut game = game(ID, "mode=hidden", Some(position));
        play(&mut game, "a6-a7 c7-c6 e6-d5 d7-d8 d6-e6 e7-d7 e6-d6 e8-e7 b6-b5 d8-e8");
        let (beliefs, mut rng) = (
            Beliefs::new(&game.information_set(), &SamplingSettings::of(Level::nearest(5))),
            SeededRng::seed_from_u64(0),
        );
        for guess in (0..100).map(|_| beliefs.guess(&mut rng)) {
            let rank = |name| guess.unit(map::LAYOUT.find(name).unwrap()).unwrap().rank;
            assert!(rank("a7") < Rank::Division && rank("c6") < Rank::Company && rank("e7").is_mobile());
            assert!([rank("b12"), rank("d12")].contains(&Rank::Flag));
            assert_eq!(guess.count(Seat::FIRST.rival(), Rank::Marshal), 1);
        }
    }
}
