//! The puzzle activity. Each try is checked by the search that proved the puzzle.

use super::{
    activity::{MOVE_DELAY, StudyActivity, StudyBoard, TickContext},
    annotations::Annotations,
    playback::Playback,
};
use crate::{
    ai::{
        DeadEnd, Grade,
        analysis::{
            puzzle::{GoalCount, Puzzle, PuzzleReply},
            themes::{Theme, themes},
        },
        request::{AiRequest, AiResponse},
    },
    app::{
        model::{animation::AnimationCue, requests::StudyInput},
        platform::AiTask,
        profiles::progress::{Daily, Progress},
    },
    i18n::Phrase,
    rules::{GameRules, Match, Move, Options, Viewer},
};

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzlePhase {
    Generating,
    Asking,
    Judging,
    Replying,
    /// A wrong try is on the board. Its refutation is played, and then all of it is taken back.
    Refuting,
    Revealing,
    Solved,
    Revealed,
}

/// Why a try was wrong.
pub struct Refutation {
    /// The puzzle's match, up to and with the try.
    pub tried: Match,
    /// The rival's reply.
    pub reply: Option<Move>,
    /// Where the best play after the try ends.
    pub count: GoalCount,
    pub dead_end: Option<DeadEnd>,
}

pub struct PuzzleAttempt {
    /// The difficulty that was requested.
    pub grade: Grade,
    /// Whether the rating chose the grade, as it will for the next puzzle.
    pub is_graded_by_rating: bool,
    /// The change to the solver's rating, once the puzzle has been solved or missed.
    pub rating_change: Option<i64>,
    /// The themes, once the puzzle is over.
    pub themes: Vec<Theme>,
    pub refutation: Option<Refutation>,
    /// For a daily puzzle, its day.
    pub day: Option<u32>,
    pub phase: PuzzlePhase,
    /// Whether the last try was right.
    pub was_right: Option<bool>,
    pub start: Match,
    puzzle: Option<Puzzle>,
    moves: Vec<Move>,
    /// The number of `moves` that are known to be right.
    correct_plies: usize,
    /// The rest of a solution, after those moves.
    continuation: Vec<Move>,
    playback: Playback,
    hints: usize,
    pub is_flawless: bool,
    /// The result of earlier attempts at this daily puzzle.
    earlier: Daily,
    task: Option<AiTask>,
    waited: f32,
}

impl PuzzleAttempt {
    pub fn new(game: &'static dyn GameRules, grade: Grade, seed: u64) -> Option<Self> {
        let start = Match::dealt(game, &Options::default(), 0).ok()?;
        Some(Self {
            grade,
            is_graded_by_rating: false,
            rating_change: None,
            themes: Vec::new(),
            refutation: None,
            day: None,
            phase: PuzzlePhase::Generating,
            was_right: None,
            task: Some(AiTask::start(start.information_set(), AiRequest::Puzzle(grade, seed))),
            start,
            puzzle: None,
            moves: Vec::new(),
            correct_plies: 0,
            continuation: Vec::new(),
            playback: Playback::default(),
            hints: 0,
            is_flawless: true,
            earlier: Daily::default(),
            waited: 0.0,
        })
    }

    /// A puzzle of the grade that suits the solver's rating.
    pub fn rated(game: &'static dyn GameRules, progress: &Progress, seed: u64) -> Option<Self> {
        Some(Self { is_graded_by_rating: true, ..Self::new(game, progress.next_grade(game, seed), seed)? })
    }

    /// How near the board is to the goal, and the solver's moves that are left.
    pub fn count(&self) -> Option<(GoalCount, usize)> {
        let (puzzle, played) = self.puzzle.as_ref().zip(self.played())?;
        Some((puzzle.count(&played), puzzle.moves_left(&played)))
    }

    pub fn daily(game: &'static dyn GameRules, day: u32) -> Option<Self> {
        Some(Self { day: Some(day), ..Self::new(game, Grade::Medium, day.into())? })
    }

    pub fn goal(&self) -> Option<Phrase> {
        Some(self.puzzle.as_ref()?.goal(self.start.game()))
    }

    pub fn found_grade(&self) -> Grade {
        self.puzzle.as_ref().map_or(self.grade, |puzzle| puzzle.grade)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, PuzzlePhase::Solved | PuzzlePhase::Revealed)
    }

    /// Whether this is a daily puzzle whose solution is already known, so that it changes no score.
    pub fn is_practice(&self) -> bool {
        self.earlier.is_spent
    }

    /// The next move of a solution, and whether all of it is to be shown or only its piece.
    pub fn hinted(&self) -> Option<(&Move, bool)> {
        self.continuation
            .first()
            .filter(|_| self.hints > 0 && self.phase == PuzzlePhase::Asking)
            .map(|next| (next, self.hints > 1))
    }

    pub fn hint(&mut self) {
        if self.phase == PuzzlePhase::Asking {
            self.hints += 1;
            self.is_flawless = false;
        }
    }

    pub fn give_up(&mut self) {
        if self.phase == PuzzlePhase::Asking {
            self.phase = PuzzlePhase::Revealing;
            self.is_flawless = false;
            self.was_right = None;
            self.refutation = None;
            self.waited = MOVE_DELAY;
        }
    }

    /// The puzzle's match with the moves played so far.
    pub fn played(&self) -> Option<Match> {
        self.start.with_moves(self.moves.iter().chain(self.playback.shown())).ok()
    }

    fn play_next(&mut self) {
        if !self.continuation.is_empty() {
            self.moves.push(self.continuation.remove(0));
        }
        self.correct_plies = self.moves.len();
    }

    /// Records hints and wrong tries in the progress. It runs in every frame, so that leaving the puzzle neither
    /// preserves a streak nor resets the daily puzzle.
    fn record_flaws(&mut self, progress: &mut Progress) {
        if self.is_practice() || self.puzzle.is_none() {
            return;
        }
        if !self.is_flawless {
            progress.streak = 0;
        }
        let is_decided = !self.is_flawless || self.phase == PuzzlePhase::Solved;
        if is_decided && self.rating_change.is_none() && !self.earlier.is_flawed {
            self.rating_change = Some(progress.rate_puzzle(self.start.game(), self.found_grade(), self.is_flawless));
        }
        let is_spent = self.is_over() || self.phase == PuzzlePhase::Revealing;
        if let Some(day) = self.day.filter(|_| is_spent || !self.is_flawless) {
            let daily = Daily { day, is_flawed: self.earlier.is_flawed || !self.is_flawless, is_spent };
            progress.dailies.insert(self.start.game().info().id.to_owned(), daily);
        }
    }

    fn describe_refutation(&self, line: &[Move]) -> Option<Refutation> {
        let tried = self.played()?;
        let is_solitaire = tried.seats() == 1;
        Some(Refutation {
            reply: line.first().filter(|_| !is_solitaire).cloned(),
            count: self.puzzle.as_ref()?.count(&self.start.with_moves(self.moves.iter().chain(line)).ok()?),
            dead_end: is_solitaire.then(|| DeadEnd::find(tried.options(), &tried.position())).flatten(),
            tried,
        })
    }

    /// Takes back a wrong try, and its refutation.
    pub fn try_again(&mut self) {
        if self.phase == PuzzlePhase::Refuting {
            self.moves.truncate(self.correct_plies);
            self.playback = Playback::default();
            self.phase = PuzzlePhase::Asking;
        }
    }

    fn handle_response(&mut self, response: AiResponse, context: &mut TickContext) {
        self.waited = 0.0;
        match response {
            AiResponse::Puzzle(puzzle) => {
                if let Some(day) = self.day {
                    self.earlier = context.progress.daily(self.start.game().info().id, day);
                }
                self.start = puzzle.start(self.start.game()).unwrap_or_else(|| self.start.restarted());
                self.continuation = puzzle.line.clone();
                self.puzzle = Some(puzzle);
                self.phase = PuzzlePhase::Asking;
            }
            AiResponse::PuzzleReply(PuzzleReply::Right(continuation)) => {
                self.continuation = continuation;
                self.correct_plies = self.moves.len();
                self.hints = 0;
                self.was_right = Some(true);
                self.phase = if self.start.seats() > 1 { PuzzlePhase::Replying } else { PuzzlePhase::Asking };
                if self.continuation.is_empty() {
                    self.phase = PuzzlePhase::Solved;
                    if !self.is_practice() {
                        context.progress.solve_puzzle(self.is_flawless && !self.earlier.is_flawed, self.day);
                    }
                    context.cues.push(if self.is_flawless { AnimationCue::Triumph } else { AnimationCue::Finished });
                }
            }
            AiResponse::PuzzleReply(PuzzleReply::Wrong(line)) => {
                self.refutation = self.describe_refutation(&line);
                // The best play after a detour would give the whole solution away.
                let is_shown = !self.start.view(Viewer::Spectator).has_par();
                self.playback = Playback::new(if is_shown { line } else { Vec::new() }, 0);
                self.phase = PuzzlePhase::Refuting;
                self.was_right = Some(false);
                self.is_flawless = false;
                context.cues.push(AnimationCue::Refused);
            }
            _ => self.phase = PuzzlePhase::Revealed,
        }
    }
}

impl StudyActivity for PuzzleAttempt {
    fn board(&self) -> StudyBoard<'_> {
        let moves = [&self.moves, self.playback.shown()].concat();
        StudyBoard::new(&self.start, moves, self.phase == PuzzlePhase::Asking, self.start.to_move())
    }

    fn is_ready(&self) -> bool {
        self.phase != PuzzlePhase::Generating
    }

    fn handle_input(&mut self, input: &StudyInput) {
        match (input, &self.puzzle) {
            (StudyInput::Move(attempt), Some(puzzle)) if self.phase == PuzzlePhase::Asking => {
                self.moves.push(attempt.clone());
                self.task = Some(AiTask::start(
                    self.start.information_set(),
                    AiRequest::PuzzleReply(puzzle.clone(), self.moves.clone()),
                ));
                self.phase = PuzzlePhase::Judging;
                self.was_right = None;
                self.refutation = None;
            }
            (StudyInput::Hint, _) => self.hint(),
            (StudyInput::Undo, _) => self.try_again(),
            _ => {}
        }
    }

    fn tick(&mut self, context: &mut TickContext) -> bool {
        if let Some(response) = AiTask::finish(&mut self.task) {
            self.handle_response(response, context);
        }
        self.record_flaws(context.progress);
        self.waited += context.seconds;
        self.playback.advance(context.seconds);
        match self.phase {
            PuzzlePhase::Asking => return false,
            PuzzlePhase::Solved | PuzzlePhase::Revealed => {
                if self.themes.is_empty() {
                    self.themes = self.played().map(|solved| themes(&solved)).unwrap_or_default();
                }
                return false;
            }
            PuzzlePhase::Refuting if self.playback.is_finished() => self.try_again(),
            PuzzlePhase::Generating | PuzzlePhase::Judging | PuzzlePhase::Refuting => {}
            _ if self.waited < MOVE_DELAY => return true,
            PuzzlePhase::Replying => {
                self.play_next();
                self.phase = PuzzlePhase::Asking;
            }
            PuzzlePhase::Revealing if self.continuation.is_empty() => self.phase = PuzzlePhase::Revealed,
            PuzzlePhase::Revealing => self.play_next(),
        }
        self.waited = 0.0;
        true
    }

    fn annotations(&self) -> Annotations {
        match self.hinted().zip(self.played()) {
            Some(((next, true), played)) => Annotations {
                arrows: played.state().check(next).iter().map(Move::path).collect(),
                ..Annotations::default()
            },
            Some(((next, false), _)) => {
                Annotations { rings: next.path().into_iter().take(1).collect(), ..Annotations::default() }
            }
            None => {
                let refutation = self.refutation.as_ref().filter(|_| self.phase == PuzzlePhase::Refuting);
                let rings = refutation.iter().flat_map(|it| &it.dead_end).flat_map(DeadEnd::holes).collect();
                Annotations { rings, ..Annotations::default() }
            }
        }
    }
}
