//! The controls that the screens share.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, Align, Align2, Color32, CursorIcon, Layout, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, vec2,
};

use super::{
    announcer,
    focus::{self, FocusResponse, FocusRole},
    guard, prose,
    theme::{self, BRASS, BRIGHT_VEIL, CINNABAR, CONTROL_HEIGHT, EMBER, GAP, JADE, MUTED, PAPER, ROUNDING, VEIL},
};
use crate::{
    ai::Level,
    app::{bindings::InputAction, devices::Device},
    args::Player,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ButtonStyle {
    /// The one thing that most people came to do.
    Primary,
    /// Beside a primary button, and as tall.
    Second,
    Plain,
    /// Stands on the table rather than on a card.
    Floating,
}

pub(super) struct ControlResponse {
    pub response: Response,
    /// By any device.
    pub is_clicked: bool,
    /// From 0 to 1.
    pub lit: f32,
    pub order: Option<InputAction>,
    /// Where a slider has been clicked, or is being dragged to.
    pub grip: Option<Pos2>,
}

/// Takes `rect` for a control. One that is disabled can still have the focus, which so never jumps away.
pub(super) fn control(ui: &mut Ui, rect: Rect, id: egui::Id, role: FocusRole, info: WidgetInfo) -> ControlResponse {
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    let FocusResponse { is_focused, order } =
        focus::offer(ui, id, rect, role, info.label.as_deref().unwrap_or_default());
    response.widget_info(|| info.clone());
    if is_focused {
        ring(ui, rect);
        announcer::tell_of_control(ui.ctx(), &info);
    }
    // Screen readers follow egui's focus.
    if is_focused && !response.has_focus() {
        response.request_focus();
    }
    if response.clicked() {
        focus::with(ui.ctx(), |focus| focus.go_to(id));
    }
    let lit = ui.ctx().animate_bool_with_time(id.with("lit"), response.hovered() || is_focused, 0.1);
    let is_pressed = response.clicked() || order == Some(InputAction::Confirm) && info.enabled;
    let is_clicked = is_pressed && guard::admits_press(ui, id.with(&info.label));
    if role != FocusRole::Slider {
        return ControlResponse { response, is_clicked, lit, order, grip: None };
    }
    let grip = response.interact_pointer_pos().filter(|_| is_clicked).or(sideways_drag(ui, &response));
    ControlResponse { order: order.or(announcer::slider_step(ui, id)), response, is_clicked, lit, grip }
}

/// Where a drag that began on the control has come to, if it set out sideways. One up or down scrolls the panel.
fn sideways_drag(ui: &Ui, response: &Response) -> Option<Pos2> {
    const SLACK: f32 = 8.0;
    let key = response.id.with("is sideways");
    let Some((origin, at)) = ui.input(|input| input.pointer.press_origin().zip(input.pointer.interact_pos())) else {
        ui.data_mut(|data| data.remove::<bool>(key));
        return None;
    };
    let began_here = response.interact_rect.contains(origin) && ui.ctx().layer_id_at(origin) == Some(ui.layer_id());
    let travel = (at - origin).abs();
    if began_here && travel.max_elem() > SLACK {
        ui.data_mut(|data| *data.get_temp_mut_or(key, travel.x > travel.y));
    }
    ui.data(|data| data.get_temp(key)).unwrap_or(false).then_some(at)
}

pub(super) fn ring(ui: &Ui, rect: Rect) {
    let mut painter = ui.ctx().layer_painter(ui.layer_id());
    painter.set_clip_rect(ui.clip_rect());
    painter.rect_stroke(rect, ROUNDING, Stroke::new(3.0, BRASS), StrokeKind::Outside);
}

/// What a passage has for a ring.
pub(super) fn margin_mark(ui: &Ui, rect: Rect) {
    let mut painter = ui.ctx().layer_painter(ui.layer_id());
    painter.set_clip_rect(ui.clip_rect().expand2(vec2(8.0, 0.0)));
    painter.vline(rect.left() - 7.0, rect.y_range(), Stroke::new(3.0, BRASS));
}

/// A button as wide as the space it is in.
pub(super) fn button(ui: &mut Ui, label: &str, weight: ButtonStyle, enabled: bool) -> bool {
    let height = if matches!(weight, ButtonStyle::Primary | ButtonStyle::Second) { 52.0 } else { CONTROL_HEIGHT };
    let shown = ui.add_enabled_ui(enabled, |ui| {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let role = if weight == ButtonStyle::Primary { FocusRole::First } else { FocusRole::Plain };
        let ControlResponse { response, is_clicked, lit, .. } =
            control(ui, rect, id, role, WidgetInfo::labeled(WidgetType::Button, enabled, label));
        let (fill, font) = match weight {
            ButtonStyle::Primary => (CINNABAR.lerp_to_gamma(Color32::from_rgb(228, 88, 60), lit), theme::strong(20.0)),
            ButtonStyle::Second | ButtonStyle::Plain => (VEIL.lerp_to_gamma(BRIGHT_VEIL, lit), theme::text(17.0)),
            ButtonStyle::Floating => (
                theme::INK.lerp_to_gamma(Color32::from_rgb(64, 54, 48), lit),
                theme::text(if rect.width() < 66.0 { 16.0 } else { 17.0 }),
            ),
        };
        let rect = rect.shrink(if response.is_pointer_button_down_on() { 1.5 } else { 0.0 });
        let edge = if weight == ButtonStyle::Floating { BRIGHT_VEIL } else { VEIL };
        ui.painter().rect(rect, ROUNDING, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, font, PAPER);
        is_clicked
    });
    shown.inner
}

/// A player's name, cut to a length that fits on a button.
pub(super) fn shortened(name: &str) -> String {
    const LONGEST: usize = 10;
    match name.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", name[..end].trim_end()),
        None => name.to_owned(),
    }
}

/// Buttons side by side, each a label and whether it is enabled. Says which were clicked.
pub(super) fn buttons<const N: usize>(ui: &mut Ui, weight: ButtonStyle, labels: [(&str, bool); N]) -> [bool; N] {
    ui.columns(N, |columns| {
        std::array::from_fn(|index| button(&mut columns[index], labels[index].0, weight, labels[index].1))
    })
}

/// One of a few choices, all in sight, on as many lines as they need. Gives the one that was clicked.
pub(super) fn choose<T: PartialEq + Clone>(ui: &mut Ui, current: &T, choices: &[(T, impl AsRef<str>)]) -> Option<T> {
    let choices: Vec<(&T, &str)> = choices.iter().map(|(value, label)| (value, label.as_ref())).collect();
    let needs = |(_, label): &(&T, &str)| {
        (ui.painter().layout_no_wrap((*label).to_owned(), theme::strong(16.0), PAPER).size().x + 14.0)
            .max(CONTROL_HEIGHT)
    };
    let (widths, room): (Vec<f32>, f32) = (choices.iter().map(needs).collect(), ui.available_width());
    let fits = |&across: &usize| widths.chunks(across).all(|line| line.iter().sum::<f32>() <= room);
    let across = (1..=choices.len()).map(|lines| choices.len().div_ceil(lines)).find(fits).unwrap_or(1);
    let (id, whole) = ui.allocate_space(vec2(room, CONTROL_HEIGHT * choices.len().div_ceil(across) as f32));
    ui.painter().rect_filled(whole, ROUNDING, VEIL);
    let role = choices
        .iter()
        .position(|&(value, _)| value == current)
        .map_or(FocusRole::Plain, |at| FocusRole::Beside(id.with(at)));
    let (mut rect, mut clicked) = (Rect::NOTHING, None);
    for (index, &(value, label)) in choices.iter().enumerate() {
        let line = widths.chunks(across).nth(index / across).unwrap_or_default();
        let width = widths[index] + (room - line.iter().sum::<f32>()) / line.len() as f32;
        let line_start = whole.min + vec2(0.0, CONTROL_HEIGHT * (index / across) as f32);
        let corner = if index.is_multiple_of(across) { line_start } else { rect.right_top() };
        rect = Rect::from_min_size(corner, vec2(width, CONTROL_HEIGHT));
        let chosen = value == current;
        let info = WidgetInfo::selected(WidgetType::RadioButton, true, chosen, label);
        let ControlResponse { is_clicked, lit, .. } = control(ui, rect, id.with(index), role, info);
        let fill = if chosen { PAPER } else { Color32::TRANSPARENT.lerp_to_gamma(VEIL, lit) };
        ui.painter().rect_filled(rect.shrink(3.0), ROUNDING - 3, fill);
        let (font, colour) = if chosen { (theme::strong(16.0), theme::SOLID_INK) } else { (theme::text(16.0), PAPER) };
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, font, colour);
        if is_clicked && !chosen {
            clicked = Some(value.clone());
        }
    }
    clicked
}

/// Like [`choose`], but sets the value.
pub(super) fn pick<T: PartialEq + Clone>(ui: &mut Ui, value: &mut T, choices: &[(T, impl AsRef<str>)]) {
    if let Some(chosen) = choose(ui, value, choices) {
        *value = chosen;
    }
}

pub(super) fn switch(ui: &mut Ui, on: &mut bool) {
    pick(ui, on, &[(false, tr!("off")), (true, tr!("on"))]);
}

/// A person, or one of the computer's levels.
pub(super) fn choose_player(ui: &mut Ui, current: Player) -> Option<Player> {
    let levels = Level::ALL.map(|level| Player::level(level.number())).into_iter().zip(["1", "2", "3", "4", "5"]);
    choose(ui, &current, &std::iter::once((Player::Human, tr!("person"))).chain(levels).collect::<Vec<_>>())
}

/// A slider with its value beside it as a percentage, in steps of five.
pub(super) fn slider(ui: &mut Ui, label: &str, value: &mut f32, range: RangeInclusive<f32>) {
    const STEPS: f32 = 20.0;
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    let rail = Rect::from_x_y_ranges(rect.left() + 16.0..=rect.right() - 78.0, rect.center().y..=rect.center().y);
    let slider = control(ui, rect, id, FocusRole::Slider, WidgetInfo::slider(true, f64::from(*value), label));
    let moved = match (slider.grip, slider.order) {
        (Some(pointer), _) => egui::remap(pointer.x, rail.x_range(), range.clone()),
        (_, Some(InputAction::Left)) => *value - 1.0 / STEPS,
        (_, Some(InputAction::Right)) => *value + 1.0 / STEPS,
        _ => *value,
    };
    if moved != *value {
        *value = ((moved * STEPS).round() / STEPS).clamp(*range.start(), *range.end());
    }
    let (painter, handle) = (ui.painter(), egui::remap(*value, range, rail.x_range()));
    painter.rect_filled(rail.expand(3.0), 3.0, BRIGHT_VEIL);
    painter.rect_filled(rail.with_max_x(handle).expand(3.0), 3.0, CINNABAR);
    painter.circle_filled(egui::pos2(handle, rail.top()), 10.0 + 2.0 * slider.lit, PAPER);
    let percentage = format!("{:.0}%", *value * 100.0);
    painter.text(rect.right_center() - vec2(8.0, 0.0), Align2::RIGHT_CENTER, percentage, theme::text(16.0), MUTED);
}

/// Says what can be done on the board. Keys and pads, which cannot simply point, get a button that leads there.
/// Both take the same room, so that nothing shifts when the device changes.
pub(super) fn way_to_board(ui: &mut Ui, device: Device, label: &str, words: &str) -> bool {
    let shown = ui.scope(|ui| {
        if device.controller().is_some() {
            return button(ui, label, ButtonStyle::Plain, true);
        }
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
        let galley = prose::wrap(ui.painter(), words, theme::text(17.0), BRASS, rect.width());
        ui.painter().galley(Align2::LEFT_CENTER.anchor_size(rect.left_center(), galley.size()).min, galley, BRASS);
        false
    });
    shown.inner
}

/// A label on the left and its control on the right, or above it where there is no room.
pub(super) fn row(ui: &mut Ui, label: &str, label_width: f32, control: impl FnOnce(&mut Ui)) {
    let is_narrow = ui.available_width() < label_width + 260.0;
    if is_narrow {
        ui.label(label);
        ui.add_space(-6.0);
    }
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), CONTROL_HEIGHT),
        Layout::left_to_right(Align::Center),
        |ui| {
            if !is_narrow {
                ui.allocate_ui_with_layout(
                    vec2(label_width - GAP, CONTROL_HEIGHT),
                    Layout::left_to_right(Align::Center),
                    |ui| {
                        ui.set_width(label_width - GAP);
                        ui.add(egui::Label::new(label).truncate());
                    },
                );
            }
            control(ui);
        },
    );
}

/// A heading that opens and closes what follows it.
pub(super) fn fold(ui: &mut Ui, label: &str, note: &str, open: &mut bool) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    let ControlResponse { is_clicked, lit, .. } =
        control(ui, rect, id, FocusRole::Plain, WidgetInfo::selected(WidgetType::CollapsingHeader, true, *open, label));
    *open ^= is_clicked;
    let rect = rect.shrink2(vec2(6.0, 0.0));
    let colour = PAPER.lerp_to_gamma(BRASS, lit);
    let turn = egui::emath::Rot2::from_angle(ui.ctx().animate_bool(id, *open) * std::f32::consts::FRAC_PI_2);
    let chevron = [vec2(-2.5, -5.0), vec2(2.5, 0.0), vec2(-2.5, 5.0)]
        .map(|corner| rect.left_center() + vec2(6.0, 0.0) + turn * corner);
    ui.painter().line(chevron.into(), Stroke::new(2.0, colour));
    ui.painter().text(rect.left_center() + vec2(22.0, 0.0), Align2::LEFT_CENTER, label, theme::strong(17.0), colour);
    ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, note, theme::text(16.0), MUTED);
}

pub(super) fn muted_text(ui: &mut Ui, text: &str) {
    prose::styled(ui, text, theme::text(16.0), MUTED);
}

/// Words on whether something was right, after a tick or a cross.
pub(super) fn verdict(ui: &mut Ui, text: &str, is_right: bool) {
    announcer::tell(ui.ctx(), announcer::Topic::Verdict, text);
    ui.horizontal_top(|ui| {
        let ((_, sign), colour) = (ui.allocate_space(vec2(18.0, 22.0)), if is_right { JADE } else { EMBER });
        let strokes: [[(f32, f32); 2]; 2] = match is_right {
            true => [[(-8.0, 0.0), (-2.0, 6.0)], [(-3.0, 6.0), (8.0, -6.0)]],
            false => [[(-6.0, -6.0), (6.0, 6.0)], [(-6.0, 6.0), (6.0, -6.0)]],
        };
        for stroke in strokes {
            ui.painter().line_segment(stroke.map(|(x, y)| sign.center() + vec2(x, y)), (3.0, colour));
        }
        prose::styled(ui, text, theme::text(17.0), colour);
    });
}

/// A bar that is filled to `share`.
pub(super) fn progress(ui: &mut Ui, share: f32) {
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 5.0));
    ui.painter().rect_filled(bar, 3.0, BRIGHT_VEIL);
    ui.painter().rect_filled(bar.with_max_x(bar.left() + 5.0 + (bar.width() - 5.0) * share), 3.0, BRASS);
}

/// A button in a list, with a note at its right. What does not fit of its label is cut at a space.
pub(super) fn entry(ui: &mut Ui, label: &str, note: &str) -> bool {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    let info = WidgetInfo::labeled(WidgetType::Button, true, format!("{label} {note}").trim());
    let ControlResponse { is_clicked, lit, .. } = control(ui, rect, id, FocusRole::Plain, info);
    let (painter, inner) = (ui.painter(), rect.shrink2(vec2(12.0, 0.0)));
    painter.rect_filled(rect, ROUNDING, VEIL.lerp_to_gamma(BRIGHT_VEIL, lit));
    let room = painter.text(inner.right_center(), Align2::RIGHT_CENTER, note, theme::strong(16.0), BRASS).left()
        - inner.left()
        - 6.0;
    let rows = painter.layout(label.to_owned(), theme::text(17.0), PAPER, room);
    let fitting: String = rows.rows.iter().take(1).flat_map(|row| &row.glyphs).map(|glyph| glyph.chr).collect();
    painter.text(inner.left_center(), Align2::LEFT_CENTER, fitting, theme::text(17.0), PAPER);
    is_clicked
}

/// A name, and its value at the right.
pub(super) fn figure(ui: &mut Ui, name: &str, value: &str) {
    ui.horizontal(|ui| {
        muted_text(ui, name);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(egui::Label::new(egui::RichText::new(value).font(theme::strong(17.0))).truncate())
        });
    });
}
