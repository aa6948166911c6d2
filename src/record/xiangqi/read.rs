//! Checks a game from another program against the rules, and makes a record of it.

use super::{
    Item, RawGame, dhtml, lexer,
    moves::{FirstRank, WrittenMove},
    repetition, scan_result,
    side_lines::Transcriber,
};
use crate::{
    i18n::{Phrase, quoted},
    record::{MAX_MOVES, Record, RecordError, model::Note},
    rules::{GameRules, GameState, Match, Move, Options, Reason, Seat, Termination, catalogue, fen, notation},
};

/// What the `Game` and `Variant` tags call each game, in lower case and without spaces.
const NAMES: [(&str, &[&str]); 2] = [
    ("xiangqi", &["xiangqi", "chinesechess", "象棋", "中国象棋", "中國象棋"]),
    ("manchu", &["manchu", "manchuchess", "满洲棋", "滿洲棋"]),
];

/// The tags that are not copied to the record: they describe the file, or would mean something else there.
const CONSUMED_TAGS: [&str; 9] =
    ["Game", "Variant", "Format", "FEN", "SetUp", "Result", "Termination", "PlyCount", "GameId"];

/// Game `number` of a file, from 1, or else the first. `None` if the text is a `.folk` record, or not xiangqi.
pub fn read(text: &str, number: Option<usize>) -> Option<Result<Record, RecordError>> {
    // The library reads many of these, and need not lex each twice.
    if text.starts_with("[Format \"folkboard") {
        return None;
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut games = dhtml::games(&text);
    if games.is_empty() {
        games = lexer::games(&text);
    }
    let (rules, count) = (rules_of(games.first()?)?, games.len());
    let Some(raw) = games.into_iter().nth(number.map_or(0, |number| number.wrapping_sub(1))) else {
        return Some(Err(RecordError::NoSuchGame(count)));
    };
    let mut read = check(rules_of(&raw).unwrap_or(rules), raw);
    if let Ok(record) = &mut read
        && count > 1
        && number.is_none()
    {
        record.warnings.insert(0, phrase!("pgn-several-games", count = count));
    }
    Some(read)
}

/// The game that this is, if it is xiangqi in a format other than `.folk`.
fn rules_of(raw: &RawGame) -> Option<&'static dyn GameRules> {
    let has_any = |names: &[&str]| names.iter().any(|name| raw.tag(name).is_some());
    let compact = |text: &str| notation::plain_text(text).to_lowercase().replace([' ', '-', '_'], "");
    if raw.tag("Format").is_some_and(|format| compact(format).starts_with("folkboard"))
        || has_any(&["Position", "Options"])
    {
        return None;
    }
    let find = |name: &str| {
        let (id, _) = NAMES.iter().find(|(_, names)| names.contains(&compact(name).as_str()))?;
        catalogue::find(id).ok()
    };
    if let Some(name) = raw.tag("Variant").or(raw.tag("Game")) {
        let is_pgn = has_any(&["Variant", "Format", "FEN", "Red", "Black", "Result"]);
        // A `.folk` record needs no tag but its game's id.
        let rules = find(name).or_else(|| find(raw.tag("Game")?))?;
        return (is_pgn || compact(name) != rules.info().id).then_some(rules);
    }
    let board = raw.tag("FEN").and_then(|fen| fen.split(' ').next()).filter(|board| board.matches('/').count() >= 8);
    let rules = find(if board.is_some_and(|board| board.contains('M')) { "manchu" } else { "xiangqi" })?;
    // Other games have moves like ours, and chess has algebraic ones.
    let begins_well = match raw.moves().next().flatten() {
        Some(WrittenMove::Relative(_)) => true,
        Some(written @ WrittenMove::Coordinates(_)) => {
            Match::new(rules, &Options::default(), None).is_ok_and(|mut game| {
                written.resolve(game.state(), FirstRank::Zero).is_ok_and(|it| game.play(&it).is_ok())
            })
        }
        _ => false,
    };
    (board.is_some() || begins_well || raw.tags.iter().any(|(name, _)| name == "Red") && raw.tag("White").is_none())
        .then_some(rules)
}

fn check(rules: &'static dyn GameRules, mut raw: RawGame) -> Result<Record, RecordError> {
    if let Some(fault) = raw.fault.take() {
        return Err(fault);
    } else if count_moves(&raw.items) > MAX_MOVES {
        return Err(RecordError::TooManyMoves);
    } else if raw.tag("FEN").is_none() && raw.moves().next().is_none() && raw.tag("Game").is_none() {
        return Err(RecordError::NoGame);
    }
    let start = Match::new(rules, &Options::default(), raw.tag("FEN"))
        .map_err(|cause| RecordError::Foreign(phrase!("pgn-bad-fen", line = raw.fen_line, cause = cause.phrase())))?;
    let mut record = play_with_either_ranks(&raw, &start)?;
    if let Some(line) = raw.doubtful_title {
        record.warnings.push(phrase!("pgn-title-skipped", line = line));
    }
    if raw.tag("FEN").is_some_and(|text| fen::to_position(text).is_some() && !text.contains(' ')) {
        record.warnings.push(phrase!("fen-no-side"));
    }
    apply_result(&raw, &mut record);
    Ok(record)
}

fn count_moves(items: &[Item]) -> usize {
    let count = |item: &Item| match item {
        Item::Move { written, .. } => usize::from(written.is_some()),
        Item::Comment(_) => 0,
        Item::SideLine(inner) => 1 + count_moves(inner),
    };
    items.iter().map(count).sum()
}

/// Plays the moves with ranks counted from 0 and, unless the file says ICCS, from 1. One of the two is nearly always
/// illegal. If both are, the error is from the one that went further.
fn play_with_either_ranks(raw: &RawGame, start: &Match) -> Result<Record, RecordError> {
    let from_zero = play(raw, start, FirstRank::Zero);
    let is_iccs = raw.tag("Format").is_some_and(|format| format.eq_ignore_ascii_case("ICCS"));
    if is_iccs || !raw.moves().flatten().any(WrittenMove::has_ranks) {
        return from_zero;
    }
    let reached = |error: &RecordError| if let RecordError::BadMove { number, .. } = error { *number } else { 0 };
    match (from_zero, play(raw, start, FirstRank::One)) {
        (Ok(mut record), Ok(_)) => {
            record.warnings.push(phrase!("pgn-ranks-assumed"));
            Ok(record)
        }
        (Ok(record), Err(_)) => Ok(record),
        // A damaged ICCS file may be legal for a move or two in the other numbering.
        (Err(_), Ok(mut record)) => {
            record.warnings.push(phrase!("pgn-ranks-from-one"));
            Ok(record)
        }
        (Err(zero), Err(one)) => Err(if reached(&one) > reached(&zero) { one } else { zero }),
    }
}

fn play(raw: &RawGame, start: &Match, first_rank: FirstRank) -> Result<Record, RecordError> {
    let mut record = Record::new(start.clone());
    copy_tags(raw, &mut record);
    let write = |state: &dyn GameState, played: &Move| notation::write_move(state.layout(), played);
    let mut transcriber = Transcriber { first_rank, write: &write, cut_at: None };
    // Where the two sides are written differently, a missing move shows at once, and not only if it is illegal.
    let tells_sides_apart = [true, false].iter().all(|&red| raw.moves().any(|it| looks_red(it) == Some(red)));
    let mut number = 0;
    let mut first_repetition = None;
    for item in &raw.items {
        let plies = record.game.plies().len();
        let Item::Move { text, line, written } = item else {
            let before = plies.checked_sub(1).map(|last| record.game.state_after(last));
            record.notes.push(Note { after_moves: plies, text: transcriber.note(item, before) });
            continue;
        };
        number += 1;
        if written.is_some() && repetition::leave_out(&mut record) {
            first_repetition = first_repetition.or(Some(*line));
        }
        let is_reds_turn = record.game.to_move() == Seat::FIRST;
        let is_out_of_turn = tells_sides_apart && looks_red(written.as_ref()) == Some(!is_reds_turn);
        let played = match (written, record.game.outcome()) {
            (None, _) => Err(phrase!("pgn-not-a-move")),
            (_, Some(outcome)) => Err(phrase!("pgn-after-the-end", ending = ending(outcome.reason))),
            _ if is_out_of_turn => Err(phrase!("pgn-out-of-turn", red = is_reds_turn)),
            (Some(written), None) => play_one(&mut record.game, written, first_rank),
        };
        if let Err(cause) = played {
            close(&mut record, first_repetition);
            let (cause, before) = (Box::new(cause), Box::new(record));
            return Err(RecordError::BadMove { line: *line, number, text: text.clone(), cause, before });
        }
    }
    close(&mut record, first_repetition);
    record.warnings.extend(transcriber.cut_at.map(|line| phrase!("pgn-side-line-cut", line = line)));
    Ok(record)
}

/// Completes a record whose moves have been played. `first_repetition` is the line at which moves were first left out.
fn close(record: &mut Record, first_repetition: Option<usize>) {
    record.annotated = record.game.moves();
    if let Some(line) = first_repetition {
        record.game.set_undone_moves(&[]);
        record.warnings.push(phrase!("pgn-repetition-left-out", line = line));
    }
}

fn play_one(game: &mut Match, written: &WrittenMove, first_rank: FirstRank) -> Result<(), Phrase> {
    let attempt = written.resolve(game.state(), first_rank)?;
    game.play(&attempt).map(|_| ()).map_err(|cause| cause.phrase())
}

fn ending(reason: Reason) -> Phrase {
    phrase!("pgn-ending", reason = reason.id())
}

fn looks_red(written: Option<&WrittenMove>) -> Option<bool> {
    if let Some(WrittenMove::Relative(relative)) = written { relative.looks_red } else { None }
}

fn copy_tags(raw: &RawGame, record: &mut Record) {
    let is_any = |name: &str, names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    for (name, value) in &raw.tags {
        let is_blank = value.chars().all(|character| " ?.-".contains(character));
        let name = match name.as_str() {
            _ if is_blank || is_any(name, &CONSUMED_TAGS) || is_any(name, &["Position", "Options"]) => continue,
            name if is_any(name, &["Red", "White"]) => "Seat1",
            name if is_any(name, &["Black"]) => "Seat2",
            name => name,
        };
        record.tags.push((name.to_owned(), value.trim().to_owned()));
    }
}

/// Ends the game as its result says. PGN does not say how a game was lost, so a loss counts as a resignation.
fn apply_result(raw: &RawGame, record: &mut Record) {
    let tagged = || Some(scan_result(&notation::plain_text(raw.tag("Result")?).chars().collect::<Vec<_>>())?.0);
    let Some(result) = raw.result.filter(|&result| result != "*").or_else(tagged) else { return };
    let [red, black] = [0, 1].map(Seat::from_index);
    let (termination, winners) = match result {
        "1-0" => (Termination::Resigned(black), vec![red]),
        "0-1" => (Termination::Resigned(red), vec![black]),
        "1/2-1/2" => (Termination::Agreed, Vec::new()),
        _ => return,
    };
    // A position with a result and no moves is a problem, to be played.
    if record.game.plies().is_empty() || record.game.terminate(termination).is_ok() {
        return;
    }
    if let Some(outcome) = record.game.outcome().filter(|outcome| outcome.winners != winners) {
        record.warnings.push(phrase!("pgn-other-result", given = quoted(result), ending = ending(outcome.reason)));
    }
}
