//! The Library screen: every saved game, beside a board that shows the selected one.

mod listing;
mod results;

use std::{cmp::Reverse, time::Duration};

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use web_time::Instant;

pub use self::listing::Listing;
use crate::{
    app::{
        common::{notice::Notice, time::FrameTime},
        learn::{Activity, Review},
        model::{
            requests::TurnRequest,
            session::{Session, SessionPurpose},
        },
        persistence::{StorageErrors, library},
        platform::{Store, messages::PlatformRequest},
        ui::{
            menus::share::ShareRequest,
            nav::{
                loader::GameLoader,
                selection::PickerMode,
                states::{Menu, Menus, Screen},
            },
            schedule::UiSystems,
            text::language::Localize,
            widgets::{self, ButtonStyle, button, buttons, muted_text, panels::Panels, paragraph},
        },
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
    let is_confirming = in_state(Screen::Library).and_then(in_state(Menu::Delete));
    app.init_resource::<LibraryState>()
        .add_systems(OnEnter(Screen::Library), list_saved_games)
        .add_systems(OnExit(Screen::Library), |mut notice: ResMut<Notice>| *notice = Notice::None)
        .add_systems(Update, (load_batch, preview).chain().run_if(in_state(Screen::Library)))
        .add_systems(
            EguiPrimaryContextPass,
            (
                show.in_set(UiSystems::Screen).run_if(in_state(Screen::Library)),
                confirm_delete.in_set(UiSystems::Menus).run_if(is_confirming),
            ),
        );
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Unfinished,
    Finished,
    Analyses,
    Results,
}

#[derive(Resource, Default)]
struct LibraryState {
    /// The games read so far, newest first.
    listings: Vec<Listing>,
    /// The names of the games that have yet to be read, newest last.
    unread: Vec<String>,
    tab: Tab,
    more_pages: usize,
    /// The library name of the game that was last clicked.
    clicked: Option<String>,
    /// The library name of the game on the board: `Some(None)` for no game, and `None` before the first preview.
    previewed: Option<Option<String>>,
}

fn tab_of(listing: &Listing) -> Tab {
    match listing.winners {
        _ if listing.is_analysis => Tab::Analyses,
        Some(_) => Tab::Finished,
        None => Tab::Unfinished,
    }
}

impl LibraryState {
    fn listed(&self) -> impl Iterator<Item = &Listing> {
        let tab = if self.tab == Tab::Results { Tab::Finished } else { self.tab };
        self.listings.iter().filter(move |listing| tab_of(listing) == tab)
    }

    fn selected(&self) -> Option<&Listing> {
        self.listed().find(|listing| Some(&listing.name) == self.clicked.as_ref()).or_else(|| self.listed().next())
    }
}

/// An action on the selected game.
#[derive(Clone, Copy)]
enum LibraryAction {
    Open,
    Review,
    Share,
    Delete,
}

fn list_saved_games(mut state: ResMut<LibraryState>, store: Res<Store>, mut storage_errors: ResMut<StorageErrors>) {
    state.unread = library::names(&store, &mut storage_errors);
    state.unread.reverse();
    state.listings.clear();
    state.previewed = None;
}

/// Loads the next batch of games. Reading a game replays it, so a large library loads over many frames.
fn load_batch(
    mut state: ResMut<LibraryState>,
    store: Res<Store>,
    mut storage_errors: ResMut<StorageErrors>,
    mut frame_time: ResMut<FrameTime>,
) {
    let began = Instant::now();
    let is_first = state.previewed.is_none();
    let mut count = 0;
    while let Some(name) = state.unread.pop_if(|_| count < PAGE || began.elapsed() < READING_TIME) {
        state.listings.extend(library::entry(&store, name, &mut storage_errors).map(Listing::from));
        count += 1;
    }
    if count > 0 {
        state.listings.sort_by(|a, b| (Reverse(a.saved_at), &a.name).cmp(&(Reverse(b.saved_at), &b.name)));
        frame_time.request_redraw();
    }
    if is_first && state.selected().is_none() {
        state.tab = state.listings.first().map_or(Tab::Unfinished, tab_of);
    }
}

fn preview(
    mut state: ResMut<LibraryState>,
    store: Res<Store>,
    mut notice: ResMut<Notice>,
    mut requests: MessageWriter<TurnRequest>,
) {
    let name = state.selected().map(|listing| listing.name.clone());
    let previous = state.previewed.replace(name.clone());
    match previous {
        Some(shown) if shown == name => return,
        // Selecting another game dismisses the notice.
        Some(_) => *notice = Notice::None,
        None => {}
    }
    let new_game = || Match::dealt(GAMES[0], &Options::default(), 0).ok().map(Record::new);
    let record = name.and_then(|name| library::open(&store, &name).ok()).or_else(new_game);
    if let Some(record) = record {
        requests.write(TurnRequest::Begin(Box::new(Session::resume(record, SessionPurpose::Preview, 0))));
    }
}

fn show(
    mut panels: Panels,
    mut state: ResMut<LibraryState>,
    mut loader: GameLoader,
    storage_errors: Res<StorageErrors>,
    mut platform_requests: MessageWriter<PlatformRequest>,
    mut shares: MessageWriter<ShareRequest>,
) {
    let primary = state.selected().filter(|_| state.tab != Tab::Results).map(primary_action);
    let primary_label = primary.map_or(tr!("play"), |(_, label)| label);
    let mut action = None;
    let heading = panels.title(tr!("library"));
    let [back, primary_clicked] = panels.form("library", [WIDTH, 0.64], heading, [tr!("back"), primary_label], |ui| {
        // The card keeps its height, so that the board stays where it is.
        let bottom = ui.cursor().top() + ui.available_height();
        ui.spacing_mut().item_spacing.y = 8.0;
        match buttons(ui, ButtonStyle::Plain, [(tr!("open-file"), true), (tr!("paste"), true)]) {
            [true, _] => {
                platform_requests.write(PlatformRequest::Open("folk"));
            }
            [_, true] => {
                platform_requests.write(PlatformRequest::Paste);
            }
            _ => {}
        }
        let mut tabs = vec![
            (Tab::Unfinished, tr!("library-unfinished")),
            (Tab::Finished, tr!("library-finished")),
            (Tab::Results, tr!("library-results")),
        ];
        if state.tab == Tab::Analyses || state.listings.iter().any(|listing| listing.is_analysis) {
            tabs.insert(2, (Tab::Analyses, tr!("library-analyses")));
        }
        widgets::pick(ui, &mut state.tab, &tabs);
        if !state.unread.is_empty() {
            muted_text(ui, &tr!("library-reading", count = state.unread.len()));
        }
        ui.push_id("games", |ui| match state.tab {
            Tab::Results => results::show(ui, &state.listings),
            _ => action = list(ui, &mut state),
        });
        if storage_errors.may_be_deleted {
            muted_text(ui, tr!("browser-may-delete"));
        }
        ui.expand_to_include_y(bottom - 1.0);
    });
    let action = action.or(primary.filter(|_| primary_clicked).map(|(action, _)| action));
    if let Some((action, name)) = action.zip(state.selected().map(|listing| listing.name.clone())) {
        // The record is read again, since another window may have added moves to it.
        match (action, library::open(&loader.store, &name)) {
            (LibraryAction::Delete, _) => loader.navigator.menu.open(Menu::Delete),
            (_, Err(cause)) => *loader.notice = Notice::Error(phrase!("unopenable", cause = cause.phrase().sentence())),
            (LibraryAction::Open, Ok(record)) => loader.resume(record, Some(name)),
            (LibraryAction::Share, Ok(record)) => {
                shares.write(ShareRequest(record));
            }
            (LibraryAction::Review, Ok(record)) => loader
                .navigator
                .open(Review::new(Session::resume(record, SessionPurpose::Play, 0)).map(Activity::Review)),
        }
    } else if primary_clicked {
        *loader.picker_mode = PickerMode::Play;
        loader.navigator.next_screen.set(Screen::Games);
    } else if back {
        loader.navigator.next_screen.set(Screen::Title);
    }
}

/// The default action for a game, and the label of its button.
fn primary_action(listing: &Listing) -> (LibraryAction, &'static str) {
    match (&listing.winners, listing.rounds) {
        _ if listing.is_analysis => (LibraryAction::Open, tr!("analyse")),
        (None, _) => (LibraryAction::Open, tr!("continue")),
        (Some(_), 0) => (LibraryAction::Open, tr!("show-result")),
        (Some(_), _) => (LibraryAction::Review, tr!("review")),
    }
}

fn list(ui: &mut Ui, state: &mut LibraryState) -> Option<LibraryAction> {
    let Some(selected) = state.selected() else {
        let text = match state.tab {
            Tab::Finished => tr!("library-none-finished"),
            Tab::Analyses => tr!("library-no-analyses"),
            _ => tr!("library-empty"),
        };
        muted_text(ui, text);
        return None;
    };
    let mut action = None;
    let mut clicked = None;
    let shown = PAGE * (1 + state.more_pages);
    for listing in state.listed().take(shown) {
        let is_selected = listing.name == selected.name;
        match (listing.row(ui, is_selected), is_selected) {
            (true, true) => action = Some(primary_action(listing).0),
            (true, false) => clicked = Some(listing.name.clone()),
            _ => {}
        }
        if is_selected {
            action = ui.push_id("deeds", |ui| secondary_actions(ui, listing)).inner.or(action);
        }
    }
    if state.listed().count() > shown && button(ui, tr!("library-more"), ButtonStyle::Plain, true) {
        state.more_pages += 1;
    }
    if clicked.is_some() {
        state.clicked = clicked;
    }
    action
}

fn secondary_actions(ui: &mut Ui, listing: &Listing) -> Option<LibraryAction> {
    let second = match listing.winners {
        Some(_) => (LibraryAction::Open, (tr!("see-board"), true)),
        None => (LibraryAction::Review, (tr!("review"), !listing.is_concealed && listing.rounds > 0)),
    };
    let actions = [
        second,
        (LibraryAction::Share, (tr!("share"), !listing.is_concealed)),
        (LibraryAction::Delete, (tr!("delete"), true)),
    ];
    let clicked = buttons(ui, ButtonStyle::Plain, actions.map(|(_, label)| label));
    if listing.is_concealed {
        muted_text(ui, &phrase!("record-concealed").sentence().localized());
    }
    actions.into_iter().zip(clicked).find_map(|((action, _), is_clicked)| is_clicked.then_some(action))
}

fn confirm_delete(
    mut panels: Panels,
    mut state: ResMut<LibraryState>,
    mut menu: Menus,
    store: Res<Store>,
    mut storage_errors: ResMut<StorageErrors>,
    mut notice: ResMut<Notice>,
) {
    let Some((name, description)) = state.selected().map(|listing| (listing.name.clone(), listing.description()))
    else {
        return;
    };
    panels.dialog("delete", 420.0, |ui| {
        ui.heading(tr!("delete-title"));
        paragraph::plain(ui, &description);
        muted_text(ui, tr!("delete-words"));
        let [keeps, deletes] = [(tr!("delete-not"), ButtonStyle::Primary), (tr!("delete-it"), ButtonStyle::Plain)]
            .map(|(label, style)| button(ui, label, style, true));
        if deletes {
            match library::delete(&store, &name, &mut storage_errors) {
                Ok(()) => state.listings.retain(|listing| listing.name != name),
                Err(cause) => *notice = Notice::Error(phrase!("delete-fails", cause = Store::explain(&cause))),
            }
        }
        if keeps || deletes {
            menu.close();
        }
    });
}
