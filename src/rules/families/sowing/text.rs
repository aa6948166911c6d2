//! Reads a position such as `5,5,0,5,5/5,5,X,5,5 1 score=10,0`. `notation::write_position` writes it.

use super::{Position, Variant};
use crate::{
    i18n::{Phrase, quoted},
    rules::{Point, Seat, SetupError, heaps::CLAIMED, notation},
};

impl Position {
    pub fn read(variant: &'static Variant, text: &str) -> Result<Self, SetupError> {
        Self::parse(variant, &notation::plain_text(text)).map_err(SetupError::BadPosition)
    }

    fn parse(variant: &'static Variant, text: &str) -> Result<Self, Phrase> {
        let [board, seat, ref fields @ ..] = text.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(phrase!("position-shape"));
        };
        let mut position = Self::start(variant);
        let rows: Vec<&str> = board.split('/').collect();
        if rows.len() != 2 {
            return Err(phrase!("position-rows", expected = variant.layout.rows().len(), found = rows.len()));
        }
        for (number, (row, points)) in (1_usize..).zip(rows.iter().zip(variant.layout.rows())) {
            let cells: Vec<&str> = row.split(',').collect();
            if cells.len() != points.len() {
                return Err(phrase!("position-holes", row = number, expected = points.len(), found = cells.len()));
            }
            for (&point, cell) in points.iter().zip(cells) {
                position.read_hole(point, cell)?;
            }
        }
        position.to_move = Seat::parse(seat, 2)
            .ok_or_else(|| phrase!("position-seat", seats = position.scores.len(), given = quoted(seat)))?;
        position.scores = match fields {
            [] => [0; 2],
            [field] => read_scores(field).ok_or_else(|| phrase!("position-scores", given = quoted(field)))?,
            [_, extra, ..] => return Err(phrase!("position-field", given = quoted(extra))),
        };
        let found = position.seeds_on_board() + position.scores.map(usize::from).iter().sum::<usize>();
        if found > variant.total_seeds() {
            Err(phrase!("position-too-many-seeds", found = found, most = variant.total_seeds()))
        } else if position.is_row_to_be_swept() && position.seeds_on_board() > 0 {
            Err(phrase!("position-empty-row", seat = position.to_move.number()))
        } else {
            Ok(position)
        }
    }

    fn read_hole(&mut self, point: Point, cell: &str) -> Result<(), Phrase> {
        let (hole, name) = (self.variant.hole(point), self.variant.layout.name(point));
        if !cell.eq_ignore_ascii_case(CLAIMED) || self.variant.rules.claim.is_none() {
            self.holes[hole] =
                cell.parse().map_err(|_| phrase!("position-seeds", given = quoted(cell), point = name))?;
            return Ok(());
        }
        let claimant = Seat::from_index(usize::from(hole < self.variant.width()));
        if !self.may_claim(claimant, hole) {
            return Err(phrase!("position-claim", point = name));
        }
        self.holes[hole] = 0;
        self.claims[claimant.index()] = Some(hole as u8);
        Ok(())
    }
}

fn read_scores(field: &str) -> Option<[u8; 2]> {
    let (first, second) = field.strip_prefix("score=")?.split_once(',')?;
    Some([first.parse().ok()?, second.parse().ok()?])
}
