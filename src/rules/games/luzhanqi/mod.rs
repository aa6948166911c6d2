//! Luzhanqi for two, and the pieces, boards and armies that it shares with the game for four.
//! `assets/games/luzhanqi/rules.en.md` states the rules in words.

pub mod arm;
mod army;
pub mod deduction;
pub mod map;
mod mines;
mod position;
mod rank;
#[cfg(test)]
mod tests;
mod two_seats;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use self::map::TWO_SEAT_MAP;
pub use self::{
    arm::Arm,
    army::{Army, ArmyError},
    position::{MAX_SEATS, Mode, Position, Unit, are_allies},
    rank::{BattleLoser, KINDS, Rank},
};
use crate::rules::{
    Choice, GameInfo, GameRules, GameState, Landmark, OptionRole, OptionSpec, Options, PieceId, Ply, Preset, Seat,
    SetupError, View, board_state::BoardState,
};

pub const ID: &str = "luzhanqi";

pub struct Luzhanqi;

impl GameRules for Luzhanqi {
    fn info(&self) -> &'static GameInfo {
        &GameInfo { id: ID, kinds: &KINDS }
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

    fn arms(&self, options: &Options) -> Vec<Arm> {
        if Mode::of(options) == Mode::Flip { Vec::new() } else { TWO_SEAT_MAP.arms(2) }
    }

    fn deal_around(&self, options: &Options, armies: &[Option<Army>], seed: u64) -> Option<String> {
        let mut position = Position::for_two(options);
        if position.mode == Mode::Flip {
            scatter_face_down(&mut position, seed);
        } else {
            position.deploy(armies, seed);
        }
        Some(BoardState::new(position).position())
    }

    fn possible_kinds(&self, options: &Options, view: &View, plies: &[Ply], piece: PieceId) -> Option<Vec<char>> {
        deduction::possible_letters(&Position::for_two(options), view, plies, piece)
    }

    fn start(&self, options: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError> {
        Ok(Box::new(BoardState::new(Position::read(options, position.ok_or(SetupError::NoPosition)?)?)))
    }
}

/// Deals the flip game, which has no armies: both sides' pieces lie shuffled outside the camps.
fn scatter_face_down(position: &mut Position, seed: u64) {
    let mut units: Vec<Unit> = Seat::all(2)
        .flat_map(|owner| Rank::full_set().map(move |rank| Unit { face_down: true, ..Unit::new(owner, rank) }))
        .collect();
    units.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let map = position.map;
    let points = map.layout.points().filter(|&point| map.landmark(point) != Some(Landmark::Camp));
    for (point, unit) in points.zip(units) {
        position.put(point, unit);
    }
}
