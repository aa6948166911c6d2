//! No secret leaves a room: two deals that a recipient cannot tell apart send it the same bytes.
//!
//! Two rooms are played in step. Some hidden pieces have other ranks in the second, and the players never let one of
//! those be seen: it may move, but does not fight, and is not turned over.

use std::collections::BTreeSet;

use proptest::{prelude::*, test_runner::RngSeed};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};

use super::{OfferKind, Recipient, Room, RoomConfig, SeatAction, testing::WiredRoom};
use crate::{
    ai::SeededRng,
    record::Record,
    rules::{
        GameRules, Match, Move, PieceId, Seat, Viewer,
        games::{
            four_nations::FourNations,
            luzhanqi::{Arm, Army, Luzhanqi, Rank, are_allies},
        },
        notation,
        testing::options,
    },
};

struct TwinRooms {
    rooms: [WiredRoom; 2],
    /// Whose bytes are compared.
    observer: Recipient,
    /// The pieces that are not the same in both rooms.
    differing: BTreeSet<PieceId>,
    rng: SeededRng,
}

fn deal(chosen: &str, seed: u64) -> Match {
    Match::dealt(&Luzhanqi, &options(chosen), seed).unwrap()
}

/// A legal army like `army`, with a few pairs of pieces swapped.
fn shuffled(mut army: Army, arm: Arm, rng: &mut SeededRng) -> Army {
    let points: Vec<_> = army.deployed(arm).map(|(point, _)| point).collect();
    let original = army.clone();
    while army.deployed(arm).zip(original.deployed(arm)).filter(|(new, old)| new != old).count() < 6 {
        army = army.swapped(arm, *points.choose(rng).unwrap(), *points.choose(rng).unwrap()).unwrap_or(army);
    }
    army
}

impl TwinRooms {
    /// Hidden armies, through the set-up phase. Even the armies that the two rooms offer at first differ.
    fn hidden(rules: &'static dyn GameRules, observer: Recipient, chosen: &str, seed: u64) -> Self {
        let mut rng = SeededRng::seed_from_u64(seed);
        let chosen = options(chosen).with_defaults(rules);
        let arms = rules.arms(&chosen);
        let may_see = |owner: Seat| match observer {
            Recipient::Seat(seat) => seat == owner || chosen.get("mode") == Some("partners") && are_allies(seat, owner),
            Recipient::Spectator => false,
        };
        let first: Vec<Army> = arms.iter().map(|_| Army::random(&mut rng)).collect();
        let mut second = first.clone();
        for &arm in arms.iter().filter(|arm| !may_see(arm.owner)) {
            second[arm.owner.index()] = shuffled(first[arm.owner.index()].clone(), arm, &mut rng);
        }
        let room = |armies: &[Army]| {
            let position = rules.deal_around(&chosen, &armies.iter().cloned().map(Some).collect::<Vec<_>>(), 0);
            let record = Record::new(Match::new(rules, &chosen, position.as_deref()).unwrap());
            WiredRoom::new(Room::with_setup(record, RoomConfig::default()))
        };
        let mut twins = Self::new([room(&first), room(&second)], observer, rng);
        for seat in Seat::all(arms.len()) {
            twins.rooms[0].send(seat, SeatAction::Arrange(first[seat.index()].to_string()));
            twins.rooms[1].send(seat, SeatAction::Arrange(second[seat.index()].to_string()));
            twins.send(seat, SeatAction::Ready);
        }
        twins
    }

    /// Face-down pieces, of which ten lie in another order in the second room.
    fn face_down(observer: Recipient, seed: u64) -> Self {
        let (mut rng, first) = (SeededRng::seed_from_u64(seed), deal("mode=flip", seed));
        let mut view = first.view(Viewer::Omniscient);
        let mut places: Vec<usize> = (0..view.pieces.len()).collect();
        places.shuffle(&mut rng);
        for pair in places[..10].chunks(2) {
            (view.pieces[pair[0]].face, view.pieces[pair[1]].face) =
                (view.pieces[pair[1]].face, view.pieces[pair[0]].face);
        }
        let position = notation::write_position(first.layout(), &view);
        let second = Match::new(&Luzhanqi, first.options(), Some(&position)).unwrap();
        Self::new([first, second].map(WiredRoom::playing), observer, rng)
    }

    fn new(rooms: [WiredRoom; 2], observer: Recipient, rng: SeededRng) -> Self {
        let [first, second] = rooms.each_ref().map(|wired| wired.room.record().game.view(Viewer::Omniscient).pieces);
        let differing: BTreeSet<_> =
            first.iter().zip(second).filter(|(a, b)| a.face != b.face).map(|(a, _)| a.id).collect();
        assert!(!differing.is_empty());
        Self { rooms, observer, differing, rng }
    }

    fn game(&self) -> &Match {
        &self.rooms[0].room.record().game
    }

    fn send(&mut self, seat: Seat, action: SeatAction) {
        for wired in &mut self.rooms {
            wired.send(seat, action.clone());
        }
        let [first, second] = self.rooms.each_mut().map(|wired| wired.take_inbox(self.observer));
        // The end of the game shows everything to everyone.
        if self.game().outcome().is_none() {
            assert_eq!(first, second, "after {action:?}");
        }
    }

    /// The moves that are legal in both rooms, and show nothing in which they differ.
    fn discreet_moves(&self) -> Vec<Move> {
        let [first, second] = self.rooms.each_ref().map(|wired| &wired.room.record().game);
        let view = first.view(Viewer::Omniscient);
        let differs = |point| view.piece_at(point).is_some_and(|piece| self.differing.contains(&piece.id));
        // A side's flag is shown when its marshal falls.
        let has_moved_flag = |owner| {
            let is_flag = |letter: char| Rank::from_letter(letter) == Some(Rank::Flag);
            view.pieces
                .iter()
                .any(|it| it.face.owner == owner && is_flag(it.face.letter) && self.differing.contains(&it.id))
        };
        let could_show_flag = |point| {
            view.piece_at(point).is_some_and(|piece| {
                Rank::from_letter(piece.face.letter) == Some(Rank::Marshal) && has_moved_flag(piece.face.owner)
            })
        };
        let is_discreet = |legal: &Move| match legal.ends() {
            Some((_, to)) if view.piece_at(to).is_none() => true,
            _ => !legal.path().into_iter().any(|point| differs(point) || could_show_flag(point)),
        };
        let in_second = second.legal_moves();
        first.legal_moves().into_iter().filter(|legal| in_second.contains(legal) && is_discreet(legal)).collect()
    }

    /// Commands that would tell of the mover's pieces if the room answered them to anyone else.
    fn probe(&mut self) {
        let (layout, mover) = (self.game().layout(), self.game().to_move());
        let movable = self.rooms.each_ref().map(|wired| wired.room.record().game.legal_moves()).concat();
        let attempt = notation::write_move(layout, movable.choose(&mut self.rng).unwrap());
        let points: Vec<_> = layout.points().collect();
        let point = layout.name(*points.choose(&mut self.rng).unwrap()).to_owned();
        let others: Vec<Seat> = Seat::all(self.game().seats()).filter(|&seat| seat != mover).collect();
        self.send(mover.rival(), SeatAction::Move(attempt.clone()));
        for &seat in [mover].iter().chain(&others) {
            self.send(seat, SeatAction::CheckMove(attempt.clone()));
            self.send(seat, SeatAction::CheckPiece(point.clone()));
            self.send(seat, SeatAction::Guess { point: point.clone(), letter: Some('L') });
        }
        self.send(mover, SeatAction::Offer(OfferKind::Draw));
        self.send(mover.rival(), SeatAction::Answer(false));
        self.send(mover.rival(), SeatAction::Offer(OfferKind::TakeBack));
        for &seat in [mover].iter().chain(others.iter().filter(|&&seat| seat != mover.rival())) {
            self.send(seat, SeatAction::Answer(true));
        }
    }

    /// Gives the number of plies.
    fn play_to_the_end(self) -> usize {
        self.play_with_resignations(usize::MAX)
    }

    /// Plays to the end. After each `interval` plies the seat to move resigns, so that fallen players watch too.
    fn play_with_resignations(mut self, interval: usize) -> usize {
        let mut next_resignation = interval;
        while self.game().outcome().is_none() {
            if self.game().plies().len() >= next_resignation {
                next_resignation += interval;
                self.send(self.game().to_move(), SeatAction::Resign);
                continue;
            }
            if self.rng.random_ratio(1, 6) {
                self.probe();
            }
            let action = match self.discreet_moves().choose(&mut self.rng) {
                Some(chosen) => SeatAction::Move(notation::write_move(self.game().layout(), chosen)),
                None => SeatAction::Resign,
            };
            self.send(self.game().to_move(), action);
        }
        let [first, second] = self.rooms.each_ref().map(|wired| wired.replica(self.observer));
        assert_eq!((&first.plies, &first.status.view.outcome), (&second.plies, &second.status.view.outcome));
        assert_ne!(first.status.view, second.status.view, "the end shows how the deals differ");
        first.plies.len()
    }
}

fn any_observer() -> impl Strategy<Value = Recipient> {
    prop::sample::select(Seat::all(2).map(Recipient::Seat).chain([Recipient::Spectator]).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 18, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default()
    })]

    #[test]
    fn hidden_armies_that_look_alike_send_the_same_bytes(observer in any_observer(), seed: u64, is_secret: bool) {
        let chosen = if is_secret { "mode=hidden marshal=secret mines=spent" } else { "mode=hidden" };
        prop_assert!(TwinRooms::hidden(&Luzhanqi, observer, chosen, seed).play_to_the_end() > 20);
    }

    #[test]
    fn face_down_deals_that_look_alike_send_the_same_bytes(observer in any_observer(), seed: u64) {
        prop_assert!(TwinRooms::face_down(observer, seed).play_to_the_end() > 20);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default()
    })]

    #[test]
    fn no_seat_or_spectator_of_four_is_sent_what_its_mode_hides(seed: u64, interval in 24..32_usize) {
        for mode in ["mode=hidden", "mode=partners"] {
            for observer in Seat::all(4).map(Recipient::Seat).chain([Recipient::Spectator]) {
                prop_assert!(TwinRooms::hidden(&FourNations, observer, mode, seed).play_with_resignations(interval) > 20);
            }
        }
    }
}
