//! Feats: what each one asks for, and awarding them.

use bevy::prelude::*;

use super::{Profile, Profiles, game_stats::Medal};
use crate::{
    ai::Character,
    app::{common::notice::Notice, model::match_view::MatchView},
    i18n::Phrase,
    rules::{
        GameEvent, Reason, Seat,
        catalogue::GAMES,
        games::{chinese_checkers, luzhanqi, peg_solitaire},
    },
};

/// The lead in rating of an opponent whose defeat is an upset.
pub const UPSET: f64 = 300.0;

pub struct Feat {
    /// Profiles store it.
    pub id: &'static str,
    test: FeatTest,
}

enum FeatTest {
    /// Looked at after each rated game.
    Game(fn(&Finished) -> bool),
    /// The same, for what a profile's games add up to.
    Totals(fn(&Profile) -> bool),
    /// Looked at whenever the active profile changes.
    Learning(fn(&Profile) -> bool),
}

/// A finished game, as one seat played it.
pub struct Finished<'a> {
    pub match_view: &'a MatchView,
    pub seat: Seat,
    pub has_won: bool,
    pub is_upset: bool,
}

const fn game(id: &'static str, test: fn(&Finished) -> bool) -> Feat {
    Feat { id, test: FeatTest::Game(test) }
}

const fn totals(id: &'static str, test: fn(&Profile) -> bool) -> Feat {
    Feat { id, test: FeatTest::Totals(test) }
}

const fn learning(id: &'static str, test: fn(&Profile) -> bool) -> Feat {
    Feat { id, test: FeatTest::Learning(test) }
}

pub static FEATS: [Feat; 31] = [
    game("first-win", |it| it.has_won && it.seats() > 1),
    totals("hat-trick", |profile| profile.wins_in_a_row >= 3),
    game("upset", |it| it.is_upset),
    totals("regular", |profile| profile.games.values().map(|stats| u64::from(stats.finished)).sum::<u64>() >= 50),
    totals("every-table", |profile| GAMES.iter().filter(|&&game| profile.stats(game).finished > 0).count() >= 7),
    totals("everyone", |profile| Character::all().all(|character| profile.computers.contains_key(character.id()))),
    totals("gold", |profile| profile.games.values().any(|stats| stats.medal == Some(Medal::Gold))),
    totals("master", |profile| profile.games.values().any(|stats| stats.beaten == Character::all().last())),
    game("from-afar", |it| it.match_view.room.is_some() && it.people() >= 2),
    game("full-table", |it| it.people() >= 4),
    game("five-hops", |it| it.is(chinese_checkers::ID) && it.longest_chain() >= 5),
    game("ten-hops", |it| it.is(chinese_checkers::ID) && it.longest_chain() >= 10),
    game("first-of-six", |it| it.has_won && it.seats() == 6 && it.has("teams", "none")),
    game("partners", |it| it.has_won && it.has("teams", "partners")),
    game("swift", |it| it.has_crossed_within(35) && it.seats() > 1),
    game("crossing", |it| it.has_crossed_within(35) && it.seats() == 1),
    game("one-peg", |it| it.has_won && it.is(peg_solitaire::ID)),
    game("diamond", |it| it.match_view.view.title.is_some_and(|title| title.is_feat)),
    game("triangle", |it| it.has_won && it.has("board", "triangle")),
    game("sweep", |it| it.is(peg_solitaire::ID) && it.longest_chain() >= 6),
    game("two-at-once", |it| it.is("two-eats-one") && it.most_taken_at_once() >= 2),
    game("untouched", |it| it.is("two-eats-one") && it.has_won_on_the_board() && it.pieces_lost() == 0),
    game("tiger", |it| it.is("sheep-and-tigers") && it.has_won_on_the_board() && it.seat == Seat::FIRST),
    game("shepherd", |it| it.is("sheep-and-tigers") && it.has_won_on_the_board() && it.seat != Seat::FIRST),
    game("checkmate", |it| it.has_won_by(Reason::Checkmate)),
    game("fog", |it| it.has_won_by(Reason::Flag) && it.has("mode", "hidden")),
    game("raid", |it| it.is(luzhanqi::ID) && it.has_won_by(Reason::Flag) && it.pieces_lost() <= 8),
    learning("scholar", |profile| profile.progress.lessons.len() >= 15),
    learning("ten-puzzles", |profile| profile.progress.best_streak >= 10),
    learning("fifty-puzzles", |profile| profile.progress.puzzles_solved >= 50),
    learning("week", |profile| profile.progress.daily_streak >= 7),
];

impl Feat {
    pub fn name(&self) -> Phrase {
        Phrase::new(format!("feat-{}", self.id))
    }

    pub fn task(&self) -> Phrase {
        Phrase::new(format!("feat-{}-task", self.id))
    }
}

impl Finished<'_> {
    fn is(&self, game: &str) -> bool {
        self.match_view.game.info().id == game
    }

    fn has(&self, key: &str, value: &str) -> bool {
        self.match_view.options.get(key) == Some(value)
    }

    fn seats(&self) -> usize {
        self.match_view.seats.len()
    }

    fn people(&self) -> usize {
        self.match_view.seats.iter().filter(|seat| seat.is_person()).count()
    }

    fn has_won_by(&self, reason: Reason) -> bool {
        self.has_won && self.match_view.view.outcome.as_ref().is_some_and(|outcome| outcome.reason == reason)
    }

    fn has_won_on_the_board(&self) -> bool {
        self.has_won_by(Reason::Eaten) || self.has_won_by(Reason::NoMove)
    }

    fn has_crossed_within(&self, moves: usize) -> bool {
        let is_usual_race = self.has("marbles", "10") && self.has("hops", "short");
        is_usual_race && self.has_won_by(Reason::Finished) && self.match_view.moves_by(self.seat) <= moves
    }

    fn longest_chain(&self) -> usize {
        self.match_view.chains().filter(|&(_, seat)| seat == self.seat).map(|(hops, _)| hops).max().unwrap_or(0)
    }

    fn most_taken_at_once(&self) -> usize {
        let own = self.match_view.plies.iter().filter(|ply| ply.seat == self.seat);
        let is_capture = |event: &&GameEvent| matches!(event, GameEvent::Taken { .. });
        own.map(|ply| ply.events.iter().filter(is_capture).count()).max().unwrap_or(0)
    }

    fn pieces_lost(&self) -> usize {
        let standing = self.match_view.view.standings[self.seat.index()];
        standing.total.saturating_sub(standing.count)
    }
}

/// Gives the feats that are new.
pub(super) fn award_for_game(profile: &mut Profile, finished: &Finished) -> Vec<&'static Feat> {
    let is_earned = |feat: &&Feat| match feat.test {
        FeatTest::Game(test) => test(finished),
        FeatTest::Totals(test) => test(profile),
        FeatTest::Learning(_) => false,
    };
    let new: Vec<&Feat> = FEATS.iter().filter(|feat| !profile.feats.contains(feat.id)).filter(is_earned).collect();
    profile.feats.extend(new.iter().map(|feat| feat.id.to_owned()));
    new
}

pub(super) fn award_for_learning(mut profiles: ResMut<Profiles>, mut notice: ResMut<Notice>) {
    if !profiles.is_changed() {
        return;
    }
    for feat in &FEATS {
        if let FeatTest::Learning(test) = feat.test
            && !profiles.active().feats.contains(feat.id)
            && test(profiles.active())
        {
            profiles.active_mut().feats.insert(feat.id.to_owned());
            if !matches!(*notice, Notice::StorageError(_)) {
                *notice = Notice::Success(phrase!("new-feat", name = feat.name()));
            }
        }
    }
}
