//! The toss that decides who starts: a coin for two players, or a die for more.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Painter, Pos2, RichText, Shape, emath::Rot2, vec2},
};

use super::start::GameStarter;
use crate::{
    app::{
        common::{seeds::Seeds, time::FrameTime},
        look::colour::Colour,
        model::{animation::AnimationCue, match_view::MatchView},
        settings::{Settings, seat_config::translated},
        ui::{
            nav::states::{Menu, Menus},
            schedule::UiSystems,
            text::{language::Localize, wording},
            theme::{self, BRASS, INK, PAPER},
            widgets::{self, marbles, panels::Panels},
        },
    },
    rules::{OptionRole, Seat},
};

const TUMBLE_SECONDS: f32 = 1.5;
const RESULT_SECONDS: f32 = 1.3;
/// The number of faces shown before the final one.
const TURNS: usize = 9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Toss), start_toss).add_systems(
        EguiPrimaryContextPass,
        (show, start_when_over).chain().in_set(UiSystems::Menus).run_if(in_state(Menu::Toss)),
    );
}

#[derive(Resource)]
struct Toss {
    winner: Seat,
    seconds: f32,
    last_turn: usize,
}

fn start_toss(mut commands: Commands, match_view: Res<MatchView>, settings: Res<Settings>, mut seeds: ResMut<Seeds>) {
    commands.insert_resource(Toss {
        winner: Seat::from_index((seeds.draw() % match_view.seats.len() as u64) as usize),
        seconds: if settings.reduced_motion { TUMBLE_SECONDS } else { 0.0 },
        last_turn: 0,
    });
}

fn show(
    mut panels: Panels,
    match_view: Res<MatchView>,
    settings: Res<Settings>,
    mut frame_time: ResMut<FrameTime>,
    mut cues: MessageWriter<AnimationCue>,
    mut toss: ResMut<Toss>,
) {
    let seats = match_view.seats.len();
    frame_time.request_redraw();
    // The time step is capped, so that the result is shown however low the frame rate.
    toss.seconds += frame_time.delta.min(RESULT_SECONDS / 3.0);
    let progress = (toss.seconds / TUMBLE_SECONDS).min(1.0);
    let turns = EaseFunction::QuadraticOut.sample_clamped(progress) * TURNS as f32;
    let turned = turns.round() as usize;
    if toss.last_turn != turned {
        toss.last_turn = turned;
        cues.write(AnimationCue::Placed);
    }
    let face = Seat::from_index((toss.winner.index() + TURNS - turned) % seats);
    panels.dialog("toss", 380.0, |ui| {
        ui.vertical_centered(|ui| {
            ui.heading(tr!("who-starts"));
            let (_, area) = ui.allocate_space(vec2(200.0, 190.0));
            let centre = area.center() + vec2(0.0, 20.0 - 75.0 * (1.0 - progress) * (2.0 * PI * progress).sin().abs());
            let colour = match_view.seat_config(face).colour;
            if seats == 2 {
                paint_coin(ui.painter(), centre, (turns * PI).cos().abs(), colour);
            } else {
                paint_die(ui.painter(), centre, (TURNS as f32 - turns) * PI / 2.0, face.number(), colour);
            }
            ui.horizontal(|ui| {
                ui.add_space((ui.available_width() - seats as f32 * 52.0) / 2.0);
                for (number, seat) in (1..).zip(&match_view.seats).filter(|_| seats > 2) {
                    ui.spacing_mut().item_spacing.x = 5.0;
                    marbles::show(ui, 10.0, seat.colour, settings.shapes);
                    widgets::muted_text(ui, &format!("{number}"));
                    ui.add_space(12.0);
                }
            });
            let (you, name) = wording::subject(&match_view, face);
            let result = if progress < 1.0 { " ".to_owned() } else { tr!("starts", you = you, name = name) };
            ui.label(RichText::new(result).font(theme::display(28.0)).color(theme::legible(colour)));
        });
    });
}

fn start_when_over(
    toss: Res<Toss>,
    match_view: Res<MatchView>,
    settings: Res<Settings>,
    mut starter: GameStarter,
    mut menu: Menus,
) {
    if toss.seconds > TUMBLE_SECONDS + RESULT_SECONDS {
        let mut options = settings.options(match_view.game);
        for spec in match_view.game.options(&options).iter().filter(|spec| spec.role == OptionRole::FirstSeat) {
            options.set(spec.key, &toss.winner.to_string());
        }
        starter.start(match_view.game, &options, &settings);
        menu.close();
    }
}

/// Paints the coin. `facing` is 1 when it faces the viewer and 0 when it is edge on.
fn paint_coin(painter: &Painter, centre: Pos2, facing: f32, colour: Colour) {
    let disc = |centre: Pos2, radius: f32, fill: Color32| {
        painter.add(Shape::ellipse_filled(centre, vec2(radius, radius * facing.max(0.05)), fill))
    };
    disc(centre + vec2(0.0, 5.0), 58.0, BRASS.lerp_to_gamma(INK, 0.5));
    disc(centre, 58.0, BRASS);
    disc(centre, 49.0, BRASS.lerp_to_gamma(INK, 0.35));
    disc(centre, 46.0, theme::tint(colour));
    let text_colour = if matches!(colour, Colour::Yellow | Colour::White | Colour::Green) { INK } else { PAPER };
    painter.text(
        centre,
        Align2::CENTER_CENTER,
        translated(colour.name()).localized(),
        theme::display(24.0),
        text_colour.gamma_multiply(facing.powi(4)),
    );
}

fn paint_die(painter: &Painter, centre: Pos2, angle: f32, number: usize, colour: Colour) {
    let rotation = Rot2::from_angle(angle);
    let rounded = |step: usize| {
        let outward = egui::Vec2::angled((step as f32 + 0.5) * PI / 16.0);
        rotation * (vec2(outward.x.signum(), outward.y.signum()) * 34.0 + outward * 18.0)
    };
    for (offset, fill) in [(6.0, theme::MUTED), (0.0, PAPER)] {
        painter.add(Shape::convex_polygon(
            (0..32).map(|step| centre + vec2(0.0, offset) + rounded(step)).collect(),
            fill,
            egui::Stroke::NONE,
        ));
    }
    let pairs =
        [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)].into_iter().take(number / 2).flat_map(|pip| [pip, -pip]);
    for pip in pairs.chain((number % 2 == 1).then_some(egui::Vec2::ZERO)) {
        painter.circle(centre + rotation * pip * 26.0, 9.5, theme::tint(colour), (1.5, INK));
    }
}
