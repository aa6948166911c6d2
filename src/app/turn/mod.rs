//! Owns the match: whose turn it is, the computer's seats, undo and the result.

mod by_links;
mod computer;
mod draw;
mod hints;
mod referee;
mod secrets;
mod take_back;
#[cfg(test)]
mod tests;

use bevy::{prelude::*, window::PrimaryWindow};

use self::referee::Referee;
use super::{
    common::{schedule::GameSystems, window},
    model::{
        match_view::MatchView,
        requests::{StudyInput, TurnRequest},
        session::SessionPurpose,
        updates::{MatchUpdate, SaveRequest},
    },
    settings::Settings,
};

pub fn plugin(app: &mut App) {
    let systems = (answer_requests, draw::ask_computers, computer::think, hints::hints, report);
    app.init_resource::<ActiveSession>().add_systems(Update, systems.chain().in_set(GameSystems::Turn));
}

/// The referee holds the true match, which nothing outside this plugin can name.
#[derive(Resource, Default)]
struct ActiveSession {
    referee: Option<Referee>,
    /// The last game that was played, for a study to return to.
    saved: Option<Referee>,
}

fn answer_requests(
    mut requests: ResMut<Messages<TurnRequest>>,
    mut chair: ResMut<ActiveSession>,
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
) {
    let (is_portrait, ActiveSession { referee, saved }) = (window::is_portrait(window.size()), &mut *chair);
    let mut is_replaced = false;
    for request in requests.drain() {
        is_replaced |= matches!(request, TurnRequest::Begin(_) | TurnRequest::Resume | TurnRequest::Rematch(_));
        match (referee.as_mut(), request) {
            (_, request) if is_replaced && request.names_points() => {}
            (_, TurnRequest::Begin(session)) => {
                let old = referee.replace(Referee::new(*session, is_portrait));
                *saved = old.filter(|old| old.session.purpose == SessionPurpose::Play).or(saved.take());
            }
            (_, TurnRequest::Resume) => saved.take().into_iter().for_each(|saved| referee.insert(saved).resume()),
            (Some(referee), request) => referee.answer(request, settings.blunder_warning),
            (None, _) => {}
        }
    }
    if !window::is_minimised(&window) {
        referee.iter_mut().for_each(|referee| referee.fit(is_portrait));
    }
}

fn report(
    mut chair: ResMut<ActiveSession>,
    mut match_view: ResMut<MatchView>,
    mut updates: MessageWriter<MatchUpdate>,
    mut snapshots: MessageWriter<SaveRequest>,
    mut attempts: MessageWriter<StudyInput>,
) {
    let Some(referee) = &mut chair.referee else { return };
    let news = std::mem::take(&mut referee.news);
    if news.unsaved && referee.session.purpose == SessionPurpose::Play {
        snapshots.write(referee.snapshot());
    }
    if news.table_changed {
        *match_view = referee.match_view();
    }
    updates.write_batch(news.updates);
    attempts.write_batch(news.attempts);
}
