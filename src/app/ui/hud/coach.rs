//! The coach's buttons, what it says of fours and open threes, and the warning before a blunder.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Ui},
};

use crate::{
    ai,
    app::{
        model::{match_view::MatchView, requests::TurnRequest},
        settings::{CoachMode, Settings},
        ui::{
            focus::{
                guard,
                screen_reader::{self, Topic},
            },
            nav::states::Menu,
            schedule::UiSystems,
            text::{moves, wording},
            theme::{EMBER, JADE},
            widgets::{ButtonStyle, button, panels::Panels, paragraph},
        },
    },
    i18n::Phrase,
    rules::{Seat, ThreatKind},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_blunder_warning.in_set(UiSystems::Menus).run_if(in_state(Menu::None)));
}

/// Shows the rewind button if the coach knows an earlier winnable position, and otherwise the coach's mode.
pub fn buttons(
    ui: &mut Ui,
    match_view: &MatchView,
    settings: &mut ResMut<Settings>,
    requests: &mut MessageWriter<TurnRequest>,
) {
    let may_coach = match_view.room.is_none() && !match_view.local.forbids_help;
    if match_view.hints.coaching.as_ref().is_some_and(|coaching| coaching.last_winnable.is_some()) {
        if button(ui, tr!("coach-rewind"), ButtonStyle::Floating, true) {
            requests.write(TurnRequest::Rewind);
        }
    } else if may_coach && match_view.game.shows_threats() && match_view.is_under_way() {
        let label = if settings.coach { tr!("coach-threats") } else { tr!("coach-off") };
        if button(ui, label, ButtonStyle::Floating, true) {
            settings.coach = !settings.coach;
        }
    } else if may_coach && ai::has_coach(match_view.game) {
        let (label, next) = match settings.coach_mode() {
            CoachMode::Off => (tr!("coach-off"), CoachMode::Warns),
            CoachMode::Warns => (tr!("coach-warning"), CoachMode::Marks),
            CoachMode::Marks => (tr!("coach-on"), CoachMode::Off),
        };
        if button(ui, label, ButtonStyle::Floating, true) {
            settings.set_coach_mode(next);
        }
    }
}

/// What the coach tells the person to move about the most urgent threat, and its colour.
pub fn threat_message(match_view: &MatchView) -> Option<(Phrase, Color32)> {
    let mover = match_view.move_options.as_ref().map(|_| match_view.view.to_move)?;
    let points = |seat: Seat, kind: ThreatKind| {
        let threats = match_view.hints.threats.iter().filter(move |threat| (threat.seat, threat.kind) == (seat, kind));
        threats.flat_map(|threat| &threat.points).collect::<BTreeSet<_>>().len()
    };
    let their_fives = points(mover.rival(), ThreatKind::Four);
    let name = || match_view.seat_config(mover.rival()).display_name();
    if points(mover, ThreatKind::Four) > 0 {
        Some((phrase!("coach-own-four"), JADE))
    } else if their_fives > 1 {
        Some((phrase!("coach-their-open-four", name = name()), EMBER))
    } else if their_fives == 1 {
        Some((phrase!("coach-their-four", name = name()), EMBER))
    } else if points(mover, ThreatKind::OpenThree) > 0 {
        Some((phrase!("coach-own-three"), JADE))
    } else {
        (points(mover.rival(), ThreatKind::OpenThree) > 0).then(|| (phrase!("coach-their-three", name = name()), EMBER))
    }
}

fn show_blunder_warning(mut panels: Panels, match_view: Res<MatchView>, mut requests: MessageWriter<TurnRequest>) {
    let Some((suspected_blunder, reply)) = &match_view.hints.suspected_blunder else { return };
    panels.dialog("doubt", 400.0, |ui| {
        guard::panel(ui, "doubt");
        let writer = moves::on_board(&match_view);
        let text = tr!("doubt-words", move = moves::text(&writer, suspected_blunder));
        let writer = writer.after([suspected_blunder]);
        let why = reply.iter().map(|reply| tr!("allows", advice = reply.phrase(match_view.game, &writer)));
        let text = wording::joined(std::iter::once(text).chain(why));
        screen_reader::say(ui.ctx(), Topic::Task, &text);
        ui.heading(tr!("doubt-title"));
        paragraph::plain(ui, &text);
        if button(ui, tr!("doubt-think"), ButtonStyle::Primary, true) {
            requests.write(TurnRequest::ConfirmMove(false));
        }
        if button(ui, tr!("doubt-play"), ButtonStyle::Plain, true) {
            requests.write(TurnRequest::ConfirmMove(true));
        }
    });
}
