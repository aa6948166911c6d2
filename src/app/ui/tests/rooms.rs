//! Live play, through the real screens and a real server.

use super::{family::Family, *};
use crate::rules::testing::games;
use crate::{
    app::{
        model::{
            animation::AnimationStatus,
            online::{HostedServer, Hosting},
            requests::TurnRequest,
            updates::MatchUpdate,
        },
        platform::messages::{FileReceived, PlatformRequest},
    },
    i18n::Language,
    record::Record,
    rules::{GameRules, Reason, Seat, catalogue},
};

fn rules(id: &str) -> &'static dyn GameRules {
    catalogue::find(id).unwrap()
}

impl Person {
    fn library(&mut self) -> Vec<Record> {
        let store = Store::all_in(self.home.path());
        persistence::library::entries(&store, &mut default()).map(|entry| entry.record).collect()
    }

    /// The seats of which this person can see any rank.
    fn ranks_seen(&mut self) -> Vec<usize> {
        let pieces = &self.get::<MatchView>().view.pieces;
        let is_seen =
            |&seat: &usize| pieces.iter().any(|it| it.face.is_known() && it.face.owner == Some(Seat::from_index(seat)));
        (0..2).filter(is_seen).collect()
    }
}

#[test]
fn every_game_is_played_live_joins_each_library_and_has_a_rematch() {
    let mut family = Family::of(2);
    let mut finished = [0; 2];
    for &game in games() {
        let seats = family.start(game, "players=2 mode=open", None);
        family.finish_arranging();
        family.until(0, |host| host.get::<MatchView>().room.as_ref().unwrap().arranging.is_empty());
        for _ in 0..3 {
            family.play_a_move(seats);
        }
        for index in 0..seats {
            let person = family.until(index, |person| !person.get::<AnimationStatus>().busy);
            let view = person.get::<MatchView>().view.clone();
            person.assert_entities_equal(&view);
        }
        family.people[0].resigns();
        for (index, finished) in finished.iter_mut().enumerate().take(seats) {
            let person = family.until_seen(index, "Review");
            *finished += 1;
            let library = person.library();
            let record = library.iter().find(|record| record.game.game().info().id == game.info().id).unwrap();
            assert_eq!((library.len(), record.tag("Seat1")), (*finished, Some("Mei")));
            assert_eq!(
                (record.game.plies().len(), record.game.outcome().unwrap().reason),
                (person.plies(), Reason::Resigned)
            );
            person.choose(&[if seats == 1 { "Play again" } else { "Rematch" }]);
        }
        let host = family.until(0, |host| host.room().unwrap().game_number == 2);
        // The first move has passed on, and the score has followed the players.
        let own = host.room().unwrap().you.unwrap();
        let match_view = host.get::<MatchView>();
        assert!(match_view.plies.is_empty() && (seats == 1 || match_view.view.to_move != own));
        assert_eq!((match_view.score[own.index()], match_view.score.contains(&1)), (0, seats > 1));
        for person in &mut family.people {
            person.set(|next: &mut NextState<Screen>| next.set(Screen::Title));
            person.frames(3);
        }
    }
}

#[test]
fn a_room_is_made_and_run_from_the_screens() {
    let mut family = Family::of(3);
    let host = &mut family.people[0];
    host.listen::<PlatformRequest>();
    host.choose(&[
        "Play with friends",
        "New room",
        "Chinese Checkers",
        "3",
        "Clock",
        "Each move",
        "3 days",
        "Make the room",
    ]);
    let host = family.until_seen(0, "Waiting for 2 more players");
    // The server is on loopback, so there is only a code to give.
    assert!(host.sees("Only this computer can reach") && host.sees("3 days a move") && !host.sees("127.0.0.1"));
    host.choose(&["Copy code"]);
    let code = host.link().code.to_string();
    assert!(matches!(&host.heard()[..], [PlatformRequest::Copy(text, _)] if *text == code));

    for guest in [1, 2] {
        family.follows_link(guest);
        family.until_seen(guest, "You are invited").choose(&["Take a seat"]);
        family.until_seen(guest, "Give up my seat");
    }
    family.until_seen(0, "奶奶").choose(&["Remove"]);
    family.until_seen(1, "removed you");
    family.until_seen(0, "Free").choose(&["Computer"]);
    family.until_seen(0, "Doudou").choose(&["On"]);
    family.until(0, |host| host.room().unwrap().is_locked);
    let link = family.people[0].link();
    let mut latecomer = Person::at_the_title(false, PHONE).goes_online();
    latecomer.send(FileReceived(link.to_string().into()));
    family.people[1] = latecomer;
    family.until_seen(1, "has locked this room");

    family.people[0].choose(&["Move"]);
    family.until(0, |host| host.room().unwrap().you == Some(Seat::from_index(1))).choose(&["Start"]);
    // The computer has the first seat now, so it opens.
    assert_eq!(family.until(0, Person::can_move).plies(), 1);
    assert!(family.until_seen(2, "Mei’s turn").sees("3 d"));
}

#[test]
fn armies_are_arranged_at_once_and_a_watcher_sees_no_rank_until_the_end() {
    let mut family = Family::of(3);
    family.start(rules("luzhanqi"), "mode=hidden", None);
    for index in [0, 1] {
        let person = &mut family.people[index];
        assert_eq!((person.place().0, person.ranks_seen()), (Screen::Army, vec![index]));
        let dealt = person.get::<MatchView>().view.clone();
        person.choose(&["Shuffle"]);
        family.until(index, |person| person.get::<MatchView>().view != dealt);
    }
    family.people[1].choose(&["Ready"]);
    family.until_seen(1, "Mei is arranging");
    family.finish_arranging();
    family.follows_link(2);
    family.until_seen(2, "You are watching");
    for _ in 0..4 {
        family.play_a_move(3);
    }
    let seen: Vec<Vec<usize>> = family.people.iter_mut().map(Person::ranks_seen).collect();
    assert_eq!(seen, [vec![0], vec![1], vec![]]);
    assert!(family.people.iter_mut().all(|person| person.get::<MatchView>().record.is_none()));

    family.people[1].resigns();
    let watcher = family.until_seen(2, "Mei wins");
    assert_eq!((watcher.ranks_seen(), watcher.library().len()), (vec![0, 1], 0));
    let host = family.until_seen(0, "You win");
    host.choose(&["Review"]);
    assert_eq!(host.place().0, Screen::Study);
    host.act(InputAction::Back);
    host.act(InputAction::Back);
    assert!(family.until_seen(0, "You win").is_live());
}

#[test]
fn offers_are_answered_by_the_other_seat_and_phrases_can_be_muted() {
    let mut family = Family::of(2);
    family.start(GAMES[0], "", None);
    family.play_a_move(2);
    family.people[0].ask(TurnRequest::Undo);
    family.until_seen(0, "A take-back is on offer");
    family.until_seen(1, "Mei asks to take back").choose(&["Keep playing"]);
    family.until_seen(0, "Tom <b> declines the take-back").ask(TurnRequest::Undo);
    family.until_seen(1, "Mei asks to take back").choose(&["Allow it"]);
    assert_eq!(family.until(0, Person::can_move).plies(), 0);

    family.people[0].act(InputAction::Panels);
    family.people[0].choose(&["Say", "Well played!"]);
    let guest = family.until_seen(1, "Mei: Well played!");
    guest.set(|frame_time: &mut FrameTime| frame_time.now += Duration::from_secs(6));
    guest.act(InputAction::Panels);
    guest.choose(&["Say", "Muted", "Back to the game"]);
    family.people[0].choose(&["Say", "Oops!"]);
    family.until_seen(0, "Mei: Oops!").ask(TurnRequest::OfferDraw(Seat::FIRST));
    let guest = family.until_seen(1, "Mei offers a draw");
    assert!(!guest.sees("Mei: "));
    guest.choose(&["Accept the draw"]);
    family.until_seen(0, "The players agreed");
}

#[test]
fn a_move_shows_at_once_and_survives_a_restart_of_the_server() {
    for (game, options) in [(GAMES[0], ""), (rules("luzhanqi"), "mode=hidden")] {
        let mut family = Family::of(2);
        family.start(game, options, None);
        family.finish_arranging();
        family.until(0, Person::can_move);
        family.stop_server();
        let host = family.until_seen(0, "Reconnecting");
        host.listen::<MatchUpdate>();
        host.moves();
        assert!(matches!(host.heard()[..], [MatchUpdate::Played { .. }]));
        assert!(host.plies() == 1 && !host.can_move() && host.sees("Your move will be sent"));
        let shown = host.get::<MatchView>().view.clone();

        family.start_server();
        assert_eq!(family.until(1, Person::can_move).plies(), 1);
        let host = family.until(0, |host| host.is_live() && !host.get::<MatchView>().room.as_ref().unwrap().is_sending);
        // The move is neither taken off the board nor shown again.
        assert_eq!(host.heard::<MatchUpdate>(), []);
        host.assert_entities_equal(&shown);
    }
}

#[test]
fn the_computer_stands_in_until_someone_returns_from_the_title() {
    let mut family = Family::of(2);
    family.start(rules("two-eats-one"), "", None);
    family.play_a_move(2);
    let guest = family.people.remove(1).restarted();
    let host = family.until_seen(0, "Away");
    assert!(!host.sees("Let the computer play"));
    host.set(|frame_time: &mut FrameTime| frame_time.now += Duration::from_secs(9));
    family.until_seen(0, "Tom <b> is away").act(InputAction::Panels);
    family.people[0].choose(&["Let the computer play"]);
    assert_eq!(family.until(0, Person::can_move).plies(), 2);

    family.people.push(guest.goes_online());
    family.until_seen(1, "Mei · Two Eats One").choose(&["Mei · Two Eats One"]);
    family.until_seen(0, "Connected").moves();
    assert_eq!(family.until(1, Person::can_move).plies(), 3);
    family.people[1].set(|next: &mut NextState<Screen>| next.set(Screen::Title));
    family.until_seen(1, "Your move");
}

#[test]
fn without_a_server_a_room_is_hosted_on_this_computer() {
    let mut person = Person::at_the_title(false, PHONE);
    person.choose(&["Play with friends"]);
    assert!(person.sees("home network") && !person.get::<Hosting>().is_wanted);
    person.choose(&["Host a room"]);
    assert!(person.place().0 == Screen::Friends && person.get::<Hosting>().is_wanted);
    let hosted = HostedServer { local: "127.0.0.1:1".parse().unwrap(), shared: None, has_site: false };

    // After a failure, starting the server by itself makes no room.
    person.set(|hosting: &mut Hosting| hosting.is_wanted = false);
    person.frames(3);
    person.set(|hosting: &mut Hosting| *hosting = Hosting { is_wanted: true, running: Some(hosted.clone()) });
    person.frames(3);
    assert_eq!(person.place().0, Screen::Friends);

    person.set(|hosting: &mut Hosting| *hosting = Hosting::default());
    person.frames(3);
    person.choose(&["Host a room"]);
    person.set(|hosting: &mut Hosting| hosting.running = Some(hosted));
    person.frames(3);
    assert_eq!(person.place().0, Screen::Games);
}

#[test]
fn a_bad_link_a_missing_room_and_a_lost_server_are_each_explained() {
    let mut person = Person::at_the_title(false, PHONE);
    person.choose(&["Play with friends"]);
    person.send(FileReceived("http://127.0.0.1:1/#room=OOPS".into()));
    person.frames(2);
    assert!(person.sees("is not a room's code"));

    let mut family = Family::of(1);
    let address = family.address();
    family.people[0].send(FileReceived(format!("http://{address}/#room=222222").into()));
    family.until_seen(0, "no such room").choose(&["Back"]);
    family.stop_server();
    family.until_seen(0, "No Folkboard server answers");
}

#[test]
fn the_call_for_a_server_ends_when_one_is_given() {
    let family = Family::of(1);
    let mut person = Person::at_the_title(false, PHONE);
    person.set(|settings: &mut Settings| settings.server = "no address".to_owned());
    person.choose(&["Play with friends", "New room"]);
    assert!(person.sees("A room needs a server"));
    person.set(|settings: &mut Settings| settings.server = family.address());
    person.frames(3);
    assert!(!person.sees("A room needs a server"));
}

/// `proofread` checks that every label fits.
#[test]
fn the_room_screens_fit_a_phone_in_both_languages() {
    let mut family = Family::of(2);
    family.make_room(GAMES[0], "players=6", "5+3".parse().ok());
    family.follows_link(1);
    family.until_seen(1, "Take a seat").choose(&["Take a seat"]);
    family.until_seen(0, "Tom").resizes(PHONE);
    for (language, words) in [(Language::Chinese, "房间号"), (Language::English, "Room code")] {
        for index in [0, 1] {
            family.people[index].set(|settings: &mut Settings| settings.language = Some(language));
            family.until_seen(index, words);
        }
    }
}
