//! The button that shows who is in a seat, and is pressed to change that.

use bevy_egui::egui::{Ui, vec2};

use super::{
    icons::Icon,
    picture_buttons::{Picture, PictureButton},
    portraits::Portrait,
};
use crate::{
    app::{
        model::match_view::MatchView,
        profiles::Profiles,
        ui::{text::people, theme::MUTED},
    },
    rules::Seat,
};

pub const HEIGHT: f32 = 52.0;

pub fn show(ui: &mut Ui, match_view: &MatchView, profiles: &Profiles, seat: Seat, width: f32) -> bool {
    let (name, detail) = (people::seat_name(match_view, seat), people::seat_detail(match_view, profiles, seat));
    let picture = Picture::Portrait(Portrait::of_seat(match_view, profiles, seat));
    let corner = ui.cursor().min;
    // The note keeps the name clear of the chevron.
    let button = PictureButton { detail: &detail, note: "    ", ..PictureButton::new(picture, &name) };
    let is_clicked = button.row(ui, vec2(width, HEIGHT));
    Icon::CHEVRON.paint(ui.painter(), corner + vec2(width - 17.0, 17.0), 16.0, MUTED);
    is_clicked
}
