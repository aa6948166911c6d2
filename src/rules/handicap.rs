//! Handicaps: starting positions that favour one seat, such as a child's.

use super::{Match, Piece, Place, Point, Seat, View, Viewer, notation};

/// The largest handicap.
pub const MOST_STEPS: usize = 3;

/// How far from home towards the goal a race's pieces are put.
const HEAD_START: f32 = 0.4;

/// What each step of a handicap does.
#[derive(Clone, Copy)]
pub enum Handicap {
    /// This many of the favoured seat's rearmost pieces start ahead.
    PiecesAhead(usize),
    /// This many of the opponent's pieces are left off.
    PiecesOff(usize),
    /// One more of the opponent's pieces is left off, of the kinds with these letters in turn.
    KindsOff([char; MOST_STEPS]),
}

/// The game of `usual` with a handicap of `steps` for `favoured`. `None` if the game has no such handicap.
pub fn start(usual: &Match, favoured: Seat, steps: usize) -> Option<Match> {
    if usual.seats() < 2 || favoured.index() >= usual.seats() || !(1..=MOST_STEPS).contains(&steps) {
        return None;
    }
    let mut view = usual.view(Viewer::Omniscient);
    match usual.game().handicap()? {
        Handicap::PiecesAhead(count) => {
            for _ in 0..count * steps {
                put_one_ahead(usual, &mut view, favoured)?;
            }
        }
        Handicap::PiecesOff(count) => {
            for _ in 0..count * steps {
                leave_one_off(&mut view, favoured.rival(), |_| true)?;
            }
        }
        Handicap::KindsOff(letters) => {
            for letter in &letters[..steps] {
                leave_one_off(&mut view, favoured.rival(), |piece| piece.face.letter.eq_ignore_ascii_case(letter))?;
            }
        }
    }
    let position = notation::write_position(usual.layout(), &view);
    Match::new(usual.game(), usual.options(), Some(&position)).ok().filter(|game| game.outcome().is_none())
}

/// Takes from the highest stack, so that stacks shrink evenly.
fn leave_one_off(view: &mut View, owner: Seat, is_wanted: impl Fn(&Piece) -> bool) -> Option<Piece> {
    let is_candidate = |piece: &Piece| piece.face.owner == Some(owner) && piece.point().is_some() && is_wanted(piece);
    let candidates = view.pieces.iter().enumerate().filter(|(_, piece)| is_candidate(piece));
    let (index, _) = candidates.max_by_key(|(_, piece)| piece.layer)?;
    Some(view.pieces.remove(index))
}

fn put_one_ahead(game: &Match, view: &mut View, owner: Seat) -> Option<()> {
    let layout = game.layout();
    let zone = view.zones.iter().find(|zone| zone.seat == owner)?;
    let middle = |points: &[Point], axis: usize| {
        points.iter().map(|&point| layout.place(point)[axis]).sum::<f32>() / points.len() as f32
    };
    let target =
        [0, 1].map(|axis| middle(&zone.home, axis) * (1.0 - HEAD_START) + middle(&zone.goal, axis) * HEAD_START);
    let distance = |point: Point| {
        let [x, y] = layout.place(point);
        (100.0 * ((x - target[0]).powi(2) + (y - target[1]).powi(2))).round() as u32
    };
    let hole = layout.points().filter(|&point| view.piece_at(point).is_none()).min_by_key(|&point| distance(point))?;
    // Of several sets, only the first gets a start.
    let own = view.pieces.iter_mut().filter(|piece| piece.face.letter == owner.digit());
    own.max_by_key(|piece| piece.point().map(distance))?.at = Place::Point(hole);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{catalogue::GAMES, testing::option_mixes};

    #[test]
    fn each_step_widens_the_favoured_seats_lead_in_every_game_that_has_a_handicap() {
        for &rules in GAMES {
            let mut found = 0;
            for usual in option_mixes(rules).iter().map(|options| Match::dealt(rules, options, 0).unwrap()) {
                for seat in Seat::all(usual.seats()) {
                    let lead = |game: &Match| {
                        let standings = game.view(Viewer::Omniscient).standings;
                        standings[seat.index()].share - standings[(seat.index() + 1) % standings.len()].share
                    };
                    let starts = (1..=MOST_STEPS).map_while(|steps| start(&usual, seat, steps));
                    let leads: Vec<f32> = [lead(&usual)].into_iter().chain(starts.map(|game| lead(&game))).collect();
                    assert!(leads.is_sorted_by(|a, b| a < b), "{} {}: {leads:?}", rules.info().id, usual.options());
                    found += leads.len() - 1;
                }
            }
            assert_eq!(found > 0, rules.handicap().is_some(), "{}", rules.info().id);
        }
    }
}
