//! A person's part in `room play`: the prompts, and what is typed.

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use super::{
    connection::Connection,
    position::{self, awaits_choice},
    seat::action_for,
};
use crate::{
    cli::{play::MAX_LINE_BYTES, show},
    room::{OfferKind, SeatAction},
};

const HELP: &str = "Type a move as from-to, or @point to place a piece, or ^point to turn one. Or type:
  moves    List the legal moves
  show     Draw the board again
  undo     Ask to take back your last move
  draw     Offer a draw
  accept   Accept an offer
  decline  Decline an offer
  resign   Give up the game
  quit     Leave, and keep the seat";

pub enum Typed {
    Nothing,
    Action(SeatAction),
    Quit,
}

pub struct Person {
    /// Standard input is read on a thread, so that the others' moves are shown while nothing is typed.
    lines: Receiver<String>,
    /// A line from a pipe, which waits for the moment that it was meant for. On a terminal no line waits.
    held: Option<String>,
    is_terminal: bool,
    /// The position that was last drawn, as its number of plies.
    drawn_at: Option<usize>,
}

impl Person {
    pub fn new() -> Self {
        let (sender, lines) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut input = io::stdin().lock();
            let mut line = Vec::new();
            while input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).is_ok_and(|length| length > 0)
                && sender.send(String::from_utf8_lossy(&line).trim().to_lowercase()).is_ok()
            {
                line.clear();
            }
        });
        Self { lines, held: None, is_terminal: io::stdin().is_terminal(), drawn_at: None }
    }

    /// Draws the board when the person's turn comes, and handles the next line if there is one.
    pub fn poll(&mut self, connection: &Connection, out: &mut impl Write) -> io::Result<Typed> {
        let (replica, is_synced) = (connection.replica(), connection.client.is_synced());
        let is_playing = is_synced && connection.room().has_started() && replica.status.arranging.is_empty();
        let is_to_move = is_playing && awaits_choice(replica);
        let turn = is_to_move.then_some(replica.plies.len());
        if is_synced && self.drawn_at != turn {
            self.drawn_at = turn;
            if is_to_move {
                draw_turn(connection, out)?;
            }
        }
        let line = match self.held.take().map_or_else(|| self.lines.try_recv(), Ok) {
            Ok(line) => line,
            Err(TryRecvError::Empty) => return Ok(Typed::Nothing),
            Err(TryRecvError::Disconnected) => return Ok(Typed::Quit),
        };
        let action = match line.as_str() {
            "quit" | "exit" | "q" => return Ok(Typed::Quit),
            "undo" => SeatAction::Offer(OfferKind::TakeBack),
            "draw" => SeatAction::Offer(OfferKind::Draw),
            "accept" | "yes" | "y" => SeatAction::Answer(true),
            "decline" | "no" | "n" => SeatAction::Answer(false),
            "" | "help" | "?" | "show" | "moves" => return explain(&line, connection, out).map(|()| Typed::Nothing),
            text => action_for(connection, text),
        };
        let is_due = if matches!(action, SeatAction::Move(_)) { is_to_move } else { is_playing };
        if is_due || self.is_terminal {
            return Ok(Typed::Action(action));
        }
        self.held = Some(line);
        Ok(Typed::Nothing)
    }
}

fn draw_turn(connection: &Connection, out: &mut impl Write) -> io::Result<()> {
    let replica = connection.replica();
    position::write(out, replica, false)?;
    if let Some(clock) = &replica.status.clock {
        let times: Vec<String> = clock.left.iter().map(|&millis| time_text(millis / 1000)).collect();
        writeln!(out, "Time left, by seat: {}", times.join(", "))?;
    }
    writeln!(out, "Your move (or moves, undo, draw, resign, quit):")
}

fn time_text(seconds: u64) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Answers the words that change nothing.
fn explain(word: &str, connection: &Connection, out: &mut impl Write) -> io::Result<()> {
    let replica = connection.replica();
    match word {
        "" => Ok(()),
        "show" => position::write(out, replica, false),
        "moves" => writeln!(out, "{}", show::sorted_texts(replica.layout(), &position::legal_moves(replica)).join(" ")),
        _ => writeln!(out, "{HELP}"),
    }
}
