//! Lays out panels and dialogs, and reports the part of the window that is left for the board.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext,
    egui::{self, Align2, Area, Color32, Frame, Id, Order, Pos2, ScrollArea, Ui, scroll_area::ScrollAreaOutput},
};

use super::{
    card::card,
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
        theme::{self, MARGIN, NARROW_MARGIN},
    },
};

/// The distance that one press of up or down scrolls.
const SCROLL_STEP: f32 = 78.0;
/// The padding round scrolling contents, so that the focus ring is not clipped.
const FOCUS_RING_PADDING: i8 = 4;
const SHORT_SCREEN: f32 = 620.0;
const SMALLEST_BOARD: f32 = 110.0;
/// A portrait screen shorter than this is a small phone's.
const SMALL_PHONE: f32 = 700.0;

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

    /// The window's rectangle, without the strip of input prompts in portrait layout.
    pub fn screen(&mut self) -> egui::Rect {
        let has_strip = self.is_portrait() && self.device().controller().is_some();
        let whole = self.context().content_rect();
        whole.with_max_y(whole.bottom() - if has_strip { theme::PROMPT_ROW_HEIGHT } else { 0.0 })
    }

    pub fn is_portrait(&mut self) -> bool {
        window::is_portrait(Vec2::from(<[f32; 2]>::from(self.context().content_rect().size())))
    }

    /// Whether the window is a landscape one too short for a strip above or below the board.
    pub fn is_short(&mut self) -> bool {
        !self.is_portrait() && self.screen().height() < SHORT_SCREEN
    }

    pub fn is_small_phone(&mut self) -> bool {
        self.is_portrait() && self.screen().height() < SMALL_PHONE
    }

    /// The portrait share for a form whose board is only a backdrop: on a small phone it may take the whole height.
    pub fn share_or_all(&mut self, share: f32) -> f32 {
        if self.is_small_phone() { 1.0 } else { share }
    }

    /// Makes a form into a dialog, which takes all input.
    pub fn make_modal(&mut self) {
        self.focus_owner.focus_requests.has_dialog = true;
    }

    /// A card's outer margin and inner padding.
    fn margins(&mut self) -> (f32, i8) {
        if self.is_portrait() { (NARROW_MARGIN, 14) } else { (MARGIN, 20) }
    }

    /// The input device that was used last.
    pub fn device(&self) -> Device {
        self.devices.last
    }

    pub fn capture(&self) -> &UiInputCapture {
        &self.capture
    }

    pub fn focus_requests(&self) -> &FocusRequests {
        &self.focus_owner.focus_requests
    }

    /// Marks the board as interactive in this pass. If `focus_now` is set, it also gets the focus.
    pub fn use_board(&mut self, focus_now: bool) {
        self.focus_owner.focus_requests.board_is_in_use = true;
        self.focus_owner.is_switched |= focus_now;
    }

    /// Requests the next key or button as raw input, whatever it is bound to.
    pub fn request_raw_input(&mut self) {
        self.focus_owner.focus_requests.is_binding = true;
    }

    /// Shows a column of `width` with its `pivot` at `at`. Returns the rectangle that it covers.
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
    /// and buttons, of which the last is the primary one. Returns which buttons were clicked.
    /// The card has `width`, or in portrait layout at most `portrait_share` of the height.
    pub fn form<const N: usize>(
        &mut self,
        name: &str,
        size: [f32; 2],
        heading: impl FnOnce(&mut Ui),
        labels: [&str; N],
        contents: impl FnOnce(&mut Ui),
    ) -> [bool; N] {
        self.styled_form(name, size, heading, (labels, ButtonStyle::Primary), contents)
    }

    /// A [`Self::form`] whose last button has the given style.
    pub fn styled_form<const N: usize>(
        &mut self,
        name: &str,
        [width, portrait_share]: [f32; 2],
        heading: impl FnOnce(&mut Ui),
        (labels, last_style): ([&str; N], ButtonStyle),
        contents: impl FnOnce(&mut Ui),
    ) -> [bool; N] {
        let (margin, padding) = self.margins();
        let is_portrait = self.is_portrait();
        let screen = self.screen().shrink(margin);
        let (pivot, at, width, height) = if is_portrait {
            (Align2::CENTER_BOTTOM, screen.center_bottom(), screen.width(), screen.height() * portrait_share)
        } else {
            // The card is anchored at the top, so that a control stays under the pointer as the card grows.
            (Align2::LEFT_TOP, screen.left_top(), width, screen.height())
        };
        let mut clicked = [false; N];
        let secondary_size = egui::vec2(if N > 2 { 86.0 } else { 110.0 }, 52.0);
        let panel = self.panel(name, pivot, at, width, |ui| {
            card(padding).show(ui, |ui| {
                let heading = ui.horizontal(heading).response.rect.height();
                scrolling(ui, height - heading - 2.0 * f32::from(padding) - 76.0, contents);
                ui.add_space(2.0);
                ui.horizontal(|ui| {
                    clicked = std::array::from_fn(|index| {
                        if index + 1 < N {
                            ui.allocate_ui(secondary_size, |ui| button(ui, labels[index], ButtonStyle::Second, true))
                                .inner
                        } else {
                            button(ui, labels[index], last_style, true)
                        }
                    });
                });
            });
        });
        let free = if is_portrait && panel.top() < SMALLEST_BOARD {
            // The card has taken nearly all of a small screen, so the board stays behind it.
            screen
        } else if is_portrait {
            screen.with_max_y(panel.top() - margin)
        } else {
            screen.with_min_x(panel.right() + MARGIN).shrink2(egui::vec2(0.0, 1.5 * MARGIN))
        };
        self.frame_board(free);
        clicked
    }

    /// The heading of a form that has only a title.
    pub fn title(&mut self, title: &str) -> impl FnOnce(&mut Ui) + use<> {
        self.title_leaving(title, 0.0)
    }

    /// A title that leaves `spare` of the heading's width free. A long one is set smaller before it is cut short.
    pub fn title_leaving(&mut self, title: &str, spare: f32) -> impl FnOnce(&mut Ui) + use<> {
        const SMALLEST: f32 = 16.0;
        let (title, size) = (title.to_owned(), if self.is_portrait() { 25.0 } else { 32.0 });
        move |ui: &mut Ui| {
            let room = (ui.available_width() - spare).max(1.0);
            let width = ui.painter().layout_no_wrap(title.clone(), theme::display(size), theme::PAPER).size().x;
            let font = theme::display((size * room / width.max(1.0)).floor().clamp(SMALLEST, size));
            ui.scope(|ui| {
                ui.set_max_width(room);
                ui.add(egui::Label::new(egui::RichText::new(title).font(font)).truncate());
            });
        }
    }

    /// A card in the middle of the dimmed screen, which scrolls if it is too tall.
    pub fn dialog(&mut self, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
        self.modal(name, width, |ui, height| scrolling(ui, height, contents));
    }

    /// A dialog with a fixed heading and a fixed `done` button. Returns whether the button was clicked.
    pub fn page(&mut self, name: &str, width: f32, title: &str, done: &str, contents: impl FnOnce(&mut Ui)) -> bool {
        let mut is_done = false;
        self.modal(name, width, |ui, height| {
            let heading = ui.heading(title).rect.height();
            scrolling(ui, height - heading - 74.0, contents);
            is_done = button(ui, done, ButtonStyle::Primary, true);
        });
        is_done
    }

    /// Shows a modal card over a dimmed backdrop. `contents` is given its maximum height.
    fn modal(&mut self, name: &str, width: f32, contents: impl FnOnce(&mut Ui, f32)) {
        self.focus_owner.focus_requests.has_dialog = true;
        let context = self.context();
        let screen = self.screen();
        let (margin, padding) = self.margins();
        let side_margin = if self.is_portrait() { margin } else { theme::PROMPT_COLUMN_WIDTH };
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
            ui.set_width(width.min(screen.width() - 2.0 * side_margin));
            let height = screen.height() - 2.0 * (margin + f32::from(padding));
            card(padding).show(ui, |ui| contents(ui, height));
        });
    }

    /// Sets the part of the window that the board is fitted into.
    pub fn frame_board(&mut self, free: egui::Rect) {
        // A minimised window has zero size. Keep the last area, so that the board is restored as it was.
        if self.context().content_rect().is_positive() {
            self.capture.free = Some(self.in_pixels(free));
        }
    }

    /// A painter beneath the panels.
    pub fn backdrop(&mut self) -> egui::Painter {
        self.context().layer_painter(egui::LayerId::background())
    }

    pub fn ui_position(&mut self, pixel: Vec2) -> Pos2 {
        egui::pos2(pixel.x, pixel.y) / self.context().zoom_factor()
    }

    fn in_pixels(&mut self, rect: egui::Rect) -> Rect {
        let rect = rect * self.context().zoom_factor();
        Rect::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
    }
}

/// A vertical scroll area of full width, as tall as `contents` up to `height`.
pub fn scrolling(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::NONE.outer_margin(-FOCUS_RING_PADDING);
    frame.show(ui, |ui| {
        let height = height + 2.0 * f32::from(FOCUS_RING_PADDING);
        ui.set_max_height(height);
        let area =
            ScrollArea::vertical().max_height(height).auto_shrink([false, true]).content_margin(FOCUS_RING_PADDING);
        scroll_by_focus(ui, |ui, delta| {
            area.show(ui, |ui| {
                if delta.y != 0.0 {
                    ui.scroll_with_delta(delta);
                }
                contents(ui);
            })
        });
    });
}

/// Lets up and down scroll an area that has no focusable controls of its own.
/// `show` draws the area, and must scroll it by the delta that it is given.
pub fn scroll_by_focus(ui: &mut Ui, show: impl FnOnce(&mut Ui, egui::Vec2) -> ScrollAreaOutput<()>) {
    let id = ui.id().with("scroller");
    let (action, stops_before) = focus::with(ui.ctx(), |focus| (focus.action_for(id), focus.registered_count()));
    let steps = f32::from(action == Some(InputAction::Up)) - f32::from(action == Some(InputAction::Down));
    let shown = show(ui, egui::vec2(0.0, steps * SCROLL_STEP));
    let offset = shown.state.offset.y;
    let max_offset = shown.content_size.y - shown.inner_rect.height();
    let role = FocusRole::Scroller { up: offset > 1.0, down: offset < max_offset - 1.0 };
    if max_offset > 1.0
        && focus::with(ui.ctx(), |focus| focus.registered_count()) == stops_before
        && focus::register(ui, id, shown.inner_rect, role, tr!("scroll")).is_focused
    {
        interaction::focus_ring(ui, shown.inner_rect);
    }
}
