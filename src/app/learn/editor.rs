//! The position editor. Pieces are placed freely, and only the result is validated by the rules.

use super::block_editor;
use super::heap_brush::HeapBrush;
use crate::{
    i18n::Phrase,
    rules::{Face, GameRules, Layout, Match, Options, Piece, PieceId, Place, Point, Seat, View, Viewer, notation},
};

/// The tallest stack, since the position notation has one digit for its height.
const MAX_STACK_HEIGHT: usize = 9;

pub struct Editor {
    pub view: View,
    /// The piece that a click places, or removes if it is there already.
    pub brush: Face,
    /// Every kind of piece of every seat.
    pub faces: Vec<Face>,
    /// In a sowing game: what a click does, what it could do, and whose score is being set.
    pub heap_brush: HeapBrush,
    pub heap_brushes: Vec<HeapBrush>,
    pub store: Seat,
    game: &'static dyn GameRules,
    options: Options,
    layout: &'static Layout,
    default_start: View,
    typed: Option<String>,
}

/// The match's view with only the pieces that are on the board, each with an id made from its current point.
fn editable_view(game: &Match) -> View {
    let view = game.state().view(Viewer::Omniscient);
    let on_board = view.pieces.iter().filter(|piece| piece.point().is_some());
    let pieces =
        on_board.map(|&piece| Piece { id: PieceId { start: piece.at, layer: piece.layer }, ..piece }).collect();
    View { pieces, warning: None, title: None, outcome: None, ..view }
}

impl Editor {
    pub fn new(from: &Match) -> Option<Self> {
        let default_start = Match::dealt(from.game(), from.options(), 0).ok()?;
        let mut faces: Vec<Face> = default_start
            .view(Viewer::Omniscient)
            .pieces
            .iter()
            .map(|piece| Face { mark: None, ..piece.face })
            .collect();
        let kinds = from.game().info().kinds;
        faces.sort_by_cached_key(|face| {
            (face.owner, kinds.iter().position(|kind| kind.letter.eq_ignore_ascii_case(&face.letter)))
        });
        faces.dedup();
        Some(Self {
            view: editable_view(from),
            // A sowing game has no pieces.
            brush: faces.first().copied().unwrap_or(Face::new(Seat::FIRST, Face::UNKNOWN)),
            heap_brush: HeapBrush::default(),
            heap_brushes: HeapBrush::all(&default_start),
            store: Seat::FIRST,
            faces,
            game: from.game(),
            options: from.options().clone(),
            layout: from.layout(),
            default_start: editable_view(&default_start),
            typed: None,
        })
    }

    /// Places the brush's piece, on top of pieces of the same kind if those stack. When no more fit, clears the point.
    pub fn touch(&mut self, point: Point) {
        if !self.layout.contains(point) {
            return;
        }
        self.typed = None;
        if self.layout.walls().is_some() {
            let alike = self.default_start.pieces.iter().filter(|piece| piece.face.letter == self.brush.letter);
            return block_editor::touch(&mut self.view, self.layout, point, self.brush, alike.count() == 1);
        }
        if let Some(heaps) = &mut self.view.heaps {
            return self.heap_brush.touch(heaps, point);
        }
        // Hands and owed removals would no longer fit the board.
        self.view.fields.clear();
        self.view.pieces.retain(|piece| piece.face.mark != Some(Face::PINNED));
        let at = Place::Point(point);
        let face = self.brush;
        let max_height = if self.default_start.pieces.iter().any(|piece| piece.face == face && piece.layer > 0) {
            MAX_STACK_HEIGHT
        } else {
            1
        };
        let same_kind = self
            .view
            .stack_at(point)
            .filter(|piece| (piece.face.owner, piece.face.letter) == (face.owner, face.letter))
            .count();
        self.view.pieces.retain(|piece| piece.at != at || (1..max_height).contains(&same_kind));
        let layer = same_kind as u8;
        if same_kind < max_height {
            self.view.pieces.push(Piece { id: PieceId { start: at, layer }, face, at, layer });
        }
    }

    pub fn add_to_store(&mut self, seeds: i8) {
        self.typed = None;
        if let Some(heaps) = &mut self.view.heaps {
            heaps.stores[self.store.index()] = heaps.stores[self.store.index()].saturating_add_signed(seeds);
        }
    }

    pub fn clear(&mut self) {
        if let Some(heaps) = &mut self.view.heaps {
            heaps.holes.fill(0);
            heaps.stores = [0; 2];
            heaps.claims = [None; 2];
        }
        self.view.pieces.clear();
        self.view.fields.clear();
        self.typed = None;
    }

    pub fn reset(&mut self) {
        self.view = self.default_start.clone();
        self.typed = None;
    }

    pub fn text(&self) -> String {
        self.typed.clone().unwrap_or_else(|| notation::write_position(self.layout, &self.view))
    }

    /// Sets the position from text. Invalid text is kept, so that its error can be shown and it can be corrected.
    pub fn read(&mut self, text: &str) {
        if text != self.text() {
            self.typed = Some(text.to_owned());
            if let Ok(game) = self.game() {
                self.view = editable_view(&game);
                self.typed = None;
            }
        }
    }

    /// Validates the position and starts a match from it. The error is a clause, to be put in a sentence.
    pub fn game(&self) -> Result<Match, Phrase> {
        let game = Match::new(self.game, &self.options, Some(&self.text())).map_err(|cause| cause.phrase())?;
        let view = editable_view(&game);
        if !self.layout.points().any(|point| view.is_occupied(point)) { Err(phrase!("editor-empty")) } else { Ok(game) }
    }
}
