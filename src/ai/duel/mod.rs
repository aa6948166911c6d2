//! One player for all the two-sided games of capture. A game supplies only its [`Judge`].

mod search;

use rand::{RngExt, seq::SliceRandom};

pub(super) use self::search::{Search, WIN};
use super::{Decision, Dice, Level, Limits, Strategy, budget::Budget, prefer};
use crate::rules::{
    Knowledge, Move, Options, SetupError, State,
    board::{Action, Board},
    bout::Bout,
};

/// How a game's positions are valued. Scores are for the seat to move.
pub(super) trait Judge: Board {
    /// How many positions of this game cost as much as a usual one.
    const CHEAPNESS: u64 = 1;

    fn read(options: &Options, position: &str) -> Result<Self, SetupError>;

    /// In hundredths of the least piece.
    fn evaluate(&self) -> i32;

    /// The material that `action` wins at once, which is 0 for a quiet move.
    fn gain(&self, action: Action) -> i32;

    /// Whether the search may try `action` below its root.
    fn is_foreseeable(_action: Action) -> bool {
        true
    }
}

pub(super) struct Skill {
    pub depth: u32,
    pub nodes: u64,
    /// Whether it follows exchanges to their end.
    pub sees_exchanges: bool,
    /// The largest random liking for a move, which makes games differ.
    pub whim: i32,
}

impl Skill {
    pub fn of(level: Level) -> Self {
        match level.number() {
            1 => Self { depth: 1, nodes: 1_000, sees_exchanges: false, whim: 40 },
            2 => Self { depth: 2, nodes: 6_000, sees_exchanges: true, whim: 20 },
            3 => Self { depth: 40, nodes: 20_000, sees_exchanges: true, whim: 4 },
            4 => Self { depth: 40, nodes: 90_000, sees_exchanges: true, whim: 3 },
            _ => Self { depth: 40, nodes: 400_000, sees_exchanges: true, whim: 2 },
        }
    }
}

pub(super) fn decide<B: Judge>(
    knowledge: &Knowledge,
    strategy: Strategy,
    limits: &Limits,
    dice: &mut Dice,
) -> Option<Decision> {
    let bout = knowledge.replay(|start| B::read(&knowledge.options, start).map(Bout::new))?;
    let board = bout.board();
    let mut actions = board.actions();
    actions.shuffle(dice);
    let Strategy::Level(level) = strategy else { return unthinking(strategy, &actions, |action| board.gain(action)) };
    // Only the match knows of losses by its history, such as perpetual check.
    let loses = |action: Action| {
        let mut next = bout.clone();
        next.play(&action.into()).is_ok()
            && next.outcome().is_some_and(|outcome| outcome.winners == [board.to_move().rival()])
    };
    prefer(&mut actions, |action| !loses(action));
    let skill = Skill::of(level);
    let mut budget = Budget::new(limits, skill.nodes * B::CHEAPNESS);
    look_ahead(board, actions, bout.past_keys(), &skill, &mut budget, dice)
}

/// The best of `actions` in a position with nothing unknown. `past` are the keys of earlier ones.
pub(super) fn look_ahead<B: Judge>(
    board: &B,
    actions: Vec<Action>,
    past: Vec<u64>,
    skill: &Skill,
    budget: &mut Budget,
    dice: &mut Dice,
) -> Option<Decision> {
    let liked = actions.into_iter().map(|action| (action, dice.random_range(0..=skill.whim))).collect();
    let (action, score, depth) = Search::new(budget, past, skill.sees_exchanges).best(board, liked, skill.depth)?;
    Some(Decision { chosen: action.into(), score, depth, nodes: budget.spent() })
}

/// The choice of `random` or `greedy` among shuffled actions.
pub(super) fn unthinking(strategy: Strategy, actions: &[Action], gain: impl Fn(Action) -> i32) -> Option<Decision> {
    let action = actions.iter().max_by_key(|&&action| if strategy == Strategy::Greedy { gain(action) } else { 0 })?;
    Some(Decision { chosen: Move::from(*action), score: 0, depth: 0, nodes: 0 })
}
