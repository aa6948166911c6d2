//! What a player can ask for with a key or a button, and which ones ask for it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::i18n::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InputAction {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Next,
    Previous,
    /// Held, it makes `Confirm` add a hop to the route.
    Waypoint,
    Undo,
    Redo,
    Hint,
    Menu,
    /// Moves the focus between the board and the panels round it.
    Panels,
    TurnLeft,
    TurnRight,
    ZoomIn,
    ZoomOut,
    /// All the way in, or back again.
    Zoom,
    SwitchView,
    ResetView,
    TypeMove,
    /// Opens the Book at the game on the board.
    Rules,
    /// Says where every piece stands.
    Describe,
    /// Opens the record or the link that is on the clipboard.
    Paste,
}

/// The kinds of device whose inputs can be bound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controller {
    #[default]
    Keyboard,
    Pad,
}

struct DefaultBinding {
    action: InputAction,

    /// Each a character in upper case, or the name that browsers give the key.
    keys: &'static [&'static str],
    buttons: &'static [&'static str],
}

const fn usual(action: InputAction, keys: &'static [&'static str], buttons: &'static [&'static str]) -> DefaultBinding {
    DefaultBinding { action, keys, buttons }
}

/// In the order of [`InputAction`].
const USUAL: [DefaultBinding; 25] = [
    usual(InputAction::Up, &["ArrowUp"], &["DPadUp"]),
    usual(InputAction::Down, &["ArrowDown"], &["DPadDown"]),
    usual(InputAction::Left, &["ArrowLeft"], &["DPadLeft"]),
    usual(InputAction::Right, &["ArrowRight"], &["DPadRight"]),
    usual(InputAction::Confirm, &["Enter", "Space"], &["South"]),
    usual(InputAction::Back, &["Escape"], &["East"]),
    usual(InputAction::Next, &["Tab"], &["RB"]),
    usual(InputAction::Previous, &["Shift+Tab"], &["LB"]),
    usual(InputAction::Waypoint, &["Shift"], &["LT"]),
    usual(InputAction::Undo, &["U", "Ctrl+Z"], &["West"]),
    usual(InputAction::Redo, &["R", "Ctrl+Y", "Ctrl+Shift+Z"], &[]),
    usual(InputAction::Hint, &["H"], &["North"]),
    usual(InputAction::Menu, &[], &["Start"]),
    usual(InputAction::Panels, &["P"], &["RT"]),
    usual(InputAction::TurnLeft, &["Q"], &[]),
    usual(InputAction::TurnRight, &["E"], &[]),
    usual(InputAction::ZoomIn, &["+", "="], &[]),
    usual(InputAction::ZoomOut, &["-"], &[]),
    usual(InputAction::Zoom, &[], &["R3"]),
    usual(InputAction::SwitchView, &["V"], &["Select"]),
    usual(InputAction::ResetView, &["C"], &["L3"]),
    usual(InputAction::TypeMove, &["/"], &[]),
    usual(InputAction::Rules, &["B"], &[]),
    usual(InputAction::Describe, &["D"], &[]),
    usual(InputAction::Paste, &["Ctrl+V"], &[]),
];

impl InputAction {
    /// Those that `controller` can ask for.
    pub fn all(controller: Controller) -> impl Iterator<Item = Self> {
        let actions = USUAL.iter().map(|usual| usual.action);
        actions.filter(move |&action| controller == Controller::Keyboard || action != Self::TypeMove)
    }

    pub fn label(self) -> Phrase {
        match self {
            Self::Up => phrase!("action-up"),
            Self::Down => phrase!("action-down"),
            Self::Left => phrase!("action-left"),
            Self::Right => phrase!("action-right"),
            Self::Confirm => phrase!("action-confirm"),
            Self::Back => phrase!("action-back"),
            Self::Next => phrase!("action-next"),
            Self::Previous => phrase!("action-previous"),
            Self::Waypoint => phrase!("action-waypoint"),
            Self::Undo => phrase!("action-undo"),
            Self::Redo => phrase!("action-redo"),
            Self::Hint => phrase!("action-hint"),
            Self::Menu => phrase!("action-menu"),
            Self::Panels => phrase!("action-panels"),
            Self::TurnLeft => phrase!("action-turn-left"),
            Self::TurnRight => phrase!("action-turn-right"),
            Self::ZoomIn => phrase!("action-zoom-in"),
            Self::ZoomOut => phrase!("action-zoom-out"),
            Self::Zoom => phrase!("action-zoom"),
            Self::SwitchView => phrase!("action-switch-view"),
            Self::ResetView => phrase!("action-reset-view"),
            Self::TypeMove => phrase!("action-type-move"),
            Self::Rules => phrase!("action-rules"),
            Self::Describe => phrase!("action-describe"),
            Self::Paste => phrase!("action-paste"),
        }
    }

    /// Without one of these a player could not get back to the settings.
    fn is_vital(self) -> bool {
        self <= Self::Back
    }

    /// Whether it comes again and again while its input is held.
    pub fn repeats(self) -> bool {
        self <= Self::Right
            || matches!(
                self,
                Self::Next | Self::Previous | Self::TurnLeft | Self::TurnRight | Self::ZoomIn | Self::ZoomOut
            )
    }
}

/// The names of each action's inputs, on one kind of device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<InputAction, Vec<String>>);

impl Bindings {
    pub fn usual(controller: Controller) -> Self {
        let inputs = |usual: &DefaultBinding| if controller == Controller::Pad { usual.buttons } else { usual.keys };
        let names = |action: InputAction| inputs(&USUAL[action as usize]).iter().map(|&name| name.to_owned()).collect();
        Self(InputAction::all(controller).map(|action| (action, names(action))).collect())
    }

    pub fn inputs(&self, action: InputAction) -> &[String] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    pub fn action(&self, input: &str) -> Option<InputAction> {
        self.0.keys().copied().find(|&action| self.inputs(action).iter().any(|bound| bound == input))
    }

    /// Makes `input` the one for `action`. An action that thereby loses its last gets the old ones in exchange.
    /// Where that would leave a vital action with none, nothing changes and that action is the error.
    pub fn bind(&mut self, action: InputAction, input: &str) -> Result<(), InputAction> {
        if let Some(loser) = self.action(input).filter(|&loser| loser != action) {
            let mut left: Vec<String> = self.inputs(loser).iter().filter(|&bound| bound != input).cloned().collect();
            if left.is_empty() {
                left = self.inputs(action).to_vec();
            }
            if left.is_empty() && loser.is_vital() {
                return Err(loser);
            }
            self.0.insert(loser, left);
        }
        self.0.insert(action, vec![input.to_owned()]);
        Ok(())
    }

    pub fn is_sound(&self) -> bool {
        self.0.iter().all(|(action, inputs)| !action.is_vital() || !inputs.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_usual_input_asks_for_its_own_action() {
        for (index, usual) in USUAL.iter().enumerate() {
            assert_eq!(usual.action as usize, index);
            for (controller, inputs) in [(Controller::Keyboard, usual.keys), (Controller::Pad, usual.buttons)] {
                assert!(inputs.iter().all(|input| Bindings::usual(controller).action(input) == Some(usual.action)));
            }
        }
    }

    #[test]
    fn a_taken_input_is_exchanged_and_a_vital_action_keeps_one() {
        let mut pad = Bindings::usual(Controller::Pad);
        pad.bind(InputAction::Confirm, "East").unwrap();
        assert_eq!([pad.action("East"), pad.action("South")], [Some(InputAction::Confirm), Some(InputAction::Back)]);
        let before = pad.clone();
        assert_eq!(pad.bind(InputAction::Redo, "South"), Err(InputAction::Back));
        assert_eq!(pad, before);

        let mut keys = Bindings::usual(Controller::Keyboard);
        keys.bind(InputAction::Hint, "Space").unwrap();
        assert_eq!((keys.inputs(InputAction::Confirm), keys.action("H")), (&["Enter".to_owned()][..], None));
    }
}
