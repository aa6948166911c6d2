//! Tests of hints, reviews and puzzles.

use super::{
    advice::{Evaluation, MoveReason, advise},
    puzzle::{Puzzle, PuzzleReply},
    review::{MoveQuality, lines, review_move},
};
use crate::{
    ai::{Grade, Limits, has_puzzles},
    rules::{Match, Move, Seat, Viewer, catalogue::GAMES, notation, testing::*},
};

fn judged(game: &Match, text: &str) -> (MoveQuality, Option<String>) {
    let move_review =
        review_move(&game.information_set(), &notation::read_move(game.layout(), text).unwrap(), &Limits::default());
    (
        move_review.quality,
        move_review.better.map(|advice| notation::write_move(game.layout(), &advice.advised.without_route())),
    )
}

#[test]
fn a_hint_gives_the_plainest_reason() {
    let cases = [
        (set_up("two-eats-one", "layout=five", "b1=1 a2=1 c2=2", 1), MoveReason::Wins),
        (set_up("tank-mule-lion", "", "d1=K f10=k e4=V e7=v a7=p i7=p g7=p a4=P", 1), MoveReason::Takes),
        (set_up("luzhanqi", "", "b1=F a1=L c1=L b2=L d12=f c12=l e12=l d11=l c6=G c7=m", 1), MoveReason::Defends),
        (game("peg-solitaire", "pattern=cross", None), MoveReason::KeepsWinAlive),
        (game("luzhanqi", "mode=flip", None), MoveReason::Turns),
        (arranged("", &["m6 l6 j6 h7", "b1"]), MoveReason::Chain(3)),
    ];
    for (game, reason) in cases {
        assert_eq!(advise(&game.information_set(), &Limits::default()).unwrap().reason, reason, "{}", text(&game));
    }
}

#[test]
fn a_review_tells_the_best_move_from_a_blunder() {
    let fight = set_up("tank-mule-lion", "", "d1=K f10=k e4=V e7=v a7=p a4=P", 1);
    assert_eq!(judged(&fight, "e4-e7"), (MoveQuality::Best, None));
    assert_eq!(judged(&fight, "a4-a5"), (MoveQuality::Blunder, Some("e4-e7".to_owned())));
    let careless = review_move(
        &fight.information_set(),
        &notation::read_move(fight.layout(), "a4-a5").unwrap(),
        &Limits::default(),
    );
    assert_eq!(notation::write_move(fight.layout(), &careless.punishment.unwrap().advised), "e7-e4");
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
    let idle = notation::read_move(behind.layout(), "a1-a2").unwrap();
    let move_review = review_move(&behind.information_set(), &idle, &Limits::default());
    assert!(move_review.quality >= MoveQuality::Inaccuracy);
    assert_eq!(
        notation::write_move(behind.layout(), &move_review.punishment.unwrap().advised.without_route()),
        "g4-h1"
    );
}

#[test]
fn a_chain_is_said_to_gain_the_most_ground_only_if_it_does() {
    let mut race = checkers("");
    let mut chains = 0;
    while race.plies().len() < 40 {
        let share_after = |step: &Move| {
            let mut next = race.clone();
            next.play(step).unwrap();
            next.view(Viewer::Omniscient).standings[race.to_move().index()].share
        };
        let most = race.legal_moves().iter().map(share_after).fold(0.0, f32::max);
        for legal in race.legal_moves().into_iter().step_by(4) {
            let advice = super::advice::explain(&race.information_set(), legal, 0);
            if matches!(advice.reason, MoveReason::Chain(_)) {
                assert_eq!(share_after(&advice.advised), most, "{}", text(&race));
                chains += 1;
            }
        }
        play_computer(&mut race, level(2), 1);
    }
    assert!(chains > 0);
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
    for (&rules, grade, seed) in GAMES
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
    }
}

#[test]
fn a_seed_fixes_a_puzzle_and_any_move_as_good_as_its_own_is_right() {
    let (limits, mut others) = (Limits::default(), 0);
    for (&rules, seed) in
        GAMES.iter().filter(|&&rules| has_puzzles(rules)).flat_map(|rules| (0..4).map(move |seed| (rules, seed)))
    {
        let puzzle = Puzzle::new(rules, Grade::Easy, seed, &limits).unwrap();
        assert_eq!(Some(&puzzle), Puzzle::new(rules, Grade::Easy, seed, &limits).as_ref());
        let start = puzzle.start(rules).unwrap();
        let right = |first: Move| match puzzle.follow(rules, std::slice::from_ref(&first), &limits).unwrap() {
            PuzzleReply::Right(rest) => Some([vec![first], rest].concat()),
            PuzzleReply::Wrong(_) => None,
        };
        let lines: Vec<Vec<Move>> = start.legal_moves().into_iter().filter_map(right).collect();
        assert!((1..=2).contains(&lines.len()) && lines.iter().any(|line| line[0] == puzzle.line[0]), "{puzzle:?}");
        assert!(lines.iter().all(|line| start.with_moves(line).is_ok()));
        others += lines.len() - 1;
    }
    assert!(others > 0);
}
