//! Whether keys and pads work the board or the panels, and where Back and Menu lead.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

use super::{Overlay, Pass, Screen, announcer, focus, study::Leave, typing};
use crate::app::{
    bindings::Action,
    devices::Devices,
    flow::{Clock, Errand, Favour, Listener, Pause, Request, Selection, Shield, Word},
    table::Table,
};

/// A press that opens a screen takes this many more frames to have it drawn.
const FRAMES_TO_OPEN: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Attention>()
        .add_systems(EguiPrimaryContextPass, (obey.in_set(Pass::Prepare), settle.in_set(Pass::Finish)));
}

#[derive(Resource, Default)]
pub(super) struct Attention {
    /// The focus has left the place where its screen begins: the board in a game, and elsewhere the panels.
    pub is_away: bool,
    /// What the screens have said in this pass.
    pub claims: Claims,
    frames_to_wait: u8,
}

#[derive(Default)]
pub(super) struct Claims {
    pub board_is_in_use: bool,
    pub has_dialog: bool,
    pub is_binding: bool,
}

#[derive(SystemParam)]
struct Way<'w> {
    screen: Res<'w, State<Screen>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    overlay: ResMut<'w, Overlay>,
    selection: ResMut<'w, Selection>,
    table: Res<'w, Table>,
    requests: MessageWriter<'w, Request>,
    leave: MessageWriter<'w, Leave>,
    favours: MessageWriter<'w, Favour>,
}

impl Way<'_> {
    fn go_back(&mut self, attention: &mut Attention, is_on_board: bool) {
        match **self.screen {
            screen if *self.overlay != Overlay::None => *self.overlay = self.overlay.closed(screen),
            _ if self.table.guessing.is_some() => drop(self.requests.write(Request::StopGuessing)),
            _ if self.table.draw_offer.is_some() => drop(self.requests.write(Request::AnswerDraw(false))),
            _ if self.table.help.doubted.is_some() => drop(self.requests.write(Request::Insist(false))),
            _ if self.selection.0.is_some() => self.selection.0 = None,
            // One stray press must not throw a lesson or an analysis away.
            Screen::Study if is_on_board => attention.is_away = true,
            screen if attention.is_away && screen != Screen::Study => attention.is_away = false,
            Screen::Board => *self.overlay = Overlay::Menu,
            Screen::Study => drop(self.leave.write(Leave)),
            screen => screen.parent().into_iter().for_each(|parent| self.next_screen.set(parent)),
        }
    }
}

fn obey(
    mut context: Single<&mut EguiContext>,
    (errand, devices): (Res<Errand>, Res<Devices>),
    (mut attention, mut shield): (ResMut<Attention>, ResMut<Shield>),
    mut way: Way,
) {
    let context = context.get_mut();
    let last = std::mem::take(&mut attention.claims);
    shield.panels.clear();
    if **way.screen != Screen::Army {
        way.selection.set_if_neq(Selection(None));
    }
    if way.screen.is_changed() && **way.screen == Screen::Board {
        focus::with(context, focus::Focus::forget);
    }
    attention.is_away &= !way.screen.is_changed() && devices.last.controller().is_some();
    let is_on_board = devices.last.controller().is_some() && shield.listener == Listener::Board;
    if let Some(Word::Do(action)) = errand.0.clone().filter(|word| !typing::takes(context, word)) {
        let obey = |action: Action| focus::with(context, |focus| focus.obey(action));
        match (action, **way.screen, *way.overlay) {
            (Action::Back, ..) => way.go_back(&mut attention, is_on_board),
            (Action::Menu, Screen::Board, Overlay::None) => *way.overlay = Overlay::Menu,
            (Action::Rules, _, Overlay::Book) => *way.overlay = Overlay::None,
            (Action::Rules, Screen::Board | Screen::Study | Screen::Setup | Screen::Course, Overlay::None) => {
                *way.overlay = Overlay::Book
            }
            (Action::Paste, ..) => drop(way.favours.write(Favour::Paste)),
            (Action::Describe, ..) => announcer::describe_board(context, &way.table),
            (Action::Menu, Screen::Study, Overlay::None) => attention.is_away = last.board_is_in_use,
            (Action::Menu, _, Overlay::None) if matches!(**way.screen, Screen::Setup | Screen::Army) => {
                focus::with(context, focus::Focus::go_to_first);
                attention.is_away = false;
                obey(Action::Confirm);
            }
            (Action::Menu, _, Overlay::None) => obey(Action::Confirm),
            (Action::Menu, ..) => *way.overlay = Overlay::None,
            (Action::Panels, ..) => attention.is_away ^= last.board_is_in_use && !last.has_dialog,
            _ => obey(action),
        }
    }
    if matches!(errand.0, Some(Word::Do(action)) if !action.repeats()) {
        attention.frames_to_wait = FRAMES_TO_OPEN + 1;
    }
    let is_shown = devices.last.controller().is_some() && shield.listener != Listener::Board;
    focus::with(context, |focus| focus.is_shown = is_shown);
}

fn settle(
    mut context: Single<&mut EguiContext>,
    (screen, overlay): (Res<State<Screen>>, Res<Overlay>),
    (mut attention, mut shield, mut errand): (ResMut<Attention>, ResMut<Shield>, ResMut<Errand>),
    (mut pause, mut clock): (ResMut<Pause>, ResMut<Clock>),
) {
    let context = context.get_mut();
    errand.0 = None;
    attention.frames_to_wait = attention.frames_to_wait.saturating_sub(1);
    let is_laid_out = focus::with(context, |focus| focus.finish(egui::Id::new(**screen)));
    attention.is_away &= attention.claims.board_is_in_use;
    let Claims { board_is_in_use, has_dialog, is_binding } = attention.claims;
    let listener = match () {
        () if is_binding => Listener::Binder,
        () if typing::is_open(context) => Listener::Text,
        () if board_is_in_use && !has_dialog && attention.is_away != screen.begins_on_board() => Listener::Board,
        () => Listener::Panels,
    };
    shield.is_unsettled = !is_laid_out || attention.frames_to_wait > 0;
    shield.modal = has_dialog || matches!(**screen, Screen::Title | Screen::Games);
    if std::mem::replace(&mut shield.listener, listener) != listener || shield.is_unsettled {
        clock.keep_drawing();
    }
    if **screen != Screen::Title {
        pause.unwatched = *overlay != Overlay::None || **screen == Screen::Games;
    }
}
