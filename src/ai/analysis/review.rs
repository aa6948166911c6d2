//! Move review and analysis: the quality of a played move, and a position's principal variations.

use serde::{Deserialize, Serialize};

use super::{
    advice::{self, Advice},
    evaluation::Evaluation,
    features::Features,
};
use crate::{
    ai::{
        Limits, registry,
        search::{
            multi_pv::{MultiPv, ScoreScale},
            score::{WIN, is_decided},
        },
    },
    rules::{InformationSet, Match, Move},
};

const LINES: usize = 3;
const LINE_PLIES: usize = 4;
/// The node budget for each move of a line after its first.
const CONTINUATION_NODES: u64 = 8_000;

/// The least fraction of a score loss that counts, however lopsided the position.
const MIN_LOSS_FRACTION: f32 = 0.5;
/// The least loss of an inaccuracy, as a fraction of a blunder.
pub const INACCURACY: f32 = 0.25;
/// The most that one move can lose, in blunders, so that a lost game does not outweigh everything else.
const MAX_LOSS: f32 = 3.0;

const BEST_ONLY: MultiPv = MultiPv { best: 1, also: None };

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveQuality {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl MoveQuality {
    pub fn is_error(self) -> bool {
        self > Self::Good
    }
}

/// The engine's verdict on one move, based only on what the mover could know.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MoveReview {
    /// What the move lost against the best one, where a blunder loses 1.
    pub loss: f32,
    /// The evaluations of the best move and of the played one. `None` for a pass or a resignation.
    pub evaluations: Option<[Evaluation; 2]>,
    /// The best move and what would have followed it. It is empty if the played move is as good.
    pub better: Vec<Move>,
    /// The best play after an error. It is empty in a solitaire, and where pieces are unknown.
    pub refutation: Vec<Move>,
}

impl MoveReview {
    pub fn quality(&self) -> MoveQuality {
        match self.loss {
            _ if self.better.is_empty() => MoveQuality::Best,
            1.0.. => MoveQuality::Blunder,
            0.5.. => MoveQuality::Mistake,
            INACCURACY.. => MoveQuality::Inaccuracy,
            _ => MoveQuality::Good,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrincipalVariation {
    pub moves: Vec<Move>,
    pub evaluation: Evaluation,
}

/// The loss from the `best` score to a lower one, in blunders.
fn loss(best: i32, played: i32, scale: ScoreScale) -> f32 {
    let has_result = is_decided(best) || is_decided(played);
    let compressed = (scale.compress(best) - scale.compress(played)) / scale.blunder as f32;
    let loss = if has_result && scale.is_race && (best > 0) == (played > 0) {
        0.0
    } else if has_result || scale.is_race {
        compressed
    } else {
        // Compression shrinks the losses of a side that is far behind, but giving a piece away is still an error.
        compressed.max(MIN_LOSS_FRACTION * (best - played) as f32 / scale.blunder as f32)
    };
    loss.clamp(if best == WIN - 1 { INACCURACY } else { 0.0 }, MAX_LOSS)
}

/// Reviews `played`, which must be legal for the seat to move.
/// A chain whose links are separate moves gets the review of its worst link.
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
    links.max_by_key(MoveReview::quality).unwrap_or_else(|| review_ply(info_set, played, limits))
}

fn review_ply(info_set: &InformationSet, played: &Move, limits: &Limits) -> MoveReview {
    if matches!(played, Move::Resign(_)) {
        return MoveReview::default();
    }
    let scored = registry::score_moves(info_set, &MultiPv { best: 1, also: Some(played.clone()) }, limits);
    // Where routes matter, another move may have the same ends.
    let same_route = scored.iter().find(|(candidate, _)| candidate == played && candidate.path() == played.path());
    let own = same_route.or_else(|| scored.iter().find(|(candidate, _)| candidate == played));
    let (Some(&(ref best, best_score)), Some(&(_, score))) = (scored.first(), own) else {
        return MoveReview::default();
    };
    let evaluations = Some([best_score, score].map(|score| Evaluation::of(score, info_set)));
    let mut review = MoveReview { evaluations, ..MoveReview::default() };
    if score >= best_score {
        return review;
    }
    let scale = registry::scale(info_set.game);
    review.loss = if info_set.now.has_par() {
        // Every move wins in the end, so what it loses is the moves that it adds.
        ((best_score - score) as f32 / scale.blunder as f32).min(MAX_LOSS)
    } else {
        loss(best_score, score, scale)
    };
    review.better = line_from(info_set.as_match(), best.clone(), limits);
    let is_lost_sooner = is_decided(score) && score < 0;
    let may_hang_a_piece = !scale.is_race && (best_score - score >= scale.unit / 4 || is_lost_sooner);
    let Some(game) = info_set.as_match().filter(|_| review.quality().is_error() || may_hang_a_piece) else {
        return review;
    };
    let refutation = refutation(game.clone(), played, limits).unwrap_or_default();
    if refutation.first().is_some_and(|reply| hangs_a_piece(&game, played, reply, best)) {
        review.loss = review.loss.max(INACCURACY);
    }
    if review.quality().is_error() {
        review.refutation = refutation;
    }
    review
}

/// Whether `reply` wins a piece after `played`, on a point where the `best` move would have left none to be won.
fn hangs_a_piece(game: &Match, played: &Move, reply: &Move, best: &Move) -> bool {
    let position = Features::after(game, game.plies().len());
    let (Some(after), Some(instead)) = (position.playing(played), position.playing(best)) else { return false };
    let unavoidable = instead.targets();
    position.losses(played).0.is_empty() && after.wins_pieces(reply).iter().any(|lost| !unavoidable.contains(lost))
}

/// The best play after `played`, if another seat moves next.
fn refutation(mut game: Match, played: &Move, limits: &Limits) -> Option<Vec<Move>> {
    let mover = game.to_move();
    game.play(played).ok()?;
    let after = Some(game.information_set()).filter(|after| after.now.to_move != mover)?;
    let (reply, _) = registry::score_moves(&after, &BEST_ONLY, limits).pop()?;
    let mut line = line_from(Some(game), reply, limits);
    line.truncate(LINE_PLIES - 1);
    Some(line)
}

/// `first`, and the moves that short searches play after it. With no match, as with hidden ranks, it is `first` alone.
fn line_from(mut game: Option<Match>, first: Move, limits: &Limits) -> Vec<Move> {
    let nodes = limits.nodes.map_or(CONTINUATION_NODES, |nodes| nodes.min(CONTINUATION_NODES));
    let short_limits = Limits { nodes: Some(nodes), ..limits.clone() };
    let mut moves = vec![first];
    while let Some((game, last)) = game.as_mut().zip(moves.last()).filter(|_| moves.len() < LINE_PLIES)
        && game.play(last).is_ok()
        && let Some((next, _)) = registry::score_moves(&game.information_set(), &BEST_ONLY, &short_limits).pop()
    {
        moves.push(next);
    }
    moves
}

/// If `played` is a blunder, the reply that punishes it, where there is one.
pub fn check_for_blunder(info_set: &InformationSet, played: &Move, limits: &Limits) -> Option<Option<Advice>> {
    let review = review_move(info_set, played, limits);
    let reply = || {
        let game = info_set.as_match()?;
        let after = Features::after(&game, game.plies().len()).playing(played)?;
        let [_, evaluation] = review.evaluations?;
        Some(advice::explain_in(&after, review.refutation.first()?.clone(), evaluation.for_reply()))
    };
    (review.quality() == MoveQuality::Blunder).then(reply)
}

/// Up to three principal variations, best first. With hidden ranks, each is one move long.
pub fn lines(info_set: &InformationSet, limits: &Limits) -> Vec<PrincipalVariation> {
    let line = |(first, score): (Move, i32)| PrincipalVariation {
        moves: line_from(info_set.as_match(), first, limits),
        evaluation: Evaluation::of(score, info_set),
    };
    registry::score_moves(info_set, &MultiPv { best: LINES, also: None }, limits).into_iter().map(line).collect()
}

/// The evaluation of every move that the engine considers, which leaves out the poorest in a race.
pub fn evaluate_moves(info_set: &InformationSet, limits: &Limits) -> Vec<(Move, Evaluation)> {
    let scored = registry::score_moves(info_set, &MultiPv { best: usize::MAX, also: None }, limits);
    scored.into_iter().map(|(candidate, score)| (candidate, Evaluation::of(score, info_set))).collect()
}
