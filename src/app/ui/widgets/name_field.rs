//! The field for one's name in rooms, with a portrait for each profile that fills it in.

use bevy_egui::egui::{Ui, Vec2};

use super::{
    picture_buttons::{Picture, PictureButton},
    portraits::Portrait,
    text_field,
};
use crate::{
    app::{
        profiles::{Profile, Profiles},
        settings::seat_config::is_same_name,
        ui::theme::{CONTROL_HEIGHT, GAP},
    },
    online::LONGEST_NAME,
};

const MIN_FIELD_WIDTH: f32 = 130.0;

pub fn show(ui: &mut Ui, profiles: &Profiles, name: &mut String) {
    let room_for = (ui.available_width() - MIN_FIELD_WIDTH) / (CONTROL_HEIGHT + GAP);
    let named = profiles.all().map(|(_, profile)| profile).filter(|profile| !profile.name.is_empty());
    let shortcuts: Vec<&Profile> = named.take(room_for as usize).collect();
    let width = ui.available_width() - shortcuts.len() as f32 * (CONTROL_HEIGHT + GAP);
    text_field::field(ui, name, [tr!("your-name"), ""], LONGEST_NAME, width);
    for profile in shortcuts {
        let button = PictureButton::new(Picture::Portrait(Portrait::Person(profile.portrait)), &profile.name);
        let is_selected = is_same_name(name, &profile.name);
        if (PictureButton { is_selected, ..button }).tile(ui, Vec2::splat(CONTROL_HEIGHT)) {
            name.clone_from(&profile.name);
        }
    }
}
