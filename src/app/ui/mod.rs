//! The screens and panels, drawn with egui.

mod army;
mod army_files;
mod attention;
mod canvas;
mod claims;
mod confetti;
mod controls;
mod cursor;
mod curtain;
mod focus;
mod games;
mod guide;
mod help;
mod hud;
mod labels;
mod menu;
mod move_list;
mod notice;
mod prompts;
mod result;
mod seats;
mod settings;
mod setup;
mod speller;
#[cfg(test)]
mod tests;
mod theme;
mod title;
mod toss;
mod typing;
mod upright;
mod widgets;
mod wording;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

pub(super) fn plugin(app: &mut App) {
    // Bindless textures are of no use with one texture, and not every driver has them.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .init_resource::<Overlay>()
        .configure_sets(
            EguiPrimaryContextPass,
            (Pass::Prepare, Pass::Screen, Pass::Overlay, Pass::Typing, Pass::Prompts, Pass::Finish).chain(),
        )
        // Otherwise every panel blinks out for a frame whenever egui grows its font texture.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_plugins((attention::plugin, typing::plugin, prompts::plugin, cursor::plugin, controls::plugin))
        .add_plugins((theme::plugin, title::plugin, setup::plugin, toss::plugin, hud::plugin, labels::plugin))
        .add_plugins((games::plugin, army::plugin, curtain::plugin, upright::plugin))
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
    Controls,
    Help,
    Toss,
    /// The move list and the ranks, where there is no room for them beside the board.
    Moves,
}

impl Overlay {
    /// What closing a dialog leads back to.
    fn closed(self, screen: Screen) -> Self {
        match self {
            Self::Controls => Self::Settings,
            Self::Settings | Self::Help if screen == Screen::Board => Self::Menu,
            _ => Self::None,
        }
    }
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Pass {
    Prepare,
    Screen,
    Overlay,
    Typing,
    Prompts,
    Finish,
}
