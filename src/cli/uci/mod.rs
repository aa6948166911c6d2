//! The `uci` command: xiangqi for other programs, over the Universal Chess Interface or its Chinese form, UCCI.

mod go;
mod position;

use std::{
    collections::VecDeque,
    io::{self, BufRead, Read, Write},
    num::NonZero,
    sync::{
        atomic::Ordering,
        mpsc::{self, Sender},
    },
    thread,
    time::Instant,
};

use self::{go::Go, position::Dialect};
use super::common::{CliError, at_most_all_cores};
use crate::{
    ai::{self, Decision, Level, Limits, Strategy, plies_to_end},
    i18n::quoted,
    rules::{Match, perft},
};

const VARIANTS: [&str; 2] = ["xiangqi", "manchu"];
/// The longest line that is read, in bytes. It holds some 200,000 moves.
const MAX_LINE: u64 = 1 << 20;

enum Event {
    Line(String),
    /// The input has ended, with the reason if that was a fault.
    End(Option<io::Error>),
    Decided(Option<Decision>),
}

struct Thinking {
    limits: Limits,
    began: Instant,
    /// After `go infinite`, the move is held back until `stop`.
    is_infinite: bool,
    decided: Option<Option<Decision>>,
}

struct Session {
    variant: &'static str,
    dialect: Dialect,
    level: Level,
    threads: NonZero<usize>,
    /// The game, or why the last `position` was refused.
    game: Result<Match, String>,
    thinking: Option<Thinking>,
    events: Sender<Event>,
}

pub(super) fn run(out: &mut impl Write) -> Result<(), CliError> {
    let (events, inbox) = mpsc::channel();
    let lines = events.clone();
    thread::Builder::new().spawn(move || read_lines(&lines))?;
    let mut session = Session {
        variant: VARIANTS[0],
        dialect: Dialect::Uci,
        level: Level::nearest(5),
        threads: NonZero::<usize>::MIN,
        game: position::read(VARIANTS[0], Dialect::Uci, &["startpos"]),
        thinking: None,
        events,
    };
    // Commands that come during a search wait for it, so that a script can send them all at once.
    let mut waiting = VecDeque::new();
    let mut has_ended = false;
    for event in inbox {
        match event {
            Event::Line(line) => match line.trim() {
                "isready" if waiting.is_empty() => writeln!(out, "readyok")?,
                "stop" | "ponderhit" => session.stop(),
                "quit" => {
                    session.stop();
                    has_ended = true;
                }
                _ if has_ended => {}
                _ => waiting.push_back(line),
            },
            Event::End(Some(fault)) => return Err(fault.into()),
            Event::End(None) => has_ended = true,
            Event::Decided(decision) => {
                if let Some(thinking) = &mut session.thinking {
                    thinking.decided = Some(decision);
                }
            }
        }
        session.report(out)?;
        while session.thinking.is_none()
            && let Some(line) = waiting.pop_front()
        {
            session.obey(&line, out)?;
        }
        // Nobody is left to stop an endless search.
        if has_ended && session.thinking.as_ref().is_some_and(|thinking| thinking.is_infinite) {
            session.stop();
            session.report(out)?;
        }
        out.flush()?;
        if has_ended && session.thinking.is_none() {
            break;
        }
    }
    Ok(())
}

fn read_lines(events: &Sender<Event>) {
    let mut input = io::stdin().lock();
    loop {
        let mut bytes = Vec::new();
        let event = match input.by_ref().take(MAX_LINE).read_until(b'\n', &mut bytes) {
            Ok(0) => Event::End(None),
            Ok(length) if length as u64 == MAX_LINE => Event::End(Some(io::Error::other("a line is over 1 MiB long"))),
            Ok(_) => Event::Line(String::from_utf8_lossy(&bytes).replace('\u{feff}', "")),
            Err(fault) => Event::End(Some(fault)),
        };
        let is_last = matches!(event, Event::End(_));
        if events.send(event).is_err() || is_last {
            return;
        }
    }
}

impl Session {
    fn obey(&mut self, line: &str, out: &mut impl Write) -> Result<(), CliError> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let Some((&command, rest)) = words.split_first() else { return Ok(()) };
        let mut fault = None;
        match command {
            "uci" => self.introduce(Dialect::Uci, out)?,
            "ucci" => self.introduce(Dialect::Ucci, out)?,
            "isready" => writeln!(out, "readyok")?,
            "ucinewgame" => self.game = position::read(self.variant, self.dialect, &["startpos"]),
            "setoption" => fault = self.set_option(rest).err(),
            "position" => {
                self.game = position::read(self.variant, self.dialect, rest);
                fault = self.game.as_ref().err().cloned();
            }
            "go" => self.go(rest, out)?,
            _ => fault = Some(format!("{} is not a command", quoted(command))),
        }
        if let Some(fault) = fault {
            writeln!(out, "info string error: {fault}")?;
        }
        Ok(())
    }

    fn introduce(&mut self, dialect: Dialect, out: &mut impl Write) -> io::Result<()> {
        self.dialect = dialect;
        writeln!(out, "id name Folkboard {}\nid author The Folkboard developers", env!("CARGO_PKG_VERSION"))?;
        let name = if dialect == Dialect::Uci { "name " } else { "" };
        writeln!(out, "option {name}UCI_Variant type combo default xiangqi var {}", VARIANTS.join(" var "))?;
        writeln!(out, "option {name}Level type spin default 5 min 1 max 5")?;
        writeln!(out, "option {name}Threads type spin default 1 min 1 max 64")?;
        if dialect == Dialect::Ucci {
            return writeln!(out, "option usemillisec type check default true\nucciok");
        }
        writeln!(out, "option name RanksFromZero type check default false\nuciok")
    }

    fn set_option(&mut self, words: &[&str]) -> Result<(), String> {
        let (["name", name, "value", value] | [name, value]) = *words else {
            return Err("an option is set by `setoption name NAME value VALUE`".to_owned());
        };
        let bad = |valid: &str| format!("{name} must be {valid}, not {}", quoted(value));
        match name.to_ascii_lowercase().as_str() {
            "uci_variant" => {
                self.variant = VARIANTS.into_iter().find(|&id| id == value).ok_or_else(|| bad("xiangqi or manchu"))?;
                self.game = position::read(self.variant, self.dialect, &["startpos"]);
            }
            "level" => self.level = value.parse().map_err(|_| bad("1 to 5"))?,
            "threads" => self.threads = at_most_all_cores(value.parse().map_err(|_| bad("1 or more"))?),
            "ranksfromzero" => {
                let is_on = value.parse().map_err(|_| bad("true or false"))?;
                self.dialect = if is_on { Dialect::UciFromZero } else { Dialect::Uci };
            }
            "usemillisec" if value == "true" => {}
            _ => return Err(format!("there is no option {} with that value", quoted(name))),
        }
        Ok(())
    }

    fn go(&mut self, words: &[&str], out: &mut impl Write) -> Result<(), CliError> {
        let order =
            self.game.as_ref().map_err(String::clone).and_then(|game| Ok((game, Go::read(words, game.to_move())?)));
        match order {
            Err(fault) => writeln!(out, "info string error: {fault}\n{}", self.dialect.no_move())?,
            Ok((game, Go::Perft(depth))) => writeln!(out, "Nodes searched: {}", perft(game.state(), depth))?,
            Ok((game, Go::Search { limits, is_infinite })) => {
                let limits = Limits { threads: Some(self.threads), ..limits };
                let (info_set, own_limits, events) = (game.information_set(), limits.clone(), self.events.clone());
                let strategy = Strategy::Level(self.level);
                let think = move || {
                    events.send(Event::Decided(ai::decide(&info_set, strategy, &own_limits, ai::fresh_seed()))).is_ok()
                };
                self.thinking = Some(Thinking { limits, began: Instant::now(), is_infinite, decided: None });
                thread::Builder::new().spawn(think)?;
            }
        }
        Ok(())
    }

    fn stop(&mut self) {
        if let Some(thinking) = &mut self.thinking {
            thinking.is_infinite = false;
            thinking.limits.cancelled.store(true, Ordering::Relaxed);
        }
    }

    /// Prints the move, once it is known and wanted.
    fn report(&mut self, out: &mut impl Write) -> io::Result<()> {
        let Some(thinking) = self.thinking.take_if(|it| it.decided.is_some() && !it.is_infinite) else { return Ok(()) };
        let Some(Decision { chosen, score, depth, nodes }) = thinking.decided.flatten() else {
            return writeln!(out, "{}", self.dialect.no_move());
        };
        let text = self.dialect.write_move(&chosen);
        let score = match plies_to_end(score) {
            _ if self.dialect == Dialect::Ucci => score.to_string(),
            Some(plies) => format!("mate {}", score.signum() * plies.div_ceil(2) as i32),
            None => format!("cp {score}"),
        };
        let millis = thinking.began.elapsed().as_millis();
        writeln!(out, "info depth {depth} score {score} nodes {nodes} time {millis} pv {text}\nbestmove {text}")
    }
}
