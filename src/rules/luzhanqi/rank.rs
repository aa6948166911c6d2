//! The twelve kinds of piece, and who wins a battle.

use crate::rules::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    Marshal,
    General,
    Division,
    Brigade,
    Regiment,
    Battalion,
    Company,
    Platoon,
    Engineer,
    Bomb,
    Mine,
    Flag,
}

const fn kind(
    letter: char,
    name: &'static str,
    chinese_name: &'static str,
    rank: Option<u8>,
    how: &'static str,
) -> Kind {
    Kind { letter, name, chinese_names: [chinese_name; 2], rank, how }
}

const FIGHTS: &str = "beats every lower number";

/// In the order of [`Rank`].
pub(super) const KINDS: [Kind; 12] = [
    kind('M', "Marshal", "司令", Some(9), FIGHTS),
    kind('G', "General", "军长", Some(8), FIGHTS),
    kind('D', "Division", "师长", Some(7), FIGHTS),
    kind('B', "Brigade", "旅长", Some(6), FIGHTS),
    kind('R', "Regiment", "团长", Some(5), FIGHTS),
    kind('T', "Battalion", "营长", Some(4), FIGHTS),
    kind('C', "Company", "连长", Some(3), FIGHTS),
    kind('P', "Platoon", "排长", Some(2), FIGHTS),
    kind('E', "Engineer", "工兵", Some(1), "clears mines, and turns corners on the railway"),
    kind('X', "Bomb", "炸弹", None, "takes any piece that it meets with it"),
    kind('L', "Mine", "地雷", None, "never moves, and stops all but engineers and bombs"),
    kind('F', "Flag", "军旗", None, "never moves, and falls to any piece"),
];

/// Who is removed in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Defender,
    Attacker,
    Both,
}

impl Rank {
    pub const ALL: [Self; 12] = {
        use Rank::*;
        [Marshal, General, Division, Brigade, Regiment, Battalion, Company, Platoon, Engineer, Bomb, Mine, Flag]
    };

    /// How many an army has.
    pub fn each(self) -> usize {
        [1, 1, 2, 2, 2, 2, 3, 3, 3, 2, 3, 1][self as usize]
    }

    pub fn full_set() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().flat_map(|rank| std::iter::repeat_n(rank, rank.each()))
    }

    pub fn letter(self) -> char {
        KINDS[self as usize].letter
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|rank| rank.letter().eq_ignore_ascii_case(&letter))
    }

    pub fn is_mobile(self) -> bool {
        !matches!(self, Self::Mine | Self::Flag)
    }

    pub fn attack(self, defender: Self, mines_are_spent: bool) -> Fate {
        match (self, defender) {
            (Self::Bomb, _) | (_, Self::Bomb) => Fate::Both,
            (_, Self::Flag) | (Self::Engineer, Self::Mine) => Fate::Defender,
            (_, Self::Mine) if mines_are_spent => Fate::Both,
            (_, Self::Mine) => Fate::Attacker,
            _ if self == defender => Fate::Both,
            _ if self < defender => Fate::Defender,
            _ => Fate::Attacker,
        }
    }
}
