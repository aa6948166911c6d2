//! The set-up screen: seats, who starts and house rules, all drawn from what the rules describe.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};

use super::{
    Overlay, Pass, Screen,
    army::Muster,
    canvas::Canvas,
    claims,
    language::{self, Say},
    prose,
    theme::{self, BRASS, CONTROL_HEIGHT, EMBER},
    typing,
    widgets::{self, Weight, aside, row},
    wording,
};
use crate::{
    app::{
        devices::Devices,
        flow::{Picked, Request, Seeds},
        seating::{LONGEST_NAME, Occupant, Purpose, Sitting},
        settings::{GameSettings, Settings},
        table::Table,
    },
    rules::{Game, Match, OptionRole, OptionSpec, Options, Seat, catalogue::GAMES},
    words::Language,
};

const WIDTH: f32 = 520.0;
const LABEL_WIDTH: f32 = 130.0;
const PLAYERS_WIDTH: f32 = 300.0;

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
    Some(Request::Begin(Box::new(Sitting::new(dealt, &settings.of(game).seats, purpose, seeds.draw()))))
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
    let is_portrait = canvas.is_portrait();
    let mut wants_rules = false;
    let heading = |ui: &mut Ui| {
        ui.label(RichText::new(about.name().said()).font(theme::display(if is_portrait { 25.0 } else { 32.0 })));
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
        commands.insert_resource(Muster::new(&table, options, seeds.draw()));
        next_screen.set(Screen::Army);
    } else if start && can_toss && settings.of(game).toss {
        *overlay = Overlay::Toss;
    } else if start {
        requests.write_batch(begin(game, &options, &settings, Purpose::Play, &mut seeds));
        next_screen.set(Screen::Board);
    }
}

struct Form<'a> {
    table: &'a Table,
    devices: &'a mut Devices,
    kept: GameSettings,
    options: Options,
    shapes: bool,
    wants_board: bool,
}

impl Form<'_> {
    fn show(&mut self, ui: &mut Ui, specs: &[OptionSpec], rules_open: &mut bool) {
        let with_role =
            |role: OptionRole| specs.iter().filter(move |spec| spec.role == role && spec.open_choices().count() > 1);
        let about = self.table.game.about();
        prose::plain(ui, &about.aim().said());
        with_role(OptionRole::Seats).for_each(|spec| self.option(ui, spec));
        ui.horizontal(|ui| {
            aside(
                ui,
                match self.table.look().sides {
                    _ if is_narrow(ui) => "",
                    [] => say!("colour-and-name"),
                    _ => say!("side-and-name"),
                },
            );
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| aside(ui, say!("person-or-level")));
        });
        Seat::all(self.table.seats.len()).for_each(|seat| self.seat(ui, seat));
        ui.scope(|ui| claims::show(ui, self.table, self.devices, LABEL_WIDTH));
        with_role(OptionRole::FirstSeat).for_each(|spec| self.starter(ui, spec));
        with_role(OptionRole::Basic).for_each(|spec| self.option(ui, spec));
        for spec in specs.iter().filter(|spec| matches!(spec.role, OptionRole::Point(_))) {
            let (device, point) = (self.devices.last, self.options.get(spec.key).unwrap_or_default());
            let words = say!("point-words", option = spec.label(about), point = point, verb = wording::verb(device));
            self.wants_board = widgets::way_to_board(
                ui,
                device,
                &say!("point-button", option = spec.label(about), point = point),
                &words,
            );
        }
        if let Some(warning) = self.table.view.warning {
            prose::styled(ui, &wording::warning(self.table, warning), theme::text(17.0), EMBER);
        }
        if let Some(&best) = self.kept.bests.get(&self.options.to_string()) {
            ui.label(RichText::new(say!("best-so-far", best = wording::best(best))).color(BRASS));
        }
        if with_role(OptionRole::HouseRule).count() > 0 {
            let changed = with_role(OptionRole::HouseRule)
                .filter(|spec| self.options.get(spec.key) != Some(spec.default_value()))
                .count();
            widgets::fold(
                ui,
                say!("house-rules"),
                &if changed == 0 { say!("standard").to_owned() } else { say!("changed", count = changed) },
                rules_open,
            );
        }
        for spec in with_role(OptionRole::HouseRule).filter(|_| *rules_open) {
            self.option(ui, spec);
        }
    }

    fn option(&mut self, ui: &mut Ui, spec: &OptionSpec) {
        let about = self.table.game.about();
        let choices: Vec<(&str, String)> =
            spec.open_choices().map(|choice| (choice.value, spec.label_of(about, choice).said())).collect();
        let current = self.options.get(spec.key).unwrap_or_default().to_owned();
        row(ui, &spec.label(self.table.game.about()).said(), label_width(choices.len()), |ui| {
            if let Some(value) = widgets::choose(ui, &current.as_str(), &choices) {
                self.choose(spec.key, value);
            }
        });
        let is_explained = match spec.role {
            OptionRole::Seats => self.table.seats.len() == 1,
            OptionRole::Basic => current != spec.default_value(),
            _ => true,
        };
        if is_explained {
            ui.add_space(-6.0);
            aside(ui, &spec.help(about).said());
        }
    }

    fn choose(&mut self, key: &str, value: &str) {
        self.options.set(key, value);
        // On another board, a point of the same name is a different point.
        for spec in self.table.game.options(&self.options) {
            if matches!(spec.role, OptionRole::Point(layout) if layout != self.table.floor.layout) {
                self.options.set(spec.key, spec.default_value());
            }
        }
    }

    fn seat(&mut self, ui: &mut Ui, seat: Seat) {
        let (seats, shown) = (&mut self.kept.seats, self.table.occupant(seat));
        let is_narrow = is_narrow(ui);
        let choose_player = |ui: &mut Ui, occupant: &mut Occupant| {
            occupant.player = widgets::choose_player(ui, occupant.player).unwrap_or(occupant.player)
        };
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let old = seats[seat.index()].colour;
            if shown.side.is_some() {
                let (_, rect) = ui.allocate_space(egui::Vec2::splat(CONTROL_HEIGHT));
                widgets::paint_marble(ui.painter(), rect.center(), 15.0, shown.colour, false);
            } else if widgets::swatch(ui, old, self.shapes) {
                seats.iter_mut().filter(|other| other.colour == old.next()).for_each(|other| other.colour = old);
                seats[seat.index()].colour = old.next();
            }
            let occupant = &mut seats[seat.index()];
            let width = ui.available_width() - if is_narrow { 0.0 } else { PLAYERS_WIDTH };
            let (title, usual) = (say!("name-for", seat = shown.usually_called()), shown.usually_called().said());
            typing::field(ui, &mut occupant.name, [&title, &usual], LONGEST_NAME, width);
            if !is_narrow {
                choose_player(ui, occupant);
            }
        });
        if is_narrow {
            ui.add_space(-5.0);
            choose_player(ui, &mut seats[seat.index()]);
        }
    }

    /// A seat, or chance.
    fn starter(&mut self, ui: &mut Ui, spec: &OptionSpec) {
        let current = self.options.get(spec.key).filter(|_| !self.kept.toss).map(str::to_owned);
        let seats = spec
            .open_choices()
            .zip(&self.table.seats)
            .map(|(choice, seat)| (Some(choice.value), seat.usually_called().said()));
        let chance = if self.table.seats.len() == 2 { say!("toss-a-coin") } else { say!("roll") };
        let choices: Vec<(Option<&str>, String)> = seats.chain([(None, chance.to_owned())]).collect();
        row(ui, &spec.label(self.table.game.about()).said(), label_width(choices.len()), |ui| {
            if let Some(choice) = widgets::choose(ui, &current.as_deref(), &choices) {
                self.kept.toss = choice.is_none();
                choice.into_iter().for_each(|seat| self.options.set(spec.key, seat));
            }
        });
    }
}

/// Whether a seat needs two lines.
fn is_narrow(ui: &Ui) -> bool {
    ui.available_width() < PLAYERS_WIDTH + 140.0
}

/// Many choices need the whole width, which puts their label above them.
fn label_width(choices: usize) -> f32 {
    if choices > 5 { WIDTH } else { LABEL_WIDTH }
}
