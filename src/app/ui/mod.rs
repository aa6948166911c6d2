//! The screens and panels, drawn with egui.

mod army;
mod canvas;
mod confetti;
mod curtain;
mod games;
mod guide;
mod help;
mod hud;
mod labels;
mod menu;
mod move_list;
mod notice;
mod result;
mod seats;
mod settings;
mod setup;
mod theme;
mod title;
mod toss;
mod widgets;
mod wording;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

use super::flow::{Pause, Selection, Shield};

pub(super) fn plugin(app: &mut App) {
    // Bindless textures are of no use with one texture, and not every driver has them.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .init_resource::<Overlay>()
        .configure_sets(EguiPrimaryContextPass, (Pass::Prepare, Pass::Screen, Pass::Overlay).chain())
        // Otherwise every panel blinks out for a frame whenever egui grows its font texture.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(EguiPrimaryContextPass, prepare.in_set(Pass::Prepare))
        .add_plugins((theme::plugin, title::plugin, setup::plugin, toss::plugin, hud::plugin, labels::plugin))
        .add_plugins((games::plugin, army::plugin, curtain::plugin))
        .add_plugins((notice::plugin, menu::plugin, settings::plugin, help::plugin, result::plugin, confetti::plugin));
}

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    Games,
    Setup,
    Army,
    Board,
}

/// The dialog that is in front of the screen.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Overlay {
    #[default]
    None,
    Menu,
    Settings,
    Help,
    Toss,
}

impl Overlay {
    /// What closing a dialog leads back to.
    fn closed(self, screen: Screen) -> Self {
        if screen == Screen::Board && matches!(self, Self::Settings | Self::Help) { Self::Menu } else { Self::None }
    }
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Pass {
    Prepare,
    Screen,
    Overlay,
}

fn prepare(
    mut shield: ResMut<Shield>,
    mut overlay: ResMut<Overlay>,
    mut pause: ResMut<Pause>,
    mut selection: ResMut<Selection>,
    screen: Res<State<Screen>>,
    mut next_screen: ResMut<NextState<Screen>>,
) {
    if std::mem::take(&mut shield.escaped) {
        match (**screen, *overlay) {
            (Screen::Board, Overlay::None) => *overlay = Overlay::Menu,
            (Screen::Games, Overlay::None) => next_screen.set(Screen::Title),
            (Screen::Setup, Overlay::None) => next_screen.set(Screen::Games),
            (Screen::Army, Overlay::None) => next_screen.set(Screen::Setup),
            (screen, open) => *overlay = open.closed(screen),
        }
    }
    shield.panels.clear();
    shield.modal = matches!(**screen, Screen::Title | Screen::Games) || *overlay != Overlay::None;
    shield.takes_keys = **screen != Screen::Board;
    if **screen != Screen::Army {
        selection.set_if_neq(Selection(None));
    }
    if **screen != Screen::Title {
        pause.unwatched = shield.modal;
    }
}
