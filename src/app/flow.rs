//! Where input, turn order and animation meet: their order in a frame, and what they tell each other.

use bevy::prelude::*;

use super::{
    bindings::InputAction,
    camera::CameraView,
    devices::{Device, Devices},
    floor::BoardGeometry,
    progress::Progress,
    seating::Session,
    seeds::Seeds,
    settings::{Locale, Settings},
    table::MatchView,
};
use crate::{
    args::Player,
    record::Record,
    rules::{GameEvent, Move, MoveError, Point, Seat, View},
    words::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (GameSystems::Devices, GameSystems::Entry, GameSystems::Turn, GameSystems::Animate, GameSystems::Show).chain(),
    )
    .add_message::<TurnRequest>()
    .add_message::<MatchUpdate>()
    .add_message::<StudyInput>()
    .add_message::<AnimationCue>()
    .add_message::<SkipAnimation>()
    .add_message::<PointPicked>()
    .init_resource::<SelectedPoint>()
    .add_message::<CameraCommand>()
    .add_message::<SaveRequest>()
    .add_message::<PlatformRequest>()
    .add_message::<FileReceived>()
    .init_resource::<MatchView>()
    .init_resource::<MoveDraft>()
    .init_resource::<AnimationStatus>()
    .init_resource::<UiInputCapture>()
    .init_resource::<Pause>()
    .init_resource::<Notice>()
    .init_resource::<FrameTime>()
    .init_resource::<CameraView>()
    .init_resource::<Devices>()
    .init_resource::<Seeds>()
    .init_resource::<PendingUiInput>()
    .init_resource::<Locale>()
    .init_resource::<Progress>()
    .init_resource::<Settings>();
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameSystems {
    Devices,
    Entry,
    Turn,
    Animate,
    Show,
}

/// What is asked of `turn`.
#[derive(Message)]
pub enum TurnRequest {
    Begin(Box<Session>),
    /// The seed deals whatever the game deals afresh.
    Rematch(u64),
    Play(Move),
    Type(String),
    /// A piece with no legal move was picked.
    Explain(Point),
    /// What the unknown piece that was picked is taken to be.
    Guess(Option<char>),
    StopGuessing,
    LiftCurtain,
    Undo,
    Redo,
    Hint,
    Resign(Seat),
    OfferDraw(Seat),
    /// Whether the person who is being asked accepts the draw.
    AnswerDraw(bool),
    HandOver(Seat, Player),
    /// Whether to play the move that was doubted after all.
    ConfirmMove(bool),
    /// Back to the last position that the coach knows to be winnable.
    Rewind,
    /// In a study: the moves to show, and whether a person may now try one.
    Follow(Vec<Move>, bool),
    /// Shows this instead of the position, which need not be one that can be played.
    Draft(Box<View>),
    /// Saves a game in which nobody has moved yet.
    Save,
    /// A game that came as a link goes on at this screen alone.
    PlayHere,
    /// Back to the game that a study interrupted.
    Resume,
}

impl TurnRequest {
    /// Whether it names points, which mean nothing once the game has been replaced.
    pub fn names_points(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Type(_) | Self::Explain(_))
    }
}

/// What a person asks for in a study. `turn` has checked a move, and played nothing.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum StudyInput {
    Move(Move),
    Undo,
    Redo,
    Hint,
}

/// What `turn` reports.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum MatchUpdate {
    /// The position changed other than by a move: a new game, or an undo.
    BoardReset {
        geometry: BoardGeometry,
        view: View,
    },
    /// `link` counts the moves of its chain that came before, and `view` is the position after it.
    Played {
        seat: Seat,
        events: Vec<GameEvent>,
        link: usize,
        view: View,
    },
    Refused {
        piece_on: Option<Point>,
        cause: MoveError,
    },
    DrawDeclined(Seat),
    /// The board was just set out again because moves were undone.
    TakenBack,
    /// The piece on the point is now taken for that kind, or for none.
    Guessed(Point, Option<char>),
    /// The game has just ended. `triumph` is false when only the computer has cause to celebrate.
    Ended {
        winners: Vec<Seat>,
        triumph: bool,
    },
}

/// A moment of the animation, for sound and effects to join in on.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnimationCue {
    Stepped,
    /// The landing of a chain's hop, counted from 0.
    Hopped(usize),
    /// A piece was set down other than by a move.
    Placed,
    /// An attacker meets a defender.
    Clash,
    /// A piece is taken without one, by being jumped.
    Jumped,
    Check,
    Refused,
    Finished,
    Triumph,
    Defeat,
}

/// A point was clicked on a board where no game is being played, such as one being set up.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct PointPicked(pub Point);

/// The point that a set-up screen has singled out. Written by `ui`.
#[derive(Resource, Default, PartialEq)]
pub struct SelectedPoint(pub Option<Point>);

/// The player has acted, so whatever is being shown should get out of the way.
#[derive(Message, Clone)]
pub struct SkipAnimation;

/// What is asked of the camera.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum CameraCommand {
    /// Radians round the board, and up from the table.
    Orbit(Vec2),
    Zoom(f32),
    /// All the way in, or back again.
    SwitchZoom,
    /// Pixels by which to slide a board that is zoomed in.
    Pan(Vec2),
    SwitchView,
    Reset,
}

/// The game in progress as a record, for saving.
#[derive(Message, Clone)]
pub struct SaveRequest {
    pub text: String,
    /// What it was when it was last offered, or else when it was opened.
    pub earlier: String,
    /// An imported record that has moves or notes which `text` has dropped. It is kept as a game of its own.
    pub superseded: Option<Record>,
}

/// What is asked of the system round the game.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum PlatformRequest {
    /// With what to say once it is on the clipboard.
    Copy(String, Phrase),
    Paste,
    Save {
        name: String,
        bytes: Vec<u8>,
    },
    /// A file with this extension.
    Open(&'static str),
}

/// What was chosen, dropped or pasted, cut off a little past the most that a record can hold.
#[derive(Message, Clone)]
pub struct FileReceived(pub Vec<u8>);

/// The move that a person is putting together. Written by `input`.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct MoveDraft {
    pub pointed: Option<Point>,
    /// Where keys and pads are on the board, while it has the focus.
    pub cursor: Option<Point>,
    /// The move to the pointed-at point waits for a second tap.
    pub is_unconfirmed: bool,
    pub held: Option<Point>,
    /// From the held piece to the pointed-at target, or as far as it has been spelt out.
    pub route: Vec<Point>,
    /// Where on the board the held piece is being dragged.
    pub carried_to: Option<Vec2>,
    /// The move being typed, while its box is open.
    pub typed: Option<String>,
}

/// What is being shown. Written by `animation`.
#[derive(Resource, Default, PartialEq)]
pub struct AnimationStatus {
    pub busy: bool,
    /// The seat whose move is in flight.
    pub actor: Option<Seat>,
    pub is_skipping: bool,
}

/// What the panels keep from the board. Written by `ui`.
#[derive(Resource, Default)]
pub struct UiInputCapture {
    /// In the window's logical pixels.
    pub panels: Vec<Rect>,
    /// A menu is up, so the board takes no input at all.
    pub modal: bool,
    /// Who gets what is asked with keys and pads.
    pub target: InputTarget,
    /// The panels are changing, so the next press must wait until it can be told who gets it.
    pub is_unsettled: bool,
    /// The part of the window that is free for the board.
    pub free: Option<Rect>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputTarget {
    #[default]
    Board,
    Panels,
    /// Panels in which letters are text, not shortcuts.
    Text,
    /// Whatever is pressed next is wanted for itself, to be bound.
    Rebinding,
}

/// One thing that `input` has for the panels, which take it in the same frame.
#[derive(Resource, Default)]
pub struct PendingUiInput(pub Option<UiInput>);

#[derive(Clone, Debug, PartialEq)]
pub enum UiInput {
    Action(InputAction),
    Text(String),
    Backspace,
    /// The name of a key or button, for [`InputTarget::Rebinding`].
    Binding(Device, String),
}

/// Reasons for the computer to hold its move.
#[derive(Resource, Default)]
pub struct Pause {
    pub unwatched: bool,
    /// The scene is wanted as a still picture.
    pub still: bool,
}

/// One line for the player, which stays until something replaces it.
#[derive(Resource, Default)]
pub enum Notice {
    #[default]
    None,
    Info(Phrase),
    /// What was asked for has been done, with nothing else to show for it.
    Success(Phrase),
    /// What was asked for cannot be done.
    Error(Phrase),
    /// Something is wrong with the player's files.
    StorageError(Phrase),
}

/// Motion's time, which stands still while the game sleeps.
#[derive(Resource, Default)]
pub struct FrameTime {
    /// Seconds since the last frame.
    pub delta: f32,
    /// The real seconds that the last frame took, unless the game slept or was compiling shaders.
    pub cost: Option<f32>,
    /// Whether anything asked for another frame during this one.
    pub moving: bool,
}

impl FrameTime {
    pub fn request_redraw(&mut self) {
        self.moving = true;
    }

    /// The share of its remaining way that something eased at `rate` covers in this frame.
    pub fn easing(&self, rate: f32) -> f32 {
        1.0 - (-rate * self.delta).exp()
    }
}
