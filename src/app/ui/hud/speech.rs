//! Speech bubbles: the phrases that people say in a room, and the characters' remarks.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, vec2},
};

use crate::{
    app::{
        common::time::FrameTime,
        model::{match_view::MatchView, online::RoomEvent, session::SessionPurpose, updates::MatchUpdate},
        profiles::Profiles,
        settings::Settings,
        ui::{
            focus::screen_reader::{self, Topic},
            nav::states::Screen,
            schedule::UiSystems,
            text::{
                language::Localize,
                people::{self, Occasion},
                room_wording,
            },
            theme::{self, INK, PAPER},
            widgets::{self, panels::Panels, paragraph, portraits::Portrait},
        },
    },
    rules::{Ply, Seat},
};

const SHOWN_FOR: Duration = Duration::from_secs(4);
const MOST_SHOWN: usize = 3;
const MAX_TEXT_WIDTH: f32 = 290.0;
/// The characters keep quiet for this many rounds after a remark.
const QUIET_ROUNDS: usize = 7;
/// A chain of this many hops is worth a remark.
const REMARKABLE_HOPS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Menus));
}

struct Bubble {
    seat: Seat,
    text: String,
    until: Duration,
}

#[derive(SystemParam)]
struct Talk<'w, 's> {
    events: MessageReader<'w, 's, RoomEvent>,
    updates: MessageReader<'w, 's, MatchUpdate>,
    settings: Res<'w, Settings>,
    /// How many plies had been played at the last remark.
    last_remark: Local<'s, Option<usize>>,
}

impl Talk<'_, '_> {
    /// Who has said what since the last frame.
    fn news(&mut self, match_view: &MatchView) -> Vec<(Seat, String)> {
        let mut news = Vec::new();
        for event in self.events.read() {
            if let (&RoomEvent::Said(seat, reaction), Some(room)) = (event, &match_view.room)
                && let Some(config) = match_view.seats.get(seat.index())
                && (self.settings.reactions || room.info.you == Some(seat))
            {
                let name = widgets::shortened(&config.display_name().localized());
                news.push((seat, tr!("someone-says", name = name, phrase = room_wording::reaction(reaction))));
            }
        }
        let has_moved = self.updates.read().filter(|update| matches!(update, MatchUpdate::Played { .. })).count() > 0;
        let plies = match_view.plies.len();
        self.last_remark.take_if(|last| *last > plies);
        let is_due = self.last_remark.is_none_or(|last| plies >= last + QUIET_ROUNDS * match_view.seats.len());
        if has_moved
            && is_due
            && self.settings.remarks
            && let Some((seat, occasion)) = occasion(match_view)
            && let Some(character) = match_view.seat_config(seat).player.character()
        {
            *self.last_remark = Some(plies);
            news.push((seat, people::remark(character, occasion).localized()));
        }
        news
    }
}

/// The character who has something to say about the last move. The result card has the last word.
fn occasion(match_view: &MatchView) -> Option<(Seat, Occasion)> {
    let last: &Ply = match_view.plies.last().filter(|_| match_view.is_under_way() && match_view.seats.len() > 1)?;
    let is_character = |seat: &Seat| match_view.seat_config(*seat).player.character().is_some();
    let is_rare_capture = last.losses() == (false, true) && !match_view.view.has_common_pieces();
    let is_remarkable = last.hops() >= REMARKABLE_HOPS || is_rare_capture;
    if is_character(&last.seat) && match_view.moves_by(last.seat) == 1 {
        Some((last.seat, Occasion::Greeting))
    } else if is_character(&last.seat) {
        is_remarkable.then_some((last.seat, Occasion::Boast))
    } else {
        let next = Some(match_view.view.to_move).filter(is_character)?;
        (is_remarkable && match_view.seat_config(last.seat).is_person()).then_some((next, Occasion::Praise))
    }
}

fn show(
    mut panels: Panels,
    mut talk: Talk,
    match_view: Res<MatchView>,
    profiles: Res<Profiles>,
    screen: Res<State<Screen>>,
    mut frame_time: ResMut<FrameTime>,
    mut bubbles: Local<Vec<Bubble>>,
) {
    let now = frame_time.now;
    for (seat, text) in talk.news(&match_view) {
        // Each seat has one bubble, so nobody can cover the board.
        bubbles.retain(|bubble| bubble.seat != seat);
        screen_reader::say(&panels.context(), Topic::Remark, &text);
        bubbles.push(Bubble { seat, text, until: now + SHOWN_FOR });
    }
    let is_at_table =
        match_view.room.is_some() || **screen == Screen::Board && match_view.purpose == SessionPurpose::Play;
    bubbles.retain(|bubble| is_at_table && bubble.until > now && bubble.seat.index() < match_view.seats.len());
    let Some(free) = panels.capture().free else { return };
    // The top left of the board's frame is bare table, beside the seats' cards.
    let mut corner = panels.ui_position(free.min) + vec2(0.0, 4.0);
    let painter = panels.context().layer_painter(egui::LayerId::new(egui::Order::Middle, "speech".into()));
    for Bubble { seat, text, until } in bubbles.iter().rev().take(MOST_SHOWN) {
        let galley = paragraph::wrap(&painter, text, theme::strong(16.0), INK, MAX_TEXT_WIDTH);
        let rect =
            Align2::LEFT_TOP.anchor_size(corner, vec2(galley.size().x + 60.0, (galley.size().y + 12.0).max(42.0)));
        painter.rect_filled(rect.translate(vec2(0.0, 3.0)), 21.0, egui::Color32::from_black_alpha(90));
        painter.rect_filled(rect, 21.0, PAPER);
        Portrait::of_seat(&match_view, &profiles, *seat).paint(&painter, rect.left_center() + vec2(21.0, 0.0), 18.0);
        painter.galley(rect.left_center() + vec2(46.0, -galley.size().y / 2.0), galley, INK);
        corner.y += rect.height() + 4.0;
        frame_time.request_frame_in(*until - now);
    }
}
