//! The set-up screen, beside a board that shows each choice at once.

mod challenge;
mod clock;
mod form;
mod preview;
mod start;
mod table_rules;
mod toss;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use self::{
    form::{OpenFolds, SetupForm, WIDTH},
    preview::{pick_point, preview},
    start::GameStarter,
};
use crate::{
    app::{
        model::{match_view::MatchView, session::SessionPurpose},
        settings::Settings,
        ui::{
            nav::{
                selection::{SelectedGame, SelectedSeat},
                states::{Menu, Menus, Screen},
            },
            schedule::UiSystems,
            text::language::{self, Localize},
            theme::{self, BRASS},
            widgets::{self, ButtonStyle, panels::Panels},
        },
    },
    i18n::Language,
    room,
    rules::{OptionRole, catalogue::GAMES},
};

pub(super) fn plugin(app: &mut App) {
    let is_previewing = |match_view: Res<MatchView>, selected: Res<SelectedGame>| {
        match_view.purpose == SessionPurpose::Preview && match_view.game.info().id == selected.0.info().id
    };
    app.add_plugins(toss::plugin)
        .insert_resource(SelectedGame(GAMES[0]))
        .add_systems(OnEnter(Screen::Setup), preview)
        .add_systems(OnEnter(Screen::Lessons), preview)
        .add_systems(OnEnter(Screen::Puzzles), preview)
        .add_systems(OnEnter(Screen::Packs), preview)
        .add_systems(OnExit(Screen::Board), |match_view: Res<MatchView>, mut selected: ResMut<SelectedGame>| {
            selected.0 = match_view.game
        })
        .add_systems(
            Update,
            (pick_point, preview.run_if(resource_changed::<Settings>)).chain().run_if(in_state(Screen::Setup)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show.in_set(UiSystems::Screen).run_if(in_state(Screen::Setup).and_then(is_previewing)),
        );
}

fn show(
    mut panels: Panels,
    match_view: Res<MatchView>,
    mut settings: ResMut<Settings>,
    mut starter: GameStarter,
    mut menu: Menus,
    mut selected_seat: ResMut<SelectedSeat>,
    mut open_folds: Local<OpenFolds>,
) {
    let game = match_view.game;
    let info = match_view.game.info();
    let options = settings.options(game);
    let mut devices = panels.devices.clone();
    let mut form = SetupForm {
        match_view: &match_view,
        profiles: &starter.profiles,
        devices: &mut devices,
        game_settings: settings.of(game).clone(),
        options: options.clone(),
        shapes: settings.shapes,
        shows_aim: !panels.is_small_phone(),
        is_for_room: starter.is_for_room(),
        wants_board: false,
        wants_challenge: false,
        wants_player_for: None,
    };
    let is_portrait = panels.is_portrait();
    let title = panels.title_leaving(&info.name().localized(), theme::RULES_BUTTON_WIDTH + theme::GAP);
    let mut wants_rules = false;
    let heading = |ui: &mut Ui| {
        title(ui);
        let subtitle = language::chinese_subtitle(&info.name().text(Language::Chinese)).to_owned();
        let subtitle = ui.painter().layout_no_wrap(subtitle, theme::text(26.0), BRASS);
        if !is_portrait && subtitle.size().x + theme::GAP + theme::RULES_BUTTON_WIDTH <= ui.available_width() {
            ui.label(subtitle);
        }
        ui.add_space((ui.available_width() - theme::RULES_BUTTON_WIDTH).max(0.0));
        wants_rules = widgets::button(ui, tr!("rules"), ButtonStyle::Plain, true);
    };
    let specs = game.options(&options);
    let has_armies = room::has_setup_phase(game, &options) && match_view.people().next().is_some();
    let has_point = specs.iter().any(|spec| matches!(spec.role, OptionRole::Point(_)));
    let primary_label = if starter.is_for_room() {
        tr!("make-room")
    } else if has_armies {
        tr!("arrange-army")
    } else {
        tr!("start")
    };
    let portrait_share = if has_point { 0.62 } else { panels.share_or_all(0.8) };
    let [back, start] = panels.form(info.id, [WIDTH, portrait_share], heading, [tr!("back"), primary_label], |ui| {
        form.show(ui, &specs, &mut open_folds)
    });
    if has_point {
        panels.use_board(form.wants_board);
    }
    if form.options != options {
        form.game_settings.options = form.options.with_defaults(game).pairs();
    }
    let wants_player_for = form.wants_player_for;
    let wants_challenge = form.wants_challenge;
    if form.game_settings != *settings.of(game) {
        *settings.of_mut(game) = form.game_settings;
    }
    *panels.devices = devices;
    let can_toss = specs.iter().any(|spec| spec.role == OptionRole::FirstSeat) && match_view.seats.len() > 1;
    if let Some(seat) = wants_player_for {
        selected_seat.0 = seat;
        menu.open(Menu::Player);
    } else if wants_rules {
        menu.open(Menu::Book);
    } else if wants_challenge {
        starter.start_here(game, &options, &challenge::set_up(game, settings.of(game)));
    } else if back {
        starter.next_screen.set(Screen::Games);
    } else if start && can_toss && settings.of(game).toss {
        menu.open(Menu::Toss);
    } else if start {
        starter.start(game, &options, &settings);
    }
}
