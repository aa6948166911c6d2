//! Solving a puzzle. Each try goes to the search that proved it.

use super::{
    activity::{BEAT, StudyActivity, StudyBoard, TickContext},
    annotations::Annotations,
};
use crate::{
    ai::{
        Grade,
        analysis::puzzle::{Puzzle, PuzzleReply},
        request::{AiRequest, AiResponse},
    },
    app::{
        model::{animation::AnimationCue, requests::StudyInput},
        platform::AiTask,
        settings::progress::{Daily, Progress},
    },
    i18n::Phrase,
    rules::{GameRules, Match, Move, Options},
};

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzlePhase {
    Posing,
    Asking,
    Judging,
    Replying,
    /// A wrong try is on the board. The reply to it is played, and then both are taken back.
    Refuting(Option<Move>),
    Revealing,
    Solved,
    Revealed,
}

pub struct PuzzleAttempt {
    /// The one that was asked for.
    pub grade: Grade,
    /// The day whose puzzle it is.
    pub day: Option<u32>,
    pub phase: PuzzlePhase,
    /// Whether the last try was right.
    pub was_right: Option<bool>,
    pub start: Match,
    puzzle: Option<Puzzle>,
    moves: Vec<Move>,
    /// How many of the moves are known to be right, and a way on from there.
    sound: usize,
    rest: Vec<Move>,
    hints: usize,
    is_flawless: bool,
    /// How earlier visits to this daily puzzle went.
    earlier: Daily,
    search: Option<AiTask>,
    waited: f32,
}

impl PuzzleAttempt {
    pub fn new(game: &'static dyn GameRules, grade: Grade, seed: u64) -> Option<Self> {
        let start = Match::dealt(game, &Options::default(), 0).ok()?;
        Some(Self {
            grade,
            day: None,
            phase: PuzzlePhase::Posing,
            was_right: None,
            search: Some(AiTask::start(start.information_set(), AiRequest::Puzzle(grade, seed))),
            start,
            puzzle: None,
            moves: Vec::new(),
            sound: 0,
            rest: Vec::new(),
            hints: 0,
            is_flawless: true,
            earlier: Daily::default(),
            waited: 0.0,
        })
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

    /// Whether it is a daily puzzle whose solution is already known, and so changes no score.
    pub fn is_practice(&self) -> bool {
        self.earlier.is_spent
    }

    /// The next move of a solution, and whether all of it is to be shown or only its piece.
    pub fn hinted(&self) -> Option<(&Move, bool)> {
        self.rest
            .first()
            .filter(|_| self.hints > 0 && self.phase == PuzzlePhase::Asking)
            .map(|next| (next, self.hints > 1))
    }

    pub fn hint(&mut self) {
        if self.phase == PuzzlePhase::Asking {
            (self.hints, self.is_flawless) = (self.hints + 1, false);
        }
    }

    pub fn give_up(&mut self) {
        if self.phase == PuzzlePhase::Asking {
            (self.phase, self.is_flawless, self.was_right, self.waited) = (PuzzlePhase::Revealing, false, None, BEAT);
        }
    }

    /// As far as it has been played.
    pub fn played(&self) -> Option<Match> {
        self.start.with_moves(&self.moves).ok()
    }

    fn play_next(&mut self) {
        self.moves.extend(self.rest.drain(..self.rest.len().min(1)));
        self.sound = self.moves.len();
    }

    /// In every frame, so that leaving the puzzle neither saves a streak nor starts the day afresh.
    fn note_flaws(&self, progress: &mut Progress) {
        if self.is_practice() || self.puzzle.is_none() {
            return;
        }
        if !self.is_flawless {
            progress.streak = 0;
        }
        let is_spent = self.is_over() || self.phase == PuzzlePhase::Revealing;
        if let Some(day) = self.day.filter(|_| is_spent || !self.is_flawless) {
            let daily = Daily { day, is_flawed: self.earlier.is_flawed || !self.is_flawless, is_spent };
            progress.dailies.insert(self.start.game().info().id.to_owned(), daily);
        }
    }

    fn take_in(&mut self, answer: AiResponse, moment: &mut TickContext) {
        self.waited = 0.0;
        match answer {
            AiResponse::Puzzle(puzzle) => {
                if let Some(day) = self.day {
                    self.earlier = moment.progress.daily(self.start.game().info().id, day);
                }
                self.start = puzzle.start(self.start.game()).unwrap_or_else(|| self.start.restarted());
                (self.rest, self.puzzle, self.phase) = (puzzle.line.clone(), Some(puzzle), PuzzlePhase::Asking);
            }
            AiResponse::PuzzleReply(PuzzleReply::Right(rest)) => {
                (self.rest, self.sound, self.hints, self.was_right) = (rest, self.moves.len(), 0, Some(true));
                self.phase = if self.start.seats() > 1 { PuzzlePhase::Replying } else { PuzzlePhase::Asking };
                if self.rest.is_empty() {
                    self.phase = PuzzlePhase::Solved;
                    if !self.is_practice() {
                        moment.progress.solve_puzzle(self.is_flawless && !self.earlier.is_flawed, self.day);
                    }
                    moment.cues.push(AnimationCue::Finished);
                }
            }
            AiResponse::PuzzleReply(PuzzleReply::Wrong(reply)) => {
                (self.phase, self.was_right, self.is_flawless) = (PuzzlePhase::Refuting(reply), Some(false), false);
                moment.cues.push(AnimationCue::Refused);
            }
            _ => self.phase = PuzzlePhase::Revealed,
        }
    }
}

impl StudyActivity for PuzzleAttempt {
    fn exhibit(&self) -> StudyBoard<'_> {
        StudyBoard::new(&self.start, self.moves.clone(), self.phase == PuzzlePhase::Asking, self.start.to_move())
    }

    fn is_ready(&self) -> bool {
        self.phase != PuzzlePhase::Posing
    }

    fn hear(&mut self, attempt: &StudyInput) {
        match (attempt, &self.puzzle) {
            (StudyInput::Move(attempt), Some(puzzle)) if self.phase == PuzzlePhase::Asking => {
                self.moves.push(attempt.clone());
                self.search = Some(AiTask::start(
                    self.start.information_set(),
                    AiRequest::PuzzleReply(puzzle.clone(), self.moves.clone()),
                ));
                (self.phase, self.was_right) = (PuzzlePhase::Judging, None);
            }
            (StudyInput::Hint, _) => self.hint(),
            _ => {}
        }
    }

    fn tick(&mut self, moment: &mut TickContext) -> bool {
        if let Some(answer) = AiTask::finish(&mut self.search) {
            self.take_in(answer, moment);
        }
        self.note_flaws(moment.progress);
        self.waited += moment.seconds;
        match self.phase.clone() {
            PuzzlePhase::Asking | PuzzlePhase::Solved | PuzzlePhase::Revealed => return false,
            PuzzlePhase::Posing | PuzzlePhase::Judging => {}
            PuzzlePhase::Refuting(None) if self.waited < 2.0 * BEAT => return true,
            _ if self.waited < BEAT => return true,
            PuzzlePhase::Refuting(Some(reply)) => {
                self.moves.push(reply);
                self.phase = PuzzlePhase::Refuting(None);
            }
            PuzzlePhase::Refuting(None) => {
                self.moves.truncate(self.sound);
                self.phase = PuzzlePhase::Asking;
            }
            PuzzlePhase::Replying => {
                self.play_next();
                self.phase = PuzzlePhase::Asking;
            }
            PuzzlePhase::Revealing if self.rest.is_empty() => self.phase = PuzzlePhase::Revealed,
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
            None => Annotations::default(),
        }
    }
}
