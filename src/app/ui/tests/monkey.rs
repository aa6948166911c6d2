//! Monkey testing: thousands of seeded random inputs to the real screens.

use std::collections::{BTreeMap, HashSet};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::{stray_presses::one_move_from_the_end, *};
use crate::{
    ai::SeededRng,
    app::{
        board::entities::DisplayedFace,
        model::{animation::AnimationStatus, session::SessionPurpose, updates::SaveRequest},
        platform::messages::FileReceived,
        ui::nav::back_button::BackPressed,
    },
    record::{Record, link},
    rules::{Face, Match, Move, Seat, testing::game},
};

const STEPS: usize = 750;
const SIZES: [Vec2; 6] =
    [DESKTOP, DESKTOP, PHONE, Vec2::new(740.0, 360.0), Vec2::new(900.0, 1100.0), Vec2::new(2560.0, 1080.0)];
const KEYS: [Key; 10] = [
    Key::Enter,
    Key::Enter,
    Key::Space,
    Key::Escape,
    Key::Tab,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Backspace,
];

/// Records and links of every game, new and nearly over, and text that is neither.
fn things_to_paste() -> Vec<String> {
    let new = GAMES.iter().map(|&rules| Record::new(Match::dealt(rules, &default(), 0).unwrap()));
    let nearly_over = GAMES.iter().map(|&rules| one_move_from_the_end(rules).0);
    let open: Vec<Record> =
        new.chain(nearly_over).chain([Record::new(game("chinese-checkers", "players=6", None))]).collect();
    let mut texts: Vec<String> = open.iter().filter_map(|record| link::write(record, "example.org").ok()).collect();
    texts.extend(open.iter().map(|record| format!("[Player2 level1]{record}")));
    for seats in ["", "", "[Player1 level1]", "[Player2 level1]"] {
        texts.push(format!("{seats}{}", Record::new(game("luzhanqi", "mode=hidden", None))));
    }
    texts.push(Record::new(game("luzhanqi", "mode=flip", None)).to_string());
    texts.extend(["", "tea", "#folk=1.AAAA", "[Game two-eats-one] a2-b2 a1-a4"].map(str::to_owned));
    texts
}

struct Monkey {
    person: Person,
    rng: SeededRng,
    pastes: Vec<String>,
    /// The moves of each game when it was last saved, by its id.
    saved: BTreeMap<String, Vec<Move>>,
    /// The seat whose hidden ranks were last on show, until something has come between.
    unveiled: Option<Seat>,
    screens: HashSet<Screen>,
    games: HashSet<&'static str>,
    endings: usize,
    hidden_frames: usize,
}

impl Monkey {
    fn act(&mut self) {
        let size = self.person.window().1.size();
        match self.rng.random_range(0..100) {
            0..28 => self.click_a_control(1),
            28..34 => self.click_a_control(2),
            34..54 => self.click_a_move(),
            54..60 => self.person.clicks_at(size * Vec2::new(self.rng.random(), self.rng.random())),
            60..76 => self.person.key(KEYS.choose(&mut self.rng).unwrap().clone(), ButtonState::Pressed),
            76..82 => {
                self.person.type_text(["u", "r", "h", "p", "b", "v", "d", "q", "/a1\n"].choose(&mut self.rng).unwrap())
            }
            82..90 => {
                self.person.press(self.person.pad.unwrap(), &[*GamepadButton::all().choose(&mut self.rng).unwrap()])
            }
            90..93 => self.paste(),
            93..95 => self.person.send(BackPressed),
            95..97 => {
                self.person.swipes(size * Vec2::new(self.rng.random(), self.rng.random()), Vec2::new(40.0, -70.0))
            }
            97..99 => self.person.resizes(*SIZES.choose(&mut self.rng).unwrap()),
            _ => {
                self.person.resizes(Vec2::ZERO);
                self.person.frames(2);
                self.person.resizes(size);
            }
        }
    }

    fn click_a_control(&mut self, clicks: usize) {
        let Some(label) = self.person.stops().choose(&mut self.rng).map(|stop| stop.label.clone()) else { return };
        let middle = self.person.middle_of(&label);
        for _ in 0..clicks {
            self.person.clicks_at(middle);
            self.check_secrets();
        }
    }

    fn click_a_move(&mut self) {
        let move_options = self.person.get::<MatchView>().move_options.as_ref();
        let Some(legal) = move_options.and_then(|move_options| move_options.moves.choose(&mut self.rng)) else {
            return;
        };
        let points = legal.ends().map_or(legal.path(), |(from, to)| vec![from, to]);
        let pixels: Vec<Vec2> = points.into_iter().map(|point| self.person.pixel_of(point)).collect();
        for pixel in pixels {
            self.person.clicks_at(pixel);
            self.check_secrets();
        }
    }

    fn paste(&mut self) {
        self.person.send(FileReceived(self.pastes.choose(&mut self.rng).unwrap().clone().into()));
        // Another game may be another person's.
        self.person.frames(1);
        self.unveiled = None;
    }

    /// At most one seat's ranks are on show. That seat is a person's, and changes only behind a curtain.
    fn check_secrets(&mut self) {
        let world = self.person.app.world_mut();
        let drawn: Vec<Face> = world.query::<&DisplayedFace>().iter(world).map(|showing| showing.0).collect();
        let (match_view, is_at_rest) = (world.resource::<MatchView>(), !world.resource::<AnimationStatus>().busy);
        let is_hidden = match_view.options.get("mode") == Some("hidden") && match_view.view.outcome.is_none();
        // An analysis or its editor shows a position to its maker.
        if !is_hidden || **world.resource::<State<Screen>>() == Screen::Study || match_view.purpose.is_study() {
            self.unveiled = None;
            return;
        }
        self.hidden_frames += 1;
        let faces =
            match_view.view.pieces.iter().map(|piece| piece.face).chain(drawn.into_iter().filter(|_| is_at_rest));
        // A flag is shown once its marshal has fallen.
        let known = faces.filter(|face| face.is_known() && !face.letter.eq_ignore_ascii_case(&'F'));
        let owners: HashSet<Seat> = known.filter_map(|face| face.owner).collect();
        let shown = owners.iter().next().copied();
        assert!(owners.len() <= 1 && shown.is_none_or(|seat| match_view.seat_config(seat).is_person()));
        assert!(match_view.record.is_none());
        if match_view.purpose == SessionPurpose::Play {
            assert!(match_view.people().count() < 2 || shown.is_none_or(|seat| seat == match_view.view.to_move));
            assert!(shown.zip(self.unveiled).is_none_or(|(now, before)| now == before));
        }
        self.unveiled = shown.filter(|_| match_view.purpose == SessionPurpose::Play);
    }

    fn note_saves(&mut self) {
        for snapshot in self.person.heard::<SaveRequest>() {
            let record: Record = snapshot.text.parse().unwrap();
            self.endings += usize::from(record.game.outcome().is_some());
            self.games.insert(record.game.game().info().id);
            self.saved.insert(record.id().to_owned(), record.game.moves());
        }
    }

    /// The ids of the games whose last save the library lacks.
    fn lost_games(&mut self) -> Vec<String> {
        let store = Store::all_in(self.person.home.path());
        let kept: Vec<Record> =
            persistence::library::entries(&store, &mut default()).map(|entry| entry.record).collect();
        let is_kept = |id: &str, moves: &[Move]| {
            kept.iter().any(|record| record.id() == id && record.game.moves().starts_with(moves))
        };
        let match_view = self.person.get::<MatchView>();
        let on_board: Vec<Move> = match_view.plies.iter().map(|ply| ply.played.clone()).collect();
        // A game begun from a review or an analysis is saved with its first move.
        let must_be_kept = match_view.purpose == SessionPurpose::Play && match_view.remarks.is_empty();
        assert!(
            !must_be_kept
                || on_board.is_empty()
                || kept.iter().any(|record| record.game.moves().starts_with(&on_board)),
            "a game of {} is not in the library: {on_board:?}",
            match_view.game.info().id
        );
        self.saved.iter().filter(|(id, moves)| !is_kept(id, moves)).map(|(id, _)| id.clone()).collect()
    }

    fn step(&mut self) {
        let may_delete = self.person.place().1 == Menu::Delete;
        self.act();
        for _ in 0..*[1, 1, 2, 4, 7].choose(&mut self.rng).unwrap() {
            self.person.frames(1);
            self.check_secrets();
        }
        self.screens.insert(self.person.place().0);
        self.note_saves();
        if may_delete {
            for deleted in self.lost_games() {
                self.saved.remove(&deleted);
            }
        }
    }
}

fn run(seed: u64) -> Monkey {
    static PASTES: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(things_to_paste);
    let mut monkey = Monkey {
        person: Person::at_the_title(true, DESKTOP),
        rng: SeededRng::seed_from_u64(seed),
        pastes: PASTES.clone(),
        saved: default(),
        unveiled: None,
        screens: default(),
        games: default(),
        endings: 0,
        hidden_frames: 0,
    };
    monkey.person.listen::<SaveRequest>();
    for _ in 0..STEPS {
        monkey.step();
        if monkey.rng.random_ratio(1, 60) {
            assert_eq!(monkey.lost_games(), [""; 0]);
            monkey.person = monkey.person.restarted();
            monkey.person.listen::<SaveRequest>();
            monkey.unveiled = None;
        }
    }
    assert_eq!(monkey.lost_games(), [""; 0]);
    monkey
}

fn run_all(seeds: std::ops::Range<u64>) {
    crate::determinism::enable();
    let (mut screens, mut games) = (HashSet::new(), HashSet::new());
    let (mut endings, mut hidden_frames) = (0, 0);
    for monkey in seeds.map(run) {
        screens.extend(monkey.screens);
        games.extend(monkey.games);
        endings += monkey.endings;
        hidden_frames += monkey.hidden_frames;
    }
    let reach = (screens.len(), games.len(), endings, hidden_frames);
    println!("screens, games, endings and frames with hidden ranks: {reach:?}");
    assert!(reach.0 >= 6 && reach.1 >= 5 && reach.2 > 0 && reach.3 > 0, "it saw too little: {reach:?}");
}

#[test]
fn random_input_finds_no_panic_no_lost_game_and_no_hidden_rank() {
    run_all(0..5);
}

/// A test of its own, so that the two halves can run side by side.
#[test]
fn more_random_input_finds_none_either() {
    run_all(5..10);
}
