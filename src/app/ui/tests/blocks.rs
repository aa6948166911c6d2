use super::*;
use crate::{
    ai::{self, Limits, SolveGoal},
    app::{
        learn::{Activity, PackAttempt, Study},
        model::{match_view::Par, requests::TurnRequest},
        profiles::game_stats::Medal,
    },
    rules::{catalogue, notation, testing::game},
};

#[test]
fn the_par_is_shown_with_the_count_and_matching_it_earns_gold() {
    let mut person = Person::at_the_title(false, DESKTOP);
    person.choose(&["Play", "Huarong Pass", "Wing to Wing", "Start"]);
    person.until(|world| world.resource::<MatchView>().par == Some(Par::Moves(28)));
    let start = game("huarong-dao", "layout=bi-yi-heng-kong", None);
    let solution = ai::solve(&start.information_set(), SolveGoal::default(), &Limits::default()).line;
    for (made, next) in solution.into_iter().enumerate() {
        person.frames(4);
        assert!(person.sees(&format!("Moves {made}  ·  Par 28")));
        person.ask(TurnRequest::Play(next));
    }
    person.frames(40);
    assert!(person.sees("Perfect!") && person.sees("Cao Cao is away through the gate."));
    assert_eq!(person.profile().stats(start.game()).medal, Some(Medal::Gold));
}

#[test]
fn a_hint_in_a_numbered_puzzle_goes_on_from_wherever_the_blocks_are() {
    let attempt = PackAttempt::new(catalogue::find("huarong-dao").unwrap(), 30).unwrap();
    let mut strayed = attempt.game.clone();
    let stray = strayed.legal_moves().into_iter().find(|legal| *legal != attempt.puzzle.solution[0]).unwrap();
    strayed.play(&stray).unwrap();
    let mut person = Person::at_the_title(false, DESKTOP);
    person.set(|study: &mut Study| study.activities.push(Activity::Pack(attempt)));
    person.set(|next: &mut NextState<Screen>| next.set(Screen::Study));
    person.until(|world| world.resource::<MatchView>().move_options.is_some());
    person.ask(TurnRequest::Type(notation::write_move(strayed.layout(), &stray)));
    person.frames(4);
    person.ask(TurnRequest::Hint);
    let mut arrows = Vec::new();
    for _ in 0..1_000 {
        person.frames(1);
        person.set(|study: &mut Study| arrows = study.activities[0].annotations().arrows);
        if !arrows.is_empty() {
            break;
        }
    }
    assert_eq!(person.get::<MatchView>().plies.len(), 1);
    let fewest = |game: &_| ai::solve(&crate::rules::Match::information_set(game), default(), &default()).line.len();
    let before = fewest(&strayed);
    strayed.play(&crate::rules::Move::along(&arrows[0]).unwrap()).unwrap();
    assert_eq!(fewest(&strayed), before - 1);
}
