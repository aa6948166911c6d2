use std::collections::HashMap;

use super::{ID, Pegs};
use crate::rules::{Refusal, Viewer, Warning, testing::*};

#[test]
fn bergholts_solution_is_the_independent_diamond_in_18_moves() {
    let mut game = game(ID, "", None);
    play(&mut game, "46-44 65-45 57-55 54-56 52-54 73-53 43-63 75-73-53 35-55 15-35 23-43-63-65-45-25 37-57-55-53");
    play(&mut game, "31-33 34-32 51-31-33 13-15-35 36-34-32-52-54-34 b4-D4");
    let title = game.view(Viewer::Omniscient).title.unwrap();
    assert_eq!(
        (ending(&game).as_str(), title.name().to_string().as_str(), title.is_feat),
        ("1 one-peg", "Genius", true)
    );
    assert_eq!((game.plies().len(), game.plies().iter().filter(|ply| !ply.continues).count()), (31, 18));
}

#[test]
fn titles_go_by_the_pegs_left() {
    let title = |count: usize| {
        let pegs: Vec<String> =
            ["31", "51", "13", "73", "15", "75"][..count].iter().map(|hole| format!("{hole}=o")).collect();
        let game = set_up(ID, "", &pegs.join(" "), 1);
        assert_eq!(ending(&game), if count == 1 { "1 one-peg" } else { "stuck" });
        game.view(Viewer::Omniscient).title.unwrap().name().to_string()
    };
    assert_eq!([1, 2, 3, 4, 5, 6].map(title), ["Master", "Top class", "Clever", "Very good", "Good", "Fair"]);
}

#[test]
fn a_chain_with_a_bad_link_changes_nothing() {
    let mut game = game(ID, "", None);
    assert_eq!(refusal(&mut game, "46-44-42"), Refusal::Occupied);
    assert_eq!(refusal(&mut game, "45-44"), Refusal::NotAJump);
    assert!(game.plies().is_empty());
}

#[test]
fn a_start_that_cannot_be_won_says_so() {
    let warning = |chosen| game(ID, chosen, None).view(Viewer::Omniscient).warning;
    assert_eq!(["board=french empty=d4", "board=diamond empty=55"].map(warning), [Some(Warning::Impossible); 2]);
    assert_eq!(warning("board=diamond empty=59"), Some(Warning::Unsolved));
    let possible = [
        "board=french",
        "board=french empty=46",
        "board=french empty=45",
        "board=diamond",
        "board=german",
        "board=asymmetric",
        "board=triangle",
        "empty=31",
        "pattern=arrow",
    ];
    assert_eq!(possible.map(warning), [None; 9]);
}

/// Counts the solutions that leave one peg, on `finish` if that is given.
fn solutions(pegs: Pegs, finish: Option<u64>, known: &mut HashMap<u64, u64>) -> u64 {
    if pegs.bits.is_power_of_two() {
        return finish.is_none_or(|finish| finish == pegs.bits).into();
    }
    known.get(&pegs.bits).copied().unwrap_or_else(|| {
        let count = pegs.jumps().map(|jump| solutions(pegs.after(jump), finish, known)).sum();
        known.insert(pegs.bits, count);
        count
    })
}

#[test]
fn the_triangle_has_its_published_solutions_and_the_patterns_end_in_the_centre() {
    let count = |chosen, finish| {
        solutions(Pegs::read(game(ID, chosen, None).options(), None).unwrap(), finish, &mut HashMap::new())
    };
    assert_eq!(count("board=triangle", None), 29_760);
    for pattern in ["pattern=cross", "pattern=plus", "pattern=fireplace", "pattern=pyramid", "pattern=arrow"] {
        assert!(count(pattern, Some(1 << 16)) > 0, "{pattern}");
    }
}
