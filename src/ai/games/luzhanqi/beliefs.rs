//! A seat's inferences about hidden pieces, and determinization: sampling positions that fit them.

use pathfinding::prelude::{Matrix, kuhn_munkres_min};
use rand::RngExt;

use super::levels::SamplingSettings;
use crate::{
    ai::SeededRng,
    rules::{
        InformationSet, Landmark, Piece, Place, Point, Seat,
        games::luzhanqi::{
            Arm, Mode, Position, Rank, Unit,
            deduction::{Evidence, RankSet},
            map,
        },
    },
};

// A determinization is the minimum-cost assignment of unseen units to unknown pieces, at these costs plus noise.
const NOISE: i64 = 1_000;
/// The cost of breaking the set-up rules, which only an edited position does.
const ILLEGAL_SETUP_COST: i64 = 100 * NOISE;
/// The cost of leaving out a unit that must be present.
const MISSING_COST: i64 = 100 * ILLEGAL_SETUP_COST;
const IMPOSSIBLE_COST: i64 = 100 * MISSING_COST;

/// A piece whose rank is unknown, on the board or off it.
struct UnknownPiece {
    piece: Piece,
    possible: RankSet,
    has_moved: bool,
}

pub(super) struct Beliefs {
    /// The position with only the known pieces on it.
    position: Position,
    arms: Vec<Arm>,
    unknown_pieces: Vec<UnknownPiece>,
    /// The units that have not been seen.
    unseen: Vec<Unit>,
    /// Whether the enemy's marshal is known to be on the board.
    marshal_is_alive: bool,
    uses_setup_prior: bool,
}

/// The prior cost of a rank starting on a point: people keep their weakest pieces at the back, and their strong
/// ones further forward.
fn setup_prior_cost(rank: Rank, start: Point) -> i64 {
    let (_, from_bottom) = map::GRID.coordinates(start);
    match from_bottom.min(map::GRID.ranks - 1 - from_bottom) {
        0 if rank < Rank::Company || matches!(rank, Rank::Engineer | Rank::Bomb) => NOISE * 15 / 100,
        1 if rank < Rank::Brigade => NOISE * 12 / 100,
        5 if rank >= Rank::Company => NOISE * 6 / 100,
        _ => 0,
    }
}

impl Beliefs {
    pub fn new(info_set: &InformationSet, settings: &SamplingSettings) -> Self {
        let now = &info_set.now;
        let enemy = now.to_move.rival();
        let mut position = Position::for_two(&info_set.options);
        position.to_move = now.to_move;
        let is_flip = position.mode == Mode::Flip;
        let owners = Seat::all(2).filter(|&owner| is_flip || owner == enemy);
        let mut unseen: Vec<Unit> =
            owners.flat_map(|owner| Rank::full_set().map(move |rank| Unit::new(owner, rank))).collect();
        // Nothing is known of a piece that lies face down.
        let evidence = (!is_flip).then(|| Evidence::gather(&position, now, &info_set.plies, settings.memory));
        let mut unknown_pieces = Vec::new();
        for &piece in &now.pieces {
            let Some(unit) = Unit::of(piece.face) else {
                let possible = evidence.as_ref().map_or(RankSet::ALL, |evidence| evidence.possible[&piece.id]);
                let has_moved = evidence.as_ref().is_some_and(|evidence| evidence.moved.contains(&piece.id));
                unknown_pieces.push(UnknownPiece { piece, possible, has_moved });
                continue;
            };
            if let Some(point) = piece.point() {
                position.put(point, unit);
            }
            if let Some(index) = unseen.iter().position(|other| (other.owner, other.rank) == (unit.owner, unit.rank)) {
                unseen.remove(index);
            }
        }
        let flag_is_shown = position.count(enemy, Rank::Flag) > 0;
        Self {
            marshal_is_alive: position.marshal_shows_flag && !flag_is_shown,
            uses_setup_prior: settings.is_experienced,
            arms: position.map.arms(2),
            position,
            unknown_pieces,
            unseen,
        }
    }

    fn cost(&self, unknown: &UnknownPiece, unit: Unit) -> i64 {
        let start = match unknown.piece.id.start {
            Place::Point(point) if self.position.mode == Mode::Hidden => Some(point),
            _ => None,
        };
        let is_required = unit.rank == Rank::Flag || unit.rank == Rank::Marshal && self.marshal_is_alive;
        // Players do not leave a senior officer on the back rank for the whole game.
        let is_wasted = unit.rank < Rank::Regiment
            && !unknown.has_moved
            && start.is_some_and(|point| matches!(map::GRID.coordinates(point).1, 0 | 11));
        IMPOSSIBLE_COST * i64::from(!unknown.possible.contains(unit.rank)) - MISSING_COST * i64::from(is_required)
            + ILLEGAL_SETUP_COST
                * i64::from(start.is_some_and(|point| !self.arms[unit.owner.index()].may_start(unit.rank, point)))
            + NOISE / 10 * i64::from(is_wasted)
            + start.filter(|_| self.uses_setup_prior).map_or(0, |point| setup_prior_cost(unit.rank, point))
    }

    /// Samples a full position that is consistent with what the seat has seen.
    pub fn determinize(&self, rng: &mut SeededRng) -> Position {
        let mut position = self.position.clone();
        let costs = Matrix::from_fn(self.unknown_pieces.len(), self.unseen.len(), |(unknown, unit)| {
            self.cost(&self.unknown_pieces[unknown], self.unseen[unit]) + rng.random_range(0..NOISE)
        });
        let assignment =
            if costs.is_empty() || costs.rows > costs.columns { Vec::new() } else { kuhn_munkres_min(&costs).1 };
        for (unknown, unit) in self.unknown_pieces.iter().zip(assignment) {
            let Some(point) = unknown.piece.point() else { continue };
            let reserve = !unknown.has_moved && position.map.landmark(point) == Some(Landmark::Headquarters);
            position.put(point, Unit { face_down: position.mode == Mode::Flip, reserve, ..self.unseen[unit] });
        }
        position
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
        for guess in (0..100).map(|_| beliefs.determinize(&mut rng)) {
            let rank = |name| guess.unit(guess.map.layout.find(name).unwrap()).unwrap().rank;
            assert!(rank("a7") < Rank::Division && rank("c6") < Rank::Company && rank("e7").is_mobile());
            assert!([rank("b12"), rank("d12")].contains(&Rank::Flag));
            assert_eq!(guess.count(Seat::FIRST.rival(), Rank::Marshal), 1);
        }
    }
}
