//! The title screen, over a board on which the computer plays itself.

mod invitations;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Ui, pos2},
};

use self::invitations::Invitations;
use super::{friends::RoomList, library::Listing};
use crate::{
    app::{
        common::notice::Notice,
        persistence::{StorageErrors, library},
        platform::Store,
        ui::{
            nav::{
                loader::GameLoader,
                selection::PickerMode,
                states::{Menu, Screen},
            },
            schedule::UiSystems,
            theme::{self, BRASS, CINNABAR, CONTROL_HEIGHT, GAP, MARGIN, MUTED, PAPER},
            widgets::{ButtonStyle, button, buttons, panels::Panels, paragraph},
        },
    },
    record::Record,
};

const WIDTH: f32 = 340.0;
/// The screen height needed for the caption that says which game Continue resumes.
const MIN_HEIGHT_FOR_CAPTION: f32 = 420.0;
/// The screen height that the menu needs before any room is listed in it.
const HEIGHT_WITHOUT_ROOMS: f32 = 520.0;
const MOST_ROOMS: usize = 3;
const INVITATIONS_WIDTH: f32 = 690.0;
const PROMPT_WIDTH: f32 = 140.0;
const PORTRAIT_SHADE_HEIGHT: f32 = 460.0;
const SHADE_WIDTH: f32 = 560.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Resumable>()
        .add_systems(OnEnter(Screen::Title), look_for_save)
        .add_systems(OnExit(Screen::Title), |mut notice: ResMut<Notice>| *notice = Notice::None)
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

fn show(
    mut panels: Panels,
    mut resumable: ResMut<Resumable>,
    room_list: Res<RoomList>,
    mut loader: GameLoader,
    mut invitations: Invitations,
    mut exit: MessageWriter<AppExit>,
) {
    let screen = panels.screen();
    let is_portrait = panels.is_portrait();
    let (pivot, at) = if is_portrait {
        (Align2::CENTER_BOTTOM, screen.center_bottom() - egui::vec2(0.0, MARGIN))
    } else {
        (Align2::LEFT_CENTER, pos2(screen.width() * 0.06, screen.center().y))
    };
    let is_tall = screen.height() > if is_portrait { 760.0 } else { 600.0 };
    paint_shade(&panels.backdrop(), panels.context().content_rect(), is_portrait);
    let menu = panels.panel("title", pivot, at, WIDTH.min(screen.width() - 2.0 * MARGIN), |ui| {
        logo(ui);
        if is_portrait {
            invitations.show(ui, &mut loader);
        } else {
            paragraph::styled(ui, tr!("blurb"), theme::text(18.0), PAPER);
            ui.add_space(if is_tall { 22.0 } else { 0.0 });
        }
        let resumes = resumable.0.is_some() && button(ui, tr!("continue"), ButtonStyle::Primary, true);
        if let Some(saved) = resumable.0.as_ref().filter(|_| screen.height() > MIN_HEIGHT_FOR_CAPTION) {
            ui.add_space(-6.0);
            let caption = RichText::new(saved.listing.caption()).font(theme::text(16.0)).color(MUTED);
            ui.vertical_centered(|ui| ui.add(egui::Label::new(caption).truncate()));
        }
        let room_lines = ((screen.height() - HEIGHT_WITHOUT_ROOMS) / (CONTROL_HEIGHT + GAP)) as usize;
        for room in room_list.unfinished().take(room_lines.min(MOST_ROOMS)) {
            if room.show(ui, ButtonStyle::Floating) {
                loader.open_room(room.link.clone());
            }
        }
        let [play, friends] = play_buttons(ui, resumable.0.is_some(), is_tall, room_list.awaiting_count());
        let [learn, puzzles, library] = buttons(
            ui,
            ButtonStyle::Floating,
            [tr!("learn"), tr!("puzzles"), tr!("library")].map(|label| (label, true)),
        );
        if play || learn || puzzles {
            *loader.picker_mode = if play {
                PickerMode::Play
            } else if learn {
                PickerMode::Learn
            } else {
                PickerMode::Puzzles
            };
            loader.navigator.next_screen.set(Screen::Games);
        } else if friends {
            loader.navigator.next_screen.set(Screen::Friends);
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
        // The game is taken last, or the buttons below Continue would move for a frame.
        if let Some(SavedGame { record, name, .. }) = resumable.0.take_if(|_| resumes) {
            loader.resume(record, name);
        }
    });
    if is_portrait {
        return panels.frame_board(screen.with_max_y(menu.top()).shrink(MARGIN));
    }
    let free = screen.with_min_x(menu.right() + MARGIN).shrink(MARGIN);
    // The prompt for keys and pads has the top right corner.
    let width = (free.width() - PROMPT_WIDTH).min(INVITATIONS_WIDTH);
    let at = pos2(free.center().x.min(free.right() - PROMPT_WIDTH - width / 2.0), free.top());
    let strip = panels.panel("invitations", Align2::CENTER_TOP, at, width, |ui| invitations.show(ui, &mut loader));
    panels.frame_board(free.with_min_y(strip.bottom()).shrink(MARGIN));
}

/// Darkens the table behind the menu, so that the words on it can be read in any setting.
fn paint_shade(painter: &egui::Painter, screen: egui::Rect, is_portrait: bool) {
    let (dark, clear) = if is_portrait {
        ([screen.left_bottom(), screen.right_bottom()], egui::vec2(0.0, -PORTRAIT_SHADE_HEIGHT))
    } else {
        ([screen.left_top(), screen.left_bottom()], egui::vec2(SHADE_WIDTH, 0.0))
    };
    let mut mesh = egui::Mesh::default();
    for (fraction, alpha) in [(0.0, 230), (0.78, 205), (1.0, 0)] {
        for corner in dark {
            mesh.colored_vertex(corner + clear * fraction, egui::Color32::from_black_alpha(alpha));
        }
    }
    for first in 0..4 {
        mesh.add_triangle(first, first + 1, first + 2);
    }
    painter.add(mesh);
}

/// Play and Play with friends. `awaiting` counts the rooms that wait for this player.
fn play_buttons(ui: &mut Ui, can_continue: bool, is_tall: bool, awaiting: usize) -> [bool; 2] {
    let play = |ui: &mut Ui| {
        button(ui, tr!("play"), if can_continue { ButtonStyle::Floating } else { ButtonStyle::Primary }, true)
    };
    let friends = |ui: &mut Ui| {
        let style = if can_continue || is_tall { ButtonStyle::Floating } else { ButtonStyle::FloatingSecond };
        let corner = ui.available_rect_before_wrap().right_top() + egui::vec2(-4.0, 2.0);
        let is_clicked = button(ui, tr!("play-with-friends"), style, true);
        if awaiting > 0 {
            ui.painter().circle_filled(corner, 11.0, CINNABAR);
            ui.painter().text(corner, Align2::CENTER_CENTER, awaiting, theme::strong(16.0), PAPER);
        }
        is_clicked
    };
    if can_continue || !is_tall {
        ui.columns(2, |columns| [play(&mut columns[0]), friends(&mut columns[1])])
    } else {
        [play(ui), friends(ui)]
    }
}

fn logo(ui: &mut Ui) {
    ui.add(
        egui::Label::new(RichText::new("Folkboard").font(theme::display(68.0 * ui.available_width() / WIDTH))).extend(),
    );
    ui.add_space(-14.0);
    ui.horizontal(|ui| {
        let (_, seal) = ui.allocate_space(egui::vec2(62.0, 36.0));
        ui.painter().rect_filled(seal, 5.0, CINNABAR);
        ui.painter().text(seal.center(), Align2::CENTER_CENTER, "棋戏", theme::text(24.0), PAPER);
        ui.label(RichText::new(tr!("motto")).font(theme::display(28.0)).color(BRASS));
    });
}
