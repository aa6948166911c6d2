//! Input actions, and their bindings to keys and pad buttons.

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
    /// A modifier: while it is held, `Confirm` adds a hop to the route.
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
    /// Toggles between the close-up and the normal zoom.
    Zoom,
    SwitchView,
    ResetView,
    TypeMove,
    /// Opens the rule book at the current game.
    Rules,
    /// Has the screen reader say where every piece stands.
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
    /// Each key is an upper-case character, or the name that browsers give it.
    keys: &'static [&'static str],
    buttons: &'static [&'static str],
}

const fn binding(
    action: InputAction,
    keys: &'static [&'static str],
    buttons: &'static [&'static str],
) -> DefaultBinding {
    DefaultBinding { action, keys, buttons }
}

/// The default bindings, in the order of [`InputAction`].
const DEFAULT_BINDINGS: [DefaultBinding; 25] = [
    binding(InputAction::Up, &["ArrowUp"], &["DPadUp"]),
    binding(InputAction::Down, &["ArrowDown"], &["DPadDown"]),
    binding(InputAction::Left, &["ArrowLeft"], &["DPadLeft"]),
    binding(InputAction::Right, &["ArrowRight"], &["DPadRight"]),
    binding(InputAction::Confirm, &["Enter", "Space"], &["South"]),
    binding(InputAction::Back, &["Escape"], &["East"]),
    binding(InputAction::Next, &["Tab"], &["RB"]),
    binding(InputAction::Previous, &["Shift+Tab"], &["LB"]),
    binding(InputAction::Waypoint, &["Shift"], &["LT"]),
    binding(InputAction::Undo, &["U", "Ctrl+Z"], &["West"]),
    binding(InputAction::Redo, &["R", "Ctrl+Y", "Ctrl+Shift+Z"], &[]),
    binding(InputAction::Hint, &["H"], &["North"]),
    binding(InputAction::Menu, &[], &["Start"]),
    binding(InputAction::Panels, &["P"], &["RT"]),
    binding(InputAction::TurnLeft, &["Q"], &[]),
    binding(InputAction::TurnRight, &["E"], &[]),
    binding(InputAction::ZoomIn, &["+", "="], &[]),
    binding(InputAction::ZoomOut, &["-"], &[]),
    binding(InputAction::Zoom, &[], &["R3"]),
    binding(InputAction::SwitchView, &["V"], &["Select"]),
    binding(InputAction::ResetView, &["C"], &["L3"]),
    binding(InputAction::TypeMove, &["/"], &[]),
    binding(InputAction::Rules, &["B"], &[]),
    binding(InputAction::Describe, &["D"], &[]),
    binding(InputAction::Paste, &["Ctrl+V"], &[]),
];

impl InputAction {
    /// The actions that can be bound on `controller`.
    pub fn all(controller: Controller) -> impl Iterator<Item = Self> {
        let actions = DEFAULT_BINDINGS.iter().map(|binding| binding.action);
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

    /// Whether the action must stay bound, because without it a player could not get back to the settings.
    fn is_required(self) -> bool {
        self <= Self::Back
    }

    /// Whether the action auto-repeats while its input is held.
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
        let inputs =
            |binding: &DefaultBinding| if controller == Controller::Pad { binding.buttons } else { binding.keys };
        let names = |action: InputAction| {
            inputs(&DEFAULT_BINDINGS[action as usize]).iter().map(|&name| name.to_owned()).collect()
        };
        Self(InputAction::all(controller).map(|action| (action, names(action))).collect())
    }

    pub fn inputs(&self, action: InputAction) -> &[String] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    pub fn action(&self, input: &str) -> Option<InputAction> {
        self.0.keys().copied().find(|&action| self.inputs(action).iter().any(|bound| bound == input))
    }

    /// Makes `input` the only binding of `action`. Another action that thereby loses its last binding gets the old ones
    /// of `action`. If that would leave a required action unbound, nothing changes and that action is the error.
    pub fn bind(&mut self, action: InputAction, input: &str) -> Result<(), InputAction> {
        if let Some(previous_owner) = self.action(input).filter(|&previous_owner| previous_owner != action) {
            let mut remaining: Vec<String> =
                self.inputs(previous_owner).iter().filter(|&bound| bound != input).cloned().collect();
            if remaining.is_empty() {
                remaining = self.inputs(action).to_vec();
            }
            if remaining.is_empty() && previous_owner.is_required() {
                return Err(previous_owner);
            }
            self.0.insert(previous_owner, remaining);
        }
        self.0.insert(action, vec![input.to_owned()]);
        Ok(())
    }

    pub fn is_valid(&self) -> bool {
        self.0.iter().all(|(action, inputs)| !action.is_required() || !inputs.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_usual_input_asks_for_its_own_action() {
        for (index, usual) in DEFAULT_BINDINGS.iter().enumerate() {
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
