//! Carries out requests on the match, and notes what the rest of the app must be told.

use super::{computer::Thought, counsel::Counsel, post, secrets::Secrets};
use crate::{
    ai,
    app::{
        floor::Floor,
        flow::{Attempt, Happening, Request, Snapshot},
        seating::{Purpose, Sitting},
        table::{Prompt, Table},
    },
    args::Player,
    record::Record,
    rules::{Match, Move, MoveError, Point, Seat, Termination, View, Viewer, notation},
};

#[derive(Default)]
pub(super) struct News {
    pub happenings: Vec<Happening>,
    pub attempts: Vec<Attempt>,
    pub table_changed: bool,
    pub unsaved: bool,
}

pub(super) struct Referee {
    pub sitting: Sitting,
    pub news: News,
    /// Dropped on any change to the match, so a stale answer can never be played.
    pub thought: Thought,
    pub counsel: Counsel,
    /// In a study, whether a person may try a move.
    is_open: bool,
    draft: Option<View>,
    /// The record, as it was opened or last offered for saving.
    written: String,
    secrets: Secrets,
    earlier_wins: Vec<u32>,
    is_upright: bool,
}

impl Referee {
    pub fn new(sitting: Sitting, is_upright: bool) -> Self {
        let earlier_wins = vec![0; sitting.seats.len()];
        let (news, thought, counsel, secrets, written) = Default::default();
        let mut referee = Self {
            sitting,
            news,
            thought,
            counsel,
            is_open: false,
            draft: None,
            written,
            secrets,
            earlier_wins,
            is_upright,
        };
        referee.begin();
        if referee.sitting.received_at.is_some() {
            referee.show_again_from(post::last_turn(referee.game()));
        }
        referee
    }

    fn begin(&mut self) {
        if self.sitting.purpose == Purpose::Play {
            self.sitting.record.identify(ai::fresh_seed());
            self.written = self.sitting.write_record();
        }
        self.resume();
    }

    /// Sets the board out.
    pub fn resume(&mut self) {
        self.rearranged();
        // A game that is merely looked at does not become the one in progress.
        self.news.unsaved = false;
    }

    fn show_again_from(&mut self, ply: usize) {
        let view = self.game().state_after(ply).view(self.secrets.viewer(&self.sitting));
        self.news.happenings = vec![Happening::Arranged { floor: self.floor(), view }];
        self.announce_plies_from(ply);
        if self.game().termination().is_some() {
            self.rearranged();
        }
        self.news.unsaved = false;
    }

    pub fn snapshot(&mut self) -> Snapshot {
        self.sitting.record.set_saved_now();
        let text = self.sitting.write_record();
        Snapshot { earlier: std::mem::replace(&mut self.written, text.clone()), text }
    }

    pub fn game(&self) -> &Match {
        &self.sitting.record.game
    }

    fn game_mut(&mut self) -> &mut Match {
        &mut self.sitting.record.game
    }

    /// Who is to move, unless nobody is.
    pub fn mover(&self) -> Option<Player> {
        match self.sitting.purpose {
            _ if self.game().outcome().is_some()
                || self.secrets.is_curtained(&self.sitting)
                || self.counsel.is_holding() =>
            {
                None
            }
            Purpose::Play | Purpose::Demo => Some(self.sitting.seats[self.game().to_move().index()].player),
            _ => self.is_open.then_some(Player::Human),
        }
    }

    /// Whether the turn waits for a person. A pass is no choice, so it is played for them.
    pub fn awaits_person(&self) -> bool {
        self.mover() == Some(Player::Human) && self.game().legal_moves() != [Move::Pass]
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.sitting.seats[seat.index()].is_person()
    }

    /// With `warns`, a person's move is held back until it is known not to be a blunder.
    pub fn answer(&mut self, request: Request, warns: bool) {
        let is_study = self.sitting.purpose.is_study();
        let is_others_turn = self.game().outcome().is_none() && !self.awaits_person();
        match request {
            Request::Undo if is_study => self.news.attempts.push(Attempt::Undo),
            Request::Redo if is_study => self.news.attempts.push(Attempt::Redo),
            Request::Hint if is_study => self.news.attempts.push(Attempt::Hint),
            Request::Play(_) | Request::Type(_) | Request::Explain(_) | Request::Hint if is_others_turn => {}
            // These replace the referee, and so are not its to answer.
            Request::Begin(_) | Request::Resume => {}
            Request::Follow(moves, is_open) => self.follow(&moves, is_open),
            Request::Draft(view) => {
                self.draft = Some(*view);
                self.rearranged();
            }
            Request::Insist(insists) => {
                self.news.table_changed = true;
                self.counsel.release().filter(|_| insists).into_iter().for_each(|attempt| self.play(&attempt));
            }
            Request::Save => self.news.unsaved = true,
            Request::PlayHere => (self.sitting.correspondent, self.news.table_changed) = (None, true),
            Request::Rewind => self.rewind(),
            Request::Rematch(deal) => self.rematch(deal),
            Request::Play(attempt) => self.attempt(attempt, warns),
            Request::Type(text) => match notation::read_move(self.game().layout(), &text) {
                Ok(attempt) => self.attempt(attempt, warns),
                Err(cause) => self.refuse(None, cause.into()),
            },
            Request::Explain(point) => self.explain(point),
            Request::Guess(letter) => {
                let view = self.view();
                self.news.unsaved |= self.secrets.guess(&mut self.sitting.record, &view, letter);
                self.news.table_changed = true;
            }
            Request::StopGuessing => {
                self.secrets.guessing = None;
                self.news.table_changed = true;
            }
            Request::LiftCurtain => {
                self.secrets.lift_curtain(self.game().to_move());
                self.rearranged();
            }
            Request::Undo => self.undo(),
            Request::Redo => self.redo(),
            Request::Hint => {
                self.counsel.hints_asked += usize::from(self.game().outcome().is_none());
                self.news.table_changed = true;
            }
            Request::Resign(seat) => self.terminate(Termination::Resigned(seat)),
            Request::OfferDraw => self.offer_draw(),
            Request::HandOver(seat, player) => {
                self.sitting.seats.get_mut(seat.index()).into_iter().for_each(|occupant| occupant.player = player);
                self.rearranged();
            }
        }
    }

    /// A person's move, which a study or a warning may have a say in.
    pub fn attempt(&mut self, attempt: Move, warns: bool) {
        let is_study = self.sitting.purpose.is_study();
        if !is_study && !warns {
            return self.play(&attempt);
        }
        match self.game().clone().play(&attempt) {
            Err(refusal) => return self.refuse(attempt.path().first().copied(), refusal.into()),
            Ok(_) if is_study => self.news.attempts.push(Attempt::Move(attempt)),
            Ok(_) => self.counsel.hold(attempt),
        }
        (self.is_open, self.news.table_changed) = (false, true);
    }

    /// Plays what is new in `moves` if that is one go's worth, and otherwise sets the board out afresh.
    fn follow(&mut self, moves: &[Move], is_open: bool) {
        let Ok(followed) = self.game().followed(moves) else { return };
        let before = self.game().plies().len();
        let added = followed.moves().starts_with(&self.game().moves()).then(|| &followed.plies()[before..]);
        let goes = added.map(|added| added.chunk_by(|_, next| next.continues).count());
        (*self.game_mut(), self.is_open) = (followed, is_open);
        match goes {
            Some(0..=1) => self.announce_plies_from(before),
            _ => self.rearranged(),
        }
    }

    fn rewind(&mut self) {
        let Some(plies) = self.counsel.help().coaching.and_then(|coaching| coaching.last_winnable) else { return };
        while self.game().plies().len() > plies && self.game_mut().undo() {}
        self.rearranged();
    }

    pub fn play(&mut self, attempt: &Move) {
        let before = self.game().plies().len();
        match self.game_mut().play(attempt) {
            Ok(_) => self.announce_plies_from(before),
            Err(refusal) => self.refuse(attempt.path().first().copied(), refusal.into()),
        }
    }

    /// An unknown enemy is picked in order to guess at it; any other piece, in order to move it.
    fn explain(&mut self, point: Point) {
        if self.sitting.purpose == Purpose::Play
            && self.game().state().has_secrets()
            && self.view().piece_at(point).is_some_and(|piece| !piece.face.is_known())
        {
            self.secrets.guessing = Some(point);
            self.news.table_changed = true;
        } else if let Err(refusal) = self.game().state().check_pick(point) {
            self.refuse(Some(point), refusal.into());
        }
    }

    fn announce_plies_from(&mut self, first: usize) {
        self.changed();
        let (game, viewer) = (&self.sitting.record.game, self.secrets.viewer(&self.sitting));
        for (index, ply) in game.plies().iter().enumerate().skip(first) {
            let link = game.plies()[..=index].iter().rev().take_while(|ply| ply.continues).count();
            let view = game.state_after(index + 1).view(viewer);
            self.news.happenings.push(Happening::Played { seat: ply.seat, events: ply.events.clone(), link, view });
        }
        self.announce_end();
    }

    fn announce_end(&mut self) {
        if let Some(outcome) = self.game().outcome().filter(|_| !self.sitting.purpose.is_study()) {
            let only_computers = !self.sitting.seats.iter().any(|seat| seat.is_person());
            let triumph = outcome.winners.iter().any(|&seat| only_computers || self.is_person(seat));
            self.news.happenings.push(Happening::Ended { winners: outcome.winners, triumph });
        }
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
        let before = self.game().plies().len();
        while self.game_mut().redo() {
            if self.game().next_undone().is_none_or(|next| self.is_person(next.seat) && next.is_choice()) {
                break;
            }
        }
        if self.game().plies().len() > before {
            self.announce_plies_from(before);
        }
    }

    pub fn terminate(&mut self, termination: Termination) {
        if self.game_mut().terminate(termination).is_ok() {
            // Everything is shown at the end.
            self.rearranged();
            self.announce_end();
        }
    }

    /// People at one screen agree among themselves. The computer agrees unless it is ahead.
    fn offer_draw(&mut self) {
        let (ranking, standings) = (self.game().state().ranking(), self.view().standings);
        let share = |side: &Vec<Seat>| side.iter().map(|seat| standings[seat.index()].share).sum::<f32>();
        let lead = ranking.first().map_or(0.0, share);
        if ranking.iter().any(|side| share(side) >= lead && side.iter().any(|&seat| self.is_person(seat))) {
            self.terminate(Termination::Agreed);
        } else {
            self.news.happenings.push(Happening::DrawDeclined);
        }
    }

    fn rematch(&mut self, deal: u64) {
        self.earlier_wins = self.score();
        self.sitting.seed = self.sitting.seed.wrapping_add(1);
        let (old, people) = (self.game(), self.sitting.seats.iter().map(|seat| seat.is_person()).collect::<Vec<_>>());
        let position = old.game().redeal(old.options(), &old.state_after(0).view(Viewer::Referee), &people, deal);
        let dealt = position.and_then(|position| Match::new(old.game(), old.options(), Some(&position)).ok());
        self.sitting.record = Record::new(dealt.unwrap_or_else(|| old.restarted()));
        self.sitting.correspondent = None;
        self.begin();
    }

    /// Lays the board again if the window's shape asks for it. The match is as it was.
    pub fn fit(&mut self, is_upright: bool) {
        let before = self.floor();
        self.is_upright = is_upright;
        if self.floor() != before {
            self.news.table_changed = true;
            self.news.happenings.push(Happening::Arranged { floor: self.floor(), view: self.view() });
        }
    }

    fn rearranged(&mut self) {
        self.changed();
        self.news.happenings.push(Happening::Arranged { floor: self.floor(), view: self.view() });
    }

    fn changed(&mut self) {
        (self.thought, self.counsel) = Default::default();
        self.secrets.turn_is_now(self.sitting.record.game.to_move());
        self.news.table_changed = true;
        self.news.unsaved = true;
    }

    fn floor(&self) -> Floor {
        Floor::of(self.game(), self.is_upright)
    }

    fn view(&self) -> View {
        self.draft.clone().unwrap_or_else(|| self.game().view(self.secrets.viewer(&self.sitting)))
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
        Table {
            game: game.game(),
            options: game.options().clone(),
            floor: self.floor(),
            purpose: self.sitting.purpose,
            seats: self.sitting.seats.clone(),
            facing: Secrets::facing(&self.sitting),
            view: self.view(),
            plies: game.plies().to_vec(),
            prompt: self.awaits_person().then(|| Prompt::new(game.state())),
            is_curtained: self.secrets.is_curtained(&self.sitting),
            has_usual_start: game.unusual_start().is_none(),
            can_undo: game.termination().is_some() || game.last_choice_by(|seat| self.is_person(seat)).is_some(),
            can_redo: game.next_undone().is_some(),
            score: self.score(),
            help: self.counsel.help(),
            record: Some(self.written.clone()).filter(|text| !text.is_empty() && !game.is_concealed()),
            post: post::standing(&self.sitting),
            guesses: self.secrets.guesses(&self.sitting),
            guessing: self.secrets.guessing,
        }
    }
}
