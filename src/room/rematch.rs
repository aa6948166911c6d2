//! The next game between the same players, in which the first move passes on.

use super::{authority::Room, clock::CLOCK_TAG, setup::has_setup_phase};
use crate::{
    ai::Player,
    record::Record,
    rules::{Match, OptionRole, Options, Seat, Viewer},
};

impl Room {
    /// The room for the next game. `seed` deals whatever is dealt afresh.
    pub fn rematch(&self, seed: u64) -> Self {
        let old = self.game();
        let swaps_seats = self.rematch_swaps_seats();
        // People keep their armies, unless each has just seen the other's hidden one.
        let arranges_again = self.has_secrets() && self.people().len() > 1;
        let kept_army = |seat: Seat| {
            let old_seat = if swaps_seats { seat.rival() } else { seat };
            (self.is_person(old_seat) && !arranges_again).then_some(old_seat)
        };
        let keep: Vec<Option<Seat>> = Seat::all(old.seats()).map(kept_army).collect();
        let position = old.game().redeal(old.options(), &old.state_after(0).view(Viewer::Omniscient), &keep, seed);
        let next = match position {
            Some(position) => Match::new(old.game(), old.options(), Some(&position)).ok(),
            None => self.with_next_first_seat().and_then(|options| Match::new(old.game(), &options, None).ok()),
        };
        let mut record = Record::new(next.unwrap_or_else(|| old.restarted()));
        record.set_or_remove_tag(CLOCK_TAG, self.record.tag(CLOCK_TAG).unwrap_or_default());
        let mut config = self.config.clone();
        if swaps_seats {
            config.players.reverse();
        }
        let room = if arranges_again { Self::with_setup(record, config) } else { Self::new(record, config) };
        room.after(self)
    }

    /// Makes this room the rematch of `earlier`: it keeps the score, and refuses commands that were meant for that game.
    pub fn after(mut self, earlier: &Self) -> Self {
        self.config.earlier_wins = earlier.score();
        if earlier.rematch_swaps_seats() {
            self.config.earlier_wins.reverse();
        }
        if self.game().seats() > 2 && has_setup_phase(self.game().game(), self.game().options()) {
            self.start_with_seat_after(earlier.game().state_after(0).to_move());
        }
        Self { version: earlier.version + 1, position_version: earlier.version + 1, ..self }
    }

    /// Passes the first move on in a game for teams with armies, which keep their seats.
    fn start_with_seat_after(&mut self, last_first: Seat) {
        let first = Seat::from_index((last_first.index() + 1) % self.game().seats());
        if let Ok(game) = self.game().restarted_with(first) {
            self.record.game = game;
        }
        if let Some(setup) = &mut self.setup {
            setup.first = first;
        }
    }

    /// Before a rematch's first move: gives a seat to another computer, and starts the score again.
    pub fn replace_opponent(&mut self, seat: Seat, player: Player) {
        self.config.players[seat.index()] = player;
        self.config.earlier_wins.clear();
    }

    /// Whether the two players change sides, as they do where one side always starts. A set position, such as a
    /// handicap, is played again as it was.
    pub fn rematch_swaps_seats(&self) -> bool {
        let game = self.game();
        let is_dealt = game.game().deal(game.options(), 0).is_some();
        game.seats() == 2 && (is_dealt || game.unusual_start().is_none()) && self.with_next_first_seat().is_none()
    }

    /// The options with the next seat to start, in a game that has that option and began from its usual start.
    pub fn with_next_first_seat(&self) -> Option<Options> {
        let game = Some(self.game()).filter(|game| game.unusual_start().is_none())?;
        let spec = game.game().options(game.options()).into_iter().find(|spec| spec.role == OptionRole::FirstSeat)?;
        let next_seat = (game.state_after(0).to_move().index() + 1) % game.seats();
        let mut options = game.options().clone();
        options.set(spec.key, spec.open_choices().nth(next_seat)?.value);
        Some(options)
    }
}
