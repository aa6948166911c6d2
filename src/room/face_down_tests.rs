//! Tests that a room of Banqi tells nobody what lies face down.

use rand::{SeedableRng, seq::IndexedRandom};

use super::{SeatAction, testing::WiredRoom};
use crate::{
    ai::SeededRng,
    record::{Record, link},
    rules::{Move, Viewer, notation, testing::*},
};

#[test]
fn two_shuffles_that_differ_only_face_down_send_the_same_bytes_and_refusals() {
    let turned = "*p*N*C*p*A*r*P*b/*K*p*b*P*n*C*a*R/*r*B*p*A*P*c*N*p 1";
    let games = ["*P*a*R*n*c*P*k*B", "*k*B*c*P*R*a*P*n"].map(|top| game("banqi", "", Some(&format!("{top}/{turned}"))));
    let (mut mirror, mut rooms) = (games[0].clone(), games.map(WiredRoom::playing));
    let (layout, mut rng) = (mirror.layout(), SeededRng::seed_from_u64(1));
    let top_row = &layout.rows()[0];
    for _ in 0..100 {
        let mut moves = mirror.legal_moves();
        moves.retain(|legal| !matches!(legal, Move::Turn(point) if top_row.contains(point)));
        let next = moves.choose(&mut rng).unwrap();
        for room in &mut rooms {
            for attempt in ["a4-b4", "b4-b3", "b3-b4", "c2-c4", "d3-d4"] {
                assert!(room.send(mirror.to_move(), SeatAction::Move(attempt.to_owned())).is_some());
            }
            room.play(&notation::write_move(layout, next));
            assert!(!room.room.has_secrets(), "nobody knows more than anyone else, so there is no curtain");
        }
        mirror.play(next).unwrap();
    }
    let [one, other] = &mut rooms;
    for to in one.room.recipients().collect::<Vec<_>>() {
        assert_eq!(one.take_inbox(to), other.take_inbox(to));
    }
    assert!(link::write(&Record::new(mirror), "https://example.org/").is_err());
}

#[test]
fn the_list_of_unturned_pieces_is_what_lies_face_down_unless_that_is_in_doubt() {
    let mut dealt = game("banqi", "", None);
    for _ in 0..60 {
        let listed = dealt.game().unturned(dealt.options(), &dealt.view(Viewer::Spectator)).unwrap();
        let face_down = dealt.view(Viewer::Omniscient).pieces.into_iter().filter(|piece| piece.face.mark.is_some());
        let mut letters: [Vec<char>; 2] =
            [listed.iter().map(|face| face.letter).collect(), face_down.map(|piece| piece.face.letter).collect()];
        letters.iter_mut().for_each(|letters| letters.sort_unstable());
        assert_eq!(letters[0], letters[1]);
        play_computer(&mut dealt, crate::ai::Strategy::Greedy, 0);
    }
    let set = game("banqi", "", Some("*k......./......../......../A....... 1"));
    assert_eq!(set.game().unturned(set.options(), &set.view(Viewer::Spectator)), Some(Vec::new()));
}
