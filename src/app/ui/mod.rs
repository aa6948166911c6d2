//! The screens and panels, drawn with egui.

#[macro_use]
mod text;

mod focus;
mod hud;
mod menus;
pub mod nav;
mod schedule;
mod screens;
#[cfg(test)]
mod tests;
mod theme;
pub mod widgets;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

use self::{
    nav::states::Menu,
    schedule::UiSystems,
    text::{language, moves},
};

pub fn plugin(app: &mut App) {
    // Bindless textures are of no use with one texture, and not every driver has them.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .init_state::<Menu>()
        .configure_sets(
            EguiPrimaryContextPass,
            (
                UiSystems::Prepare,
                UiSystems::Screen,
                UiSystems::Menus,
                UiSystems::Typing,
                UiSystems::Prompts,
                UiSystems::Announce,
                UiSystems::Finish,
            )
                .chain(),
        )
        // The settings take the screen's place, so that the table can be seen beside them.
        .configure_sets(EguiPrimaryContextPass, UiSystems::Screen.run_if(not(in_state(Menu::Settings))))
        // Otherwise every panel blinks out for a frame whenever egui grows its font texture.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_plugins((
            super::downloads::plugin,
            (language::plugin, moves::plugin),
            theme::plugin,
            focus::plugin,
            widgets::plugin,
            nav::plugin,
            menus::plugin,
            hud::plugin,
            screens::plugin,
        ));
}
