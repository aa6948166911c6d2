//! Which control keys and pads are on.
//!
//! egui's own focus moves by fixed keys, and only to what lies within a cone. Here the controls form rows in the
//! order that they are drawn, so that directions reach every one. It is kept in egui's memory, where widgets find it.

use bevy_egui::egui::{self, Id, LayerId, Rect, Ui};

use crate::app::settings::bindings::InputAction;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum FocusRole {
    #[default]
    Plain,
    /// Has the focus when its screen opens.
    First,
    /// One of a set. Coming from another row, the focus goes to this member of it instead.
    Beside(Id),
    /// Text, which is only to be read.
    Passage,
    /// Takes left and right for itself.
    Slider,
    /// Takes up and down for itself, while it has that way to go.
    Scroller { up: bool, down: bool },
}

#[derive(Clone)]
pub struct Focusable {
    pub id: Id,
    pub rect: Rect,
    pub role: FocusRole,
    /// Only tests find their way by it.
    #[cfg_attr(not(test), expect(dead_code))]
    pub label: String,
    layer: LayerId,
}

#[derive(Clone, Default)]
pub struct Focus {
    /// Those of the last pass.
    stops: Vec<Focusable>,
    gathered: Vec<Focusable>,
    confined_to: Option<LayerId>,
    /// Some panel is only being measured in this pass, so its stops are not yet where they will be.
    is_measuring: bool,
    current: Option<Focusable>,
    /// The screens and dialogs that led here, each with the stop that it was left on.
    history: Vec<(Id, Option<Id>)>,
    /// What the current stop is to do in this pass.
    order: Option<InputAction>,
    is_in_sight: bool,
    pub is_shown: bool,
}

/// What a control learns by offering itself.
pub struct FocusResponse {
    pub is_focused: bool,
    pub order: Option<InputAction>,
}

pub fn with<T>(context: &egui::Context, work: impl FnOnce(&mut Focus) -> T) -> T {
    context.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}

/// Makes `rect` a place that the focus can go to.
pub fn offer(ui: &Ui, id: Id, rect: Rect, role: FocusRole, label: &str) -> FocusResponse {
    let stop = Focusable { id, rect, role, label: label.to_owned(), layer: ui.layer_id() };
    let is_measuring = ui.is_sizing_pass();
    let (standing, must_scroll) = with(ui.ctx(), |focus| {
        focus.gathered.push(stop);
        focus.is_measuring |= is_measuring;
        let is_focused = focus.is_shown && focus.is_on(id);
        let must_scroll = is_focused && !is_measuring && !std::mem::replace(&mut focus.is_in_sight, true);
        (FocusResponse { is_focused, order: focus.order_for(id) }, must_scroll)
    });
    if must_scroll {
        ui.scroll_to_rect(rect, Some(egui::Align::Center));
    }
    standing
}

/// Keeps the focus within the panel of `ui`, unless a later one asks the same.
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

    pub fn gathered(&self) -> usize {
        self.gathered.len()
    }

    pub fn order_for(&self, id: Id) -> Option<InputAction> {
        self.order.filter(|_| self.is_on(id))
    }

    fn is_on(&self, id: Id) -> bool {
        self.current().is_some_and(|stop| stop.id == id)
    }

    /// Also for a control that is clicked, so that keys carry on from there.
    pub fn go_to(&mut self, id: Id) {
        if let Some(stop) = self.stops.iter().find(|stop| stop.id == id) {
            (self.current, self.is_in_sight) = (Some(stop.clone()), false);
        }
    }

    /// Has the next pass end on the stop that a screen begins with.
    pub fn restart(&mut self) {
        self.current = None;
        self.history.last_mut().into_iter().for_each(|(_, stop)| *stop = None);
    }

    pub fn go_to_top(&mut self) {
        (self.current, self.is_in_sight) = (self.stops.first().cloned(), false);
    }

    pub fn go_to_first(&mut self) {
        let first = self.stops.iter().find(|stop| stop.role == FocusRole::First).or(self.stops.first());
        (self.current, self.is_in_sight) = (first.cloned(), false);
    }

    pub fn obey(&mut self, action: InputAction) {
        let Some(place) = self.stops.iter().position(|stop| self.is_on(stop.id)) else { return };
        let (here, count) = (&self.stops[place], self.stops.len());
        let is_own = match (here.role, action) {
            (_, InputAction::Confirm) | (FocusRole::Slider, InputAction::Left | InputAction::Right) => true,
            (FocusRole::Scroller { up, down }, _) => {
                up && action == InputAction::Up || down && action == InputAction::Down
            }
            _ => false,
        };
        let along = |step: usize| Some(&self.stops[(place + step) % count]);
        let next = match action {
            _ if is_own => return self.order = Some(action),
            InputAction::Next => along(1).map(|stop| stop.id),
            InputAction::Previous => along(count - 1).map(|stop| stop.id),
            InputAction::Right => along(1).filter(|next| share_a_row(here, next)).map(|stop| stop.id),
            InputAction::Left => along(count - 1).filter(|next| share_a_row(next, here)).map(|stop| stop.id),
            InputAction::Up | InputAction::Down => self.in_next_row(here, action == InputAction::Down),
            _ => None,
        };
        next.into_iter().for_each(|id| self.go_to(id));
    }

    /// The last row leads round to the first.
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

    /// Ends a pass over `screen`, leaving the focus on something that is there. False while that is not settled.
    pub fn finish(&mut self, screen: Id) -> bool {
        let confined_to = self.confined_to.take();
        self.order = None;
        self.stops = std::mem::take(&mut self.gathered);
        self.stops.retain(|stop| confined_to.is_none_or(|layer| layer == stop.layer));
        if std::mem::take(&mut self.is_measuring) {
            return false;
        }
        let (scope, before) = (confined_to.map_or(screen, |layer| layer.id), self.current.clone());
        let is_same = self.history.last().is_some_and(|&(last, _)| last == scope);
        match self.history.iter().position(|&(known, _)| known == scope) {
            Some(depth) => self.history.truncate(depth + 1),
            None => self.history.push((scope, None)),
        }
        let remembered = self.history.last().and_then(|&(_, stop)| stop);
        let wanted = if is_same { before.as_ref().map(|stop| stop.id) } else { remembered };
        self.current = self.stops.iter().find(|stop| Some(stop.id) == wanted).cloned();
        self.is_in_sight &= is_same && self.current.is_some();
        match before.filter(|gone| is_same && self.stops.iter().any(|stop| stop.layer == gone.layer)) {
            _ if self.current.is_some() => {}
            Some(gone) => {
                let distance = |stop: &&Focusable| stop.rect.center().distance(gone.rect.center()) as u32;
                self.current = self.stops.iter().min_by_key(distance).cloned();
            }
            None => self.go_to_first(),
        }
        let current = self.current().map(|stop| stop.id);
        self.history.last_mut().into_iter().for_each(|(_, stop)| *stop = current);
        true
    }

    /// So that the screens are next met as if for the first time.
    pub fn forget(&mut self) {
        self.history.clear();
    }
}

fn share_a_row(left: &Focusable, right: &Focusable) -> bool {
    let is_level = left.rect.y_range().contains(right.rect.center().y);
    left.layer == right.layer && is_level && right.rect.left() > left.rect.center().x
}
