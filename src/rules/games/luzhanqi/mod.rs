//! Luzhanqi for two. `assets/games/luzhanqi/rules.en.md` states the rules in words.

mod army;
pub mod map;
mod mines;
mod position;
mod rank;
#[cfg(test)]
mod tests;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

pub use self::{
    army::{Army, ArmyError},
    position::{Mode, Position, Unit},
    rank::{BattleLoser, Rank},
};
use crate::rules::{
    Choice, GameInfo, GameRules, GameState, Landmark, OptionRole, OptionSpec, Options, Preset, Seat, SetupError, View,
    board_state::BoardState,
};

pub const ID: &str = "luzhanqi";

pub struct Luzhanqi;

impl GameRules for Luzhanqi {
    fn info(&self) -> &'static GameInfo {
        &GameInfo { id: ID, kinds: &rank::KINDS }
    }

    fn options(&self, chosen: &Options) -> Vec<OptionSpec> {
        let choice = Choice::new;
        let mode = Mode::of(chosen);
        let rule_if = |applies: bool| if applies { OptionRole::HouseRule } else { OptionRole::Moot };
        vec![
            OptionSpec {
                key: "mode",
                role: OptionRole::Basic,
                choices: vec![choice("open"), choice("hidden"), choice("flip")],
            },
            OptionSpec { key: "mines", role: OptionRole::HouseRule, choices: vec![choice("stay"), choice("spent")] },
            OptionSpec {
                key: "reserve",
                role: rule_if(mode != Mode::Flip),
                choices: vec![choice("on"), choice("off")],
            },
            OptionSpec {
                key: "marshal",
                role: rule_if(mode == Mode::Hidden),
                choices: vec![choice("shows-flag"), choice("secret")],
            },
            OptionSpec {
                key: "flag",
                role: rule_if(mode == Mode::Flip),
                choices: vec![choice("after-mines"), choice("any-time")],
            },
        ]
    }

    fn presets(&self) -> &'static [Preset] {
        &[
            Preset { id: "online", pairs: &["mode=hidden", "reserve=off"] },
            Preset { id: "quick-flip", pairs: &["mode=flip", "mines=spent", "flag=any-time"] },
        ]
    }

    fn deal(&self, options: &Options, seed: u64) -> Option<String> {
        Some(deal_around(options, [None, None], seed))
    }

    fn redeal(&self, options: &Options, old: &View, keep: &[Option<Seat>], seed: u64) -> Option<String> {
        let [first, second] = [0, 1].map(|seat| Army::from_view(old, (*keep.get(seat)?)?).ok());
        Some(deal_around(options, [first.as_ref(), second.as_ref()], seed))
    }

    fn start(&self, options: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError> {
        Ok(Box::new(BoardState::new(Position::read(options, position.ok_or(SetupError::NoPosition)?)?)))
    }
}

/// A starting position with the given armies, and random ones from [`Army::sensible`] for the rest.
/// The flip game has no armies: its pieces are shuffled.
pub fn deal_around(options: &Options, armies: [Option<&Army>; 2], seed: u64) -> String {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut position = Position::empty(options, Seat::FIRST);
    if position.mode == Mode::Flip {
        let mut units: Vec<Unit> = Seat::all(2)
            .flat_map(|owner| Rank::full_set().map(move |rank| Unit { face_down: true, ..Unit::new(owner, rank) }))
            .collect();
        units.shuffle(&mut rng);
        let points = map::GRID.points().filter(|&point| map::landmark(point) != Some(Landmark::Camp));
        for (point, unit) in points.zip(units) {
            position.put(point, unit);
        }
    } else {
        for (owner, given) in Seat::all(2).zip(armies) {
            let random_army = Army::random(&mut rng);
            for (point, rank) in given.unwrap_or(&random_army).deployed(owner) {
                let is_spare = map::landmark(point) == Some(Landmark::Headquarters) && rank.is_mobile();
                position.put(
                    point,
                    Unit { reserve: is_spare && options.get("reserve") == Some("on"), ..Unit::new(owner, rank) },
                );
            }
        }
    }
    BoardState::new(position).position()
}
