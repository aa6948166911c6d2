//! Counts a finished game in the profile of each person who played it here.

use std::cmp::Ordering;

use bevy::prelude::*;
use skillratings::Outcomes;

use super::{
    Profile, Profiles,
    feats::{self, Feat, Finished},
    game_stats::{FIRST_RATING, Medal, PersonalBest, Rating, Tally},
};
use crate::{
    ai::{Character, Player, Strategy, ladder},
    app::model::{
        match_view::{MatchView, Par},
        session::SessionPurpose,
        updates::MatchUpdate,
    },
    rules::{GameRules, Seat},
};

const MOST_COUNTED_ROOMS: usize = 60;

/// What the game that has just ended has changed, for its result card.
#[derive(Resource, Default)]
pub struct LastResult(pub Vec<SeatResult>);

pub struct SeatResult {
    pub seat: Seat,
    /// The rating before and after, if the game was rated.
    pub ratings: Option<[u32; 2]>,
    pub new_medal: Option<Medal>,
    pub new_feats: Vec<&'static Feat>,
    /// The character to offer next, if it is not the one just played.
    pub next_opponent: Option<Character>,
}

/// Another seat, as one player met it.
struct Opponent {
    player: Player,
    name: String,
    /// `None` for a guest, or a person in a room.
    rating: Option<Rating>,
    outcome: Outcomes,
}

/// A game at this screen counts as it ends, and not when it is merely shown. A room's may have ended unwatched.
pub(super) fn count_finished_game(
    mut updates: MessageReader<MatchUpdate>,
    match_view: Res<MatchView>,
    mut profiles: ResMut<Profiles>,
    mut last_result: ResMut<LastResult>,
) {
    let has_ended = updates.read().filter(|update| matches!(update, MatchUpdate::Ended { .. })).count() > 0;
    if !match_view.is_changed() || match_view.purpose.is_study() {
        return;
    } else if match_view.view.outcome.is_none() || match_view.purpose != SessionPurpose::Play {
        last_result.0.clear();
        return;
    }
    let room_game = match_view.room.as_ref().map(|room| (room.info.code.to_string(), room.info.game_number));
    if room_game.is_none() && (!has_ended || match_view.local.is_imported) {
        return;
    }
    // Everyone is rated against the others' ratings from before the game.
    let before = profiles.clone();
    for seat in match_view.people() {
        let Some(profile) = before.id_in(&match_view, seat).and_then(|id| profiles.get_mut(id)) else { continue };
        if let Some(room_game) = &room_game {
            if profile.counted_rooms.contains(room_game) {
                continue;
            }
            profile.counted_rooms.insert(0, room_game.clone());
            profile.counted_rooms.truncate(MOST_COUNTED_ROOMS);
        }
        last_result.0.retain(|result| result.seat != seat);
        last_result.0.push(count(profile, &match_view, seat, &opponents(&before, &match_view, seat)));
    }
}

fn count(profile: &mut Profile, match_view: &MatchView, seat: Seat, opponents: &[Opponent]) -> SeatResult {
    let game = match_view.game;
    let has_won = match_view.view.outcome.as_ref().is_some_and(|outcome| outcome.winners.contains(&seat));
    let old = profile.stats(game).clone();
    let stats = profile.stats_mut(game);
    stats.finished = stats.finished.saturating_add(1);
    stats.won = stats.won.saturating_add(has_won.into());
    if let Some(result) = solo_result(match_view) {
        let best = stats.bests.entry(match_view.options.to_string()).or_insert(result);
        *best = result.min(*best);
        let is_full_board = match_view.view.standings[0].total > 30;
        let is_earned = |medal: &Medal| match (match_view.par, medal.most_pars()) {
            (Some(Par::Moves(par)), Some(pars)) => result.moves <= pars * par && match_view.is_rated(),
            (Some(Par::Moves(_)), None) => true,
            _ => is_full_board && result.left.is_some_and(|left| left <= medal.most_left()),
        };
        stats.medal = stats.medal.max(Medal::ALL.into_iter().rfind(is_earned));
    }
    let characters = opponents.iter().filter_map(|opponent| Some((opponent.player.character()?, opponent.outcome)));
    let strongest = characters.max_by_key(|&(character, _)| character);
    if let Some((character, outcome)) = strongest {
        stats.climb(game, character, outcome);
        game.info().id.clone_into(&mut profile.last_game);
    }
    let mut new_feats = Vec::new();
    if match_view.is_rated() {
        rate(profile, game, opponents, has_won);
        let old_rating = old.rating.map(|rating| rating.value);
        let beaten = opponents.iter().filter(|it| it.outcome == Outcomes::WIN).filter_map(|it| it.rating);
        let is_upset =
            beaten.into_iter().any(|beaten| old_rating.is_some_and(|own| beaten.value >= own + feats::UPSET));
        new_feats = feats::award_for_game(profile, &Finished { match_view, seat, has_won, is_upset });
    }
    let new = profile.stats(game);
    let changed_rating = new.rating.filter(|_| new.rating != old.rating);
    SeatResult {
        seat,
        ratings: changed_rating.map(|rating| [old.rating.unwrap_or(FIRST_RATING).rounded(), rating.rounded()]),
        new_medal: new.medal.filter(|_| new.medal != old.medal),
        new_feats,
        next_opponent: strongest.and_then(|(played, _)| Some(new.next_opponent).filter(|&next| next != played)),
    }
}

fn rate(profile: &mut Profile, game: &dyn GameRules, opponents: &[Opponent], has_won: bool) {
    if opponents.is_empty() {
        return;
    }
    profile.wins_in_a_row = if has_won { profile.wins_in_a_row.saturating_add(1) } else { 0 };
    for Opponent { player, name, outcome, .. } in opponents {
        match player {
            Player::Human if name.is_empty() => {}
            Player::Human => profile.people.entry(name.clone()).or_default().add(Tally::of(*outcome)),
            Player::Computer(_) => profile.computers.entry(player.to_string()).or_default().add(Tally::of(*outcome)),
        }
        if let Some(character) = player.character().filter(|_| has_won) {
            profile.stats_mut(game).record_win_over(game, character);
        }
    }
    let rated: Vec<_> = opponents.iter().filter_map(|opponent| Some((opponent.rating?, opponent.outcome))).collect();
    if !rated.is_empty() {
        profile.stats_mut(game).rate(&rated);
    }
}

/// Every seat but `seat` and its partner. Each is a win, a draw or a loss by who was placed higher.
fn opponents(profiles: &Profiles, match_view: &MatchView, seat: Seat) -> Vec<Opponent> {
    let ranking = match_view.ranking();
    let place = |seat: Seat| ranking.iter().position(|seats| seats.contains(&seat));
    let describe = |other: Seat| {
        let (config, profile) = (match_view.seat_config(other), profiles.in_seat(match_view, other));
        let own_rating = profile.map(|profile| profile.stats(match_view.game).rating.unwrap_or(FIRST_RATING));
        Opponent {
            player: config.player,
            name: profile.map_or(config.name.trim(), |profile| &profile.name).to_owned(),
            rating: own_rating.or(computer_rating(match_view.game, config.player).map(Rating::of_computer)),
            outcome: match place(seat).cmp(&place(other)) {
                Ordering::Less => Outcomes::WIN,
                Ordering::Equal => Outcomes::DRAW,
                Ordering::Greater => Outcomes::LOSS,
            },
        }
    };
    Seat::all(match_view.seats.len()).filter(|&other| !match_view.view.are_allies(seat, other)).map(describe).collect()
}

pub fn computer_rating(game: &dyn GameRules, player: Player) -> Option<f32> {
    match player {
        Player::Computer(Strategy::Character(character)) => Some(ladder::rung(game, character)?.rating as f32),
        Player::Computer(Strategy::Level(level)) => ladder::rating_at(game, level.number().into()),
        _ => None,
    }
}

/// The result of a solitaire that a person played here from the usual start, if it can be ranked.
fn solo_result(match_view: &MatchView) -> Option<PersonalBest> {
    let is_own_solitaire = match_view.seats.len() == 1 && match_view.has_usual_start && !match_view.local.is_imported;
    let outcome = match_view.view.outcome.as_ref().filter(|_| is_own_solitaire)?;
    let left = match_view.view.title.map(|_| match_view.view.standings[0].count);
    (left.is_some() || !outcome.winners.is_empty())
        .then(|| PersonalBest { left, moves: match_view.moves_by(Seat::FIRST) })
}
