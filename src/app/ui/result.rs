//! The card at the end of a game.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Align2, Label, Layout, RichText, Ui, vec2},
};

use super::{
    Pass, Screen,
    canvas::{Canvas, card, scrolling},
    move_list::hops,
    theme::{self, BRASS, GAP, MARGIN},
    widgets::{self, Weight, aside, button, buttons},
    wording::{self, counted},
};
use crate::{
    app::{
        flow::{Request, Stage},
        seating::Purpose,
        settings::Settings,
        table::Table,
    },
    rules::{Outcome, Seat},
};

pub(super) const WIDTH: f32 = 330.0;
/// The most that it takes of an upright screen.
pub(super) const UPRIGHT_HEIGHT: f32 = 340.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ResultCard>()
        .add_systems(EguiPrimaryContextPass, show.in_set(Pass::Screen).run_if(in_state(Screen::Board)));
}

#[derive(Resource, Default)]
pub(super) struct ResultCard {
    pub is_up: bool,
    /// Put away, to look at the last position.
    pub is_dismissed: bool,
}

fn show(
    mut canvas: Canvas,
    (table, stage, settings): (Res<Table>, Res<Stage>, Res<Settings>),
    mut state: ResMut<ResultCard>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut requests: MessageWriter<Request>,
) {
    let Some(outcome) = table.view.outcome.as_ref().filter(|_| table.purpose == Purpose::Play) else {
        *state = default();
        return;
    };
    // The last move is seen to its end first.
    state.is_up = stage.actor.is_none() && !state.is_dismissed;
    if !state.is_up {
        return;
    }
    let screen = canvas.screen();
    let (pivot, at, width, height) = if canvas.is_portrait() {
        (Align2::CENTER_BOTTOM, screen.center_bottom() - vec2(0.0, GAP), screen.width() - 2.0 * GAP, UPRIGHT_HEIGHT)
    } else {
        (Align2::RIGHT_CENTER, screen.right_center() - vec2(MARGIN, 0.0), WIDTH, screen.height() - MARGIN)
    };
    canvas.panel("result", pivot, at, width, |ui| {
        card(20).stroke((1.0, BRASS.gamma_multiply(0.6))).show(ui, |ui| {
            ui.scope(|ui| scrolling(ui, height - 180.0, |ui| summary(ui, &table, outcome, settings.shapes)));
            if button(ui, "Rematch", Weight::Primary, true) {
                requests.write(Request::Rematch);
            }
            let [review, menu] = buttons(ui, Weight::Plain, [("See the board", true), ("Menu", true)]);
            state.is_dismissed = review;
            if menu {
                next_screen.set(Screen::Title);
            }
        });
    });
}

fn summary(ui: &mut Ui, table: &Table, outcome: &Outcome, shapes: bool) {
    let winners = &outcome.winners;
    ui.vertical_centered(|ui| {
        if !winners.is_empty() {
            let (_, rect) = ui.allocate_space(vec2(60.0 * winners.len() as f32, 54.0));
            for (place, &seat) in winners.iter().enumerate() {
                widgets::paint_marble(
                    ui.painter(),
                    rect.left_center() + vec2(30.0 + 60.0 * place as f32, 0.0),
                    26.0,
                    table.occupant(seat).colour,
                    shapes,
                );
            }
        }
        ui.label(RichText::new(wording::headline(table, outcome)).font(theme::display(38.0)).color(BRASS));
        ui.add_space(-8.0);
        aside(ui, wording::reason(table, outcome));
    });
    ui.separator();
    ui.spacing_mut().item_spacing.y = 4.0;
    for (place, seats) in
        ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"].into_iter().zip(outcome.places.iter().flatten())
    {
        figure(ui, place, &wording::names(table, seats));
    }
    let leader = winners.first().copied().unwrap_or(Seat::FIRST);
    figure(ui, "Moves", &table.plies.iter().filter(|ply| ply.seat == leader).count().to_string());
    if let Some(longest) = table.plies.iter().rev().max_by_key(|ply| hops(ply)).filter(|ply| hops(ply) > 0) {
        figure(
            ui,
            "Longest chain",
            &format!("{}, {}", counted(hops(longest), "hop"), wording::names(table, &[longest.seat])),
        );
    }
    if table.seats.len() > 1 {
        figure(ui, "Games won", &table.score.iter().map(u32::to_string).collect::<Vec<_>>().join(" – "));
    }
    ui.add_space(6.0);
}

fn figure(ui: &mut Ui, name: &str, value: &str) {
    ui.horizontal(|ui| {
        aside(ui, name);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(value).font(theme::strong(17.0))).truncate())
        });
    });
}
