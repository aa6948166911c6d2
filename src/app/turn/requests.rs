//! Turns each [`TurnRequest`] into commands to the room, or into a change of the client's own state.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{active_session::ActiveSession, local_game::LocalGame};
use crate::{
    app::{
        common::window,
        model::{
            devices::Devices,
            requests::{StudyInput, TurnRequest},
            session::{Session, SessionPurpose},
            updates::MatchUpdate,
        },
        settings::Settings,
    },
    room::{OfferKind, SeatAction},
    rules::{Point, Seat, notation},
};

pub(super) fn handle(
    mut requests: ResMut<Messages<TurnRequest>>,
    mut active: ResMut<ActiveSession>,
    primary_window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    mut devices: ResMut<Devices>,
) {
    let is_portrait = window::is_portrait(primary_window.size());
    let mut is_replaced = false;
    for request in requests.drain() {
        let is_rematch = matches!(request, TurnRequest::Rematch(_) | TurnRequest::Challenge(..));
        is_replaced |= is_rematch || matches!(request, TurnRequest::Begin(_) | TurnRequest::Resume);
        match request {
            _ if is_replaced && request.names_points() => {}
            TurnRequest::Begin(session) => begin(&mut active, *session, is_portrait),
            TurnRequest::Resume => resume(&mut active),
            _ => {
                if let Some(game) = active.on_board() {
                    if is_rematch && game.host.rematch_swaps_seats() {
                        devices.swap_claims();
                    }
                    game.handle(request, settings.blunder_warning && !game.client.local.forbids_help);
                } else if let Some(game) = active.online_on_board() {
                    game.handle(request);
                }
            }
        }
    }
    if window::is_minimised(&primary_window) {
        return;
    }
    if let Some(game) = active.on_board() {
        game.client.set_portrait(is_portrait);
    }
    if let Some(game) = &mut active.online {
        game.set_portrait(is_portrait);
    }
}

fn begin(active: &mut ActiveSession, mut session: Session, is_portrait: bool) {
    if let Some(game) = &mut active.game {
        game.cancel_thinking();
    }
    if session.purpose != SessionPurpose::Play {
        active.overlay = LocalGame::new(session, is_portrait);
        return;
    }
    let has_news = session.is_just_received || !session.remarks.is_empty();
    match &mut active.game {
        // The game in progress has been opened again, from the title or the library. Someone else may be looking now.
        Some(game) if !has_news && game.client.is_saved_game() && game.host.was_saved_as(&session.write_record()) => {
            game.client.unveiled = None;
            resume(active);
        }
        _ => *active = ActiveSession { game: LocalGame::new(session, is_portrait), ..default() },
    }
}

fn resume(active: &mut ActiveSession) {
    if let Some(game) = &mut active.game {
        active.overlay = None;
        game.show_afresh();
    } else if let Some(game) = &mut active.online {
        active.overlay = None;
        game.reset_board();
    }
}

impl LocalGame {
    /// With `checks_blunders`, a person's move is held back until it is known not to be one.
    fn handle(&mut self, request: TurnRequest, checks_blunders: bool) {
        let client = &mut self.client;
        let is_study = client.purpose.is_study();
        let is_others_turn = !client.is_over() && !client.awaits_person();
        let layout = client.public().layout();
        match request {
            TurnRequest::Undo if is_study => client.output.study_inputs.push(StudyInput::Undo),
            TurnRequest::Redo if is_study => client.output.study_inputs.push(StudyInput::Redo),
            TurnRequest::Hint if is_study => client.output.study_inputs.push(StudyInput::Hint),
            TurnRequest::Play(_) | TurnRequest::Type(_) | TurnRequest::Explain(_) | TurnRequest::Hint
                if is_others_turn => {}
            TurnRequest::Hint | TurnRequest::Rewind if client.local.forbids_help => {}
            // These choose the game on the board, so `handle` has dealt with them.
            TurnRequest::Begin(_) | TurnRequest::Resume => {}
            TurnRequest::Rematch(deal) => {
                if let Some(next) = self.rematch(deal, None) {
                    *self = next;
                }
            }
            TurnRequest::Challenge(character, deal) => {
                if let Some(next) = self.rematch(deal, Some(character)) {
                    *self = next;
                }
            }
            TurnRequest::Play(attempt) => {
                if attempt.path().into_iter().all(|point| layout.contains(point)) {
                    self.try_move(notation::write_move(layout, &attempt), checks_blunders);
                }
            }
            TurnRequest::Type(text) => self.try_move(text, checks_blunders),
            TurnRequest::ConfirmMove(wanted) => self.release_held_move(wanted),
            TurnRequest::Explain(point) => self.explain(point),
            TurnRequest::Guess(letter) => self.guess(letter),
            TurnRequest::StopGuessing => {
                client.guessing = None;
                client.output.view_changed = true;
            }
            TurnRequest::LiftCurtain => {
                client.lift_curtain();
                client.output.needs_save = true;
                self.show_afresh();
            }
            TurnRequest::Hint => {
                self.hints.hints_asked += usize::from(!client.is_over());
                client.note_help();
                client.output.view_changed = true;
            }
            TurnRequest::Undo => {
                if let Some(seat) = client.seat_to_take_back() {
                    client.note_help();
                    self.agree_at_once(seat, OfferKind::TakeBack);
                }
            }
            TurnRequest::Redo => {
                if client.public().status.can_redo {
                    self.agree_at_once(self.client.to_move(), OfferKind::Redo);
                }
            }
            TurnRequest::Rewind => {
                if let Some(plies) = self.hints.view().coaching.and_then(|coaching| coaching.last_winnable) {
                    client.note_help();
                    let updates = self.host.rewind_to(plies);
                    self.receive(&updates);
                }
            }
            TurnRequest::Resign(seat) => self.send(seat, SeatAction::Resign),
            // A game by links has nobody here to answer.
            TurnRequest::OfferDraw(_) if client.local.link_seat.is_some() => {}
            TurnRequest::OfferDraw(seat) => {
                self.pending_move.draw_task = None;
                self.send(seat, SeatAction::Offer(OfferKind::Draw));
            }
            TurnRequest::Answer(accepts) => {
                if let Some((_, asked)) = client.draw_question() {
                    self.send(asked, SeatAction::Answer(accepts));
                }
            }
            TurnRequest::HandOver(seat, player) => self.set_player(seat, player),
            TurnRequest::Arrange(army) => self.send_while_arranging(SeatAction::Arrange(army.to_string())),
            TurnRequest::FinishArranging => self.finish_arranging(),
            TurnRequest::Follow(moves, accepts_move) => {
                client.accepts_move = accepts_move;
                client.output.view_changed = true;
                let updates = self.host.set_moves(&moves);
                self.receive(&updates);
            }
            TurnRequest::Draft(view) => {
                client.draft = Some(*view);
                client.reset_board();
            }
            TurnRequest::Save => client.output.needs_save = true,
            TurnRequest::PlayHere => {
                client.local.link_seat = None;
                client.output.view_changed = true;
                client.output.needs_save = true;
            }
        }
    }

    /// A study and the blunder check each want a move checked first, and decide for themselves whether to play it.
    fn try_move(&mut self, text: String, checks_blunders: bool) {
        let only_checks = checks_blunders || self.client.purpose.is_study();
        self.send(
            self.client.to_move(),
            if only_checks { SeatAction::CheckMove(text) } else { SeatAction::Move(text) },
        );
    }

    /// At one screen, Undo and Redo need nobody's consent, so every seat accepts the offer.
    fn agree_at_once(&mut self, offered_by: Seat, kind: OfferKind) {
        self.send(offered_by, SeatAction::Offer(kind));
        let offer = self.client.public().status.offer.clone().filter(|offer| offer.kind == kind);
        for seat in offer.into_iter().flat_map(|offer| offer.waiting) {
            self.send(seat, SeatAction::Answer(true));
        }
    }

    /// Picking an unknown enemy piece starts a guess at it. For any other, the room says why it cannot move.
    fn explain(&mut self, point: Point) {
        let client = &mut self.client;
        let is_unknown = client.view().piece_at(point).is_some_and(|piece| !piece.face.is_known());
        if client.purpose == SessionPurpose::Play && client.public().has_secrets && is_unknown {
            client.guessing = Some(point);
            client.output.view_changed = true;
        } else {
            let name = client.public().layout().name(point).to_owned();
            self.send(self.client.to_move(), SeatAction::CheckPiece(name));
        }
    }

    fn guess(&mut self, letter: Option<char>) {
        let Some(point) = self.client.guessing.take() else { return };
        let name = self.client.public().layout().name(point).to_owned();
        self.send(self.client.to_move(), SeatAction::Guess { point: name, letter });
        let output = &mut self.client.output;
        output.updates.push(MatchUpdate::Guessed(point, letter));
        output.view_changed = true;
        output.needs_save = true;
    }

    fn send_while_arranging(&mut self, action: SeatAction) {
        if let Some(seat) = self.client.arranging_seat().filter(|_| !self.client.is_curtained()) {
            self.send(seat, action);
        }
    }

    fn finish_arranging(&mut self) {
        self.send_while_arranging(SeatAction::Ready);
        // The screen passes to the next person, whose replica has not changed and so brings no update to show.
        if self.client.arranging_seat().is_some() {
            self.client.reset_board();
        }
    }
}
