//! A room's position, printed as `show --seat` prints it.

use std::io::{self, Write};

use crate::{
    cli::show::Shown,
    room::Replica,
    rules::{Face, InformationSet, Match, Move, Piece, Viewer},
};

pub fn write(out: &mut impl Write, replica: &Replica, json: bool) -> io::Result<()> {
    let (game, layout) = (replica.game.info().id, replica.layout());
    Shown { game, layout, view: &replica.status.view, moves: legal_moves(replica) }.write(out, json)
}

/// Whether the replica's seat is to choose a move. The server plays a forced pass itself.
pub fn awaits_choice(replica: &Replica) -> bool {
    replica.legal_moves.iter().any(|legal| *legal != Move::Pass)
}

/// The legal moves, if the replica's recipient may know them.
///
/// A room sends them only to the seat to move, and as whole chains. So where they are no secret, the game is replayed.
pub fn legal_moves(replica: &Replica) -> Vec<Move> {
    if replica.status.view.outcome.is_some() {
        return Vec::new();
    }
    if replica.has_secrets {
        return replica.legal_moves.iter().map(Move::without_route).collect();
    }
    let mut known = replica.information_set();
    if known.start.pieces.iter().any(|piece| !piece.face.is_known()) {
        fill_in_face_down_pieces(&mut known);
    }
    known.as_match().map(|game| game.legal_moves()).unwrap_or_default()
}

/// Gives each piece of the start the rank that it has shown since, or else any that is left over.
/// No move depends on what a face-down piece is.
fn fill_in_face_down_pieces(known: &mut InformationSet) {
    let Ok(any_deal) = Match::dealt(known.game, &known.options, 0) else { return };
    let mut left_over: Vec<Face> = any_deal.view(Viewer::Omniscient).pieces.iter().map(|piece| piece.face).collect();
    let turned: Vec<&Piece> = known.now.pieces.iter().filter(|piece| piece.face.is_known()).collect();
    for piece in &turned {
        if let Some(index) = left_over.iter().position(|face| face.letter == piece.face.letter) {
            left_over.swap_remove(index);
        }
    }
    for piece in &mut known.start.pieces {
        let shown_since = turned.iter().find(|now| now.id == piece.id).map(|now| now.face);
        if let Some(face) = shown_since.or_else(|| left_over.pop()) {
            piece.face = Face { mark: piece.face.mark, ..face };
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, seq::IndexedRandom};

    use super::*;
    use crate::{
        ai::SeededRng,
        cli::show,
        record::Record,
        room::{Recipient, Room, RoomConfig},
        rules::{Seat, catalogue, testing::options},
    };

    #[test]
    fn every_seat_is_shown_the_same_bytes_as_without_a_room() {
        let usual = catalogue::GAMES.iter().map(|rules| (rules.info().id, ""));
        let others = [("luzhanqi", "mode=hidden"), ("luzhanqi", "mode=flip"), ("chinese-checkers", "players=3")];
        let mut rng = SeededRng::seed_from_u64(1);
        for (id, chosen) in usual.chain(others) {
            let mut game = Match::dealt(catalogue::find(id).unwrap(), &options(chosen), 1).unwrap();
            for _ in 0..120 {
                let room = Room::new(Record::new(game.clone()), RoomConfig::default());
                for (seat, json) in Seat::all(game.seats()).flat_map(|seat| [(seat, true), (seat, false)]) {
                    let replica = Replica::new(&room.snapshot_for(Recipient::Seat(seat))).unwrap();
                    let (mut shown, mut expected) = (Vec::new(), Vec::new());
                    write(&mut shown, &replica, json).unwrap();
                    show::position(&mut expected, &game, Some(seat), json).unwrap();
                    assert_eq!(String::from_utf8(shown), String::from_utf8(expected), "{id} {chosen}");
                }
                let Some(next) = game.legal_moves().choose(&mut rng).cloned() else { break };
                game.play(&next).unwrap();
            }
        }
    }
}
