//! The analysis board: a person moves for every seat, and the computer shows its best lines.

use super::{
    Editor,
    activity::{StudyActivity, StudyBoard, TickContext},
    annotations::Annotations,
    openings::{self, OpeningBranch},
};
use crate::{
    ai::{
        Player,
        analysis::{evaluation::Evaluation, review::PrincipalVariation},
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
    record::{
        Record,
        tree::{MoveTree, ROOT},
    },
    rules::{Match, Move, Options, Seat},
};

pub struct Analysis {
    /// The match, played up to the current node.
    pub game: Match,
    pub tree: MoveTree,
    pub node: usize,
    /// The engine's best lines, or `None` while the search is running.
    pub lines: Option<Vec<PrincipalVariation>>,
    /// The seat to move and its evaluation in the last position that was searched, for the evaluation bar.
    pub evaluation: Option<(Seat, Evaluation)>,
    pub openings: Vec<OpeningBranch>,
    /// The evaluations of the position's moves. They are searched for only where there are openings to score.
    pub evaluations: Option<Vec<(Move, Evaluation)>>,
    pub editor: Option<Box<Editor>>,
    /// The computer opponent when the analysis was opened. A game started from here is against it too.
    pub rival: Option<Player>,
    /// The library entry that the next save replaces.
    pub saved_as: Option<String>,
    pub seat: Seat,
    task: Option<AiTask>,
}

impl Analysis {
    /// Opens an analysis with the moves of `game` as the main line, and the first `plies` of them on the board.
    pub fn new(game: Match, plies: usize, seat: Seat) -> Self {
        Self::of_record(&Record::new(game), plies, seat)
    }

    /// The same, with the record's side lines.
    pub fn of_record(record: &Record, plies: usize, seat: Seat) -> Self {
        let (tree, _) = record.tree();
        let node = std::iter::successors(Some(ROOT), |&node| tree.next(node)).nth(plies).unwrap_or(ROOT);
        let mut analysis = Self {
            game: record.game.restarted(),
            tree,
            node: ROOT,
            lines: None,
            evaluation: None,
            openings: Vec::new(),
            evaluations: None,
            editor: None,
            rival: None,
            saved_as: None,
            seat,
            task: None,
        };
        analysis.go_to(node);
        analysis
    }

    /// Opens a saved analysis. Its entry is to be replaced only if that would lose none of its notes.
    pub fn reopen(record: &Record, name: Option<String>) -> Self {
        let analysis = Self::of_record(record, 0, Seat::FIRST);
        Self { saved_as: name.filter(|_| analysis.record().continues(record)), ..analysis }
    }

    /// The whole tree, as a record.
    pub fn record(&self) -> Record {
        Record::of_tree(&self.game, &self.tree)
    }

    pub fn go_to(&mut self, node: usize) {
        if let Ok(game) = self.game.with_moves(&self.tree.moves_to(node)) {
            self.openings = openings::without_mirror_images(&game, openings::branches(&game));
            self.game = game;
            self.node = node;
            self.lines = None;
            self.evaluations = None;
            self.task = None;
        }
    }

    pub fn play(&mut self, attempt: &Move) {
        let before = self.game.plies().len();
        let added = self.game.play(attempt).is_ok().then(|| self.tree.add_plies(self.node, &self.game, before));
        self.go_to(added.and_then(|mut nodes| nodes.pop()).unwrap_or(self.node));
    }

    /// A new analysis under other rules: of the position on the board if those allow it, or else of their start.
    pub fn with_rules(&self, options: &Options) -> Option<Self> {
        let rules = self.game.game();
        let options = options.with_defaults(rules);
        let is_usual = self.game.plies().is_empty() && self.game.unusual_start().is_none();
        let same_position = Match::new(rules, &options, Some(&self.game.position())).ok().filter(|_| !is_usual);
        Some(self.starting_from(same_position.or_else(|| Match::dealt(rules, &options, 0).ok())?))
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
            *self = self.starting_from(game);
        }
    }

    fn starting_from(&self, game: Match) -> Self {
        let seat = if self.seat.index() < game.seats() { self.seat } else { Seat::FIRST };
        Self { rival: self.rival, ..Self::new(game, 0, seat) }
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
        match AiTask::finish(&mut self.task) {
            Some(AiResponse::Lines(lines)) => {
                self.evaluation = lines.first().map(|best| (self.game.to_move(), best.evaluation));
                self.lines = Some(lines);
            }
            Some(AiResponse::Evaluations(evaluations)) => self.evaluations = Some(evaluations),
            Some(_) => {
                self.lines.get_or_insert_default();
                self.evaluations.get_or_insert_default();
            }
            None => {}
        }
        let request = match (&self.lines, &self.evaluations) {
            (None, _) => Some(AiRequest::Lines),
            (_, None) if !self.openings.is_empty() => Some(AiRequest::Evaluations),
            _ => None,
        };
        if let Some(request) = request.filter(|_| self.task.is_none()) {
            self.task = Some(AiTask::start(self.game.information_set(), request));
        }
        self.task.is_some()
    }

    fn annotations(&self) -> Annotations {
        let best = self.best().filter(|_| self.editor.is_none()).and_then(|best| self.game.state().check(&best).ok());
        Annotations { arrows: best.iter().map(Move::path).collect(), ..Annotations::default() }
    }
}
