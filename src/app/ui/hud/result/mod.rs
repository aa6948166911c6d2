//! The card at the end of a game.

mod confetti;
mod ranking;
mod rematch;
mod summary;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, vec2},
};

use self::summary::Summary;
use crate::{
    ai::{Character, Player},
    app::{
        common::{notice::Notice, seeds::Seeds},
        learn::{Activity, Review},
        model::{
            animation::AnimationStatus,
            match_view::{LinkStatus, MatchView},
            online::RoomRequest,
            requests::TurnRequest,
            session::SessionPurpose,
        },
        platform::messages::PlatformRequest,
        profiles::{Profiles, results::LastResult},
        settings::Settings,
        ui::{
            focus::{self, guard},
            menus::share::{self, ShareRequest},
            nav::{
                navigator::Navigator,
                selection::PickerMode,
                states::{Menu, Screen},
            },
            schedule::UiSystems,
            theme::{BRASS, CONTROL_HEIGHT, GAP, MARGIN, NARROW_MARGIN},
            widgets::{
                ButtonStyle, button, buttons,
                card::card,
                panels::{Panels, scrolling},
            },
        },
    },
    online::protocol::Request,
};

pub const WIDTH: f32 = 360.0;
/// The most of a portrait screen's height that the card takes.
const PORTRAIT_SHARE: f32 = 0.72;
const REMATCH_WIDTH: f32 = 96.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ResultCard>()
        .add_plugins(confetti::plugin)
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Screen).run_if(in_state(Screen::Board)));
}

#[derive(Resource, Default)]
pub struct ResultCard {
    pub is_up: bool,
    /// Whether the player has closed the card to look at the final position.
    pub is_dismissed: bool,
    /// As it was last drawn.
    pub height: f32,
}

/// The resources and messages that the card's buttons write to.
#[derive(SystemParam)]
struct ResultActions<'w> {
    navigator: Navigator<'w>,
    picker_mode: ResMut<'w, PickerMode>,
    seeds: ResMut<'w, Seeds>,
    notice: ResMut<'w, Notice>,
    requests: MessageWriter<'w, TurnRequest>,
    shares: MessageWriter<'w, ShareRequest>,
    room_requests: MessageWriter<'w, RoomRequest>,
    platform_requests: MessageWriter<'w, PlatformRequest>,
}

impl ResultActions<'_> {
    fn offer_challenge(&mut self, ui: &mut egui::Ui, character: Character) {
        ui.horizontal(|ui| {
            let show_rematch = |ui: &mut egui::Ui| button(ui, tr!("rematch"), ButtonStyle::Second, true);
            if ui.allocate_ui(vec2(REMATCH_WIDTH, 52.0), show_rematch).inner {
                self.requests.write(TurnRequest::Rematch(self.seeds.draw()));
            }
            if button(ui, &tr!("play-character", name = character.name()), ButtonStyle::Primary, true) {
                self.requests.write(TurnRequest::Challenge(character, self.seeds.draw()));
            }
        });
    }

    fn choose_in_room(&mut self, choice: Option<rematch::Choice>) {
        match choice {
            Some(rematch::Choice::Rematch) => {
                self.requests.write(TurnRequest::Rematch(self.seeds.draw()));
            }
            Some(rematch::Choice::Say) => self.navigator.menu.open(Menu::Say),
            Some(rematch::Choice::StandIn(seat)) => {
                self.room_requests.write(RoomRequest::Send(Request::StandIn(seat)));
            }
            None => {}
        }
    }
}

#[derive(SystemParam)]
struct ProfileResults<'w> {
    profiles: Res<'w, Profiles>,
    last_result: Res<'w, LastResult>,
}

fn show(
    mut panels: Panels,
    match_view: Res<MatchView>,
    animation: Res<AnimationStatus>,
    settings: Res<Settings>,
    progress: ProfileResults,
    mut state: ResMut<ResultCard>,
    mut actions: ResultActions,
) {
    let Some(outcome) = match_view.view.outcome.as_ref().filter(|_| match_view.purpose == SessionPurpose::Play) else {
        *state = default();
        return;
    };
    // The card waits for the last move's animation to finish.
    state.is_up = animation.actor.is_none() && !state.is_dismissed;
    if !state.is_up {
        return;
    }
    let is_link_due = match_view.link_status == Some(LinkStatus::Due);
    let is_dead_end = match_view.seats.len() == 1 && outcome.winners.is_empty() && match_view.can_undo;
    let buttons_height = if is_link_due || is_dead_end {
        120.0 + CONTROL_HEIGHT + GAP
    } else if match_view.room.is_some() {
        120.0 + rematch::EXTRA_HEIGHT
    } else {
        120.0
    };
    let screen = panels.screen();
    let is_portrait = panels.is_portrait();
    let is_compact = is_portrait || panels.is_short();
    let (pivot, at, width, height) = if is_portrait {
        (
            Align2::CENTER_BOTTOM,
            screen.center_bottom() - vec2(0.0, NARROW_MARGIN),
            screen.width() - 2.0 * NARROW_MARGIN,
            screen.height() * PORTRAIT_SHARE,
        )
    } else {
        let margin = if is_compact { NARROW_MARGIN } else { MARGIN };
        (Align2::RIGHT_CENTER, screen.right_center() - vec2(margin, 0.0), WIDTH, screen.height() - margin)
    };
    let summary = Summary {
        match_view: &match_view,
        outcome,
        settings: &settings,
        profiles: &progress.profiles,
        results: &progress.last_result.0,
        is_compact,
    };
    let challenger = challenger(&match_view, &progress.last_result);
    let shown = panels.panel("result", pivot, at, width, |ui| {
        focus::confine(ui);
        guard::panel(ui, "result");
        let padding = if is_compact { 14 } else { 20 };
        card(padding).stroke((1.0, BRASS.gamma_multiply(0.6))).show(ui, |ui| {
            scrolling(ui, height - buttons_height - 2.0 * f32::from(padding), |ui| summary.show(ui));
            if is_link_due && button(ui, tr!("post-result"), ButtonStyle::Primary, true) {
                share::copy_link_of(&match_view, &settings, &mut actions.platform_requests, &mut actions.notice);
            }
            let rematch = if match_view.seats.len() == 1 { tr!("play-again") } else { tr!("rematch") };
            if let Some(room) = &match_view.room {
                actions.choose_in_room(rematch::show_in_room(ui, &match_view, room));
            } else if let Some(character) = challenger {
                actions.offer_challenge(ui, character);
            } else if button(ui, rematch, if is_link_due { ButtonStyle::Plain } else { ButtonStyle::Primary }, true) {
                actions.requests.write(TurnRequest::Rematch(actions.seeds.draw()));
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
            if share && let Some(request) = ShareRequest::of(&match_view) {
                actions.shares.write(request);
            }
            state.is_dismissed = board;
            if review {
                actions.navigator.open(Review::of(&match_view).map(Activity::Review));
            }
            if menu {
                *actions.picker_mode = if match_view.room.is_some() { PickerMode::Friends } else { PickerMode::Play };
                actions.navigator.next_screen.set(Screen::Games);
            }
        });
    });
    state.height = shown.height();
}

/// The character to offer to the only person here: the next one up after a win, or an easier one after three losses.
fn challenger(match_view: &MatchView, last_result: &LastResult) -> Option<Character> {
    let result = last_result.0.iter().find(|result| Some(result.seat) == match_view.lone_person())?;
    result.next_opponent.filter(|&next| match_view.seats.iter().all(|seat| seat.player != Player::of(next)))
}
