use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    ai::Strategy,
    record,
    rules::{Move, Reason, Termination, Viewer, games::luzhanqi::Army, testing::*},
};

/// A game of random moves and some passes. It is broken off after `plies` plies, unless it ends sooner.
fn random_game(players: usize, seed: u64, plies: usize) -> Match {
    let mut game = Match::dealt(&FourNations, &options(&format!("players={players} skips=5")), seed).unwrap();
    while game.outcome().is_none() && game.plies().len() < plies {
        if game.plies().len() % 23 == 7 {
            game.play(&Move::Pass).unwrap();
        } else {
            play_computer(&mut game, Strategy::Random, seed);
        }
    }
    game
}

/// Writes a game as the QQ game would, with rubbish in the bytes that mean nothing.
fn write(game: &Match, seating: Seating) -> Vec<u8> {
    let colour = |seat: Seat| seating.0[seat.index()];
    let coordinates = |point: Point| {
        let mut all = (1..=17).flat_map(|u| (0..=17).map(move |v| [u - 1, v]));
        all.find(|&pair| seating.point(pair) == Some(point)).unwrap()
    };
    let mut events: Vec<Vec<u8>> = Vec::new();
    for ply in game.plies() {
        let exits: Vec<(Seat, Reason)> = ply.events.iter().filter_map(|event| event.exit()).collect();
        if let Some((from, to)) = ply.played.ends() {
            let (attacker, defender) = ply.losses();
            events.push(
                [[0x5f, u8::from(attacker) << 1 | u8::from(defender)], coordinates(from), coordinates(to)].concat(),
            );
        } else if exits.is_empty() {
            events.push(vec![0xf5, 2, colour(ply.seat)]);
        }
        for (seat, reason) in exits {
            let reasons = [Reason::Flag, Reason::NoMove, Reason::Timeout, Reason::Resigned];
            events.push(vec![0xf5, 3, colour(seat), 1 + reasons.iter().position(|&it| it == reason).unwrap() as u8]);
        }
    }
    events.push(vec![0xf5, 5, 0, game.outcome().map_or(6, |outcome| if outcome.winners.is_empty() { 2 } else { 4 })]);
    let mut bytes = vec![0xcc; FIRST_EVENT];
    bytes[..SIGNATURE.len()].copy_from_slice(SIGNATURE);
    bytes[PLAYER_COUNT] = game.seats() as u8;
    bytes[EVENT_COUNT..][..2].copy_from_slice(&(events.len() as u16).to_le_bytes());
    bytes[FIRST_BLOCK..][..4 * BLOCK_LENGTH].fill(0);
    for arm in FourNations.arms(game.options()) {
        let army = Army::from_view(&game.state_after(0).view(Viewer::Omniscient), arm).unwrap();
        let block = &mut bytes[FIRST_BLOCK + BLOCK_LENGTH * usize::from(colour(arm.owner))..];
        block[ARMY].copy_from_slice(&jql::write(&army)[jql::LENGTH - ARMY.len()..]);
        block[NAME][..7].copy_from_slice(b"\xd0\xa1\xbb\xa2\0\xff\xff");
    }
    for mut event in events {
        event.resize(EVENT_LENGTH, 0xcc);
        bytes.extend(event);
    }
    bytes
}

#[test]
fn a_point_is_two_bytes_and_a_sideways_pair_turns_the_board() {
    let name = |seating: Seating, pair| CROSS_MAP.layout.name(seating.point(pair).unwrap());
    assert_eq!([name(Seating::FOUR, [0x0b, 0x0a]), name(Seating::SIDEWAYS_PAIR, [0x0a, 0x05])], ["g6"; 2]);
}

#[test]
fn names_resignations_agreed_draws_and_any_first_seat_are_read() {
    let start = text(&random_game(4, 1, 0)).replace(" 1", " 3");
    let mut game = game("four-nations", "skips=5", Some(&start));
    play(&mut game, "resign2 i12-i11");
    game.terminate(Termination::Agreed).unwrap();
    let read = record::read(&[write(&game, Seating::FOUR), b"a comment".to_vec()].concat()).unwrap();
    assert_eq!((read.game.plies(), ending(&read.game).as_str()), (game.plies(), "agreed"));
    assert_eq!(read.tag("Seat4"), Some("小虎"));
    assert_eq!(name(b"Mei\n\xd0\xa1\xbb"), "Mei 小");
}

#[test]
fn a_damaged_replay_is_refused_with_the_cause() {
    let good = write(&random_game(4, 1, 6), Seating::FOUR);
    let last = good.len() - EVENT_LENGTH;
    let changed = |offset: usize, value: u8| [&good[..offset], &[value], &good[offset + 1..]].concat();
    for (bytes, cause) in [
        (good[..100].to_vec(), "ends before its first move"),
        (good[..last].to_vec(), "6 of its 7 events"),
        (changed(PLAYER_COUNT, 3), "not 3"),
        (changed(EVENT_COUNT, 0), "ends a game is missing"),
        (changed(FIRST_BLOCK + ARMY.start, 99), "army of seat 1"),
        (changed(FIRST_EVENT + EVENT_LENGTH, 0), "event 2: it is of no known kind"),
        (changed(FIRST_EVENT + 1, good[FIRST_EVENT + 1] ^ 1), "does not fit the armies"),
        (changed(FIRST_EVENT + 4, 40), "not on the board"),
        (changed(last + 3, 4), "result does not fit"),
    ] {
        let error = record::read(&bytes).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn any_game_is_read_as_it_was_played(seed: u64, form in 0..3_usize, plies in 0..900_usize) {
        let seating = [Seating::FOUR, Seating::UPRIGHT_PAIR, Seating::SIDEWAYS_PAIR][form];
        let game = random_game(seating.0.len(), seed, plies);
        let read = record::read(&write(&game, seating)).unwrap().game;
        prop_assert_eq!((read.plies(), text(&read), read.outcome()), (game.plies(), text(&game), game.outcome()));
    }

    #[test]
    fn changed_bytes_are_refused_or_give_a_game_that_can_be_saved(seed: u64, changes: Vec<(prop::sample::Index, u8)>) {
        let good = write(&random_game(4, seed, 30), Seating::FOUR);
        for (place, value) in changes {
            let mut bytes = good.clone();
            bytes[SIGNATURE.len() + place.index(good.len() - SIGNATURE.len())] = value;
            match read(&bytes) {
                Ok(read) => prop_assert_eq!(read.to_string().parse::<Record>().unwrap().game.moves(), read.game.moves()),
                Err(error) => prop_assert!(matches!(error, RecordError::Foreign(_) | RecordError::TooManyMoves)),
            }
        }
    }
}
