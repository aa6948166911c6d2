use super::{MARBLE, chains, game_of, search::Search};
use crate::{
    ai::{
        Limits, SolveGoal, Strategy, Verdict,
        analysis::{advice::advise, commentary::Commentary, review::review_move},
        decide,
        search::{budget::Budget, score::INFINITY},
        solve,
    },
    rules::{MoveWriter, Reason, games::chinese_checkers::Holes, testing::*},
};

fn nodes(nodes: u64) -> Limits {
    Limits { nodes: Some(nodes), ..Limits::default() }
}

#[test]
fn every_level_plays_to_the_count() {
    let strategies = [Strategy::Random, Strategy::Greedy].into_iter().chain((1..=5).map(level));
    for (strategy, players) in strategies.zip((2..=6).cycle()) {
        let mut game = checkers(&format!("mode=capture players={players}"));
        while let Some(decision) = decide(&game.information_set(), strategy, &nodes(200), 1) {
            game.play(&decision.chosen).unwrap();
        }
        assert_eq!(game.outcome().unwrap().reason, Reason::Count);
    }
}

#[test]
fn a_chain_is_spelt_out_only_if_its_ends_mean_another() {
    assert_eq!(choice(&capturing("", "i3 i4 h6 m5 m6", ""), 2, 0).matches('-').count(), 1);
    // The way round takes two where the direct hop takes one, and goes on for two more.
    let mut game = capturing("", "i3 i4 h4 h5 i6 i8", "");
    let chosen = choice(&game, 2, 0);
    play(&mut game, &chosen);
    assert!(text(&game).ends_with("score=4,0"), "{chosen}");
}

#[test]
fn alpha_beta_agrees_with_plain_negamax_and_a_proof_with_both() {
    fn negamax(marbles: Holes) -> i32 {
        chains::list(marbles).0.into_iter().map(|chain| chain.taken - negamax(chain.left)).max().unwrap_or(0)
    }
    for marbles in ["i3 i4 h4 h5 i6 g6", "i2 i3 i5 j5 k4 h6 g6", "e5 e6 f6 m5 m6 l6 k6"] {
        let mut game = capturing("", marbles, "");
        let marbles = game_of(&game.information_set()).unwrap().marbles();
        let limits = Limits::default();
        let mut budget = Budget::new(&limits, u64::MAX);
        for chain in chains::list(marbles).0 {
            let score = Search::new(&mut budget).score(chain, 9, -INFINITY).unwrap();
            assert_eq!(score, MARBLE * (chain.taken - negamax(chain.left)));
        }
        let solution = solve(&game.information_set(), SolveGoal::default(), &limits);
        let verdicts = [Verdict::Loss, Verdict::Draw, Verdict::Win];
        assert_eq!(solution.verdict, verdicts[(negamax(marbles).signum() + 1) as usize]);
        play_all(&mut game, &solution.line);
    }
}

#[test]
fn a_review_tells_two_routes_to_one_hole_apart() {
    let mut game = capturing("", "g4 g5 h4 i4 j4 k5 k6", "");
    let before = game.information_set();
    let hint = advise(&before, &nodes(2_000)).unwrap();
    assert!(review_move(&before, &hint.advised, &nodes(2_000)).better.is_empty());
    // The same ends, by the shortest route.
    game.play(&hint.advised.without_route()).unwrap();
    let review = review_move(&before, &game.plies()[0].played, &nodes(2_000));
    let writer = MoveWriter::coordinates(game.layout());
    let said = Commentary::of(&game, 0, &review).unwrap().phrase(&game, &writer).to_string();
    assert!(said.contains("marble") && said.contains(&hint.text(&writer)), "{said}");
}

#[test]
fn a_position_with_billions_of_chains_is_played_and_not_solved() {
    // Every hole of the hexagon is full but those on which the marble in its middle can land.
    let start = checkers("mode=capture");
    let place = |hole| start.layout().place(hole);
    let is_landing = |hole| {
        let row = (place(hole)[1] / 0.75_f32.sqrt()).round() as i32;
        row % 2 == 0 && (place(hole)[0].round() as i32 - row / 2) % 2 == 0
    };
    let marbles = game_of(&start.information_set()).unwrap().marbles();
    let names: Vec<&str> = marbles.iter().filter(|&hole| !is_landing(hole)).map(|it| start.layout().name(it)).collect();
    let mut game = capturing("", &format!("i5 {}", names.join(" ")), "");
    assert_eq!(solve(&game.information_set(), SolveGoal::default(), &nodes(50)).verdict, Verdict::Unknown);
    assert!(play_computer(&mut game, level(2), 0) && game.plies()[0].hops() > 10);
}
