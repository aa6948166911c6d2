//! A position's text: the rows and the seat to move, and then a `key=value` field for whatever those do not show.

use super::{PointSet, Position, Variant, definition::PlacingPrizes};
use crate::{
    i18n::{Phrase, quoted},
    rules::{
        Face, Point, Seat, SetupError,
        board::Board,
        notation::{self, Glyph, bad_piece},
    },
};

/// Written for a seat that has made no step yet.
const NO_STEP: &str = "-";

fn numbers(text: &str) -> Option<Vec<u8>> {
    text.split(',').map(|number| number.parse::<u8>().ok()).collect()
}

impl<const N: usize> Position<N> {
    pub fn read(variant: &'static Variant<N>, text: &str) -> Result<Self, SetupError> {
        let text = notation::plain_text(text);
        let (fields, words): (Vec<&str>, Vec<&str>) = text.split_whitespace().partition(|word| word.contains('='));
        let pins = variant.placing.is_some_and(|rules| rules.prizes == PlacingPrizes::Pin);
        let marks = if pins { Face::PINNED.to_string() } else { String::new() };
        let (glyphs, to_move) = notation::read_position(&variant.layout, 2, &marks, &words.join(" "))?;
        let mut position = Self::empty(variant, to_move);
        for glyph in glyphs {
            position.add(glyph).ok_or_else(|| bad_piece(&variant.layout, glyph, position.piece_letters()))?;
        }
        if let Some(rows) = variant.rows {
            if let Some(field) = fields.first() {
                return Err(SetupError::BadPosition(phrase!("position-field", given = quoted(field))));
            }
            let has_row = |stones: PointSet<N>| stones.iter().any(|stone| rows.won_at(stones, stone).next().is_some());
            let Self { pieces, .. } = position;
            return Ok(Self { pieces, has_row: pieces.map(has_row), to_move, ..Self::start(variant) });
        }
        position.hands = [0, 1].map(|index| position.implied_hand(Seat::from_index(index)));
        for field in fields {
            let refused = || SetupError::BadPosition(phrase!("position-field", given = quoted(field)));
            position.read_field(field).ok_or_else(refused)?;
        }
        let count = |seat: Seat| position.on_board(seat) + usize::from(position.hands[seat.index()]);
        let dead = |seat: Seat| {
            if seat == Seat::FIRST { position.pinned_first } else { position.pinned & !position.pinned_first }.len()
        };
        notation::check_counts(2, to_move, |seat| (count(seat) + dead(seat), position.piece_counts(seat).1))?;
        position.counts = [0, 1].map(|index| count(Seat::from_index(index)) as u8);
        if let Some(fault) = position.fault() {
            return Err(SetupError::BadPosition(fault));
        }
        position.open_if_blocked();
        Ok(position)
    }

    /// Puts a glyph's piece on the board. `None` if it is no piece of this game.
    fn add(&mut self, Glyph { point, mark, letter }: Glyph) -> Option<()> {
        let height = letter.to_digit(10).filter(|&height| height > 0);
        let is_owner = |&seat: &Seat| self.side(seat).letter == letter || self.side(seat).pile > 1 && height.is_some();
        let owner = Seat::all(2).find(is_owner)?;
        if mark.is_none() {
            self.pieces[owner.index()] |= PointSet::of(point);
        } else {
            self.pinned |= PointSet::of(point);
            if owner == Seat::FIRST {
                self.pinned_first |= PointSet::of(point);
            }
        }
        if let Some(height) = height.filter(|_| self.side(owner).pile > 1) {
            self.set_beneath(point, height as usize - 1);
        }
        Some(())
    }

    fn piece_letters(&self) -> Phrase {
        let [first, second] = [0, 1].map(|index| self.variant.sides[index].letter);
        if self.has_piles() { phrase!("piece-animal") } else { phrase!("piece-either", first = first, second = second) }
    }

    fn on_board(&self, seat: Seat) -> usize {
        self.pieces[seat.index()].iter().map(|point| 1 + self.beneath(point)).sum()
    }

    /// A seat's hand when the text gives none: if it can lose no piece, all that are not on the board.
    fn implied_hand(&self, seat: Seat) -> u8 {
        let side = self.side(seat);
        if self.variant.rows.is_some() {
            return side.hand;
        }
        let missing = side.total.saturating_sub(self.on_board(seat)) as u8;
        if self.variant.can_lose_pieces(seat) { 0 } else { missing.min(side.hand) }
    }

    /// `None` if the field is not one that this game has, or its value is out of range.
    fn read_field(&mut self, field: &str) -> Option<()> {
        let variant = self.variant;
        let point = |name: &str| variant.layout.find(name);
        match field.split_once('=')? {
            ("hand", value) => {
                self.hands = numbers(value)?.try_into().ok()?;
                return Seat::all(2).all(|seat| self.hands[seat.index()] <= self.side(seat).hand).then_some(());
            }
            ("owed", value) if variant.has_removals() => {
                let owed = numbers(value).filter(|owed| owed[0] > 0)?;
                self.owed.get_mut(..owed.len())?.copy_from_slice(&owed);
            }
            ("then", value) if variant.has_removals() => self.next_mover = Seat::parse(value, 2)?,
            ("at", value) if variant.capture.chooses => self.arrival = Some(point(value)?),
            ("bait", value) if variant.forced_bait => self.bait = Some(point(value)?),
            ("last", value) if variant.capture.void_return => {
                let step = |text: &str| match text.split_once('-')? {
                    _ if text == NO_STEP => Some(None),
                    (from, to) => point(from).zip(point(to)).map(Some),
                };
                let (first, second) = value.split_once(',')?;
                self.last_steps = [step(first)?, step(second)?];
            }
            ("moves", value) if variant.sides.iter().any(|side| side.survives.is_some()) => {
                self.moves_made = value.parse().ok()?;
            }
            _ => return None,
        }
        Some(())
    }

    /// Why no game could go on from this position, if none could.
    fn fault(&self) -> Option<Phrase> {
        let is_short = |&seat: &Seat| self.count(seat) < self.side(seat).total && !self.variant.can_lose_pieces(seat);
        if let Some(seat) = Seat::all(2).find(is_short) {
            let total = self.side(seat).total;
            return Some(phrase!("position-too-few", seat = seat.number(), found = self.count(seat), total = total));
        }
        let total: usize = self.variant.sides.iter().map(|side| side.total).sum();
        if let Some(seat) = Seat::all(2).max_by_key(|&seat| self.count(seat)) {
            let most = total - self.count(seat.rival());
            if self.count(seat) > most {
                return Some(phrase!("position-too-many", seat = seat.number(), found = self.count(seat), most = most));
            }
        }
        let is_own = |point: Point| self.pieces[self.to_move.index()].contains(point);
        let is_choice = self.owed == [1, 0, 0, 0] && self.arrival.is_some_and(is_own);
        let lacks_choice =
            (self.arrival.is_some() || self.owes_removal() && self.variant.capture.chooses) && !is_choice;
        if lacks_choice || self.owes_removal() && self.removable().is_empty() {
            return Some(phrase!("position-nothing-owed"));
        }
        let is_placing = self.hands != [0; 2] || self.owes_removal();
        (!self.pinned.is_empty() && !is_placing).then(|| phrase!("position-pinned"))
    }

    pub(super) fn write_fields(&self) -> Vec<String> {
        let name = |point: Point| self.layout().name(point);
        let mut fields = Vec::new();
        if Seat::all(2).any(|seat| self.hands[seat.index()] != self.implied_hand(seat)) {
            fields.push(format!("hand={},{}", self.hands[0], self.hands[1]));
        }
        if let Some(last) = self.owed.iter().rposition(|&count| count > 0) {
            fields.push(format!("owed={}", self.owed[..=last].iter().map(u8::to_string).collect::<Vec<_>>().join(",")));
            if self.next_mover == self.to_move {
                fields.push(format!("then={}", self.next_mover));
            }
        }
        fields.extend(self.arrival.map(|point| format!("at={}", name(point))));
        fields.extend(self.bait.map(|point| format!("bait={}", name(point))));
        if self.last_steps != [None; 2] {
            let step = |(from, to): (Point, Point)| format!("{}-{}", name(from), name(to));
            fields
                .push(format!("last={}", self.last_steps.map(|last| last.map_or(NO_STEP.to_owned(), step)).join(",")));
        }
        if self.moves_made > 0 {
            fields.push(format!("moves={}", self.moves_made));
        }
        fields
    }
}
