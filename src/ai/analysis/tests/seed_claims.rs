//! Checks what is said of a move in a sowing game, from the heaps before and after it.

use crate::{
    ai::analysis::seeds::{SeedFault, SeedReason},
    rules::{GameEvent, Match, Move, Point, Seat, View, Viewer, notation},
};

fn playing(game: &Match, next: &Move) -> Match {
    let mut after = Match::new(game.game(), game.options(), Some(&game.position())).unwrap();
    after.play(next).unwrap();
    after
}

fn takes(game: &Match, next: &Move) -> usize {
    let taken = |event: &GameEvent| if let GameEvent::Reaped { seeds, .. } = *event { seeds.into() } else { 0 };
    playing(game, next).plies()[0].events.iter().map(taken).sum()
}

fn most(game: &Match) -> usize {
    game.legal_moves().iter().map(|next| takes(game, next)).max().unwrap_or(0)
}

fn most_for(game: &Match, seat: Seat) -> usize {
    let text = notation::write_position(game.layout(), &View { to_move: seat, ..game.view(Viewer::Omniscient) });
    most(&Match::new(game.game(), game.options(), Some(&text)).unwrap())
}

fn new_claim(game: &Match, next: &Move) -> Option<Point> {
    let claim = |it: &Match| it.view(Viewer::Omniscient).heaps.unwrap().claims[game.to_move().index()];
    claim(&playing(game, next)).filter(|_| claim(game).is_none())
}

pub fn reason_holds(game: &Match, advised: &Move, reason: SeedReason) -> bool {
    let (mover, after) = (game.to_move(), playing(game, advised));
    match reason {
        SeedReason::Claims(hole) => new_claim(game, advised) == Some(hole),
        SeedReason::Takes(seeds) => seeds > 0 && takes(game, advised) == seeds,
        SeedReason::Guards(old, new) => new < old && (most_for(game, mover.rival()), most(&after)) == (old, new),
        SeedReason::Threatens(seeds) => seeds > most(game) && most_for(&after, mover) == seeds,
        SeedReason::Waits => most(&after) == 0,
    }
}

pub fn fault_holds(game: &Match, played: &Move, better: &Move, fault: SeedFault) -> bool {
    let after = playing(game, played);
    let replies = after.legal_moves();
    match fault {
        SeedFault::MissesClaim(hole) => (new_claim(game, played), new_claim(game, better)) == (None, Some(hole)),
        SeedFault::AllowsClaim(hole) => replies.iter().any(|reply| new_claim(&after, reply) == Some(hole)),
        SeedFault::TakesFewer(taken, on_offer) => {
            taken < on_offer && (takes(game, played), takes(game, better)) == (taken, on_offer)
        }
        SeedFault::Exposes(lost, unavoidable) => {
            let is_lost = replies.iter().any(|reply| takes(&after, reply) == lost);
            is_lost && lost > unavoidable && most(&playing(game, better)) <= unavoidable
        }
    }
}
