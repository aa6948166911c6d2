//! Owns the match: whose turn it is, the computer's seats, undo and the result.

mod computer;
mod counsel;
mod draw;
mod post;
mod referee;
mod secrets;
mod take_back;
#[cfg(test)]
mod tests;

use bevy::{prelude::*, window::PrimaryWindow};

use self::referee::Referee;
use super::{
    camera,
    flow::{Attempt, Happening, Request, Snapshot, Step},
    seating::Purpose,
    settings::Settings,
    table::Table,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (answer_requests, draw::ask_computers, computer::think, counsel::counsel, report);
    app.init_resource::<Chair>().add_systems(Update, systems.chain().in_set(Step::Turn));
}

/// The referee holds the true match, which nothing outside this plugin can name.
#[derive(Resource, Default)]
struct Chair {
    referee: Option<Referee>,
    /// The last game that was played, for a study to return to.
    shelved: Option<Referee>,
}

fn answer_requests(
    mut requests: ResMut<Messages<Request>>,
    mut chair: ResMut<Chair>,
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
) {
    let (is_upright, Chair { referee, shelved }) = (camera::is_upright(window.size()), &mut *chair);
    let mut is_replaced = false;
    for request in requests.drain() {
        is_replaced |= matches!(request, Request::Begin(_) | Request::Resume | Request::Rematch(_));
        match (referee.as_mut(), request) {
            (_, request) if is_replaced && request.names_points() => {}
            (_, Request::Begin(sitting)) => {
                let old = referee.replace(Referee::new(*sitting, is_upright));
                *shelved = old.filter(|old| old.sitting.purpose == Purpose::Play).or(shelved.take());
            }
            (_, Request::Resume) => shelved.take().into_iter().for_each(|shelved| referee.insert(shelved).resume()),
            (Some(referee), request) => referee.answer(request, settings.blunder_warning),
            (None, _) => {}
        }
    }
    if !camera::is_minimised(&window) {
        referee.iter_mut().for_each(|referee| referee.fit(is_upright));
    }
}

fn report(
    mut chair: ResMut<Chair>,
    mut table: ResMut<Table>,
    mut happenings: MessageWriter<Happening>,
    mut snapshots: MessageWriter<Snapshot>,
    mut attempts: MessageWriter<Attempt>,
) {
    let Some(referee) = &mut chair.referee else { return };
    let news = std::mem::take(&mut referee.news);
    if news.unsaved && referee.sitting.purpose == Purpose::Play {
        snapshots.write(referee.snapshot());
    }
    if news.table_changed {
        *table = referee.table();
    }
    happenings.write_batch(news.happenings);
    attempts.write_batch(news.attempts);
}
