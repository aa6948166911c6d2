//! Checks what is said of fours and open threes, by playing moves and not from the rules' list of threats.

use super::super::{advice::advise, rows::RowReason};
use crate::{
    ai::Limits,
    rules::{GameState, Match, Move, MoveWriter, Seat, View, Viewer, notation, testing::*},
};

fn with_turn(game: &Match, state: &dyn GameState, seat: Seat) -> Box<dyn GameState> {
    let text = notation::write_position(game.layout(), &View { to_move: seat, ..state.view(Viewer::Omniscient) });
    game.game().start(game.options(), Some(&text)).unwrap()
}

fn playing(state: &dyn GameState, next: &Move) -> Box<dyn GameState> {
    let mut after = state.duplicate();
    after.play(next).unwrap();
    after
}

/// The seat's moves that touch one of its stones, and lie in line with `beside` if that is given.
fn moves_near(state: &dyn GameState, beside: Option<&Move>) -> Vec<Move> {
    let place = |next: &Move| state.layout().place(next.path()[0]);
    let pieces = state.view(Viewer::Omniscient).pieces;
    let own = pieces.iter().filter(|piece| piece.face.owner == Some(state.to_move())).filter_map(|it| it.point());
    let own: Vec<[f32; 2]> = own.map(|point| state.layout().place(point)).collect();
    let is_near = |next: &Move| {
        let gap = |[x, y]: [f32; 2]| [(x - place(next)[0]).abs(), (y - place(next)[1]).abs()];
        let is_in_line = |[x, y]: [f32; 2]| x.max(y) <= 4.0 && (x == y || x * y == 0.0);
        own.iter().any(|&stone| gap(stone).iter().all(|&it| it <= 1.0))
            && beside.is_none_or(|last| is_in_line(gap(place(last))))
    };
    state.legal_moves().into_iter().filter(is_near).collect()
}

fn winning_moves(state: &dyn GameState, beside: Option<&Move>) -> usize {
    moves_near(state, beside).iter().filter(|next| playing(state, next).outcome().is_some()).count()
}

fn has_four(game: &Match, seat: Seat) -> bool {
    winning_moves(with_turn(game, game.state(), seat).as_ref(), None) > 0
}

fn can_make_two_fives(game: &Match, seat: Seat) -> bool {
    let state = with_turn(game, game.state(), seat);
    moves_near(state.as_ref(), None).iter().any(|next| {
        winning_moves(with_turn(game, playing(state.as_ref(), next).as_ref(), seat).as_ref(), Some(next)) > 1
    })
}

pub(super) fn holds(before: &Match, after: &Match, reason: RowReason) -> bool {
    let (mover, rival) = (before.to_move(), after.to_move());
    match reason {
        RowReason::BlocksFour => has_four(before, rival) && !has_four(after, rival),
        RowReason::MakesFour => has_four(after, mover),
        RowReason::BlocksThree => can_make_two_fives(before, rival),
        RowReason::MakesThree => can_make_two_fives(after, mover),
    }
}

#[test]
fn a_hint_names_the_threat_that_it_answers() {
    for (stones, reason) in [("f8=2 g8=2 h8=2 i8=2 e8=1", "blocks a four"), ("f8=2 g8=2 h8=2 g7=1 g9=1", "open three")]
    {
        let game = set_up("gomoku", "", stones, 1);
        let advice = advise(&game.information_set(), &Limits { nodes: Some(2_000), ..Limits::default() }).unwrap();
        assert!(
            advice.phrase(game.game(), &MoveWriter::coordinates(game.layout())).to_string().contains(reason),
            "{advice:?}"
        );
    }
}
