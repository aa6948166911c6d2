//! The camera controller: an orbit that always keeps the board in view, or a top-down view.

mod follow;

use std::{
    f32::consts::{FRAC_PI_2, PI, TAU},
    ops::RangeInclusive,
};

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use crate::app::{
    common::{
        schedule::GameSystems,
        time::{FrameTime, Pause},
        window::is_minimised,
    },
    look::geometry::{BoardGeometry, above},
    model::{
        animation::{AnimationCue, SkipAnimation},
        camera_view::CameraView,
        input::{CameraCommand, MoveDraft},
        match_view::MatchView,
        session::SessionPurpose,
        ui_input::UiInputCapture,
        updates::MatchUpdate,
    },
    settings::{Settings, ViewMode},
};

pub(super) const PITCH_RANGE: RangeInclusive<f32> = 0.55..=1.45;
const ZOOM_RANGE: RangeInclusive<f32> = 0.75..=2.0;
const CLOSE_UP_ZOOM: f32 = 1.6;
/// The tangent of half the field of view. The view is narrow, so that the far corner is not much smaller.
pub(super) const TAN_HALF_FOV: f32 = 0.24;
const VICTORY_LAP_SECONDS: f32 = 14.0;
const ARRIVAL_SECONDS: f32 = 1.3;
/// Where the camera arrives from, as differences of yaw, pitch and zoom.
const ARRIVAL_OFFSET: Vec3 = Vec3::new(-0.55, -0.35, -0.36);

pub fn plugin(app: &mut App) {
    app.init_resource::<CameraRig>().add_systems(
        Update,
        (
            face_player.run_if(resource_changed::<MatchView>),
            apply_commands,
            follow::zoom_on_small_screens,
            follow::follow_moves,
            pan_to_cursor,
            run_victory_lap,
            run_arrival,
            update_camera_view,
        )
            .chain()
            .in_set(GameSystems::Show),
    );
}

/// The target orbit, which the camera eases towards.
#[derive(Resource)]
pub struct CameraRig {
    /// The default yaw and pitch: the player's own side nearest, at the game's usual pitch.
    home: Vec2,
    yaw: f32,
    pitch: f32,
    zoom: f32,
    /// The part of the board that stays in sight when zoomed in, from -1 to 1 across the screen.
    focus: Vec2,
    /// Seconds elapsed in the slow orbit that follows a win.
    lap: Option<f32>,
    /// Seconds left of the approach at the start of a game.
    arrival: f32,
}

impl Default for CameraRig {
    fn default() -> Self {
        Self::at(Vec2::Y)
    }
}

impl CameraRig {
    fn at(home: Vec2) -> Self {
        Self { home, yaw: home.x, pitch: home.y, zoom: 1.0, focus: Vec2::ZERO, lap: None, arrival: 0.0 }
    }

    /// Moves the board by `travel` pixels within a frame of this size, as far as the zoom allows.
    fn pan(&mut self, travel: Vec2, frame: Vec2) {
        if self.zoom > 1.0 {
            let pan_range = frame / 2.0 * (self.zoom - 1.0);
            self.focus = (self.focus - travel / pan_range.max(Vec2::ONE)).clamp(Vec2::NEG_ONE, Vec2::ONE);
        }
    }

    pub fn is_moved(&self) -> bool {
        (self.yaw, self.pitch, self.zoom) != (self.home.x, self.home.y, 1.0)
    }
}

/// The camera's current, eased pose.
#[derive(Clone, Copy, PartialEq)]
struct CameraPose {
    /// Yaw, pitch, zoom, and how far the view has become 2D.
    angles: Vec4,
    /// The board's viewport, as two corners in fractions of the window.
    frame: Vec4,
}

/// Puts the camera on the player's side of a new board.
fn face_player(match_view: Res<MatchView>, mut rig: ResMut<CameraRig>, mut geometry: Local<BoardGeometry>) {
    let own_zone = match_view.view.zones.iter().find(|zone| Some(zone.seat) == match_view.facing);
    let arms = match_view.game.arms(&match_view.options);
    let own_arm = arms.iter().find(|arm| Some(arm.owner) == match_view.facing);
    let own_points = own_zone.map(|zone| zone.home.as_slice()).or(own_arm.map(|arm| arm.points.as_slice()));
    let is_across = match_view.look().seats_face_each_other && match_view.facing.is_some_and(|seat| seat.index() == 1);
    let towards: Vec2 = own_points.map_or(if is_across { Vec2::NEG_Y } else { Vec2::Y }, |points| {
        points.iter().map(|&point| match_view.geometry.spot(point)).sum()
    });
    let home_yaw = towards.x.atan2(towards.y) + match_view.look().yaw;
    let is_new_board = *geometry != match_view.geometry;
    *geometry = match_view.geometry;
    if is_new_board || (home_yaw - rig.home.x).abs() > 0.01 || match_view.purpose == SessionPurpose::Demo {
        *rig = CameraRig::at(Vec2::new(home_yaw, match_view.look().pitch));
    }
}

fn apply_commands(
    mut commands: MessageReader<CameraCommand>,
    camera_view: Res<CameraView>,
    capture: Res<UiInputCapture>,
    mut rig: ResMut<CameraRig>,
    mut settings: ResMut<Settings>,
) {
    for command in commands.read() {
        rig.lap = None;
        match *command {
            CameraCommand::Orbit(turn) => {
                rig.yaw += turn.x;
                if settings.view == ViewMode::Orbit {
                    rig.pitch = (rig.pitch + turn.y).clamp(*PITCH_RANGE.start(), *PITCH_RANGE.end());
                }
            }
            CameraCommand::Zoom(factor) => rig.zoom = (rig.zoom * factor).clamp(*ZOOM_RANGE.start(), *ZOOM_RANGE.end()),
            CameraCommand::SwitchZoom => rig.zoom = if rig.zoom > 1.0 { 1.0 } else { CLOSE_UP_ZOOM },
            CameraCommand::Pan(travel) => rig.pan(travel, capture.free.map_or(camera_view.window, |free| free.size())),
            CameraCommand::SwitchView => {
                settings.view = if settings.view == ViewMode::Flat { ViewMode::Orbit } else { ViewMode::Flat }
            }
            CameraCommand::Reset => *rig = CameraRig::at(rig.home),
        }
    }
}

/// Keeps the keyboard's cursor in sight when zoomed in.
fn pan_to_cursor(
    match_view: Res<MatchView>,
    move_draft: Res<MoveDraft>,
    camera_view: Res<CameraView>,
    mut rig: ResMut<CameraRig>,
) {
    if let Some(cursor) = move_draft.cursor.filter(|_| rig.zoom > 1.0 && camera_view.is_ready()) {
        let bounds = camera_view.bounds(&match_view.geometry.outline());
        let focus =
            (camera_view.pixel_of(above(match_view.geometry.spot(cursor), 0.0)) - bounds.center()) / bounds.half_size();
        // The camera follows the focus, so without a dead zone the two would never settle.
        if focus.distance(rig.focus) > 0.02 {
            rig.focus = focus;
        }
    }
}

fn run_victory_lap(
    mut cues: MessageReader<AnimationCue>,
    mut updates: MessageReader<MatchUpdate>,
    mut skips: MessageReader<SkipAnimation>,
    mut rig: ResMut<CameraRig>,
    settings: Res<Settings>,
    frame_time: Res<FrameTime>,
) {
    let interrupted = updates.read().count() + skips.read().count() > 0;
    rig.lap = rig
        .lap
        .map(|seconds| seconds + frame_time.delta)
        .filter(|&seconds| seconds < VICTORY_LAP_SECONDS && !interrupted);
    let has_won = cues.read().filter(|&&cue| cue == AnimationCue::Triumph).count() > 0;
    if has_won && !settings.reduced_motion && settings.view == ViewMode::Orbit {
        rig.lap = Some(0.0);
    }
}

/// Brings the camera in from further off when a new game begins.
fn run_arrival(
    match_view: Res<MatchView>,
    settings: Res<Settings>,
    frame_time: Res<FrameTime>,
    pause: Res<Pause>,
    mut rig: ResMut<CameraRig>,
    mut was_under_way: Local<bool>,
) {
    let is_under_way = match_view.is_under_way();
    let is_new_game = is_under_way && !*was_under_way && match_view.plies.is_empty();
    *was_under_way = is_under_way;
    if is_new_game && !settings.reduced_motion && settings.view == ViewMode::Orbit && !pause.is_screenshot {
        rig.arrival = ARRIVAL_SECONDS;
    } else if rig.arrival > 0.0 {
        rig.arrival = (rig.arrival - frame_time.delta * settings.animation_speed).max(0.0);
    }
}

/// The inputs that decide which part of the window the board fills.
#[derive(SystemParam)]
struct Framing<'w, 's> {
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    match_view: Res<'w, MatchView>,
    capture: Res<'w, UiInputCapture>,
}

fn update_camera_view(
    framing: Framing,
    rig: Res<CameraRig>,
    settings: Res<Settings>,
    mut frame_time: ResMut<FrameTime>,
    mut camera_view: ResMut<CameraView>,
    mut pose: Local<Option<CameraPose>>,
) {
    if is_minimised(&framing.window) {
        return;
    }
    let size = framing.window.size();
    let free = framing.capture.free.unwrap_or(Rect::from_corners(Vec2::ZERO, size));
    let lap =
        rig.lap.map_or(0.0, |seconds| TAU * EaseFunction::SineInOut.sample_clamped(seconds / VICTORY_LAP_SECONDS));
    let is_flat = settings.view == ViewMode::Flat && framing.match_view.purpose != SessionPurpose::Demo;
    let pan_offset = -rig.focus * free.half_size() * (rig.zoom - 1.0).max(0.0);
    let target = CameraPose {
        angles: Vec4::new(rig.yaw + lap, rig.pitch, rig.zoom, f32::from(is_flat)),
        frame: Vec4::from(((free.min + pan_offset) / size, (free.max + pan_offset) / size)),
    };
    let mut current = pose.unwrap_or(target);
    // Wrap the yaw, so that the camera turns the shorter way.
    current.angles.x = target.angles.x + (current.angles.x - target.angles.x + PI).rem_euclid(TAU) - PI;
    let blend = if settings.reduced_motion { 1.0 } else { frame_time.easing(9.0) };
    current = CameraPose {
        angles: current.angles.lerp(target.angles, blend),
        frame: current.frame.lerp(target.frame, blend),
    };
    if current.angles.abs_diff_eq(target.angles, 2e-3) && current.frame.abs_diff_eq(target.frame, 5e-4) {
        current = target;
    }
    // Until the panels have been laid out there is no frame to ease from.
    *pose = framing.capture.free.map(|_| current);
    let approach = ARRIVAL_OFFSET * EaseFunction::CubicIn.sample_clamped(rig.arrival / ARRIVAL_SECONDS);
    let [yaw, pitch, zoom, flatness] = (current.angles + approach.extend(0.0)).to_array();
    let rotation = Quat::from_euler(EulerRot::YXZ, yaw, -pitch.lerp(FRAC_PI_2, flatness), 0.0);
    let corner = current.frame.xy() * size;
    let frame = Rect::from_corners(corner, (current.frame.zw() * size).max(corner + 32.0));
    let fitted = CameraView::fitted(
        size,
        frame,
        rotation,
        TAN_HALF_FOV * (1.0 - flatness),
        &framing.match_view.geometry.outline(),
        zoom,
    );
    if camera_view.set_if_neq(fitted) || current != target || rig.lap.is_some() || rig.arrival > 0.0 {
        frame_time.request_redraw();
    }
}
