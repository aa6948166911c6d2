//! A client's copy of a room, built from one recipient's updates.

use std::sync::Arc;

use thiserror::Error;

use super::{
    update::{Change, PlyText, Snapshot, Status},
    validate::Bounds,
};
use crate::{
    record::Record,
    rules::{GameRules, InformationSet, Layout, Match, Move, Options, Ply, Termination, View, catalogue, notation},
};

/// An update does not fit the game, or one before it was lost. The replica is as it was, and needs a snapshot.
#[derive(Debug, Error, PartialEq)]
#[error("an update does not fit the game")]
pub struct BadUpdate;

pub struct Replica {
    pub game: &'static dyn GameRules,
    pub options: Options,
    pub has_secrets: bool,
    pub has_usual_start: bool,
    pub plies: Vec<Ply>,
    pub status: Status,
    /// The moves of `status.legal`, read from their text.
    pub legal_moves: Vec<Move>,
    start: View,
    record: Option<Arc<str>>,
    bounds: Bounds,
}

/// A game's record, which is put together only when someone shares or reviews it.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedRecord {
    /// An earlier record of the game, for its start, its tags and its notes.
    earlier: Arc<str>,
    moves: Vec<Move>,
    termination: Option<Termination>,
}

impl SharedRecord {
    pub fn read(&self) -> Option<Record> {
        let mut record: Record = self.earlier.parse().ok()?;
        record.game = record.game.with_moves(&self.moves).ok()?;
        if let Some(termination) = self.termination {
            record.game.terminate(termination).ok()?;
        }
        Some(record)
    }
}

impl Replica {
    pub fn new(snapshot: &Snapshot) -> Result<Self, BadUpdate> {
        let game = catalogue::find(&snapshot.game).map_err(|_| BadUpdate)?;
        // Any deal has the same board and the same seats.
        let sample = Match::dealt(game, &snapshot.options, 0).map_err(|_| BadUpdate)?;
        let bounds = Bounds { layout: sample.layout(), seats: sample.seats() };
        require(bounds.fits_view(&snapshot.start))?;
        Ok(Self {
            game,
            options: snapshot.options.clone(),
            has_secrets: snapshot.has_secrets,
            has_usual_start: snapshot.has_usual_start,
            plies: snapshot.plies.iter().map(|ply| read_ply(bounds, ply)).collect::<Result<_, _>>()?,
            legal_moves: read_status(bounds, &snapshot.status)?,
            status: snapshot.status.clone(),
            start: snapshot.start.clone(),
            record: snapshot.record.as_deref().map(Arc::from),
            bounds,
        })
    }

    /// Checks a change and applies it. Until that has succeeded, none of the change's points or seats may be used.
    pub fn apply(&mut self, change: &Change) -> Result<(), BadUpdate> {
        let bounds = self.bounds;
        match change {
            Change::Snapshot(snapshot) => *self = Self::new(snapshot)?,
            Change::Played(played) => {
                require(played.index == self.plies.len() && bounds.fits_view(&played.view))?;
                self.plies.push(read_ply(bounds, &played.ply)?);
            }
            Change::TakenBack(plies) => {
                require(*plies <= self.plies.len())?;
                self.plies.truncate(*plies);
            }
            Change::Status(status) => {
                self.legal_moves = read_status(bounds, status)?;
                self.status = Status::clone(status);
            }
            Change::Record(text) => self.record = Some(Arc::from(text.as_str())),
            Change::Declined { seat, .. } => require(bounds.has_seat(*seat))?,
            Change::Refused { piece_on, .. } => require(piece_on.is_none_or(|point| bounds.has_point(point)))?,
            Change::Terminated | Change::Legal(_) => {}
        }
        Ok(())
    }

    pub fn layout(&self) -> &'static Layout {
        self.bounds.layout
    }

    /// `None` while the record would give away unknown pieces.
    pub fn record(&self) -> Option<SharedRecord> {
        let earlier = self.record.clone()?;
        let moves = self.plies.iter().map(|ply| ply.played.clone()).collect();
        Some(SharedRecord { earlier, moves, termination: self.status.termination })
    }

    /// What the computer needs in order to advise this recipient, on its turn.
    pub fn information_set(&self) -> InformationSet {
        InformationSet {
            game: self.game,
            options: self.options.clone(),
            layout: self.layout(),
            start: self.start.clone(),
            plies: self.plies.clone(),
            now: self.status.view.clone(),
        }
    }
}

fn require(condition: bool) -> Result<(), BadUpdate> {
    if condition { Ok(()) } else { Err(BadUpdate) }
}

fn read_move(bounds: Bounds, text: &str) -> Result<Move, BadUpdate> {
    match notation::read_move(bounds.layout, text) {
        Ok(Move::Resign(seat)) if !bounds.has_seat(seat) => Err(BadUpdate),
        read => read.map_err(|_| BadUpdate),
    }
}

fn read_ply(bounds: Bounds, ply: &PlyText) -> Result<Ply, BadUpdate> {
    require(bounds.fits_ply(ply))?;
    let played = read_move(bounds, &ply.played)?;
    Ok(Ply { seat: ply.seat, played, events: ply.events.clone(), continues: ply.continues })
}

/// Checks a status, and gives its legal moves.
fn read_status(bounds: Bounds, status: &Status) -> Result<Vec<Move>, BadUpdate> {
    require(bounds.fits_status(status))?;
    status.legal.iter().flat_map(|legal| legal.moves.split_whitespace()).map(|text| read_move(bounds, text)).collect()
}
