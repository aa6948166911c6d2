//! Keeps screens from popping. egui fades a panel in; this fades one out, and the table from one game to the next.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Id, LayerId, Order, epaint::ClippedShape},
};

use super::{Pass, Screen, canvas::Canvas};
use crate::app::{flow::Clock, frames::Compiling, settings::Settings, table::Table};

const PANEL_SECONDS: f32 = 0.14;
const TABLE_SECONDS: f32 = 0.3;
/// The Games screen has the table all but dark.
const BEHIND_GAMES: f32 = 0.955;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (dim_table.in_set(Pass::Prepare), fade_panels.in_set(Pass::Finish)));
}

/// The share of a fade that takes `seconds` which this frame covers.
fn stride(clock: &Clock, settings: &Settings, seconds: f32) -> f32 {
    if settings.reduced_motion { 1.0 } else { clock.delta / seconds }
}

fn dim_table(
    mut canvas: Canvas,
    (screen, table, settings): (Res<State<Screen>>, Res<Table>, Res<Settings>),
    (mut clock, compiling): (ResMut<Clock>, Option<Res<Compiling>>),
    (mut darkness, mut shown): (Local<f32>, Local<Option<&'static str>>),
) {
    let (game, stride) = (table.game.about().id, stride(&clock, &settings, TABLE_SECONDS));
    if shown.replace(game).is_some_and(|before| before != game) {
        *darkness = 1.0;
    }
    // A board whose shaders are not ready would be seen with parts missing.
    let is_ready = compiling.is_none_or(|compiling| compiling.is_done());
    let wanted = if **screen == Screen::Games { BEHIND_GAMES } else { 0.0 };
    *darkness += (wanted - *darkness).clamp(if is_ready { -stride } else { 0.0 }, stride);
    if (wanted - *darkness).abs() > 0.001 {
        clock.keep_drawing();
    }
    let whole = canvas.context().content_rect();
    if *darkness > 0.001 {
        canvas.backdrop().rect_filled(whole, 0.0, Color32::BLACK.gamma_multiply(*darkness));
    }
}

/// A panel as it was last drawn.
struct Afterimage {
    shapes: Vec<ClippedShape>,
    /// Where it lay among the panels, from the back.
    depth: usize,
    opacity: f32,
}

fn fade_panels(
    mut canvas: Canvas,
    (mut clock, settings): (ResMut<Clock>, Res<Settings>),
    mut images: Local<HashMap<LayerId, Afterimage>>,
    mut scale: Local<f32>,
) {
    let (context, stride) = (canvas.context(), stride(&clock, &settings, PANEL_SECONDS));
    // Lettering that was laid out at another scale cannot be drawn again.
    if std::mem::replace(&mut *scale, context.pixels_per_point()) != *scale {
        images.clear();
    }
    images.values_mut().for_each(|image| image.opacity -= stride.max(0.01));
    let panels: Vec<LayerId> = context.memory(|memory| memory.layer_ids().collect());
    for (depth, layer) in panels.into_iter().enumerate().filter(|(_, layer)| layer.order != Order::Background) {
        let shapes: Vec<ClippedShape> =
            context.graphics(|all| all.get(layer).iter().flat_map(|list| list.all_entries()).cloned().collect());
        images.extend((!shapes.is_empty()).then_some((layer, Afterimage { shapes, depth, opacity: 1.0 })));
    }
    images.retain(|_, image| image.opacity > 0.0);
    let mut gone: Vec<&Afterimage> = images.values().filter(|image| image.opacity < 1.0).collect();
    gone.sort_by_cached_key(|image| image.depth);
    for image in gone {
        let mut painter = context.layer_painter(LayerId::new(Order::Middle, Id::new("afterimages")));
        painter.set_opacity(image.opacity);
        for ClippedShape { clip_rect, shape } in &image.shapes {
            painter.with_clip_rect(*clip_rect).add(shape.clone());
        }
        clock.keep_drawing();
    }
}
