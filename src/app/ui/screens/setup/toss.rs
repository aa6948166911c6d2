//! A coin for two players, or a die for more, decides who starts.

use std::f32::consts::PI;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Painter, Pos2, RichText, Shape, emath::Rot2, vec2},
};

use super::start;
use crate::{
    app::{
        common::{seeds::Seeds, time::FrameTime},
        look::colour::Colour,
        model::{animation::AnimationCue, match_view::MatchView, requests::TurnRequest, session::SessionPurpose},
        settings::{Settings, seat_config::translated},
        ui::{
            nav::states::{Menu, Menus, Screen},
            schedule::UiSystems,
            text::{language::Localize, wording},
            theme::{self, BRASS, PAPER, SOLID_INK},
            widgets::{self, marbles, panels::Panels},
        },
    },
    rules::{OptionRole, Seat},
};

const TUMBLE_SECONDS: f32 = 1.5;
const VERDICT_SECONDS: f32 = 1.3;
/// Faces shown before the one that counts.
const TURNS: usize = 9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Toss), start_toss)
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Menus).run_if(in_state(Menu::Toss)));
}

#[derive(Resource)]
struct Toss {
    winner: Seat,
    seconds: f32,
    turns_heard: usize,
}

fn start_toss(mut commands: Commands, match_view: Res<MatchView>, settings: Res<Settings>, mut seeds: ResMut<Seeds>) {
    commands.insert_resource(Toss {
        winner: Seat::from_index((seeds.draw() % match_view.seats.len() as u64) as usize),
        seconds: if settings.reduced_motion { TUMBLE_SECONDS } else { 0.0 },
        turns_heard: 0,
    });
}

/// What starting the game after the toss needs.
#[derive(SystemParam)]
struct GameStarter<'w> {
    menu: Menus<'w>,
    next_screen: ResMut<'w, NextState<Screen>>,
    seeds: ResMut<'w, Seeds>,
    requests: MessageWriter<'w, TurnRequest>,
}

fn show(
    mut panels: Panels,
    match_view: Res<MatchView>,
    settings: Res<Settings>,
    mut starter: GameStarter,
    mut frame_time: ResMut<FrameTime>,
    mut cues: MessageWriter<AnimationCue>,
    mut toss: ResMut<Toss>,
) {
    let seats = match_view.seats.len();
    frame_time.request_redraw();
    // However slow the frames, the verdict gets seen.
    toss.seconds += frame_time.delta.min(VERDICT_SECONDS / 3.0);
    let share = (toss.seconds / TUMBLE_SECONDS).min(1.0);
    let turns = EaseFunction::QuadraticOut.sample_clamped(share) * TURNS as f32;
    let turned = turns.round() as usize;
    if std::mem::replace(&mut toss.turns_heard, turned) != turned {
        cues.write(AnimationCue::Placed);
    }
    let face = Seat::from_index((toss.winner.index() + TURNS - turned) % seats);
    panels.dialog("toss", 380.0, |ui| {
        ui.vertical_centered(|ui| {
            ui.heading(tr!("who-starts"));
            let (_, area) = ui.allocate_space(vec2(200.0, 190.0));
            let centre = area.center() + vec2(0.0, 20.0 - 75.0 * (1.0 - share) * (2.0 * PI * share).sin().abs());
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
            let verdict = if share < 1.0 { " ".to_owned() } else { tr!("starts", you = you, name = name) };
            ui.label(RichText::new(verdict).font(theme::display(28.0)).color(theme::legible(colour)));
        });
    });
    if toss.seconds > TUMBLE_SECONDS + VERDICT_SECONDS {
        let mut options = settings.options(match_view.game);
        for spec in match_view.game.options(&options).iter().filter(|spec| spec.role == OptionRole::FirstSeat) {
            options.set(spec.key, &toss.winner.to_string());
        }
        starter.requests.write_batch(start::begin(
            match_view.game,
            &options,
            &settings,
            SessionPurpose::Play,
            &mut starter.seeds,
        ));
        starter.next_screen.set(Screen::Board);
        starter.menu.close();
    }
}

/// `openness` is 1 when the coin faces us and 0 when it is edge on.
fn paint_coin(painter: &Painter, centre: Pos2, openness: f32, colour: Colour) {
    let disc = |centre: Pos2, radius: f32, fill: Color32| {
        painter.add(Shape::ellipse_filled(centre, vec2(radius, radius * openness.max(0.05)), fill))
    };
    disc(centre + vec2(0.0, 5.0), 58.0, BRASS.lerp_to_gamma(SOLID_INK, 0.5));
    disc(centre, 58.0, BRASS);
    disc(centre, 49.0, BRASS.lerp_to_gamma(SOLID_INK, 0.35));
    disc(centre, 46.0, theme::tint(colour));
    let lettering = if matches!(colour, Colour::Yellow | Colour::White | Colour::Green) { SOLID_INK } else { PAPER };
    painter.text(
        centre,
        Align2::CENTER_CENTER,
        translated(colour.name()).localized(),
        theme::display(24.0),
        lettering.gamma_multiply(openness.powi(4)),
    );
}

fn paint_die(painter: &Painter, centre: Pos2, angle: f32, number: usize, colour: Colour) {
    let turn = Rot2::from_angle(angle);
    let rounded = |step: usize| {
        let outward = egui::Vec2::angled((step as f32 + 0.5) * PI / 16.0);
        turn * (vec2(outward.x.signum(), outward.y.signum()) * 34.0 + outward * 18.0)
    };
    for (drop, fill) in [(6.0, theme::MUTED), (0.0, PAPER)] {
        painter.add(Shape::convex_polygon(
            (0..32).map(|step| centre + vec2(0.0, drop) + rounded(step)).collect(),
            fill,
            egui::Stroke::NONE,
        ));
    }
    let pairs =
        [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)].into_iter().take(number / 2).flat_map(|pip| [pip, -pip]);
    for pip in pairs.chain((number % 2 == 1).then_some(egui::Vec2::ZERO)) {
        painter.circle(centre + turn * pip * 26.0, 9.5, theme::tint(colour), (1.5, SOLID_INK));
    }
}
