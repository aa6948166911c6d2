//! `.jql` files, in which players swap Luzhanqi set-ups.

use std::{fs::File, io::Read, path::Path};

use thiserror::Error;

use crate::{
    i18n::Phrase,
    rules::games::luzhanqi::{Army, ArmyError, Rank},
};

const SIGNATURE: &[u8; 16] = b"QQGame JQL File\0";
const GAME_NUMBER: [u8; 4] = [0x57, 0x04, 0, 0];
pub const LENGTH: usize = 50;

#[derive(Debug, Error)]
#[error("{}", self.phrase())]
pub enum JqlError {
    Io(#[from] std::io::Error),
    Signature,
    Length,
    Code(u8),
    Army(#[from] ArmyError),
}

impl JqlError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Io(cause) => Phrase::of_io(cause.kind(), cause),
            Self::Signature => phrase!("jql-signature"),
            Self::Length => phrase!("jql-length", length = LENGTH),
            Self::Code(given) => phrase!("jql-code", given = given),
            Self::Army(cause) => cause.phrase(),
        }
    }
}

fn code(slot: Option<Rank>) -> u8 {
    match slot {
        None => 0,
        Some(Rank::Flag) => 2,
        Some(Rank::Mine) => 3,
        Some(Rank::Bomb) => 4,
        Some(officer) => 5 + officer as u8,
    }
}

pub fn open(path: &Path) -> Result<Army, JqlError> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LENGTH as u64 + 1).read_to_end(&mut bytes)?;
    read(&bytes)
}

pub fn read(bytes: &[u8]) -> Result<Army, JqlError> {
    let rest = bytes.strip_prefix(SIGNATURE).ok_or(JqlError::Signature)?;
    read_slots(rest.get(GAME_NUMBER.len()..).filter(|_| bytes.len() == LENGTH).ok_or(JqlError::Length)?)
}

/// Reads an army from a byte for each of its slots.
pub(super) fn read_slots(codes: &[u8]) -> Result<Army, JqlError> {
    let slot = |&byte: &u8| {
        Rank::ALL.map(Some).into_iter().chain([None]).find(|&slot| code(slot) == byte).ok_or(JqlError::Code(byte))
    };
    let slots: Vec<Option<Rank>> = codes.iter().map(slot).collect::<Result<_, _>>()?;
    Ok(Army::new(slots.try_into().map_err(|_| JqlError::Length)?)?)
}

pub fn write(army: &Army) -> Vec<u8> {
    [SIGNATURE.as_slice(), &GAME_NUMBER, &army.slots().map(code)].concat()
}
