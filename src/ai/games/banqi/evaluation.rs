//! The static evaluation: a weighted sum of features, in which a piece's worth depends on what can still take it.

use std::ops::Range;

use super::board::{Board, KINDS, Ranks, cells, distance, neighbours};

/// What any piece is worth before the weights are added, so that a free capture always pays.
pub const LEAST_WORTH: i32 = 50;
/// Features are counted in sixteenths.
pub const ONE: i32 = 16;
/// How safe a piece is, by the enemies left that can take it. An equal counts for 1, and a stronger piece for 2.
const SAFETY: [i32; 14] = [16, 13, 10, 8, 6, 5, 4, 3, 3, 2, 2, 1, 1, 0];
/// The first kind. The soldiers that threaten it are easy to take, so they count only as its equals.
const GENERAL: usize = 0;
/// What each step between the leader's hunters and their quarry costs.
const HUNT_STEP: i32 = 3;
/// The longest way across the board.
const FURTHEST: i32 = 10;

// Where each feature's weights begin. The first five have one for each kind.
/// Pieces that have not been taken, face up or down. See [`inherited`].
const ALIVE: usize = 0;
/// The same, each counted by its [`SAFETY`].
const SAFE: usize = ALIVE + KINDS;
const FACE_UP: usize = SAFE + KINDS;
/// Cells that a kind can step to, where nothing can take it by stepping.
const STEPS: usize = FACE_UP + KINDS;
/// Pieces that have no such step, with a stronger enemy at most two steps away.
const CORNERED: usize = STEPS + KINDS;
/// Pairs of a piece and an enemy that it could take by stepping.
const PREY: usize = CORNERED + KINDS;
/// Pieces beside a stronger enemy.
const ATTACKED: usize = PREY + 1;
/// Pieces two steps from a stronger enemy.
const STALKED: usize = ATTACKED + 1;
/// Face-down pieces that a cannon aims at.
const AIMED: usize = STALKED + 1;
const TO_MOVE: usize = AIMED + 1;
pub const FEATURES: usize = TO_MOVE + 1;

/// Each feature's name in `weights.toml`, and its weights.
pub const NAMES: [(&str, Range<usize>); 10] = [
    ("alive", ALIVE..SAFE),
    ("safe", SAFE..FACE_UP),
    ("face-up", FACE_UP..STEPS),
    ("steps", STEPS..CORNERED),
    ("cornered", CORNERED..PREY),
    ("prey", PREY..ATTACKED),
    ("attacked", ATTACKED..STALKED),
    ("stalked", STALKED..AIMED),
    ("aimed", AIMED..TO_MOVE),
    ("to-move", TO_MOVE..FEATURES),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Weights(pub [i32; FEATURES]);

impl Weights {
    /// Reads one table of `weights.toml`. The error names the field.
    pub fn read(table: &toml::Table) -> Result<Self, String> {
        let mut weights = [0; FEATURES];
        for (name, range) in NAMES {
            let numbers: Option<Vec<i32>> = table.get(name).and_then(|value| value.clone().try_into().ok());
            let numbers = numbers.filter(|numbers| numbers.len() == range.len());
            let numbers = numbers.ok_or_else(|| format!("`{name}` must list {} whole numbers", range.len()))?;
            weights[range].copy_from_slice(&numbers);
        }
        Ok(Self(weights))
    }

    /// The part of the mover's score that does not depend on where pieces stand.
    pub fn material(&self, board: &Board) -> i32 {
        let mut sum = 0;
        let lead = count_material(board, |feature, count| sum += self.0[feature] * count);
        (sum + LEAST_WORTH * lead) / ONE
    }

    /// The score for the side to move, given its [`Self::material`].
    pub fn evaluate(&self, board: &Board, material: i32) -> i32 {
        let mut placing = 0;
        count_placing(board, |feature, count| placing += self.0[feature] * count);
        let score = material + placing / ONE + hunt(board, material);
        // A lead fades as the draw by quiet moves comes nearer, so the leader prefers to make progress.
        score * (256 - i32::from(board.quiet_moves)) / 256
    }

    /// The usual worth of a kind, for ordering captures.
    pub fn worth(&self, ranks: Ranks, kind: usize) -> i32 {
        LEAST_WORTH + inherited(ranks, kind).map(|it| self.0[ALIVE + it] + self.0[SAFE + it] / 2).sum::<i32>()
    }
}

/// The kinds whose material weights a kind adds up: its own, and those of the ordinary pieces below it. So a higher
/// rank is never fitted as worth less.
fn inherited(ranks: Ranks, kind: usize) -> impl Iterator<Item = usize> {
    let is_below = move |other: usize| ranks.takes(kind, other) && other != GENERAL && ranks.shooter != Some(other);
    (0..KINDS).filter(move |&other| other == kind || is_below(other))
}

/// Counts the features of the pieces that are left, for the mover and against its rival. Returns its lead in pieces.
pub fn count_material(board: &Board, mut add: impl FnMut(usize, i32)) -> i32 {
    let unseen: i32 = board.pool.as_flattened().iter().map(|&count| i32::from(count)).sum();
    // In a set position, only some of the unseen pieces are on the board.
    let share = ONE * board.face_down.count_ones() as i32 / unseen.max(1);
    let alive = [0, 1].map(|side| -> [i32; KINDS] {
        std::array::from_fn(|kind| {
            ONE * board.pieces[side][kind].count_ones() as i32 + share * i32::from(board.pool[side][kind])
        })
    });
    let mut lead = 0;
    for (side, sign) in [(board.mover, 1), (board.mover ^ 1, -1)] {
        for (kind, &count) in alive[side].iter().enumerate().filter(|&(_, &count)| count > 0) {
            let (mut danger, mut prey) = (0, 0);
            for (enemy, &enemies) in alive[side ^ 1].iter().enumerate() {
                let takes = i32::from(board.ranks.takes(kind, enemy));
                prey += takes * enemies;
                let threat = if kind == GENERAL { 1 } else { 2 - takes };
                danger += i32::from(board.ranks.takes(enemy, kind)) * threat * enemies;
            }
            let safety = SAFETY[((danger / ONE) as usize).min(SAFETY.len() - 1)];
            for lower in inherited(board.ranks, kind) {
                add(ALIVE + lower, sign * count);
                add(SAFE + lower, sign * count * safety / ONE);
            }
            add(FACE_UP + kind, sign * ONE * board.pieces[side][kind].count_ones() as i32);
            add(PREY, sign * count * prey / ONE);
            lead += sign * count;
        }
    }
    lead
}

/// Counts the features of where the face-up pieces stand, for the mover and against its rival.
pub fn count_placing(board: &Board, mut add: impl FnMut(usize, i32)) {
    let (empty, ranks) = (board.empty(), board.ranks);
    add(TO_MOVE, ONE);
    for (side, sign) in [(board.mover, ONE), (board.mover ^ 1, -ONE)] {
        let mut count = |feature: usize, set: u32| add(feature, sign * set.count_ones() as i32);
        let (mut all_attacked, mut all_stalked) = (0, 0);
        for (kind, &set) in board.pieces[side].iter().enumerate().filter(|&(_, &set)| set != 0) {
            let stronger = board.pieces_where(side ^ 1, |enemy| enemy != kind && ranks.takes(enemy, kind));
            let equals = if ranks.takes(kind, kind) { board.pieces[side ^ 1][kind] } else { 0 };
            let refuges = empty & !neighbours(stronger | equals);
            let attacked = neighbours(stronger);
            let stalked = neighbours(attacked & empty) & !attacked;
            count(STEPS + kind, neighbours(set) & refuges);
            count(CORNERED + kind, set & (attacked | stalked) & !neighbours(refuges));
            all_attacked |= set & attacked;
            all_stalked |= set & stalked;
            for cannon in cells(if ranks.shooter == Some(kind) { set } else { 0 }) {
                count(AIMED, board.shots(cannon) & board.face_down);
            }
        }
        count(ATTACKED, all_attacked);
        count(STALKED, all_stalked);
    }
}

/// The mop-up term: the leader brings two hunters up to one enemy, since a lone hunter can be dodged for ever.
fn hunt(board: &Board, material: i32) -> i32 {
    if board.face_down.count_ones() > 4 {
        return 0;
    }
    let leader = board.mover ^ usize::from(material < 0);
    let mut nearest = 3 * FURTHEST;
    for (kind, &set) in board.pieces[leader ^ 1].iter().enumerate().filter(|&(_, &set)| set != 0) {
        let hunters = board.pieces_where(leader, |hunter| board.ranks.takes(hunter, kind));
        for quarry in cells(set) {
            let (mut first, mut second) = (FURTHEST, FURTHEST);
            for steps in cells(hunters).map(|hunter| distance(hunter, quarry)) {
                second = second.min(steps.max(first));
                first = first.min(steps);
            }
            let room = (neighbours(1 << quarry) & board.empty() & !neighbours(hunters)).count_ones() as i32;
            nearest = nearest.min(first + second + 2 * room);
        }
    }
    // It fades in with the lead, so that the score does not jump when the lead changes hands.
    HUNT_STEP * (3 * FURTHEST - nearest) * material.clamp(-200, 200) / 200
}

/// Whether a feature counts pieces, and so must not have a negative weight.
#[cfg(any(feature = "training", test))]
pub fn is_material(feature: usize) -> bool {
    feature < FACE_UP || feature == PREY
}
