//! The `play` command: a game in the terminal.

use std::io::{BufRead, Read, Write};

use super::{common::CliError, show};
use crate::{
    ai::{self, Limits, Player},
    rules::{Match, Move, notation},
};

/// The input line limit: far longer than any move, but input with no line breaks cannot fill memory.
pub(super) const MAX_LINE_BYTES: u64 = 4096;

const HELP: &str = "Type a move as from-to, or @point to place a piece, or ^point to turn one. Or type:";
const XIANGQI_HELP: &str = "Type a move as h3-e3, or in WXF as C2=5, or in Chinese as 炮二平五. Or type:";
const COMMANDS: &str = "  moves   List the legal moves
  undo    Take back your last move
  resign  Give up the game
  quit    Leave";

pub(super) fn game(
    mut game: Match,
    players: &[Player],
    seed: u64,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> Result<(), CliError> {
    while game.outcome().is_none() {
        let seat = game.to_move();
        match players[seat.index()] {
            Player::Human => {
                show::position(out, &game, Some(seat), false)?;
                if !ask(&mut game, players, input, out)? {
                    writeln!(out)?;
                    return Ok(());
                }
            }
            Player::Computer(strategy) => {
                let Some(decision) = ai::decide(&game.information_set(), strategy, &Limits::default(), seed) else {
                    writeln!(out, "Seat {seat} gives up")?;
                    game.play(&Move::Resign(seat))?;
                    continue;
                };
                game.play(&decision.chosen)?;
                writeln!(out, "Seat {seat} plays {}", notation::write_move(game.layout(), &decision.chosen))?;
            }
        }
    }
    Ok(show::position(out, &game, None, false)?)
}

/// Prompts until the position has changed. Returns false if the player quits.
fn ask(game: &mut Match, players: &[Player], input: &mut impl BufRead, out: &mut impl Write) -> Result<bool, CliError> {
    loop {
        write!(out, "Your move (or moves, undo, quit): ")?;
        out.flush()?;
        let mut line = Vec::new();
        if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
            return Ok(false);
        }
        match String::from_utf8_lossy(&line).trim().to_lowercase().as_str() {
            "" => {}
            "quit" | "exit" | "q" => return Ok(false),
            "help" | "?" if game.game().has_xiangqi_notation() => writeln!(out, "{XIANGQI_HELP}\n{COMMANDS}")?,
            "help" | "?" => writeln!(out, "{HELP}\n{COMMANDS}")?,
            "resign" => {
                game.play(&Move::Resign(game.to_move()))?;
                return Ok(true);
            }
            text if matches!(notation::read_move(game.layout(), text), Ok(Move::Resign(_))) => {
                writeln!(out, "Only your own seat can resign: type resign.")?
            }
            "moves" => writeln!(out, "{}", show::move_list(game).join(" "))?,
            "undo" if game.undo_to_turn_of(|seat| players[seat.index()] == Player::Human) => return Ok(true),
            "undo" => writeln!(out, "There is no move of yours to take back.")?,
            text => match game.play_text(text) {
                Ok(_) => return Ok(true),
                Err(cause) => writeln!(out, "{text:?} was not played: {cause}.")?,
            },
        }
    }
}
