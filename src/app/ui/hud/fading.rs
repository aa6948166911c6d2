//! Keeps screens from popping. egui fades a panel in; this fades one out, and the table from one game to the next.

use std::collections::HashMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Id, LayerId, Order, epaint::ClippedShape},
};

use crate::app::{
    common::{redraw::ShaderCompilation, time::FrameTime},
    model::match_view::MatchView,
    settings::Settings,
    ui::{nav::states::Screen, schedule::UiSystems, widgets::panels::Panels},
};

const PANEL_SECONDS: f32 = 0.14;
const TABLE_SECONDS: f32 = 0.3;
/// The Games screen has the table all but dark.
const BEHIND_GAMES: f32 = 0.955;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (dim_table.in_set(UiSystems::Prepare), fade_panels.in_set(UiSystems::Finish)),
    );
}

/// The share of a fade that takes `seconds` which this frame covers.
fn stride(frame_time: &FrameTime, settings: &Settings, seconds: f32) -> f32 {
    if settings.reduced_motion { 1.0 } else { frame_time.delta / seconds }
}

/// How dark the table is, and the id of the game that is on it.
#[derive(SystemParam)]
struct DimState<'s> {
    darkness: Local<'s, f32>,
    shown: Local<'s, Option<&'static str>>,
}

fn dim_table(
    mut panels: Panels,
    screen: Res<State<Screen>>,
    match_view: Res<MatchView>,
    settings: Res<Settings>,
    mut frame_time: ResMut<FrameTime>,
    compiling: Option<Res<ShaderCompilation>>,
    mut state: DimState,
) {
    let (game, stride) = (match_view.game.info().id, stride(&frame_time, &settings, TABLE_SECONDS));
    if state.shown.replace(game).is_some_and(|before| before != game) {
        *state.darkness = 1.0;
    }
    // A board whose shaders are not ready would be seen with parts missing.
    let is_ready = compiling.is_none_or(|compiling| compiling.is_done());
    let wanted = if **screen == Screen::Games { BEHIND_GAMES } else { 0.0 };
    *state.darkness += (wanted - *state.darkness).clamp(if is_ready { -stride } else { 0.0 }, stride);
    if (wanted - *state.darkness).abs() > 0.001 {
        frame_time.request_redraw();
    }
    let whole = panels.context().content_rect();
    if *state.darkness > 0.001 {
        panels.backdrop().rect_filled(whole, 0.0, Color32::BLACK.gamma_multiply(*state.darkness));
    }
}

/// A panel as it was last drawn.
struct FadingPanel {
    shapes: Vec<ClippedShape>,
    /// Where it lay among the panels, from the back.
    depth: usize,
    opacity: f32,
}

fn fade_panels(
    mut panels: Panels,
    mut frame_time: ResMut<FrameTime>,
    settings: Res<Settings>,
    mut images: Local<HashMap<LayerId, FadingPanel>>,
    mut scale: Local<f32>,
) {
    let (context, stride) = (panels.context(), stride(&frame_time, &settings, PANEL_SECONDS));
    // Lettering that was laid out at another scale cannot be drawn again.
    if std::mem::replace(&mut *scale, context.pixels_per_point()) != *scale {
        images.clear();
    }
    images.values_mut().for_each(|image| image.opacity -= stride.max(0.01));
    let layers: Vec<LayerId> = context.memory(|memory| memory.layer_ids().collect());
    for (depth, layer) in layers.into_iter().enumerate().filter(|(_, layer)| layer.order != Order::Background) {
        let shapes: Vec<ClippedShape> =
            context.graphics(|all| all.get(layer).iter().flat_map(|list| list.all_entries()).cloned().collect());
        images.extend((!shapes.is_empty()).then_some((layer, FadingPanel { shapes, depth, opacity: 1.0 })));
    }
    images.retain(|_, image| image.opacity > 0.0);
    let mut gone: Vec<&FadingPanel> = images.values().filter(|image| image.opacity < 1.0).collect();
    gone.sort_by_cached_key(|image| image.depth);
    for image in gone {
        let mut painter = context.layer_painter(LayerId::new(Order::Middle, Id::new("afterimages")));
        painter.set_opacity(image.opacity);
        for ClippedShape { clip_rect, shape } in &image.shapes {
            painter.with_clip_rect(*clip_rect).add(shape.clone());
        }
        frame_time.request_redraw();
    }
}
