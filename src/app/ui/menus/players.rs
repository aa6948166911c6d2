//! The dialog that chooses who plays a seat: a profile, a guest, a character or a level.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Ui, vec2},
};

use crate::{
    ai::{Level, Player, ladder},
    app::{
        model::{match_view::MatchView, online::RoomRequest, requests::TurnRequest},
        profiles::{Profile, Profiles},
        settings::Settings,
        ui::{
            focus::FocusRole,
            nav::{
                selection::{PickerMode, SelectedSeat},
                states::{Menu, Menus, Screen},
            },
            schedule::UiSystems,
            text::{language::Localize, people},
            widgets::{self, Picture, PictureButton, muted_text, panels::Panels, portraits::Portrait, text_field},
        },
    },
    online::{LONGEST_NAME, protocol::Request},
    rules::Seat,
};

const WIDTH: f32 = 720.0;
const LABEL_WIDTH: f32 = 190.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SelectedSeat>()
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Menus).run_if(in_state(Menu::Player)));
}

enum Choice<'a> {
    Profile(&'a Profile),
    /// A person with no profile, or a computer.
    Player(Player),
}

/// Where a choice goes, which depends on the screen behind the dialog.
#[derive(SystemParam)]
struct Seating<'w> {
    screen: Res<'w, State<Screen>>,
    picker_mode: Res<'w, PickerMode>,
    settings: ResMut<'w, Settings>,
    requests: MessageWriter<'w, TurnRequest>,
    room_requests: MessageWriter<'w, RoomRequest>,
}

impl Seating<'_> {
    /// Whether a game at this screen is being set up, which is the only time that a seat is given a name here.
    fn takes_names(&self) -> bool {
        **self.screen == Screen::Setup && *self.picker_mode != PickerMode::Friends
    }

    fn seat(&mut self, match_view: &MatchView, seat: Seat, choice: Choice) {
        let player = if let Choice::Player(player) = choice { player } else { Player::Human };
        match (**self.screen, choice) {
            (Screen::Room, _) => {
                self.room_requests.write(RoomRequest::Send(Request::SetPlayer { seat, player }));
            }
            (Screen::Board, _) => {
                self.requests.write(TurnRequest::HandOver(seat, player));
            }
            _ if !self.takes_names() => self.settings.of_mut(match_view.game).room_players[seat.index()] = player,
            (_, Choice::Profile(profile)) => {
                self.settings.of_mut(match_view.game).seat_person(seat, &profile.name, profile.colour);
            }
            (_, Choice::Player(_)) => {
                // The first person with no name is the active profile, so a guest there must be called one.
                let set_up = self.settings.of_mut(match_view.game);
                let is_first_person = match_view.people().all(|other| other >= seat);
                let name = if player == Player::Human && is_first_person { tr!("guest") } else { "" };
                set_up.seat_player(seat, player, name);
            }
        }
    }
}

fn show(
    mut panels: Panels,
    match_view: Res<MatchView>,
    profiles: Res<Profiles>,
    selected: Res<SelectedSeat>,
    mut seating: Seating,
    mut menu: Menus,
) {
    let seat = selected.0;
    let Some(config) = match_view.seats.get(seat.index()) else { return menu.close() };
    let own_profile = profiles.id_in(&match_view, seat);
    let mut name = seating.settings.of(match_view.game).seats[seat.index()].name.clone();
    let mut chosen = None;
    let is_done = panels.page("player", WIDTH, &tr!("who-plays-as", side = config.side_name()), tr!("done"), |ui| {
        let is_listed = |(id, profile): &(&str, &Profile)| !profile.name.is_empty() || *id == profiles.active_id();
        let listed = profiles.all().filter(is_listed).filter(|_| seating.takes_names());
        let tiles: Vec<Option<(&str, &Profile)>> = listed.map(Some).chain([None]).collect();
        let is_guest = config.is_person() && (own_profile.is_none() || !seating.takes_names());
        widgets::grid(ui, &tiles, 96.0, |ui, tile, width| {
            let (portrait, label, is_selected) = match *tile {
                Some((id, profile)) => {
                    (Portrait::Person(profile.portrait), people::profile_name(profile), own_profile == Some(id))
                }
                None => (Portrait::Guest, if seating.takes_names() { tr!("guest") } else { tr!("person") }, is_guest),
            };
            let button = PictureButton { is_selected, ..PictureButton::new(Picture::Portrait(portrait), label) };
            if button.tile(ui, vec2(width, 80.0)) {
                chosen = Some(tile.map_or(Choice::Player(Player::Human), |(_, profile)| Choice::Profile(profile)));
            }
        });
        // The field stays while it is open, even if what has been typed so far is a profile's name.
        if seating.takes_names() && config.is_person() && profiles.named(&name).is_none()
            || text_field::is_open(ui.ctx())
        {
            widgets::row(ui, tr!("name-in-game"), LABEL_WIDTH, |ui| {
                let labels = [tr!("name-in-game"), &config.side_name().localized()];
                text_field::field(ui, &mut name, labels, LONGEST_NAME, ui.available_width());
            });
        }
        if let Some(player) = computers(ui, &match_view, profiles.active(), config.player) {
            chosen = Some(Choice::Player(player));
        }
    });
    if name != seating.settings.of(match_view.game).seats[seat.index()].name {
        seating.settings.of_mut(match_view.game).seats[seat.index()].name = name;
    }
    if is_done || chosen.is_some() {
        menu.go_back(**seating.screen);
    }
    if let Some(choice) = chosen {
        seating.seat(&match_view, seat, choice);
    }
}

/// The game's ladder, and then the plain levels.
fn computers(ui: &mut Ui, match_view: &MatchView, profile: &Profile, current: Player) -> Option<Player> {
    let rungs: Vec<&ladder::Rung> = ladder::of(match_view.game).collect();
    let mut chosen = None;
    if !rungs.is_empty() {
        muted_text(ui, tr!("regulars"));
    }
    widgets::grid(ui, &rungs, 300.0, |ui, rung, width| {
        let player = Player::of(rung.character);
        let is_beaten = profile.stats(match_view.game).beaten >= Some(rung.character);
        let (name, about) = (rung.character.name().localized(), people::about(rung.character).localized());
        let rating = format!("{}{}", if is_beaten { "✓ " } else { "" }, rung.rating);
        let button = PictureButton {
            detail: &about,
            note: &rating,
            is_selected: player == current,
            role: if player == current { FocusRole::First } else { FocusRole::Plain },
            ..PictureButton::new(Picture::Portrait(Portrait::Character(rung.character)), &name)
        };
        if button.row(ui, vec2(width, 74.0)) {
            chosen = Some(player);
        }
    });
    let levels = Level::ALL.map(|level| (Player::level(level.number()), level.to_string()));
    widgets::row(ui, tr!("plain-level"), LABEL_WIDTH, |ui| chosen = widgets::choose(ui, &current, &levels).or(chosen));
    chosen
}
