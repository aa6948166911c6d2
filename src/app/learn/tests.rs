use bevy::prelude::*;

use super::{
    Activity, Analysis, Editor, ExercisePhase, Lesson, LessonPhase, MistakeDrill, OpeningDrill, PackAttempt,
    PuzzleAttempt, PuzzlePhase, Review, ReviewLine, Study, course,
};
use crate::{
    ai::{
        Grade, Limits, Player,
        analysis::{fault::Habit, features::Genre, puzzle::Puzzle, review::MoveQuality},
    },
    app::{
        common::time::FrameTime,
        model::{match_view::MatchView, requests::TurnRequest, updates::SaveRequest},
        profiles::{
            Profiles,
            progress::{self, Progress},
        },
        testing::{Driver, headless},
        turn,
    },
    i18n::Language,
    record::tree::TreeToken,
    rules::{
        GameRules, Match, Move, Opening, Seat, Viewer,
        catalogue::{GAMES, find},
        notation,
        testing::*,
    },
};

fn studying(activity: Activity) -> App {
    let mut app = headless((turn::plugin, super::plugin));
    app.listen::<SaveRequest>();
    app.set(|frame_time: &mut FrameTime| frame_time.delta = 1.0);
    app.set(|study: &mut Study| study.activities.push(activity));
    app.frames(2);
    app
}

macro_rules! current {
    ($world:expr, $kind:ident) => {
        match $world.resource::<Study>().activities.last() {
            Some(Activity::$kind(activity)) => activity,
            _ => panic!("another activity is open"),
        }
    };
}

fn lesson_named(game: &'static dyn GameRules, id: &str) -> Activity {
    let number = course::of(game).iter().position(|plan| plan.key(game).ends_with(&format!("/{id}"))).unwrap();
    Activity::Lesson(Lesson::new(game, number, false).unwrap())
}

fn enter(app: &mut App, text: &str) {
    app.until(|world| world.resource::<MatchView>().move_options.is_some());
    app.ask(TurnRequest::Type(text.to_owned()));
    app.frames(1);
}

#[test]
fn every_lesson_agrees_with_the_rules_and_has_its_words_in_both_languages() {
    for &game in games() {
        assert!(course::of(game).len() >= 3);
        for plan in course::of(game) {
            let tasks = plan.build_steps(game, &[]).unwrap_or_else(|cause| panic!("{}: {cause}", plan.key(game)));
            let mut endings = vec![String::new()];
            for (number, task) in (1..).zip(&tasks) {
                let after =
                    |moves: &[Move]| task.game.with_moves(task.game.moves().iter().chain(moves).chain(&task.reply));
                let can_err = !task.answers.is_empty() && !task.accepts_any;
                endings.push(format!("-{number}"));
                endings.extend((!task.answers.is_empty()).then(|| format!("-{number}-right")));
                endings.extend(can_err.then(|| format!("-{number}-wrong")));
                assert!(!task.accepts_any || task.game.legal_moves().into_iter().all(|legal| after(&[legal]).is_ok()));
                assert!(!task.is_played_out || !after(&task.answers[0]).unwrap().outcome().unwrap().winners.is_empty());
            }
            for ending in endings {
                let [english, chinese] = Language::ALL.map(|language| plan.phrase(game, &ending).text(language));
                assert_ne!(english, chinese);
            }
        }
    }
}

#[test]
fn every_lesson_can_be_played_and_watched_to_its_end_and_saves_no_game() {
    for (&game, is_watched) in games().iter().flat_map(|game| [(game, false), (game, true)]) {
        for (number, plan) in course::of(game).iter().enumerate() {
            let mut app = studying(Activity::Lesson(Lesson::new(game, number, is_watched).unwrap()));
            let last_answers: Vec<usize> =
                plan.build_steps(game, &[]).unwrap().iter().map(|task| task.answers.len().saturating_sub(1)).collect();
            for task in plan.build_steps(game, &last_answers).unwrap().iter().filter(|_| !is_watched) {
                for ply in task.answers.last().into_iter().flatten() {
                    enter(&mut app, &notation::write_move(task.game.layout(), ply));
                }
                app.until(|world| current!(world, Lesson).phase == LessonPhase::Done);
                app.ask(TurnRequest::Redo);
                app.frames(2);
            }
            app.until(|world| world.resource::<Profiles>().active().progress.lessons.contains(&plan.key(game)));
            assert!(app.heard::<SaveRequest>().is_empty());
        }
    }
}

#[test]
fn every_right_answer_leads_to_a_step_that_can_be_played() {
    for (&game, plan) in games().iter().flat_map(|game| course::of(*game).iter().map(move |plan| (game, plan))) {
        let tasks = plan.build_steps(game, &[]).unwrap();
        for (step, task) in tasks.iter().enumerate() {
            let is_continued = tasks.get(step + 1).is_some_and(|next| !next.game.plies().is_empty());
            assert!(!is_continued || !task.accepts_any && !task.is_played_out, "{}", plan.key(game));
            for answer in 0..task.answers.len() {
                let chosen = [vec![0; step], vec![answer]].concat();
                assert!(plan.build_steps(game, &chosen).is_ok(), "{} {chosen:?}", plan.key(game));
            }
        }
    }
}

#[test]
fn a_step_goes_on_from_the_learners_own_move_and_the_last_answer_ticks_the_lesson() {
    let mut app = studying(lesson_named(GAMES[0], "steps"));
    for (answer, first_move) in [("n4-m8", "n4-m8"), ("n3-l8", "n4-m8"), ("e5-d1", "e5-d1")] {
        assert!(app.profile().progress.lessons.is_empty());
        app.ask(TurnRequest::Redo);
        app.frames(1);
        enter(&mut app, answer);
        app.until(|world| current!(world, Lesson).phase == LessonPhase::Done);
        let match_view = app.get::<MatchView>();
        assert_eq!(notation::write_move(match_view.geometry.layout, &match_view.plies[0].played), first_move);
    }
    assert!(app.profile().progress.lessons.contains("chinese-checkers/steps"));
}

#[test]
fn a_chain_is_praised_only_if_one_was_played() {
    let mut app = studying(lesson_named(find("peg-solitaire").unwrap(), "chains"));
    ["42-44", "45-43"].into_iter().for_each(|text| enter(&mut app, text));
    assert!(matches!(current!(app.world(), Lesson).comment(), Some((_, false))));
}

#[test]
fn the_lesson_on_a_sealed_goal_ends_in_the_win_that_it_claims() {
    let plan = course::of(GAMES[0]).iter().find(|plan| plan.key(GAMES[0]).ends_with("/home")).unwrap();
    let task = &plan.build_steps(GAMES[0], &[]).unwrap()[1];
    let wins = |legal: &Move| task.game.with_moves([legal]).unwrap().outcome().is_some();
    let winning: Vec<Vec<Move>> = task.game.legal_moves().into_iter().filter(wins).map(|legal| vec![legal]).collect();
    assert!(winning.len() == task.answers.len() && winning.iter().all(|win| task.answers.contains(win)));
}

#[test]
fn a_daily_puzzle_counts_once_and_leaving_it_forgives_nothing() {
    let rules = find("two-eats-one").unwrap();
    let puzzle = Puzzle::new(rules, Grade::Medium, 7, &Limits::default()).unwrap();
    let solve = |app: &mut App| {
        let layout = app.get::<MatchView>().geometry.layout;
        puzzle.line.iter().step_by(2).for_each(|step| enter(app, &notation::write_move(layout, step)));
        app.until(|world| current!(world, Puzzle).phase == PuzzlePhase::Solved);
    };
    let with = |app: &mut App, act: fn(&mut PuzzleAttempt)| {
        app.set(|study: &mut Study| {
            let Some(Activity::Puzzle(solving)) = study.activities.last_mut() else { panic!() };
            act(solving);
        });
        app.frames(1);
    };
    let first_visits: [(&dyn Fn(&mut App), _); 3] = [
        (&solve, (1, 1)),
        (&|app| with(app, PuzzleAttempt::hint), (1, 0)),
        (&|app| with(app, PuzzleAttempt::give_up), (0, 0)),
    ];
    for (first_visit, expected) in first_visits {
        let mut progress = Progress::default();
        for visit in [first_visit, &solve, &solve] {
            let mut app = headless((turn::plugin, super::plugin));
            app.set_profile(|profile| profile.progress = progress);
            app.set(|frame_time: &mut FrameTime| frame_time.delta = 1.0);
            app.set(|study: &mut Study| {
                study.activities.push(Activity::Puzzle(PuzzleAttempt::daily(rules, 7).unwrap()))
            });
            app.until(|world| world.resource::<MatchView>().move_options.is_some());
            visit(&mut app);
            progress = serde_json::from_value(serde_json::to_value(&app.profile().progress).unwrap()).unwrap();
        }
        assert_eq!((progress.puzzles_solved, progress.streak), expected);
    }
}

#[test]
fn no_game_is_analysed_from_an_empty_board() {
    for &rules in games() {
        let mut editor = Editor::new(&Match::dealt(rules, &default(), 0).unwrap()).unwrap();
        editor.clear();
        assert!(editor.game().is_err(), "{}", rules.info().id);
    }
}

#[test]
fn a_wrong_try_is_played_explained_and_taken_back() {
    let mut app = studying(lesson_named(GAMES[0], "chains"));
    enter(&mut app, "m6-k6");
    assert_eq!(app.get::<MatchView>().plies.len(), 1);
    app.until(|world| world.resource::<MatchView>().move_options.is_some());
    let (comment, is_right) = current!(app.world(), Lesson).comment().unwrap();
    assert!(
        comment.to_string().starts_with("You stopped early") && !is_right && app.get::<MatchView>().plies.is_empty()
    );
}

#[test]
fn a_solved_puzzle_lengthens_the_streak_and_a_wrong_try_ends_it() {
    let rules = find("two-eats-one").unwrap();
    let puzzle = Puzzle::new(rules, Grade::Medium, 7, &Limits::default()).unwrap();
    let start = puzzle.start(rules).unwrap();
    let wrong = start.legal_moves().into_iter().find(|legal| *legal != puzzle.line[0]);
    for (first_try, streak) in [(None, 4), (wrong, 0)] {
        let mut app = studying(Activity::Puzzle(PuzzleAttempt::daily(rules, 7).unwrap()));
        app.set_profile(|profile| profile.progress.streak = 3);
        for step in first_try.iter().chain(puzzle.line.iter().step_by(2)) {
            enter(&mut app, &notation::write_move(start.layout(), step));
        }
        app.until(|world| current!(world, Puzzle).phase == PuzzlePhase::Solved);
        assert_eq!((app.profile().progress.streak, app.profile().progress.last_daily), (streak, Some(7)));
        app.frames(2);
        let rating = app.profile().progress.puzzle_rating(rules).rounded();
        assert_eq!(rating.cmp(&600), if streak > 0 { std::cmp::Ordering::Greater } else { std::cmp::Ordering::Less });
    }
}

#[test]
fn a_review_needs_a_move_finds_the_turning_point_and_can_be_cancelled_and_retried() {
    let mut app = headless((turn::plugin, super::plugin));
    app.begin(game("peg-solitaire", "pattern=cross", None), &[Player::Human]);
    assert!(Review::of(app.get::<MatchView>()).is_none());
    enter(&mut app, "45-25");
    enter(&mut app, "44-42");
    let mut review = Review::of(app.get::<MatchView>()).unwrap();
    review.is_cancelled = true;
    app.set(|study: &mut Study| study.activities.push(Activity::Review(review)));
    app.frames(50);
    assert!(current!(app.world(), Review).move_reviews.is_empty());
    app.set(|study: &mut Study| {
        let Some(Activity::Review(review)) = study.activities.last_mut() else { return };
        (review.is_cancelled, review.at) = (false, 1);
    });
    app.until(|world| current!(world, Review).move_reviews.len() == 2);
    let review = current!(app.world(), Review);
    assert_eq!((review.turning_points(), review.move_reviews[0].quality()), (vec![1], MoveQuality::Best));
    assert_eq!(review.retry(0).unwrap().record.game.plies().len(), 1);

    app.set(|study: &mut Study| study.activities.clear());
    app.ask(TurnRequest::Resume);
    assert!(app.get::<MatchView>().view.outcome.is_some());
}

#[test]
fn the_analysis_board_keeps_side_lines_and_shows_three_lines_and_the_openings() {
    let mut app = studying(Activity::Analysis(Analysis::new(checkers(""), 0, Seat::FIRST)));
    app.until(|world| current!(world, Analysis).lines.as_ref().is_some_and(|lines| lines.len() == 3));
    assert!(current!(app.world(), Analysis).openings.iter().map(|branch| branch.lines).sum::<usize>() >= 48);
    ["n1-m6", "d1-e6"].into_iter().for_each(|text| enter(&mut app, text));
    app.ask(TurnRequest::Undo);
    app.frames(1);
    ["d4-e8", "o3-m7"].into_iter().for_each(|text| enter(&mut app, text));
    let written = |analysis: &Analysis| {
        let text = |token: TreeToken| match token {
            TreeToken::Move(_, played) => notation::write_move(analysis.game.layout(), &played),
            TreeToken::Number(round, is_first) => format!("{round}{}", if is_first { "." } else { "…" }),
            other => format!("{other:?}"),
        };
        analysis.tree.tokens().into_iter().map(text).collect::<Vec<_>>().join(" ")
    };
    let Some(Activity::Analysis(mut analysis)) = app.world_mut().resource_mut::<Study>().activities.pop() else {
        panic!()
    };
    assert_eq!(written(&analysis), "1. n1-m6 d1-e6 Open 1… d4-e8 2. o3-m7 Close");
    analysis.tree.promote(analysis.node);
    analysis.prune();
    assert_eq!(written(&analysis), "1. n1-m6 d4-e8 Open 1… d1-e6 Close");
}

fn with_top<T>(app: &mut App, work: impl FnOnce(&mut Activity) -> T) -> T {
    let result = work(app.world_mut().resource_mut::<Study>().activities.last_mut().unwrap());
    app.frames(2);
    result
}

#[test]
fn every_habit_that_a_game_can_show_has_a_lesson() {
    use Habit::*;
    for &rules in games() {
        let habits: &[Habit] = match Genre::of(&Match::dealt(rules, &default(), 0).unwrap().view(Viewer::Spectator)) {
            Genre::Race => &[Stragglers, OpenLadders, ShortMoves, NoLadders],
            Genre::Solitaire => &[DeadEnds],
            Genre::FewestMoves => &[Detours],
            Genre::Capture if crate::rules::families::sowing::includes(rules) => {
                &[ExposedSeeds, MissedCaptures, MissedThreats, MissedWins]
            }
            Genre::Capture if !rules.counts_pieces() => &[MissedThreats, MissedWins],
            Genre::Capture => &[HangingPieces, RashAttacks, MissedCaptures, MissedThreats, MissedWins],
        };
        assert!(habits.iter().all(|&habit| course::lesson_on(rules, habit).is_some()), "{}", rules.info().id);
    }
}

#[test]
fn an_error_is_played_out_both_ways_becomes_an_exercise_and_comes_back_if_missed() {
    let mut game = set_up("tank-mule-lion", "", "d1=K f10=k e4=V e7=v a7=p a4=P", 1);
    play(&mut game, "a4-a5");
    let mut app = headless((turn::plugin, super::plugin));
    app.begin(game, &[Player::Human; 2]);
    let review = Review::of(app.get::<MatchView>()).unwrap();
    let mut app = studying(Activity::Review(review));
    app.until(|world| current!(world, Review).story.is_some());
    for (line, start) in [(ReviewLine::Refutation, "a4-a5 e7-e4"), (ReviewLine::Better, "e4-e7")] {
        with_top(&mut app, |top| {
            if let Activity::Review(review) = top {
                review.play_out(line)
            }
        });
        app.frames(8);
        let shown = app.get::<MatchView>();
        let moves: Vec<Move> = shown.plies.iter().map(|ply| ply.played.clone()).collect();
        assert!(notation::write_moves(shown.geometry.layout, &moves).starts_with(start) && moves.len() == 4);
    }

    let mistakes = current!(app.world(), Review).mistakes();
    let mut app = studying(Activity::Mistakes(MistakeDrill::new(mistakes, Vec::new()).unwrap()));
    enter(&mut app, "a4-b4");
    app.until(|world| world.resource::<MatchView>().plies.len() == 2);
    let objection = current!(app.world(), Mistakes).exercise.objection.clone().unwrap().to_string();
    assert!(objection.starts_with("It passes up the Vehicle on e7"), "{objection}");
    enter(&mut app, "e4-e7");
    app.frames(2);
    assert_eq!(current!(app.world(), Mistakes).exercise.phase, ExercisePhase::Solved);
    let kept: Progress = serde_json::from_value(serde_json::to_value(&app.profile().progress).unwrap()).unwrap();
    let today = progress::today();
    assert_eq!([today, today + 1].map(|day| kept.mistakes.due(None, day).count()), [0, 1]);
}

#[test]
fn an_opening_drill_wants_its_first_move_and_then_sound_ones() {
    let mut app = studying(Activity::Opening(OpeningDrill::new(checkers(""), Opening::Outward, 1)));
    for (tried, is_right) in [("n1-m6", false), ("n4-m9", true), ("m9-n4", false)] {
        enter(&mut app, tried);
        app.until(|world| current!(world, Opening).exercise.phase != ExercisePhase::Judging);
        assert_eq!(current!(app.world(), Opening).exercise.objection.is_none(), is_right, "{tried}");
    }
    while !current!(app.world(), Opening).is_finished() {
        app.until(|world| current!(world, Opening).exercise.phase == ExercisePhase::Asking);
        with_top(&mut app, |top| {
            if let Activity::Opening(drill) = top {
                drill.exercise.reveal()
            }
        });
    }
    assert_eq!((app.get::<MatchView>().plies.len(), current!(app.world(), Opening).flawless), (9, 0));
}

#[test]
fn a_numbered_puzzle_gives_three_stars_for_par_and_two_with_a_hint_and_keeps_the_best() {
    for &rules in &GAMES[..2] {
        let mut progress = Progress::default();
        for (is_hinted, kept) in [(true, 2), (false, 3), (true, 3)] {
            let attempt = PackAttempt::new(rules, 11).unwrap();
            let (layout, solution) = (attempt.game.layout(), attempt.puzzle.solution.clone());
            let stray = attempt.game.legal_moves().into_iter().find(|legal| *legal != solution[0]).unwrap();
            let mut app = studying(Activity::Pack(attempt));
            app.set_profile(|profile| profile.progress = progress);
            enter(&mut app, &notation::write_move(layout, &stray));
            app.frames(2);
            with_top(&mut app, |top| {
                let Activity::Pack(attempt) = top else { return };
                if is_hinted { attempt.hint() } else { attempt.undo() }
            });
            solution.iter().for_each(|next| enter(&mut app, &notation::write_move(layout, next)));
            app.until(|world| current!(world, Pack).stars.is_some());
            progress = app.profile().progress.clone();
            assert_eq!(progress.stars_in(rules, 11), kept);
        }
    }
}

#[test]
fn the_editor_stacks_only_what_stacks_and_refuses_with_the_cause() {
    let pasture = game("sheep-and-tigers", "", None);
    let (mut editor, at) = (Editor::new(&pasture).unwrap(), |name| pasture.layout().find(name).unwrap());
    editor.clear();
    ["a1", "a1", "b1", "c1", "d1"].into_iter().for_each(|name| editor.touch(at(name)));
    editor.brush = editor.faces[1];
    ["e5", "e5"].into_iter().for_each(|name| editor.touch(at(name)));
    assert_eq!(editor.text(), "....2/...../...../...../.TTT. 1");
    assert!(editor.game().err().unwrap().to_string().contains("too many pieces"));
    editor.touch(at("d1"));
    assert!(editor.game().is_ok());
    editor.read("nonsense");
    assert!(editor.game().err().unwrap().to_string().contains("rows joined"));
}
