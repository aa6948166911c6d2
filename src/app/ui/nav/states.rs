//! The current screen, and the menu in front of it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::selection::PickerMode;

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    Games,
    Setup,
    Army,
    Board,
    Library,
    /// A game's lessons.
    Lessons,
    /// A game's puzzles, by grade.
    Puzzles,
    /// A game's numbered puzzles.
    Packs,
    /// A lesson, a puzzle, a drill, a replay, a review or an analysis.
    Study,
    /// Makes, joins and lists rooms.
    Friends,
    /// A room before its game has started, or while it cannot be reached.
    Room,
    /// The people who play here, with their ratings and feats.
    Profiles,
}

impl Screen {
    /// The screen that Back leads to. A study has none, as it returns to wherever it was opened from.
    pub fn parent(self, picker_mode: PickerMode) -> Option<Self> {
        match self {
            Self::Games | Self::Army if picker_mode == PickerMode::Friends => Some(Self::Friends),
            Self::Room => Some(Self::Friends),
            Self::Packs => Some(Self::Puzzles),
            Self::Army => Some(Self::Setup),
            Self::Setup | Self::Lessons | Self::Puzzles => Some(Self::Games),
            Self::Games | Self::Library | Self::Board | Self::Friends | Self::Profiles => Some(Self::Title),
            Self::Title | Self::Study => None,
        }
    }

    /// Whether the computer may be playing itself behind it.
    pub fn has_demo(self) -> bool {
        matches!(self, Self::Title | Self::Friends | Self::Room | Self::Profiles)
    }

    /// Whether the focus begins on the board, and not in the panels.
    pub fn begins_on_board(self) -> bool {
        matches!(self, Self::Board | Self::Study)
    }
}

/// The dialog that is in front of the screen.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Menu {
    #[default]
    None,
    Pause,
    Settings,
    Controls,
    Book,
    /// Offers a game's first lesson.
    LessonOffer,
    Toss,
    /// Asks whether to resign, and for which seat.
    Resign,
    Share,
    /// The progress of an animated GIF.
    Animation,
    /// Asks whether to delete a game from the library.
    Delete,
    /// Asks whether to open a record as far as its illegal move.
    PartialRecord,
    /// The move list and the ranks, where there is no room for them beside the board.
    Moves,
    /// A room's link, during its game.
    Invite,
    /// The phrases that can be said in a room.
    Say,
    /// Chooses who plays the `SelectedSeat`.
    Player,
    DeleteProfile,
}

impl Menu {
    /// The menu to return to when this one is closed.
    pub fn parent(self, screen: Screen) -> Self {
        match self {
            Self::Controls => Self::Settings,
            Self::Settings | Self::Player if screen == Screen::Board => Self::Pause,
            _ => Self::None,
        }
    }
}

/// Reads and changes the [`Menu`] state. As with any state, a change takes effect in the next frame.
#[derive(SystemParam)]
pub struct Menus<'w> {
    current: Res<'w, State<Menu>>,
    next: ResMut<'w, NextState<Menu>>,
}

impl Menus<'_> {
    pub fn current(&self) -> Menu {
        **self.current
    }

    pub fn is_changing(&self) -> bool {
        !matches!(*self.next, NextState::Unchanged)
    }

    pub fn open(&mut self, menu: Menu) {
        (*self.next).set_if_neq(menu);
    }

    pub fn close(&mut self) {
        self.open(Menu::None);
    }

    /// Goes to the menu that the open one was opened from, if any.
    pub fn go_back(&mut self, screen: Screen) {
        self.open(self.current().parent(screen));
    }
}
