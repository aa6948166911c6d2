//! The lists that `build.rs` makes from the folders in `assets/games`.

/// A slice with an entry for each game, in the order of the shelf: `"rules"`, `"engines"`, `"fitters"`, `"shelf"`, or a
/// file's name, which gives [`GameFiles`]. Each list is separate, so that a program links only what it uses.
macro_rules! game_list {
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $name, ".rs"))
    };
}

/// The id of each game that has a certain file, with that file's contents.
pub type GameFiles<T = str> = &'static [(&'static str, &'static T)];

pub fn file_of<T: ?Sized>(files: GameFiles<T>, id: &str) -> Option<&'static T> {
    files.iter().find(|(own, _)| *own == id).map(|&(_, contents)| contents)
}
