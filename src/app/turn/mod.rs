//! Owns the match: whose turn it is, the computer's seats, undo and the result.

mod computer;
mod referee;
#[cfg_attr(target_family = "wasm", path = "search_in_worker.rs")]
mod search;
mod secrets;
#[cfg(test)]
mod tests;

use bevy::{prelude::*, window::PrimaryWindow};

use self::referee::Referee;
use super::{
    flow::{Happening, Request, Snapshot, Step},
    seating::Purpose,
    table::Table,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chair>()
        .add_systems(Update, (answer_requests, computer::think, report).chain().in_set(Step::Turn));
}

/// The referee holds the true match, which nothing outside this plugin can name.
#[derive(Resource, Default)]
struct Chair(Option<Referee>);

fn answer_requests(
    mut requests: ResMut<Messages<Request>>,
    mut chair: ResMut<Chair>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let is_upright = window.width() < window.height();
    chair.0.iter_mut().for_each(|referee| referee.fit(is_upright));
    for request in requests.drain() {
        match (&mut chair.0, request) {
            (Some(referee), request) => referee.answer(request),
            (empty, Request::Begin(sitting)) => *empty = Some(Referee::new(*sitting, is_upright)),
            (None, _) => {}
        }
    }
}

fn report(
    mut chair: ResMut<Chair>,
    mut table: ResMut<Table>,
    mut happenings: MessageWriter<Happening>,
    mut snapshots: MessageWriter<Snapshot>,
) {
    let Some(referee) = &mut chair.0 else { return };
    let news = std::mem::take(&mut referee.news);
    if news.table_changed {
        *table = referee.table();
    }
    if news.unsaved && referee.sitting.purpose == Purpose::Play {
        snapshots.write(Snapshot(referee.sitting.write_record()));
    }
    happenings.write_batch(news.happenings);
}
