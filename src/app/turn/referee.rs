//! Carries out requests on the match, and notes what the rest of the app must be told.

use super::{computer::Thought, counsel::Counsel, draw::DrawOffer, post, secrets::Secrets, take_back};
use crate::{
    ai,
    app::{
        floor::Floor,
        flow::{Attempt, Happening, Request, Snapshot},
        local_state::LocalState,
        seating::{Purpose, Sitting},
        table::{Prompt, Table},
    },
    args::Player,
    record::Record,
    rules::{
        Match, Move, MoveError, Point, Seat, Termination, View, Viewer,
        notation::{self, NotationError},
    },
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
    pub draw_offer: Option<DrawOffer>,
    /// In a study, whether a person may try a move.
    is_open: bool,
    draft: Option<View>,
    /// The record, as it was opened or last offered for saving.
    written: String,
    /// An imported game as it was opened, until a save would lose part of it.
    original: Option<Record>,
    secrets: Secrets,
    is_upright: bool,
}

impl Referee {
    pub fn new(sitting: Sitting, is_upright: bool) -> Self {
        let original = take_back::original_to_keep(&sitting);
        let (news, thought, counsel, secrets, written) = Default::default();
        let mut referee = Self {
            sitting,
            news,
            thought,
            counsel,
            draw_offer: None,
            is_open: false,
            draft: None,
            written,
            original,
            secrets,
            is_upright,
        };
        referee.begin();
        if referee.sitting.is_just_received {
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
        let superseded = self.original.take_if(|original| take_back::loses_part_of(original, &text));
        Snapshot { earlier: std::mem::replace(&mut self.written, text.clone()), text, superseded }
    }

    pub fn game(&self) -> &Match {
        &self.sitting.record.game
    }

    fn game_mut(&mut self) -> &mut Match {
        &mut self.sitting.record.game
    }

    /// Who is to move, unless nobody is.
    pub fn mover(&self) -> Option<Player> {
        let is_held_up = self.secrets.is_curtained(&self.sitting)
            || self.counsel.is_holding()
            || self.draw_offer.is_some()
            || post::is_remote(&self.sitting, self.game().to_move());
        match self.sitting.purpose {
            _ if is_held_up || self.game().outcome().is_some() => None,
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
            Request::PlayHere => {
                self.sitting.local.link_seat = None;
                self.changed();
            }
            Request::Rewind => self.rewind(),
            Request::Rematch(deal) => self.rematch(deal),
            Request::Play(attempt) => self.attempt(attempt, warns),
            Request::Type(text) => match notation::read_move(self.game().layout(), &text) {
                // A seat is resigned from the menu, which asks first.
                Ok(Move::Resign(_)) => self.refuse(None, NotationError::NotAMove.into()),
                Ok(attempt) => self.attempt(attempt, warns),
                Err(cause) => self.refuse(None, cause.into()),
            },
            Request::Explain(point) => self.explain(point),
            Request::Guess(letter) => {
                let view = self.view();
                self.news.happenings.extend(self.secrets.guessing.map(|point| Happening::Guessed(point, letter)));
                self.news.unsaved |= self.secrets.guess(&mut self.sitting.record, &view, letter);
                self.news.table_changed = true;
            }
            Request::StopGuessing => {
                self.secrets.guessing = None;
                self.news.table_changed = true;
            }
            Request::LiftCurtain => {
                self.secrets.lift_curtain(&mut self.sitting);
                self.rearranged();
            }
            Request::Undo => self.undo(),
            Request::Redo => self.redo(),
            Request::Hint => {
                self.counsel.hints_asked += usize::from(self.game().outcome().is_none());
                self.news.table_changed = true;
            }
            Request::Resign(seat) => self.resign(seat),
            Request::OfferDraw(seat) => self.offer_draw(seat),
            Request::AnswerDraw(accepts) => self.answer_draw(accepts),
            Request::HandOver(seat, player) => self.hand_over(seat, player),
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
        let is_taken_back = self.game().moves().starts_with(&followed.moves());
        (*self.game_mut(), self.is_open) = (followed, is_open);
        match goes {
            Some(0..=1) => self.announce_plies_from(before),
            _ if is_taken_back => self.taken_back(),
            _ => self.rearranged(),
        }
    }

    fn rewind(&mut self) {
        let Some(plies) = self.counsel.help().coaching.and_then(|coaching| coaching.last_winnable) else { return };
        while self.game().plies().len() > plies && self.game_mut().undo() {}
        self.taken_back();
    }

    pub fn play(&mut self, attempt: &Move) {
        let (before, is_persons) = (self.game().plies().len(), self.is_person(self.game().to_move()));
        match self.game_mut().play(attempt) {
            Ok(_) => {
                if is_persons {
                    self.sitting.remarks.clear();
                }
                self.announce_plies_from(before);
            }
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
        if take_back::is_allowed(&self.sitting) {
            let Sitting { record, seats, .. } = &mut self.sitting;
            record.game.undo_to_turn_of(|seat| seats[seat.index()].is_person());
            self.taken_back();
        }
    }

    fn taken_back(&mut self) {
        self.rearranged();
        self.news.happenings.push(Happening::TakenBack);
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

    /// Among more than two seats it is a move, after which the others play on.
    pub fn resign(&mut self, seat: Seat) {
        if self.game().seats() > 2 {
            self.play(&Move::Resign(seat));
        } else {
            self.terminate(Termination::Resigned(seat));
        }
    }

    fn terminate(&mut self, termination: Termination) {
        if self.game_mut().terminate(termination).is_ok() {
            // Everything is shown at the end.
            self.rearranged();
            self.announce_end();
        }
    }

    /// A game by links has nobody here to answer.
    fn offer_draw(&mut self, seat: Seat) {
        if self.game().outcome().is_none() && self.sitting.local.link_seat.is_none() {
            self.draw_offer = Some(DrawOffer::new(&self.sitting, seat));
            self.news.table_changed = true;
        }
    }

    pub fn answer_draw(&mut self, accepts: bool) {
        let Some(mut offer) = self.draw_offer.take() else { return };
        self.news.table_changed = true;
        match offer.unanswered.pop() {
            Some(seat) if !accepts => self.news.happenings.push(Happening::DrawDeclined(seat)),
            _ if offer.unanswered.is_empty() => self.terminate(Termination::Agreed),
            _ => self.draw_offer = Some(offer),
        }
    }

    pub fn hand_over(&mut self, seat: Seat, player: Player) {
        let Some(occupant) = self.sitting.seats.get_mut(seat.index()) else { return };
        let was_person = occupant.is_person();
        occupant.player = player;
        if occupant.is_person() != was_person {
            self.secrets.drop_curtain(&mut self.sitting);
            self.sitting.local.is_imported |= self.game().seats() == 1;
        }
        self.rearranged();
    }

    fn rematch(&mut self, deal: u64) {
        let allows_take_backs = self.sitting.local.allows_take_backs;
        self.sitting.local = LocalState { earlier_wins: self.score(), allows_take_backs, ..Default::default() };
        self.sitting.seed = self.sitting.seed.wrapping_add(1);
        let (old, people) = (self.game(), self.sitting.seats.iter().map(|seat| seat.is_person()).collect::<Vec<_>>());
        let position = old.game().redeal(old.options(), &old.state_after(0).view(Viewer::Referee), &people, deal);
        let dealt = position.and_then(|position| Match::new(old.game(), old.options(), Some(&position)).ok());
        self.sitting.record = Record::new(dealt.unwrap_or_else(|| old.restarted()));
        (self.original, self.sitting.remarks, self.secrets) = Default::default();
        self.begin();
        // Otherwise a restart would bring back the last game's result.
        self.news.unsaved = true;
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
        (self.thought, self.counsel, self.draw_offer) = Default::default();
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
        let mut score = self.sitting.local.earlier_wins.clone();
        score.resize(self.sitting.seats.len(), 0);
        for winner in self.game().outcome().into_iter().flat_map(|outcome| outcome.winners) {
            score[winner.index()] = score[winner.index()].saturating_add(1);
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
            can_undo: take_back::is_allowed(&self.sitting),
            can_redo: game.next_undone().is_some(),
            score: self.score(),
            help: self.counsel.help(),
            record: Some(self.written.clone()).filter(|text| !text.is_empty() && !game.is_concealed()),
            post: post::standing(&self.sitting),
            local: self.sitting.local.clone(),
            remarks: self.sitting.remarks.clone(),
            draw_offer: self
                .draw_offer
                .as_ref()
                .and_then(|offer| Some((offer.offered_by, offer.asked()?)))
                .filter(|&(_, asked)| self.is_person(asked)),
            guesses: self.secrets.guesses(&self.sitting),
            guessing: self.secrets.guessing,
        }
    }
}
