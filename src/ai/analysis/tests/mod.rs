//! Tests of hints, reviews and puzzles.

mod claims;
mod rows;
mod seed_claims;
mod stories;

use super::{
    advice::{MoveReason, advise},
    commentary::{Commentary, Cost},
    evaluation::Evaluation,
    packs::{self, PackPuzzle},
    puzzle::{GoalCount, Puzzle, PuzzleReply},
    review::{MoveQuality, MoveReview, lines, review_move},
    themes::{Theme, themes},
};
use crate::{
    ai::{self, DeadEnd, Grade, Limits, SolveGoal, has_puzzles},
    rules::{Match, Move, MoveWriter, Seat, Viewer, catalogue::GAMES, notation, testing::*},
};

fn reviewed(game: &Match, text: &str) -> MoveReview {
    review_move(&game.information_set(), &notation::read_move(game.layout(), text).unwrap(), &Limits::default())
}

fn judged(game: &Match, text: &str) -> (MoveQuality, Option<String>) {
    let review = reviewed(game, text);
    (review.quality(), review.better.first().map(|better| notation::write_move(game.layout(), better)))
}

/// What a review says of a move, in English.
fn comment_on(game: &Match, text: &str) -> (Commentary, String) {
    let mut played = game.clone();
    play(&mut played, text);
    let commentary = Commentary::of(&played, game.plies().len(), &reviewed(game, text)).unwrap();
    (commentary.clone(), commentary.phrase(&played, &MoveWriter::coordinates(played.layout())).to_string())
}

#[test]
fn a_hint_gives_the_plainest_reason() {
    let cases = [
        (set_up("two-eats-one", "layout=five", "b1=1 a2=1 c2=2", 1), "it wins the game"),
        (set_up("tank-mule-lion", "", "d1=K f10=k e4=V e7=v a7=p i7=p g7=p a4=P", 1), "it takes the Vehicle on e7"),
        (set_up("luzhanqi", "", "b1=F a1=L c1=L b2=L d12=f c12=l e12=l d11=l c6=G c7=m", 1), "it saves the General"),
        (game("peg-solitaire", "pattern=cross", None), "one peg can still be left"),
        (game("luzhanqi", "mode=flip", None), "piece to turn"),
        (arranged("", &["m6 l6 j6 h7", "b1"]), "3 hops gain 6 steps"),
    ];
    for (game, reason) in cases {
        let said = advise(&game.information_set(), &Limits::default())
            .unwrap()
            .phrase(game.game(), &MoveWriter::coordinates(game.layout()));
        assert!(said.to_string().contains(reason), "{said}");
    }
}

#[test]
fn a_review_tells_the_best_move_from_a_blunder() {
    let fight = set_up("tank-mule-lion", "", "d1=K f10=k e4=V e7=v a7=p a4=P", 1);
    assert_eq!(judged(&fight, "e4-e7"), (MoveQuality::Best, None));
    assert_eq!(judged(&fight, "a4-a5"), (MoveQuality::Blunder, Some("e4-e7".to_owned())));
    let (careless, _) = comment_on(&fight, "a4-a5");
    assert_eq!(notation::write_move(fight.layout(), &careless.refutation[0]), "e7-e4");
    let pegs = set_up("peg-solitaire", "", "34=o 44=o 55=o", 1);
    assert_eq!(judged(&pegs, "44-24"), (MoveQuality::Blunder, Some("34-54".to_owned())));
    assert_eq!(judged(&set_up("peg-solitaire", "", "14=o 24=o 35=o 46=o", 1), "14-34-36-56").0, MoveQuality::Best);
    assert_eq!(judged(&set_up("peg-solitaire", "", "14=o 24=o 44=o 23=o", 1), "14-34-54").0, MoveQuality::Blunder);
    for players in ["players=1", "players=2", "players=6"] {
        let mut race = checkers(players);
        (0..6 * race.seats()).for_each(|_| assert!(play_computer(&mut race, level(3), 1)));
        let row = |step: &Move| {
            step.ends().map(|(from, to)| (100.0 * (race.layout().place(to)[1] - race.layout().place(from)[1])) as i32)
        };
        let retreat = race.legal_moves().into_iter().max_by_key(row).unwrap();
        assert!(judged(&race, &notation::write_move(race.layout(), &retreat)).0 >= MoveQuality::Mistake, "{players}");
    }
}

#[test]
fn leaving_a_piece_to_be_taken_is_an_error_however_far_behind_its_side_is() {
    let position =
        "v..gkg..v/....m..../.......t./p.p.p.p.p/......l../........./P.P.P.m.P/.l.....T./..G..K.t./VML..G.M. 1";
    let behind = game("tank-mule-lion", "", Some(position));
    let (commentary, said) = comment_on(&behind, "a1-a2");
    assert!(said.starts_with("It leaves the Mule on h1 to be taken, which costs about"), "{said}");
    assert!(matches!(commentary.cost, Some(Cost::Amount(0.25..))));
    assert_eq!(notation::write_move(behind.layout(), &commentary.refutation[0]), "g4-h1");
}

#[test]
fn a_jump_that_cannot_be_solved_is_not_said_to_keep_the_win() {
    let large = game("peg-solitaire", "board=german", None);
    let unproved =
        super::advice::explain(&large.information_set(), large.legal_moves().remove(0), Evaluation::Leads(90.0));
    assert_eq!(unproved.reason, MoveReason::Searched);
}

#[test]
fn a_lost_solitaire_has_the_simplest_argument_that_applies() {
    let why = |options: &str, pegs: &str| {
        let game = if pegs.is_empty() {
            game("peg-solitaire", options, None)
        } else {
            set_up("peg-solitaire", options, pegs, 1)
        };
        DeadEnd::find(game.options(), &game.position()).map(|dead_end| dead_end.phrase(game.layout()).to_string())
    };
    assert_eq!(why("", "37=o 43=o 44=o").unwrap(), "no jump can ever reach the peg on 37");
    assert!(why("", "37=o 57=o 47=o 46=o 31=o 41=o 51=o 13=o 15=o").is_some());
    assert!(why("board=french empty=44", "").unwrap().starts_with("colour the diagonals"));
    assert_eq!(why("", ""), None);
}

#[test]
fn a_missed_win_is_never_the_best_move_and_the_best_line_names_the_win() {
    let game = set_up("two-eats-one", "", "b1=1 a2=1 d4=1 c2=2", 1);
    assert!(judged(&game, "d4-c4").0 >= MoveQuality::Inaccuracy);
    let lines = lines(&game.information_set(), &Limits::default());
    assert_eq!((lines.len(), lines[0].evaluation, lines[0].moves.len()), (3, Evaluation::Wins(1), 1));
}

#[test]
fn hints_and_verdicts_do_not_depend_on_hidden_ranks() {
    let ours = "DBCPP/C.D.E/EB.RT/R.E.M/LLPGX/LFCTX 1";
    let [one, other] = ["lflcp/lertm/x.x.t/rd.be/b.c.p/gcdep", "pclfl/mtrel/t.x.x/eb.dr/p.c.b/pedcg"].map(|theirs| {
        let game = game("luzhanqi", "mode=hidden", Some(&format!("{theirs}/{ours}")));
        (advise(&game.information_set(), &Limits::default()), judged(&game, "a6-a7"))
    });
    assert_eq!(one, other);
}

/// How far ahead the seat is in pieces, or in a race, in its share of the way.
fn lead(game: &Match, seat: Seat) -> f32 {
    let standings = game.view(Viewer::Omniscient).standings;
    standings[seat.index()].share - standings.get(seat.rival().index()).map_or(0.0, |rival| rival.share)
}

#[test]
fn puzzles_of_every_game_and_grade_replay_to_their_goals() {
    let limits = Limits::default();
    for (&rules, grade, seed) in games()
        .iter()
        .filter(|&&rules| has_puzzles(rules))
        .flat_map(|rules| Grade::ALL.into_iter().flat_map(move |grade| [1, 2].map(|seed| (rules, grade, seed))))
    {
        let puzzle = Puzzle::new(rules, grade, seed, &limits).unwrap();
        let start = puzzle.start(rules).unwrap();
        let (end, solver) = (start.with_moves(&puzzle.line).unwrap(), start.to_move());
        let has_gained = end.outcome().map_or(lead(&end, solver) > lead(&start, solver), |end| end.winners == [solver]);
        assert!(puzzle.line.len() >= 3 && has_gained, "{puzzle:?}");
        assert_eq!(puzzle.follow(rules, &puzzle.line, &limits), Some(PuzzleReply::Right(Vec::new())));
        assert_eq!((puzzle.moves_left(&start), puzzle.moves_left(&end)), (puzzle.line.len().div_ceil(end.seats()), 0));
        match (puzzle.count(&start), puzzle.count(&end)) {
            (GoalCount::Steps(before, _), GoalCount::Steps(gained, needed)) => {
                assert_eq!((before, gained), (0, needed as i32))
            }
            (GoalCount::PegsLeft(before), after) => {
                assert_eq!((before, after), (puzzle.line.len() + 1, GoalCount::PegsLeft(1)))
            }
            (before, GoalCount::Pieces(taken, lost)) => {
                assert!(before == GoalCount::Pieces(0, 0) && (taken > lost || end.outcome().is_some()))
            }
            (GoalCount::Win, GoalCount::Win) => assert!(end.outcome().is_some()),
            counts => panic!("{counts:?}"),
        }
    }
}

#[test]
fn a_themes_pattern_is_found_in_a_line_that_has_it() {
    let themes_of = |mut game: Match, line: &str| {
        play(&mut game, line);
        themes(&game)
    };
    let race = || arranged("", &["m6 l6 j6 g7", "b1"]);
    assert_eq!(themes_of(race(), "g7-h7 b1-c1 m6-g8"), [Theme::Ladder]);
    assert_eq!(themes_of(arranged("", &["n2 l6 j6", "b1"]), "n2-m6 b1-c1 m6-i6"), [Theme::RunUp]);
    assert_eq!(themes_of(race(), "g7-f7 b1-c1 f7-e7"), []);
    let fork = set_up("tank-mule-lion", "", "d1=K f10=k e3=V b4=m h4=m", 1);
    assert!(themes_of(fork, "e3-e4 f10-f9 e4-b4").contains(&Theme::DoubleThreat));
}

#[test]
fn every_numbered_puzzle_is_won_in_its_par_and_the_packs_rise() {
    for &rules in games().iter().filter(|&&rules| packs::count(rules) > 0) {
        let puzzles: Vec<PackPuzzle> =
            (0..packs::count(rules)).map(|index| PackPuzzle::new(rules, index).unwrap()).collect();
        for puzzle in &puzzles {
            assert_eq!(puzzle.start.with_moves(&puzzle.solution).unwrap().outcome().unwrap().winners, [Seat::FIRST]);
            assert_eq!([0, 1, puzzle.margin() + 1].map(|more| puzzle.stars(puzzle.par + more)), [3, 2, 1]);
            assert!(puzzle.margin() == 1 || puzzle.par >= 12);
        }
        let lengths: Vec<usize> = puzzles.chunks(packs::PACK_SIZE).map(|pack| pack[0].solution.len()).collect();
        assert!(puzzles.len() >= 60 && lengths.is_sorted_by(|a, b| a < b), "{lengths:?}");
    }
}

/// Whether a single player can finish in `moves` moves, by brute force.
fn can_finish(game: &mut Match, moves: usize) -> bool {
    game.outcome().is_some()
        || moves > 0
            && game.legal_moves().iter().any(|next| {
                game.play(next).unwrap();
                let can = can_finish(game, moves - 1);
                game.undo();
                can
            })
}

#[test]
fn no_numbered_puzzle_that_is_quick_to_search_can_be_won_under_par() {
    for index in 0..2 * packs::PACK_SIZE {
        let mut race = PackPuzzle::new(GAMES[0], index).unwrap();
        assert!(!can_finish(&mut race.start, race.par - 1));
        let pegs = PackPuzzle::new(GAMES[1], 2 * index).unwrap();
        let goal = SolveGoal { finish: None, shortest: true };
        let shortest = ai::solve(&pegs.start.information_set(), goal, &Limits::default()).line;
        assert_eq!(packs::moves_in(&pegs.start.with_moves(&shortest).unwrap()), pegs.par);
    }
}

#[test]
fn a_seed_fixes_a_puzzle_and_any_move_as_good_as_its_own_is_right() {
    let (limits, mut others) = (Limits::default(), 0);
    for (&rules, seed) in
        games().iter().filter(|&&rules| has_puzzles(rules)).flat_map(|rules| (0..4).map(move |seed| (rules, seed)))
    {
        let puzzle = Puzzle::new(rules, Grade::Easy, seed, &limits).unwrap();
        assert_eq!(Some(&puzzle), Puzzle::new(rules, Grade::Easy, seed, &limits).as_ref());
        let start = puzzle.start(rules).unwrap();
        let right = |first: Move| match puzzle.follow(rules, std::slice::from_ref(&first), &limits).unwrap() {
            PuzzleReply::Right(rest) => Some([vec![first], rest].concat()),
            PuzzleReply::Wrong(refutation) => {
                let refuted = start.with_moves(&[vec![first], refutation].concat()).unwrap();
                match puzzle.count(&refuted) {
                    GoalCount::Steps(gained, needed) => {
                        assert!(gained < needed as i32 && puzzle.moves_left(&refuted) == 0)
                    }
                    GoalCount::PegsLeft(left) => assert!(left > 1 && refuted.outcome().is_some()),
                    GoalCount::Pieces(..) | GoalCount::Win => {
                        assert!(refuted.plies().len() > 1 || refuted.outcome().is_some())
                    }
                }
                None
            }
        };
        let lines: Vec<Vec<Move>> = start.legal_moves().into_iter().filter_map(right).collect();
        assert!((1..=2).contains(&lines.len()) && lines.iter().any(|line| line[0] == puzzle.line[0]), "{puzzle:?}");
        assert!(lines.iter().all(|line| start.with_moves(line).is_ok()));
        others += lines.len() - 1;
    }
    assert!(others > 0);
}
