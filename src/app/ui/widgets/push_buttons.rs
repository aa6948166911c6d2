//! Buttons.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use super::{
    card,
    interaction::{ControlResponse, control},
    paragraph,
};
use crate::app::{
    model::devices::Device,
    ui::{
        focus::FocusRole,
        theme::{self, BRASS, BRIGHT_VEIL, CINNABAR, CONTROL_HEIGHT, EDGE, PAPER, ROUNDING, VEIL},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum ButtonStyle {
    /// The main action of a screen or dialog.
    Primary,
    /// A secondary button beside a primary one, and as tall.
    Second,
    Plain,
    /// A button drawn directly over the 3D scene rather than on a card.
    Floating,
    /// A floating button beside a primary one, and as tall.
    FloatingSecond,
}

/// A button as wide as the space it is in.
pub fn button(ui: &mut Ui, label: &str, style: ButtonStyle, enabled: bool) -> bool {
    let height = if matches!(style, ButtonStyle::Plain | ButtonStyle::Floating) { CONTROL_HEIGHT } else { 52.0 };
    let shown = ui.add_enabled_ui(enabled, |ui| {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let role = if style == ButtonStyle::Primary { FocusRole::First } else { FocusRole::Plain };
        let ControlResponse { response, is_clicked, highlight, .. } =
            control(ui, rect, id, role, WidgetInfo::labeled(WidgetType::Button, enabled, label));
        let rect = rect.shrink(if response.is_pointer_button_down_on() { 1.5 } else { 0.0 });
        paint_face(ui.painter(), rect, style, highlight);
        let mut font = if style == ButtonStyle::Primary { theme::strong(20.0) } else { theme::text(17.0) };
        let width = ui.painter().layout_no_wrap(label.to_owned(), font.clone(), PAPER).size().x;
        font.size = (font.size * (rect.width() - 12.0) / width).floor().clamp(16.0, font.size);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, font, PAPER);
        is_clicked
    });
    shown.inner
}

/// Paints a button without its label.
pub(super) fn paint_face(painter: &Painter, rect: Rect, style: ButtonStyle, highlight: f32) {
    let (fill, edge) = match style {
        ButtonStyle::Primary => (CINNABAR.lerp_to_gamma(Color32::from_rgb(228, 88, 60), highlight), EDGE),
        ButtonStyle::Second | ButtonStyle::Plain => (VEIL.lerp_to_gamma(BRIGHT_VEIL, highlight), VEIL),
        ButtonStyle::Floating | ButtonStyle::FloatingSecond => {
            (theme::INK.lerp_to_gamma(Color32::from_rgb(78, 56, 44), highlight), EDGE)
        }
    };
    if !matches!(style, ButtonStyle::Second | ButtonStyle::Plain) {
        painter.rect_filled(rect.translate(vec2(0.0, 2.5)), ROUNDING, Color32::from_black_alpha(130));
    }
    painter.rect(rect, ROUNDING, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    painter.add(card::sheen(painter.ctx(), rect, ROUNDING));
}

/// A player's name, cut to a length that fits on a button.
pub fn shortened(name: &str) -> String {
    const MAX_CHARS: usize = 12;
    match name.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}…", name[..end].trim_end()),
        None => name.to_owned(),
    }
}

/// A row of buttons, each given as a label and whether it is enabled. Returns which were clicked.
pub fn buttons<const N: usize>(ui: &mut Ui, style: ButtonStyle, labels: [(&str, bool); N]) -> [bool; N] {
    ui.columns(N, |columns| {
        std::array::from_fn(|index| button(&mut columns[index], labels[index].0, style, labels[index].1))
    })
}

/// A prompt to act on the board: text for a pointer, or for a keyboard or gamepad a button that focuses the board.
/// Both take the same room, so that nothing shifts when the device changes.
pub fn board_prompt(ui: &mut Ui, device: Device, label: &str, words: &str) -> bool {
    let shown = ui.scope(|ui| {
        if device.controller().is_some() {
            return button(ui, label, ButtonStyle::Plain, true);
        }
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
        let galley = paragraph::wrap(ui.painter(), words, theme::text(17.0), BRASS, rect.width());
        ui.painter().galley(Align2::LEFT_CENTER.anchor_size(rect.left_center(), galley.size()).min, galley, BRASS);
        false
    });
    shown.inner
}

/// A button in a list, with a note at its right. A label that is too long ends in an ellipsis.
pub fn entry(ui: &mut Ui, label: &str, note: &str) -> bool {
    styled_entry(ui, label, note, ButtonStyle::Plain)
}

/// An [`entry`] that may be floating.
pub fn styled_entry(ui: &mut Ui, label: &str, note: &str, style: ButtonStyle) -> bool {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    let info = WidgetInfo::labeled(WidgetType::Button, true, format!("{label} {note}").trim());
    let ControlResponse { is_clicked, highlight, .. } = control(ui, rect, id, FocusRole::Plain, info);
    let painter = ui.painter();
    let inner = rect.shrink2(vec2(12.0, 0.0));
    paint_face(painter, rect, style, highlight);
    let label_width = painter.text(inner.right_center(), Align2::RIGHT_CENTER, note, theme::strong(16.0), BRASS).left()
        - inner.left()
        - 6.0;
    let galley = paragraph::truncated(painter, label, theme::text(17.0), PAPER, label_width, 1);
    painter.galley(Align2::LEFT_CENTER.anchor_size(inner.left_center(), galley.size()).min, galley, PAPER);
    is_clicked
}
