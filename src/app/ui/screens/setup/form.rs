//! The set-up form: seats, who starts and house rules, all generated from the game's `OptionSpec`s.

use bevy_egui::egui::{self, RichText, Ui};

use super::clock;
use crate::{
    ai::Player,
    app::{
        model::{devices::Devices, match_view::MatchView},
        settings::GameSettings,
        ui::{
            text::{language::Localize, wording},
            theme::{self, BRASS, CONTROL_HEIGHT, EMBER},
            widgets::{self, marbles, muted_text, pad_claims, paragraph, row, text_field},
        },
    },
    online::LONGEST_NAME,
    rules::{OptionRole, OptionSpec, Options, Seat},
};

pub const WIDTH: f32 = 520.0;
const LABEL_WIDTH: f32 = 130.0;
const PLAYERS_WIDTH: f32 = 300.0;

pub struct SetupForm<'a> {
    pub match_view: &'a MatchView,
    pub devices: &'a mut Devices,
    pub game_settings: GameSettings,
    pub options: Options,
    pub shapes: bool,
    /// The game will be played in a room, where people bring their own names and devices.
    pub is_for_room: bool,
    pub wants_board: bool,
}

#[derive(Default)]
pub struct OpenFolds {
    clock: bool,
    house_rules: bool,
}

impl SetupForm<'_> {
    pub fn show(&mut self, ui: &mut Ui, specs: &[OptionSpec], open_folds: &mut OpenFolds) {
        let with_role =
            |role: OptionRole| specs.iter().filter(move |spec| spec.role == role && spec.open_choices().count() > 1);
        let info = self.match_view.game.info();
        paragraph::plain(ui, &info.aim().localized());
        for spec in with_role(OptionRole::Seats) {
            self.option(ui, spec);
        }
        ui.horizontal(|ui| {
            muted_text(
                ui,
                match self.match_view.look().sides {
                    _ if is_narrow(ui) || self.is_for_room => "",
                    [] => tr!("colour-and-name"),
                    _ => tr!("side-and-name"),
                },
            );
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                muted_text(ui, tr!("person-or-level"))
            });
        });
        for seat in Seat::all(self.match_view.seats.len()) {
            self.seat(ui, seat);
        }
        if !self.is_for_room {
            ui.scope(|ui| pad_claims::show(ui, self.match_view, self.devices, LABEL_WIDTH));
        }
        for spec in with_role(OptionRole::FirstSeat) {
            self.first_seat(ui, spec);
        }
        for spec in with_role(OptionRole::Basic) {
            self.option(ui, spec);
        }
        if !self.is_for_room && self.match_view.view.pieces.iter().any(|piece| !piece.face.is_known()) {
            row(ui, tr!("take-backs"), LABEL_WIDTH, |ui| widgets::switch(ui, &mut self.game_settings.take_backs));
            ui.add_space(-6.0);
            muted_text(ui, tr!("take-backs-words"));
        }
        for spec in specs.iter().filter(|spec| matches!(spec.role, OptionRole::Point(_))) {
            let device = self.devices.last;
            let point = self.options.get(spec.key).unwrap_or_default();
            let text = tr!("point-words", option = spec.label(info), point = point, verb = wording::verb(device));
            self.wants_board = widgets::board_prompt(
                ui,
                device,
                &tr!("point-button", option = spec.label(info), point = point),
                &text,
            );
        }
        if let Some(warning) = self.match_view.view.warning {
            paragraph::styled(ui, &wording::warning(self.match_view, warning), theme::text(17.0), EMBER);
        }
        if let Some(&best) = self.game_settings.bests.get(&self.options.to_string()) {
            ui.label(RichText::new(tr!("best-so-far", best = wording::best(best))).color(BRASS));
        }
        let control = if self.is_for_room { &mut self.game_settings.room_clock } else { &mut self.game_settings.clock };
        clock::show(ui, control, self.is_for_room, &mut open_folds.clock);
        if with_role(OptionRole::HouseRule).count() > 0 {
            let changed = with_role(OptionRole::HouseRule)
                .filter(|spec| self.options.get(spec.key) != Some(spec.default_value()))
                .count();
            widgets::fold(
                ui,
                tr!("house-rules"),
                &if changed == 0 { tr!("standard").to_owned() } else { tr!("changed", count = changed) },
                &mut open_folds.house_rules,
            );
        }
        for spec in with_role(OptionRole::HouseRule).filter(|_| open_folds.house_rules) {
            self.option(ui, spec);
        }
    }

    fn option(&mut self, ui: &mut Ui, spec: &OptionSpec) {
        let info = self.match_view.game.info();
        let choices: Vec<(&str, String)> =
            spec.open_choices().map(|choice| (choice.value, spec.label_of(info, choice).localized())).collect();
        let current = self.options.get(spec.key).unwrap_or_default().to_owned();
        row(ui, &spec.label(self.match_view.game.info()).localized(), label_width(choices.len()), |ui| {
            if let Some(value) = widgets::choose(ui, &current.as_str(), &choices) {
                self.choose(spec.key, value);
            }
        });
        let is_explained = match spec.role {
            OptionRole::Seats => self.match_view.seats.len() == 1,
            OptionRole::Basic => current != spec.default_value(),
            _ => true,
        };
        if is_explained {
            ui.add_space(-6.0);
            muted_text(ui, &spec.help(info).localized());
        }
    }

    fn choose(&mut self, key: &str, value: &str) {
        self.options.set(key, value);
        // On another board, a point of the same name is a different point.
        for spec in self.match_view.game.options(&self.options) {
            if matches!(spec.role, OptionRole::Point(layout) if layout != self.match_view.geometry.layout) {
                self.options.set(spec.key, spec.default_value());
            }
        }
    }

    fn seat(&mut self, ui: &mut Ui, seat: Seat) {
        let GameSettings { seats, room_players, .. } = &mut self.game_settings;
        let shown = self.match_view.seat_config(seat);
        let is_narrow = is_narrow(ui);
        let choose_player =
            |ui: &mut Ui, player: &mut Player| *player = widgets::choose_player(ui, *player).unwrap_or(*player);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let old = seats[seat.index()].colour;
            if shown.side.is_some() {
                let (_, rect) = ui.allocate_space(egui::Vec2::splat(CONTROL_HEIGHT));
                marbles::paint(ui.painter(), rect.center(), 15.0, shown.colour, false);
            } else if marbles::swatch(ui, old, self.shapes) {
                for other in seats.iter_mut().filter(|other| other.colour == old.next()) {
                    other.colour = old;
                }
                seats[seat.index()].colour = old.next();
            }
            if self.is_for_room {
                return choose_player(ui, &mut room_players[seat.index()]);
            }
            let seat_config = &mut seats[seat.index()];
            let width = ui.available_width() - if is_narrow { 0.0 } else { PLAYERS_WIDTH };
            let title = tr!("name-for", seat = shown.default_name());
            let placeholder = shown.default_name().localized();
            text_field::field(ui, &mut seat_config.name, [&title, &placeholder], LONGEST_NAME, width);
            if !is_narrow {
                choose_player(ui, &mut seat_config.player);
            }
        });
        if is_narrow && !self.is_for_room {
            ui.add_space(-5.0);
            choose_player(ui, &mut seats[seat.index()].player);
        }
    }

    /// Shows the choice of who starts: a seat, or a toss.
    fn first_seat(&mut self, ui: &mut Ui, spec: &OptionSpec) {
        let current = self.options.get(spec.key).filter(|_| !self.game_settings.toss).map(str::to_owned);
        let seats = spec
            .open_choices()
            .zip(&self.match_view.seats)
            .map(|(choice, seat)| (Some(choice.value), widgets::shortened(&seat.display_name().localized())));
        let chance = if self.match_view.seats.len() == 2 { tr!("toss-a-coin") } else { tr!("roll") };
        let choices: Vec<(Option<&str>, String)> = seats.chain([(None, chance.to_owned())]).collect();
        row(ui, &spec.label(self.match_view.game.info()).localized(), label_width(choices.len()), |ui| {
            if let Some(choice) = widgets::choose(ui, &current.as_deref(), &choices) {
                self.game_settings.toss = choice.is_none();
                if let Some(seat) = choice {
                    self.options.set(spec.key, seat);
                }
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
