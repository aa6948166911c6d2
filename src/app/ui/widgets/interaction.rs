//! The behaviour that all controls share: clicks, focus and highlighting.

use bevy_egui::egui::{self, CursorIcon, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::app::{
    settings::bindings::InputAction,
    ui::{
        focus::{self, FocusResponse, FocusRole, guard, screen_reader},
        theme::{BRASS, ROUNDING},
    },
};

pub struct ControlResponse {
    pub response: Response,
    /// Whether the control was activated, by any device.
    pub is_clicked: bool,
    /// The strength of the hover or focus highlight, from 0 to 1.
    pub highlight: f32,
    /// The key or gamepad action that the control must handle in this pass.
    pub order: Option<InputAction>,
    /// Where a slider has been clicked, or is being dragged to.
    pub drag_position: Option<Pos2>,
}

/// Makes `rect` an interactive control. A disabled control stays focusable, so that the focus never jumps away.
pub fn control(ui: &mut Ui, rect: Rect, id: egui::Id, role: FocusRole, info: WidgetInfo) -> ControlResponse {
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    let FocusResponse { is_focused, action } =
        focus::register(ui, id, rect, role, info.label.as_deref().unwrap_or_default());
    response.widget_info(|| info.clone());
    if is_focused {
        focus_ring(ui, rect);
        screen_reader::say_control(ui.ctx(), &info);
    }
    // Screen readers follow egui's focus.
    if is_focused && !response.has_focus() {
        response.request_focus();
    }
    if response.clicked() {
        focus::with(ui.ctx(), |focus| focus.go_to(id));
    }
    let highlight = ui.ctx().animate_bool_with_time(id.with("lit"), response.hovered() || is_focused, 0.1);
    let is_pressed = response.clicked() || action == Some(InputAction::Confirm) && info.enabled;
    let is_clicked = is_pressed && guard::accepts_press(ui, id.with(&info.label));
    if role != FocusRole::Slider {
        return ControlResponse { response, is_clicked, highlight, order: action, drag_position: None };
    }
    let drag_position = response.interact_pointer_pos().filter(|_| is_clicked).or(sideways_drag(ui, &response));
    ControlResponse {
        order: action.or(screen_reader::slider_step(ui, id)),
        response,
        is_clicked,
        highlight,
        drag_position,
    }
}

/// The pointer's position in a drag that began horizontally on the control. A vertical drag scrolls the panel instead.
fn sideways_drag(ui: &Ui, response: &Response) -> Option<Pos2> {
    const DRAG_THRESHOLD: f32 = 8.0;
    let key = response.id.with("is sideways");
    let Some((origin, at)) = ui.input(|input| input.pointer.press_origin().zip(input.pointer.interact_pos())) else {
        ui.data_mut(|data| data.remove::<bool>(key));
        return None;
    };
    let began_here = response.interact_rect.contains(origin) && ui.ctx().layer_id_at(origin) == Some(ui.layer_id());
    let travel = (at - origin).abs();
    if began_here && travel.max_elem() > DRAG_THRESHOLD {
        ui.data_mut(|data| *data.get_temp_mut_or(key, travel.x > travel.y));
    }
    ui.data(|data| data.get_temp(key)).unwrap_or(false).then_some(at)
}

pub fn focus_ring(ui: &Ui, rect: Rect) {
    let mut painter = ui.ctx().layer_painter(ui.layer_id());
    painter.set_clip_rect(ui.clip_rect());
    painter.rect_stroke(rect, ROUNDING, Stroke::new(3.0, BRASS), StrokeKind::Outside);
}

/// Paints the focus indicator for text: a bar in the margin instead of a ring.
pub fn margin_mark(ui: &Ui, rect: Rect) {
    let mut painter = ui.ctx().layer_painter(ui.layer_id());
    painter.set_clip_rect(ui.clip_rect().expand2(vec2(8.0, 0.0)));
    painter.vline(rect.left() - 7.0, rect.y_range(), Stroke::new(3.0, BRASS));
}
