//! The board behind the set-up screen, which shows each choice at once.

use bevy::prelude::*;

use super::start::room_seats;
use crate::{
    app::{
        model::{
            input::PointPicked,
            match_view::MatchView,
            requests::TurnRequest,
            session::{Session, SessionPurpose},
        },
        profiles::Profiles,
        settings::Settings,
        ui::nav::selection::{PickerMode, SelectedGame},
    },
    rules::OptionRole,
};

pub fn preview(
    selected: Res<SelectedGame>,
    settings: Res<Settings>,
    profiles: Res<Profiles>,
    picker_mode: Res<PickerMode>,
    mut requests: MessageWriter<TurnRequest>,
) {
    // A preview has a fixed seed, so its deal survives option changes and reveals nothing about the real deal.
    let set_up = settings.of(selected.0);
    let Some(dealt) = set_up.start(selected.0, &settings.options(selected.0), 0) else { return };
    let seats = match *picker_mode {
        PickerMode::Friends => room_seats(set_up),
        _ => profiles.with_names(&set_up.seats[..dealt.seats()]),
    };
    requests.write(TurnRequest::Begin(Box::new(Session::new(dealt, &seats, SessionPurpose::Preview, 0))));
}

pub fn pick_point(mut picks: MessageReader<PointPicked>, match_view: Res<MatchView>, mut settings: ResMut<Settings>) {
    for &PointPicked(point) in picks.read() {
        let mut options = settings.options(match_view.game);
        if let Some(spec) =
            match_view.game.options(&options).iter().find(|spec| matches!(spec.role, OptionRole::Point(_)))
        {
            options.set(spec.key, match_view.geometry.layout.name(point));
            settings.of_mut(match_view.game).options = options.pairs();
        }
    }
}
