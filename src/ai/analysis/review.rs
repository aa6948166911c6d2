//! Move review and analysis: the quality of a played move, and a position's principal variations.

use serde::{Deserialize, Serialize};

use super::advice::{self, Advice, Evaluation, MoveReason};
use crate::{
    ai::{
        Limits, registry,
        search::{
            multi_pv::{MultiPv, ScoreScale},
            score::{WIN, is_decided},
        },
    },
    rules::{InformationSet, Move, Seat},
};

const LINES: usize = 3;
const LINE_PLIES: usize = 4;
/// The node budget for each move of a line after its first.
const CONTINUATION_NODES: u64 = 8_000;

/// The least fraction of a score loss that counts, however lopsided the position.
const MIN_LOSS_FRACTION: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveQuality {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// The review of one move, based only on what the mover could know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveReview {
    pub quality: MoveQuality,
    /// The best move, given whenever a worse one was played.
    pub better: Option<Advice>,
    /// The reply that punishes a mistake, where that is plain to see.
    pub punishment: Option<Advice>,
    /// The mover's advantage after the move, from -1 to 1. `None` if the move is not scored.
    pub advantage: Option<f32>,
}

/// The review of a move that is not scored: a pass or a resignation.
const UNSCORED: MoveReview = MoveReview { quality: MoveQuality::Best, better: None, punishment: None, advantage: None };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrincipalVariation {
    pub moves: Vec<Move>,
    pub evaluation: Evaluation,
}

fn quality(best: i32, played: i32, scale: ScoreScale) -> MoveQuality {
    let loss = (scale.compress(best) - scale.compress(played)) / scale.blunder as f32;
    // Compression shrinks the losses of a side that is far behind, but giving a piece away is still an error.
    let loss = if is_decided(best) || is_decided(played) || scale.is_race {
        loss
    } else {
        loss.max(MIN_LOSS_FRACTION * (best - played) as f32 / scale.blunder as f32)
    };
    let keeps_race_result = scale.is_race && (is_decided(best) || is_decided(played)) && (best > 0) == (played > 0);
    match loss {
        _ if played >= best => MoveQuality::Best,
        _ if best == WIN - 1 && loss < 0.25 => MoveQuality::Inaccuracy,
        _ if keeps_race_result => MoveQuality::Good,
        1.0.. => MoveQuality::Blunder,
        0.5.. => MoveQuality::Mistake,
        0.25.. => MoveQuality::Inaccuracy,
        _ => MoveQuality::Good,
    }
}

/// Reviews `played`, which must be legal for the seat to move.
/// A chain whose links are separate moves gets the quality of its worst link.
pub fn review_move(info_set: &InformationSet, played: &Move, limits: &Limits) -> MoveReview {
    let chain = info_set
        .as_match()
        .filter(|game| game.state().links_are_moves())
        .and_then(|mut game| game.play(played).is_ok().then_some(game));
    let links = chain.iter().flat_map(|game| {
        game.plies()
            .iter()
            .enumerate()
            .skip(info_set.plies.len())
            .map(|(before, ply)| review_ply(&game.information_set_after(before), &ply.played, limits))
    });
    links.max_by_key(|move_review| move_review.quality).unwrap_or_else(|| review_ply(info_set, played, limits))
}

fn review_ply(info_set: &InformationSet, played: &Move, limits: &Limits) -> MoveReview {
    if matches!(played, Move::Resign(_)) {
        return UNSCORED;
    }
    let scored = registry::score_moves(info_set, &MultiPv { best: 1, also: Some(played.clone()) }, limits);
    let own = scored.iter().find(|(candidate, _)| candidate == played);
    let (Some((best, best_score)), Some(&(_, score)), Some(engine)) =
        (scored.first(), own, registry::of(info_set.game))
    else {
        return UNSCORED;
    };
    let mut quality = quality(*best_score, score, engine.scale);
    let better = (quality != MoveQuality::Best).then(|| advice::explain(info_set, best.clone(), *best_score));
    let may_hang_a_piece = !engine.scale.is_race && best_score - score >= engine.scale.unit / 4;
    let mut punishment =
        (quality >= MoveQuality::Mistake || may_hang_a_piece).then(|| punishment(info_set, played, limits)).flatten();
    if punishment.as_ref().is_some_and(|reply| takes_piece_saved_by(reply, best)) {
        quality = quality.max(MoveQuality::Inaccuracy);
    } else if quality < MoveQuality::Mistake {
        punishment = None;
    }
    MoveReview { quality, better, punishment, advantage: Some(engine.scale.advantage(score)) }
}

/// Whether `reply` captures the piece that the `best` move would have moved away.
fn takes_piece_saved_by(reply: &Advice, best: &Move) -> bool {
    reply.reason == MoveReason::Takes
        && reply.advised.ends().zip(best.ends()).is_some_and(|((_, to), (from, _))| to == from)
}

fn punishment(info_set: &InformationSet, played: &Move, limits: &Limits) -> Option<Advice> {
    let mut game = info_set.as_match()?;
    game.play(played).ok()?;
    let after = Some(game.information_set()).filter(|after| after.now.to_move != info_set.now.to_move)?;
    let (reply, score) = registry::score_moves(&after, &MultiPv { best: 1, also: None }, limits).pop()?;
    let advice = advice::explain(&after, reply, score);
    let is_obvious = matches!(
        advice.reason,
        MoveReason::Wins | MoveReason::Forces(_) | MoveReason::Takes | MoveReason::Trades | MoveReason::Chain(3..)
    );
    is_obvious.then_some(advice)
}

/// Up to three principal variations, best first. With hidden ranks, each is one move long.
pub fn lines(info_set: &InformationSet, limits: &Limits) -> Vec<PrincipalVariation> {
    let best_only = MultiPv { best: 1, also: None };
    let short_limits = Limits { nodes: Some(CONTINUATION_NODES), ..limits.clone() };
    let line = |(first, score): (Move, i32)| {
        let mut moves = vec![first];
        let mut game = info_set.as_match();
        while let Some((game, last)) = game.as_mut().zip(moves.last()).filter(|_| moves.len() < LINE_PLIES)
            && game.play(last).is_ok()
            && let Some((next, _)) = registry::score_moves(&game.information_set(), &best_only, &short_limits).pop()
        {
            moves.push(next);
        }
        PrincipalVariation { moves, evaluation: Evaluation::of(score, info_set) }
    };
    registry::score_moves(info_set, &MultiPv { best: LINES, also: None }, limits).into_iter().map(line).collect()
}

/// The advantage of `seat` after each move. With more than two seats it changes only on that seat's own moves.
pub fn advantage_curve(reviews: &[(Seat, &MoveReview)], seat: Seat, seats: usize) -> Vec<f32> {
    let follow = |last: &mut f32, (mover, move_review): &(Seat, &MoveReview)| {
        let sign = if *mover == seat { Some(1.0) } else { (seats == 2).then_some(-1.0) };
        *last = sign.zip(move_review.advantage).map_or(*last, |(sign, advantage)| sign * advantage);
        Some(*last)
    };
    reviews.iter().scan(0.0, follow).collect()
}
