//! The screen on which each person arranges a Luzhanqi army, before the match begins.

mod import_export;
mod saved;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use self::saved::SavedArmies;
use crate::{
    app::{
        common::notice::Notice,
        model::{
            animation::AnimationCue,
            input::{PointPicked, SelectedPoint},
            requests::TurnRequest,
            session::SessionPurpose,
        },
        persistence::StorageErrors,
        platform::{Store, messages::PlatformRequest},
        ui::{
            focus::guard,
            nav::{army_setup::ArmySetup, states::Screen},
            schedule::UiSystems,
            text::{language::Localize, wording},
            widgets::{self, ButtonStyle, button, muted_text, panels::Panels, paragraph},
        },
    },
    rules::games::luzhanqi::{Army, Mode},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ArmyScreenState>()
        .add_systems(OnEnter(Screen::Army), |mut state: ResMut<ArmyScreenState>| *state = default())
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Screen).run_if(in_state(Screen::Army)))
        .add_systems(Update, (swap_picked, import_export::import, preview).chain().run_if(in_state(Screen::Army)));
}

fn preview(setup: Res<ArmySetup>, mut requests: MessageWriter<TurnRequest>) {
    if !setup.is_changed() {
        return;
    }
    // Even in the open game, nobody arranges an army while looking at the other.
    let mut covered = setup.options.clone();
    covered.set("mode", "hidden");
    let purpose = if setup.is_curtained { SessionPurpose::Preview } else { SessionPurpose::Arrange(setup.seat()) };
    requests.write_batch(setup.begin(&covered, purpose));
}

fn swap_picked(
    mut picks: MessageReader<PointPicked>,
    mut setup: ResMut<ArmySetup>,
    mut selection: ResMut<SelectedPoint>,
    mut notice: ResMut<Notice>,
    mut cues: MessageWriter<AnimationCue>,
) {
    for &PointPicked(point) in picks.read() {
        let first = selection.0.take();
        match setup.army().swapped(setup.seat(), first.unwrap_or(point), point) {
            _ if setup.is_curtained => {}
            Ok(army) => {
                selection.0 =
                    Some(point).filter(|_| first.is_none() && army.deployed(setup.seat()).any(|(on, _)| on == point));
                *notice = Notice::None;
                setup.replace(army);
            }
            Err(cause) => {
                *notice = Notice::Error(cause.phrase().sentence());
                cues.write(AnimationCue::Refused);
            }
        }
    }
}

/// What is typed and unfolded on the screen.
#[derive(Resource, Default)]
struct ArmyScreenState {
    files_open: bool,
    saved: SavedArmies,
}

fn show(
    mut panels: Panels,
    (mut setup, mut selection, mut notice): (ResMut<ArmySetup>, ResMut<SelectedPoint>, ResMut<Notice>),
    (store, mut storage_errors): (Res<Store>, ResMut<StorageErrors>),
    mut next_screen: ResMut<NextState<Screen>>,
    (mut requests, mut platform_requests): (MessageWriter<TurnRequest>, MessageWriter<PlatformRequest>),
    mut state: ResMut<ArmyScreenState>,
) {
    state.saved.load(&store, &mut storage_errors);
    let name = setup.seats[setup.seat().index()].display_name();
    let (title, onward) = match (setup.is_curtained, setup.waiting.len()) {
        (true, _) => (tr!("pass-to", name = name), tr!("ready")),
        (false, 1) => (tr!("army-of", name = name), tr!("start")),
        (false, _) => (tr!("army-of", name = name), tr!("next-army")),
    };
    let (device, mut wants_board) = (panels.device(), false);
    let heading = panels.title(&title);
    let [back, done] = panels.form("army", [440.0, 0.37], heading, [tr!("back"), onward], |ui| {
        if setup.is_curtained {
            paragraph::plain(ui, tr!("covered"));
        } else {
            let words = tr!("swap-words", verb = wording::verb(device));
            wants_board = widgets::way_to_board(ui, device, tr!("swap-button"), &words);
            choose_army(ui, &mut setup, &mut state.saved);
            state.saved.controls(ui, setup.army(), &store, &mut notice);
            widgets::fold(ui, tr!("layout-files"), ".jql", &mut state.files_open);
            platform_requests.write_batch(state.files_open.then(|| import_export::show(ui, setup.army())).flatten());
        }
    });
    // Next, Ready and the second person's Start follow one another on the same button.
    let has_been_passed = setup.waiting.len() < setup.seats.iter().filter(|seat| seat.is_person()).count();
    let is_too_soon = has_been_passed && guard::is_new(&panels.context(), onward);
    let done = done && !is_too_soon;
    if !setup.is_curtained {
        panels.use_board(wants_board);
    }
    if back || done {
        (selection.0, *notice) = (None, Notice::None);
    }
    if back {
        next_screen.set(Screen::Setup);
    } else if done && setup.is_curtained {
        setup.is_curtained = false;
    } else if done && setup.waiting.len() > 1 {
        setup.is_curtained = Mode::of(&setup.options) == Mode::Hidden;
        if setup.is_curtained {
            state.saved.pass_on(setup.army());
        }
        setup.waiting.remove(0);
    } else if done {
        // The arranging is work that must not be lost.
        requests.write_batch(setup.begin(&setup.options, SessionPurpose::Play).into_iter().chain([TurnRequest::Save]));
        next_screen.set(Screen::Board);
    }
}

fn choose_army(ui: &mut Ui, setup: &mut ResMut<ArmySetup>, saved: &mut SavedArmies) {
    let ready_made: Vec<(Army, String)> = Army::ready_made().map(|(name, army)| (army, name.localized())).collect();
    let ready_made = widgets::choose(ui, setup.army(), &ready_made);
    if let Some(army) = saved.choices(ui, setup.army()).or(ready_made) {
        setup.replace(army);
    }
    if button(ui, tr!("shuffle"), ButtonStyle::Plain, true) {
        let army = Army::sensible(&mut setup.rng);
        setup.replace(army);
    }
    muted_text(ui, tr!("army-rules"));
}
