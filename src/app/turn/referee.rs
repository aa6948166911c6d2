//! Carries out requests on the match, and notes what the rest of the app must be told.

use super::computer::Thought;
use crate::{
    app::{
        flow::{Happening, Request},
        seating::{Purpose, Sitting},
        table::{Prompt, Table},
    },
    args::Player,
    record::Record,
    rules::{Match, Move, MoveError, Point, Seat, Termination, notation},
};

#[derive(Default)]
pub(super) struct News {
    pub happenings: Vec<Happening>,
    pub table_changed: bool,
    pub unsaved: bool,
}

pub(super) struct Referee {
    pub sitting: Sitting,
    pub news: News,
    /// Dropped on any change to the match, so a stale answer can never be played.
    pub thought: Option<Thought>,
    /// How often a hint has been asked for in this position, and the move once found.
    pub hints_asked: usize,
    pub hint: Option<Move>,
    earlier_wins: Vec<u32>,
}

impl Referee {
    pub fn new(sitting: Sitting) -> Self {
        let earlier_wins = vec![0; sitting.seats.len()];
        let mut referee =
            Self { sitting, news: News::default(), thought: None, hints_asked: 0, hint: None, earlier_wins };
        referee.rearranged();
        // Merely opening a game must not replace the one that is saved.
        referee.news.unsaved = false;
        referee
    }

    pub fn game(&self) -> &Match {
        &self.sitting.record.game
    }

    fn game_mut(&mut self) -> &mut Match {
        &mut self.sitting.record.game
    }

    /// Who is to move, unless nobody is.
    pub fn mover(&self) -> Option<Player> {
        let is_live = self.sitting.purpose != Purpose::Preview && self.game().outcome().is_none();
        is_live.then(|| self.sitting.seats[self.game().to_move().index()].player)
    }

    /// Whether the turn waits for a person. A pass is no choice, so it is played for them.
    pub fn awaits_person(&self) -> bool {
        self.mover() == Some(Player::Human) && self.game().legal_moves() != [Move::Pass]
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.sitting.seats[seat.index()].is_person()
    }

    pub fn answer(&mut self, request: Request) {
        let computer_to_move = matches!(self.mover(), Some(Player::Computer(_)));
        match request {
            Request::Play(_) | Request::Type(_) | Request::Explain(_) | Request::Hint if computer_to_move => {}
            Request::Begin(sitting) => *self = Self::new(*sitting),
            Request::Rematch => self.rematch(),
            Request::Play(attempt) => self.play(&attempt),
            Request::Type(text) => match notation::read_move(self.game().layout(), &text) {
                Ok(attempt) => self.play(&attempt),
                Err(cause) => self.refuse(None, cause.into()),
            },
            Request::Explain(point) => {
                if let Err(refusal) = self.game().state().check_pick(point) {
                    self.refuse(Some(point), refusal.into());
                }
            }
            Request::Undo => self.undo(),
            Request::Redo => self.redo(),
            Request::Hint => {
                self.hints_asked += 1;
                self.news.table_changed = true;
            }
            Request::Resign(seat) => self.terminate(Termination::Resigned(seat)),
            Request::OfferDraw => self.offer_draw(),
            Request::HandOver(seat, player) => {
                if let Some(occupant) = self.sitting.seats.get_mut(seat.index()) {
                    occupant.player = player;
                    self.changed();
                }
            }
        }
    }

    pub fn play(&mut self, attempt: &Move) {
        match self.game_mut().play(attempt) {
            Ok(_) => self.announce_last_move(),
            Err(refusal) => self.refuse(attempt.path().first().copied(), refusal.into()),
        }
    }

    fn announce_last_move(&mut self) {
        let played =
            self.game().plies().last().map(|ply| Happening::Played { seat: ply.seat, events: ply.events.clone() });
        self.news.happenings.extend(played);
        self.announce_end();
    }

    fn announce_end(&mut self) {
        if let Some(outcome) = self.game().outcome() {
            let only_computers = !self.sitting.seats.iter().any(|seat| seat.is_person());
            let triumph = outcome.winners.iter().any(|&seat| only_computers || self.is_person(seat));
            self.news.happenings.push(Happening::Ended { winners: outcome.winners, triumph });
        }
        self.changed();
    }

    fn refuse(&mut self, piece_on: Option<Point>, cause: MoveError) {
        self.news.happenings.push(Happening::Refused { piece_on, cause });
    }

    fn undo(&mut self) {
        let Sitting { record, seats, .. } = &mut self.sitting;
        if record.game.undo_to_turn_of(|seat| seats[seat.index()].is_person()) {
            self.rearranged();
        }
    }

    /// Replays a person's move and the answers to it.
    fn redo(&mut self) {
        while self.game_mut().redo().is_some() {
            self.announce_last_move();
            if self.awaits_person() {
                break;
            }
        }
    }

    fn terminate(&mut self, termination: Termination) {
        if self.game_mut().terminate(termination).is_ok() {
            self.announce_end();
        }
    }

    /// People at one screen agree among themselves. The computer agrees unless it is ahead.
    fn offer_draw(&mut self) {
        let ranking = self.game().state().ranking();
        if ranking.first().is_some_and(|leaders| leaders.iter().any(|&seat| self.is_person(seat))) {
            self.terminate(Termination::Agreed);
        } else {
            self.news.happenings.push(Happening::DrawDeclined);
        }
    }

    fn rematch(&mut self) {
        self.earlier_wins = self.score();
        self.sitting.record = Record::new(self.game().restarted());
        self.sitting.seed = self.sitting.seed.wrapping_add(1);
        self.rearranged();
    }

    fn rearranged(&mut self) {
        let arranged =
            Happening::Arranged { layout: self.game().layout(), view: self.game().view(Some(self.viewer())) };
        self.news.happenings.push(arranged);
        self.changed();
    }

    fn changed(&mut self) {
        (self.thought, self.hint, self.hints_asked) = (None, None, 0);
        self.news.table_changed = true;
        self.news.unsaved = true;
    }

    /// The seat whose knowledge the screen shows.
    fn viewer(&self) -> Seat {
        let mover = self.game().to_move();
        std::iter::once(mover).chain(Seat::all(self.game().seats())).find(|&seat| self.is_person(seat)).unwrap_or(mover)
    }

    fn score(&self) -> Vec<u32> {
        let mut score = self.earlier_wins.clone();
        for winner in self.game().outcome().into_iter().flat_map(|outcome| outcome.winners) {
            score[winner.index()] += 1;
        }
        score
    }

    pub fn table(&self) -> Table {
        let game = self.game();
        let mut hint = self
            .hint
            .as_ref()
            .and_then(|hint| game.state().check(hint).ok())
            .map(|hint| hint.path())
            .unwrap_or_default();
        if self.hints_asked < 2 {
            hint.truncate(1);
        }
        Table {
            game: game.game(),
            layout: game.layout(),
            purpose: self.sitting.purpose,
            seats: self.sitting.seats.clone(),
            view: game.view(Some(self.viewer())),
            plies: game.plies().to_vec(),
            prompt: self.awaits_person().then(|| Prompt::new(game.state())),
            can_undo: game.termination().is_some() || game.last_choice_by(|seat| self.is_person(seat)).is_some(),
            can_redo: game.can_redo(),
            score: self.score(),
            hint,
        }
    }
}
