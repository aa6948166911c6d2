//! The screen on which each person arranges a Luzhanqi army, before the match begins.

mod import_export;
mod saved;

use bevy::{
    ecs::system::SystemParam,
    prelude::{MessageWriter, *},
};
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use rand::SeedableRng;

use self::saved::SavedArmies;
use crate::{
    ai::SeededRng,
    app::{
        common::{notice::Notice, schedule::GameSystems, seeds::Seeds},
        model::{
            animation::AnimationCue,
            input::{PointPicked, SelectedPoint},
            match_view::MatchView,
            requests::TurnRequest,
            session::SessionPurpose,
        },
        persistence::StorageErrors,
        platform::{Store, messages::PlatformRequest},
        ui::{
            focus::guard,
            nav::states::Screen,
            schedule::UiSystems,
            text::{language::Localize, wording},
            widgets::{self, ButtonStyle, button, muted_text, panels::Panels, paragraph},
        },
    },
    rules::games::luzhanqi::{Arm, Army, Mode},
};

pub(super) fn plugin(app: &mut App) {
    let edits = (swap_picked, import_export::import).chain().run_if(in_state(Screen::Army));
    app.init_resource::<ArmyScreenState>()
        .add_systems(OnEnter(Screen::Army), |mut state: ResMut<ArmyScreenState>| *state = default())
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Screen).run_if(in_state(Screen::Army)))
        .add_systems(Update, edits.after(GameSystems::Entry).before(GameSystems::Turn))
        .add_systems(Update, open_for_rematch.in_set(GameSystems::Show).run_if(in_state(Screen::Board)));
}

/// Opens this screen when the room begins a rematch with a set-up phase.
fn open_for_rematch(match_view: Res<MatchView>, mut next_screen: ResMut<NextState<Screen>>) {
    if !match_view.arranging.is_empty() && matches!(*next_screen, NextState::Unchanged) {
        next_screen.set(Screen::Army);
    }
}

/// The arm of the seat that is arranging and its army, unless the curtain is down.
fn army_on_board(match_view: &MatchView) -> Option<(Arm, Army)> {
    let SessionPurpose::Arrange(seat) = match_view.purpose else { return None };
    let arm = *match_view.game.arms(&match_view.options).get(seat.index())?;
    Some((arm, Army::from_view(&match_view.view, arm).ok()?))
}

fn swap_picked(
    mut picks: MessageReader<PointPicked>,
    match_view: Res<MatchView>,
    mut selection: ResMut<SelectedPoint>,
    mut notice: ResMut<Notice>,
    mut cues: MessageWriter<AnimationCue>,
    mut requests: MessageWriter<TurnRequest>,
) {
    let Some((arm, mut army)) = army_on_board(&match_view) else {
        picks.clear();
        return;
    };
    for &PointPicked(point) in picks.read() {
        let first = selection.0.take();
        match army.swapped(arm, first.unwrap_or(point), point) {
            Ok(swapped) => {
                army = swapped;
                *notice = Notice::None;
                if first.is_some() {
                    requests.write(TurnRequest::Arrange(army.clone()));
                } else if army.deployed(arm).any(|(on, _)| on == point) {
                    selection.0 = Some(point);
                }
            }
            Err(cause) => {
                *notice = Notice::Error(cause.phrase().sentence());
                cues.write(AnimationCue::Refused);
            }
        }
    }
}

/// The screen's UI state: whether the files section is open, and the saved armies.
#[derive(Resource, Default)]
struct ArmyScreenState {
    files_open: bool,
    saved: SavedArmies,
}

/// The controls that choose, save and exchange armies, with the resources that they need.
#[derive(SystemParam)]
struct ArmyControls<'w> {
    state: ResMut<'w, ArmyScreenState>,
    store: Res<'w, Store>,
    storage_errors: ResMut<'w, StorageErrors>,
    seeds: ResMut<'w, Seeds>,
    notice: ResMut<'w, Notice>,
    requests: MessageWriter<'w, TurnRequest>,
    platform_requests: MessageWriter<'w, PlatformRequest>,
}

impl ArmyControls<'_> {
    fn show(&mut self, ui: &mut Ui, army: &Army) {
        let ArmyScreenState { files_open, saved } = &mut *self.state;
        saved.load(&self.store, &mut self.storage_errors);
        let ready_made: Vec<(Army, String)> = Army::ready_made().map(|(name, army)| (army, name.localized())).collect();
        let ready_made = widgets::choose(ui, army, &ready_made);
        if let Some(chosen) = saved.choices(ui, army).or(ready_made) {
            self.requests.write(TurnRequest::Arrange(chosen));
        }
        if button(ui, tr!("shuffle"), ButtonStyle::Plain, true) {
            let shuffled = Army::random(&mut SeededRng::seed_from_u64(self.seeds.draw()));
            self.requests.write(TurnRequest::Arrange(shuffled));
        }
        muted_text(ui, tr!("army-rules"));
        saved.controls(ui, army, &self.store, &mut self.notice);
        widgets::fold(ui, tr!("layout-files"), ".jql", files_open);
        if *files_open && let Some(request) = import_export::show(ui, army) {
            self.platform_requests.write(request);
        }
    }
}

fn show(
    mut panels: Panels,
    match_view: Res<MatchView>,
    mut controls: ArmyControls,
    mut selection: ResMut<SelectedPoint>,
    mut next_screen: ResMut<NextState<Screen>>,
) {
    let Some(&seat) = match_view.arranging.first() else { return };
    let army = army_on_board(&match_view).map(|(_, army)| army);
    let name = match_view.seat_config(seat).display_name();
    let is_in_room = match_view.room.is_some();
    let (title, primary_label) = match (&army, match_view.arranging.len()) {
        (None, _) => (tr!("pass-to", name = name), tr!("ready")),
        (Some(_), _) if is_in_room => (tr!("army-of", name = name), tr!("ready")),
        (Some(_), 1) => (tr!("army-of", name = name), tr!("start")),
        (Some(_), _) => (tr!("army-of", name = name), tr!("next-army")),
    };
    let device = panels.device();
    let heading = panels.title(&title);
    let mut wants_board = false;
    let [back, done] = panels.form("army", [440.0, 0.41], heading, [tr!("back"), primary_label], |ui| {
        let Some(army) = &army else {
            paragraph::plain(ui, tr!("covered"));
            return;
        };
        let text = tr!("swap-words", verb = wording::verb(device));
        wants_board = widgets::board_prompt(ui, device, tr!("swap-button"), &text);
        controls.show(ui, army);
    });
    // Next, Ready and the second person's Start share one button, so a click just after it changes is ignored.
    // In a room the screen opens by itself.
    let has_been_passed = match_view.arranging.len() < match_view.people().count();
    let is_too_soon = (has_been_passed || is_in_room) && guard::is_new(&panels.context(), primary_label);
    let [back, done] = [back && !(is_in_room && is_too_soon), done && !is_too_soon];
    if army.is_some() {
        panels.use_board(wants_board);
    }
    if back || done {
        selection.0 = None;
        *controls.notice = Notice::None;
    }
    match army {
        _ if back => next_screen.set(if is_in_room { Screen::Friends } else { Screen::Setup }),
        _ if !done => {}
        None => {
            controls.requests.write(TurnRequest::LiftCurtain);
        }
        Some(army) => {
            if Mode::of(&match_view.options).has_secrets() && !is_in_room {
                controls.state.saved.hand_over(&army);
            }
            controls.requests.write(TurnRequest::FinishArranging);
            if match_view.arranging.len() == 1 && !is_in_room {
                next_screen.set(Screen::Board);
            }
        }
    }
}
