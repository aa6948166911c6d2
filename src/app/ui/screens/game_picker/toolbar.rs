//! The search field and the filters.

use bevy_egui::egui::{Rect, StrokeKind, Ui, vec2};

use super::filter::{Filter, Length, Players};
use crate::app::{
    settings::bindings::InputAction,
    ui::{
        focus,
        theme::{CONTROL_HEIGHT, EDGE, INK, ROUNDING},
        widgets::{self, ButtonStyle, text_field},
    },
};

/// The width from which the filters fit beside the search field.
pub const WIDE: f32 = 1100.0;
const LONGEST_SEARCH: usize = 40;
const CHOICES_WIDTH: f32 = 380.0;
const SPACING: f32 = 8.0;

/// Shows the bar. If it is narrower than [`WIDE`], it has a button that toggles `shows_filters` in their place.
pub fn show(ui: &mut Ui, filter: &mut Filter, shows_filters: &mut bool, pressed: Option<InputAction>) {
    let is_wide = ui.available_width() >= WIDE;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = SPACING;
        let filters_width = if is_wide { 2.0 * CHOICES_WIDTH + SPACING } else { 92.0 };
        let search_width = (ui.available_width() - filters_width - 68.0 - 2.0 * SPACING).max(CONTROL_HEIGHT);
        if matches!(pressed, Some(InputAction::TypeMove | InputAction::Panels)) {
            let id = text_field::next_id(ui);
            focus::with(ui.ctx(), |focus| {
                focus.go_to(id);
                focus.handle_action(InputAction::Confirm);
            });
        }
        let hint = if search_width < 230.0 { tr!("search") } else { tr!("search-hint") };
        // No card is behind the field, so it would be lost against the table.
        let backing = Rect::from_min_size(ui.cursor().min, vec2(search_width, CONTROL_HEIGHT));
        ui.painter().rect(backing, ROUNDING, INK, (1.0, EDGE), StrokeKind::Outside);
        text_field::field(ui, &mut filter.search, [tr!("search"), hint], LONGEST_SEARCH, search_width);
        ui.allocate_ui(vec2(filters_width, CONTROL_HEIGHT), |ui| {
            let count = usize::from(filter.players.is_some()) + usize::from(filter.length.is_some());
            if is_wide {
                choices(ui, filter);
            } else if widgets::button(ui, &tr!("filters", count = count), ButtonStyle::Floating, true) {
                *shows_filters = !*shows_filters;
            }
        });
        if widgets::button(ui, tr!("clear"), ButtonStyle::Floating, filter.is_active()) {
            *filter = Filter::default();
        }
    });
}

/// The choices of players and of length: side by side if they fit.
pub fn choices(ui: &mut Ui, filter: &mut Filter) {
    let players = [
        (None, tr!("filter-any-players")),
        (Some(Players::One), tr!("filter-one")),
        (Some(Players::Two), tr!("filter-two")),
        (Some(Players::More), tr!("filter-more")),
    ];
    let lengths = [
        (None, tr!("filter-any-length")),
        (Some(Length::Short), tr!("filter-short")),
        (Some(Length::Medium), tr!("filter-medium")),
        (Some(Length::Long), tr!("filter-long")),
    ];
    if ui.available_width() >= 2.0 * CHOICES_WIDTH {
        ui.columns(2, |columns| {
            widgets::pick(&mut columns[0], &mut filter.players, &players);
            widgets::pick(&mut columns[1], &mut filter.length, &lengths);
        });
    } else {
        widgets::pick(ui, &mut filter.players, &players);
        widgets::pick(ui, &mut filter.length, &lengths);
    }
}
