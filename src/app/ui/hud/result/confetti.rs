//! The confetti effect that celebrates a win or a solved puzzle.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Shape, Stroke, emath::Rot2, pos2, vec2},
};
use rand::{RngExt, SeedableRng};

use crate::{
    ai::SeededRng,
    app::{
        common::time::FrameTime,
        model::{animation::AnimationCue, match_view::MatchView, session::SessionPurpose},
        settings::Settings,
        ui::{schedule::UiSystems, theme, widgets::panels::Panels},
    },
};

const PARTICLES: usize = 240;
const DIAMOND_COLOURS: [Color32; 3] = [Color32::WHITE, Color32::from_rgb(160, 220, 255), theme::BRASS];
const SECONDS: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Menus));
}

fn show(
    mut panels: Panels,
    mut cues: MessageReader<AnimationCue>,
    match_view: Res<MatchView>,
    settings: Res<Settings>,
    mut frame_time: ResMut<FrameTime>,
    mut age: Local<Option<f32>>,
) {
    let has_won = cues.read().filter(|&&cue| cue == AnimationCue::Triumph).count() > 0;
    *age = if has_won { Some(0.0) } else { age.map(|age| age + frame_time.delta).filter(|&age| age < SECONDS) };
    let has_cause = match_view.purpose.is_study()
        || match_view.purpose == SessionPurpose::Play && match_view.view.outcome.is_some();
    // A study that has moved on to its next position has no more to celebrate.
    let Some(age) = age.filter(|_| has_cause && !match_view.plies.is_empty() && !settings.reduced_motion) else {
        *age = None;
        return;
    };
    frame_time.request_redraw();
    let painter = panels.backdrop();
    let screen = panels.screen();
    let winners = match_view
        .view
        .outcome
        .iter()
        .flat_map(|outcome| &outcome.winners)
        .map(|&seat| theme::tint(match_view.seat_config(seat).colour));
    // The best possible result gets diamonds instead of paper.
    let is_feat = match_view.view.title.is_some_and(|title| title.is_feat);
    let colours: Vec<_> = if is_feat {
        DIAMOND_COLOURS.into()
    } else {
        winners.chain([theme::BRASS, theme::PAPER, theme::JADE]).collect()
    };
    let outline = if is_feat {
        [(0.0, -3.4), (1.3, 0.0), (0.0, 3.4), (-1.3, 0.0)]
    } else {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
    };
    // The same seed on every frame makes each particle's path a function of time alone.
    let mut rng = SeededRng::seed_from_u64(1);
    for particle in 0..PARTICLES {
        let [delay, across, up, fall, spin, phase] = [(); 6].map(|()| rng.random::<f32>());
        let time = (age - 0.5 * delay).max(0.0);
        // A particle is launched from a bottom corner, slows with drag, then flutters down.
        let launch = 1.0 - (-3.0 * time).exp();
        let x = (0.05 + 0.65 * across) * launch + 0.012 * (3.0 * time + 6.3 * phase).sin() * launch;
        let y = 1.05 - (0.65 + 0.7 * up) * launch + (0.11 + 0.09 * fall) * time;
        let centre = pos2(if particle % 2 == 0 { x } else { 1.0 - x } * screen.width(), y * screen.height());
        let rotation = Rot2::from_angle(6.3 * phase + (spin - 0.5) * 7.0 * time);
        let flip = ((5.0 + 6.0 * spin) * time).cos().abs();
        let corners = outline.map(|(x, y)| centre + rotation * vec2(6.5 * x, (0.6 + 3.4 * flip) * y));
        let colour = colours[particle / 2 % colours.len()].gamma_multiply((SECONDS - age).min(1.0));
        painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    }
}
