//! The analysis board: a person moves for every seat, and the computer shows its best lines.

use super::{
    Editor,
    activity::{StudyActivity, StudyBoard, TickContext},
    annotations::Annotations,
    tree::{MoveTree, ROOT},
};
use crate::{
    ai::{
        Player,
        analysis::review::PrincipalVariation,
        games::chinese_checkers::book,
        request::{AiRequest, AiResponse},
    },
    app::{
        model::{
            requests::StudyInput,
            session::{Session, SessionPurpose},
        },
        platform::AiTask,
        settings::seat_config::SeatConfig,
    },
    rules::{Match, Move, Seat},
};

pub struct Analysis {
    /// The match, played up to the current node.
    pub game: Match,
    pub tree: MoveTree,
    pub node: usize,
    /// The engine's best lines, or `None` while the search is running.
    pub lines: Option<Vec<PrincipalVariation>>,
    /// The moves of the computer's opening book, each with how many of its lines follow.
    pub openings: Vec<(Move, usize)>,
    pub editor: Option<Box<Editor>>,
    /// The computer opponent when the analysis was opened. A game started from here is against it too.
    pub rival: Option<Player>,
    seat: Seat,
    task: Option<AiTask>,
}

impl Analysis {
    /// Opens an analysis with the moves of `game` as the main line, and the first `plies` of them on the board.
    pub fn new(game: Match, plies: usize, seat: Seat) -> Self {
        let mut tree = MoveTree::default();
        let mut nodes = vec![ROOT];
        for (before, played) in game.moves().into_iter().enumerate() {
            nodes.push(tree.add(nodes[before], played));
        }
        let mut analysis = Self {
            game,
            tree,
            node: ROOT,
            lines: None,
            openings: Vec::new(),
            editor: None,
            rival: None,
            seat,
            task: None,
        };
        analysis.go_to(nodes.get(plies).copied().unwrap_or(ROOT));
        analysis
    }

    pub fn go_to(&mut self, node: usize) {
        if let Ok(game) = self.game.with_moves(&self.tree.moves_to(node)) {
            self.openings = book::branches(&game.information_set());
            self.game = game;
            self.node = node;
            self.lines = None;
            self.task = None;
        }
    }

    pub fn play(&mut self, attempt: &Move) {
        let added = self.game.play(attempt).map(<[_]>::to_vec).unwrap_or_default();
        let node = added.into_iter().fold(self.node, |node, ply| self.tree.add(node, ply.played));
        self.go_to(node);
    }

    fn best(&self) -> Option<Move> {
        self.lines.as_ref()?.first()?.moves.first().cloned()
    }

    pub fn back(&mut self) {
        self.go_to(self.tree.parent(self.node));
    }

    pub fn forward(&mut self) {
        if let Some(next) = self.tree.next(self.node) {
            self.go_to(next);
        }
    }

    pub fn prune(&mut self) {
        self.tree.prune(self.node);
        self.back();
    }

    /// Starts afresh from the editor's position, if that can be played.
    pub fn finish_editing(&mut self) {
        if let Some(Ok(game)) = self.editor.as_deref().map(Editor::game) {
            self.start_from(game);
        }
    }

    pub fn start_from(&mut self, game: Match) {
        let seat = if self.seat.index() < game.seats() { self.seat } else { Seat::FIRST };
        *self = Self { rival: self.rival, ..Self::new(game, 0, seat) };
    }

    /// Starts a game from the current position, with a person to move against `rival`.
    pub fn play_on(&self, rival: Player, seed: u64) -> Option<Session> {
        let game = Some(self.game.clone()).filter(|game| game.outcome().is_none())?;
        let seat_config =
            |seat: Seat| SeatConfig::unnamed(seat, if seat == game.to_move() { Player::Human } else { rival });
        let seats: Vec<SeatConfig> = Seat::all(game.seats()).map(seat_config).collect();
        Some(Session::new(game, &seats, SessionPurpose::Play, seed))
    }
}

impl StudyActivity for Analysis {
    fn board(&self) -> StudyBoard<'_> {
        let board = StudyBoard::new(&self.game, self.game.moves(), true, self.seat);
        match &self.editor {
            Some(editor) => StudyBoard { purpose: SessionPurpose::Preview, draft: Some(&editor.view), ..board },
            None => board,
        }
    }

    fn handle_input(&mut self, input: &StudyInput) {
        match input {
            StudyInput::Move(attempt) => self.play(attempt),
            StudyInput::Undo => self.back(),
            StudyInput::Redo => self.forward(),
            StudyInput::Hint => {
                if let Some(best) = self.best() {
                    self.play(&best);
                }
            }
        }
    }

    fn tick(&mut self, _: &mut TickContext) -> bool {
        if let Some(response) = AiTask::finish(&mut self.task) {
            self.lines = Some(if let AiResponse::Lines(lines) = response { lines } else { Vec::new() });
        } else if self.lines.is_none() && self.task.is_none() {
            self.task = Some(AiTask::start(self.game.information_set(), AiRequest::Lines));
        }
        self.task.is_some()
    }

    fn annotations(&self) -> Annotations {
        let best = self.best().filter(|_| self.editor.is_none()).and_then(|best| self.game.state().check(&best).ok());
        Annotations { arrows: best.iter().map(Move::path).collect(), ..Annotations::default() }
    }
}
