//! Placing panels, and telling the board which part of the window they leave it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext,
    egui::{self, Align2, Area, Color32, Frame, Id, Order, Pos2, ScrollArea, Shadow, Stroke, Ui},
};

use super::{
    theme::{INK, MARGIN, SOLID_INK, VEIL},
    widgets::{Weight, button},
};
use crate::app::flow::Shield;

#[derive(SystemParam)]
pub(super) struct Canvas<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    shield: ResMut<'w, Shield>,
}

impl Canvas<'_, '_> {
    pub fn context(&mut self) -> egui::Context {
        self.context.get_mut().clone()
    }

    pub fn screen(&mut self) -> egui::Rect {
        self.context().content_rect()
    }

    pub fn is_portrait(&mut self) -> bool {
        self.screen().aspect_ratio() < 1.0
    }

    /// A column of `width` with its `pivot` at `at`. Returns where it came to lie.
    pub fn panel(
        &mut self,
        name: &str,
        pivot: Align2,
        at: Pos2,
        width: f32,
        contents: impl FnOnce(&mut Ui),
    ) -> egui::Rect {
        let area = Area::new(Id::new(name)).pivot(pivot).fixed_pos(at).constrain(false);
        let height = self.screen().height();
        let shown = area.show(&self.context(), |ui| {
            ui.set_width(width);
            ui.set_max_height(height);
            contents(ui);
        });
        let covered = self.in_pixels(shown.response.rect);
        self.shield.panels.push(covered);
        shown.response.rect
    }

    /// A card beside the board, which gets the rest of the window: a heading, contents that scroll,
    /// and the buttons Back and `onward`. Says which of those were clicked.
    pub fn form(
        &mut self,
        name: &str,
        width: f32,
        heading: impl FnOnce(&mut Ui),
        onward: &str,
        contents: impl FnOnce(&mut Ui),
    ) -> [bool; 2] {
        let (screen, is_portrait) = (self.screen().shrink(MARGIN), self.is_portrait());
        let (pivot, at, width, height) = if is_portrait {
            (Align2::CENTER_BOTTOM, screen.center_bottom(), screen.width(), screen.height() * 0.7)
        } else {
            // From the top, so that a control stays under the pointer as the card grows.
            (Align2::LEFT_TOP, screen.left_top(), width, screen.height())
        };
        let [mut back, mut done] = [false; 2];
        let panel = self.panel(name, pivot, at, width, |ui| {
            card(20).show(ui, |ui| {
                ui.horizontal(heading);
                scrolling(ui, height - 172.0, contents);
                ui.add_space(2.0);
                ui.horizontal(|ui| {
                    ui.allocate_ui(egui::vec2(110.0, 52.0), |ui| back = button(ui, "Back", Weight::Second, true));
                    done = button(ui, onward, Weight::Primary, true);
                });
            });
        });
        let free = if is_portrait {
            screen.with_max_y(panel.top() - MARGIN)
        } else {
            screen.with_min_x(panel.right() + MARGIN).shrink2(egui::vec2(0.0, 1.5 * MARGIN))
        };
        self.frame_board(free);
        [back, done]
    }

    /// A card in the middle of the dimmed screen, which scrolls if it is too tall.
    pub fn dialog(&mut self, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
        let (context, screen) = (self.context(), self.screen());
        let backdrop = Area::new(Id::new("backdrop")).order(Order::Foreground).fixed_pos(screen.min);
        let backdrop = backdrop.show(&context, |ui| {
            ui.allocate_rect(screen, egui::Sense::click());
            ui.painter().rect_filled(screen, 0.0, Color32::from_black_alpha(130));
        });
        let area =
            Area::new(Id::new(name)).order(Order::Foreground).pivot(Align2::CENTER_CENTER).fixed_pos(screen.center());
        context.set_sublayer(backdrop.response.layer_id, area.layer());
        area.show(&context, |ui| {
            ui.set_width(width.min(screen.width() - MARGIN));
            card(24).fill(SOLID_INK).show(ui, |ui| scrolling(ui, screen.height() - 48.0 - MARGIN, contents));
        });
    }

    /// Gives the board `free` to fill.
    pub fn frame_board(&mut self, free: egui::Rect) {
        self.shield.free = Some(self.in_pixels(free));
    }

    /// A painter beneath the panels.
    pub fn backdrop(&mut self) -> egui::Painter {
        self.context().layer_painter(egui::LayerId::background())
    }

    pub fn place_of(&mut self, pixel: Vec2) -> Pos2 {
        egui::pos2(pixel.x, pixel.y) / self.context().zoom_factor()
    }

    fn in_pixels(&mut self, rect: egui::Rect) -> Rect {
        let rect = rect * self.context().zoom_factor();
        Rect::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
    }
}

pub(super) fn card(padding: i8) -> Frame {
    let shadow = Shadow { offset: [0, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(90) };
    Frame::NONE.fill(INK).stroke(Stroke::new(1.0, VEIL)).corner_radius(14).inner_margin(padding).shadow(shadow)
}

/// Full width, and as tall as `contents` up to `height`.
pub(super) fn scrolling(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    ui.scope(|ui| {
        ui.set_max_height(height);
        ScrollArea::vertical().max_height(height).auto_shrink([false, true]).show(ui, contents);
    });
}
