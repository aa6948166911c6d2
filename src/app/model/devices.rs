//! Which device was used last, which pads are plugged in, and the seats that they have claimed.

use std::collections::BTreeMap;

use bevy::{input::gamepad::RawGamepadEvent, prelude::*};

use super::{match_view::MatchView, session::SessionPurpose};
use crate::{app::settings::bindings::Controller, rules::Seat};

/// The dead zone: a stick or a trigger at rest drifts by less than this.
pub const PAD_JITTER: f32 = 0.2;

/// Whether a person caused the event. Bevy turns gilrs's jitter filter off, so a resting pad sends events too.
pub fn is_deliberate(event: &RawGamepadEvent) -> bool {
    match event {
        RawGamepadEvent::Connection(_) => true,
        RawGamepadEvent::Button(change) => change.value > PAD_JITTER,
        RawGamepadEvent::Axis(change) => change.value.abs() > PAD_JITTER,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Touch,
    Keyboard,
    Pad(Entity),
}

impl Device {
    /// The kind of bindings that the device uses. `None` for a pointing device, which needs no focus.
    pub fn controller(self) -> Option<Controller> {
        match self {
            Self::Mouse | Self::Touch => None,
            Self::Keyboard => Some(Controller::Keyboard),
            Self::Pad(_) => Some(Controller::Pad),
        }
    }

    pub fn pad(self) -> Option<Entity> {
        if let Self::Pad(pad) = self { Some(pad) } else { None }
    }
}

/// Whose labels a pad's buttons have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadFamily {
    Xbox,
    PlayStation,
    Nintendo,
}

impl PadFamily {
    /// By the maker's USB id.
    pub fn of_vendor(id: u16) -> Option<Self> {
        match id {
            0x045e | 0x28de => Some(Self::Xbox),
            0x054c => Some(Self::PlayStation),
            0x057e => Some(Self::Nintendo),
            _ => None,
        }
    }
}

#[derive(Resource, Clone, Default)]
pub struct Devices {
    pub last: Device,
    /// Pad input is ignored, because another window has the focus or a screenshot is being taken.
    pub are_pads_muted: bool,
    /// The pad in each port. A pad keeps its port, and so its number, when another is unplugged.
    ports: Vec<Option<Entity>>,
    claims: BTreeMap<Seat, Entity>,
    pub families: BTreeMap<Entity, PadFamily>,
}

impl Devices {
    pub fn pads(&self) -> impl Iterator<Item = Entity> {
        self.ports.iter().flatten().copied()
    }

    /// The pad's port number, counted from 1.
    pub fn number_of(&self, pad: Entity) -> Option<usize> {
        self.ports.iter().position(|&port| port == Some(pad)).map(|index| index + 1)
    }

    pub fn plug_in(&mut self, pad: Entity) {
        if self.number_of(pad).is_none() {
            match self.ports.iter_mut().find(|port| port.is_none()) {
                Some(free) => *free = Some(pad),
                None => self.ports.push(Some(pad)),
            }
        }
    }

    /// Removes the pad, and returns the seats that it had claimed.
    pub fn unplug(&mut self, pad: Entity) -> Vec<Seat> {
        self.families.remove(&pad);
        for port in &mut self.ports {
            if *port == Some(pad) {
                *port = None;
            }
        }
        if self.last == Device::Pad(pad) {
            let other = self.pads().next();
            self.last = other.map_or(Device::Keyboard, Device::Pad);
        }
        self.claims.extract_if(.., |_, owner| *owner == pad).map(|(seat, _)| seat).collect()
    }

    /// The family of the pad in use, or else of the first one.
    pub fn pad_family(&self) -> Option<PadFamily> {
        self.families.get(&self.last.pad().or(self.pads().next())?).copied()
    }

    /// Has the pads follow two players who change sides.
    pub fn swap_claims(&mut self) {
        let swapped = |(seat, pad): (Seat, Entity)| (if seat.index() < 2 { seat.rival() } else { seat }, pad);
        self.claims = std::mem::take(&mut self.claims).into_iter().map(swapped).collect();
    }

    pub fn claimant(&self, seat: Seat) -> Option<Entity> {
        self.claims.get(&seat).copied()
    }

    /// Changes which pad owns `seat`. The pad in use claims or releases it; any other device cycles through the pads.
    pub fn change_claim(&mut self, seat: Seat) {
        let old = self.claims.remove(&seat);
        let new = match self.last {
            Device::Pad(pad) => Some(pad).filter(|&pad| old != Some(pad)),
            _ => self.pads().find(|&pad| self.number_of(pad) > old.and_then(|old| self.number_of(old))),
        };
        if let Some(pad) = new {
            self.claims.insert(seat, pad);
        }
    }

    /// Whether `device` may act for the person to move. Any device may while no person is to move.
    pub fn may_play(&self, device: Device, match_view: &MatchView) -> bool {
        let seat = match match_view.purpose {
            // Pads are claimed for games at one screen.
            _ if match_view.room.is_some() => return true,
            SessionPurpose::Arrange(seat) => seat,
            SessionPurpose::Play if match_view.move_options.is_some() => match_view.view.to_move,
            _ => return true,
        };
        let has_own_seat = |pad: Entity| match_view.people().any(|seat| self.claimant(seat) == Some(pad));
        match self.claimant(seat) {
            Some(owner) => device == Device::Pad(owner),
            None => !device.pad().is_some_and(has_own_seat),
        }
    }
}
