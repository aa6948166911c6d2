//! The result card's Rematch, which in a room waits for everyone.

use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    app::{
        model::{match_view::MatchView, online::RoomView},
        ui::{
            text::wording,
            theme::{self, BRASS},
            widgets::{ButtonStyle, button},
        },
    },
    rules::Seat,
};

/// The height that it takes beyond that of the local game's one button.
pub const EXTRA_HEIGHT: f32 = 30.0;

pub enum Choice {
    Rematch,
    Say,
    /// The computer is to play for someone who has left, so that the rematch need not wait for them.
    StandIn(Seat),
}

pub fn show_in_room(ui: &mut Ui, match_view: &MatchView, room: &RoomView) -> Option<Choice> {
    let own = room.info.person(room.info.you?)?;
    let others_who = |wants_rematch: bool| -> Vec<Seat> {
        let has_said = |seat: Seat| {
            room.info.person(seat).is_some_and(|person| person.wants_rematch == wants_rematch && !person.has_stand_in)
        };
        Seat::all(match_view.seats.len()).filter(|&seat| Some(seat) != room.info.you && has_said(seat)).collect()
    };
    // The line is there even when it is empty, so that the buttons do not move under the pointer.
    let line = match (own.wants_rematch, others_who(true).as_slice()) {
        (true, _) => tr!("rematch-waits", names = wording::names(&match_view.seats, &others_who(false))),
        (false, []) => " ".to_owned(),
        (false, keen) => tr!("rematch-wanted", count = keen.len(), names = wording::names(&match_view.seats, keen)),
    };
    ui.vertical_centered(|ui| {
        ui.add(egui::Label::new(RichText::new(line).font(theme::text(16.0)).color(BRASS)).truncate())
    });
    if let Some(seat) = room.absent {
        let is_pressed = button(ui, tr!("let-computer-play"), ButtonStyle::Second, true);
        return is_pressed.then_some(Choice::StandIn(seat));
    }
    let label = if match_view.seats.len() == 1 { tr!("play-again") } else { tr!("rematch") };
    let [rematch, say] = ui.columns(2, |columns| {
        [
            button(&mut columns[0], label, ButtonStyle::Primary, !own.wants_rematch),
            button(&mut columns[1], tr!("say"), ButtonStyle::Second, true),
        ]
    });
    if rematch { Some(Choice::Rematch) } else { say.then_some(Choice::Say) }
}
