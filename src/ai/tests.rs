//! Tests of the engines, mainly those of the capture games.

use std::num::NonZero;

use super::{
    Character, Limits, Player, SolveGoal, Strategy, Style, Verdict,
    alpha_beta::{self, AlphaBeta, MAX_QUIESCENCE_DEPTH, SearchMode, evaluator::Evaluator},
    decide, games,
    registry::decide_with_skill,
    search::{budget::Budget, score::WIN, transposition::TranspositionTable},
    solve,
};
use crate::rules::{
    InformationSet, Match, Move, Seat, Viewer,
    board::Action,
    families::ranked,
    games::{chinese_checkers::Race, luzhanqi},
    testing::*,
};

#[test]
fn every_level_has_a_legal_move_in_every_game_however_little_it_may_think() {
    let starts = games().iter().flat_map(|&rules| {
        option_mixes(rules).into_iter().map(move |options| Match::dealt(rules, &options, 0).unwrap())
    });
    for (start, number) in starts.zip((1..=5).cycle()) {
        let decision =
            decide(&start.information_set(), level(number), &Limits { nodes: Some(1), ..Limits::default() }, 0)
                .unwrap();
        assert!(start.legal_moves().contains(&decision.chosen) && decision.nodes <= 1);
    }
}

/// Reference negamax without pruning. Its quiescence search follows captures until `depth` falls to `floor`.
fn negamax<B: Evaluator>(board: &B, depth: i32, floor: i32, ply: i32) -> i32 {
    let actions = board.actions();
    if let Some((winner, _)) = board.ending(!actions.is_empty()) {
        return if winner == Some(board.to_move()) { WIN - ply } else { ply - WIN };
    }
    let after = |action| {
        let mut next = board.clone();
        next.apply(action);
        negamax(&next, depth - 1, floor, ply + 1) * if next.to_move() == board.to_move() { 1 } else { -1 }
    };
    let followed = actions.into_iter().filter(|&action| depth > 0 || depth > floor && board.gain(action) > 0);
    followed.map(after).chain((depth <= 0).then(|| board.evaluate())).max().unwrap()
}

#[test]
fn alpha_beta_agrees_with_plain_negamax() {
    fn compare<B: Evaluator>(id: &str, depth: u32, mode: SearchMode) {
        let (mut game, limits) = (game(id, "", None), Limits::default());
        let floor = if mode == SearchMode::FixedDepth { 0 } else { -MAX_QUIESCENCE_DEPTH };
        for _ in 0..12 {
            let board = B::read(game.game(), game.options(), &text(&game)).unwrap();
            let actions: Vec<_> = board.actions().into_iter().map(|action| (action, 0)).collect();
            let (mut budget, table) = (Budget::new(&limits, u64::MAX), TranspositionTable::for_nodes(10_000));
            let found = AlphaBeta::new(&mut budget, &table, &[], mode)
                .iterative_deepening(&board, &actions, 1..=depth)
                .unwrap();
            assert_eq!(found.score, negamax(&board, depth as i32, floor, 0), "{}", text(&game));
            play_computer(&mut game, level(1), 1);
        }
    }
    compare::<super::families::graph::GraphPosition<1>>("sheep-and-tigers", 3, SearchMode::FixedDepth);
    compare::<super::families::graph::GraphPosition<1>>("sheep-and-tigers", 3, SearchMode::Quiescence);
    compare::<ranked::Position>("tank-mule-lion", 2, SearchMode::Quiescence);
    compare::<luzhanqi::Position>("luzhanqi", 2, SearchMode::FixedDepth);
}

#[test]
fn several_threads_keep_to_the_nodes_between_them() {
    for id in ["chinese-checkers", "tank-mule-lion"] {
        let mut game = game(id, "", None);
        (0..10).for_each(|_| assert!(play_computer(&mut game, level(1), 0)));
        let limits = Limits { nodes: Some(3_000), threads: NonZero::new(3), ..Limits::default() };
        let decision = decide(&game.information_set(), level(5), &limits, 0).unwrap();
        assert!(game.legal_moves().contains(&decision.chosen) && decision.depth > 1);
        assert_eq!(decision.nodes, 3_000);
    }
}

#[test]
fn a_proved_line_ends_as_its_verdict_says_and_level_5_is_as_quick() {
    let limits = Limits { nodes: Some(40_000), ..Limits::default() };
    for (id, chosen) in
        [("sheep-and-tigers", ""), ("tank-mule-lion", ""), ("luzhanqi", ""), ("two-eats-one", "layout=five")]
    {
        let mut game = game(id, chosen, None);
        assert_eq!(solve(&game.information_set(), SolveGoal::default(), &limits).verdict, Verdict::Unknown);
        while {
            let number = if game.to_move() == Seat::FIRST { 3 } else { 1 };
            play_computer(&mut game, level(number), 0)
        } {}
        for moves_left in 1..=4 {
            game.undo();
            let (mover, solution) = (game.to_move(), solve(&game.information_set(), SolveGoal::default(), &limits));
            if moves_left > 1 && solution.verdict == Verdict::Unknown {
                continue;
            }
            let score = decide(&game.information_set(), level(5), &limits, 0).unwrap().score;
            play_all(&mut game, &solution.line);
            assert_eq!(solution.verdict, Verdict::of(&game.outcome().expect(id), mover, 2));
            assert!(score < 0 || (WIN - score) as usize == solution.line.len(), "{id}");
            solution.line.iter().for_each(|_| assert!(game.undo()));
        }
    }
}

#[test]
fn level_3_turns_a_won_ending_into_a_win() {
    let endings = [
        ("two-eats-one", "", "a1=1 b1=1 c1=1 d1=1 d4=2"),
        ("sheep-and-tigers", "", "a1=T e1=T a5=1 c5=1"),
        ("tank-mule-lion", "", "d1=K e10=k a1=V i1=V b3=T d10=g"),
        ("luzhanqi", "", "b1=F a2=G c2=E b12=f a12=l c12=l b11=l d8=c"),
        ("luzhanqi", "mode=hidden", "b1=F a2=M e2=G c2=E b2=E b12=f a12=l c12=l b11=l e9=c"),
    ];
    for (id, chosen, pieces) in endings {
        let mut game = set_up(id, chosen, pieces, 1);
        while {
            let number = if game.to_move() == Seat::FIRST { 3 } else { 2 };
            play_computer(&mut game, level(number), 0)
        } {}
        assert!(ending(&game).starts_with('1'), "{id} {chosen}: {}", ending(&game));
    }
}

#[test]
fn level_4_solves_peg_solitaire_in_the_centre() {
    let mut game = game("peg-solitaire", "", None);
    while play_computer(&mut game, level(4), 0) {}
    assert_eq!(game.view(Viewer::Omniscient).title.unwrap().name().to_string(), "Genius");
}

#[test]
fn games_that_a_seat_cannot_tell_apart_look_and_are_played_the_same() {
    let ours = "RBCPP/C.D.E/EB.RT/D.E.M/LLPGX/LFC+TX 1";
    // Each battle below goes the same way against either army.
    let hidden = ["lfm+cp/lertl/x.x.t/rd.be/b.c.p/ecdgp", "pltfl/xcrle/b.d.t/ge.bx/r.p.e/cpmdc"]
        .map(|theirs| format!("{theirs}/{ours}"));
    let face_down = |first: &str, last: &str| {
        format!("*{first}*f*F../...../...../...../...../pc.../RB.../...../...../...../...../*{last}.... 1")
    };
    let pairs = [
        ("mode=hidden", hidden, "a6-a7 c7-c6"),
        ("mode=flip", [face_down("m", "X"), face_down("L", "e")], "a6-a7 b7-c7"),
    ];
    for (mode, positions, moves) in pairs {
        let [mut one, mut other] = positions.map(|position| game("luzhanqi", mode, Some(&position)));
        play(&mut one, moves);
        play(&mut other, moves);
        assert_ne!(text(&one), text(&other));
        assert_eq!(one.view(Viewer::Seat(Seat::FIRST)), other.view(Viewer::Seat(Seat::FIRST)));
        assert_eq!((one.plies(), one.legal_moves()), (other.plies(), other.legal_moves()));
        for point in one.layout().points() {
            assert_eq!(one.state().check_pick(point), other.state().check_pick(point));
        }
        for (number, seed) in [1, 2, 3].into_iter().zip(0..) {
            assert_eq!(choice(&one, number, seed), choice(&other, number, seed));
        }
    }
}

/// Checks that each style's move suits it better than a balanced player's more often than it suits it worse.
fn assert_styles_differ(id: &str, measure: impl Fn(Style, &InformationSet, &Move) -> i32) {
    let styles = [Style::Rusher, Style::Builder, Style::Blocker, Style::Trader];
    let mut leads = [0; 4];
    for seed in 0..6 {
        let mut game = game(id, "", None);
        for _ in 0..40 {
            let info_set = game.information_set();
            let choose = |style| decide_with_skill(&info_set, 2.0, style, &Limits::default(), seed).map(|it| it.chosen);
            let Some(plain) = choose(Style::Balanced) else { break };
            for (lead, style) in leads.iter_mut().zip(styles) {
                *lead +=
                    (measure(style, &info_set, &choose(style).unwrap()) - measure(style, &info_set, &plain)).signum();
            }
            game.play(&plain).unwrap();
        }
    }
    assert!(leads.iter().all(|&lead| lead > 0), "{id}: {leads:?}");
}

#[test]
fn each_style_chooses_more_of_the_moves_that_suit_it_than_a_balanced_player_does() {
    assert_styles_differ("chinese-checkers", |style, info_set, chosen| {
        let race = info_set.replay(|start| Race::new(&info_set.options, Some(start))).unwrap();
        games::chinese_checkers::style::measure(style, &race, chosen.ends().unwrap())
    });
    assert_styles_differ("tank-mule-lion", |style, info_set, chosen| {
        let state = alpha_beta::evaluator::replay::<ranked::Position>(info_set).unwrap();
        alpha_beta::style::measure(style, state.board(), Action::of(chosen).unwrap())
    });
}

#[test]
fn every_character_has_a_legal_move_in_every_game_and_is_a_player_by_its_id() {
    for character in Character::all() {
        assert_eq!(character.id().parse(), Ok(Player::of(character)));
        for &rules in games() {
            let (start, limits) =
                (Match::dealt(rules, &Default::default(), 0).unwrap(), Limits { nodes: Some(50), ..Limits::default() });
            let decision = decide(&start.information_set(), Strategy::Character(character), &limits, 0).unwrap();
            assert!(start.legal_moves().contains(&decision.chosen));
        }
    }
}
