//! The set-up form: seats, who starts and house rules, all generated from the game's `OptionSpec`s.

use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};

use super::{challenge, clock, table_rules};
use crate::{
    app::{
        model::{
            devices::Devices,
            match_view::{MatchView, Par},
        },
        profiles::{Profile, Profiles},
        settings::GameSettings,
        ui::{
            text::{language::Localize, people, wording},
            theme::{self, BRASS, CONTROL_HEIGHT, EMBER},
            widgets::{
                self, Picture, PictureButton, marbles, muted_text, pad_claims, paragraph, portraits::Portrait, row,
                seat_button,
            },
        },
    },
    rules::{OptionRole, OptionSpec, Options, Preset, Seat},
};

pub const WIDTH: f32 = 520.0;
const LABEL_WIDTH: f32 = 130.0;
const MIN_SEAT_WIDTH: f32 = 215.0;
const SPACING: f32 = 6.0;

pub struct SetupForm<'a> {
    pub match_view: &'a MatchView,
    pub profiles: &'a Profiles,
    pub devices: &'a mut Devices,
    pub game_settings: GameSettings,
    pub options: Options,
    pub shapes: bool,
    pub shows_aim: bool,
    /// The game will be played in a room, where people bring their own names and devices.
    pub is_for_room: bool,
    pub wants_board: bool,
    pub wants_challenge: bool,
    /// The seat whose player is to be chosen in a dialog.
    pub wants_player_for: Option<Seat>,
}

#[derive(Default)]
pub struct OpenFolds {
    clock: bool,
    table_rules: bool,
    house_rules: bool,
}

impl SetupForm<'_> {
    pub fn show(&mut self, ui: &mut Ui, specs: &[OptionSpec], open_folds: &mut OpenFolds) {
        let with_role =
            |role: OptionRole| specs.iter().filter(move |spec| spec.role == role && spec.open_choices().count() > 1);
        let info = self.match_view.game.info();
        if self.shows_aim {
            paragraph::plain(ui, &self.match_view.aim().localized());
        } else {
            ui.spacing_mut().item_spacing.y = SPACING;
        }
        self.wants_challenge = challenge::show(ui, self.match_view, &self.options, self.is_for_room);
        for spec in with_role(OptionRole::Seats) {
            self.option(ui, spec);
        }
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
        if let Some(Par::Moves(par)) = self.match_view.par {
            widgets::stat_row(ui, tr!("figure-par"), &par.to_string());
        }
        let soloist = self.profiles.in_seat(self.match_view, Seat::FIRST);
        let bests = soloist.map(|profile| &profile.stats(self.match_view.game).bests);
        if let Some(&best) = bests.and_then(|bests| bests.get(&self.options.to_string())) {
            ui.label(RichText::new(tr!("best-so-far", best = wording::best(best))).color(BRASS));
        }
        let control = if self.is_for_room { &mut self.game_settings.room_clock } else { &mut self.game_settings.clock };
        clock::show(ui, control, self.is_for_room, &mut open_folds.clock);
        table_rules::show(ui, self.match_view, &mut self.game_settings, self.is_for_room, &mut open_folds.table_rules);
        if with_role(OptionRole::HouseRule).count() > 0 {
            let changed = with_role(OptionRole::HouseRule)
                .filter(|spec| spec.value_in(&self.options) != spec.default_value())
                .count();
            widgets::fold(
                ui,
                tr!("house-rules"),
                &if changed == 0 { tr!("standard").to_owned() } else { tr!("changed", count = changed) },
                &mut open_folds.house_rules,
            );
        }
        if open_folds.house_rules && !self.match_view.game.presets().is_empty() {
            self.presets(ui);
        }
        for spec in with_role(OptionRole::HouseRule).filter(|_| open_folds.house_rules) {
            self.option(ui, spec);
        }
    }

    fn option(&mut self, ui: &mut Ui, spec: &OptionSpec) {
        let info = self.match_view.game.info();
        let choices: Vec<(&str, String)> =
            spec.open_choices().map(|choice| (choice.value, spec.label_of(info, choice).localized())).collect();
        let current = spec.value_in(&self.options).to_owned();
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

    /// A seat's colour, who is in it, and the profiles that one press puts there instead.
    fn seat(&mut self, ui: &mut Ui, seat: Seat) {
        let shown = self.match_view.seat_config(seat);
        let size = vec2(ui.available_width(), seat_button::HEIGHT);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = SPACING;
            if shown.side.is_some() {
                let (_, rect) = ui.allocate_space(egui::Vec2::splat(CONTROL_HEIGHT));
                marbles::paint(ui.painter(), rect.center(), 15.0, shown.colour, false);
            } else if marbles::swatch(ui, shown.colour, self.shapes) {
                self.game_settings.set_colour(seat, shown.colour.next());
            }
            for colour in self.match_view.further_colours(seat) {
                let (_, rect) = ui.allocate_space(vec2(20.0, CONTROL_HEIGHT));
                marbles::paint(ui.painter(), rect.center(), 10.0, colour, self.shapes);
            }
            let named = self.profiles.all().map(|(_, profile)| profile).filter(|profile| !profile.name.is_empty());
            let room_for = (ui.available_width() - MIN_SEAT_WIDTH) / (CONTROL_HEIGHT + SPACING);
            let has_choice = self.profiles.all().len() > 1 && !self.is_for_room;
            let shortcuts: Vec<&Profile> = named.take(if has_choice { room_for as usize } else { 0 }).collect();
            let width = ui.available_width() - shortcuts.len() as f32 * (CONTROL_HEIGHT + SPACING);
            if seat_button::show(ui, self.match_view, self.profiles, seat, width) {
                self.wants_player_for = Some(seat);
            }
            for profile in shortcuts {
                let label = tr!("seat-as", name = &profile.name, side = shown.side_name());
                let button = PictureButton::new(Picture::Portrait(Portrait::Person(profile.portrait)), &label);
                let is_selected = shown.is_person() && shown.name == profile.name;
                if (PictureButton { is_selected, ..button }).tile(ui, egui::Vec2::splat(CONTROL_HEIGHT)) {
                    self.game_settings.seat_person(seat, &profile.name, profile.colour);
                }
            }
        });
    }

    /// The named sets of house rules.
    fn presets(&mut self, ui: &mut Ui) {
        let game = self.match_view.game;
        let presets: Vec<&Preset> = [&Preset::STANDARD].into_iter().chain(game.presets()).collect();
        let choices: Vec<(Option<usize>, String)> =
            presets.iter().enumerate().map(|(index, preset)| (Some(index), preset.name().localized())).collect();
        let current = presets.iter().rposition(|preset| preset.apply(game, &self.options) == self.options);
        if let Some(Some(index)) = widgets::choose(ui, &current, &choices) {
            self.options = presets[index].apply(game, &self.options);
        }
    }

    /// Shows the choice of who starts: a seat, or a toss.
    fn first_seat(&mut self, ui: &mut Ui, spec: &OptionSpec) {
        let current = self.options.get(spec.key).filter(|_| !self.game_settings.toss).map(str::to_owned);
        let seats = spec
            .open_choices()
            .zip(Seat::all(self.match_view.seats.len()))
            .map(|(choice, seat)| (Some(choice.value), widgets::shortened(&people::seat_name(self.match_view, seat))));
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

/// Many choices need the whole width, which puts their label above them.
fn label_width(choices: usize) -> f32 {
    if choices > 5 { WIDTH } else { LABEL_WIDTH }
}
