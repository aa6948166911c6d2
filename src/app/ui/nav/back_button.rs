//! The browser's Back button, which closes a dialog or leaves a screen before it leaves the site.

use bevy::prelude::*;

use super::{
    navigator::LeaveStudy,
    selection::PickerMode,
    states::{Menu, Menus, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BackPressed>().add_systems(Update, go_back.run_if(on_message::<BackPressed>));
    #[cfg(target_family = "wasm")]
    app.add_systems(Last, follow_history);
}

#[derive(Message)]
pub struct BackPressed;

/// The number of Back presses that lead to the title screen. The browser's history is kept that many entries deep.
pub fn depth(screen: Screen, menu: Menu, picker_mode: PickerMode, activities: usize) -> usize {
    let dialogs = std::iter::successors(Some(menu), |menu| Some(menu.parent(screen)));
    let screens = match screen {
        Screen::Study => 2 + activities,
        _ => std::iter::successors(screen.parent(picker_mode), |screen| screen.parent(picker_mode)).count(),
    };
    screens + dialogs.take_while(|&menu| menu != Menu::None).count()
}

fn go_back(
    screen: Res<State<Screen>>,
    mut next_screen: ResMut<NextState<Screen>>,
    picker_mode: Res<PickerMode>,
    mut menu: Menus,
    mut leave: MessageWriter<LeaveStudy>,
) {
    if menu.current() != Menu::None {
        menu.go_back(**screen);
    } else if **screen == Screen::Study {
        leave.write(LeaveStudy);
    } else if let Some(parent) = screen.parent(*picker_mode) {
        next_screen.set(parent);
    }
}

#[cfg(target_family = "wasm")]
fn follow_history(
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    picker_mode: Res<PickerMode>,
    study: Res<crate::app::learn::Study>,
    mut presses: MessageWriter<BackPressed>,
    mut last_depth: Local<Option<usize>>,
) {
    let depth = depth(**screen, **menu, *picker_mode, study.activities.len());
    if *last_depth != Some(depth) {
        *last_depth = Some(depth);
        crate::app::platform::web::page::set_history_depth(depth);
    }
    if crate::app::platform::web::page::take_back_press() {
        presses.write(BackPressed);
    }
}
