//! The openings tree: the book's moves in a position, and the first moves that have names.

use crate::{
    ai::games::chinese_checkers::book,
    rules::{GameEvent, Match, Move, Opening, Point, Viewer},
};

#[derive(Clone, Debug, PartialEq)]
pub struct OpeningBranch {
    /// The move, with its route.
    pub first: Move,
    /// The number of the book's lines that go on from it.
    pub lines: usize,
    /// The opening that the move begins.
    pub name: Option<Opening>,
}

fn opening_in(events: &[GameEvent]) -> Option<Opening> {
    events.iter().find_map(|event| if let GameEvent::Opened(opening) = event { Some(*opening) } else { None })
}

/// The branches in the match's current position, those with the most lines first.
pub fn branches(game: &Match) -> Vec<OpeningBranch> {
    let in_book = book::branches(&game.information_set());
    let branch = |first: Move| {
        let lines = in_book.iter().find(|(known, _)| *known == first).map_or(0, |&(_, lines)| lines);
        let name = opening_in(&game.state().duplicate().play(&first).ok()?);
        (lines > 0 || name.is_some()).then_some(OpeningBranch { first, lines, name })
    };
    let mut branches: Vec<OpeningBranch> = game.state().routed_moves().into_iter().filter_map(branch).collect();
    branches.sort_by_cached_key(|branch| (std::cmp::Reverse(branch.lines), branch.name.is_none()));
    branches
}

/// In a position that is its own mirror image, leaves out one branch of each mirrored pair.
pub fn without_mirror_images(game: &Match, mut branches: Vec<OpeningBranch>) -> Vec<OpeningBranch> {
    let (layout, view) = (game.layout(), game.view(Viewer::Omniscient));
    let face_at = |place: [f32; 2]| {
        let point = layout.points().find(|&point| layout.place(point) == place)?;
        Some(view.piece_at(point)?.face)
    };
    if layout.points().map(|point| layout.place(point)).all(|[x, y]| face_at([x, y]) == face_at([-x, y])) {
        let is_on_left =
            |path: Vec<Point>| path.iter().map(|&point| layout.place(point)[0]).find(|&x| x != 0.0) <= Some(0.0);
        branches.retain(|branch| is_on_left(branch.first.path()));
    }
    branches
}

/// The named openings that the branches begin, each once.
pub fn named_in(branches: &[OpeningBranch]) -> Vec<Opening> {
    let mut names: Vec<Opening> = Vec::new();
    for name in branches.iter().filter_map(|branch| branch.name) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
