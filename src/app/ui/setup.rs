//! The set-up screen: seats, who starts and house rules, all drawn from what the rules describe.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText, TextEdit, Ui},
};

use super::{
    Overlay, Pass, Screen,
    canvas::{Canvas, card, scrolling},
    theme::{self, BRASS, MARGIN},
    widgets::{self, Weight, aside, button, row},
};
use crate::{
    ai,
    app::{
        flow::Request,
        seating::{LONGEST_NAME, Purpose, Sitting},
        settings::Settings,
        table::Table,
    },
    rules::{Game, Match, OptionRole, OptionSpec, Options},
};

const WIDTH: f32 = 520.0;
const LABEL_WIDTH: f32 = 130.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Setup), preview)
        .add_systems(Update, preview.run_if(in_state(Screen::Setup).and_then(resource_changed::<Settings>)))
        .add_systems(EguiPrimaryContextPass, show.in_set(Pass::Screen).run_if(in_state(Screen::Setup)));
}

/// The remembered options, less any that no longer apply.
pub(super) fn chosen_options(game: &dyn Game, settings: &Settings) -> Options {
    Options::parse(settings.options.iter().map(String::as_str)).unwrap_or_default().mended(game)
}

pub(super) fn begin(
    game: &'static dyn Game,
    options: &Options,
    settings: &Settings,
    purpose: Purpose,
) -> Option<Request> {
    let game = Match::new(game, options, None).ok()?;
    Some(Request::Begin(Box::new(Sitting::new(game, &settings.seats, purpose, ai::fresh_seed()))))
}

fn preview(table: Res<Table>, settings: Res<Settings>, mut requests: MessageWriter<Request>) {
    requests.write_batch(begin(table.game, &chosen_options(table.game, &settings), &settings, Purpose::Preview));
}

fn show(
    mut canvas: Canvas,
    table: Res<Table>,
    mut settings: ResMut<Settings>,
    mut overlay: ResMut<Overlay>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut requests: MessageWriter<Request>,
    mut rules_open: Local<bool>,
) {
    let (screen, is_portrait) = (canvas.screen().shrink(MARGIN), canvas.is_portrait());
    let options = chosen_options(table.game, &settings);
    let mut form = Form { settings: settings.clone(), options: options.clone(), seats: table.seats.len() };
    let (pivot, at, width, height) = if is_portrait {
        (Align2::CENTER_BOTTOM, screen.center_bottom(), screen.width(), screen.height() * 0.7)
    } else {
        // From the top, so that a control stays under the pointer as the card grows.
        (Align2::LEFT_TOP, screen.left_top(), WIDTH, screen.height())
    };
    let (mut back, mut start) = (false, false);
    let panel = canvas.panel("setup", pivot, at, width, |ui| {
        card(20).show(ui, |ui| {
            let about = table.game.about();
            ui.horizontal(|ui| {
                ui.heading(about.name);
                ui.label(RichText::new(about.chinese_name).font(theme::text(26.0)).color(BRASS));
            });
            ui.scope(|ui| {
                scrolling(ui, height - 166.0, |ui| form.show(ui, &table.game.options(&options), &mut rules_open))
            });
            ui.add_space(2.0);
            ui.horizontal(|ui| {
                ui.allocate_ui(egui::vec2(110.0, 52.0), |ui| back = button(ui, "Back", Weight::Second, true));
                start = button(ui, "Start", Weight::Primary, true);
            });
        });
    });
    canvas.frame_board(if is_portrait {
        screen.with_max_y(panel.top() - MARGIN)
    } else {
        screen.with_min_x(panel.right() + MARGIN)
    });
    if form.options != options {
        form.settings.options = form.options.mended(table.game).to_string().split(' ').map(str::to_owned).collect();
    }
    settings.set_if_neq(form.settings);
    if back {
        next_screen.set(Screen::Title);
    } else if start && settings.toss && table.seats.len() > 1 {
        *overlay = Overlay::Toss;
    } else if start {
        requests.write_batch(begin(table.game, &options, &settings, Purpose::Play));
        next_screen.set(Screen::Board);
    }
}

struct Form {
    settings: Settings,
    options: Options,
    seats: usize,
}

impl Form {
    fn show(&mut self, ui: &mut Ui, specs: &[OptionSpec], rules_open: &mut bool) {
        let with_role =
            |role: OptionRole| specs.iter().filter(move |spec| spec.role == role && spec.open_choices().count() > 1);
        with_role(OptionRole::Seats).for_each(|spec| self.option(ui, spec));
        ui.horizontal(|ui| {
            aside(ui, "Colour and name");
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                aside(ui, "Person, or computer level")
            });
        });
        (0..self.seats).for_each(|seat| self.seat(ui, seat));
        ui.separator();
        with_role(OptionRole::FirstSeat).for_each(|spec| self.starter(ui, spec));
        with_role(OptionRole::Basic).for_each(|spec| self.option(ui, spec));
        let changed = with_role(OptionRole::HouseRule)
            .filter(|spec| self.options.get(spec.key) != Some(spec.default_value()))
            .count();
        widgets::fold(
            ui,
            "House rules",
            &if changed == 0 { "Standard".to_owned() } else { format!("{changed} changed") },
            rules_open,
        );
        for spec in with_role(OptionRole::HouseRule).filter(|_| *rules_open) {
            self.option(ui, spec);
        }
    }

    fn option(&mut self, ui: &mut Ui, spec: &OptionSpec) {
        let choices: Vec<(&str, &str)> = spec.open_choices().map(|choice| (choice.value, choice.label)).collect();
        let current = self.options.get(spec.key).unwrap_or_default().to_owned();
        row(ui, spec.label, LABEL_WIDTH, |ui| {
            if let Some(value) = widgets::choose(ui, &current.as_str(), &choices) {
                self.options.set(spec.key, value);
            }
        });
        let is_explained = match spec.role {
            OptionRole::Seats => self.seats == 1,
            OptionRole::Basic => current != spec.default_value(),
            _ => true,
        };
        if is_explained {
            ui.add_space(-6.0);
            aside(ui, spec.help);
        }
    }

    fn seat(&mut self, ui: &mut Ui, seat: usize) {
        let (seats, shapes) = (&mut self.settings.seats, self.settings.shapes);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let old = seats[seat].colour;
            if widgets::swatch(ui, old, shapes) {
                seats.iter_mut().filter(|other| other.colour == old.next()).for_each(|other| other.colour = old);
                seats[seat].colour = old.next();
            }
            let occupant = &mut seats[seat];
            let name =
                TextEdit::singleline(&mut occupant.name).hint_text(old.name()).char_limit(LONGEST_NAME).id_salt(seat);
            ui.add_sized(
                [ui.available_width() * 0.35, 40.0],
                name.margin(egui::vec2(10.0, 0.0)).vertical_align(egui::Align::Center),
            );
            occupant.player = widgets::choose_player(ui, occupant.player).unwrap_or(occupant.player);
        });
    }

    /// A seat, or chance.
    fn starter(&mut self, ui: &mut Ui, spec: &OptionSpec) {
        let current = self.options.get(spec.key).filter(|_| !self.settings.toss).map(str::to_owned);
        let seats = spec
            .open_choices()
            .zip(&self.settings.seats)
            .map(|(choice, seat)| (Some(choice.value), seat.colour.name()));
        let choices: Vec<(Option<&str>, &str)> =
            seats.chain([(None, if self.seats == 2 { "Toss a coin" } else { "Roll" })]).collect();
        // Seven choices need the whole width.
        row(ui, spec.label, if choices.len() > 5 { WIDTH } else { LABEL_WIDTH }, |ui| {
            if let Some(choice) = widgets::choose(ui, &current.as_deref(), &choices) {
                self.settings.toss = choice.is_none();
                choice.into_iter().for_each(|seat| self.options.set(spec.key, seat));
            }
        });
    }
}
