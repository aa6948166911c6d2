//! Carries out requests on the match, and notes what the rest of the app must be told.

use super::{by_links, computer::PendingAiMove, draw::DrawOffer, hints::Hints, secrets::Secrets, take_back};
use crate::{
    ai::{self, Player},
    app::{
        look::geometry::BoardGeometry,
        model::{
            local_state::LocalState,
            match_view::{MatchView, MoveOptions},
            requests::{StudyInput, TurnRequest},
            session::{Session, SessionPurpose},
            updates::{MatchUpdate, SaveRequest},
        },
    },
    record::Record,
    rules::{
        Match, Move, MoveError, Point, Seat, Termination, View, Viewer,
        notation::{self, NotationError},
    },
};

#[derive(Default)]
pub(super) struct News {
    pub updates: Vec<MatchUpdate>,
    pub attempts: Vec<StudyInput>,
    pub table_changed: bool,
    pub unsaved: bool,
}

pub(super) struct Referee {
    pub session: Session,
    pub news: News,
    /// Dropped on any change to the match, so a stale answer can never be played.
    pub pending_move: PendingAiMove,
    pub hints: Hints,
    pub draw_offer: Option<DrawOffer>,
    /// In a study, whether a person may try a move.
    is_open: bool,
    draft: Option<View>,
    /// The record, as it was opened or last offered for saving.
    written: String,
    /// An imported game as it was opened, until a save would lose part of it.
    original: Option<Record>,
    secrets: Secrets,
    is_portrait: bool,
}

impl Referee {
    pub fn new(session: Session, is_portrait: bool) -> Self {
        let original = take_back::original_to_keep(&session);
        let (news, pending_move, hints, secrets, written) = Default::default();
        let mut referee = Self {
            session,
            news,
            pending_move,
            hints,
            draw_offer: None,
            is_open: false,
            draft: None,
            written,
            original,
            secrets,
            is_portrait,
        };
        referee.begin();
        if referee.session.is_just_received {
            referee.show_again_from(by_links::last_turn(referee.game()));
        }
        referee
    }

    fn begin(&mut self) {
        if self.session.purpose == SessionPurpose::Play {
            self.session.record.identify(ai::fresh_seed());
            self.written = self.session.write_record();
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
        let view = self.game().state_after(ply).view(self.secrets.viewer(&self.session));
        self.news.updates = vec![MatchUpdate::BoardReset { geometry: self.geometry(), view }];
        self.announce_plies_from(ply);
        if self.game().termination().is_some() {
            self.rearranged();
        }
        self.news.unsaved = false;
    }

    pub fn snapshot(&mut self) -> SaveRequest {
        self.session.record.set_saved_now();
        let text = self.session.write_record();
        let superseded = self.original.take_if(|original| take_back::loses_part_of(original, &text));
        SaveRequest { earlier: std::mem::replace(&mut self.written, text.clone()), text, superseded }
    }

    pub fn game(&self) -> &Match {
        &self.session.record.game
    }

    fn game_mut(&mut self) -> &mut Match {
        &mut self.session.record.game
    }

    /// Who is to move, unless nobody is.
    pub fn mover(&self) -> Option<Player> {
        let is_held_up = self.secrets.is_curtained(&self.session)
            || self.hints.is_holding()
            || self.draw_offer.is_some()
            || by_links::is_remote(&self.session, self.game().to_move());
        match self.session.purpose {
            _ if is_held_up || self.game().outcome().is_some() => None,
            SessionPurpose::Play | SessionPurpose::Demo => {
                Some(self.session.seats[self.game().to_move().index()].player)
            }
            _ => self.is_open.then_some(Player::Human),
        }
    }

    /// Whether the turn waits for a person. A pass is no choice, so it is played for them.
    pub fn awaits_person(&self) -> bool {
        self.mover() == Some(Player::Human) && self.game().legal_moves() != [Move::Pass]
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.session.seats[seat.index()].is_person()
    }

    /// With `warns`, a person's move is held back until it is known not to be a blunder.
    pub fn answer(&mut self, request: TurnRequest, warns: bool) {
        let is_study = self.session.purpose.is_study();
        let is_others_turn = self.game().outcome().is_none() && !self.awaits_person();
        match request {
            TurnRequest::Undo if is_study => self.news.attempts.push(StudyInput::Undo),
            TurnRequest::Redo if is_study => self.news.attempts.push(StudyInput::Redo),
            TurnRequest::Hint if is_study => self.news.attempts.push(StudyInput::Hint),
            TurnRequest::Play(_) | TurnRequest::Type(_) | TurnRequest::Explain(_) | TurnRequest::Hint
                if is_others_turn => {}
            // These replace the referee, and so are not its to answer.
            TurnRequest::Begin(_) | TurnRequest::Resume => {}
            TurnRequest::Follow(moves, is_open) => self.follow(&moves, is_open),
            TurnRequest::Draft(view) => {
                self.draft = Some(*view);
                self.rearranged();
            }
            TurnRequest::ConfirmMove(insists) => {
                self.news.table_changed = true;
                self.hints.release().filter(|_| insists).into_iter().for_each(|attempt| self.play(&attempt));
            }
            TurnRequest::Save => self.news.unsaved = true,
            TurnRequest::PlayHere => {
                self.session.local.link_seat = None;
                self.changed();
            }
            TurnRequest::Rewind => self.rewind(),
            TurnRequest::Rematch(deal) => self.rematch(deal),
            TurnRequest::Play(attempt) => self.attempt(attempt, warns),
            TurnRequest::Type(text) => match notation::read_move(self.game().layout(), &text) {
                // A seat is resigned from the menu, which asks first.
                Ok(Move::Resign(_)) => self.refuse(None, NotationError::NotAMove.into()),
                Ok(attempt) => self.attempt(attempt, warns),
                Err(cause) => self.refuse(None, cause.into()),
            },
            TurnRequest::Explain(point) => self.explain(point),
            TurnRequest::Guess(letter) => {
                let view = self.view();
                self.news.updates.extend(self.secrets.guessing.map(|point| MatchUpdate::Guessed(point, letter)));
                self.news.unsaved |= self.secrets.guess(&mut self.session.record, &view, letter);
                self.news.table_changed = true;
            }
            TurnRequest::StopGuessing => {
                self.secrets.guessing = None;
                self.news.table_changed = true;
            }
            TurnRequest::LiftCurtain => {
                self.secrets.lift_curtain(&mut self.session);
                self.rearranged();
            }
            TurnRequest::Undo => self.undo(),
            TurnRequest::Redo => self.redo(),
            TurnRequest::Hint => {
                self.hints.hints_asked += usize::from(self.game().outcome().is_none());
                self.news.table_changed = true;
            }
            TurnRequest::Resign(seat) => self.resign(seat),
            TurnRequest::OfferDraw(seat) => self.offer_draw(seat),
            TurnRequest::AnswerDraw(accepts) => self.answer_draw(accepts),
            TurnRequest::HandOver(seat, player) => self.hand_over(seat, player),
        }
    }

    /// A person's move, which a study or a warning may have a say in.
    pub fn attempt(&mut self, attempt: Move, warns: bool) {
        let is_study = self.session.purpose.is_study();
        if !is_study && !warns {
            return self.play(&attempt);
        }
        match self.game().clone().play(&attempt) {
            Err(refusal) => return self.refuse(attempt.path().first().copied(), refusal.into()),
            Ok(_) if is_study => self.news.attempts.push(StudyInput::Move(attempt)),
            Ok(_) => self.hints.hold(attempt),
        }
        (self.is_open, self.news.table_changed) = (false, true);
    }

    /// Plays what is new in `moves` if that is one go's worth, and otherwise sets the board out afresh.
    fn follow(&mut self, moves: &[Move], is_open: bool) {
        let Ok(followed) = self.game().with_moves(moves) else { return };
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
        let Some(plies) = self.hints.help().coaching.and_then(|coaching| coaching.last_winnable) else { return };
        while self.game().plies().len() > plies && self.game_mut().undo() {}
        self.taken_back();
    }

    pub fn play(&mut self, attempt: &Move) {
        let (before, is_persons) = (self.game().plies().len(), self.is_person(self.game().to_move()));
        match self.game_mut().play(attempt) {
            Ok(_) => {
                if is_persons {
                    self.session.remarks.clear();
                }
                self.announce_plies_from(before);
            }
            Err(refusal) => self.refuse(attempt.path().first().copied(), refusal.into()),
        }
    }

    /// An unknown enemy is picked in order to guess at it; any other piece, in order to move it.
    fn explain(&mut self, point: Point) {
        if self.session.purpose == SessionPurpose::Play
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
        let (game, viewer) = (&self.session.record.game, self.secrets.viewer(&self.session));
        for (index, ply) in game.plies().iter().enumerate().skip(first) {
            let link = game.plies()[..=index].iter().rev().take_while(|ply| ply.continues).count();
            let view = game.state_after(index + 1).view(viewer);
            self.news.updates.push(MatchUpdate::Played { seat: ply.seat, events: ply.events.clone(), link, view });
        }
        self.announce_end();
    }

    fn announce_end(&mut self) {
        if let Some(outcome) = self.game().outcome().filter(|_| !self.session.purpose.is_study()) {
            let only_computers = !self.session.seats.iter().any(|seat| seat.is_person());
            let triumph = outcome.winners.iter().any(|&seat| only_computers || self.is_person(seat));
            self.news.updates.push(MatchUpdate::Ended { winners: outcome.winners, triumph });
        }
    }

    fn refuse(&mut self, piece_on: Option<Point>, cause: MoveError) {
        self.news.updates.push(MatchUpdate::Refused { piece_on, cause });
    }

    fn undo(&mut self) {
        if take_back::is_allowed(&self.session) {
            let Session { record, seats, .. } = &mut self.session;
            record.game.undo_to_turn_of(|seat| seats[seat.index()].is_person());
            self.taken_back();
        }
    }

    fn taken_back(&mut self) {
        self.rearranged();
        self.news.updates.push(MatchUpdate::TakenBack);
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
        if self.game().outcome().is_none() && self.session.local.link_seat.is_none() {
            self.draw_offer = Some(DrawOffer::new(&self.session, seat));
            self.news.table_changed = true;
        }
    }

    pub fn answer_draw(&mut self, accepts: bool) {
        let Some(mut offer) = self.draw_offer.take() else { return };
        self.news.table_changed = true;
        match offer.unanswered.pop() {
            Some(seat) if !accepts => self.news.updates.push(MatchUpdate::DrawDeclined(seat)),
            _ if offer.unanswered.is_empty() => self.terminate(Termination::Agreed),
            _ => self.draw_offer = Some(offer),
        }
    }

    pub fn hand_over(&mut self, seat: Seat, player: Player) {
        let Some(seat_config) = self.session.seats.get_mut(seat.index()) else { return };
        let was_person = seat_config.is_person();
        seat_config.player = player;
        if seat_config.is_person() != was_person {
            self.secrets.drop_curtain(&mut self.session);
            self.session.local.is_imported |= self.game().seats() == 1;
        }
        self.rearranged();
    }

    fn rematch(&mut self, deal: u64) {
        let allows_take_backs = self.session.local.allows_take_backs;
        self.session.local = LocalState { earlier_wins: self.score(), allows_take_backs, ..Default::default() };
        self.session.seed = self.session.seed.wrapping_add(1);
        let (old, people) = (self.game(), self.session.seats.iter().map(|seat| seat.is_person()).collect::<Vec<_>>());
        let position = old.game().redeal(old.options(), &old.state_after(0).view(Viewer::Omniscient), &people, deal);
        let dealt = position.and_then(|position| Match::new(old.game(), old.options(), Some(&position)).ok());
        self.session.record = Record::new(dealt.unwrap_or_else(|| old.restarted()));
        (self.original, self.session.remarks, self.secrets) = Default::default();
        self.begin();
        // Otherwise a restart would bring back the last game's result.
        self.news.unsaved = true;
    }

    /// Lays the board again if the window's shape asks for it. The match is as it was.
    pub fn fit(&mut self, is_portrait: bool) {
        let before = self.geometry();
        self.is_portrait = is_portrait;
        if self.geometry() != before {
            self.news.table_changed = true;
            self.news.updates.push(MatchUpdate::BoardReset { geometry: self.geometry(), view: self.view() });
        }
    }

    fn rearranged(&mut self) {
        self.changed();
        self.news.updates.push(MatchUpdate::BoardReset { geometry: self.geometry(), view: self.view() });
    }

    fn changed(&mut self) {
        (self.pending_move, self.hints, self.draw_offer) = Default::default();
        self.secrets.turn_is_now(self.session.record.game.to_move());
        self.news.table_changed = true;
        self.news.unsaved = true;
    }

    fn geometry(&self) -> BoardGeometry {
        BoardGeometry::of(self.game(), self.is_portrait)
    }

    fn view(&self) -> View {
        self.draft.clone().unwrap_or_else(|| self.game().view(self.secrets.viewer(&self.session)))
    }

    fn score(&self) -> Vec<u32> {
        let mut score = self.session.local.earlier_wins.clone();
        score.resize(self.session.seats.len(), 0);
        for winner in self.game().outcome().into_iter().flat_map(|outcome| outcome.winners) {
            score[winner.index()] = score[winner.index()].saturating_add(1);
        }
        score
    }

    pub fn match_view(&self) -> MatchView {
        let game = self.game();
        MatchView {
            game: game.game(),
            options: game.options().clone(),
            geometry: self.geometry(),
            purpose: self.session.purpose,
            seats: self.session.seats.clone(),
            facing: Secrets::facing(&self.session),
            view: self.view(),
            plies: game.plies().to_vec(),
            move_options: self.awaits_person().then(|| MoveOptions::new(game.state())),
            is_curtained: self.secrets.is_curtained(&self.session),
            has_usual_start: game.unusual_start().is_none(),
            can_undo: take_back::is_allowed(&self.session),
            can_redo: game.next_undone().is_some(),
            score: self.score(),
            help: self.hints.help(),
            record: Some(self.written.clone()).filter(|text| !text.is_empty() && !game.is_concealed()),
            post: by_links::standing(&self.session),
            local: self.session.local.clone(),
            remarks: self.session.remarks.clone(),
            draw_offer: self
                .draw_offer
                .as_ref()
                .and_then(|offer| Some((offer.offered_by, offer.asked()?)))
                .filter(|&(_, asked)| self.is_person(asked)),
            guesses: self.secrets.guesses(&self.session),
            guessing: self.secrets.guessing,
        }
    }
}
