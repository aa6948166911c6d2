//! A property test: every claim of a hint, a review or a story holds in its position.
//!
//! The checks use only `Match` and the board's lines, and none of the features that the claims are made from.

use std::{collections::BTreeSet, fmt::Debug};

use pathfinding::prelude::dijkstra_all;

use crate::{
    ai::{
        self, DeadEnd, Limits, SolveGoal, Strategy, Verdict,
        analysis::{
            advice::{Advice, MoveReason, advise},
            commentary::{Commentary, Cost},
            evaluation::Evaluation,
            fault::Fault,
            features::{Gain, Target},
            hauls::HaulFault,
            review::{MoveReview, review_move},
            story::{CLEAR_ADVANTAGE, Decider, LEAST_HABIT_LOSS, ReviewedGame},
        },
    },
    i18n::{Language, Phrase},
    rules::{
        Face, GameEvent, Landmark, Match, Move, MoveWriter, Piece, Point, Seat, View, Viewer, Warning, families::graph,
        notation, testing::*,
    },
};

const MAX_PLIES: usize = 90;

fn view(game: &Match) -> View {
    game.view(Viewer::Omniscient)
}

fn playing(game: &Match, next: &Move) -> Match {
    let mut after = game.clone();
    after.play(next).unwrap();
    after
}

fn with_turn(game: &Match, seat: Seat) -> Match {
    let fields = view(game).fields.split("bait=").next().unwrap().to_owned();
    let position = notation::write_position(game.layout(), &View { to_move: seat, fields, ..view(game) });
    Match::new(game.game(), game.options(), Some(&position)).unwrap()
}

fn takes(game: &Match, next: &Move, target: Target) -> bool {
    let Some(piece) = view(game).piece_at(target.point).copied() else { return false };
    let events = game.state().duplicate().play(next).unwrap();
    piece.face.letter == target.letter
        && piece.face.owner != Some(game.to_move())
        && events.iter().any(|event| event.victim() == Some(piece.id))
}

fn loses_own(game: &Match, next: &Move) -> bool {
    let mut after = game.state().duplicate();
    after.play(next).unwrap();
    let count = |view: View| view.standings[game.to_move().index()].count;
    count(after.view(Viewer::Omniscient)) < count(view(game))
}

fn can_win_piece(game: &Match, target: Target) -> bool {
    game.legal_moves().iter().any(|next| takes(game, next, target) && !loses_own(game, next))
}

fn can_win_any(game: &Match) -> bool {
    let live = view(game).pieces.into_iter().filter(|piece| piece.face.mark != Some(Face::PINNED));
    live.filter_map(|piece| Target::of(&piece)).any(|target| can_win_piece(game, target)) || can_earn(game)
}

fn earns(game: &Match, next: &Move) -> bool {
    let mut after = game.state().duplicate();
    after.play(next).unwrap();
    after.to_move() == game.to_move() && matches!(after.legal_moves()[..], [Move::Remove(_), ..])
}

fn can_earn(game: &Match) -> bool {
    game.legal_moves().iter().any(|next| earns(game, next))
}

/// Each point's distance along the board's lines from the far tip of the army's goal.
fn steps_to_go(game: &Match, army: Seat) -> impl Fn(Point) -> i32 + use<> {
    let layout = game.layout();
    let radius = |point: &Point| (100.0 * layout.place(*point)[0].hypot(layout.place(*point)[1])) as i32;
    let tip = view(game).zones[army.index()].goal.iter().copied().max_by_key(radius).unwrap();
    let neighbours = |point: &Point| {
        let lines = layout.lines().iter().filter(|line| line.ends.contains(point));
        lines.flat_map(|line| line.ends).map(|end| (end, 1)).collect::<Vec<_>>()
    };
    let distances = dijkstra_all(&tip, neighbours);
    move |point| distances.get(&point).map_or(0, |&(_, steps)| steps)
}

/// The gain of each legal move.
fn gains(game: &Match) -> Vec<(Move, Gain)> {
    let to_go = steps_to_go(game, view(game).moves_for);
    let gain = |next: Move| {
        let hops = game.state().duplicate().play(&next).unwrap().iter().map(GameEvent::hops).sum();
        let steps = next.ends().map_or(0, |(from, to)| to_go(from) - to_go(to));
        (next, Gain { steps, hops })
    };
    game.legal_moves().into_iter().map(gain).collect()
}

fn gain_of(game: &Match, played: &Move) -> Gain {
    gains(game).into_iter().find(|(next, _)| next == played).unwrap().1
}

fn most_steps(game: &Match) -> i32 {
    gains(game).iter().map(|(_, gain)| gain.steps).max().unwrap_or(0)
}

fn is_longest(game: &Match, claimed: Gain) -> bool {
    gains(game).iter().any(|&(_, gain)| gain == claimed) && most_steps(game) == claimed.steps
}

/// The steps to go of each of the moving army's pieces, the last first.
fn pack(game: &Match, army: Seat) -> Vec<i32> {
    let pieces = view(game).pieces.into_iter().filter(|piece| piece.face.owner == Some(army));
    let mut steps: Vec<i32> = pieces.filter_map(|piece| piece.point()).map(steps_to_go(game, army)).collect();
    steps.sort_by(|a, b| b.cmp(a));
    steps
}

/// Whether `winner` wins within this many of its own moves, by brute force.
fn wins_within(game: &mut Match, winner: Seat, moves: u32) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winners == [winner];
    }
    let is_winners_turn = game.to_move() == winner;
    let legal = game.legal_moves();
    // A removal is part of the move that earned it.
    let is_removal = matches!(legal[..], [Move::Remove(_), ..]);
    if moves == 0 && is_winners_turn && !is_removal {
        return false;
    }
    let wins = |next: &Move| {
        game.play(next).unwrap();
        let wins = wins_within(game, winner, moves - u32::from(is_winners_turn && !is_removal));
        game.undo();
        wins
    };
    if is_winners_turn { legal.iter().any(wins) } else { legal.iter().all(wins) }
}

/// A short win is checked by brute force. For a longer one, the solver must not prove otherwise.
fn is_forced_win(game: &Match, winner: Seat, moves: u32) -> bool {
    if moves <= 2 {
        return wins_within(&mut game.clone(), winner, moves);
    }
    let expected = if game.to_move() == winner { Verdict::Win } else { Verdict::Loss };
    [expected, Verdict::Unknown].contains(&verdict(game, 20_000))
}

fn verdict(game: &Match, nodes: u64) -> Verdict {
    ai::solve(&game.information_set(), SolveGoal::default(), &Limits { nodes: Some(nodes), ..Limits::default() })
        .verdict
}

fn fewest_moves(game: &Match) -> u32 {
    ai::solve(&game.information_set(), SolveGoal::default(), &Limits::default()).line.len() as u32
}

fn taken_by(game: &Match, next: &Move) -> usize {
    game.state().duplicate().play(next).unwrap().iter().filter_map(GameEvent::victim).count()
}

/// The most hops of any chain that the rules accept, in a game in which each hop takes a piece.
fn most_to_take(game: &Match) -> usize {
    fn longest(game: &Match, links: &[(Point, Point)], path: &[Point]) -> usize {
        let onward = links.iter().filter(|(from, _)| path.last() == Some(from)).map(|&(_, to)| [path, &[to]].concat());
        let legal = onward.filter(|longer| game.state().check(&Move::along(longer).unwrap()).is_ok());
        legal.map(|longer| longest(game, links, &longer)).max().unwrap_or(path.len() - 1)
    }
    let starts = view(game).pieces.into_iter().filter_map(|piece| piece.point());
    starts.map(|from| longest(game, &game.state().links(from), &[from])).max().unwrap_or(0)
}

fn reason_holds(game: &Match, Advice { advised, reason }: &Advice) -> bool {
    let (mover, after, before) = (game.to_move(), playing(game, advised), view(game));
    let again = || with_turn(&after, mover);
    let passed = || with_turn(game, after.to_move());
    let (from, to) = advised.ends().unzip();
    let seen = to.and_then(|to| game.view(Viewer::Seat(mover)).piece_at(to).copied());
    match *reason {
        MoveReason::Wins => after.outcome().is_some_and(|outcome| outcome.winners.contains(&mover)),
        MoveReason::Forces(moves) => is_forced_win(&after, mover, moves - 1),
        MoveReason::Resists => verdict(game, 20_000) != Verdict::Win,
        MoveReason::KeepsWinAlive => verdict(&after, 50_000_000) == Verdict::Win,
        MoveReason::LeavesFewest => game.seats() == 1,
        MoveReason::Shortest(moves) => [game, &after].map(fewest_moves) == [moves, moves - 1],
        MoveReason::Unsolvable => verdict(game, 50_000_000) == Verdict::Loss,
        MoveReason::Takes(target) => takes(game, advised, target) && !loses_own(game, advised),
        MoveReason::Trades(target) => takes(game, advised, target) && loses_own(game, advised),
        MoveReason::EarnsRemoval => earns(game, advised),
        MoveReason::StopsRemoval => can_earn(&passed()) && !can_earn(&after),
        MoveReason::ThreatensRemoval => can_earn(&again()) && !can_earn(game),
        MoveReason::Row(reason) => super::rows::holds(game, &after, reason),
        MoveReason::Checks => matches!(view(&after).warning, Some(Warning::Check(_))),
        MoveReason::EscapesCheck => matches!(before.warning, Some(Warning::Check(_))),
        MoveReason::Saves(target) => {
            let moved = to.filter(|_| from == Some(target.point)).unwrap_or(target.point);
            can_win_piece(&passed(), target) && !can_win_piece(&after, Target { point: moved, ..target })
        }
        MoveReason::Forks(a, b) => a != b && can_win_piece(&again(), a) && can_win_piece(&again(), b),
        MoveReason::Threatens(target) => can_win_piece(&again(), target) && !can_win_piece(game, target),
        MoveReason::Chain(gain) => gain_of(game, advised) == gain && is_longest(game, gain),
        MoveReason::Ladder(gain) => is_longest(&again(), gain) && gain.steps > most_steps(game),
        MoveReason::Blocks(old, new) => new < old && (most_steps(&passed()), most_steps(&after)) == (old, new),
        MoveReason::ComesHome => {
            let goal = &before.zones[before.moves_for.index()].goal;
            goal.contains(&to.unwrap()) && !goal.contains(&from.unwrap())
        }
        MoveReason::BringsLast(steps) => {
            let is_last = steps_to_go(game, before.moves_for)(from.unwrap()) == pack(game, before.moves_for)[0];
            is_last && steps > 0 && gain_of(game, advised).steps == steps
        }
        MoveReason::Advances(steps) => steps > 0 && gain_of(game, advised).steps == steps,
        MoveReason::Attacks(target) => seen.as_ref().and_then(Target::of) == Some(target),
        MoveReason::Probes => seen.is_some_and(|piece| !piece.face.is_known()),
        MoveReason::Shelters => game.layout().landmark(to.unwrap()) == Some(Landmark::Camp),
        MoveReason::Turns => matches!(advised, Move::Turn(_)),
        MoveReason::Cramps(old, new) => {
            new < old && (passed().legal_moves().len(), after.legal_moves().len()) == (old, new)
        }
        MoveReason::Frees(old, new) => {
            new > old && (game.legal_moves().len(), again().legal_moves().len()) == (old, new)
        }
        MoveReason::Approaches => {
            let enemies = before.pieces.iter().filter(|piece| piece.face.owner != Some(mover)).filter_map(Piece::point);
            let nearest = |point: Point| {
                let [x, y] = game.layout().place(point);
                let distances = enemies.clone().map(|it| game.layout().place(it)).map(|[a, b]| (a - x).hypot(b - y));
                distances.fold(f32::MAX, f32::min)
            };
            nearest(to.unwrap()) < nearest(from.unwrap()) && !can_win_any(&after)
        }
        MoveReason::Waits => !can_win_any(&after),
        MoveReason::Seeds(reason) => super::seed_claims::reason_holds(game, advised, reason),
        MoveReason::Haul(haul) => (haul.taken, haul.left) == (taken_by(game, advised), most_to_take(&after)),
        MoveReason::Searched => true,
    }
}

/// Whether some sequence of jumps moves or takes the peg on `hole`.
fn can_touch(game: &mut Match, hole: Point, seen: &mut BTreeSet<String>) -> bool {
    view(game).piece_at(hole).is_none()
        || seen.insert(game.position())
            && game.legal_moves().iter().any(|next| {
                game.play(next).unwrap();
                let can = can_touch(game, hole, seen);
                game.undo();
                can
            })
}

fn fault_holds(game: &Match, played: &Move, better: &Move, reply: Option<&Move>, fault: &Fault) -> bool {
    let (mover, army) = (game.to_move(), view(game).moves_for);
    let (after, instead) = (playing(game, played), playing(game, better));
    match *fault {
        Fault::Haul(HaulFault::TakesFewer(taken, most)) => {
            [taken, most] == [played, better].map(|it| taken_by(game, it))
        }
        Fault::Haul(HaulFault::Leaves(left, least)) => [left, least] == [&after, &instead].map(most_to_take),
        Fault::Straggler(point, behind) => {
            let pack = pack(&after, army);
            let is_own = view(&after).piece_at(point).is_some_and(|piece| piece.face.owner == Some(army));
            let is_last = is_own && steps_to_go(game, army)(point) == pack[0];
            is_last && !played.path().contains(&point) && pack[0] - pack[pack.len() / 2] == behind
        }
        Fault::OpensLadder(gain, steps) => {
            is_longest(&after, gain) && gain.steps > steps && most_steps(&with_turn(&instead, after.to_move())) == steps
                || instead.outcome().is_some()
        }
        Fault::MissesChain(steps, gain) => gain_of(game, played).steps == steps && gain_of(game, better) == gain,
        Fault::MissesLadder(gain) => {
            is_longest(&with_turn(&instead, mover), gain) && most_steps(&with_turn(&after, mover)) < gain.steps
        }
        Fault::GainsNothing => gain_of(game, played).steps <= 0,
        Fault::Hangs(target) => can_win_piece(&after, target),
        Fault::RashAttack(target) => {
            let (from, to) = played.ends().unwrap();
            from == target.point
                && (loses_own(game, played) || takes(&after, reply.unwrap(), Target { point: to, ..target }))
        }
        Fault::MissesCapture(target) => takes(game, better, target) && !takes(game, played, target),
        Fault::MissesRemoval => earns(game, better) && !earns(game, played),
        Fault::AllowsRemoval => earns(&after, reply.unwrap()),
        Fault::AllowsFork(a, b) => {
            let again = with_turn(&playing(&after, reply.unwrap()), after.to_move());
            can_win_piece(&again, a) && can_win_piece(&again, b)
        }
        Fault::AllowsWin(moves) => is_forced_win(&after, mover.rival(), moves),
        Fault::MissesWin(moves) => is_forced_win(&instead, mover, moves - 1),
        Fault::Detour(moves) => moves > 0 && fewest_moves(&after) + 1 == fewest_moves(game) + moves,
        Fault::Seeds(fault) => super::seed_claims::fault_holds(game, played, better, fault),
        Fault::LosesSolitaire(ref dead_end) => {
            let is_argued = match dead_end {
                Some(DeadEnd::Stranded(hole)) => !can_touch(&mut after.clone(), *hole, &mut BTreeSet::new()),
                Some(DeadEnd::Corners(holes, helpers)) => {
                    holes.len() > *helpers && holes.iter().all(|&hole| view(&after).piece_at(hole).is_some())
                }
                _ => true,
            };
            is_argued && [&instead, &after].map(|game| verdict(game, 50_000_000)) == [Verdict::Win, Verdict::Loss]
        }
    }
}

fn check_story(reviewed: ReviewedGame, seat: Seat) {
    let ReviewedGame { game, reviews } = reviewed;
    let story = reviewed.story(seat);
    let curve = reviewed.advantage_curve(seat);
    let own = || (0..reviews.len()).filter(|&ply| game.plies()[ply].seat == seat);
    let has_won = game.outcome().map(|outcome| outcome.winners.contains(&seat));
    let is_clear_from = |ply: usize, sign: f32| {
        let is_clear = |advantage: &f32| sign * advantage >= CLEAR_ADVANTAGE;
        curve[ply..].iter().all(is_clear) && !curve[..ply].last().is_some_and(is_clear)
    };
    let holds = match story.decider {
        Decider::WentAhead(ply) => has_won == Some(true) && is_clear_from(ply, 1.0),
        Decider::FellBehind(ply) => has_won == Some(false) && is_clear_from(ply, -1.0),
        Decider::LostWin(ply) => {
            let verdicts =
                [ply, ply + 1].map(|plies| verdict(&game.with_moves(&game.moves()[..plies]).unwrap(), 50_000_000));
            verdicts == [Verdict::Win, Verdict::Loss]
        }
        Decider::WorstError(ply) => own().any(|it| it == ply) && own().all(|it| reviews[it].loss <= reviews[ply].loss),
        Decider::NoError => own().all(|ply| !reviews[ply].quality().is_error()),
    };
    assert!(holds, "{story:?}");
    let habit_of = |ply: usize| Fault::of(game, ply, &reviews[ply]).map(|fault| fault.habit());
    let cases: Vec<_> =
        own().filter(|&ply| reviews[ply].loss >= LEAST_HABIT_LOSS).map(|ply| (ply, habit_of(ply))).collect();
    let total = |habit| cases.iter().filter(|it| it.1 == habit).map(|&(ply, _)| reviews[ply].loss).sum::<f32>();
    if let Some(worst) = &story.worst_habit {
        assert_eq!(worst.cases.len(), cases.iter().filter(|it| it.1 == Some(worst.habit)).count());
        assert!(cases.iter().all(|it| it.1.is_none() || total(it.1) <= total(Some(worst.habit))));
        assert!(worst.cases.iter().all(|&(ply, _)| reviews[ply].loss <= reviews[worst.cases[0].0].loss));
    }
    for you in [false, true] {
        let sentences = story.sentences(reviewed, you, |_| Phrase::verbatim("Mei"), None);
        assert!((2..=3).contains(&sentences.len()));
        sentences.iter().for_each(in_both_languages);
    }
    assert!((0.0..=100.0).contains(&reviewed.accuracy(seat)));
}

/// Formatting panics on a missing message or argument.
fn in_both_languages(phrase: &Phrase) {
    let [english, chinese] = Language::ALL.map(|language| phrase.text(language));
    assert_ne!(english, chinese);
}

fn variant_name(value: &impl Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// Plays a game between weak players, and checks all that is said of it. Returns the kinds of claim that were made.
fn check_game(mut game: Match, seed: u64) -> BTreeSet<String> {
    let limits = Limits { nodes: Some(3_000), ..Limits::default() };
    let mut kinds = BTreeSet::new();
    let mut befores = Vec::new();
    let mut reviews: Vec<MoveReview> = Vec::new();
    while game.outcome().is_none() && reviews.len() < MAX_PLIES {
        let before = game.clone();
        let hint = advise(&before.information_set(), &limits).unwrap();
        assert!(reason_holds(&before, &hint), "{hint:?} in {}", text(&before));
        kinds.insert(variant_name(&hint.reason));
        in_both_languages(&hint.phrase(game.game(), &MoveWriter::coordinates(game.layout())));
        let strategy = [level(2), level(1), level(3), Strategy::Random, level(2)][(reviews.len() + seed as usize) % 5];
        play_computer(&mut game, strategy, seed);
        reviews.push(review_move(&before.information_set(), &game.plies().last().unwrap().played, &limits));
        befores.push(before);
    }
    for (ply, (before, review)) in befores.iter().zip(&reviews).enumerate() {
        let Some(commentary) = Commentary::of(&game, ply, review) else { continue };
        let played = &game.plies()[ply].played;
        let context = format!("{commentary:?} after {played:?} in {}", text(before));
        assert!(reason_holds(before, &commentary.better), "{context}");
        assert!(game.with_moves(&[before.moves(), review.better.clone()].concat()).is_ok());
        assert!(
            game.with_moves(&[before.moves(), vec![played.clone()], commentary.refutation.clone()].concat()).is_ok()
        );
        assert_eq!(commentary.cost.is_some(), review.quality().is_error());
        if let (Some(Cost::Amount(amount)), Some([Evaluation::Leads(best), Evaluation::Leads(own)])) =
            (commentary.cost, review.evaluations)
        {
            assert!(amount > 0.0 && amount == best - own);
        }
        // A habit also counts the faults of moves that are not errors.
        if let Some(fault) = Fault::of(&game, ply, review) {
            assert!(
                fault_holds(before, played, &review.better[0], commentary.refutation.first(), &fault),
                "{fault:?} {context}"
            );
            kinds.insert(variant_name(&fault));
        }
        kinds.insert(variant_name(&commentary.better.reason));
        in_both_languages(&commentary.phrase(&game, &MoveWriter::coordinates(game.layout())));
    }
    Seat::all(game.seats()).for_each(|seat| check_story(ReviewedGame { game: &game, reviews: &reviews }, seat));
    kinds
}

#[test]
fn every_claim_holds_in_the_capturing_game() {
    let marbles = "g4 g5 g6 h4 h5 h7 i3 i4 i6 i7 j4 j5 j6 k5 k6 k7";
    assert!(check_game(capturing("players=3", marbles, ""), 1).contains("Haul"));
}

#[test]
fn every_claim_holds_over_seeded_games_of_every_game() {
    let usual = games().iter().filter(|rules| rules.info().id != "peg-solitaire").map(|rules| (rules.info().id, ""));
    let variants = [
        ("chinese-checkers", "players=1"),
        ("chinese-checkers", "players=4 teams=partners hops=long"),
        ("peg-solitaire", "pattern=diamond"),
        ("peg-solitaire", "pattern=arrow"),
        ("peg-solitaire", "board=triangle"),
        ("two-eats-one", "layout=five"),
        ("luzhanqi", "mode=hidden"),
        ("luzhanqi", "mode=flip"),
    ];
    let mut kinds = BTreeSet::new();
    // The games of a family share their code, so one game of each is enough.
    let seeds = |(id, _): (&str, &str)| if graph::includes(game(id, "", None).game()) { 1..=1 } else { 1..=2 };
    for ((id, options), seed) in usual.chain(variants).flat_map(|it| seeds(it).map(move |seed| (it, seed))) {
        kinds.extend(check_game(game(id, options, None), seed));
    }
    let common = "Takes Saves Threatens Forks Chain Ladder Blocks Forces Cramps Straggler OpensLadder MissesChain Hangs \
                  RashAttack MissesCapture AllowsWin LosesSolitaire EarnsRemoval StopsRemoval AllowsRemoval";
    assert!(common.split_whitespace().all(|kind| kinds.contains(kind)), "{kinds:?}");
}
