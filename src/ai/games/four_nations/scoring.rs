//! A move's score: the expected result of its battle, and of the position that each result leaves (one-ply expectimax).

use super::{
    attraction,
    board::{BeliefBoard, Soldier, value},
    flags,
    levels::Skills,
    odds::ByRank,
    threats,
};
use crate::{
    ai::Style,
    rules::{
        GameEvent, InformationSet, Point, Seat,
        games::luzhanqi::{BattleLoser, Rank, are_allies},
    },
};

/// The weights of the influence map, of the team's own next attacks, and of the danger to the enemies' flags.
const ATTRACTION: f32 = 0.14;
const INITIATIVE: f32 = 0.35;
const PRESSURE: f32 = 0.22;
const CAMP_BONUS: f32 = 8.0;
/// What a battle with a wholly unknown piece is worth for what it shows.
const PROBE_BONUS: f32 = 50.0;
/// The cost of each recent move that a move would undo, which keeps a piece from going to and fro.
const RETRACING_COST: f32 = 12.0;
const RECENT_PLIES: usize = 24;
/// A result that is less likely is not worth evaluating.
const NEGLIGIBLE: f32 = 0.01;

pub(super) struct Scorer<'a> {
    info_set: &'a InformationSet,
    board: BeliefBoard<'a>,
    skills: &'a Skills,
    seat: Seat,
    /// What any attack is worth for putting off the draw. It grows with each quiet move.
    impatience: f32,
    attraction: Vec<ByRank>,
}

impl<'a> Scorer<'a> {
    pub fn new(info_set: &'a InformationSet, board: BeliefBoard<'a>, skills: &'a Skills) -> Self {
        let seat = info_set.now.to_move;
        let is_battle = |event: &GameEvent| event.victim().is_some();
        let quiet = info_set.plies.iter().rev().take_while(|ply| !ply.events.iter().any(is_battle)).count() as f32;
        let impatience = quiet * quiet / 12.0;
        let team = Seat::all(info_set.now.standings.len()).filter(|&friend| are_allies(friend, seat));
        let defended: Vec<Seat> = team.filter(|&friend| skills.defence[usize::from(friend != seat)] > 0.0).collect();
        let attraction = attraction::map(&board, seat, PROBE_BONUS + impatience, &defended);
        Self { info_set, board, skills, seat, impatience, attraction }
    }

    /// The team's expected lead in pieces.
    pub fn material(&self) -> f32 {
        let signed =
            |it: &Soldier| if are_allies(it.owner, self.seat) { it.expected_value() } else { -it.expected_value() };
        self.board.soldiers().map(|(_, soldier)| signed(soldier)).sum()
    }

    /// The expected result of a move's battle alone.
    pub fn gain(&self, rank: Rank, to: Point) -> f32 {
        let Some(defender) = self.board.at(to) else { return 0.0 };
        defender.attack_gain[rank as usize] + defender.chance_of(Rank::Flag) * defender.flag_value
    }

    pub fn score(&self, rank: Rank, from: Point, to: Point) -> f32 {
        let pull = |point: Point| {
            let shelter = if self.board.is_camp(point) { CAMP_BONUS } else { 0.0 };
            ATTRACTION * self.attraction[point.index()][rank as usize] + shelter
        };
        let arrival = if self.board.is_headquarters(to) { -value(rank) } else { pull(to) };
        let mut arrived = self.board.clone();
        arrived.set(to, self.board.at(from));
        arrived.set(from, None);
        let Some(defender) = self.board.at(to) else {
            return self.outlook(&arrived) + arrival - pull(from) - RETRACING_COST * self.retracings(from, to);
        };
        let doubt = 1.0 - defender.odds.iter().map(|chance| chance * chance).sum::<f32>();
        let mut score = self.gain(rank, to) + PROBE_BONUS * doubt + self.impatience - pull(from);
        for loser in [BattleLoser::Defender, BattleLoser::Both, BattleLoser::Attacker] {
            let (chance, odds) = defender.after_attack(rank, loser);
            if chance < NEGLIGIBLE {
                continue;
            }
            let survivor = defender.with_odds(odds);
            let mut after = arrived.clone();
            match loser {
                BattleLoser::Defender => score += chance * arrival,
                BattleLoser::Both => after.set(to, None),
                BattleLoser::Attacker => after.set(to, Some(&survivor)),
            }
            score += chance * self.outlook(&after);
        }
        score
    }

    /// What the next round of moves promises and threatens, once the seat has moved.
    fn outlook(&self, board: &BeliefBoard) -> f32 {
        let skills = self.skills;
        let threats = (skills.caution > 0.0).then(|| threats::of_each_seat(board, self.seat, skills.combines));
        let for_seat = |seat: Seat| {
            let threat = threats.map_or(0.0, |threats| threats[seat.index()]);
            let (threat_weight, danger_weight) = match (are_allies(seat, self.seat), skills.combines) {
                (true, true) => (INITIATIVE, -skills.defence[usize::from(seat != self.seat)]),
                (true, false) => (0.0, -skills.defence[usize::from(seat != self.seat)]),
                (false, true) => (-skills.caution, PRESSURE),
                (false, false) => (-skills.caution, 0.0),
            };
            threat_weight * threat + if danger_weight == 0.0 { 0.0 } else { danger_weight * flags::danger(board, seat) }
        };
        Seat::all(self.info_set.now.standings.len()).map(for_seat).sum()
    }

    fn retracings(&self, from: Point, to: Point) -> f32 {
        let recent = self.info_set.plies.iter().rev().take(RECENT_PLIES).filter(|ply| ply.seat == self.seat);
        recent.filter(|ply| ply.played.ends() == Some((to, from))).count() as f32
    }

    /// How well a move suits a style.
    pub fn suits(&self, style: Style, from: Point, to: Point) -> i32 {
        let beside = |point: Point, is_friend: bool| {
            let others =
                self.board.near(point).iter().filter(|&other| other != from).filter_map(|it| self.board.at(it));
            others.filter(|other| are_allies(other.owner, self.seat) == is_friend).count() as i32
        };
        match style {
            Style::Balanced => 0,
            Style::Rusher => beside(to, false) - beside(from, false),
            Style::Builder => beside(to, true) - beside(from, true),
            Style::Blocker => i32::from(self.board.is_camp(to)) - i32::from(self.board.is_camp(from)),
            Style::Trader => i32::from(self.board.at(to).is_some()),
        }
    }
}
