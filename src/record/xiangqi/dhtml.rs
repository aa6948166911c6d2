//! Reads DhtmlXQ, the bulletin-board code in which Chinese sites publish games: `[DhtmlXQ_red]name[/DhtmlXQ_red]`.
//!
//! A point is two digits: its file from Red's left, and its rank from Black's end.

use std::collections::BTreeMap;

use super::{Item, RawGame, moves::WrittenMove};
use crate::record::{RecordError, model::MAX_NESTING};

const OPENER: &str = "[DhtmlXQ_";
/// The pieces in the order in which the `binit` field gives their points.
const PIECES: &str = "RNBAKABNRCCPPPPPrnbakabnrccppppp";
const OFF_THE_BOARD: &str = "99";
const TAGS: [(&str, &str); 9] = [
    ("title", "Title"),
    ("event", "Event"),
    ("date", "Date"),
    ("place", "Site"),
    ("round", "Round"),
    ("red", "Red"),
    ("black", "Black"),
    ("open", "Opening"),
    ("result", "Result"),
];

/// Each field's line and value, by its name.
type Fields<'a> = BTreeMap<&'a str, (usize, &'a str)>;

/// The games in `text`. There are none if it is in another format.
pub(super) fn games(text: &str) -> Vec<RawGame> {
    let mut line = 1;
    let mut games = Vec::new();
    for block in text.split_inclusive("[/DhtmlXQ]") {
        let mut fields = Fields::new();
        for (index, part) in block.split(OPENER).enumerate() {
            if let Some((name, rest)) = part.split_once(']').filter(|_| index > 0)
                && let Some((value, _)) = rest.split_once("[/DhtmlXQ_").filter(|(value, _)| !value.trim().is_empty())
            {
                fields.insert(name, (line, value.trim()));
            }
            line += part.matches('\n').count();
        }
        if fields.contains_key("movelist") || fields.contains_key("binit") {
            games.push(game(&fields));
        }
    }
    games
}

fn game(fields: &Fields) -> RawGame {
    let mut game = RawGame::default();
    game.tags.push(("Game".to_owned(), "Chinese Chess".to_owned()));
    game.tags.push(("Format".to_owned(), "ICCS".to_owned()));
    game.tags.extend(TAGS.iter().filter_map(|&(field, tag)| Some((tag.to_owned(), fields.get(field)?.1.to_owned()))));
    let main_line = fields.get("movelist").copied().unwrap_or_default();
    if let Some(&(line, points)) = fields.get("binit") {
        game.fen_line = line;
        match fen(points, main_line.1) {
            Some(fen) => game.tags.push(("FEN".to_owned(), fen)),
            None => game.fault = Some(RecordError::Foreign(phrase!("dhtml-start", line = line))),
        }
    }
    let mut branches = Branches { fields, side_lines: BTreeMap::new() };
    for (name, &moves) in fields {
        let numbers = name.strip_prefix("move_").map(|rest| rest.split('_').flat_map(str::parse).collect::<Vec<_>>());
        if let Some(&[parent, ply, id]) = numbers.as_deref() {
            branches.side_lines.entry((parent, ply)).or_default().push((id, moves));
        }
    }
    game.items.extend(branches.comment(0, 0));
    game.items.extend(branches.items(0, 1, main_line, 0));
    game
}

fn square(digits: &[u8]) -> Option<(i32, i32)> {
    let &[file @ b'0'..=b'8', row @ b'0'..=b'9'] = digits else { return None };
    Some(((file - b'0').into(), (b'9' - row).into()))
}

/// The start as a FEN. The format has no side to move, so that is the owner of the piece that moves first.
fn fen(points: &str, moves: &str) -> Option<String> {
    if points.len() != 2 * PIECES.len() {
        return None;
    }
    let mut rows = [['1'; 9]; 10];
    let mut side = 'w';
    for (letter, digits) in PIECES.chars().zip(points.as_bytes().chunks(2)) {
        if digits != OFF_THE_BOARD.as_bytes() {
            let (file, rank) = square(digits)?;
            let cell = &mut rows[9 - rank as usize][file as usize];
            if *cell != '1' {
                return None;
            }
            *cell = letter;
            if letter.is_lowercase() && moves.as_bytes().starts_with(digits) {
                side = 'b';
            }
        }
    }
    Some(format!("{} {side}", rows.map(String::from_iter).join("/")))
}

struct Branches<'a> {
    fields: &'a Fields<'a>,
    /// The id, the line and the moves of each side line, by the id of its parent and the ply that it replaces.
    side_lines: BTreeMap<(u32, u32), Vec<(u32, (usize, &'a str))>>,
}

impl Branches<'_> {
    fn comment(&self, id: u32, ply: u32) -> Option<Item> {
        let name = if id == 0 { format!("comment{ply}") } else { format!("comment{id}_{ply}") };
        self.fields.get(name.as_str()).map(|(_, text)| Item::Comment(text.replace("||", "\n")))
    }

    /// The moves of branch `id`, which is 0 for the main line, with their comments and side lines.
    fn items(&mut self, id: u32, first_ply: u32, (line, moves): (usize, &str), depth: usize) -> Vec<Item> {
        let mut items = Vec::new();
        for (ply, digits) in (first_ply..u32::MAX).zip(moves.as_bytes().chunks(4)) {
            let ends = digits.split_at_checked(2).and_then(|(from, to)| Some([square(from)?, square(to)?]));
            let text = String::from_utf8_lossy(digits).into_owned();
            items.push(Item::Move { text, line, written: ends.map(WrittenMove::Coordinates) });
            items.extend(self.comment(id, ply));
            // Each is removed as it is used, so that a branch which is its own ancestor ends.
            let side_lines = self.side_lines.remove(&(id, ply)).filter(|_| depth < MAX_NESTING);
            for (child, moves) in side_lines.unwrap_or_default() {
                items.push(Item::SideLine(self.items(child, ply, moves, depth + 1)));
            }
        }
        items
    }
}
