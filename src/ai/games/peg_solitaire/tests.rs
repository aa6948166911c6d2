use std::collections::HashMap;

use rand::{SeedableRng, seq::IndexedRandom};

use super::{Census, pagodas::WEIGHTS};
use crate::{
    ai::{Limits, SeededRng, SolveGoal, Verdict, solve},
    rules::{
        Match,
        games::peg_solitaire::{BoardShape, ID, Pegs},
        testing::*,
    },
};

/// Plays the solver's line. Returns its verdict, its number of moves, and whether that is proved the fewest.
fn solved(game: &mut Match, finish: Option<&str>, shortest: bool) -> (Verdict, usize, bool) {
    let finish = finish.map(|name| game.layout().find(name).unwrap());
    let solution = solve(&game.information_set(), SolveGoal { finish, shortest }, &Limits::default());
    play_all(game, &solution.line);
    if solution.verdict == Verdict::Win {
        assert_eq!(ending(game), "1 one-peg");
        assert!(finish.is_none_or(|finish| pegs(game).has(finish)));
    }
    (solution.verdict, game.plies().iter().filter(|ply| !ply.continues).count(), solution.is_shortest)
}

fn pegs(game: &Match) -> Pegs {
    Pegs::read(game.options(), Some(&text(game))).unwrap()
}

#[test]
fn no_jump_raises_a_pagoda_function() {
    for (weights, jump) in
        WEIGHTS.iter().flat_map(|weights| BoardShape::english().jumps.iter().map(move |jump| (weights, jump)))
    {
        assert!(weights[jump.from.index()] + weights[jump.over.index()] >= weights[jump.to.index()], "{jump:?}");
    }
}

#[test]
fn the_census_gives_the_published_figures() {
    let census = Census::new(2);
    let winning = census.winning();
    assert_eq!(winning.iter().map(Vec::len).sum::<usize>(), 1_679_072);
    assert_eq!(census.count_solutions(&winning), 40_861_647_040_079_968);
}

#[test]
fn the_shortest_solutions_are_the_published_ones() {
    let published = [("cross", 5), ("plus", 6), ("fireplace", 8), ("pyramid", 8), ("arrow", 9), ("full", 18)];
    for (pattern, moves) in published {
        let mut game = game(ID, &format!("pattern={pattern}"), None);
        assert_eq!(solved(&mut game, Some("44"), true), (Verdict::Win, moves, true), "{pattern}");
    }
    assert_eq!(solved(&mut game(ID, "board=triangle", None), None, true), (Verdict::Win, 10, true));
}

/// The fewest moves to win, by brute force. `last` is the hole on which the last jump landed.
fn fewest_moves(
    pegs: Pegs,
    last: usize,
    finishes: u64,
    known: &mut HashMap<(u64, usize), Option<usize>>,
) -> Option<usize> {
    if pegs.bits.is_power_of_two() {
        return (pegs.bits & finishes != 0).then_some(0);
    }
    known.get(&(pegs.bits, last)).copied().unwrap_or_else(|| {
        let moves = pegs.jumps().filter_map(|jump| {
            Some(
                usize::from(jump.from.index() != last)
                    + fewest_moves(pegs.after(jump), jump.to.index(), finishes, known)?,
            )
        });
        let fewest = moves.min();
        known.insert((pegs.bits, last), fewest);
        fewest
    })
}

#[test]
fn verdicts_and_shortest_lines_agree_with_trying_everything() {
    let (mut rng, mut verdicts) = (SeededRng::seed_from_u64(3), Vec::new());
    for (board, left) in [("english", 13), ("triangle", 11), ("french", 12), ("diamond", 12)].repeat(12) {
        let layout = game(ID, &format!("board={board}"), None).layout();
        let empty = layout.name(*layout.points().collect::<Vec<_>>().choose(&mut rng).unwrap());
        let chosen = format!("board={board} empty={empty}");
        let mut played = game(ID, &chosen, None);
        while pegs(&played).pegs().count() > left && play_computer(&mut played, level(2), 0) {}
        let start = pegs(&played);
        let fits = |&hole: &_| start.shape.class([hole].into_iter()) == start.shape.class(start.pegs());
        for finish in layout.points().filter(fits).map(Some).chain([None]) {
            let finishes = finish.map_or(u64::MAX, |finish| 1 << finish.index());
            let expected = fewest_moves(start, usize::MAX, finishes, &mut HashMap::new());
            let found =
                solved(&mut game(ID, &chosen, Some(&text(&played))), finish.map(|hole| layout.name(hole)), true);
            let expected = expected.map_or((Verdict::Loss, 0, found.2), |moves| (Verdict::Win, moves, true));
            assert_eq!(found, expected, "{} to {finish:?}", text(&played));
            verdicts.push(found.0);
        }
    }
    assert!([Verdict::Win, Verdict::Loss].iter().all(|kind| verdicts.iter().filter(|&it| it == kind).count() > 20));
}

#[test]
fn the_quickest_way_to_lose_the_centre_is_seen_to_lose_it() {
    let after = |moves: &str| {
        let mut game = game(ID, "", None);
        play(&mut game, moves);
        solved(&mut game, Some("44"), false).0
    };
    assert_eq!(["46-44 43-45 41-43", "46-44 43-45 41-43 24-44"].map(after), [Verdict::Win; 2]);
    assert_eq!(after("46-44 43-45 41-43 24-44 54-34 74-54"), Verdict::Loss);
}

#[test]
fn the_larger_boards_are_solved_or_proved_impossible_and_never_guessed_at() {
    for (chosen, finish) in
        [("board=french", None), ("board=german", Some("55")), ("board=asymmetric", None), ("board=diamond", None)]
    {
        assert_eq!(solved(&mut game(ID, chosen, None), finish, false).0, Verdict::Win, "{chosen}");
    }
    for chosen in ["board=french empty=44", "board=diamond empty=55"] {
        assert_eq!(solved(&mut game(ID, chosen, None), None, false).0, Verdict::Loss);
    }
    let few = Limits { nodes: Some(5_000), ..Limits::default() };
    assert_eq!(
        solve(&game(ID, "board=diamond empty=59", None).information_set(), SolveGoal::default(), &few).verdict,
        Verdict::Unknown
    );
}

#[test]
fn a_last_peg_on_the_wrong_hole_is_a_loss() {
    let verdict = |finish| solved(&mut set_up(ID, "", "14=o", 1), finish, false).0;
    assert_eq!([None, Some("14"), Some("44")].map(verdict), [Verdict::Win, Verdict::Win, Verdict::Loss]);
}
