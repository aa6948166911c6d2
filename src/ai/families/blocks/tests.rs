use std::collections::BTreeSet;

use super::{read, table_of};
use crate::{
    ai::{
        self, Limits, SolveGoal, Strategy, Verdict,
        analysis::{
            advice::{MoveReason, advise},
            commentary::Commentary,
            packs::{self, PackPuzzle},
            review::{MoveQuality, review_move},
        },
    },
    rules::{Match, MoveWriter, catalogue, testing::*},
};

const ID: &str = "huarong-dao";

fn solve(game: &Match, nodes: Option<u64>) -> ai::Solution {
    ai::solve(&game.information_set(), SolveGoal::default(), &Limits { nodes, ..Limits::default() })
}

#[test]
fn the_classic_layouts_are_solved_in_their_published_fewest_moves() {
    let specs = catalogue::find(ID).unwrap().options(&options(""));
    let fewest = specs[0].choices.iter().map(|layout| {
        let mut game = game(ID, &format!("layout={}", layout.value), None);
        let solution = solve(&game, None);
        play_all(&mut game, &solution.line);
        assert_eq!((solution.verdict, solution.is_shortest, ending(&game)), (Verdict::Win, true, "1 goal".to_owned()));
        solution.line.len()
    });
    assert_eq!(fewest.collect::<Vec<_>>(), [81, 28, 32, 39, 60, 70, 72, 72, 103, 138]);
    assert_eq!(solve(&game(ID, "", None), Some(1_000)).verdict, Verdict::Unknown);
}

#[test]
fn level_5_plays_to_par_and_level_1_gets_there_later() {
    let length = |number: u8| {
        let mut game = game(ID, "layout=bi-yi-heng-kong", None);
        while play_computer(&mut game, level(number), 3) {}
        assert_eq!(ending(&game), "1 goal");
        game.plies().len()
    };
    assert_eq!(length(5), 28);
    assert!(length(1) > 28);
}

#[test]
fn a_start_with_no_solution_is_proved_lost_and_is_given_up() {
    let mut game = game(ID, "", Some("aKKb/aKKb/cdes/cdes/ss.. 1"));
    assert_eq!(solve(&game, None), ai::Solution::of(Verdict::Loss, Vec::new()));
    assert_eq!(advise(&game.information_set(), &Limits::default()).unwrap().reason, MoveReason::Unsolvable);
    while play_computer(&mut game, Strategy::Greedy, 0) {}
    assert_eq!((game.plies().len(), game.outcome()), (super::MAX_AIMLESS_MOVES, None));
}

#[test]
fn a_review_counts_the_moves_that_are_wasted() {
    let start = game(ID, "", Some("abce/abce/ssdd/KK../KKss 1"));
    let hint = advise(&start.information_set(), &Limits::default()).unwrap();
    assert_eq!(
        hint.phrase(start.game(), &MoveWriter::coordinates(start.layout())).to_string(),
        "c1-d2: it begins a shortest way out, of 2 moves."
    );
    for (played, quality, said) in [
        ("c1-d2", MoveQuality::Best, ""),
        ("c1-c2", MoveQuality::Inaccuracy, "It makes the way out 1 move longer."),
        ("c3-c2", MoveQuality::Mistake, "It makes the way out 2 moves longer."),
    ] {
        let mut after = start.clone();
        play(&mut after, played);
        let review = review_move(&start.information_set(), &after.moves()[0], &Limits::default());
        let wrong = Commentary::of(&after, 0, &review).and_then(|it| it.what_is_wrong(&after));
        assert_eq!((review.quality(), wrong.map(|it| it.to_string()).unwrap_or_default()), (quality, said.to_owned()));
    }
}

#[test]
fn the_numbered_puzzles_differ_hold_the_classics_and_have_exact_pars() {
    let rules = catalogue::find(ID).unwrap();
    let puzzles: Vec<PackPuzzle> =
        (0..packs::count(rules)).map(|index| PackPuzzle::new(rules, index).unwrap()).collect();
    let mut starts = BTreeSet::new();
    for PackPuzzle { start, par, .. } in &puzzles {
        let position = read(rules, start.options(), &start.position()).unwrap();
        let table = table_of(&position, &Limits::default()).unwrap();
        assert_eq!((table.distance(position.arrangement()), position.blocks.len()), (Some(*par as u32), 10));
        starts.insert(position.arrangement());
    }
    let classics = puzzles.iter().filter(|puzzle| puzzle.start.unusual_start().is_none());
    assert_eq!((starts.len(), classics.count()), (120, 10));
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.par));
}
