//! The brackets that show where keys and pads are on the board. Drawn over the scene, so no piece hides them.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, Pos2},
};

use super::{Pass, canvas::Canvas, theme};
use crate::app::{
    camera::Lens,
    floor::{LAYER_HEIGHT, above},
    flow::{Clock, Hand},
    settings::Settings,
    table::Table,
};

/// How far a held piece's top is above where it stood.
const LIFT: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Screen).run_if(|lens: Res<Lens>| lens.scale > 0.0));
}

fn show(
    mut canvas: Canvas,
    (table, hand, lens, settings): (Res<Table>, Res<Hand>, Res<Lens>, Res<Settings>),
    mut clock: ResMut<Clock>,
    mut shown: Local<Option<Vec3>>,
) {
    let Some(point) = hand.cursor else {
        return *shown = None;
    };
    let build = settings.of(table.game).pieces.build();
    let height = table.view.piece_at(point).map_or(0.0, |top| build.height + f32::from(top.layer) * LAYER_HEIGHT);
    let wanted = above(table.floor.spot(point), height + if hand.held == Some(point) { LIFT } else { 0.0 });
    let eased = shown.filter(|_| !settings.reduced_motion).map_or(wanted, |now| now.lerp(wanted, clock.easing(28.0)));
    let at = *shown.insert(if eased.distance(wanted) < 0.01 { wanted } else { eased });
    if at != wanted {
        clock.keep_drawing();
    }
    let radii = Vec2::new(table.floor.elongation(), 0.0) + build.radius + 0.16;
    let rim: Vec<Vec3> =
        (0..16).map(|step| at + above(Vec2::from_angle(step as f32 * TAU / 16.0) * radii, 0.0)).collect();
    let bounds = lens.bounds(&rim);
    let frame = egui::Rect::from_min_max(canvas.place_of(bounds.min), canvas.place_of(bounds.max));
    let bend = (frame.size().min_elem() * 0.2).min(12.0);
    for quarter in 0..4 {
        let outward = egui::Vec2::angled((quarter as f32 + 0.5) * FRAC_PI_2) * std::f32::consts::SQRT_2;
        let centre = frame.center() + outward * (frame.size() / 2.0 - egui::Vec2::splat(bend));
        let spoke = |step: u8| egui::Vec2::angled((quarter as f32 + f32::from(step) / 5.0) * FRAC_PI_2) * bend;
        let arc = (0..=5).map(|step| centre + spoke(step));
        let [first, last] = [centre + spoke(0) - spoke(5) * 0.7, centre + spoke(5) - spoke(0) * 0.7];
        let bracket: Vec<Pos2> = std::iter::once(first).chain(arc).chain([last]).collect();
        canvas.backdrop().line(bracket.clone(), (6.0, Color32::from_black_alpha(190)));
        canvas.backdrop().line(bracket, (3.0, theme::PAPER.lerp_to_gamma(Color32::WHITE, 0.6)));
    }
}
