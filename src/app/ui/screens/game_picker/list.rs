//! Lays the shelves out: a heading each, and a grid of cards.

use bevy_egui::egui::{self, Align2, Id, Rect, Ui, style::ScrollAnimation, vec2};

use super::{
    card::{Card, CardAction, CardSize},
    filter::Entry,
    pictures::Pictures,
    shelves::{Shelf, ShelfKind},
};
use crate::app::{
    profiles::Profile,
    settings::{Settings, bindings::InputAction},
    ui::{
        focus::{
            FocusRole,
            screen_reader::{self, Topic},
        },
        text::language::Localize,
        theme::{self, BRASS, MUTED},
        widgets,
    },
};

const HEADING_HEIGHT: f32 = 36.0;

pub struct ShelfList<'a> {
    /// The size of all cards but the favourite and recent games' chips.
    pub size: CardSize,
    /// The id of the game whose card has the focus when the screen opens.
    pub selected: &'a str,
    pub settings: &'a Settings,
    pub profile: &'a Profile,
    pub pressed: Option<InputAction>,
    pub pictures: &'a mut Pictures,
}

impl ShelfList<'_> {
    /// Returns the game whose card was pressed, if any.
    pub fn show<'e>(&mut self, ui: &mut Ui, shelves: &[Shelf<'e>]) -> Option<(&'e Entry, CardAction)> {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut chosen = None;
        for shelf in shelves {
            let is_chips = matches!(shelf.kind, ShelfKind::Favourites | ShelfKind::Recent);
            let grid = Grid::new(if is_chips { CardSize::Chip } else { self.size }, ui.available_width());
            let (_, area) = ui.allocate_space(vec2(ui.available_width(), grid.shelf_height(shelf.entries.len())));
            heading(ui, area.with_max_y(area.top() + HEADING_HEIGHT), shelf);
            for (index, &entry) in shelf.entries.iter().enumerate() {
                let id = entry.label.id;
                let card = Card {
                    entry,
                    size: grid.size,
                    role: if id == self.selected && !is_chips { FocusRole::First } else { FocusRole::Plain },
                    is_favourite: self.settings.favourites.contains(id),
                    profile: self.profile,
                };
                let place = (Id::new((shelf.kind, id)), grid.cell(area, index));
                if let Some(action) = card.show(ui, place, self.pressed, self.pictures) {
                    chosen = Some((entry, action));
                }
            }
            if shelf.entries.is_empty() {
                widgets::muted_text(ui, tr!("shelf-found-none"));
            }
        }
        if let Some((entry, CardAction::ToggleFavourite)) = chosen {
            self.keep_cards_still(ui, shelves, entry);
        }
        chosen
    }

    /// Scrolls by as much as the favourites' shelf will grow or shrink, so that the star stays under the pointer.
    fn keep_cards_still(&self, ui: &Ui, shelves: &[Shelf], toggled: &Entry) {
        let Some(top) = shelves.first().filter(|top| top.kind != ShelfKind::Found) else { return };
        let before = if top.kind == ShelfKind::Favourites { top.entries.len() } else { 0 };
        let was_favourite = self.settings.favourites.contains(toggled.label.id);
        let after = if was_favourite { before.saturating_sub(1) } else { before + 1 };
        let grid = Grid::new(CardSize::Chip, ui.available_width());
        let height = |count: usize| if count == 0 { 0.0 } else { grid.shelf_height(count) };
        ui.scroll_with_delta_animation(vec2(0.0, height(before) - height(after)), ScrollAnimation::none());
    }
}

struct Grid {
    size: CardSize,
    columns: usize,
    /// From one cell to the next.
    step: egui::Vec2,
}

impl Grid {
    fn new(size: CardSize, width: f32) -> Self {
        let width = width + size.spacing();
        let columns = ((width / (size.min_width() + size.spacing())) as usize).max(1);
        Self { size, columns, step: vec2(width / columns as f32, size.height() + size.spacing()) }
    }

    fn shelf_height(&self, cards: usize) -> f32 {
        HEADING_HEIGHT + cards.div_ceil(self.columns) as f32 * self.step.y
    }

    fn cell(&self, shelf: Rect, index: usize) -> Rect {
        let offset = self.step * vec2((index % self.columns) as f32, (index / self.columns) as f32);
        let size = (self.step - egui::Vec2::splat(self.size.spacing())).max(egui::Vec2::ZERO);
        Rect::from_min_size(shelf.min + vec2(0.0, HEADING_HEIGHT) + offset, size)
    }
}

fn heading(ui: &Ui, rect: Rect, shelf: &Shelf) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    let [name, words] = match shelf.kind {
        ShelfKind::Favourites => [tr!("shelf-favourites").to_owned(), String::new()],
        ShelfKind::Recent => [tr!("shelf-recent").to_owned(), String::new()],
        ShelfKind::Front => [tr!("shelf-front"), tr!("shelf-front-words")].map(str::to_owned),
        ShelfKind::Family(family) => family.words().map(|phrase| phrase.localized()),
        ShelfKind::Found => [tr!("shelf-found", count = shelf.entries.len()), String::new()],
    };
    if shelf.kind == ShelfKind::Found {
        screen_reader::say(ui.ctx(), Topic::Task, &name);
    }
    let painter = ui.painter();
    let name =
        painter.text(rect.left_center() + vec2(2.0, 0.0), Align2::LEFT_CENTER, name, theme::display(21.0), BRASS);
    let words = painter.layout_no_wrap(words, theme::text(16.0), MUTED);
    let place = Align2::LEFT_CENTER.anchor_size(name.right_center() + vec2(12.0, 0.0), words.size());
    if place.right() <= rect.right() {
        painter.galley(place.min, words, MUTED);
    }
}
