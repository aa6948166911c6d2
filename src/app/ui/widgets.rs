//! The controls that the screens share.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, Align, Align2, Color32, CursorIcon, Layout, Painter, Pos2, Rect, Response, RichText, Sense, Stroke,
    StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};

use super::theme::{self, BRASS, BRIGHT_VEIL, CINNABAR, CONTROL_HEIGHT, GAP, MUTED, PAPER, ROUNDING, VEIL};
use crate::{ai::Level, app::seating::Colour, args::Player};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Weight {
    /// The one thing that most people came to do.
    Primary,
    /// Beside a primary button, and as tall.
    Second,
    Plain,
    /// Stands on the table rather than on a card.
    Floating,
}

/// Takes `rect` for a control, and says how lit it is, from 0 to 1.
pub(super) fn control(ui: &mut Ui, rect: Rect, id: egui::Id, info: impl Fn() -> WidgetInfo) -> (Response, f32) {
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(info);
    if response.has_focus() {
        ui.painter().rect_stroke(rect, ROUNDING, Stroke::new(2.0, BRASS), StrokeKind::Outside);
    }
    let lit = ui.ctx().animate_bool_with_time(id.with("lit"), response.hovered(), 0.1);
    (response, lit)
}

/// A button as wide as the space it is in.
pub(super) fn button(ui: &mut Ui, label: &str, weight: Weight, enabled: bool) -> bool {
    let height = if matches!(weight, Weight::Primary | Weight::Second) { 52.0 } else { CONTROL_HEIGHT };
    let shown = ui.add_enabled_ui(enabled, |ui| {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let (response, lit) = control(ui, rect, id, || WidgetInfo::labeled(WidgetType::Button, enabled, label));
        let (fill, font) = match weight {
            Weight::Primary => (CINNABAR.lerp_to_gamma(Color32::from_rgb(228, 88, 60), lit), theme::strong(20.0)),
            Weight::Second | Weight::Plain => (VEIL.lerp_to_gamma(BRIGHT_VEIL, lit), theme::text(17.0)),
            Weight::Floating => (theme::INK.lerp_to_gamma(Color32::from_rgb(64, 54, 48), lit), theme::text(17.0)),
        };
        let rect = rect.shrink(if response.is_pointer_button_down_on() { 1.5 } else { 0.0 });
        let edge = if weight == Weight::Floating { BRIGHT_VEIL } else { VEIL };
        ui.painter().rect(rect, ROUNDING, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, font, PAPER);
        response.clicked()
    });
    shown.inner
}

/// Buttons side by side, each a label and whether it is enabled. Says which were clicked.
pub(super) fn buttons<const N: usize>(ui: &mut Ui, weight: Weight, labels: [(&str, bool); N]) -> [bool; N] {
    ui.columns(N, |columns| {
        std::array::from_fn(|index| button(&mut columns[index], labels[index].0, weight, labels[index].1))
    })
}

/// One of a few choices, all in sight. Gives the one that was clicked.
pub(super) fn choose<T: PartialEq + Clone>(ui: &mut Ui, current: &T, choices: &[(T, &str)]) -> Option<T> {
    let (id, whole) = ui.allocate_space(vec2(ui.available_width(), 40.0));
    ui.painter().rect_filled(whole, ROUNDING, VEIL);
    let widths: Vec<f32> = choices
        .iter()
        .map(|(_, label)| ui.painter().layout_no_wrap((*label).to_owned(), theme::text(16.0), PAPER).size().x)
        .collect();
    let spare = (whole.width() - widths.iter().sum::<f32>()) / choices.len() as f32;
    let (mut left, mut clicked) = (whole.left(), None);
    for (index, ((value, label), width)) in choices.iter().zip(widths).enumerate() {
        let rect = Rect::from_x_y_ranges(left..=left + width + spare, whole.y_range());
        left = rect.right();
        let chosen = value == current;
        let (response, lit) =
            control(ui, rect, id.with(index), || WidgetInfo::selected(WidgetType::RadioButton, true, chosen, label));
        let fill = if chosen { PAPER } else { Color32::TRANSPARENT.lerp_to_gamma(VEIL, lit) };
        ui.painter().rect_filled(rect.shrink(3.0), ROUNDING - 3, fill);
        let (font, colour) = if chosen { (theme::strong(16.0), theme::SOLID_INK) } else { (theme::text(16.0), PAPER) };
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, font, colour);
        if response.clicked() && !chosen {
            clicked = Some(value.clone());
        }
    }
    clicked
}

/// Like [`choose`], but sets the value.
pub(super) fn pick<T: PartialEq + Clone>(ui: &mut Ui, value: &mut T, choices: &[(T, &str)]) {
    if let Some(chosen) = choose(ui, value, choices) {
        *value = chosen;
    }
}

pub(super) fn switch(ui: &mut Ui, on: &mut bool) {
    pick(ui, on, &[(false, "Off"), (true, "On")]);
}

/// A person, or one of the computer's levels.
pub(super) fn choose_player(ui: &mut Ui, current: Player) -> Option<Player> {
    let levels = Level::ALL.map(|level| Player::level(level.number())).into_iter().zip(["1", "2", "3", "4", "5"]);
    choose(ui, &current, &std::iter::once((Player::Human, "Person")).chain(levels).collect::<Vec<_>>())
}

/// A line of text of at most `limit` characters.
pub(super) fn field(ui: &mut Ui, text: &mut String, hint: &'static str, limit: usize, width: f32) {
    let edit = egui::TextEdit::singleline(text).hint_text(hint).char_limit(limit);
    ui.add_sized([width, 40.0], edit.margin(vec2(10.0, 0.0)).vertical_align(Align::Center));
}

/// A slider with its value beside it as a percentage, in steps of five.
pub(super) fn slider(ui: &mut Ui, value: &mut f32, range: RangeInclusive<f32>) {
    ui.spacing_mut().slider_width = ui.available_width() - 58.0;
    let mut moved = *value;
    if ui.add(egui::Slider::new(&mut moved, range).show_value(false).smart_aim(false)).changed() {
        *value = (moved * 20.0).round() / 20.0;
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| aside(ui, &format!("{:.0}%", *value * 100.0)));
}

/// A label on the left and its control on the right, or above it where there is no room.
pub(super) fn row(ui: &mut Ui, label: &str, label_width: f32, control: impl FnOnce(&mut Ui)) {
    let is_narrow = ui.available_width() < label_width + 240.0;
    if is_narrow {
        ui.label(label);
    }
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 40.0), Layout::left_to_right(Align::Center), |ui| {
        if !is_narrow {
            ui.allocate_ui_with_layout(vec2(label_width - GAP, 40.0), Layout::left_to_right(Align::Center), |ui| {
                ui.set_width(label_width - GAP);
                ui.add(egui::Label::new(label).truncate());
            });
        }
        control(ui);
    });
}

/// A heading that opens and closes what follows it.
pub(super) fn fold(ui: &mut Ui, label: &str, note: &str, open: &mut bool) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 30.0));
    let (response, lit) =
        control(ui, rect, id, || WidgetInfo::selected(WidgetType::CollapsingHeader, true, *open, label));
    *open ^= response.clicked();
    let colour = PAPER.lerp_to_gamma(BRASS, lit);
    let turn = egui::emath::Rot2::from_angle(ui.ctx().animate_bool(id, *open) * std::f32::consts::FRAC_PI_2);
    let chevron = [vec2(-2.5, -5.0), vec2(2.5, 0.0), vec2(-2.5, 5.0)]
        .map(|corner| rect.left_center() + vec2(6.0, 0.0) + turn * corner);
    ui.painter().line(chevron.into(), Stroke::new(2.0, colour));
    ui.painter().text(rect.left_center() + vec2(22.0, 0.0), Align2::LEFT_CENTER, label, theme::strong(17.0), colour);
    ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, note, theme::text(16.0), MUTED);
}

pub(super) fn aside(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(theme::text(16.0)).color(MUTED));
}

/// A marble that stands for a seat.
pub(super) fn paint_marble(painter: &Painter, centre: Pos2, radius: f32, colour: Colour, shapes: bool) {
    let tint = theme::tint(colour);
    for layer in (0..8).map(|layer| layer as f32 / 7.0) {
        let shade = tint.lerp_to_gamma(Color32::BLACK, 0.45 * (1.0 - layer).powi(2));
        painter.circle_filled(centre + vec2(0.13, 0.2) * radius * layer, radius * (1.0 - 0.45 * layer), shade);
    }
    if shapes {
        let mut mesh = egui::Mesh::default();
        let corners: Vec<Pos2> =
            colour.shape().into_iter().map(|corner| centre + egui::Vec2::from(corner) * radius * 0.6).collect();
        std::iter::once(&centre).chain(&corners).for_each(|&corner| mesh.colored_vertex(corner, Color32::WHITE));
        (0..corners.len() as u32)
            .for_each(|index| mesh.add_triangle(0, index + 1, (index + 1) % corners.len() as u32 + 1));
        painter.add(mesh);
        painter.add(egui::Shape::closed_line(corners, Stroke::new(1.2, theme::SOLID_INK)));
    } else {
        painter.circle_filled(centre - vec2(0.34, 0.4) * radius, radius * 0.2, Color32::from_white_alpha(215));
    }
}

pub(super) fn marble(ui: &mut Ui, radius: f32, colour: Colour, shapes: bool) {
    let (_, rect) = ui.allocate_space(egui::Vec2::splat(2.0 * radius));
    paint_marble(ui.painter(), rect.center(), radius, colour, shapes);
}

/// A marble that is clicked to change its colour.
pub(super) fn swatch(ui: &mut Ui, colour: Colour, shapes: bool) -> bool {
    let (id, rect) = ui.allocate_space(vec2(40.0, 40.0));
    let (response, lit) = control(ui, rect, id, || WidgetInfo::labeled(WidgetType::Button, true, colour.name()));
    ui.painter().rect_filled(rect, ROUNDING, VEIL.lerp_to_gamma(BRIGHT_VEIL, lit));
    paint_marble(ui.painter(), rect.center(), 14.0, colour, shapes);
    response.clicked()
}
