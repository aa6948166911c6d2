//! Splits PGN, or any text that lists xiangqi moves, into games.
//!
//! Whole lines of other text are skipped before a game's moves and after its result. Among the moves, a word that is
//! not understood is kept, to be refused with its line.

use super::{Item, RawGame, moves::WrittenMove, scan_result, starts_with};
use crate::{
    record::{RecordError, model::MAX_NESTING},
    rules::{notation::plain, relative::RelativeMove},
};

/// The headings of WXF files and of Chinese game sheets, with the tags that they stand for.
const HEADINGS: [(&str, &[&str]); 7] = [
    ("Red", &["RED", "红方", "紅方"]),
    ("Black", &["BLACK", "黑方"]),
    ("Result", &["RESULT", "结果", "結果"]),
    ("Event", &["EVENT", "赛事", "賽事"]),
    ("Date", &["DATE", "日期"]),
    ("Site", &["SITE", "地点", "地點"]),
    ("Title", &["TITLE", "标题", "標題"]),
];

/// The games in `text`, whose lines end in line feeds alone.
pub(super) fn games(text: &str) -> Vec<RawGame> {
    let mut lexer = Lexer::new(text);
    std::iter::from_fn(|| lexer.game()).collect()
}

/// The comments and side lines of a record's note.
pub(super) fn items(text: &str) -> Vec<Item> {
    let mut game = RawGame::default();
    Lexer::new(text).items(&mut game, 0)
}

struct Lexer {
    written: Vec<char>,
    /// The same characters, normalised by [`plain`].
    plain: Vec<char>,
    at: usize,
    line: usize,
}

fn separates(character: char) -> bool {
    matches!(character, ' ' | '\n' | ',' | '.' | ':' | '…' | '|' | '`' | '!' | '?' | '\0' | '\u{1a}')
}

/// The length of the move number with which `text` begins.
fn scan_move_number(text: &[char]) -> Option<usize> {
    let digits = text.iter().take_while(|c| c.is_ascii_digit()).count();
    let ends = text.get(digits).is_none_or(|&next| separates(next) || !next.is_ascii());
    ((1..=4).contains(&digits) && ends).then_some(digits)
}

impl Lexer {
    fn new(text: &str) -> Self {
        Self { written: text.chars().collect(), plain: text.chars().map(plain).collect(), at: 0, line: 1 }
    }

    fn rest(&self) -> &[char] {
        &self.plain[self.at..]
    }

    fn count_while(&self, wanted: impl Fn(char) -> bool) -> usize {
        self.rest().iter().take_while(|&&next| wanted(next)).count()
    }

    /// Consumes up to `count` characters, and returns them as written.
    fn take(&mut self, count: usize) -> String {
        let taken: String = self.written[self.at..].iter().take(count).collect();
        self.at = (self.at + count).min(self.written.len());
        self.line += taken.matches('\n').count();
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        self.take(self.count_while(wanted))
    }

    fn peek_line(&self) -> String {
        self.rest().iter().take_while(|&&next| next != '\n').collect()
    }

    fn take_line(&mut self) -> String {
        self.take_while(|next| next != '\n')
    }

    fn game(&mut self) -> Option<RawGame> {
        let mut game = RawGame::default();
        while self.read_title_line(&mut game) {}
        if self.rest().is_empty() && game.tag("FEN").is_none() {
            return None;
        }
        if self.is_at_tag() || self.is_at_moves() || find_fen(&self.peek_line()).is_none() {
            game.items = self.items(&mut game, 0);
        }
        Some(game)
    }

    /// Reads one line above the tags and the moves. Returns false once those begin, or the text ends.
    fn read_title_line(&mut self, game: &mut RawGame) -> bool {
        self.take_while(|next| matches!(next, ' ' | '\n'));
        if starts_with(self.rest(), "START{") {
            self.take("START{".len());
            return false;
        }
        if self.rest().is_empty() || self.is_at_tag() || self.is_at_moves() {
            return false;
        }
        let line = &self.rest()[..self.count_while(|next| next != '\n')];
        let text = self.peek_line();
        if let Some(start) = find_fen(&text) {
            // A second position begins another game.
            if game.tag("FEN").is_some() {
                return false;
            }
            // An engine's command goes on with `moves`.
            let end = text[start..].find(" moves").map_or(text.len(), |length| start + length);
            game.tags.push(("FEN".to_owned(), text[start..end].to_owned()));
            game.fen_line = self.line;
            self.take(text[..end].chars().count() + if end < text.len() { " moves".len() } else { 0 });
        } else if starts_with(line, "position startpos moves") {
            self.take("position startpos moves".len());
        } else if let Some((tag, length)) = heading(line) {
            self.take(length);
            let value = self.take_line();
            // A WXF file puts a rating after a semicolon.
            game.tags.push((tag.to_owned(), value.split(';').next().unwrap_or_default().trim().to_owned()));
        } else {
            let is_relative = |start: usize| line[start] != ' ' && RelativeMove::scan(&line[start..]).is_some();
            let has_move = (0..line.len()).any(|start| !line[start].is_ascii_digit() && is_relative(start))
                || text.split(' ').any(|word| word.len() > 3 && is_move(word));
            game.doubtful_title = game.doubtful_title.or(has_move.then_some(self.line));
            self.take_line();
        }
        true
    }

    fn is_at_tag(&self) -> bool {
        let ['[', inside @ ..] = self.rest() else { return false };
        let mut after_name = inside.iter().skip_while(|&&c| c == ' ').skip_while(|&&c| in_tag_name(c));
        after_name.find(|&&c| c != ' ') == Some(&'"')
    }

    /// Whether the line begins with a move, or with the first move's number.
    fn is_at_moves(&self) -> bool {
        let rest = self.rest();
        let number = scan_move_number(rest).unwrap_or(0);
        let gap = rest[number..].iter().take_while(|&&next| separates(next) && next != '\n').count();
        starts_with(rest, "1.") || starts_with(rest, "1)") || WrittenMove::scan(&rest[number + gap..]).is_some()
    }

    /// Reads to the end of the game or, at a `depth` above 0, of a side line.
    fn items(&mut self, game: &mut RawGame, depth: usize) -> Vec<Item> {
        let (opened_on, mut items) = (self.line, Vec::new());
        let mut has_moves = false;
        let mut has_tags = false;
        loop {
            self.take_while(separates);
            let line = self.line;
            match self.rest().first().copied() {
                None | Some('[') if depth > 0 => {
                    game.fault.get_or_insert(RecordError::Unclosed { line: opened_on, bracket: '(' });
                    break;
                }
                None => break,
                Some('[') if has_moves && self.is_at_tag() => break,
                // A game with no moves ends where its first tag comes again.
                Some('[') if has_tags && starts_with(self.rest(), "[Game ") && game.tag("Game").is_some() => break,
                Some('[') => {
                    has_tags = true;
                    self.read_tag(game);
                }
                Some('{') => items.push(Item::Comment(self.comment(game))),
                Some(';') => items.extend(self.line_comment()),
                Some('(') if depth == MAX_NESTING => {
                    game.fault.get_or_insert(RecordError::TooDeep(line));
                    self.take(self.rest().len());
                }
                Some('(') => {
                    self.take(1);
                    items.push(Item::SideLine(self.items(game, depth + 1)));
                }
                Some(')') if depth > 0 => {
                    self.take(1);
                    break;
                }
                // The end of a WXF file's moves, or the rule above a site's footer.
                Some(_) if depth == 0 && ["}END", "===", "---"].iter().any(|end| starts_with(self.rest(), end)) => {
                    self.take_line();
                    if has_moves {
                        break;
                    }
                }
                Some(bracket @ (')' | '}' | ']')) => {
                    game.fault.get_or_insert(RecordError::Unopened { line, bracket });
                    self.take(1);
                }
                Some(_) => match scan_result(self.rest()).filter(|_| depth == 0) {
                    Some((result, length)) => {
                        self.take(length);
                        game.result = Some(result);
                        break;
                    }
                    None => {
                        let word = self.word(depth);
                        has_moves |= word.is_some();
                        items.extend(word);
                    }
                },
            }
        }
        items
    }

    /// Reads a move, or an unknown word. It skips a move number or a mark, and then returns `None`.
    fn word(&mut self, depth: usize) -> Option<Item> {
        let line = self.line;
        if let Some((written, length)) = WrittenMove::scan(self.rest()) {
            let text = self.take(length);
            // A plus is a check, unless it begins the next move.
            if WrittenMove::scan(self.rest()).is_none() {
                self.take_while(|next| matches!(next, '+' | '#' | '*'));
            }
            return Some(Item::Move { text, line, written: Some(written) });
        }
        if let Some(length) = scan_move_number(self.rest()) {
            self.take(length);
            return None;
        }
        let text = self.take_while(|next| !separates(next) && !"[]{}();".contains(next));
        let is_number = |text: &str| text.parse::<u16>().is_ok();
        if depth == 0 && is_number(&text) && self.rest().first() == Some(&')') {
            self.take(1);
            return None;
        }
        let is_glyph = text.strip_prefix('$').is_some_and(is_number);
        (!is_glyph).then_some(Item::Move { text, line, written: None })
    }

    fn read_tag(&mut self, game: &mut RawGame) {
        let line = self.line;
        self.take(1);
        self.take_while(|next| next == ' ');
        let name = self.take_while(in_tag_name).chars().map(plain).collect::<String>();
        self.take_while(|next| next == ' ');
        // Values often have bare quotes in them, so only a quote before the bracket closes one.
        let rest = self.rest();
        let is_closed_at = |end: usize| rest[end] == '"' && rest[end + 1..].iter().find(|&&c| c != ' ') == Some(&']');
        let mut within_line = (1..rest.len()).take_while(|&end| rest[end] != '\n');
        let end = within_line.find(|&end| is_closed_at(end) && (rest[end - 1] != '\\' || self.ends_line(end)));
        let Some(end) = end.filter(|_| rest[0] == '"' && !name.is_empty()) else {
            game.fault.get_or_insert(RecordError::BadTag(line));
            self.take_line();
            return;
        };
        self.take(1);
        let value = self.take(end - 1).replace("\\\"", "\"").replace("\\\\", "\\");
        self.take_while(|next| next != ']');
        self.take(1);
        if name.eq_ignore_ascii_case("FEN") {
            game.fen_line = line;
        }
        game.tags.push((name, value));
    }

    /// Whether only a bracket follows the quote that is `offset` characters ahead, on its line.
    fn ends_line(&self, offset: usize) -> bool {
        self.rest()[offset + 1..].iter().filter(|&&c| c != ' ').nth(1).is_none_or(|&next| next == '\n')
    }

    fn comment(&mut self, game: &mut RawGame) -> String {
        let line = self.line;
        // Chinese prose has full-width braces of its own.
        let is_plain = self.take(1) == "{";
        let closes = |&next: &char| next == '}' || !is_plain && plain(next) == '}';
        let length = self.written[self.at..].iter().position(closes);
        if length.is_none() {
            game.fault.get_or_insert(RecordError::Unclosed { line, bracket: '{' });
        }
        let text = self.take(length.unwrap_or(self.rest().len()));
        self.take(1);
        text
    }

    /// A semicolon begins a comment, unless it only separates two moves.
    fn line_comment(&mut self) -> Option<Item> {
        self.take(1);
        self.take_while(|next| next == ' ');
        if self.is_at_moves() {
            return None;
        }
        Some(self.take_line()).filter(|text| !text.is_empty()).map(Item::Comment)
    }
}

fn in_tag_name(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '-')
}

fn is_move(word: &str) -> bool {
    let word: Vec<char> = word.chars().collect();
    WrittenMove::scan(&word).is_some_and(|(written, length)| written.has_ranks() && length == word.len())
}

/// Where the board of a FEN begins in a line.
fn find_fen(line: &str) -> Option<usize> {
    let mut words = line.split(|c: char| !c.is_ascii_alphanumeric() && c != '/');
    let is_board = |word: &&str| word.matches('/').count() >= 8 && word.contains(['k', 'K']);
    line.find(words.find(is_board)?)
}

/// The tag for the heading with which `line` begins, and the heading's length with its colon or its space.
fn heading(line: &[char]) -> Option<(&'static str, usize)> {
    HEADINGS.iter().find_map(|&(tag, names)| {
        let name = names.iter().find(|name| starts_with(line, name))?;
        let length = name.chars().count();
        let is_as_listed = line[..length].iter().copied().eq(name.chars());
        let ends = line.get(length).is_some_and(|&next| next == ':' || next == ' ' && is_as_listed);
        ends.then_some((tag, length + 1))
    })
}
