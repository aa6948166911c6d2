//! The Banqi engine. It builds its position from the seat's view, so it knows a face-down piece only as a chance.

mod board;
mod evaluation;
mod levels;
mod puzzles;
mod search;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "training", test))]
mod training;

use std::sync::LazyLock;

use rand::seq::SliceRandom;

use self::{
    board::{Board, KINDS, Move, Ranks},
    evaluation::Weights,
    levels::Settings,
    search::Root,
};
use crate::{
    ai::{
        Decision, Limits, SeededRng,
        alpha_beta::choose_without_search,
        decision::MovePolicy,
        engine::Engine,
        search::{
            budget::Budget,
            multi_pv::{MultiPv, RootMove, ScoreScale},
            score::MAX_DEPTH,
        },
    },
    rules::{
        GameEvent, InformationSet, Point, Seat,
        board::Action,
        families::ranked::{self, Piece, Position, Variant},
    },
};

const ID: &str = "banqi";
/// The values of the option `rules`, each of which has a table in `weights.toml`.
const RULE_SETS: [&str; 2] = ["taiwan", "hong-kong"];
const WEIGHTS_FILE: &str = include_str!("../../../../assets/games/banqi/weights.toml");

pub const ENGINE: Engine = Engine {
    decide,
    // Nothing is proved: the search treats a repetition as a draw, and most turns as a null move.
    solve: |_, _, _| None,
    score_moves,
    scale: ScoreScale { unit: 100, blunder: 250, span: 900, is_race: false },
    nodes: levels::NODES / 10,
    generator: Some(puzzles::GENERATOR),
};

fn read_weights(text: &str, rule_set: &str) -> Result<Weights, String> {
    let fault = |cause: &dyn std::fmt::Display| format!("assets/games/{ID}/weights.toml: `{rule_set}`: {cause}");
    let file: toml::Table = text.parse().map_err(|cause| fault(&cause))?;
    let table = file.get(rule_set).and_then(toml::Value::as_table).ok_or_else(|| fault(&"the table is missing"))?;
    Weights::read(table).map_err(|cause| fault(&cause))
}

fn weights(info_set: &InformationSet) -> &'static Weights {
    static WEIGHTS: LazyLock<[Weights; 2]> = LazyLock::new(|| {
        RULE_SETS.map(|name| read_weights(WEIGHTS_FILE, name).expect("the file is built in, and a test reads it"))
    });
    &WEIGHTS[RULE_SETS.iter().position(|&name| info_set.options.get("rules") == Some(name)).unwrap_or(0)]
}

/// New text for `weights.toml`, from `games` games of self-play in each round under each set of rules.
#[cfg(any(feature = "training", test))]
pub fn fit(game: &'static dyn crate::rules::GameRules, games: usize) -> Option<String> {
    let mut tables = Vec::new();
    for name in RULE_SETS {
        let mut options = crate::rules::Options::default();
        options.set("rules", name);
        let start = read_board(&crate::rules::Match::dealt(game, &options, 0).ok()?.information_set());
        tables.push(format!("[{name}]\n{}", training::write(&training::learn(&start, games))));
    }
    Some(tables.join("\n"))
}

fn read_ranks(variant: &Variant) -> Ranks {
    // The shooter is the kind that could take a piece in the next cell but one.
    let reach = |kind: usize| variant.movement(Piece::new(kind, Seat::FIRST), Point::from_index(0)).range;
    let shooter = (0..KINDS).find(|&kind| reach(kind) & ranked::bit(Point::from_index(2)) != 0);
    let prey = |kind: usize| {
        let victims = (0..KINDS).filter(|&victim| shooter != Some(kind) && variant.outranks(kind, victim));
        victims.fold(0, |all, victim| all | 1 << victim)
    };
    Ranks { prey: std::array::from_fn(prey), shooter }
}

fn read_board(info_set: &InformationSet) -> Board {
    let variant = ranked::variant(info_set.game, &info_set.options);
    let position = Position::from_view(variant, &info_set.now);
    let pool = [0, 1]
        .map(Seat::from_index)
        .map(|seat| std::array::from_fn(|kind| position.unturned()[Piece::new(kind, seat).index()]));
    let mut board = Board::new(read_ranks(variant), position.face_down() as u32, pool, info_set.now.to_move.index());
    for (point, piece) in position.pieces_on(u128::MAX) {
        board.put(piece.owner().index(), piece.kind(), point.index() as u8);
    }
    board
}

/// The position, and the keys of those since the last capture or turn, which are found by taking the steps back.
fn read_history(info_set: &InformationSet) -> (Board, Vec<u64>) {
    let mut board = read_board(info_set);
    let (mut earlier, mut past) = (board, Vec::new());
    for ply in info_set.plies.iter().rev() {
        let ([GameEvent::Moved { .. }], Some((from, to))) = (&ply.events[..], ply.played.ends()) else { break };
        earlier.mover = ply.seat.index();
        earlier = earlier.after(Move { from: to.index() as u8, to: from.index() as u8 });
        earlier.mover = ply.seat.index();
        past.push(earlier.key());
    }
    past.reverse();
    board.quiet_moves = past.len() as u8;
    (board, past)
}

fn action(candidate: Move) -> Action {
    let [from, to] = [candidate.from, candidate.to].map(|cell| Point::from_index(cell.into()));
    if candidate.is_turn() { Action::Turn(to) } else { Action::Go(from, to) }
}

fn decide(info_set: &InformationSet, policy: MovePolicy, limits: &Limits, rng: &mut SeededRng) -> Option<Decision> {
    let ((board, past), weights) = (read_history(info_set), weights(info_set));
    let MovePolicy::Search(level, style) = policy else {
        let mut actions: Vec<Action> = board.moves().into_iter().map(action).collect();
        actions.shuffle(rng);
        let victim = |action: Action| board.kind_on(board.mover ^ 1, action.ends()?.1.index() as u8);
        return choose_without_search(policy, &actions, |action| {
            victim(action).map_or(0, |kind| weights.worth(board.ranks, kind))
        });
    };
    let settings = Settings::of(level);
    let mut budget = Budget::new(limits, settings.nodes);
    let (ranked, depth) = search::rank_moves(&board, &past, &settings.root(&board, style, rng), weights, &mut budget);
    let &(best, score) = ranked.first()?;
    Some(Decision { chosen: action(best).into(), score, depth, nodes: budget.spent() })
}

fn score_moves(
    info_set: &InformationSet,
    wanted: &MultiPv,
    limits: &Limits,
    _: &mut SeededRng,
) -> Option<Vec<RootMove>> {
    let (board, past) = read_history(info_set);
    let moves = board.moves();
    let also = moves.iter().copied().find(|&it| Some(action(it)) == wanted.also.as_ref().and_then(Action::of));
    let moves = moves.into_iter().map(|candidate| (candidate, 0)).collect();
    let root = Root { moves, wanted: (wanted.best, also), depth: MAX_DEPTH, has_quiescence: true };
    let mut budget = Budget::new(limits, levels::NODES);
    let (ranked, _) = search::rank_moves(&board, &past, &root, weights(info_set), &mut budget);
    Some(ranked.into_iter().map(|(candidate, score)| (action(candidate).into(), score)).collect())
}
