//! Line patterns: what a stone on an empty point would make along one line, looked up from the points round it.

use std::sync::LazyLock;

/// How many points on each side can matter. The fifth only tells five in a row from six.
pub const REACH: usize = 5;

/// What a point of a window holds, for one side. The board's edge blocks as an enemy stone does.
pub const OWN: u16 = 1;
pub const BLOCKED: u16 = 2;

/// A window is a number in base 3. This is the value of each point's digit, and the centre has none.
pub const PLACE_VALUES: [u16; 2 * REACH + 1] = [1, 3, 9, 27, 81, 0, 243, 729, 2_187, 6_561, 19_683];
const WINDOWS: usize = 3_usize.pow(2 * REACH as u32);

/// Each pattern is defined by the best one that a further stone can make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// There is no room for five.
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    /// An open two that can become an open three in three ways or more.
    WideTwo,
    Three,
    OpenThree,
    /// An open three that can become an open four in two ways.
    WideThree,
    /// One point would make five.
    Four,
    /// Two points would.
    OpenFour,
    Five,
}

pub const PATTERNS: usize = Pattern::ALL.len();

impl Pattern {
    pub const ALL: [Self; 12] = [
        Self::Dead,
        Self::One,
        Self::OpenOne,
        Self::Two,
        Self::OpenTwo,
        Self::WideTwo,
        Self::Three,
        Self::OpenThree,
        Self::WideThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];
}

/// The pattern of every window. With `is_exact`, six in a row do not count as five.
pub fn table(is_exact: bool) -> &'static [Pattern] {
    static FIVE_OR_MORE: LazyLock<Vec<Pattern>> = LazyLock::new(|| classify_all(false));
    static EXACTLY_FIVE: LazyLock<Vec<Pattern>> = LazyLock::new(|| classify_all(true));
    if is_exact { &EXACTLY_FIVE } else { &FIVE_OR_MORE }
}

fn classify_all(is_exact: bool) -> Vec<Pattern> {
    let mut table = vec![Pattern::Dead; WINDOWS];
    // A stone raises a window's number, so the windows that each depends on are already done.
    for window in (0..WINDOWS).rev() {
        table[window] = classify(window as u16, is_exact, &table);
    }
    table
}

fn classify(window: u16, is_exact: bool, table: &[Pattern]) -> Pattern {
    let digit = |index: usize| window / PLACE_VALUES[index] % 3;
    let is_own = |&index: &usize| digit(index) == OWN;
    let run = 1 + (0..REACH).rev().take_while(is_own).count() + (REACH + 1..=2 * REACH).take_while(is_own).count();
    if run >= 5 {
        return if is_exact && run > 5 { Pattern::Dead } else { Pattern::Five };
    }
    let mut ways = [0; PATTERNS];
    for index in (1..2 * REACH).filter(|&index| index != REACH && digit(index) == 0) {
        ways[table[usize::from(window + OWN * PLACE_VALUES[index])] as usize] += 1;
    }
    let ways = |pattern: Pattern| ways[pattern as usize];
    let open_threes = ways(Pattern::OpenThree) + ways(Pattern::WideThree);
    let best_first = [
        (ways(Pattern::Five) >= 2, Pattern::OpenFour),
        (ways(Pattern::Five) > 0, Pattern::Four),
        (ways(Pattern::OpenFour) >= 2, Pattern::WideThree),
        (ways(Pattern::OpenFour) > 0, Pattern::OpenThree),
        (ways(Pattern::Four) > 0, Pattern::Three),
        (open_threes >= 3, Pattern::WideTwo),
        (open_threes > 0, Pattern::OpenTwo),
        (ways(Pattern::Three) > 0, Pattern::Two),
        (ways(Pattern::OpenTwo) + ways(Pattern::WideTwo) > 0, Pattern::OpenOne),
        (ways(Pattern::Two) > 0, Pattern::One),
    ];
    best_first.into_iter().find(|&(applies, _)| applies).map_or(Pattern::Dead, |(_, pattern)| pattern)
}
