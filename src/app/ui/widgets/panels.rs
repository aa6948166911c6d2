//! Placing panels, and telling the board which part of the window they leave it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext,
    egui::{
        self, Align2, Area, Color32, Frame, Id, Order, Pos2, ScrollArea, Shadow, Stroke, Ui,
        scroll_area::ScrollAreaOutput,
    },
};

use super::{
    interaction,
    push_buttons::{ButtonStyle, button},
};
use crate::app::{
    common::window,
    model::{
        devices::{Device, Devices},
        ui_input::UiInputCapture,
    },
    settings::bindings::InputAction,
    ui::{
        focus::{
            self, FocusRole,
            owner::{FocusOwner, FocusRequests},
        },
        theme::{self, BRIGHT_VEIL, INK, MARGIN, NARROW_MARGIN, SOLID_INK, VEIL},
    },
};

/// What a press of up or down scrolls by.
const SCROLL_STEP: f32 = 78.0;
/// Room round scrolling contents, so that the focus's ring is not cut off.
const RING_ROOM: i8 = 4;

#[derive(SystemParam)]
pub struct Panels<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    capture: ResMut<'w, UiInputCapture>,
    focus_owner: ResMut<'w, FocusOwner>,
    pub devices: ResMut<'w, Devices>,
}

impl Panels<'_, '_> {
    pub fn context(&mut self) -> egui::Context {
        self.context.get_mut().clone()
    }

    /// The window, less the prompts' strip of an upright one.
    pub fn screen(&mut self) -> egui::Rect {
        let has_strip = self.is_portrait() && self.device().controller().is_some();
        let whole = self.context().content_rect();
        whole.with_max_y(whole.bottom() - if has_strip { theme::PROMPT_ROW_HEIGHT } else { 0.0 })
    }

    pub fn is_portrait(&mut self) -> bool {
        window::is_portrait(Vec2::from(<[f32; 2]>::from(self.context().content_rect().size())))
    }

    /// The space round a card, and within it.
    fn margins(&mut self) -> (f32, i8) {
        if self.is_portrait() { (NARROW_MARGIN, 14) } else { (MARGIN, 20) }
    }

    /// The one used last.
    pub fn device(&self) -> Device {
        self.devices.last
    }

    pub fn capture(&self) -> &UiInputCapture {
        &self.capture
    }

    pub fn focus_requests(&self) -> &FocusRequests {
        &self.focus_owner.focus_requests
    }

    /// Says that there is something to pick on the board, and hands it the focus if that is wanted `now`.
    pub fn use_board(&mut self, now: bool) {
        self.focus_owner.focus_requests.board_is_in_use = true;
        self.focus_owner.is_away |= now;
    }

    /// Asks for the next key or button as it is, whatever it is bound to.
    pub fn await_input(&mut self) {
        self.focus_owner.focus_requests.is_binding = true;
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
        self.capture.panels.push(covered);
        shown.response.rect
    }

    /// A card beside the board, which gets the rest of the window: a heading, contents that scroll,
    /// and buttons, of which the last leads onward. Says which of those were clicked.
    /// It has `width`, or on an upright screen at most `portrait_share` of the height.
    pub fn form<const N: usize>(
        &mut self,
        name: &str,
        [width, portrait_share]: [f32; 2],
        heading: impl FnOnce(&mut Ui),
        labels: [&str; N],
        contents: impl FnOnce(&mut Ui),
    ) -> [bool; N] {
        let ((margin, padding), is_portrait) = (self.margins(), self.is_portrait());
        let screen = self.screen().shrink(margin);
        let (pivot, at, width, height) = if is_portrait {
            (Align2::CENTER_BOTTOM, screen.center_bottom(), screen.width(), screen.height() * portrait_share)
        } else {
            // From the top, so that a control stays under the pointer as the card grows.
            (Align2::LEFT_TOP, screen.left_top(), width, screen.height())
        };
        let (mut clicked, lesser) = ([false; N], egui::vec2(if N > 2 { 86.0 } else { 110.0 }, 52.0));
        let panel = self.panel(name, pivot, at, width, |ui| {
            card(padding).show(ui, |ui| {
                let heading = ui.horizontal(heading).response.rect.height();
                scrolling(ui, height - heading - 2.0 * f32::from(padding) - 76.0, contents);
                ui.add_space(2.0);
                ui.horizontal(|ui| {
                    clicked = std::array::from_fn(|index| match index + 1 < N {
                        true => ui.allocate_ui(lesser, |ui| button(ui, labels[index], ButtonStyle::Second, true)).inner,
                        false => button(ui, labels[index], ButtonStyle::Primary, true),
                    });
                });
            });
        });
        let free = if is_portrait {
            screen.with_max_y(panel.top() - margin)
        } else {
            screen.with_min_x(panel.right() + MARGIN).shrink2(egui::vec2(0.0, 1.5 * MARGIN))
        };
        self.frame_board(free);
        clicked
    }

    /// The heading of a form that has only a title.
    pub fn title(&mut self, title: &str) -> impl FnOnce(&mut Ui) + use<> {
        let title = egui::RichText::new(title).font(theme::display(if self.is_portrait() { 25.0 } else { 32.0 }));
        move |ui: &mut Ui| drop(ui.add(egui::Label::new(title).truncate()))
    }

    /// A card in the middle of the dimmed screen, which scrolls if it is too tall.
    pub fn dialog(&mut self, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
        self.over_all(name, width, |ui, height| scrolling(ui, height, contents));
    }

    /// A dialog whose heading and last button stay in sight. Says whether that was clicked.
    pub fn page(&mut self, name: &str, width: f32, title: &str, done: &str, contents: impl FnOnce(&mut Ui)) -> bool {
        let mut is_done = false;
        self.over_all(name, width, |ui, height| {
            let heading = ui.heading(title).rect.height();
            scrolling(ui, height - heading - 74.0, contents);
            is_done = button(ui, done, ButtonStyle::Primary, true);
        });
        is_done
    }

    /// `contents` are told how tall they may be.
    fn over_all(&mut self, name: &str, width: f32, contents: impl FnOnce(&mut Ui, f32)) {
        self.focus_owner.focus_requests.has_dialog = true;
        let (context, screen, (margin, padding)) = (self.context(), self.screen(), self.margins());
        let beside = if self.is_portrait() { margin } else { theme::PROMPT_COLUMN_WIDTH };
        let backdrop = Area::new(Id::new("backdrop")).order(Order::Foreground).fixed_pos(screen.min);
        let backdrop = backdrop.show(&context, |ui| {
            ui.allocate_rect(context.content_rect(), egui::Sense::CLICK);
            ui.painter().rect_filled(context.content_rect(), 0.0, Color32::from_black_alpha(175));
        });
        let area =
            Area::new(Id::new(name)).order(Order::Foreground).pivot(Align2::CENTER_CENTER).fixed_pos(screen.center());
        context.set_sublayer(backdrop.response.layer_id, area.layer());
        area.show(&context, |ui| {
            focus::confine(ui);
            ui.set_width(width.min(screen.width() - 2.0 * beside));
            let height = screen.height() - 2.0 * (margin + f32::from(padding));
            card(padding).fill(SOLID_INK).stroke((1.0, BRIGHT_VEIL)).show(ui, |ui| contents(ui, height));
        });
    }

    /// Gives the board `free` to fill.
    pub fn frame_board(&mut self, free: egui::Rect) {
        // A minimised window has no room at all, and the board must come back as it was.
        if self.context().content_rect().is_positive() {
            self.capture.free = Some(self.in_pixels(free));
        }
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

pub fn card(padding: i8) -> Frame {
    let shadow = Shadow { offset: [0, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(90) };
    Frame::NONE.fill(INK).stroke(Stroke::new(1.0, VEIL)).corner_radius(14).inner_margin(padding).shadow(shadow)
}

/// Full width, and as tall as `contents` up to `height`.
pub fn scrolling(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::NONE.outer_margin(-RING_ROOM);
    frame.show(ui, |ui| {
        let height = height + 2.0 * f32::from(RING_ROOM);
        ui.set_max_height(height);
        let area = ScrollArea::vertical().max_height(height).auto_shrink([false, true]).content_margin(RING_ROOM);
        scroll_by_focus(ui, |ui, nudge| {
            area.show(ui, |ui| {
                if nudge.y != 0.0 {
                    ui.scroll_with_delta(nudge);
                }
                contents(ui);
            })
        });
    });
}

/// Contents that have no controls for the focus to scroll to are scrolled by up and down.
/// `show` draws them, and scrolls by what it is given.
pub fn scroll_by_focus(ui: &mut Ui, show: impl FnOnce(&mut Ui, egui::Vec2) -> ScrollAreaOutput<()>) {
    let id = ui.id().with("scroller");
    let (order, stops) = focus::with(ui.ctx(), |focus| (focus.order_for(id), focus.gathered()));
    let steps = f32::from(order == Some(InputAction::Up)) - f32::from(order == Some(InputAction::Down));
    let shown = show(ui, egui::vec2(0.0, steps * SCROLL_STEP));
    let (offset, hidden) = (shown.state.offset.y, shown.content_size.y - shown.inner_rect.height());
    let role = FocusRole::Scroller { up: offset > 1.0, down: offset < hidden - 1.0 };
    if hidden > 1.0
        && focus::with(ui.ctx(), |focus| focus.gathered()) == stops
        && focus::offer(ui, id, shown.inner_rect, role, tr!("scroll")).is_focused
    {
        interaction::ring(ui, shown.inner_rect);
    }
}
