//! The result card's headline and figures.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui, vec2};

use crate::{
    app::{
        model::match_view::MatchView,
        settings::Settings,
        ui::{
            hud::move_list::chains,
            text::wording,
            theme::{self, BRASS},
            widgets::{marbles, muted_text, stat_row},
        },
    },
    rules::{GameEvent, GameResult, Seat},
};

pub fn summary(ui: &mut Ui, match_view: &MatchView, outcome: &GameResult, settings: &Settings, is_compact: bool) {
    let winners = &outcome.winners;
    ui.vertical_centered(|ui| {
        if match_view.view.title.is_some_and(|title| title.is_feat) {
            if !is_compact {
                diamond(ui);
            }
            ui.label(RichText::new(tr!("feat")).font(theme::display(22.0)));
        } else if !winners.is_empty() && !is_compact {
            let (_, rect) = ui.allocate_space(vec2(60.0 * winners.len() as f32, 54.0));
            for (place, &seat) in winners.iter().enumerate() {
                marbles::paint(
                    ui.painter(),
                    rect.left_center() + vec2(30.0 + 60.0 * place as f32, 0.0),
                    26.0,
                    match_view.seat_config(seat).colour,
                    settings.shapes,
                );
            }
        }
        ui.label(
            RichText::new(wording::headline(match_view, outcome))
                .font(theme::display(if is_compact { 32.0 } else { 38.0 }))
                .color(BRASS),
        );
        ui.add_space(-8.0);
        muted_text(ui, &wording::reason(match_view, outcome));
    });
    ui.separator();
    ui.spacing_mut().item_spacing.y = 4.0;
    for (place, seats) in
        [tr!("place-1"), tr!("place-2"), tr!("place-3"), tr!("place-4"), tr!("place-5"), tr!("place-6")]
            .into_iter()
            .zip(outcome.places.iter().flatten())
    {
        stat_row(ui, place, &wording::names(&match_view.seats, seats));
    }
    let leader = winners.first().copied().unwrap_or(Seat::FIRST);
    stat_row(ui, tr!("figure-moves"), &match_view.moves_by(leader).to_string());
    if match_view.view.title.is_some() {
        stat_row(ui, tr!("figure-pegs"), &match_view.view.standings[0].count.to_string());
    }
    if let Some(&best) =
        settings.of(match_view.game).bests.get(&match_view.options.to_string()).filter(|_| match_view.has_usual_start)
    {
        stat_row(ui, tr!("figure-best"), &wording::best(best));
    }
    let taken = match_view
        .plies
        .iter()
        .flat_map(|ply| &ply.events)
        .filter(|event| matches!(event, GameEvent::Taken { .. }))
        .count();
    if taken > 0 && match_view.seats.len() > 1 {
        stat_row(ui, tr!("figure-taken"), &taken.to_string());
    }
    if let Some((hops, seat)) = chains(&match_view.plies).max_by_key(|&(hops, _)| hops).filter(|&(hops, _)| hops > 1) {
        let chain = match match_view.seats.len() {
            1 => tr!("hops", hops = hops),
            _ => tr!("hops-by", hops = hops, name = match_view.seat_config(seat).display_name()),
        };
        stat_row(ui, tr!("figure-chain"), &chain);
    }
    if match_view.seats.len() > 1 {
        stat_row(ui, tr!("figure-games"), &match_view.score.iter().map(u32::to_string).collect::<Vec<_>>().join(" – "));
    }
    ui.add_space(6.0);
}

/// Paints a faceted diamond with rays above it.
fn diamond(ui: &mut Ui) {
    let (_, rect) = ui.allocate_space(vec2(150.0, 96.0));
    let at = |x: f32, y: f32| rect.center() + vec2(x, y);
    for ray in (0..7).map(|ray| egui::Vec2::angled(-0.35 - 0.407 * ray as f32)) {
        ui.painter()
            .line_segment([at(0.0, 6.0) + ray * vec2(52.0, 40.0), at(0.0, 6.0) + ray * vec2(68.0, 52.0)], (2.5, BRASS));
    }
    let girdle = [-40.0, -16.0, 16.0, 40.0].map(|x| at(x, 0.0));
    let crown = [-24.0, 0.0, 24.0].map(|x| at(x, -22.0));
    let facets = (0..3).flat_map(|side| {
        [[girdle[side], girdle[side + 1], at(0.0, 46.0)], [girdle[side], crown[side], girdle[side + 1]]]
    });
    let top = (0..2).map(|side| [crown[side], crown[side + 1], girdle[side + 1]]);
    for (facet, light) in facets.chain(top).zip([0.45, 0.75, 0.7, 1.0, 0.15, 0.4, 0.85, 0.6]) {
        let fill = egui::Color32::from_rgb(70, 150, 210).lerp_to_gamma(egui::Color32::WHITE, light);
        ui.painter().add(egui::Shape::convex_polygon(facet.into(), fill, egui::Stroke::NONE));
    }
}
