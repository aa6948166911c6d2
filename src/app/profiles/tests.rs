//! What a finished game does to the profiles of those who played it.

use bevy::prelude::*;
use skillratings::Outcomes;

use super::{
    Profile, Profiles,
    game_stats::{GameStats, Medal, Rating, Tally},
};
use crate::rules::testing::{games, open_for_two};
use crate::{
    ai::{Character, Player, ladder},
    app::{
        model::{
            match_view::MatchView,
            requests::TurnRequest,
            session::{Session, SessionPurpose},
        },
        settings::seat_config::SeatConfig,
        testing::{Driver, headless},
        turn,
    },
    rules::{Match, Seat, catalogue::GAMES, handicap, testing::checkers},
};

fn family(names: &[&str]) -> App {
    let mut app = headless(turn::plugin);
    app.set_profile(|profile| profile.name = names[0].to_owned());
    for name in &names[1..] {
        app.set(|profiles: &mut Profiles| drop(profiles.add(Profile { name: (*name).to_owned(), ..default() }, 1)));
    }
    app
}

/// Each seat is a computer's id, or else a person's name.
fn begin(app: &mut App, game: Match, seats: &[&str]) {
    let config = |(seat, text): (Seat, &&str)| match text.parse() {
        Ok(player) => SeatConfig::unnamed(seat, player),
        Err(_) => SeatConfig { name: (*text).to_owned(), ..SeatConfig::unnamed(seat, Player::Human) },
    };
    let seats: Vec<SeatConfig> = Seat::all(seats.len()).zip(seats).map(config).collect();
    app.ask(TurnRequest::Begin(Box::new(Session::new(game, &seats, SessionPurpose::Play, 1))));
}

fn resign(app: &mut App, index: usize) {
    app.ask(TurnRequest::Resign(Seat::from_index(index)));
}

fn named(app: &mut App, name: &str) -> Profile {
    app.get::<Profiles>().named(name).unwrap().1.clone()
}

#[test]
fn a_rating_moves_as_in_glickmans_worked_example() {
    let rating = |value, deviation| Rating { value, deviation, volatility: 0.06 };
    let mut stats = GameStats { rating: Some(rating(1500.0, 200.0)), ..default() };
    stats.rate(&[
        (rating(1400.0, 30.0), Outcomes::WIN),
        (rating(1550.0, 100.0), Outcomes::LOSS),
        (rating(1700.0, 300.0), Outcomes::LOSS),
    ]);
    assert_eq!((stats.history, stats.rating.unwrap().deviation.round()), (vec![1464], 152.0));
}

#[test]
fn in_every_game_a_win_is_rated_and_offers_the_next_character_and_three_losses_an_easier_one() {
    for &game in games().iter().filter(|&&game| ladder::of(game).count() > 0) {
        let rungs: Vec<Character> = ladder::of(game).map(|rung| rung.character).collect();
        let mut app = family(&["Mei"]);
        let mut play = |opponent: Character, loser: usize| {
            begin(&mut app, Match::dealt(game, &open_for_two(game), 1).unwrap(), &["", opponent.id()]);
            resign(&mut app, loser);
            app.profile().stats(game).clone()
        };
        let won = play(rungs[0], 1);
        assert!(won.history[0] > 600 && (won.next_opponent, won.beaten) == (rungs[1], Some(rungs[0])));
        let lost = [(); 3].map(|()| play(rungs[1], 0));
        assert_eq!(lost.each_ref().map(|stats| stats.next_opponent), [rungs[1], rungs[1], rungs[0]]);
        assert!(lost[2].history.is_sorted_by(|a, b| a > b) && (lost[2].finished, lost[2].won) == (4, 1));
        assert_eq!(play(Medal::Gold.opponent(game).unwrap(), 1).medal, Some(Medal::Gold));
        assert!(app.profile().feats.contains("first-win") && app.profile().feats.contains("gold"));
    }
}

#[test]
fn a_hint_an_undo_a_change_of_player_or_a_handicap_leaves_a_game_unrated() {
    let helps: [fn(&mut App); 4] = [
        |app| app.ask(TurnRequest::Hint),
        |app| {
            app.ask(TurnRequest::Type("n1-m6".to_owned()));
            app.ask(TurnRequest::Undo);
        },
        |app| app.ask(TurnRequest::HandOver(Seat::FIRST.rival(), Player::level(1))),
        |app| begin(app, handicap::start(&checkers(""), Seat::FIRST, 1).unwrap(), &["Mei", "afu"]),
    ];
    for help in helps {
        let mut app = family(&["Mei"]);
        begin(&mut app, checkers(""), &["Mei", "afu"]);
        help(&mut app);
        resign(&mut app, 1);
        let profile = app.profile();
        assert_eq!((profile.stats(GAMES[0]).won, profile.stats(GAMES[0]).rating), (1, None));
        assert!(profile.computers.is_empty() && profile.feats.is_empty());
    }
}

#[test]
fn partners_are_rated_against_the_other_team_and_a_guest_has_no_profile() {
    let mut app = family(&["Mei", "Dad"]);
    begin(&mut app, checkers("players=4 teams=partners"), &["Mei", "dad ", "Bo", "afu"]);
    resign(&mut app, 1);
    let [won, lost] = [Outcomes::WIN, Outcomes::LOSS].map(Tally::of);
    let (mei, dad) = (named(&mut app, "Mei"), named(&mut app, "Dad"));
    assert_eq!((mei.people, mei.computers), ([("Dad".to_owned(), won)].into(), [("afu".to_owned(), won)].into()));
    assert_eq!(dad.people, [("Bo".to_owned(), lost), ("Mei".to_owned(), lost)].into());
    assert!(dad.computers.is_empty() && dad.stats(GAMES[0]).history[0] < 600 && mei.feats.contains("partners"));
    assert_eq!(app.get::<Profiles>().all().len(), 2);

    app.set(|profiles: &mut Profiles| assert!(!profiles.rename_active("DAD") && profiles.rename_active("Mum")));
    assert_eq!(named(&mut app, "Dad").people["Mum"], lost);
}

#[test]
fn with_six_seats_finishing_ahead_of_someone_is_a_win_over_them() {
    let mut app = family(&["Mei", "Dad"]);
    begin(&mut app, checkers("players=6 finish=all"), &["Mei", "Dad", "A", "B", "C", "D"]);
    for seat in [2, 3, 1, 4, 5] {
        resign(&mut app, seat);
    }
    let dad = named(&mut app, "Dad");
    assert_eq!(["A", "B", "C", "D", "Mei"].map(|name| dad.people[name].won), [1, 1, 0, 0, 0]);
    assert!(named(&mut app, "Mei").feats.contains("first-of-six"));
}

#[test]
fn a_rematch_passes_the_first_move_on_and_keeps_each_players_score_in_every_game() {
    for &game in games().iter().filter(|&&game| ladder::of(game).count() > 0) {
        let mut app = family(&["Mei"]);
        begin(&mut app, Match::dealt(game, &open_for_two(game), 1).unwrap(), &["Mei", "Dad"]);
        for starter in ["Dad", "Mei"] {
            let loser = app.get::<MatchView>().seats.iter().position(|seat| seat.name == "Dad").unwrap();
            resign(&mut app, loser);
            app.ask(TurnRequest::Rematch(2));
            let view = app.get::<MatchView>();
            assert_eq!(view.seat_config(view.view.to_move).name, starter, "{}", game.info().id);
        }
        assert_eq!(app.get::<MatchView>().score, [2, 0], "{}", game.info().id);
    }
}
