//! Setting pieces out freely. The rules have their say only on the result.

use crate::{
    i18n::Phrase,
    rules::{Face, GameRules, Layout, Match, Options, Piece, PieceId, Place, Point, View, Viewer, notation},
};

/// A position's text has one digit for a stack.
const HIGHEST_STACK: usize = 9;

pub struct Editor {
    pub view: View,
    /// What a touch puts down, or takes away if it is there already.
    pub brush: Face,
    /// Every kind of piece of every seat.
    pub faces: Vec<Face>,
    game: &'static dyn GameRules,
    options: Options,
    layout: &'static Layout,
    usual: View,
    typed: Option<String>,
}

/// With only the pieces on the board, each known by where it stands now.
fn bare(game: &Match) -> View {
    let view = game.state().view(Viewer::Omniscient);
    let standing = view.pieces.iter().filter(|piece| piece.point().is_some());
    let pieces =
        standing.map(|&piece| Piece { id: PieceId { start: piece.at, layer: piece.layer }, ..piece }).collect();
    View { pieces, warning: None, title: None, outcome: None, ..view }
}

impl Editor {
    pub fn new(from: &Match) -> Option<Self> {
        let usual = Match::dealt(from.game(), from.options(), 0).ok()?;
        let mut faces: Vec<Face> =
            usual.view(Viewer::Omniscient).pieces.iter().map(|piece| Face { mark: None, ..piece.face }).collect();
        let kinds = from.game().info().kinds;
        faces.sort_by_cached_key(|face| {
            (face.owner, kinds.iter().position(|kind| kind.letter.eq_ignore_ascii_case(&face.letter)))
        });
        faces.dedup();
        let (game, options, layout) = (from.game(), from.options().clone(), from.layout());
        Some(Self {
            view: bare(from),
            brush: *faces.first()?,
            faces,
            game,
            options,
            layout,
            usual: bare(&usual),
            typed: None,
        })
    }

    /// Adds the brush's piece, on top of its like where such pieces stack; and when no more fit, clears the point.
    pub fn touch(&mut self, point: Point) {
        if !self.layout.contains(point) {
            return;
        }
        self.typed = None;
        let (at, face) = (Place::Point(point), self.brush);
        let most =
            if self.usual.pieces.iter().any(|piece| piece.face == face && piece.layer > 0) { HIGHEST_STACK } else { 1 };
        let alike = self
            .view
            .stack_at(point)
            .filter(|piece| (piece.face.owner, piece.face.letter) == (face.owner, face.letter))
            .count();
        self.view.pieces.retain(|piece| piece.at != at || (1..most).contains(&alike));
        let layer = alike as u8;
        self.view.pieces.extend((alike < most).then_some(Piece { id: PieceId { start: at, layer }, face, at, layer }));
    }

    pub fn clear(&mut self) {
        (self.view.pieces, self.typed) = (Vec::new(), None);
    }

    pub fn reset(&mut self) {
        (self.view, self.typed) = (self.usual.clone(), None);
    }

    pub fn text(&self) -> String {
        self.typed.clone().unwrap_or_else(|| notation::write_position(self.layout, &self.view))
    }

    /// Text that cannot be played is kept, so that it can be refused and mended.
    pub fn read(&mut self, text: &str) {
        if text != self.text() {
            self.typed = Some(text.to_owned());
            if let Ok(game) = self.game() {
                (self.view, self.typed) = (bare(&game), None);
            }
        }
    }

    /// The error is a clause.
    pub fn game(&self) -> Result<Match, Phrase> {
        let game = Match::new(self.game, &self.options, Some(&self.text())).map_err(|cause| cause.phrase())?;
        if bare(&game).pieces.is_empty() { Err(phrase!("editor-empty")) } else { Ok(game) }
    }
}
