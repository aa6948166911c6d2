//! The opening book of the standard two-player game.

use std::{collections::HashMap, sync::LazyLock};

use super::{moves::FromTo, network::NetworkKind, tables::HOLE_TABLES};
use crate::rules::{
    InformationSet, Move, Point, Seat,
    games::chinese_checkers::{Holes, ID, Race, Variant, star::STAR},
    notation,
};

/// The book's text: one line of play on each row, with seat 1 moving first. Mirror images are left out.
const LINES: &str = include_str!("../../../../assets/games/chinese-checkers/openings.txt");

/// The marbles of the seat to move and of its rival, as that seat sees them.
type BookKey = [Holes; 2];

static BOOK: LazyLock<HashMap<BookKey, Vec<FromTo>>> = LazyLock::new(|| {
    let variant = Variant::new(&Default::default());
    let mut book: HashMap<BookKey, Vec<FromTo>> = HashMap::new();
    for (line, is_mirrored) in LINES.lines().flat_map(|line| [(line, false), (line, true)]) {
        let mut armies = [0, 1].map(|seat| variant.camp(Seat::from_index(seat)).home);
        let moves = line.split(' ').map_while(|text| notation::read_move(&STAR.layout, text).ok()?.ends());
        for (seat, (from, to)) in Seat::all(2).cycle().zip(moves) {
            let [from, to] = [from, to].map(|hole| if is_mirrored { HOLE_TABLES.mirrored[hole.index()] } else { hole });
            let replies = book.entry(key(&armies, seat)).or_default();
            let reply = (seen_by(seat, from), seen_by(seat, to));
            if !replies.contains(&reply) {
                replies.push(reply);
            }
            armies[seat.index()] = armies[seat.index()].moved(from, to);
        }
    }
    book
});

/// The hole as `seat` sees it. With two seats this mapping is its own inverse.
fn seen_by(seat: Seat, hole: Point) -> Point {
    HOLE_TABLES.turned[3 * seat.index()][hole.index()]
}

fn key(armies: &[Holes], seat: Seat) -> BookKey {
    [seat, seat.rival()].map(|owner| armies[owner.index()].iter().map(|hole| seen_by(seat, hole)).collect())
}

/// The book moves in the current position, each with the number of book lines that begin with it.
pub fn branches(info_set: &InformationSet) -> Vec<(Move, usize)> {
    fn lines(race: &Race, ends: FromTo) -> usize {
        let mut next = race.clone();
        next.advance(Some(ends));
        moves(&next).into_iter().map(|reply| lines(&next, reply)).sum::<usize>().max(1)
    }
    let race = super::moves::race_of(info_set).filter(|_| info_set.game.info().id == ID);
    let branch = |race: &Race, (from, to): FromTo| (Move::go(from, to), lines(race, (from, to)));
    race.iter().flat_map(|race| moves(race).into_iter().map(move |ends| branch(race, ends))).collect()
}

/// The book's moves, which the engine found about equally good.
pub(super) fn moves(race: &Race) -> Vec<FromTo> {
    let seat = race.moves_for();
    let entry = (NetworkKind::of(race.variant()) == Some(NetworkKind::Pair))
        .then(|| BOOK.get(&key(race.armies(), seat)))
        .flatten();
    entry.into_iter().flatten().map(|&(from, to)| (seen_by(seat, from), seen_by(seat, to))).collect()
}
