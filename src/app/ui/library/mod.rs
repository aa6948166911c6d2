//! The Library screen: every saved game, beside a board that shows the chosen one.

mod listing;
mod results;

use std::{cmp::Reverse, time::Duration};

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use web_time::Instant;

pub(super) use self::listing::Listing;
use super::{
    Overlay, Pass, Screen,
    canvas::Canvas,
    games::Wish,
    inbox::Usher,
    language::Say,
    prose,
    share::Share,
    widgets::{self, Weight, aside, button, buttons},
};
use crate::{
    app::{
        flow::{Clock, Favour, Notice, Request},
        seating::{Purpose, Sitting},
        storage::{Store, Troubles, library},
        study::{Activity, Review},
    },
    record::Record,
    rules::{Match, Options, catalogue::GAMES},
};

const WIDTH: f32 = 440.0;
/// The rows that each press of More adds.
const PAGE: usize = 20;
/// How long a frame may spend reading games, once it has read a page of them.
const READING_TIME: Duration = Duration::from_millis(20);

pub(super) fn plugin(app: &mut App) {
    let is_asked = in_state(Screen::Library).and_then(resource_equals(Overlay::Delete));
    app.init_resource::<Shelf>()
        .add_systems(OnEnter(Screen::Library), take_stock)
        .add_systems(OnExit(Screen::Library), |mut notice: ResMut<Notice>| *notice = Notice::None)
        .add_systems(Update, (read_some, preview).chain().run_if(in_state(Screen::Library)))
        .add_systems(
            EguiPrimaryContextPass,
            (
                show.in_set(Pass::Screen).run_if(in_state(Screen::Library)),
                confirm.in_set(Pass::Overlay).run_if(is_asked),
            ),
        );
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Unfinished,
    Finished,
    Results,
}

#[derive(Resource, Default)]
struct Shelf {
    /// The latest first.
    listings: Vec<Listing>,
    /// The names of the games that have yet to be read, the latest last.
    unread: Vec<String>,
    tab: Tab,
    more_pages: usize,
    /// Names in the library.
    clicked: Option<String>,
    on_board: Option<Option<String>>,
}

impl Shelf {
    fn listed(&self) -> impl Iterator<Item = &Listing> {
        self.listings.iter().filter(|listing| listing.winners.is_some() == (self.tab != Tab::Unfinished))
    }

    fn chosen(&self) -> Option<&Listing> {
        self.listed().find(|listing| Some(&listing.name) == self.clicked.as_ref()).or_else(|| self.listed().next())
    }
}

/// What can be done with the chosen game.
#[derive(Clone, Copy)]
enum Deed {
    Open,
    Review,
    Share,
    Delete,
}

fn take_stock(mut shelf: ResMut<Shelf>, store: Res<Store>, mut troubles: ResMut<Troubles>) {
    shelf.unread = library::names(&store, &mut troubles);
    shelf.unread.reverse();
    shelf.listings.clear();
    shelf.on_board = None;
}

/// Each game is replayed to be read, so a large library comes in over many frames.
fn read_some(mut shelf: ResMut<Shelf>, store: Res<Store>, mut troubles: ResMut<Troubles>, mut clock: ResMut<Clock>) {
    let (began, is_first) = (Instant::now(), shelf.on_board.is_none());
    let mut count = 0;
    while let Some(name) = shelf.unread.pop_if(|_| count < PAGE || began.elapsed() < READING_TIME) {
        shelf.listings.extend(library::entry(&store, name, &mut troubles).map(Listing::from));
        count += 1;
    }
    if count > 0 {
        shelf.listings.sort_by(|a, b| (Reverse(a.saved_at), &a.name).cmp(&(Reverse(b.saved_at), &b.name)));
        clock.keep_drawing();
    }
    if is_first && shelf.chosen().is_none() {
        let is_all_finished = shelf.listings.first().is_some_and(|listing| listing.winners.is_some());
        shelf.tab = if is_all_finished { Tab::Finished } else { Tab::Unfinished };
    }
}

fn preview(
    mut shelf: ResMut<Shelf>,
    store: Res<Store>,
    mut notice: ResMut<Notice>,
    mut requests: MessageWriter<Request>,
) {
    let name = shelf.chosen().map(|listing| listing.name.clone());
    match shelf.on_board.replace(name.clone()) {
        Some(shown) if shown == name => return,
        // Whoever has gone on to another game has read it.
        Some(_) => *notice = Notice::None,
        None => {}
    }
    let bare = || Match::dealt(GAMES[0], &Options::default(), 0).ok().map(Record::new);
    let record = name.and_then(|name| library::open(&store, &name).ok()).or_else(bare);
    requests.write_batch(record.map(|record| Request::Begin(Box::new(Sitting::resume(record, Purpose::Preview, 0)))));
}

fn show(
    mut canvas: Canvas,
    (mut shelf, mut wish): (ResMut<Shelf>, ResMut<Wish>),
    mut usher: Usher,
    troubles: Res<Troubles>,
    (mut favours, mut shares): (MessageWriter<Favour>, MessageWriter<Share>),
) {
    let first = shelf.chosen().filter(|_| shelf.tab != Tab::Results).map(first_deed);
    let onward = first.map_or(say!("play"), |(_, label)| label);
    let mut deed = None;
    let heading = canvas.title(say!("library"));
    let [back, goes_on] = canvas.form("library", [WIDTH, 0.64], heading, [say!("back"), onward], |ui| {
        // The card keeps its height, so that the board stays where it is.
        let foot = ui.cursor().top() + ui.available_height();
        ui.spacing_mut().item_spacing.y = 8.0;
        match buttons(ui, Weight::Plain, [(say!("open-file"), true), (say!("paste"), true)]) {
            [true, _] => drop(favours.write(Favour::Open("folk"))),
            [_, true] => drop(favours.write(Favour::Paste)),
            _ => {}
        }
        let tabs = [
            (Tab::Unfinished, say!("library-unfinished")),
            (Tab::Finished, say!("library-finished")),
            (Tab::Results, say!("library-results")),
        ];
        widgets::pick(ui, &mut shelf.tab, &tabs);
        if !shelf.unread.is_empty() {
            aside(ui, &say!("library-reading", count = shelf.unread.len()));
        }
        ui.push_id("games", |ui| match shelf.tab {
            Tab::Results => results::show(ui, &shelf.listings),
            _ => deed = list(ui, &mut shelf),
        });
        if troubles.may_be_deleted {
            aside(ui, say!("browser-may-delete"));
        }
        ui.expand_to_include_y(foot - 1.0);
    });
    let deed = deed.or(first.filter(|_| goes_on).map(|(deed, _)| deed));
    if let Some((deed, name)) = deed.zip(shelf.chosen().map(|listing| listing.name.clone())) {
        // It is read afresh, since another window may have moved in it.
        match (deed, library::open(&usher.store, &name)) {
            (Deed::Delete, _) => *usher.door.overlay = Overlay::Delete,
            (_, Err(cause)) => {
                *usher.notice = Notice::Refusal(phrase!("unopenable", cause = cause.phrase().sentence()))
            }
            (Deed::Open, Ok(record)) => usher.resume(record, Some(name)),
            (Deed::Share, Ok(record)) => drop(shares.write(Share(record))),
            (Deed::Review, Ok(record)) => {
                usher.door.open(Review::new(Sitting::resume(record, Purpose::Play, 0)).map(Activity::Review))
            }
        }
    } else if goes_on {
        *wish = Wish::Play;
        usher.door.next_screen.set(Screen::Games);
    } else if back {
        usher.door.next_screen.set(Screen::Title);
    }
}

/// What most people want with a game.
fn first_deed(listing: &Listing) -> (Deed, &'static str) {
    match (&listing.winners, listing.rounds) {
        (None, _) => (Deed::Open, say!("continue")),
        (Some(_), 0) => (Deed::Open, say!("show-result")),
        (Some(_), _) => (Deed::Review, say!("review")),
    }
}

fn list(ui: &mut Ui, shelf: &mut Shelf) -> Option<Deed> {
    let Some(chosen) = shelf.chosen() else {
        aside(ui, if shelf.tab == Tab::Finished { say!("library-none-finished") } else { say!("library-empty") });
        return None;
    };
    let (mut deed, mut clicked, shown) = (None, None, PAGE * (1 + shelf.more_pages));
    for listing in shelf.listed().take(shown) {
        let is_chosen = listing.name == chosen.name;
        match (listing.row(ui, is_chosen), is_chosen) {
            (true, true) => deed = Some(first_deed(listing).0),
            (true, false) => clicked = Some(listing.name.clone()),
            _ => {}
        }
        if is_chosen {
            deed = ui.push_id("deeds", |ui| other_deeds(ui, listing)).inner.or(deed);
        }
    }
    if shelf.listed().count() > shown && button(ui, say!("library-more"), Weight::Plain, true) {
        shelf.more_pages += 1;
    }
    shelf.clicked = clicked.or(shelf.clicked.take());
    deed
}

fn other_deeds(ui: &mut Ui, listing: &Listing) -> Option<Deed> {
    let second = match listing.winners {
        Some(_) => (Deed::Open, (say!("see-board"), true)),
        None => (Deed::Review, (say!("review"), !listing.is_concealed && listing.rounds > 0)),
    };
    let deeds = [second, (Deed::Share, (say!("share"), !listing.is_concealed)), (Deed::Delete, (say!("delete"), true))];
    let clicked = buttons(ui, Weight::Plain, deeds.map(|(_, label)| label));
    if listing.is_concealed {
        aside(ui, &phrase!("record-concealed").sentence().said());
    }
    deeds.into_iter().zip(clicked).find_map(|((deed, _), is_clicked)| is_clicked.then_some(deed))
}

fn confirm(
    mut canvas: Canvas,
    (mut shelf, mut overlay): (ResMut<Shelf>, ResMut<Overlay>),
    (store, mut troubles, mut notice): (Res<Store>, ResMut<Troubles>, ResMut<Notice>),
) {
    let Some((name, description)) = shelf.chosen().map(|listing| (listing.name.clone(), listing.description())) else {
        return;
    };
    canvas.dialog("delete", 420.0, |ui| {
        ui.heading(say!("delete-title"));
        prose::plain(ui, &description);
        aside(ui, say!("delete-words"));
        let [keeps, deletes] = [(say!("delete-not"), Weight::Primary), (say!("delete-it"), Weight::Plain)]
            .map(|(label, weight)| button(ui, label, weight, true));
        match deletes.then(|| library::delete(&store, &name, &mut troubles)) {
            Some(Ok(())) => shelf.listings.retain(|listing| listing.name != name),
            Some(Err(cause)) => *notice = Notice::Refusal(phrase!("delete-fails", cause = Store::explain(&cause))),
            None => {}
        }
        if keeps || deletes {
            *overlay = Overlay::None;
        }
    });
}
