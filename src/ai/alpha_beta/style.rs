//! How well a move in a game of capture suits each style.

use super::evaluator::Evaluator;
use crate::{
    ai::Style,
    rules::{Point, Seat, board::Action},
};

/// Higher suits the style better. Only the differences between one position's moves matter.
pub fn measure<B: Evaluator>(style: Style, board: &B, action: Action) -> i32 {
    match style {
        Style::Balanced => 0,
        Style::Rusher => approach(board, action, board.to_move().rival()),
        Style::Builder => approach(board, action, board.to_move()),
        Style::Blocker => {
            let mut next = board.clone();
            next.apply(action);
            // A seat that moves again, as when it places its pieces, has no replies to limit.
            if next.to_move() == board.to_move() { 0 } else { -(next.actions().len() as i32) }
        }
        Style::Trader => i32::from(board.gain(action) > 0),
    }
}

/// How much nearer the move brings its piece to the other pieces of `owner`, on average, in hundredths of a step.
fn approach<B: Evaluator>(board: &B, action: Action, owner: Seat) -> i32 {
    let Some((from, to)) = action.ends() else { return 0 };
    let layout = board.layout();
    let distance = |a: Point, b: Point| {
        let ([ax, ay], [bx, by]) = (layout.place(a), layout.place(b));
        // A square root is rounded alike on every platform, which `hypot` is not.
        ((ax - bx) * (ax - bx) + (ay - by) * (ay - by)).sqrt()
    };
    let is_owned = |&point: &Point| board.stack(point).is_some_and(|(face, _)| face.owner == Some(owner));
    let others: Vec<Point> = layout.points().filter(is_owned).filter(|&point| point != from).collect();
    let gained: f32 = others.iter().map(|&other| distance(from, other) - distance(to, other)).sum();
    (100.0 * gained / others.len().max(1) as f32) as i32
}
