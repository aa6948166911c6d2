//! Fade transitions: panels fade out (egui only fades them in), and the 3D scene fades in when the game changes.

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
const SCENE_SECONDS: f32 = 0.3;
/// How dark the scene is behind the Games screen: almost black.
const GAMES_SCREEN_DARKNESS: f32 = 0.955;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (dim_scene.in_set(UiSystems::Prepare), fade_panels.in_set(UiSystems::Finish)),
    );
}

/// How far a fade that lasts `seconds` advances in this frame, as a fraction of the whole fade.
fn fade_step(frame_time: &FrameTime, settings: &Settings, seconds: f32) -> f32 {
    if settings.reduced_motion { 1.0 } else { frame_time.delta / seconds }
}

/// How dark the scene is, and the id of the game that it shows.
#[derive(SystemParam)]
struct DimState<'s> {
    darkness: Local<'s, f32>,
    game_id: Local<'s, Option<&'static str>>,
}

fn dim_scene(
    mut panels: Panels,
    screen: Res<State<Screen>>,
    match_view: Res<MatchView>,
    settings: Res<Settings>,
    mut frame_time: ResMut<FrameTime>,
    compiling: Option<Res<ShaderCompilation>>,
    mut state: DimState,
) {
    let game = match_view.game.info().id;
    let step = fade_step(&frame_time, &settings, SCENE_SECONDS);
    let previous_game = state.game_id.replace(game);
    if previous_game.is_some_and(|previous| previous != game) {
        *state.darkness = 1.0;
    }
    // Stay dark until the shaders are compiled, or the board would appear with parts missing.
    let is_ready = compiling.is_none_or(|compiling| compiling.is_done());
    let target = if **screen == Screen::Games { GAMES_SCREEN_DARKNESS } else { 0.0 };
    *state.darkness += (target - *state.darkness).clamp(if is_ready { -step } else { 0.0 }, step);
    if (target - *state.darkness).abs() > 0.001 {
        frame_time.request_redraw();
    }
    let viewport = panels.context().content_rect();
    if *state.darkness > 0.001 {
        panels.backdrop().rect_filled(viewport, 0.0, Color32::BLACK.gamma_multiply(*state.darkness));
    }
}

/// A snapshot of a panel's shapes from the last frame that drew it.
struct FadingPanel {
    shapes: Vec<ClippedShape>,
    /// The panel's place in the draw order, counted from the back.
    depth: usize,
    opacity: f32,
}

fn fade_panels(
    mut panels: Panels,
    mut frame_time: ResMut<FrameTime>,
    settings: Res<Settings>,
    mut snapshots: Local<HashMap<LayerId, FadingPanel>>,
    mut last_scale: Local<f32>,
) {
    let context = panels.context();
    let step = fade_step(&frame_time, &settings, PANEL_SECONDS);
    // Text that was laid out at another scale cannot be drawn again.
    let scale = context.pixels_per_point();
    if *last_scale != scale {
        *last_scale = scale;
        snapshots.clear();
    }
    for snapshot in snapshots.values_mut() {
        snapshot.opacity -= step.max(0.01);
    }
    let layers: Vec<LayerId> = context.memory(|memory| memory.layer_ids().collect());
    for (depth, layer) in layers.into_iter().enumerate().filter(|(_, layer)| layer.order != Order::Background) {
        let shapes: Vec<ClippedShape> =
            context.graphics(|all| all.get(layer).iter().flat_map(|list| list.all_entries()).cloned().collect());
        if !shapes.is_empty() {
            snapshots.insert(layer, FadingPanel { shapes, depth, opacity: 1.0 });
        }
    }
    snapshots.retain(|_, snapshot| snapshot.opacity > 0.0);
    let mut closed: Vec<&FadingPanel> = snapshots.values().filter(|snapshot| snapshot.opacity < 1.0).collect();
    closed.sort_by_cached_key(|snapshot| snapshot.depth);
    for snapshot in closed {
        let mut painter = context.layer_painter(LayerId::new(Order::Middle, Id::new("afterimages")));
        painter.set_opacity(snapshot.opacity);
        for ClippedShape { clip_rect, shape } in &snapshot.shapes {
            painter.with_clip_rect(*clip_rect).add(shape.clone());
        }
        frame_time.request_redraw();
    }
}
