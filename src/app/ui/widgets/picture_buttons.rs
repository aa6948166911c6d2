//! Buttons with a portrait or an icon.

use bevy_egui::egui::{self, Align2, Painter, Pos2, Rect, Ui, WidgetInfo, WidgetType, vec2};

use super::{
    icons::Icon,
    interaction::{ControlResponse, control},
    paragraph,
    portraits::Portrait,
    push_buttons::{ButtonStyle, paint_face},
};
use crate::app::ui::{
    focus::FocusRole,
    theme::{self, BRASS, BRIGHT_VEIL, CONTROL_HEIGHT, ICON_BUTTON_HEIGHT, MUTED, PAPER, ROUNDING},
};

const MIN_LABELLED_HEIGHT: f32 = 70.0;

#[derive(Clone, Copy)]
pub enum Picture {
    Portrait(Portrait),
    Icon(Icon),
}

impl Picture {
    fn paint(self, painter: &Painter, centre: Pos2, radius: f32) {
        match self {
            Self::Portrait(portrait) => portrait.paint(painter, centre, radius),
            Self::Icon(icon) => {
                painter.circle_filled(centre, radius, BRIGHT_VEIL);
                icon.paint(painter, centre, 1.25 * radius, BRASS);
            }
        }
    }
}

/// A button with a picture, a label and, where there is room, more words.
pub struct PictureButton<'a> {
    pub picture: Picture,
    pub label: &'a str,
    /// Under the label.
    pub detail: &'a str,
    /// At the right of the label.
    pub note: &'a str,
    pub style: ButtonStyle,
    pub is_selected: bool,
    pub role: FocusRole,
}

impl<'a> PictureButton<'a> {
    pub fn new(picture: Picture, label: &'a str) -> Self {
        Self {
            picture,
            label,
            detail: "",
            note: "",
            style: ButtonStyle::Plain,
            is_selected: false,
            role: FocusRole::Plain,
        }
    }

    /// Shows it with the picture at its left. Returns whether it was clicked.
    pub fn row(&self, ui: &mut Ui, size: egui::Vec2) -> bool {
        let (rect, is_clicked) = self.interact(ui, size);
        let (painter, radius) = (ui.painter(), (size.y / 2.0 - 5.0).min(28.0));
        self.picture.paint(painter, rect.left_center() + vec2(radius + 6.0, 0.0), radius);
        let words = rect.with_min_x(rect.left() + 2.0 * radius + 15.0).with_max_x(rect.right() - 10.0);
        let detail_rows = ((size.y - 26.0) / 21.0) as usize;
        let detail = paragraph::truncated(painter, self.detail, theme::text(16.0), MUTED, words.width(), detail_rows);
        let detail_height = if self.detail.is_empty() { 0.0 } else { detail.size().y };
        let top = words.center().y - (21.0 + detail_height) / 2.0;
        let note =
            painter.text(egui::pos2(words.right(), top), Align2::RIGHT_TOP, self.note, theme::strong(16.0), BRASS);
        let label_width = note.left() - words.left() - if self.note.is_empty() { 0.0 } else { 6.0 };
        let label = paragraph::truncated(painter, self.label, theme::strong(17.0), PAPER, label_width, 1);
        painter.galley(egui::pos2(words.left(), top), label, PAPER);
        painter.galley(egui::pos2(words.left(), top + 21.0), detail, MUTED);
        is_clicked
    }

    /// Shows it with the picture above the label, or with the picture alone if it is too short for both.
    pub fn tile(&self, ui: &mut Ui, size: egui::Vec2) -> bool {
        let (rect, is_clicked) = self.interact(ui, size);
        let painter = ui.painter();
        if size.y < MIN_LABELLED_HEIGHT {
            self.picture.paint(painter, rect.center(), size.min_elem() / 2.0 - 4.0);
            return is_clicked;
        }
        let radius = (size.y - 36.0) / 2.0;
        self.picture.paint(painter, rect.center_top() + vec2(0.0, radius + 7.0), radius);
        let label = paragraph::truncated(painter, self.label, theme::text(16.0), PAPER, size.x - 6.0, 1);
        painter.galley(
            Align2::CENTER_BOTTOM.anchor_size(rect.center_bottom() - vec2(0.0, 5.0), label.size()).min,
            label,
            PAPER,
        );
        painter.text(
            rect.center_top() + vec2(radius + 4.0, 8.0),
            Align2::LEFT_TOP,
            self.note,
            theme::strong(16.0),
            BRASS,
        );
        is_clicked
    }

    fn interact(&self, ui: &mut Ui, size: egui::Vec2) -> (Rect, bool) {
        let (id, rect) = ui.allocate_space(size);
        let info = WidgetInfo::selected(WidgetType::Button, true, self.is_selected, self.label);
        let ControlResponse { is_clicked, highlight, .. } = control(ui, rect, id, self.role, info);
        paint_face(ui.painter(), rect, self.style, highlight);
        if self.is_selected {
            ui.painter().rect_stroke(rect, ROUNDING, (2.0, PAPER), egui::StrokeKind::Inside);
        }
        (rect, is_clicked)
    }
}

/// Lays `items` out in rows of equal cells that are at least `min_width` wide. `show` is given each cell's width.
pub fn grid<T>(ui: &mut Ui, items: &[T], min_width: f32, mut show: impl FnMut(&mut Ui, &T, f32)) {
    const SPACING: f32 = 6.0;
    let columns = (((ui.available_width() + SPACING) / (min_width + SPACING)) as usize).max(1);
    let width = ((ui.available_width() + SPACING) / columns as f32 - SPACING).floor();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(SPACING);
        for row in items.chunks(columns) {
            ui.horizontal(|ui| {
                for item in row {
                    show(ui, item, width);
                }
            });
        }
    });
}

/// A row of buttons, each given as an icon, a label and whether it is enabled. Returns which were clicked.
pub fn icon_buttons<const N: usize>(ui: &mut Ui, buttons: [(Icon, &str, bool); N], shows_labels: bool) -> [bool; N] {
    ui.columns(N, |columns| {
        std::array::from_fn(|index| {
            let (icon, label, enabled) = buttons[index];
            icon_button(&mut columns[index], icon, label, enabled, shows_labels)
        })
    })
}

fn icon_button(ui: &mut Ui, icon: Icon, label: &str, enabled: bool, shows_label: bool) -> bool {
    // A disabled control is faded, but the table must not show through its face.
    let unfaded = ui.painter().clone();
    let shown = ui.add_enabled_ui(enabled, |ui| {
        let height = if shows_label { ICON_BUTTON_HEIGHT } else { CONTROL_HEIGHT };
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let info = WidgetInfo::labeled(WidgetType::Button, enabled, label);
        let ControlResponse { is_clicked, highlight, .. } = control(ui, rect, id, FocusRole::Plain, info);
        let painter = ui.painter();
        paint_face(&unfaded, rect, ButtonStyle::Floating, highlight);
        icon.paint(painter, rect.center() - vec2(0.0, if shows_label { 10.0 } else { 0.0 }), 23.0, BRASS);
        if shows_label {
            painter.text(rect.center_bottom() - vec2(0.0, 4.0), Align2::CENTER_BOTTOM, label, theme::text(16.0), PAPER);
        }
        is_clicked
    });
    shown.inner
}
