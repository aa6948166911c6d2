//! The title's reasons to return: the profile in use, the daily puzzle, and the next opponent.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Ui, vec2};

use crate::{
    ai::{self, Character, Player},
    app::{
        learn::{Activity, MistakeDrill, PuzzleAttempt},
        profiles::{Profiles, feats::FEATS, progress},
        settings::Settings,
        ui::{
            nav::{
                loader::GameLoader,
                selection::{PickerMode, SelectedGame},
                states::Screen,
            },
            text::{language::Localize, people},
            widgets::{ButtonStyle, Picture, PictureButton, icons::Icon, portraits::Portrait},
        },
    },
    rules::{GameRules, OptionRole, Seat, catalogue},
};

const SPACING: f32 = 8.0;
/// Narrower than this, a button has its picture above its label.
const MIN_ROW_WIDTH: f32 = 196.0;

#[derive(SystemParam)]
pub struct Invitations<'w> {
    profiles: Res<'w, Profiles>,
    settings: ResMut<'w, Settings>,
    selected: ResMut<'w, SelectedGame>,
}

impl Invitations<'_> {
    pub fn show(&mut self, ui: &mut Ui, loader: &mut GameLoader) {
        let profile = self.profiles.active();
        let game = catalogue::find(&profile.last_game).unwrap_or(catalogue::GAMES[0]);
        let (today, opponent) = (progress::today(), profile.stats(game).next_opponent);
        let days = profile.progress.days_in_a_row(today);
        let due: Vec<_> = profile.progress.mistakes.due(None, today).cloned().collect();
        let width = ((ui.available_width() - 2.0 * SPACING) / 3.0).floor();
        let is_wide = width >= MIN_ROW_WIDTH;
        let show = |ui: &mut Ui, picture: Picture, [label, detail, note]: [&str; 3]| {
            let button = PictureButton { style: ButtonStyle::Floating, ..PictureButton::new(picture, label) };
            if is_wide {
                PictureButton { detail, ..button }.row(ui, vec2(width, 60.0))
            } else {
                PictureButton { note, ..button }.tile(ui, vec2(width, 78.0))
            }
        };
        let shown = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = SPACING;
            let name = if profile.name.is_empty() { tr!("your-profile") } else { people::profile_name(profile) };
            let feats = tr!("feats-done", done = profile.feats.len().min(FEATS.len()), total = FEATS.len());
            let wants_profiles = show(ui, Picture::Portrait(Portrait::Person(profile.portrait)), [name, &feats, ""]);
            let is_solved = profile.progress.last_daily == Some(today);
            let streak = if days > 0 { tr!("days-in-a-row", days = days) } else { tr!("start-a-streak").to_owned() };
            let streak = if is_solved { format!("✓ {streak}") } else { streak };
            let count = if days > 0 { days.to_string() } else { String::new() };
            let icon = Picture::Icon(if days > 0 { Icon::FLAME } else { Icon::PUZZLE });
            let label = if is_wide { tr!("daily-short") } else { tr!("daily-shortest") };
            // Positions that were missed take the daily puzzle's place until they are done.
            let wants_daily = if due.is_empty() {
                show(ui, icon, [label, &streak, &count])
            } else {
                let label = if is_wide { tr!("your-mistakes") } else { tr!("mistakes-short") };
                show(ui, Picture::Icon(Icon::UNDO), [label, &tr!("due", count = due.len()), &due.len().to_string()])
            };
            let opponent_name = opponent.name().localized();
            let label = if is_wide { &opponent_name } else { tr!("next-up") };
            let wants_game =
                show(ui, Picture::Portrait(Portrait::Character(opponent)), [label, tr!("next-opponent"), ""]);
            [wants_profiles, wants_daily, wants_game]
        });
        let [wants_profiles, wants_daily, wants_game] = shown.inner;
        if wants_profiles {
            loader.navigator.next_screen.set(Screen::Profiles);
        } else if wants_daily && !due.is_empty() {
            loader.navigator.open(MistakeDrill::new(due, Vec::new()).map(Activity::Mistakes));
        } else if wants_daily {
            let game = if ai::has_puzzles(game) { game } else { catalogue::GAMES[0] };
            loader.navigator.open(PuzzleAttempt::daily(game, today).map(Activity::Puzzle));
        } else if wants_game {
            self.set_up_against(game, opponent);
            *loader.picker_mode = PickerMode::Play;
            loader.navigator.next_screen.set(Screen::Setup);
        }
    }

    /// Sets up a game for two between the active profile and `opponent`.
    fn set_up_against(&mut self, game: &'static dyn GameRules, opponent: Character) {
        self.selected.0 = game;
        let mut options = self.settings.options(game);
        for spec in game.options(&options).iter().filter(|spec| spec.role == OptionRole::Seats) {
            options.set(spec.key, spec.default_value());
        }
        let set_up = self.settings.of_mut(game);
        set_up.options = options.with_defaults(game).pairs();
        let own = Seat::all(2).find(|seat| set_up.seats[seat.index()].is_person()).unwrap_or(Seat::FIRST);
        set_up.seat_player(own, Player::Human, &self.profiles.active().name);
        set_up.seat_player(own.rival(), Player::of(opponent), "");
    }
}
