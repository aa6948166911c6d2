use rand::{SeedableRng, seq::IndexedRandom};

use super::{FAMILY, includes};
use crate::{
    ai::SeededRng,
    rules::{
        GameEvent, Heaps, Match, Options, Refusal, Viewer,
        catalogue::{GAMES, find},
        heaps::SowingStep,
        testing::*,
    },
};

const TOGUZ: &str = "toguz-kumalak";
const RELAY: &str = "dongjintian";

fn after(id: &str, position: &str, moves: &str) -> Match {
    let mut game = game(id, "", Some(position).filter(|text| !text.is_empty()));
    play(&mut game, moves);
    game
}

fn heaps(game: &Match) -> Heaps {
    game.view(Viewer::Omniscient).heaps.unwrap()
}

#[test]
fn every_definition_compiles_and_a_faulty_one_is_named_with_its_field() {
    for &game in GAMES.iter().filter(|&&game| includes(game)) {
        assert_eq!(FAMILY.fault(game, "", ""), None);
    }
    let faults = [
        ("holes = 9", "holes = 13", "holes"),
        ("seeds = 9\n", "seeds = 15\n", "seeds"),
        ("handfuls = 1", "handfuls = 0", "handfuls"),
        ("claim = 3", "claim = 4", "claim"),
        ("target = 82", "target = 81", "target"),
        ("target = 82", "last_seeds = 200", "last_seeds"),
        ("\"even\"", "\"odd\"", "capture"),
        ("empty_row", "empty_rows", "empty_rows"),
    ];
    for (old, new, field) in faults {
        let cause = FAMILY.fault(find(TOGUZ).unwrap(), old, new).unwrap();
        assert!(cause.starts_with("assets/games/toguz-kumalak/game.toml") && cause.contains(field), "{cause}");
    }
}

#[test]
fn whole_games_match_a_separate_implementation() {
    let table = include_str!("../../../../tests/data/sowing-games.tsv");
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let [id, moves, counts, result] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let mut game = game(id, "", None);
        for (next, count) in moves.split(' ').zip(counts.split(' ')) {
            assert_eq!(game.legal_moves().len().to_string(), count, "{id} before {next}");
            let reread = after(id, &text(&game), next);
            play(&mut game, next);
            assert_eq!(text(&reread), text(&game));
        }
        assert_eq!(ending(&game), result, "{id}");
    }
}

#[test]
fn the_first_relay_takes_nine() {
    assert_eq!(text(&after(RELAY, "", "a1-b1")), "0,0,0,0,9/3,9,2,9,9 2 score=9,0");
}

#[test]
fn taking_across_gaps_can_come_round_to_the_last_seed() {
    let game = after(RELAY, "2,0,2,0,2/1,0,0,2,0 1", "a1-b1");
    assert_eq!((text(&game), ending(&game)), ("0,0,0,0,0/0,0,0,0,0 2 score=9,0".to_owned(), "1 count".to_owned()));
}

#[test]
fn a_relay_stops_at_its_limit_takes_nothing_and_is_one_short_event() {
    let game = after(RELAY, ENDLESS_RELAY.0, ENDLESS_RELAY.1);
    let events = &game.plies()[0].events;
    assert!(matches!(events[..], [GameEvent::Sown(sowing)] if sowing.handfuls == 1_000));
    assert!(serde_json::to_string(events).unwrap().len() < 100);
    assert_eq!(text(&game), "1,13,1,0,4/0,3,1,0,14 2 score=0,0");
}

#[test]
fn a_three_is_claimed_unless_a_rule_forbids_it() {
    let cases = [
        ("1,1,1,1,1,1,1,1,2/1,0,0,0,0,0,0,0,1 1", "1,1,1,1,1,1,1,1,X/1,0,0,0,0,0,0,0,0 2 score=3,0"),
        // The mover has one already; the rival's has the same number; it is the ninth hole.
        ("1,1,X,1,1,1,1,1,2/1,0,0,0,0,0,0,0,1 1", "1,1,X,1,1,1,1,1,3/1,0,0,0,0,0,0,0,0 2 score=0,0"),
        ("1,1,1,1,1,1,1,1,2/X,1,0,0,0,0,0,0,1 1", "1,1,1,1,1,1,1,1,3/X,1,0,0,0,0,0,0,0 2 score=0,0"),
        ("2,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,10 1", "3,1,1,1,1,1,1,1,1/0,0,0,0,0,0,0,0,1 2 score=0,0"),
        // A long sowing feeds both claims, and its own hole.
        ("0,0,0,0,X,0,0,0,0/0,X,0,0,0,0,0,0,19 1", "1,1,1,1,X,1,1,1,1/1,X,1,1,1,1,1,1,2 2 score=1,1"),
    ];
    for (before, expected) in cases {
        assert_eq!(text(&after(TOGUZ, before, "i1-i2")), expected);
    }
}

#[test]
fn the_target_ends_the_game_before_an_empty_row_is_swept() {
    let reached = after(TOGUZ, "0,0,0,0,0,0,0,0,1/5,0,0,0,0,0,0,0,1 1 score=80,75", "i1-i2");
    assert_eq!((heaps(&reached).stores, ending(&reached).as_str()), ([82, 75], "1 count"));
    let swept = after(TOGUZ, "0,0,0,0,0,0,0,0,1/5,0,0,0,0,0,0,0,1 1 score=74,81", "i1-i2");
    assert_eq!((heaps(&swept).stores, ending(&swept).as_str()), ([81, 81], "count"));
}

/// Depth-first search for moves that take nothing and repeat no position thrice, which it leaves played.
fn plays_quietly_to_the_end(game: &mut Match) -> bool {
    if game.outcome().is_some() {
        return ending(game).ends_with("quiet");
    }
    game.legal_moves().iter().any(|next| {
        let is_quiet = game.play(next).unwrap()[0].events.len() == 1;
        is_quiet && plays_quietly_to_the_end(game) || !game.undo()
    })
}

#[test]
fn quiet_moves_end_the_game_for_the_leader() {
    let mut game = after(RELAY, "0,1,1,0,0/0,0,1,0,0 1 score=20,27", "");
    assert!(plays_quietly_to_the_end(&mut game));
    assert_eq!((game.plies().len(), ending(&game)), (100, "2 quiet".to_owned()));
}

#[test]
fn a_refusal_names_its_rule() {
    let rule = |id: &str| Refusal::Rule(id.to_owned());
    let cases = [
        (TOGUZ, "", "a2-a1", rule("own-row")),
        (TOGUZ, "", "b1-a1", rule("sow-anticlockwise")),
        (TOGUZ, "", "pass", Refusal::NoPassing),
        (RELAY, "", "b1-b2", rule("sow-either-way")),
        (RELAY, "", "pass", Refusal::MustMove),
        (RELAY, "a1-b1", "a2-b2", rule("empty-hole")),
    ];
    for (id, moves, attempt, expected) in cases {
        assert_eq!(refusal(&mut after(id, "", moves), attempt), expected);
        assert!(expected.to_string().contains(' '));
    }
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let cases = [
        (RELAY, "55555/55555 1", "commas"),
        (RELAY, "5,5,5,5,5 1", "2 rows"),
        (RELAY, "5,5,X,5,5/5,5,5,5,5 1", "on c2 is not a number"),
        (RELAY, "5,5,300,5,5/5,5,5,5,5 1", "on c2 is not a number"),
        (RELAY, "5,5,5,5,5/5,5,5,5,5 3", "seat to move"),
        (RELAY, "5,5,5,5,5/5,5,5,5,5 1 score=1,0", "51 seeds"),
        (RELAY, "5,5,5,5,5/5,5,5,5,0 1 score=5", "two scores"),
        (RELAY, "5,5,5,5,5/5,5,5,5,0 1 score=5,0 score=0,5", "score=0,5"),
        (TOGUZ, "X,1,1,1,1,1,1,1,1/1,1,1,1,1,1,1,1,1 1", "a2 cannot"),
        (TOGUZ, "1,X,X,1,1,1,1,1,1/1,1,1,1,1,1,1,1,1 1", "c2 cannot"),
        (TOGUZ, "1,1,1,1,1,1,1,1,X/X,1,1,1,1,1,1,1,1 1", "a1 cannot"),
        (TOGUZ, "1,1,1,1,1,1,1,1,1/0,0,0,0,0,0,0,0,0 1", "empty row"),
    ];
    for (id, position, cause) in cases {
        let error = Match::new(find(id).unwrap(), &Options::default(), Some(position)).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// The heaps after `steps`.
fn perform(mut heaps: Heaps, steps: &[SowingStep]) -> Heaps {
    let mut hand = 0;
    for &step in steps {
        match step {
            SowingStep::Lift(hole) => hand += std::mem::take(&mut heaps.holes[hole.index()]),
            SowingStep::Drop(hole) => {
                hand -= 1;
                heaps.holes[hole.index()] += 1;
            }
            SowingStep::Reap(hole, seat) => {
                heaps.stores[seat.index()] += std::mem::take(&mut heaps.holes[hole.index()])
            }
            SowingStep::Claim(hole, seat) => heaps.claims[seat.index()] = Some(hole),
        }
    }
    assert_eq!(hand, 0);
    heaps
}

#[test]
fn events_account_for_every_seed_and_the_last_falls_where_its_reach_said() {
    let mut rng = SeededRng::seed_from_u64(5);
    for id in [TOGUZ, RELAY].repeat(5) {
        let mut game = game(id, "", None);
        while let Some(next) = game.legal_moves().choose(&mut rng) {
            let before = heaps(&game);
            let foreseen = next.ends().map(|(from, to)| {
                game.state().reach(from).unwrap().targets[usize::from(before.neighbours(from)[1] == to)]
            });
            let steps = before.steps(&game.play(next).unwrap()[0].events);
            let dropped = |step: &SowingStep| if let SowingStep::Drop(hole) = *step { Some(hole) } else { None };
            assert_eq!(steps.iter().rev().find_map(dropped), foreseen);
            assert_eq!(perform(before, &steps), heaps(&game));
        }
    }
}
