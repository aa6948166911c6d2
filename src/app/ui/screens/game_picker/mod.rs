//! The Games screen: a card for each game, on shelves that can be searched and filtered.

mod card;
mod filter;
mod list;
mod pictures;
mod shelves;
mod toolbar;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align, Align2, Ui, style::ScrollAnimation, vec2},
};

use self::{
    card::{CardAction, CardSize},
    filter::{ENTRIES, Entry, Filter},
    list::ShelfList,
    pictures::Pictures,
};
use crate::{
    ai::has_puzzles,
    app::{
        model::{
            match_view::MatchView,
            ui_input::{PendingUiInput, UiInput},
        },
        platform,
        profiles::Profiles,
        settings::Settings,
        ui::{
            focus::screen_reader::{self, Topic},
            nav::{
                selection::{PickerMode, SelectedGame},
                states::Screen,
            },
            schedule::UiSystems,
            theme::{self, MARGIN, NARROW_MARGIN},
            widgets::{
                self, ButtonStyle,
                panels::{Panels, scrolling},
                text_field,
            },
        },
    },
};

const MAX_PAGE_WIDTH: f32 = 1400.0;
/// A screen smaller than this either way gets rows in place of large cards.
const SMALL_SCREEN: egui::Vec2 = vec2(640.0, 520.0);
/// In a narrower landscape window, the input prompts take the title's place.
const TITLE_AND_PROMPTS: f32 = 800.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PickerMode>()
        .init_resource::<PickerState>()
        // A search outlasts a look at one of its games, but not a game.
        .add_systems(OnEnter(Screen::Title), reset)
        .add_systems(OnEnter(Screen::Board), reset)
        .add_systems(OnTransition { exited: Screen::Setup, entered: Screen::Board }, note_recent)
        .add_systems(OnTransition { exited: Screen::Army, entered: Screen::Board }, note_recent)
        .add_systems(OnEnter(Screen::Games), platform::downloads::retry)
        .add_systems(OnExit(Screen::Board), note_recent)
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Screen).run_if(in_state(Screen::Games)));
}

#[derive(Resource, Default)]
struct PickerState {
    filter: Filter,
    /// Whether the filters are unfolded, where they do not fit in the toolbar.
    shows_filters: bool,
    /// If not, the list goes back to its top.
    keeps_scroll: bool,
    pictures: Pictures,
}

fn reset(mut state: ResMut<PickerState>) {
    state.filter = Filter::default();
    state.shows_filters = false;
    state.keeps_scroll = false;
}

fn note_recent(match_view: Res<MatchView>, mut settings: ResMut<Settings>) {
    if settings.recent.first().is_none_or(|id| id != match_view.game.info().id) {
        settings.note_recent(match_view.game);
    }
}

#[expect(clippy::too_many_arguments)]
fn show(
    mut panels: Panels,
    mut selected: ResMut<SelectedGame>,
    picker_mode: Res<PickerMode>,
    profiles: Res<Profiles>,
    mut settings: ResMut<Settings>,
    pending_input: Res<PendingUiInput>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut state: ResMut<PickerState>,
) {
    let PickerState { filter, shows_filters, keeps_scroll, pictures } = &mut *state;
    pictures.begin_pass();
    let (context, screen) = (panels.context(), panels.screen());
    let (title, destination) = match *picker_mode {
        PickerMode::Play | PickerMode::Friends => (tr!("choose-to-play"), Screen::Setup),
        PickerMode::Learn => (tr!("choose-to-learn"), Screen::Lessons),
        PickerMode::Puzzles => (tr!("choose-for-puzzles"), Screen::Puzzles),
    };
    let pressed = match pending_input.0 {
        Some(UiInput::Action(action)) if !text_field::is_open(&context) => Some(action),
        _ => None,
    };
    let is_small = screen.width() < SMALL_SCREEN.x || screen.height() < SMALL_SCREEN.y;
    let margin = if is_small { NARROW_MARGIN } else { MARGIN };
    let width = (screen.width() - 2.0 * margin).min(MAX_PAGE_WIDTH);
    let has_prompts_above = panels.device().controller().is_some() && !panels.is_portrait();
    let title = if has_prompts_above && width < TITLE_AND_PROMPTS { "" } else { title };
    let entries: Vec<&Entry> =
        ENTRIES.iter().filter(|entry| destination != Screen::Puzzles || has_puzzles(entry.game)).collect();
    let mut list = ShelfList {
        size: if is_small { CardSize::Row } else { CardSize::Large },
        selected: selected.0.info().id,
        settings: &settings,
        profile: profiles.active(),
        pressed,
        pictures,
    };
    let mut chosen = None;
    panels.panel("games", Align2::CENTER_TOP, screen.center_top() + vec2(0.0, margin), width, |ui| {
        if header(ui, title) {
            next_screen.set(Screen::Games.parent(*picker_mode).unwrap_or(Screen::Title));
        }
        let before = (filter.clone(), *shows_filters);
        toolbar::show(ui, filter, shows_filters, pressed);
        *keeps_scroll &= *filter == before.0 && *shows_filters == before.1;
        scrolling(ui, screen.bottom() - NARROW_MARGIN - ui.cursor().top(), |ui| {
            if !*keeps_scroll && !ui.is_sizing_pass() {
                ui.scroll_to_cursor_animation(Some(Align::BOTTOM), ScrollAnimation::none());
                *keeps_scroll = true;
            }
            if *shows_filters && width < toolbar::WIDE {
                toolbar::choices(ui, filter);
            }
            chosen = list.show(ui, &shelves::arrange(&entries, filter, &settings));
        });
    });
    match chosen {
        Some((entry, CardAction::Open)) => {
            selected.0 = entry.game;
            next_screen.set(destination);
        }
        Some((entry, CardAction::ToggleFavourite)) => {
            let is_favourite = settings.toggle_favourite(entry.game);
            let news = tr!("heard-favourite", game = entry.game.info().name(), is_favourite = is_favourite);
            screen_reader::say(&context, Topic::News, &news);
            context.request_repaint();
        }
        None => {}
    }
}

/// Returns whether Back was pressed.
fn header(ui: &mut Ui, title: &str) -> bool {
    let font = theme::display(if ui.available_width() < 400.0 { 26.0 } else { 32.0 });
    let shown = ui.horizontal(|ui| {
        let back = ui.allocate_ui(vec2(84.0, 44.0), |ui| widgets::button(ui, tr!("back"), ButtonStyle::Floating, true));
        ui.add_space(4.0);
        ui.add(egui::Label::new(egui::RichText::new(title).font(font)).truncate());
        back.inner
    });
    shown.inner
}
