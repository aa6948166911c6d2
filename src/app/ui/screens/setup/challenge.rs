//! The challenge of a game that is a forced win or hopelessly one-sided: the newcomer's seat against the top level.

use bevy_egui::egui::{Ui, vec2};

use crate::{
    ai::Player,
    app::{
        look,
        model::match_view::MatchView,
        settings::GameSettings,
        ui::{
            text::language::Localize,
            theme::{self, BRASS},
            widgets::{Picture, PictureButton, icons::Icon, paragraph},
        },
    },
    i18n::Phrase,
    rules::{GameRules, Options, Seat},
};

const LEVEL: u8 = 5;

/// Says what is known of the game, if it has a challenge, and offers it. Returns whether it was taken.
pub fn show(ui: &mut Ui, match_view: &MatchView, options: &Options, is_for_room: bool) -> bool {
    let game = match_view.game;
    let words = Phrase::new(format!("game-{}-challenge", game.info().id));
    let Some(seat) = match_view.seats.get(match_view.look().beginner_seat).filter(|_| words.exists()) else {
        return false;
    };
    // With other options it is greyed out and not removed, so that the controls below stay where they are.
    let is_standard = *options == Options::default().with_defaults(game);
    let shown = ui.add_enabled_ui(is_standard, |ui| {
        let words = words.localized();
        let passage = paragraph::styled(ui, &words, theme::text(16.0), BRASS);
        paragraph::make_focusable(ui, &passage, &words);
        let detail = if is_standard {
            tr!("challenge-seat", side = seat.side_name(), level = LEVEL)
        } else {
            tr!("challenge-needs-standard").to_owned()
        };
        let button = PictureButton::new(Picture::Icon(Icon::FLAME), tr!("challenge-take"));
        !is_for_room && PictureButton { detail: &detail, ..button }.row(ui, vec2(ui.available_width(), 54.0))
    });
    shown.inner && is_standard
}

/// The challenge's set-up. It keeps the name of the first person in `remembered`, but no handicap or clock.
pub fn set_up(game: &dyn GameRules, remembered: &GameSettings) -> GameSettings {
    let mut set_up = GameSettings { handicap_steps: 0, clock: None, ..remembered.clone() };
    for seat in &mut set_up.seats {
        seat.player = Player::level(LEVEL);
        seat.name.clear();
    }
    let name = remembered.seats.iter().find(|seat| seat.is_person()).map_or("", |seat| &seat.name);
    set_up.seat_player(Seat::from_index(look::of(game).beginner_seat), Player::Human, name);
    set_up
}
