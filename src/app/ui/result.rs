//! The card at the end of a game.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Ui, vec2},
};

use super::{
    Pass, Screen,
    army::Muster,
    canvas::{Canvas, card, scrolling},
    focus,
    games::Wish,
    guard, marbles,
    move_list::chains,
    share::{self, Share},
    study::Door,
    theme::{self, BRASS, CONTROL_HEIGHT, GAP, MARGIN, NARROW_MARGIN},
    widgets::{Weight, aside, button, buttons, figure},
    wording,
};
use crate::{
    app::{
        flow::{Favour, Happening, Notice, Request, Stage, Step},
        seating::Purpose,
        seeds::Seeds,
        settings::{Best, Settings},
        study::{Activity, Review},
        table::{Post, Table},
    },
    rules::{Event as GameEvent, Outcome, Seat},
};

pub(super) const WIDTH: f32 = 330.0;

/// The most that it takes of an upright screen.
pub(super) fn upright_height(screen: egui::Rect) -> f32 {
    (screen.height() * 0.5).clamp(290.0, 420.0)
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ResultCard>()
        .add_systems(Update, keep_best.in_set(Step::Show))
        .add_systems(EguiPrimaryContextPass, show.in_set(Pass::Screen).run_if(in_state(Screen::Board)));
}

#[derive(Resource, Default)]
pub(super) struct ResultCard {
    pub is_up: bool,
    /// Put away, to look at the last position.
    pub is_dismissed: bool,
}

/// A person's result alone from the usual start, if it is one that can be bettered.
fn solo_result(table: &Table) -> Option<Best> {
    let outcome = table
        .view
        .outcome
        .as_ref()
        .filter(|_| table.seats.len() == 1 && table.lone_person().is_some() && table.has_usual_start)?;
    let left = table.view.title.map(|_| table.view.standings[0].count);
    (left.is_some() || !outcome.winners.is_empty()).then(|| Best { left, moves: table.moves_by(Seat::FIRST) })
}

/// Only a game that has just ended here counts, and not one that is merely shown or was played elsewhere.
fn keep_best(mut happenings: MessageReader<Happening>, table: Res<Table>, mut settings: ResMut<Settings>) {
    let has_ended = happenings.read().filter(|happening| matches!(happening, Happening::Ended { .. })).count() > 0;
    let is_own = table.purpose == Purpose::Play && !table.local.is_imported;
    let Some(result) = solo_result(&table).filter(|_| has_ended && is_own) else { return };
    let best = settings.of_mut(table.game).bests.entry(table.options.to_string()).or_insert(result);
    *best = result.min(*best);
}

/// What the card's buttons can bring about.
#[derive(SystemParam)]
struct Actions<'w, 's> {
    commands: Commands<'w, 's>,
    door: Door<'w>,
    wish: ResMut<'w, Wish>,
    seeds: ResMut<'w, Seeds>,
    notice: ResMut<'w, Notice>,
    requests: MessageWriter<'w, Request>,
    shares: MessageWriter<'w, Share>,
    favours: MessageWriter<'w, Favour>,
}

impl Actions<'_, '_> {
    fn rematch(&mut self, table: &Table) {
        match Muster::for_rematch(table, self.seeds.draw()) {
            Some(muster) => {
                self.commands.insert_resource(muster);
                self.door.next_screen.set(Screen::Army);
            }
            None => drop(self.requests.write(Request::Rematch(self.seeds.draw()))),
        }
    }
}

fn show(
    mut canvas: Canvas,
    (table, stage, settings): (Res<Table>, Res<Stage>, Res<Settings>),
    mut state: ResMut<ResultCard>,
    mut actions: Actions,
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
    let is_link_due = table.post == Some(Post::Due);
    let is_dead_end = table.seats.len() == 1 && outcome.winners.is_empty() && table.can_undo;
    let buttons_height = if is_link_due || is_dead_end { 120.0 + CONTROL_HEIGHT + GAP } else { 120.0 };
    let screen = canvas.screen();
    let is_portrait = canvas.is_portrait();
    let (pivot, at, width, height) = if is_portrait {
        (
            Align2::CENTER_BOTTOM,
            screen.center_bottom() - vec2(0.0, NARROW_MARGIN),
            screen.width() - 2.0 * NARROW_MARGIN,
            upright_height(screen),
        )
    } else {
        (Align2::RIGHT_CENTER, screen.right_center() - vec2(MARGIN, 0.0), WIDTH, screen.height() - MARGIN)
    };
    canvas.panel("result", pivot, at, width, |ui| {
        focus::confine(ui);
        guard::panel(ui, "result");
        let padding = if is_portrait { 14 } else { 20 };
        card(padding).fill(theme::SOLID_INK).stroke((1.0, BRASS.gamma_multiply(0.6))).show(ui, |ui| {
            scrolling(ui, height - buttons_height - 2.0 * f32::from(padding), |ui| {
                summary(ui, &table, outcome, &settings, is_portrait)
            });
            if is_link_due && button(ui, say!("post-result"), Weight::Primary, true) {
                share::copy_link_of(&table, &settings, &mut actions.favours, &mut actions.notice);
            }
            let rematch = if table.seats.len() == 1 { say!("play-again") } else { say!("rematch") };
            if button(ui, rematch, if is_link_due { Weight::Plain } else { Weight::Primary }, true) {
                actions.rematch(&table);
            }
            if is_dead_end && button(ui, say!("undo-last-move"), Weight::Plain, true) {
                actions.requests.write(Request::Undo);
            }
            let [review, board, share, menu] = buttons(
                ui,
                Weight::Plain,
                [
                    (say!("review"), !table.plies.is_empty()),
                    (say!("see-board"), true),
                    (say!("share"), true),
                    (say!("other-games"), true),
                ],
            );
            actions.shares.write_batch(share.then(|| Share::of(&table)).flatten());
            state.is_dismissed = board;
            if review {
                actions.door.open(Review::of(&table).map(Activity::Review));
            }
            if menu {
                *actions.wish = Wish::Play;
                actions.door.next_screen.set(Screen::Games);
            }
        });
    });
}

fn summary(ui: &mut Ui, table: &Table, outcome: &Outcome, settings: &Settings, is_compact: bool) {
    let winners = &outcome.winners;
    ui.vertical_centered(|ui| {
        if table.view.title.is_some_and(|title| title.is_feat) {
            if !is_compact {
                diamond(ui);
            }
            ui.label(RichText::new(say!("feat")).font(theme::display(22.0)));
        } else if !winners.is_empty() && !is_compact {
            let (_, rect) = ui.allocate_space(vec2(60.0 * winners.len() as f32, 54.0));
            for (place, &seat) in winners.iter().enumerate() {
                marbles::paint(
                    ui.painter(),
                    rect.left_center() + vec2(30.0 + 60.0 * place as f32, 0.0),
                    26.0,
                    table.occupant(seat).colour,
                    settings.shapes,
                );
            }
        }
        ui.label(
            RichText::new(wording::headline(table, outcome))
                .font(theme::display(if is_compact { 32.0 } else { 38.0 }))
                .color(BRASS),
        );
        ui.add_space(-8.0);
        aside(ui, &wording::reason(table, outcome));
    });
    ui.separator();
    ui.spacing_mut().item_spacing.y = 4.0;
    for (place, seats) in
        [say!("place-1"), say!("place-2"), say!("place-3"), say!("place-4"), say!("place-5"), say!("place-6")]
            .into_iter()
            .zip(outcome.places.iter().flatten())
    {
        figure(ui, place, &wording::names(&table.seats, seats));
    }
    let leader = winners.first().copied().unwrap_or(Seat::FIRST);
    figure(ui, say!("figure-moves"), &table.moves_by(leader).to_string());
    if table.view.title.is_some() {
        figure(ui, say!("figure-pegs"), &table.view.standings[0].count.to_string());
    }
    if let Some(&best) = settings.of(table.game).bests.get(&table.options.to_string()).filter(|_| table.has_usual_start)
    {
        figure(ui, say!("figure-best"), &wording::best(best));
    }
    let taken =
        table.plies.iter().flat_map(|ply| &ply.events).filter(|event| matches!(event, GameEvent::Taken { .. })).count();
    if taken > 0 && table.seats.len() > 1 {
        figure(ui, say!("figure-taken"), &taken.to_string());
    }
    if let Some((hops, seat)) = chains(&table.plies).max_by_key(|&(hops, _)| hops).filter(|&(hops, _)| hops > 1) {
        let chain = match table.seats.len() {
            1 => say!("hops", hops = hops),
            _ => say!("hops-by", hops = hops, name = table.occupant(seat).called()),
        };
        figure(ui, say!("figure-chain"), &chain);
    }
    if table.seats.len() > 1 {
        figure(ui, say!("figure-games"), &table.score.iter().map(u32::to_string).collect::<Vec<_>>().join(" – "));
    }
    ui.add_space(6.0);
}

/// A cut gem, with rays.
fn diamond(ui: &mut Ui) {
    let (_, rect) = ui.allocate_space(vec2(150.0, 96.0));
    let at = |x: f32, y: f32| rect.center() + vec2(x, y);
    for ray in (0..7).map(|ray| egui::Vec2::angled(-0.35 - 0.407 * ray as f32)) {
        ui.painter()
            .line_segment([at(0.0, 6.0) + ray * vec2(52.0, 40.0), at(0.0, 6.0) + ray * vec2(68.0, 52.0)], (2.5, BRASS));
    }
    let girdle = [-40.0, -16.0, 16.0, 40.0].map(|x| at(x, 0.0));
    let crown = [-24.0, 0.0, 24.0].map(|x| at(x, -22.0));
    let facets = (0..3).flat_map(|side| {
        [[girdle[side], girdle[side + 1], at(0.0, 46.0)], [girdle[side], crown[side], girdle[side + 1]]]
    });
    let table = (0..2).map(|side| [crown[side], crown[side + 1], girdle[side + 1]]);
    for (facet, light) in facets.chain(table).zip([0.45, 0.75, 0.7, 1.0, 0.15, 0.4, 0.85, 0.6]) {
        let fill = egui::Color32::from_rgb(70, 150, 210).lerp_to_gamma(egui::Color32::WHITE, light);
        ui.painter().add(egui::Shape::convex_polygon(facet.into(), fill, egui::Stroke::NONE));
    }
}
