//! The board behind the set-up screen, which shows each choice at once.

use bevy::prelude::*;

use super::start::begin;
use crate::{
    app::{
        common::seeds::Seeds,
        model::{input::PointPicked, match_view::MatchView, requests::TurnRequest, session::SessionPurpose},
        settings::Settings,
        ui::nav::selection::SelectedGame,
    },
    rules::OptionRole,
};

pub fn preview(selected: Res<SelectedGame>, settings: Res<Settings>, mut requests: MessageWriter<TurnRequest>) {
    let options = settings.options(selected.0);
    if let Some(request) = begin(selected.0, &options, &settings, SessionPurpose::Preview, &mut Seeds::default()) {
        requests.write(request);
    }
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
