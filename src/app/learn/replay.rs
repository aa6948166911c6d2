//! The replay: any position of a game, and its moves played through at a chosen speed. It changes nothing.

use super::{
    activity::{StudyActivity, StudyBoard, TickContext},
    annotations::Annotations,
};
use crate::{
    app::{
        model::{match_view::MatchView, requests::StudyInput},
        settings::seat_config::SeatConfig,
    },
    rules::{Face, GameEvent, Match, Piece, PieceId, Place, Ply, Seat, View},
};

/// The seconds between two moves, at normal speed.
const PAUSE: f32 = 0.7;

pub struct Replay {
    pub plies: Vec<Ply>,
    /// The number of plies on the board.
    pub at: usize,
    pub is_playing: bool,
    pub speed: f32,
    /// The match or, while it has unknown pieces, only a board of the same kind to show `draft` on.
    game: Match,
    /// While there are unknown pieces, the latest view and the one that is shown.
    draft: Option<[View; 2]>,
    seats: Vec<SeatConfig>,
    seat: Seat,
    waited: f32,
}

impl Replay {
    pub fn new(match_view: &MatchView, plies: usize) -> Option<Self> {
        let known = match_view.record.as_ref().and_then(|record| record.read()).map(|record| record.game);
        let mut replay = Self {
            plies: match_view.plies.clone(),
            at: 0,
            is_playing: false,
            speed: 1.0,
            draft: known.is_none().then(|| [match_view.view.clone(), View::default()]),
            game: known.or_else(|| Match::dealt(match_view.game, &match_view.options, 0).ok())?,
            seats: match_view.seats.clone(),
            seat: match_view.facing.or(match_view.lone_person()).unwrap_or_default(),
            waited: 0.0,
        };
        replay.go_to(plies);
        Some(replay)
    }

    /// The whole match, if it is over and so may be analysed.
    pub fn finished_game(&self) -> Option<(&Match, Seat)> {
        Some((&self.game, self.seat)).filter(|(game, _)| self.draft.is_none() && game.outcome().is_some())
    }

    /// Pauses at a position.
    pub fn go_to(&mut self, plies: usize) {
        self.is_playing = false;
        self.show(plies);
    }

    pub fn play_or_pause(&mut self) {
        if !self.is_playing && self.at == self.plies.len() {
            self.show(0);
        }
        self.is_playing = !self.is_playing;
    }

    fn show(&mut self, plies: usize) {
        self.at = plies.min(self.plies.len());
        self.waited = 0.0;
        if let Some([latest, shown]) = &mut self.draft {
            *shown = view_after(latest, &self.plies, self.at);
        }
    }
}

/// The view after the first `count` of `plies`, rebuilt from their events. It knows no more than `latest` does.
fn view_after(latest: &View, plies: &[Ply], count: usize) -> View {
    let is_turned_later =
        |id: PieceId| plies[count..].iter().any(|ply| ply.events.contains(&GameEvent::Turned { piece: id }));
    let at_start = |piece: &Piece| {
        let face = if is_turned_later(piece.id) {
            Face { owner: None, letter: Face::UNKNOWN, mark: Some(Face::FACE_DOWN), ..piece.face }
        } else {
            piece.face
        };
        Piece { at: piece.id.start, layer: piece.id.layer, face, id: piece.id }
    };
    let mut pieces: Vec<Piece> = latest.pieces.iter().map(at_start).collect();
    for event in plies[..count].iter().flat_map(|ply| &ply.events) {
        let (id, point) = match event {
            GameEvent::Moved { piece, path, .. } => (*piece, path.last().copied()),
            GameEvent::Placed { piece, on } => (*piece, Some(*on)),
            GameEvent::Taken { piece, .. } => (*piece, None),
            _ => continue,
        };
        let Some(piece) = pieces.iter_mut().find(|piece| piece.id == id) else { continue };
        let last_seen = latest.pieces.iter().find(|piece| piece.id == id).unwrap_or(piece);
        // A piece that is taken stays where it is in the end.
        *piece = point.map_or(*last_seen, |point| Piece { at: Place::Point(point), layer: 0, ..*piece });
    }
    let to_move = plies.get(count).map_or(latest.to_move, |ply| ply.seat);
    View { pieces, to_move, moves_for: to_move, warning: None, ..latest.clone() }
}

impl StudyActivity for Replay {
    fn board(&self) -> StudyBoard<'_> {
        let played = self.plies[..self.at].iter().filter(|_| self.draft.is_none()).map(|ply| ply.played.clone());
        StudyBoard {
            seats: &self.seats,
            draft: self.draft.as_ref().map(|[_, shown]| shown),
            ..StudyBoard::new(&self.game, played.collect(), false, self.seat)
        }
    }

    fn handle_input(&mut self, input: &StudyInput) {
        match input {
            StudyInput::Undo => self.go_to(self.at.saturating_sub(1)),
            StudyInput::Redo => self.go_to(self.at + 1),
            StudyInput::Hint => self.play_or_pause(),
            StudyInput::Move(_) => {}
        }
    }

    fn tick(&mut self, context: &mut TickContext) -> bool {
        self.is_playing &= self.at < self.plies.len();
        if self.is_playing {
            self.waited += context.seconds * self.speed;
            if self.waited >= PAUSE {
                self.show(self.at + 1);
            }
        }
        self.is_playing
    }

    fn annotations(&self) -> Annotations {
        // A draft has no moves of its own for the board to mark.
        let last = self.plies[..self.at].last().filter(|_| self.draft.is_some());
        Annotations { arrows: last.iter().map(|ply| ply.played.path()).collect(), ..Annotations::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ai::Strategy,
        rules::{Viewer, notation, testing::*},
    };

    #[test]
    fn an_earlier_view_has_every_piece_where_it_stood_and_knows_no_more_than_the_latest() {
        for mode in ["mode=hidden", "mode=flip"] {
            let mut game = game("luzhanqi", mode, None);
            (0..80).for_each(|seed| assert!(play_computer(&mut game, Strategy::Greedy, seed)));
            let viewer = Viewer::Seat(Seat::FIRST);
            for count in 0..=80 {
                let [rebuilt, true_view] =
                    [view_after(&game.view(viewer), game.plies(), count), game.state_after(count).view(viewer)];
                for point in game.layout().points() {
                    let [ours, theirs] = [&rebuilt, &true_view].map(|view| view.piece_at(point).map(|piece| piece.id));
                    let is_known = |view: &View| view.piece_at(point).is_some_and(|piece| piece.face.is_known());
                    let is_known_later =
                        game.view(viewer).pieces.iter().any(|it| Some(it.id) == ours && it.face.is_known());
                    assert!(ours == theirs && (!is_known(&rebuilt) || is_known_later), "{mode} {count}");
                    assert!(
                        mode == "mode=hidden"
                            || notation::text_at(&rebuilt, point) == notation::text_at(&true_view, point)
                    );
                }
            }
        }
    }
}
