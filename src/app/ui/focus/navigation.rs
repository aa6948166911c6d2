//! Focus navigation for keyboards and gamepads.
//!
//! egui's own focus moves by fixed keys, and only to what lies within a cone. Here the controls form rows in the
//! order that they are drawn, so that directions reach every one. A "stop" is a tab stop: anything focusable.
//! The state is stored in egui's memory, so that widgets can reach it.

use bevy_egui::egui::{self, Id, LayerId, Rect, Ui};

use crate::app::settings::bindings::InputAction;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum FocusRole {
    #[default]
    Plain,
    /// Has the focus when its screen opens.
    First,
    /// A member of a radio group. Focus that arrives from another row goes to the selected member, which has this id.
    Beside(Id),
    /// Read-only text.
    Passage,
    /// Consumes left and right.
    Slider,
    /// Consumes up and down, while it can still scroll in that direction.
    Scroller { up: bool, down: bool },
}

#[derive(Clone)]
pub struct Focusable {
    pub id: Id,
    pub rect: Rect,
    pub role: FocusRole,
    /// The control's label, by which tests find it.
    #[cfg_attr(not(test), expect(dead_code))]
    pub label: String,
    layer: LayerId,
}

#[derive(Clone, Default)]
pub struct Focus {
    /// The stops of the last finished pass.
    stops: Vec<Focusable>,
    /// The stops registered so far in this pass.
    registered: Vec<Focusable>,
    confined_to: Option<LayerId>,
    /// Some panel is in a sizing pass, so its stops are not yet in their final positions.
    is_sizing_pass: bool,
    current: Option<Focusable>,
    /// The stack of screens and dialogs that led here, each with the stop that last had the focus.
    history: Vec<(Id, Option<Id>)>,
    /// The action that the focused control must handle in this pass.
    pending_action: Option<InputAction>,
    is_scrolled_into_view: bool,
    pub is_shown: bool,
}

/// A control's focus state, as returned by [`register`].
pub struct FocusResponse {
    pub is_focused: bool,
    pub action: Option<InputAction>,
}

pub fn with<T>(context: &egui::Context, work: impl FnOnce(&mut Focus) -> T) -> T {
    context.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}

/// Registers `rect` as a tab stop for this pass.
pub fn register(ui: &Ui, id: Id, rect: Rect, role: FocusRole, label: &str) -> FocusResponse {
    let stop = Focusable { id, rect, role, label: label.to_owned(), layer: ui.layer_id() };
    let is_sizing_pass = ui.is_sizing_pass();
    let (response, must_scroll) = with(ui.ctx(), |focus| {
        focus.registered.push(stop);
        focus.is_sizing_pass |= is_sizing_pass;
        let is_focused = focus.is_shown && focus.has_focus(id);
        let must_scroll = is_focused && !is_sizing_pass && !focus.is_scrolled_into_view;
        if must_scroll {
            focus.is_scrolled_into_view = true;
        }
        (FocusResponse { is_focused, action: focus.action_for(id) }, must_scroll)
    });
    if must_scroll {
        ui.scroll_to_rect(rect, Some(egui::Align::Center));
    }
    response
}

/// Traps the focus within the panel of `ui`. The last call in a pass wins.
pub fn confine(ui: &Ui) {
    let layer = ui.layer_id();
    with(ui.ctx(), |focus| focus.confined_to = Some(layer));
}

impl Focus {
    pub fn current(&self) -> Option<&Focusable> {
        self.current.as_ref()
    }

    #[cfg(test)]
    pub fn stops(&self) -> &[Focusable] {
        &self.stops
    }

    pub fn registered_count(&self) -> usize {
        self.registered.len()
    }

    pub fn action_for(&self, id: Id) -> Option<InputAction> {
        self.pending_action.filter(|_| self.has_focus(id))
    }

    fn has_focus(&self, id: Id) -> bool {
        self.current().is_some_and(|stop| stop.id == id)
    }

    /// Moves the focus to `id`. A click does this too, so that the keys carry on from there.
    pub fn go_to(&mut self, id: Id) {
        if let Some(stop) = self.stops.iter().find(|stop| stop.id == id) {
            self.current = Some(stop.clone());
            self.is_scrolled_into_view = false;
        }
    }

    /// Resets the focus, so that the next pass ends on the screen's initial stop.
    pub fn restart(&mut self) {
        self.current = None;
        if let Some((_, stop)) = self.history.last_mut() {
            *stop = None;
        }
    }

    pub fn go_to_top(&mut self) {
        self.current = self.stops.first().cloned();
        self.is_scrolled_into_view = false;
    }

    pub fn go_to_first(&mut self) {
        let first = self.stops.iter().find(|stop| stop.role == FocusRole::First).or(self.stops.first());
        self.current = first.cloned();
        self.is_scrolled_into_view = false;
    }

    pub fn handle_action(&mut self, action: InputAction) {
        let Some(index) = self.stops.iter().position(|stop| self.has_focus(stop.id)) else { return };
        let here = &self.stops[index];
        let count = self.stops.len();
        let is_consumed = match (here.role, action) {
            (_, InputAction::Confirm) | (FocusRole::Slider, InputAction::Left | InputAction::Right) => true,
            (FocusRole::Scroller { up, down }, _) => {
                up && action == InputAction::Up || down && action == InputAction::Down
            }
            _ => false,
        };
        if is_consumed {
            self.pending_action = Some(action);
            return;
        }
        let stop_after = |step: usize| Some(&self.stops[(index + step) % count]);
        let next = match action {
            InputAction::Next => stop_after(1).map(|stop| stop.id),
            InputAction::Previous => stop_after(count - 1).map(|stop| stop.id),
            InputAction::Right => stop_after(1).filter(|next| share_a_row(here, next)).map(|stop| stop.id),
            InputAction::Left => stop_after(count - 1).filter(|next| share_a_row(next, here)).map(|stop| stop.id),
            InputAction::Up | InputAction::Down => self.in_next_row(here, action == InputAction::Down),
            _ => None,
        };
        if let Some(id) = next {
            self.go_to(id);
        }
    }

    /// The stop to move to in the row above or below. The rows wrap around.
    fn in_next_row(&self, here: &Focusable, is_down: bool) -> Option<Id> {
        let rows: Vec<&[Focusable]> = self.stops.chunk_by(share_a_row).collect();
        let row = rows.iter().position(|row| row.iter().any(|stop| stop.id == here.id))?;
        let next = rows[(row + if is_down { 1 } else { rows.len() - 1 }) % rows.len()];
        let offset = |stop: &&Focusable| (stop.rect.center().x - here.rect.center().x).abs().round() as u32;
        let nearest = next.iter().min_by_key(offset)?;
        Some(match nearest.role {
            FocusRole::Beside(chosen) if next.iter().any(|stop| stop.id == chosen) => chosen,
            _ => nearest.id,
        })
    }

    /// Ends a pass over `screen`, leaving the focus on a stop that exists. Returns false if the layout is not final.
    pub fn finish(&mut self, screen: Id) -> bool {
        let confined_to = self.confined_to.take();
        self.pending_action = None;
        self.stops = std::mem::take(&mut self.registered);
        self.stops.retain(|stop| confined_to.is_none_or(|layer| layer == stop.layer));
        if std::mem::take(&mut self.is_sizing_pass) {
            return false;
        }
        let scope = confined_to.map_or(screen, |layer| layer.id);
        let before = self.current.clone();
        let is_same_scope = self.history.last().is_some_and(|&(last, _)| last == scope);
        match self.history.iter().position(|&(known, _)| known == scope) {
            Some(depth) => self.history.truncate(depth + 1),
            None => self.history.push((scope, None)),
        }
        let remembered = self.history.last().and_then(|&(_, stop)| stop);
        let wanted = if is_same_scope { before.as_ref().map(|stop| stop.id) } else { remembered };
        self.current = self.stops.iter().find(|stop| Some(stop.id) == wanted).cloned();
        self.is_scrolled_into_view &= is_same_scope && self.current.is_some();
        if self.current.is_none() {
            match before.filter(|gone| is_same_scope && self.stops.iter().any(|stop| stop.layer == gone.layer)) {
                Some(gone) => {
                    let distance = |stop: &&Focusable| stop.rect.center().distance(gone.rect.center()) as u32;
                    self.current = self.stops.iter().min_by_key(distance).cloned();
                }
                None => self.go_to_first(),
            }
        }
        let current = self.current().map(|stop| stop.id);
        if let Some((_, stop)) = self.history.last_mut() {
            *stop = current;
        }
        true
    }

    /// Clears the focus history, so that every screen next opens on its initial stop.
    pub fn clear_history(&mut self) {
        self.history.clear();
    }
}

fn share_a_row(left: &Focusable, right: &Focusable) -> bool {
    let is_level = left.rect.y_range().contains(right.rect.center().y);
    left.layer == right.layer && is_level && right.rect.left() > left.rect.center().x
}
