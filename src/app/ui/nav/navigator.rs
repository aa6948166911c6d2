//! Opening and leaving studies, and remembering where each was opened from.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::states::{Menu, Menus, Screen};
use crate::app::{
    common::notice::Notice,
    learn::{Activity, Study},
    model::requests::TurnRequest,
};

/// For each activity that is open, where it was opened from.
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

    /// At once, so that no activity has a last word on what the board shows.
    pub fn leave_all_for(&mut self, screen: Screen) {
        *self.study = default();
        *self.history = default();
        self.menu.close();
        (*self.next_screen).set_if_neq(screen);
    }
}

pub fn leave(mut asked: MessageReader<LeaveStudy>, mut navigator: Navigator, mut requests: MessageWriter<TurnRequest>) {
    if asked.read().count() == 0 {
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
    requests.write_batch((screen == Screen::Board).then_some(TurnRequest::Resume));
}

pub fn close(mut study: ResMut<Study>, mut history: ResMut<NavStack>, mut notice: ResMut<Notice>) {
    (*study, *history) = default();
    if !matches!(*notice, Notice::StorageError(_)) {
        *notice = Notice::None;
    }
}
