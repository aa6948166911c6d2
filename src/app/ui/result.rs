//! The card at the end of a game.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Ui, vec2},
};

use super::{
    Screen, UiSystems,
    army::ArmySetup,
    canvas::{Panels, card, scrolling},
    focus,
    games::PickerMode,
    guard, marbles,
    move_list::chains,
    share::{self, ShareRequest},
    study::Navigator,
    theme::{self, BRASS, CONTROL_HEIGHT, GAP, MARGIN, NARROW_MARGIN},
    widgets::{ButtonStyle, button, buttons, figure, muted_text},
    wording,
};
use crate::{
    app::{
        flow::{AnimationStatus, GameSystems, MatchUpdate, Notice, PlatformRequest, TurnRequest},
        seating::SessionPurpose,
        seeds::Seeds,
        settings::{PersonalBest, Settings},
        study::{Activity, Review},
        table::{LinkStatus, MatchView},
    },
    rules::{GameEvent, GameResult, Seat},
};

pub(super) const WIDTH: f32 = 330.0;

/// The most that it takes of an upright screen.
pub(super) fn portrait_height(screen: egui::Rect) -> f32 {
    (screen.height() * 0.5).clamp(290.0, 420.0)
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ResultCard>()
        .add_systems(Update, keep_best.in_set(GameSystems::Show))
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Screen).run_if(in_state(Screen::Board)));
}

#[derive(Resource, Default)]
pub(super) struct ResultCard {
    pub is_up: bool,
    /// Put away, to look at the last position.
    pub is_dismissed: bool,
}

/// A person's result alone from the usual start, if it is one that can be bettered.
fn solo_result(match_view: &MatchView) -> Option<PersonalBest> {
    let outcome =
        match_view.view.outcome.as_ref().filter(|_| {
            match_view.seats.len() == 1 && match_view.lone_person().is_some() && match_view.has_usual_start
        })?;
    let left = match_view.view.title.map(|_| match_view.view.standings[0].count);
    (left.is_some() || !outcome.winners.is_empty())
        .then(|| PersonalBest { left, moves: match_view.moves_by(Seat::FIRST) })
}

/// Only a game that has just ended here counts, and not one that is merely shown or was played elsewhere.
fn keep_best(mut updates: MessageReader<MatchUpdate>, match_view: Res<MatchView>, mut settings: ResMut<Settings>) {
    let has_ended = updates.read().filter(|update| matches!(update, MatchUpdate::Ended { .. })).count() > 0;
    let is_own = match_view.purpose == SessionPurpose::Play && !match_view.local.is_imported;
    let Some(result) = solo_result(&match_view).filter(|_| has_ended && is_own) else { return };
    let best = settings.of_mut(match_view.game).bests.entry(match_view.options.to_string()).or_insert(result);
    *best = result.min(*best);
}

/// What the card's buttons can bring about.
#[derive(SystemParam)]
struct ResultActions<'w, 's> {
    commands: Commands<'w, 's>,
    navigator: Navigator<'w>,
    picker_mode: ResMut<'w, PickerMode>,
    seeds: ResMut<'w, Seeds>,
    notice: ResMut<'w, Notice>,
    requests: MessageWriter<'w, TurnRequest>,
    shares: MessageWriter<'w, ShareRequest>,
    platform_requests: MessageWriter<'w, PlatformRequest>,
}

impl ResultActions<'_, '_> {
    fn rematch(&mut self, match_view: &MatchView) {
        match ArmySetup::for_rematch(match_view, self.seeds.draw()) {
            Some(setup) => {
                self.commands.insert_resource(setup);
                self.navigator.next_screen.set(Screen::Army);
            }
            None => drop(self.requests.write(TurnRequest::Rematch(self.seeds.draw()))),
        }
    }
}

fn show(
    mut panels: Panels,
    (match_view, animation, settings): (Res<MatchView>, Res<AnimationStatus>, Res<Settings>),
    mut state: ResMut<ResultCard>,
    mut actions: ResultActions,
) {
    let Some(outcome) = match_view.view.outcome.as_ref().filter(|_| match_view.purpose == SessionPurpose::Play) else {
        *state = default();
        return;
    };
    // The last move is seen to its end first.
    state.is_up = animation.actor.is_none() && !state.is_dismissed;
    if !state.is_up {
        return;
    }
    let is_link_due = match_view.post == Some(LinkStatus::Due);
    let is_dead_end = match_view.seats.len() == 1 && outcome.winners.is_empty() && match_view.can_undo;
    let buttons_height = if is_link_due || is_dead_end { 120.0 + CONTROL_HEIGHT + GAP } else { 120.0 };
    let screen = panels.screen();
    let is_portrait = panels.is_portrait();
    let (pivot, at, width, height) = if is_portrait {
        (
            Align2::CENTER_BOTTOM,
            screen.center_bottom() - vec2(0.0, NARROW_MARGIN),
            screen.width() - 2.0 * NARROW_MARGIN,
            portrait_height(screen),
        )
    } else {
        (Align2::RIGHT_CENTER, screen.right_center() - vec2(MARGIN, 0.0), WIDTH, screen.height() - MARGIN)
    };
    panels.panel("result", pivot, at, width, |ui| {
        focus::confine(ui);
        guard::panel(ui, "result");
        let padding = if is_portrait { 14 } else { 20 };
        card(padding).fill(theme::SOLID_INK).stroke((1.0, BRASS.gamma_multiply(0.6))).show(ui, |ui| {
            scrolling(ui, height - buttons_height - 2.0 * f32::from(padding), |ui| {
                summary(ui, &match_view, outcome, &settings, is_portrait)
            });
            if is_link_due && button(ui, tr!("post-result"), ButtonStyle::Primary, true) {
                share::copy_link_of(&match_view, &settings, &mut actions.platform_requests, &mut actions.notice);
            }
            let rematch = if match_view.seats.len() == 1 { tr!("play-again") } else { tr!("rematch") };
            if button(ui, rematch, if is_link_due { ButtonStyle::Plain } else { ButtonStyle::Primary }, true) {
                actions.rematch(&match_view);
            }
            if is_dead_end && button(ui, tr!("undo-last-move"), ButtonStyle::Plain, true) {
                actions.requests.write(TurnRequest::Undo);
            }
            let [review, board, share, menu] = buttons(
                ui,
                ButtonStyle::Plain,
                [
                    (tr!("review"), !match_view.plies.is_empty()),
                    (tr!("see-board"), true),
                    (tr!("share"), true),
                    (tr!("other-games"), true),
                ],
            );
            actions.shares.write_batch(share.then(|| ShareRequest::of(&match_view)).flatten());
            state.is_dismissed = board;
            if review {
                actions.navigator.open(Review::of(&match_view).map(Activity::Review));
            }
            if menu {
                *actions.picker_mode = PickerMode::Play;
                actions.navigator.next_screen.set(Screen::Games);
            }
        });
    });
}

fn summary(ui: &mut Ui, match_view: &MatchView, outcome: &GameResult, settings: &Settings, is_compact: bool) {
    let winners = &outcome.winners;
    ui.vertical_centered(|ui| {
        if match_view.view.title.is_some_and(|title| title.is_feat) {
            if !is_compact {
                diamond(ui);
            }
            ui.label(RichText::new(tr!("feat")).font(theme::display(22.0)));
        } else if !winners.is_empty() && !is_compact {
            let (_, rect) = ui.allocate_space(vec2(60.0 * winners.len() as f32, 54.0));
            for (place, &seat) in winners.iter().enumerate() {
                marbles::paint(
                    ui.painter(),
                    rect.left_center() + vec2(30.0 + 60.0 * place as f32, 0.0),
                    26.0,
                    match_view.seat_config(seat).colour,
                    settings.shapes,
                );
            }
        }
        ui.label(
            RichText::new(wording::headline(match_view, outcome))
                .font(theme::display(if is_compact { 32.0 } else { 38.0 }))
                .color(BRASS),
        );
        ui.add_space(-8.0);
        muted_text(ui, &wording::reason(match_view, outcome));
    });
    ui.separator();
    ui.spacing_mut().item_spacing.y = 4.0;
    for (place, seats) in
        [tr!("place-1"), tr!("place-2"), tr!("place-3"), tr!("place-4"), tr!("place-5"), tr!("place-6")]
            .into_iter()
            .zip(outcome.places.iter().flatten())
    {
        figure(ui, place, &wording::names(&match_view.seats, seats));
    }
    let leader = winners.first().copied().unwrap_or(Seat::FIRST);
    figure(ui, tr!("figure-moves"), &match_view.moves_by(leader).to_string());
    if match_view.view.title.is_some() {
        figure(ui, tr!("figure-pegs"), &match_view.view.standings[0].count.to_string());
    }
    if let Some(&best) =
        settings.of(match_view.game).bests.get(&match_view.options.to_string()).filter(|_| match_view.has_usual_start)
    {
        figure(ui, tr!("figure-best"), &wording::best(best));
    }
    let taken = match_view
        .plies
        .iter()
        .flat_map(|ply| &ply.events)
        .filter(|event| matches!(event, GameEvent::Taken { .. }))
        .count();
    if taken > 0 && match_view.seats.len() > 1 {
        figure(ui, tr!("figure-taken"), &taken.to_string());
    }
    if let Some((hops, seat)) = chains(&match_view.plies).max_by_key(|&(hops, _)| hops).filter(|&(hops, _)| hops > 1) {
        let chain = match match_view.seats.len() {
            1 => tr!("hops", hops = hops),
            _ => tr!("hops-by", hops = hops, name = match_view.seat_config(seat).display_name()),
        };
        figure(ui, tr!("figure-chain"), &chain);
    }
    if match_view.seats.len() > 1 {
        figure(ui, tr!("figure-games"), &match_view.score.iter().map(u32::to_string).collect::<Vec<_>>().join(" – "));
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
    let top = (0..2).map(|side| [crown[side], crown[side + 1], girdle[side + 1]]);
    for (facet, light) in facets.chain(top).zip([0.45, 0.75, 0.7, 1.0, 0.15, 0.4, 0.85, 0.6]) {
        let fill = egui::Color32::from_rgb(70, 150, 210).lerp_to_gamma(egui::Color32::WHITE, light);
        ui.painter().add(egui::Shape::convex_polygon(facet.into(), fill, egui::Stroke::NONE));
    }
}
