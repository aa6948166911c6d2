//! What the status line says of the clock and the room, ahead of any tip.

use bevy_egui::egui::Color32;

use crate::{
    app::{
        model::{clocks::Clocks, match_view::MatchView},
        ui::{
            text::wording::subject,
            theme::{BRASS, EMBER},
        },
    },
    i18n::Phrase,
    room::OfferKind,
};

pub fn message(match_view: &MatchView, clocks: &Clocks) -> Option<(Phrase, Color32)> {
    if clocks.0.as_ref().is_some_and(|status| status.is_overdue) {
        let (you, name) = subject(match_view, match_view.view.to_move);
        return Some((phrase!("time-is-up", you = you, name = name), EMBER));
    }
    let room = match_view.room.as_ref()?;
    if !room.is_live {
        return Some((
            if room.is_sending { phrase!("reconnecting-with-move") } else { phrase!("reconnecting") },
            EMBER,
        ));
    }
    if !match_view.is_under_way() {
        return None;
    }
    if let Some(seat) = room.absent {
        return Some((phrase!("is-away", name = match_view.seat_config(seat).display_name()), BRASS));
    }
    let offer = room.offer.as_ref().filter(|_| match_view.question.is_none())?;
    let name = match_view.seat_config(*offer.waiting.first()?).display_name();
    Some((phrase!("offer-waits", is_draw = offer.kind == OfferKind::Draw, name = name), BRASS))
}
