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
    /// Up to the node that is on the board.
    pub game: Match,
    pub tree: MoveTree,
    pub node: usize,
    /// `None` while they are being worked out.
    pub lines: Option<Vec<PrincipalVariation>>,
    /// The moves of the computer's opening book, each with how many of its lines follow.
    pub openings: Vec<(Move, usize)>,
    pub editor: Option<Box<Editor>>,
    /// The computer that was being played when this was opened. A game from here is against it too.
    pub rival: Option<Player>,
    seat: Seat,
    search: Option<AiTask>,
}

impl Analysis {
    /// With the moves of `game` for its main line, and the first `plies` of them on the board.
    pub fn new(game: Match, plies: usize, seat: Seat) -> Self {
        let (mut tree, mut nodes) = (MoveTree::default(), vec![ROOT]);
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
            search: None,
        };
        analysis.go_to(nodes.get(plies).copied().unwrap_or(ROOT));
        analysis
    }

    pub fn go_to(&mut self, node: usize) {
        if let Ok(game) = self.game.with_moves(&self.tree.moves_to(node)) {
            self.openings = book::branches(&game.information_set());
            (self.game, self.node, self.lines, self.search) = (game, node, None, None);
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
        self.tree.next(self.node).into_iter().for_each(|next| self.go_to(next));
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

    /// A game from the position on the board, with a person to move against `rival`.
    pub fn play_on(&self, rival: Player, seed: u64) -> Option<Session> {
        let game = Some(self.game.clone()).filter(|game| game.outcome().is_none())?;
        let seat_config =
            |seat: Seat| SeatConfig::unnamed(seat, if seat == game.to_move() { Player::Human } else { rival });
        let seats: Vec<SeatConfig> = Seat::all(game.seats()).map(seat_config).collect();
        Some(Session::new(game, &seats, SessionPurpose::Play, seed))
    }
}

impl StudyActivity for Analysis {
    fn exhibit(&self) -> StudyBoard<'_> {
        let exhibit = StudyBoard::new(&self.game, self.game.moves(), true, self.seat);
        match &self.editor {
            Some(editor) => StudyBoard { purpose: SessionPurpose::Preview, draft: Some(&editor.view), ..exhibit },
            None => exhibit,
        }
    }

    fn hear(&mut self, attempt: &StudyInput) {
        match attempt {
            StudyInput::Move(attempt) => self.play(attempt),
            StudyInput::Undo => self.back(),
            StudyInput::Redo => self.forward(),
            StudyInput::Hint => self.best().into_iter().for_each(|best| self.play(&best)),
        }
    }

    fn tick(&mut self, _: &mut TickContext) -> bool {
        if let Some(answer) = AiTask::finish(&mut self.search) {
            self.lines = Some(if let AiResponse::Lines(lines) = answer { lines } else { Vec::new() });
        } else if self.lines.is_none() && self.search.is_none() {
            self.search = Some(AiTask::start(self.game.information_set(), AiRequest::Lines));
        }
        self.search.is_some()
    }

    fn annotations(&self) -> Annotations {
        let best = self.best().filter(|_| self.editor.is_none()).and_then(|best| self.game.state().check(&best).ok());
        Annotations { arrows: best.iter().map(Move::path).collect(), ..Annotations::default() }
    }
}
