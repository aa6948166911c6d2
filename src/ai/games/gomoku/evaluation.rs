//! What an empty point is worth to a side, from the patterns that a stone there would make on its four lines.
//!
//! The static evaluation is the sum over all empty points, and over the six pairs of lines through each, of a weight
//! for the pair's two patterns. So lines that cross count for more than they would apart.

use std::sync::LazyLock;

use super::patterns::{PATTERNS, Pattern};

/// The weights are in these fractions of a unit of score.
pub const WEIGHT_SCALE: i32 = 16;

/// A point's four patterns, as a number in base [`PATTERNS`]. This is the value of each line's digit.
pub const LINE_VALUES: [u16; 4] = [1, PATTERNS as u16, PATTERNS.pow(2) as u16, PATTERNS.pow(3) as u16];

/// What a stone on a point would do. A point is of every kind that it is good enough for.
#[derive(Clone, Copy)]
pub enum Kind {
    Five,
    /// Leaves two points that make five, which wins.
    DoubleFour,
    /// Makes a four, and builds on another line too.
    UsefulFour,
    Four,
    OpenThree,
    /// Makes an open two, or better.
    Useful,
}

pub const KINDS: usize = Kind::Useful as usize + 1;

#[derive(Clone, Copy, Default)]
pub struct PointValue {
    /// Its part of the evaluation if its side is to move, and if it is not.
    pub worth: [i16; 2],
    /// How promising the move is, for move ordering.
    pub promise: i16,
    /// A bit for each [`Kind`].
    pub kinds: u8,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Weights {
    /// What it is worth to be the side to move.
    pub tempo: i32,
    /// By the better pattern of a pair and then the other: its worth to the side to move, and to the side that waits.
    pub pairs: [[[i16; 2]; PATTERNS]; PATTERNS],
}

/// The weights, multiplied out for every combination of four patterns.
pub struct Evaluator {
    pub tempo: i32,
    pub points: Vec<PointValue>,
}

pub fn patterns_of(combination: u16) -> [Pattern; 4] {
    LINE_VALUES.map(|value| Pattern::ALL[usize::from(combination / value) % PATTERNS])
}

/// The six pairs of a point's patterns, each with its better one first.
pub fn pairs_of(patterns: [Pattern; 4]) -> [(Pattern, Pattern); 6] {
    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
        .map(|(a, b)| (patterns[a].max(patterns[b]), patterns[a].min(patterns[b])))
}

impl Weights {
    /// Reads a line `tempo WEIGHT`, and lines `PATTERN PATTERN WEIGHT WEIGHT`. The error quotes the line at fault.
    pub fn read(text: &str) -> Result<Self, String> {
        let mut weights = Self::default();
        for line in text.lines() {
            weights.read_line(line).ok_or_else(|| format!("assets/games/gomoku/patterns.txt: cannot read {line:?}"))?;
        }
        Ok(weights)
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        let index = |name: &str| Pattern::ALL.iter().position(|pattern| format!("{pattern:?}") == name);
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["tempo", weight] => self.tempo = weight.parse().ok()?,
            [better, other, moving, waiting] if index(better) >= index(other) => {
                self.pairs[index(better)?][index(other)?] = [moving.parse().ok()?, waiting.parse().ok()?];
            }
            _ => return None,
        }
        Some(())
    }
}

impl Evaluator {
    /// The evaluator with the fitted weights.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Evaluator> = LazyLock::new(|| {
            let weights = Weights::read(include_str!("../../../../assets/games/gomoku/patterns.txt"));
            Evaluator::new(&weights.expect("the file is built in, and a test reads it"))
        });
        &BUILT_IN
    }

    pub fn new(weights: &Weights) -> Self {
        let value = |combination: u16| {
            let patterns = patterns_of(combination);
            let pairs = pairs_of(patterns).map(|(better, other)| weights.pairs[better as usize][other as usize]);
            let worth = [0, 1].map(|turn| pairs.iter().fold(0, |sum: i16, pair| sum.saturating_add(pair[turn])));
            PointValue { worth, promise: promise(patterns), kinds: kinds(patterns) }
        };
        Self { tempo: weights.tempo, points: (0..PATTERNS.pow(4) as u16).map(value).collect() }
    }
}

fn best_two(mut patterns: [Pattern; 4]) -> (Pattern, Pattern) {
    patterns.sort_unstable();
    (patterns[3], patterns[2])
}

fn kinds(patterns: [Pattern; 4]) -> u8 {
    let (best, second) = best_two(patterns);
    let is_double_four = best >= Pattern::OpenFour || second >= Pattern::Four;
    let tests = [
        (Kind::Five, best == Pattern::Five),
        (Kind::DoubleFour, is_double_four),
        (Kind::UsefulFour, is_double_four || best >= Pattern::Four && second >= Pattern::Two),
        (Kind::Four, best >= Pattern::Four),
        (Kind::OpenThree, best >= Pattern::OpenThree),
        (Kind::Useful, best >= Pattern::OpenTwo),
    ];
    tests.into_iter().map(|(kind, applies)| u8::from(applies) << kind as u8).sum()
}

fn promise(patterns: [Pattern; 4]) -> i16 {
    const OF_PATTERN: [i16; PATTERNS] = [0, 1, 2, 4, 11, 14, 13, 30, 36, 28, 300, 2_000];
    let (best, second) = best_two(patterns);
    let crossing = match (best >= Pattern::Four, second >= Pattern::OpenThree) {
        _ if second >= Pattern::Four => 300,
        (true, true) => 150,
        (false, true) => 80,
        _ if best >= Pattern::OpenThree && second >= Pattern::OpenTwo => 10,
        _ => 0,
    };
    crossing + patterns.iter().map(|&pattern| OF_PATTERN[pattern as usize]).sum::<i16>()
}
