//! Xiangqi's relative notation, in Chinese (`炮二平五`) or in the World Xiangqi Federation's symbols (`C2=5`).
//!
//! A move names a piece, its file, a direction, and a file or a distance. Each side counts the files from its own right.

mod mailbox;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use self::{
    mailbox::Mailbox,
    read::{RelativeMove, read},
    write::{Script, write},
};

/// The numbers from 1 to 9, as Red writes them and as Black does.
pub const NUMERALS: [[char; 9]; 2] =
    [['一', '二', '三', '四', '五', '六', '七', '八', '九'], ['１', '２', '３', '４', '５', '６', '７', '８', '９']];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Direction {
    Forward,
    Backward,
    Sideways,
}

/// Which of several like pieces on a file is meant, as seen by their owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tandem {
    Front,
    Middle,
    Rear,
    /// Counted from the front, from 1.
    Nth(u8),
}
