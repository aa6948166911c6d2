//! The twelve kinds of piece, and who wins a battle.

use crate::rules::PieceKind;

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

const fn kind(letter: char, id: &'static str, chinese_name: &'static str, rank: Option<u8>) -> PieceKind {
    PieceKind { letter, id, chinese_names: [chinese_name; 2], rank }
}

/// The description of each rank, in the order of [`Rank`].
pub const KINDS: [PieceKind; 12] = [
    kind('M', "marshal", "司令", Some(9)),
    kind('G', "general", "军长", Some(8)),
    kind('D', "division", "师长", Some(7)),
    kind('B', "brigade", "旅长", Some(6)),
    kind('R', "regiment", "团长", Some(5)),
    kind('T', "battalion", "营长", Some(4)),
    kind('C', "company", "连长", Some(3)),
    kind('P', "platoon", "排长", Some(2)),
    kind('E', "engineer", "工兵", Some(1)),
    kind('X', "bomb", "炸弹", None),
    kind('L', "mine", "地雷", None),
    kind('F', "flag", "军旗", None),
];

/// The piece or pieces that a battle removes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleLoser {
    Defender,
    Attacker,
    Both,
}

impl Rank {
    pub const ALL: [Self; 12] = {
        use Rank::*;
        [Marshal, General, Division, Brigade, Regiment, Battalion, Company, Platoon, Engineer, Bomb, Mine, Flag]
    };

    /// The number of pieces of this rank in an army.
    pub fn per_side(self) -> usize {
        [1, 1, 2, 2, 2, 2, 3, 3, 3, 2, 3, 1][self as usize]
    }

    pub fn full_set() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().flat_map(|rank| std::iter::repeat_n(rank, rank.per_side()))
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

    pub fn attack(self, defender: Self, mines_are_spent: bool) -> BattleLoser {
        match (self, defender) {
            (Self::Bomb, _) | (_, Self::Bomb) => BattleLoser::Both,
            (_, Self::Flag) | (Self::Engineer, Self::Mine) => BattleLoser::Defender,
            (_, Self::Mine) if mines_are_spent => BattleLoser::Both,
            (_, Self::Mine) => BattleLoser::Attacker,
            _ if self == defender => BattleLoser::Both,
            _ if self < defender => BattleLoser::Defender,
            _ => BattleLoser::Attacker,
        }
    }
}
