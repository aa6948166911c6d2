//! A numbered puzzle, which is played freely and earns stars for a win in few moves.

use super::{
    activity::{StudyActivity, StudyBoard, TickContext},
    annotations::Annotations,
    playback::Playback,
};
use crate::{
    ai::{
        analysis::packs::{self, MOST_STARS, PackPuzzle},
        request::{AiRequest, AiResponse},
    },
    app::{
        model::{animation::AnimationCue, requests::StudyInput},
        platform::AiTask,
    },
    i18n::Phrase,
    rules::{GameRules, Match, Move, Seat, Viewer},
};

pub struct PackAttempt {
    pub puzzle: PackPuzzle,
    pub game: Match,
    /// The stars of this attempt, once it is won.
    pub stars: Option<u8>,
    /// A hint has been taken, or the solution seen, since the puzzle was opened.
    pub is_helped: bool,
    /// The solution, while it is being shown.
    pub solution: Option<Playback>,
    hint: Option<Hint>,
}

enum Hint {
    Searching(Option<AiTask>),
    Shown(Move),
}

impl PackAttempt {
    pub fn new(game: &'static dyn GameRules, index: usize) -> Option<Self> {
        let puzzle = PackPuzzle::new(game, index)?;
        Some(Self { game: puzzle.start.clone(), puzzle, stars: None, is_helped: false, solution: None, hint: None })
    }

    /// The name of the puzzle, if it is one of the game's usual starts.
    pub fn name(&self) -> Option<Phrase> {
        let (game, options) = (self.game.game(), self.game.options());
        let spec = game.options(options).into_iter().next().filter(|_| self.game.unusual_start().is_none())?;
        let chosen = spec.choices.iter().find(|choice| options.get(spec.key) == Some(choice.value))?;
        Some(spec.label_of(game.info(), chosen))
    }

    pub fn moves_made(&self) -> usize {
        packs::moves_in(&self.game)
    }

    pub fn accepts_move(&self) -> bool {
        self.game.outcome().is_none() && self.solution.is_none()
    }

    pub fn restart(&mut self) {
        self.game = self.puzzle.start.clone();
        self.stars = None;
        self.solution = None;
        self.hint = None;
    }

    pub fn undo(&mut self) {
        if self.solution.is_none() && self.game.undo_to_turn_of(|_| true) {
            self.stars = None;
            self.hint = None;
        }
    }

    /// Shows the next move. Where the solver cannot promise the fewest moves from any position, it first takes back
    /// those that left the known solution.
    pub fn hint(&mut self) {
        if self.stars.is_some() || self.solution.is_some() {
            return;
        }
        self.is_helped = true;
        if self.game.view(Viewer::Spectator).has_par() {
            self.hint = Some(Hint::Searching(Some(AiTask::start(self.game.information_set(), AiRequest::Advice))));
            return;
        }
        while !self.puzzle.solution.starts_with(&self.game.moves()) {
            self.game.undo();
        }
        self.hint = self.puzzle.solution.get(self.game.plies().len()).cloned().map(Hint::Shown);
    }

    pub fn reveal(&mut self) {
        self.restart();
        self.solution = Some(Playback::new(self.puzzle.solution.clone(), 0));
        self.is_helped = true;
    }
}

impl StudyActivity for PackAttempt {
    fn board(&self) -> StudyBoard<'_> {
        StudyBoard::new(&self.game, self.game.moves(), self.accepts_move(), Seat::FIRST)
    }

    fn handle_input(&mut self, input: &StudyInput) {
        match input {
            StudyInput::Move(attempt) if self.accepts_move() => {
                if self.game.play(attempt).is_ok() {
                    self.hint = None;
                }
            }
            StudyInput::Undo => self.undo(),
            StudyInput::Hint => self.hint(),
            StudyInput::Move(_) | StudyInput::Redo => {}
        }
    }

    fn tick(&mut self, context: &mut TickContext) -> bool {
        if let Some(solution) = &mut self.solution {
            solution.advance(context.seconds);
            if let Ok(game) = self.game.with_moves(solution.shown()) {
                self.game = game;
            }
            return solution.is_playing();
        }
        if let Some(Hint::Searching(task)) = &mut self.hint {
            match AiTask::finish(task) {
                Some(AiResponse::Advice(advice)) => self.hint = Some(Hint::Shown(advice.advised)),
                Some(_) => self.hint = None,
                None => {}
            }
            return true;
        }
        if self.stars.is_none() && self.game.outcome().is_some_and(|outcome| !outcome.winners.is_empty()) {
            let stars = self.puzzle.stars(self.moves_made()).min(MOST_STARS - u8::from(self.is_helped));
            self.stars = Some(stars);
            context.progress.earn_stars(self.game.game(), self.puzzle.index, stars);
            context.cues.push(if stars == MOST_STARS { AnimationCue::Triumph } else { AnimationCue::Finished });
        }
        false
    }

    fn annotations(&self) -> Annotations {
        let Some(Hint::Shown(next)) = &self.hint else { return Annotations::default() };
        let routed = self.game.state().check(next).ok();
        Annotations { arrows: routed.iter().map(Move::path).collect(), ..Annotations::default() }
    }
}
