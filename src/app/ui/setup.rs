//! The set-up screen, beside a board that shows each choice at once.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{RichText, Ui},
};

use super::{
    Overlay, Pass, Screen,
    army::Muster,
    canvas::Canvas,
    language::{self, Say},
    setup_form::{Form, WIDTH},
    theme::{self, BRASS},
    widgets::{self, Weight},
};
use crate::{
    app::{
        flow::{Picked, Request},
        local_state::LocalState,
        seating::{Purpose, Sitting},
        seeds::Seeds,
        settings::Settings,
        table::Table,
    },
    rules::{Game, Match, OptionRole, Options, catalogue::GAMES},
    words::Language,
};

pub(super) fn plugin(app: &mut App) {
    let is_chosen = |table: Res<Table>, chosen: Res<Chosen>| {
        table.purpose == Purpose::Preview && table.game.about().id == chosen.0.about().id
    };
    app.insert_resource(Chosen(GAMES[0]))
        .add_systems(OnEnter(Screen::Setup), preview)
        .add_systems(OnEnter(Screen::Course), preview)
        .add_systems(OnEnter(Screen::Puzzles), preview)
        .add_systems(OnExit(Screen::Board), |table: Res<Table>, mut chosen: ResMut<Chosen>| chosen.0 = table.game)
        .add_systems(
            Update,
            (pick_point, preview.run_if(resource_changed::<Settings>)).chain().run_if(in_state(Screen::Setup)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show.in_set(Pass::Screen).run_if(in_state(Screen::Setup).and_then(is_chosen)),
        );
}

/// The game that is being set up.
#[derive(Resource)]
pub(super) struct Chosen(pub &'static dyn Game);

pub(super) fn begin(
    game: &'static dyn Game,
    options: &Options,
    settings: &Settings,
    purpose: Purpose,
    seeds: &mut Seeds,
) -> Option<Request> {
    // A preview keeps its deal while its options change, and gives nothing away about the real one.
    let dealt = Match::dealt(game, options, if purpose == Purpose::Preview { 0 } else { seeds.draw() }).ok()?;
    let local = first_state(&dealt, settings);
    let sitting = Sitting::new(dealt, &settings.of(game).seats, purpose, seeds.draw());
    Some(Request::Begin(Box::new(Sitting { local, ..sitting })))
}

fn first_state(game: &Match, settings: &Settings) -> LocalState {
    LocalState { allows_take_backs: game.has_unknown_pieces() && settings.of(game.game()).take_backs, ..default() }
}

fn preview(chosen: Res<Chosen>, settings: Res<Settings>, mut requests: MessageWriter<Request>) {
    requests.write_batch(begin(
        chosen.0,
        &settings.options(chosen.0),
        &settings,
        Purpose::Preview,
        &mut Seeds::default(),
    ));
}

fn pick_point(mut picks: MessageReader<Picked>, table: Res<Table>, mut settings: ResMut<Settings>) {
    for &Picked(point) in picks.read() {
        let mut options = settings.options(table.game);
        if let Some(spec) = table.game.options(&options).iter().find(|spec| matches!(spec.role, OptionRole::Point(_))) {
            options.set(spec.key, table.floor.layout.name(point));
            settings.of_mut(table.game).options = options.pairs();
        }
    }
}

fn show(
    mut canvas: Canvas,
    table: Res<Table>,
    (mut settings, mut seeds): (ResMut<Settings>, ResMut<Seeds>),
    (mut overlay, mut next_screen): (ResMut<Overlay>, ResMut<NextState<Screen>>),
    mut commands: Commands,
    mut requests: MessageWriter<Request>,
    mut rules_open: Local<bool>,
) {
    let (game, about) = (table.game, table.game.about());
    let options = settings.options(game);
    let mut devices = canvas.devices.clone();
    let mut form = Form {
        table: &table,
        devices: &mut devices,
        kept: settings.of(game).clone(),
        options: options.clone(),
        shapes: settings.shapes,
        wants_board: false,
    };
    let (is_portrait, title) = (canvas.is_portrait(), canvas.title(&about.name().said()));
    let mut wants_rules = false;
    let heading = |ui: &mut Ui| {
        title(ui);
        if !is_portrait {
            ui.label(
                RichText::new(language::beside(&about.name().text(Language::Chinese)))
                    .font(theme::text(26.0))
                    .color(BRASS),
            );
        }
        ui.add_space((ui.available_width() - 72.0).max(0.0));
        wants_rules = widgets::button(ui, say!("rules"), Weight::Plain, true);
    };
    let (specs, has_armies) = (game.options(&options), Muster::is_needed(&table, &options));
    let has_point = specs.iter().any(|spec| matches!(spec.role, OptionRole::Point(_)));
    let onward = if has_armies { say!("arrange-army") } else { say!("start") };
    let [back, start] =
        canvas.form(about.id, [WIDTH, if has_point { 0.58 } else { 0.68 }], heading, [say!("back"), onward], |ui| {
            form.show(ui, &specs, &mut rules_open)
        });
    if has_point {
        canvas.use_board(form.wants_board);
    }
    if form.options != options {
        form.kept.options = form.options.mended(game).pairs();
    }
    if form.kept != *settings.of(game) {
        *settings.of_mut(game) = form.kept;
    }
    *canvas.devices = devices;
    let can_toss = specs.iter().any(|spec| spec.role == OptionRole::FirstSeat) && table.seats.len() > 1;
    if wants_rules {
        *overlay = Overlay::Book;
    } else if back {
        next_screen.set(Screen::Games);
    } else if start && has_armies {
        commands.insert_resource(Muster::new(&table, options, table.local.clone(), seeds.draw()));
        next_screen.set(Screen::Army);
    } else if start && can_toss && settings.of(game).toss {
        *overlay = Overlay::Toss;
    } else if start {
        requests.write_batch(begin(game, &options, &settings, Purpose::Play, &mut seeds));
        next_screen.set(Screen::Board);
    }
}
