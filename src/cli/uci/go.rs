//! The `go` command, and the time that a clock allows for a move.

use std::time::Duration;

use crate::{ai::Limits, i18n::quoted, rules::Seat};

/// The moves that a clock's time is spread over, unless the command says.
const MOVES_TO_GO: u64 = 25;
/// Milliseconds kept back for setting up the search and sending the move.
const OVERHEAD: u64 = 2;
const MAX_PERFT_DEPTH: u64 = 7;

pub(super) enum Go {
    Perft(u32),
    Search { limits: Limits, is_infinite: bool },
}

impl Go {
    /// Reads the words after `go`.
    pub fn read(words: &[&str], mover: Seat) -> Result<Self, String> {
        let (own_time, own_increment) = if mover == Seat::FIRST { ("wtime", "winc") } else { ("btime", "binc") };
        let (mut limits, mut is_infinite) = (Limits::default(), false);
        let (mut move_time, mut clock, mut increment, mut moves_to_go) = (None, None, 0, MOVES_TO_GO);
        let mut words = words.iter().copied();
        while let Some(key) = words.next() {
            if matches!(key, "infinite" | "ponder" | "draw") {
                is_infinite |= key != "draw";
                continue;
            }
            // A clock that has run out may be sent as a negative number.
            let value = words.next().and_then(|word| word.parse::<i64>().ok());
            let value = value.ok_or_else(|| format!("{} needs a number", quoted(key)))?.max(0) as u64;
            match key {
                "perft" if value <= MAX_PERFT_DEPTH => return Ok(Self::Perft(value as u32)),
                "perft" => return Err(format!("perft goes to depth {MAX_PERFT_DEPTH}")),
                "depth" => limits.depth = Some(value.clamp(1, u32::MAX.into()) as u32),
                "nodes" => limits.nodes = Some(value),
                "movetime" => move_time = Some(value),
                "movestogo" => moves_to_go = value.max(1),
                _ if key == own_time || key == "time" => clock = Some(value),
                _ if key == own_increment || key == "increment" => increment = value,
                "wtime" | "btime" | "winc" | "binc" | "opptime" | "oppincrement" | "oppmovestogo" => {}
                _ => return Err(format!("`go` does not take {}", quoted(key))),
            }
        }
        let share = clock.map(|left| (left / moves_to_go + increment / 4 * 3).min(left / 2));
        limits.time = move_time.or(share).map(|millis| Duration::from_millis(millis.saturating_sub(OVERHEAD).max(1)));
        if is_infinite && limits.time.is_none() || limits.depth.is_some() {
            limits.nodes = limits.nodes.or(Some(u64::MAX));
        }
        Ok(Self::Search { limits, is_infinite })
    }
}
