//! Checking a person's request, and turning it into an event.

use super::{
    entry::{Event, Millis},
    events::{Effects, Step},
    game::LONGEST_LAG,
    model::{Holder, RoomState},
    token_hash::TokenHash,
};
use crate::{
    online::{
        Rejection, clean_name,
        protocol::{ArmyChoice, Request},
    },
    record::MAX_MOVES,
    room::{Command, CommandError, OfferKind, SeatAction, TimeControl},
    rules::{Seat, games::luzhanqi::Army},
};

/// A log of this many entries takes only what is needed to finish the game.
pub const LONGEST_LOG: u64 = 20_000;

/// Who sends a request.
#[derive(Clone)]
pub struct Sender {
    pub token: TokenHash,
    /// The round trip to their device.
    pub lag: Millis,
}

impl RoomState {
    /// Carries out a request. `present` has the tokens that are connected. A refusal changes nothing.
    pub fn request(
        &mut self,
        sender: &Sender,
        id: u64,
        request: &Request,
        present: &[TokenHash],
        now: Millis,
    ) -> Result<Step, Rejection> {
        let key = sender.token.derive(id);
        if self.requests.contains(&key) {
            return Ok(Step::default());
        }
        self.admit(&sender.token)?;
        match self.event_for(sender, request, present)? {
            None => Ok(Step::default()),
            Some(Event::Acted {
                seat,
                action: action @ (SeatAction::CheckMove(_) | SeatAction::CheckPiece(_)),
                ..
            }) => {
                let updates = self.act(seat, action, now, 0)?;
                Ok(Step { entry: None, effects: Effects { updates, ..Effects::default() } })
            }
            Some(event) if self.version >= LONGEST_LOG && !helps_to_finish(&event) => {
                Err(refused(CommandError::NotNow))
            }
            Some(event) => self.record(event, Some(key), now),
        }
    }

    /// How long after the deadline the clock runs out, given that this request has arrived.
    pub fn grace_for(&self, sender: &Sender, request: &Request) -> Millis {
        let is_move = matches!(request, Request::Game(Command { action: SeatAction::Move(_), .. }));
        let mover = self.game.as_ref().and_then(|game| game.seat_to_move());
        if is_move && mover == self.seat_of(&sender.token) { sender.lag.min(LONGEST_LAG) } else { LONGEST_LAG }
    }

    /// `None` if the request has come true already.
    fn event_for(&self, sender: &Sender, request: &Request, present: &[TokenHash]) -> Result<Option<Event>, Rejection> {
        let own_seat = self.seat_of(&sender.token).ok_or(Rejection::NotSeated);
        let needs_host =
            matches!(request, Request::SetPlayer { .. } | Request::Swap(..) | Request::Remove(_) | Request::Lock(_));
        let may_follow_start = matches!(
            request,
            Request::Lock(_) | Request::Game(_) | Request::StandIn(_) | Request::Rematch { .. } | Request::Say(_)
        );
        if self.game.is_some() && !may_follow_start {
            return Err(Rejection::AlreadyStarted);
        } else if needs_host && Some(own_seat.clone()?) != self.host() {
            return Err(Rejection::NotHost);
        }
        Ok(Some(match *request {
            Request::Join { ref name, portrait, seat, ref army, is_ready } => Event::Joined {
                token: sender.token.clone(),
                seat: self.seat_to_take(seat, own_seat.ok())?,
                name: clean_name(name).ok_or(Rejection::BadName)?,
                portrait,
                army: self.checked_army(army)?,
                is_ready,
            },
            Request::SetReady(is_ready) => Event::ReadySet { seat: own_seat?, is_ready },
            Request::Leave => Event::Left(own_seat?),
            Request::SetPlayer { seat, .. } if self.member(seat).is_ok() => return Err(Rejection::SeatTaken),
            Request::SetPlayer { seat, player } => Event::PlayerSet { seat, player },
            Request::Swap(first, second) => Event::Swapped(first, second),
            Request::Remove(seat) if own_seat == Ok(seat) => Event::Left(seat),
            Request::Remove(seat) => Event::Removed(seat),
            Request::Lock(is_locked) => Event::Locked(is_locked),
            Request::Game(ref command) => self.action_event(own_seat?, command, sender.lag)?,
            Request::StandIn(seat) => {
                self.check_absent(seat, own_seat?, present)?;
                Event::StoodIn(seat)
            }
            Request::Rematch { game_number } => return self.rematch_event(own_seat?, game_number),
            Request::Say(reaction) => Event::Said(own_seat?, reaction),
        }))
    }

    fn seat_to_take(&self, wanted: Option<Seat>, own: Option<Seat>) -> Result<Seat, Rejection> {
        let is_free = |seat: Seat| self.holder(seat).map(|holder| matches!(holder, Holder::Free));
        match wanted.or(own) {
            Some(seat) if Some(seat) == own || is_free(seat)? => Ok(seat),
            Some(_) => Err(Rejection::SeatTaken),
            None => Seat::all(self.seats.len()).find(|&seat| is_free(seat) == Ok(true)).ok_or(Rejection::RoomFull),
        }
    }

    fn checked_army(&self, army: &ArmyChoice) -> Result<ArmyChoice, Rejection> {
        match army {
            _ if !self.has_armies() => Ok(ArmyChoice::Dealt),
            ArmyChoice::Given(text) => match text.parse::<Army>() {
                Ok(army) => Ok(ArmyChoice::Given(army.to_string())),
                Err(cause) => Err(refused(cause.into())),
            },
            ArmyChoice::Arrange | ArmyChoice::Dealt => Ok(army.clone()),
        }
    }

    fn action_event(&self, seat: Seat, Command { version, action }: &Command, lag: Millis) -> Result<Event, Rejection> {
        let game = self.started_game()?;
        let is_allowed = match action {
            SeatAction::SetPlayer(_) | SeatAction::Offer(OfferKind::Redo) => false,
            SeatAction::Offer(OfferKind::TakeBack) => !self.is_over(),
            SeatAction::Move(_) => game.record().game.plies().len() < MAX_MOVES,
            _ => true,
        };
        if !is_allowed {
            return Err(refused(CommandError::NotNow));
        } else if !game.is_current(*version, action) {
            return Err(refused(CommandError::Outdated));
        }
        let lag = if matches!(action, SeatAction::Move(_)) { lag.min(LONGEST_LAG) } else { 0 };
        Ok(Event::Acted { seat, action: action.clone(), lag })
    }

    fn check_absent(&self, seat: Seat, asker: Seat, present: &[TokenHash]) -> Result<(), Rejection> {
        self.started_game()?;
        let is_present = seat == asker || present.contains(&self.member(seat)?.token);
        if is_present || self.setup.clock.is_some_and(TimeControl::is_slow) {
            Err(Rejection::NotAbsent)
        } else {
            Ok(())
        }
    }

    fn rematch_event(&self, seat: Seat, game_number: u32) -> Result<Option<Event>, Rejection> {
        self.started_game()?;
        if game_number < self.game_number {
            Ok(None)
        } else if game_number == self.game_number && self.is_over() {
            Ok(Some(Event::RematchAsked(seat)))
        } else {
            Err(refused(CommandError::NotNow))
        }
    }
}

/// These are bounded by the length of a game. Refusing them would let a losing player freeze it by filling the log.
fn helps_to_finish(event: &Event) -> bool {
    matches!(event, Event::Acted { action: SeatAction::Move(_) | SeatAction::Resign | SeatAction::Ready, .. })
}

fn refused(cause: CommandError) -> Rejection {
    Rejection::Game { piece_on: None, cause }
}
