//! Records the player's best result in each solitaire.

use bevy::prelude::*;

use crate::{
    app::{
        model::{match_view::MatchView, session::SessionPurpose, updates::MatchUpdate},
        settings::{PersonalBest, Settings},
    },
    rules::Seat,
};

/// The result of a finished solitaire that a person played from the normal start, if it can be ranked.
fn solo_result(match_view: &MatchView) -> Option<PersonalBest> {
    let outcome =
        match_view.view.outcome.as_ref().filter(|_| {
            match_view.seats.len() == 1 && match_view.lone_person().is_some() && match_view.has_usual_start
        })?;
    let left = match_view.view.title.map(|_| match_view.view.standings[0].count);
    (left.is_some() || !outcome.winners.is_empty())
        .then(|| PersonalBest { left, moves: match_view.moves_by(Seat::FIRST) })
}

/// Updates the personal best. Only a game that has just ended here counts, not one that is merely shown or was played
/// elsewhere.
pub fn record_best(
    mut updates: MessageReader<MatchUpdate>,
    match_view: Res<MatchView>,
    mut settings: ResMut<Settings>,
) {
    let has_ended = updates.read().filter(|update| matches!(update, MatchUpdate::Ended { .. })).count() > 0;
    let is_own = match_view.purpose == SessionPurpose::Play && !match_view.local.is_imported;
    let Some(result) = solo_result(&match_view).filter(|_| has_ended && is_own) else { return };
    let best = settings.of_mut(match_view.game).bests.entry(match_view.options.to_string()).or_insert(result);
    *best = result.min(*best);
}
