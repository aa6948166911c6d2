//! Whatever a client sends, a room does not panic, a refusal changes nothing, and the log rebuilds the room.

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use super::{RoomState, Sender, TokenHash, creation};
use crate::{
    online::{
        protocol::{ArmyChoice, ClientMessage, NewRoom, Request, Target, encode},
        testing::{SETUPS, any_damage, client_messages, code, new_room, requests},
    },
    room::Recipient,
    rules::Seat,
};

const NOW: u64 = 1_000;

fn sender(number: usize) -> Sender {
    Sender { token: TokenHash::of(&format!("{number:032x}").parse().unwrap()), lag: 0 }
}

/// A room and its log, kept as a room's task keeps them.
struct LoggedRoom {
    state: RoomState,
    log: Vec<String>,
}

impl LoggedRoom {
    fn create(room: NewRoom) -> Option<Self> {
        let log = vec![encode(&creation(room, sender(0).token, NOW, 1).ok()?)];
        Some(Self { state: RoomState::replay(&log).unwrap(), log })
    }

    fn request(&mut self, from: usize, id: u64, request: &Request) {
        let before = everything_shown(&mut self.state);
        match self.state.request(&sender(from), id, request, &[], NOW) {
            Ok(mut step) => {
                self.state.start_if_ready(&mut step, || 1).unwrap();
                self.log.extend(step.entry.as_ref().map(encode));
            }
            Err(cause) => assert_eq!(everything_shown(&mut self.state), before, "{request:?} was refused: {cause}"),
        }
    }

    fn seat_people(&mut self, count: usize) {
        for person in 0..count {
            let join = Request::Join {
                name: String::new(),
                portrait: None,
                seat: None,
                army: ArmyChoice::Dealt,
                is_ready: true,
            };
            self.request(person, 0, &join);
        }
    }

    fn check_replay(mut self) {
        assert_eq!(everything_shown(&mut RoomState::replay(&self.log).unwrap()), everything_shown(&mut self.state));
    }
}

fn everything_shown(state: &mut RoomState) -> Vec<String> {
    let info = state.info(&code(), &[]);
    let recipients = Seat::all(info.seats.len()).map(Recipient::Seat).chain([Recipient::Spectator]);
    recipients.map(|to| encode(&state.snapshot(to, NOW).unwrap())).chain([encode(&info)]).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_new_room_is_refused_or_can_be_started(setup: Index, damage in any_damage()) {
        let text = damage.apply(&encode(&client_messages(*setup.get(&SETUPS))[0]));
        if let Ok(ClientMessage::Hello { target: Target::Create { room, .. }, .. }) = serde_json::from_str(&text)
            && let Some(mut room) = LoggedRoom::create(*room)
        {
            room.seat_people(6);
            prop_assert!(room.state.info(&code(), &[]).has_started());
            room.check_replay();
        }
    }

    #[test]
    fn damaged_requests_from_anyone_leave_a_log_that_replays(
        setup: Index,
        seated in 0..5usize,
        sent in prop::collection::vec((0..3usize, any::<Index>(), prop::option::of(any_damage())), 1..10),
    ) {
        let setup = *setup.get(&SETUPS);
        let (mut room, requests) = (LoggedRoom::create(new_room(setup)).unwrap(), requests(setup));
        room.seat_people(seated);
        for (id, (from, pick, damage)) in (1..).zip(sent) {
            let mut request = pick.get::<Request>(&requests).clone();
            if let Request::Game(command) = &mut request {
                command.version = room.state.snapshot(Recipient::Spectator, NOW).unwrap().status.version;
            }
            let text = damage.iter().fold(encode(&request), |text, damage| damage.apply(&text));
            if let Ok(request) = serde_json::from_str(&text) {
                room.request(from, id, &request);
            }
        }
        room.check_replay();
    }
}
