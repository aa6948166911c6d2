//! The phrases that people say in a room, shown for a few seconds above the board.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, vec2},
};

use crate::{
    app::{
        common::time::FrameTime,
        model::{match_view::MatchView, online::RoomEvent},
        settings::Settings,
        ui::{
            focus::screen_reader::{self, Topic},
            schedule::UiSystems,
            text::{language::Localize, room_wording},
            theme::{self, PAPER, SOLID_INK},
            widgets::{self, marbles, panels::Panels},
        },
    },
    online::protocol::Reaction,
    rules::Seat,
};

const SHOWN_FOR: Duration = Duration::from_secs(5);
const MOST_SHOWN: usize = 3;
const HEIGHT: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Menus));
}

struct Bubble {
    seat: Seat,
    reaction: Reaction,
    until: Duration,
}

fn show(
    mut panels: Panels,
    mut events: MessageReader<RoomEvent>,
    match_view: Res<MatchView>,
    settings: Res<Settings>,
    mut frame_time: ResMut<FrameTime>,
    mut bubbles: Local<Vec<Bubble>>,
) {
    let now = frame_time.now;
    let Some(room) = &match_view.room else {
        events.clear();
        bubbles.clear();
        return;
    };
    let words = |seat: Seat, reaction: Reaction| {
        let name = widgets::shortened(&match_view.seats.get(seat.index())?.display_name().localized());
        Some(tr!("someone-says", name = name, phrase = room_wording::reaction(reaction)))
    };
    for event in events.read() {
        if let &RoomEvent::Said(seat, reaction) = event
            && (settings.reactions || room.info.you == Some(seat))
        {
            // Each person has one bubble, so nobody can cover the board.
            bubbles.retain(|bubble| bubble.seat != seat);
            bubbles.push(Bubble { seat, reaction, until: now + SHOWN_FOR });
            screen_reader::say(&panels.context(), Topic::News, &words(seat, reaction).unwrap_or_default());
        }
    }
    bubbles.retain(|bubble| bubble.until > now);
    let Some(free) = panels.capture().free else { return };
    let mut top = panels.ui_position(Vec2::new(free.center().x, free.min.y)) + vec2(0.0, 4.0);
    let painter = panels.context().layer_painter(egui::LayerId::new(egui::Order::Middle, "reactions".into()));
    for bubble in bubbles.iter().rev().take(MOST_SHOWN) {
        let Some(text) = words(bubble.seat, bubble.reaction) else { continue };
        let galley = painter.layout_no_wrap(text, theme::strong(17.0), SOLID_INK);
        let rect = Align2::CENTER_TOP.anchor_size(top, vec2(galley.size().x + 52.0, HEIGHT));
        painter.rect_filled(rect, HEIGHT / 2.0, PAPER);
        let colour = match_view.seat_config(bubble.seat).colour;
        marbles::paint(&painter, rect.left_center() + vec2(19.0, 0.0), 11.0, colour, settings.shapes);
        painter.galley(rect.left_center() + vec2(38.0, -galley.size().y / 2.0), galley, SOLID_INK);
        top.y += HEIGHT + 4.0;
        frame_time.request_frame_in(bubble.until - now);
    }
}
