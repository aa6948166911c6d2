//! The record writer: formats a record as text.

use std::fmt;

use super::{Record, model::FORMAT_VERSION};
use crate::rules::{Ply, Seat, Termination, notation};

const LINE_WIDTH: usize = 79;

/// The round of each ply, from 1. A round ends when a seat's turn comes again.
pub fn round_numbers(plies: &[Ply]) -> impl Iterator<Item = usize> {
    let mut round = 1;
    let mut moved: Vec<Seat> = Vec::new();
    plies.iter().map(move |ply| {
        if ply.is_resignation() {
            return round;
        }
        let is_same_turn = moved.last().is_some_and(|&seat| ply.is_part_of_move_by(seat));
        if moved.contains(&ply.seat) && !is_same_turn {
            moved.clear();
            round += 1;
        }
        moved.push(ply.seat);
        round
    })
}

impl Record {
    /// The move numbers, moves and notes, as chunks between which a line may break.
    fn movetext(&self) -> Vec<String> {
        let plies = self.game.plies();
        let followed = plies.iter().zip(&self.annotated).take_while(|(ply, noted)| ply.played == **noted).count();
        let mut notes = self.notes.iter().filter(|note| note.after_moves <= followed).peekable();
        let mut notes_after = |moves: usize| -> Vec<String> {
            std::iter::from_fn(|| notes.next_if(|note| note.after_moves == moves))
                .map(|note| note.text.clone())
                .collect()
        };
        let mut chunks = notes_after(0);
        let mut last_round = 0;
        for (count, (ply, round)) in (1..).zip(plies.iter().zip(round_numbers(plies))) {
            let text = notation::write_move(self.game.layout(), &ply.played);
            chunks.push(if round == last_round { text } else { format!("{round}. {text}") });
            chunks.extend(notes_after(count));
            last_round = round;
        }
        chunks
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, &[])
    }
}

impl Record {
    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>, omitted_tags: &[&str]) -> fmt::Result {
        let mut tag = |name: &str, value: &str| writeln!(f, "[{name} \"{}\"]", escaped(value));
        tag("Format", &format!("folkboard {FORMAT_VERSION}"))?;
        tag("Game", self.game.game().info().id)?;
        if !self.game.options().pairs().is_empty() {
            tag("Options", &self.game.options().to_string())?;
        }
        if let Some(position) = self.game.unusual_start() {
            tag("Position", &position)?;
        }
        for (name, value) in &self.tags {
            if !omitted_tags.iter().any(|omitted| omitted.eq_ignore_ascii_case(name)) {
                tag(name, value)?;
            }
        }
        match self.game.termination() {
            Some(Termination::Resigned(seat)) => tag("Termination", &format!("resigned {seat}"))?,
            Some(Termination::OutOfTime(seat)) => tag("Termination", &format!("time {seat}"))?,
            Some(Termination::Agreed) => tag("Termination", "agreed")?,
            None => {}
        }
        let mut column = None;
        for chunk in self.movetext() {
            let fits = column.filter(|used| used + 1 + chunk.len() <= LINE_WIDTH);
            write!(f, "{}{chunk}", if fits.is_some() { ' ' } else { '\n' })?;
            column = Some(fits.map_or(0, |used| used + 1) + chunk.len());
        }
        if column.is_some() {
            writeln!(f)?;
        }
        Ok(())
    }
}

/// Escapes a tag value so that it stays inside its quotes and on one line.
pub(super) fn escaped(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ")
}
