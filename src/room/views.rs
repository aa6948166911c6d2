//! What each recipient may see of a room. Everything that leaves a room for a recipient is built here.

use super::{
    authority::Room,
    guesses,
    offer::Offer,
    setup::SetupPhase,
    take_back,
    update::{Change, LegalMoves, PlayedPly, PlyText, Recipient, Snapshot, Status, Update},
};
use crate::{
    ai::Player,
    rules::{InformationSet, Move, Ply, Point, Seat, Termination, View, Viewer, notation},
};

impl Room {
    /// All that `to` may know, for a client that joins or returns.
    pub fn snapshot_for(&self, to: Recipient) -> Snapshot {
        let game = self.game();
        Snapshot {
            game: game.game().info().id.to_owned(),
            options: self.setup.as_ref().map_or(game.options(), |setup| &setup.options).clone(),
            has_secrets: self.has_secrets(),
            has_usual_start: game.unusual_start().is_none(),
            start: game.state_after(0).view(self.viewer(to)),
            plies: game.plies().iter().map(|ply| self.ply_text(ply)).collect(),
            record: self.record.shared().ok(),
            status: self.status_for(to),
        }
    }

    /// The position after `first` plies and the plies since, for showing them again.
    pub fn replay_for(&self, to: Recipient, first: usize) -> (View, Vec<PlayedPly>) {
        let plies = (first..self.game().plies().len()).map(|index| self.played_ply(to, index));
        (self.game().state_after(first).view(self.viewer(to)), plies.collect())
    }

    /// What a computer on `seat` decides by. The engine scores a position for its mover, so a seat that cannot just
    /// negate that score, or may not see what the mover sees, gets its own last turn. `None` if it has had none.
    pub fn information_set(&self, seat: Seat) -> Option<InformationSet> {
        let game = self.game();
        if game.to_move() == seat || game.seats() == 2 && !self.has_secrets() {
            return Some(game.information_set());
        }
        let last_turn = (0..game.plies().len()).rfind(|&plies| game.state_after(plies).to_move() == seat)?;
        Some(game.information_set_after(last_turn))
    }

    /// Every seat, and then the spectators, less those that are not in the audience.
    pub fn recipients(&self) -> impl Iterator<Item = Recipient> {
        let everyone = Seat::all(self.game().seats()).map(Recipient::Seat).chain([Recipient::Spectator]);
        everyone.filter(|to| self.audience.as_ref().is_none_or(|audience| audience.contains(to)))
    }

    /// Builds updates for these recipients only, which saves a server most of a move's work. Refusals always come.
    pub fn set_audience(&mut self, audience: Vec<Recipient>) {
        self.audience = Some(audience);
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn players(&self) -> &[Player] {
        &self.config.players
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    /// The seats that are still arranging an army.
    pub fn arranging(&self) -> &[Seat] {
        self.setup.as_ref().map_or(&[], |setup| &setup.waiting)
    }

    pub(super) fn has_secrets(&self) -> bool {
        self.setup.as_ref().map_or(self.game().state().has_secrets(), SetupPhase::has_secrets)
    }

    /// A loss on time stands, since the seat would have no time to play on with.
    pub(super) fn can_take_back(&self, seat: Seat) -> bool {
        let is_lost_on_time = matches!(self.game().termination(), Some(Termination::OutOfTime(_)))
            || self.clock.as_ref().is_some_and(|clock| !clock.out_of_time.is_empty());
        !is_lost_on_time && take_back::is_allowed(self.game(), seat, self.config.allows_take_backs)
    }

    pub(super) fn score(&self) -> Vec<u32> {
        let mut score = self.config.earlier_wins.clone();
        score.resize(self.game().seats(), 0);
        for winner in self.game().outcome().into_iter().flat_map(|outcome| outcome.winners) {
            score[winner.index()] = score[winner.index()].saturating_add(1);
        }
        score
    }

    pub(super) fn for_everyone(&self, change: impl Fn(Recipient) -> Change) -> Vec<Update> {
        self.recipients().map(|to| Update { to, change: change(to) }).collect()
    }

    pub(super) fn snapshot_update(&self, to: Recipient) -> Update {
        Update { to, change: Change::Snapshot(Box::new(self.snapshot_for(to))) }
    }

    pub(super) fn status_update(&self, to: Recipient) -> Update {
        Update { to, change: Change::Status(Box::new(self.status_for(to))) }
    }

    pub fn statuses(&self) -> Vec<Update> {
        self.recipients().map(|to| self.status_update(to)).collect()
    }

    /// The record for everyone, or nothing while it would give away unknown pieces.
    pub(super) fn records(&self) -> Vec<Update> {
        self.record.shared().map(|text| self.for_everyone(|_| Change::Record(text.clone()))).unwrap_or_default()
    }

    pub(super) fn played_ply(&self, to: Recipient, index: usize) -> PlayedPly {
        let view = self.game().state_after(index + 1).view(self.viewer(to));
        PlayedPly { index, ply: self.ply_text(&self.game().plies()[index]), view }
    }

    fn viewer(&self, to: Recipient) -> Viewer {
        match to {
            _ if self.config.shows_secrets && self.has_secrets() => Viewer::Omniscient,
            Recipient::Seat(seat) => Viewer::Seat(seat),
            Recipient::Spectator => Viewer::Spectator,
        }
    }

    fn ply_text(&self, ply: &Ply) -> PlyText {
        let played = notation::write_move(self.game().layout(), &ply.played);
        PlyText { seat: ply.seat, played, events: ply.events.clone(), continues: ply.continues }
    }

    fn status_for(&self, to: Recipient) -> Status {
        let (game, view) = (self.game(), self.game().view(self.viewer(to)));
        let seat = match to {
            Recipient::Seat(seat) => Some(seat),
            Recipient::Spectator => None,
        };
        let is_playing = self.setup.is_none() && view.outcome.is_none();
        let is_to_move = is_playing && seat == Some(game.to_move()) && self.is_person(game.to_move());
        Status {
            version: self.version,
            view,
            players: self.config.players.clone(),
            legal: is_to_move.then(|| self.legal_moves()),
            offer: self.offer.clone(),
            clock: self.clock_status(),
            termination: game.termination(),
            can_take_back: seat.is_some_and(|seat| self.can_take_back(seat)),
            can_redo: game.next_undone().is_some(),
            score: self.score(),
            guesses: seat.into_iter().flat_map(|seat| guesses::read(&self.record, seat)).collect(),
            arranging: self.arranging().to_vec(),
        }
    }

    fn legal_moves(&self) -> LegalMoves {
        let (state, layout) = (self.game().state(), self.game().layout());
        let moves = state.routed_moves();
        let mut starts: Vec<Point> = moves.iter().filter_map(Move::ends).map(|(from, _)| from).collect();
        starts.sort();
        starts.dedup();
        LegalMoves {
            moves: notation::write_moves(layout, &moves),
            links: starts.into_iter().map(|from| (from, state.links(from))).collect(),
            reaches: layout.points().filter_map(|point| Some((point, state.reach(point)?))).collect(),
            may_skip: state.may_skip(),
        }
    }
}
