//! Opening and leaving studies, and remembering where each was opened from.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::states::{Menu, Menus, Screen};
use crate::app::{
    common::notice::Notice,
    learn::{Activity, Study},
    model::requests::TurnRequest,
};

/// The screen and menu that each open activity was opened from.
#[derive(Resource, Default)]
pub struct NavStack(Vec<(Screen, Menu)>);

#[derive(Message)]
pub struct LeaveStudy;

#[derive(SystemParam)]
pub struct Navigator<'w> {
    pub study: ResMut<'w, Study>,
    history: ResMut<'w, NavStack>,
    screen: Res<'w, State<Screen>>,
    pub next_screen: ResMut<'w, NextState<Screen>>,
    pub menu: Menus<'w>,
}

impl Navigator<'_> {
    pub fn screen(&self) -> Screen {
        **self.screen
    }

    pub fn open(&mut self, activity: Option<Activity>) {
        let Some(activity) = activity else { return };
        self.study.activities.push(activity);
        self.history.0.push((**self.screen, self.menu.current()));
        self.menu.close();
        (*self.next_screen).set_if_neq(Screen::Study);
    }

    /// Closes all activities and goes to `screen`. They are closed at once, so that none can still change the board.
    pub fn leave_all_for(&mut self, screen: Screen) {
        *self.study = default();
        *self.history = default();
        self.menu.close();
        (*self.next_screen).set_if_neq(screen);
    }
}

pub fn leave(
    mut leave_requests: MessageReader<LeaveStudy>,
    mut navigator: Navigator,
    mut requests: MessageWriter<TurnRequest>,
) {
    if leave_requests.read().count() == 0 {
        return;
    }
    if let Some(Activity::Analysis(analysis)) = navigator.study.activities.last_mut()
        && analysis.editor.take().is_some()
    {
        return;
    }
    navigator.study.activities.pop();
    let (screen, menu) = navigator.history.0.pop().unwrap_or((Screen::Title, Menu::None));
    navigator.menu.open(if menu == Menu::Book { menu } else { Menu::None });
    (*navigator.next_screen).set_if_neq(screen);
    if screen == Screen::Board {
        requests.write(TurnRequest::Resume);
    }
}

pub fn close(mut study: ResMut<Study>, mut history: ResMut<NavStack>, mut notice: ResMut<Notice>) {
    *study = default();
    *history = default();
    if !matches!(*notice, Notice::StorageError(_)) {
        *notice = Notice::None;
    }
}
