//! The one owner of whether to draw. Whatever moves asks the [`FrameTime`]; otherwise the game sleeps.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    a11y::AccessibilityRequested,
    material::descriptor::PipelineDescriptor,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{CachedPipeline, PipelineCache},
    },
    time::TimeSystems,
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::time::{FrameTime, Pause};

/// A change takes this many frames to pass through layout, asset upload and the render thread.
const FRAMES_TO_SETTLE: u32 = 3;
const USUAL_FRAME: f32 = 1.0 / 60.0;
/// Longer than any motion, so that a still picture shows where everything ends up.
const LEAP: f32 = 60.0;

pub fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(24 * 60 * 60));
    let compiling = ShaderCompilation(Arc::new(AtomicBool::new(true)));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(compiling.clone())
        .init_resource::<IdleFrames>()
        .init_resource::<WakeFlag>()
        .add_systems(First, tick.after(TimeSystems))
        .add_systems(
            PreUpdate,
            drop_unchanged_modifiers.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Last, (draw_or_sleep, doze_for_screen_readers));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.insert_resource(compiling).add_systems(Render, watch_pipelines.in_set(RenderSystems::Cleanup));
    }
}

/// Frames in a row in which nothing has moved.
#[derive(Resource, Default)]
pub struct IdleFrames(u32);

impl IdleFrames {
    pub fn is_settled(&self) -> bool {
        self.0 >= FRAMES_TO_SETTLE
    }
}

/// Shaders compile in the background, and what uses them is missing until they are done.
#[derive(Resource, Clone)]
pub struct ShaderCompilation(Arc<AtomicBool>);

impl ShaderCompilation {
    pub fn is_done(&self) -> bool {
        !self.0.load(Ordering::Relaxed)
    }
}

/// A run condition: from the first frame that has everything in it.
#[cfg(any(target_family = "wasm", feature = "bench"))]
pub fn is_complete(compiling: Res<ShaderCompilation>, mut whole_frames: Local<u32>) -> bool {
    if *whole_frames < FRAMES_TO_SETTLE {
        *whole_frames = if compiling.is_done() { *whole_frames + 1 } else { 0 };
    }
    *whole_frames == FRAMES_TO_SETTLE
}

/// Asks for frames from outside them, for what the window's events do not tell of.
#[derive(Clone)]
pub struct Waker {
    proxy: EventLoopProxy<WinitUserEvent>,
    wake_flag: WakeFlag,
}

#[derive(Resource, Clone, Default)]
struct WakeFlag(Arc<AtomicBool>);

impl Waker {
    pub fn of(world: &World) -> Self {
        Self {
            proxy: (**world.resource::<EventLoopProxyWrapper>()).clone(),
            wake_flag: world.resource::<WakeFlag>().clone(),
        }
    }

    /// False once the game has closed.
    pub fn wake(&self) -> bool {
        self.wake_flag.0.store(true, Ordering::Relaxed);
        self.proxy.send_event(WinitUserEvent::WakeUp).is_ok()
    }
}

/// What a screen reader asks for does not wake the game, so while there is one, the game looks now and then.
fn doze_for_screen_readers(requested: Res<AccessibilityRequested>, mut settings: ResMut<WinitSettings>) {
    let dozing = UpdateMode::reactive_low_power(Duration::from_millis(300));
    if requested.get() && settings.focused_mode != dozing {
        settings.focused_mode = dozing;
    }
}

fn watch_pipelines(cache: Res<PipelineCache>, compiling: Res<ShaderCompilation>) {
    let mut waiting = cache.waiting_pipelines().filter_map(|id| cache.pipelines().nth(id));
    // Bevy queues a compute pipeline even on WebGL2, where it waits for ever.
    let can_come = |pipeline: &CachedPipeline| {
        !cfg!(target_family = "wasm") || matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
    };
    compiling.0.store(waiting.any(can_come), Ordering::Relaxed);
}

fn tick(
    time: Res<Time<Real>>,
    rest: Res<IdleFrames>,
    pause: Res<Pause>,
    compiling: Res<ShaderCompilation>,
    mut shown: Local<bool>,
    mut frame_time: ResMut<FrameTime>,
) {
    // The opening animation waits until there is a board to see it on.
    *shown |= compiling.is_done();
    frame_time.cost = (!rest.is_settled() && compiling.is_done()).then(|| time.delta_secs());
    frame_time.delta = match () {
        () if pause.still => LEAP,
        () if !*shown => 0.0,
        () if rest.is_settled() => USUAL_FRAME,
        () => time.delta_secs(),
    };
}

fn draw_or_sleep(
    mut frame_time: ResMut<FrameTime>,
    mut rest: ResMut<IdleFrames>,
    compiling: Res<ShaderCompilation>,
    wake_flag: Res<WakeFlag>,
    mut events: MessageReader<WindowEvent>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    // Raw mouse motion is reported even while the pointer is in another window.
    let had_input = events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0;
    let moving = std::mem::take(&mut frame_time.moving) | wake_flag.0.swap(false, Ordering::Relaxed)
        || had_input
        || !compiling.is_done();
    rest.0 = if moving { 0 } else { rest.0.saturating_add(1) };
    if !rest.is_settled() {
        redraws.write(RequestRedraw);
    }
}

/// bevy_egui reports the modifier keys on every frame, and egui answers any event with another frame.
fn drop_unchanged_modifiers(mut inputs: Query<&mut EguiInput>, mut known: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *known, *now) != *now,
            _ => true,
        });
    }
}
