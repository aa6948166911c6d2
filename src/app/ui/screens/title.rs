//! The title screen, over a board on which the computer plays itself.

use bevy::{
    input::gamepad::RawGamepadEvent,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Ui, pos2},
};

use super::library::Listing;
use crate::{
    ai::Player,
    app::{
        common::{
            notice::Notice,
            seeds::Seeds,
            time::{FrameTime, Pause},
        },
        model::{
            animation::AnimationStatus,
            devices,
            match_view::MatchView,
            requests::TurnRequest,
            session::{Session, SessionPurpose},
        },
        persistence::{StorageErrors, library},
        platform::Store,
        settings::{Settings, seat_config::SeatConfig},
        ui::{
            nav::{
                loader::GameLoader,
                selection::PickerMode,
                states::{Menu, Screen},
            },
            schedule::UiSystems,
            theme::{self, BRASS, CINNABAR, MARGIN, MUTED, PAPER},
            widgets::{ButtonStyle, button, buttons, panels::Panels, paragraph},
        },
    },
    record::Record,
    rules::{Match, OptionRole, Options, Seat, catalogue::GAMES},
};

const WIDTH: f32 = 340.0;
/// The screen height needed for the caption that says which game Continue resumes.
const MIN_HEIGHT_FOR_CAPTION: f32 = 420.0;
/// Seconds without input after which the demo pauses, so that the app can stop redrawing.
const IDLE_TIMEOUT: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Resumable>()
        .add_systems(OnEnter(Screen::Title), (begin_demo, look_for_save))
        .add_systems(OnExit(Screen::Title), |mut notice: ResMut<Notice>| *notice = Notice::None)
        .add_systems(Update, (pause_when_idle, begin_demo.run_if(demo_is_over)).run_if(in_state(Screen::Title)))
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Screen).run_if(in_state(Screen::Title)));
}

/// The unfinished game that Continue resumes.
#[derive(Resource, Default)]
struct Resumable(Option<SavedGame>);

struct SavedGame {
    record: Record,
    /// The game's name in the library.
    name: Option<String>,
    listing: Listing,
}

fn look_for_save(store: Res<Store>, mut resumable: ResMut<Resumable>, mut storage_errors: ResMut<StorageErrors>) {
    let current = library::current(&store, &mut storage_errors).filter(|(record, _)| record.game.outcome().is_none());
    resumable.0 = current.map(|(record, name)| {
        let listing = Listing::from(library::LibraryEntry { name: String::new(), record: record.clone() });
        SavedGame { record, name, listing }
    });
}

/// Starts a demo of the catalogue's first game, with as many seats as it allows.
fn begin_demo(mut seeds: ResMut<Seeds>, mut requests: MessageWriter<TurnRequest>) {
    let rules = GAMES[0];
    let mut options = Options::default();
    for spec in rules.options(&options).iter().filter(|spec| spec.role == OptionRole::Seats) {
        options.set(spec.key, spec.choices.iter().map(|choice| choice.value).max().unwrap_or_default());
    }
    let Ok(game) = Match::new(rules, &options, None) else { return };
    let seats: Vec<SeatConfig> =
        Seat::all(game.seats()).map(|seat| SeatConfig::unnamed(seat, Player::level(3))).collect();
    requests.write(TurnRequest::Begin(Box::new(Session::new(game, &seats, SessionPurpose::Demo, seeds.draw()))));
}

fn demo_is_over(match_view: Res<MatchView>, animation: Res<AnimationStatus>) -> bool {
    match_view.purpose == SessionPurpose::Demo && match_view.view.outcome.is_some() && !animation.busy
}

fn pause_when_idle(
    mut events: MessageReader<WindowEvent>,
    mut pads: MessageReader<RawGamepadEvent>,
    window: Single<&Window, With<PrimaryWindow>>,
    frame_time: Res<FrameTime>,
    settings: Res<Settings>,
    mut pause: ResMut<Pause>,
    mut idle_seconds: Local<f32>,
) {
    let is_input = |event: &&WindowEvent| {
        matches!(event, WindowEvent::CursorMoved(_) | WindowEvent::KeyboardInput(_) | WindowEvent::TouchInput(_))
    };
    let inputs =
        events.read().filter(is_input).count() + pads.read().filter(|event| devices::is_deliberate(event)).count();
    *idle_seconds = if inputs > 0 { 0.0 } else { *idle_seconds + frame_time.delta };
    pause.is_paused = *idle_seconds > IDLE_TIMEOUT || !window.focused || settings.reduced_motion;
}

fn show(
    mut panels: Panels,
    mut resumable: ResMut<Resumable>,
    mut picker_mode: ResMut<PickerMode>,
    mut loader: GameLoader,
    mut exit: MessageWriter<AppExit>,
) {
    let screen = panels.screen();
    let (pivot, at) = if panels.is_portrait() {
        (Align2::CENTER_BOTTOM, screen.center_bottom() - egui::vec2(0.0, MARGIN))
    } else {
        (Align2::LEFT_CENTER, pos2(screen.width() * 0.06, screen.center().y))
    };
    let is_tall = screen.height() > 600.0;
    let menu = panels.panel("title", pivot, at, WIDTH.min(screen.width() - 2.0 * MARGIN), |ui| {
        logo(ui, is_tall);
        if resumable.0.is_some()
            && button(ui, tr!("continue"), ButtonStyle::Primary, true)
            && let Some(SavedGame { record, name, .. }) = resumable.0.take()
        {
            loader.resume(record, name);
        }
        if let Some(saved) = resumable.0.as_ref().filter(|_| screen.height() > MIN_HEIGHT_FOR_CAPTION) {
            ui.add_space(-6.0);
            let caption = RichText::new(saved.listing.caption()).font(theme::text(16.0)).color(MUTED);
            ui.vertical_centered(|ui| ui.add(egui::Label::new(caption).truncate()));
        }
        let play = button(
            ui,
            tr!("play"),
            if resumable.0.is_some() { ButtonStyle::Floating } else { ButtonStyle::Primary },
            true,
        );
        let [learn, puzzles, library] = buttons(
            ui,
            ButtonStyle::Floating,
            [tr!("learn"), tr!("puzzles"), tr!("library")].map(|label| (label, true)),
        );
        if play || learn || puzzles {
            *picker_mode = if play {
                PickerMode::Play
            } else if learn {
                PickerMode::Learn
            } else {
                PickerMode::Puzzles
            };
            loader.navigator.next_screen.set(Screen::Games);
        } else if library {
            loader.navigator.next_screen.set(Screen::Library);
        }
        // The web build has no Quit button: the player closes the tab.
        let [settings, quit] = if cfg!(target_family = "wasm") {
            [button(ui, tr!("settings"), ButtonStyle::Floating, true), false]
        } else {
            buttons(ui, ButtonStyle::Floating, [(tr!("settings"), true), (tr!("quit"), true)])
        };
        if settings {
            loader.navigator.menu.open(Menu::Settings);
        } else if quit {
            exit.write(AppExit::Success);
        }
    });
    let free =
        if panels.is_portrait() { screen.with_max_y(menu.top()) } else { screen.with_min_x(menu.right() + MARGIN) };
    panels.frame_board(free.shrink(1.5 * MARGIN));
}

fn logo(ui: &mut Ui, is_tall: bool) {
    ui.add(
        egui::Label::new(RichText::new("Folkboard").font(theme::display(74.0 * ui.available_width() / WIDTH))).extend(),
    );
    ui.add_space(-14.0);
    ui.horizontal(|ui| {
        let (_, seal) = ui.allocate_space(egui::vec2(62.0, 36.0));
        ui.painter().rect_filled(seal, 5.0, CINNABAR);
        ui.painter().text(seal.center(), Align2::CENTER_CENTER, "棋戏", theme::text(24.0), PAPER);
        ui.label(RichText::new(tr!("motto")).font(theme::display(28.0)).color(BRASS));
    });
    paragraph::styled(ui, tr!("blurb"), theme::text(18.0), MUTED);
    ui.add_space(if is_tall { 22.0 } else { 0.0 });
}
