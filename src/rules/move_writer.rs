//! Writes moves for a person to read: by coordinates, or in one of xiangqi's notations.

use super::{
    GameRules, Layout, Match, Move, View, Viewer, notation,
    relative::{self, Mailbox, Script},
};

/// Writes the moves of one position. Xiangqi's notations name a piece by where it stands, so it follows the pieces.
#[derive(Clone)]
pub struct MoveWriter {
    pub layout: &'static Layout,
    relative: Option<(Mailbox, Script)>,
}

impl MoveWriter {
    pub fn coordinates(layout: &'static Layout) -> Self {
        Self { layout, relative: None }
    }

    /// For the start of the match that `view` shows. With no script, or in a game that has none, it writes coordinates.
    pub fn at_start(game: &dyn GameRules, layout: &'static Layout, view: &View, script: Option<Script>) -> Self {
        let script = script.filter(|_| game.has_xiangqi_notation());
        Self { layout, relative: script.map(|script| (Mailbox::at_start(view), script)) }
    }

    /// For the position that `view` shows.
    pub fn at(game: &dyn GameRules, layout: &'static Layout, view: &View, script: Option<Script>) -> Self {
        let script = script.filter(|_| game.has_xiangqi_notation());
        Self { layout, relative: script.map(|script| (Mailbox::of(view), script)) }
    }

    /// For the position after the first `plies` of a match.
    pub fn in_match(game: &Match, plies: usize, script: Option<Script>) -> Self {
        if script.is_none() || !game.game().has_xiangqi_notation() {
            return Self::coordinates(game.layout());
        }
        let start = Self::at_start(game.game(), game.layout(), &game.view(Viewer::Spectator), script);
        start.after(game.plies().iter().take(plies).map(|ply| &ply.played))
    }

    /// For the position that `moves` lead to.
    pub fn after<'a>(&self, moves: impl IntoIterator<Item = &'a Move>) -> Self {
        let mut next = self.clone();
        if let Some((board, _)) = &mut next.relative {
            for played in moves {
                board.play(played);
            }
        }
        next
    }

    /// The move's text, without its route.
    pub fn write(&self, played: &Move) -> String {
        let relative = self.relative.as_ref().and_then(|(board, script)| relative::write(board, played, *script));
        relative.unwrap_or_else(|| notation::write_move(self.layout, &played.without_route()))
    }
}
