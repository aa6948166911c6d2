//! The screens and panels, drawn with egui.

#[macro_use]
mod language;

mod announcer;
mod army;
mod army_files;
mod attention;
#[cfg(any(target_family = "wasm", test))]
mod back_button;
mod book;
mod canvas;
mod claims;
mod coach;
mod confetti;
mod controls;
mod course;
mod cursor;
mod curtain;
mod diagram;
mod ending;
mod fading;
mod focus;
mod games;
mod guard;
mod guide;
mod help;
mod hud;
mod inbox;
mod labels;
mod library;
mod marbles;
mod menu;
mod move_list;
mod notice;
mod prompts;
mod prose;
mod puzzles;
mod result;
mod saved_armies;
mod seats;
mod settings;
mod setup;
mod setup_form;
mod share;
mod sketching;
mod speller;
mod study;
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
        .init_resource::<Menu>()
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
        // Otherwise every panel blinks out for a frame whenever egui grows its font texture.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_plugins((attention::plugin, typing::plugin, prompts::plugin, cursor::plugin, controls::plugin))
        .add_plugins((theme::plugin, title::plugin, setup::plugin, toss::plugin, hud::plugin, labels::plugin))
        .add_plugins((
            language::plugin,
            guard::plugin,
            ending::plugin,
            announcer::plugin,
            coach::plugin,
            sketching::plugin,
        ))
        .add_plugins((course::plugin, puzzles::plugin, study::plugin, library::plugin, share::plugin, inbox::plugin))
        .add_plugins((games::plugin, army::plugin, curtain::plugin, upright::plugin, fading::plugin))
        .add_plugins((notice::plugin, menu::plugin, settings::plugin, book::plugin, result::plugin, confetti::plugin));
    #[cfg(any(target_family = "wasm", test))]
    app.add_plugins(back_button::plugin);
}

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    Games,
    Setup,
    Army,
    Board,
    Library,
    /// A game's lessons.
    Course,
    /// A game's grades of puzzle.
    Puzzles,
    /// A lesson, a puzzle, a review or an analysis.
    Study,
}

impl Screen {
    /// Where leaving it leads. A study returns to wherever it was opened from.
    fn parent(self) -> Option<Self> {
        match self {
            Self::Army => Some(Self::Setup),
            Self::Setup | Self::Course | Self::Puzzles => Some(Self::Games),
            Self::Games | Self::Library | Self::Board => Some(Self::Title),
            Self::Title | Self::Study => None,
        }
    }

    /// Whether the focus begins on the board, and not in the panels.
    fn begins_on_board(self) -> bool {
        matches!(self, Self::Board | Self::Study)
    }
}

/// The dialog that is in front of the screen.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Menu {
    #[default]
    None,
    Pause,
    Settings,
    Controls,
    Book,
    /// A game's first lesson is on offer.
    LessonOffer,
    Toss,
    /// Whether to resign, and for which seat.
    Resign,
    Share,
    /// Whether to delete a game from the library.
    Delete,
    /// Whether to open a record as far as its illegal move.
    PartialRecord,
    /// The move list and the ranks, where there is no room for them beside the board.
    Moves,
}

impl Menu {
    /// What closing a dialog leads back to.
    fn closed(self, screen: Screen) -> Self {
        match self {
            Self::Controls => Self::Settings,
            Self::Settings if screen == Screen::Board => Self::Pause,
            _ => Self::None,
        }
    }
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum UiSystems {
    Prepare,
    Screen,
    Menus,
    Typing,
    Prompts,
    Announce,
    Finish,
}
