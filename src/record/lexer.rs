//! The record lexer: splits text into tags, words and notes, and tolerates changes made by keyboards and editors.

use std::{iter::Peekable, str::Chars};

use super::{RecordError, model::MAX_NESTING};
use crate::rules::notation::{plain, plain_text};

pub(super) enum Token {
    Tag {
        name: String,
        value: String,
    },
    Word(Word),
    /// A comment or a variation, brackets included.
    Note(String),
}

/// A move, a part of one, a move number or a mark. Which it is depends on the board.
pub(super) struct Word {
    pub text: String,
    pub line: usize,
    /// Whether only spaces separate this word from the previous one.
    pub follows_space: bool,
    /// Whether the word is all digits and ends as a move number does, such as with a full stop.
    pub is_ordinal: bool,
}

/// Splits `text`, whose lines end in line feeds alone, into the lines above its first tag and the rest.
pub(super) fn split_title(text: &str) -> (&str, &str) {
    text.split_at(text.split_inclusive('\n').take_while(|line| !opens_a_tag(line)).map(str::len).sum())
}

/// The tokens of `text`, which begins on `line`, each with its line.
pub(super) fn tokens(text: &str, line: usize) -> impl Iterator<Item = Result<(usize, Token), RecordError>> {
    let mut lexer = Lexer { rest: text.chars().peekable(), line };
    std::iter::from_fn(move || lexer.token().transpose())
}

fn separates(character: char) -> bool {
    matches!(character, ' ' | '\n' | ',' | ';' | '.' | '…' | '`' | '|' | '\0' | '\u{1a}')
}

/// Whether `line` starts with a tag, rather than being a title, which may have brackets of its own.
fn opens_a_tag(line: &str) -> bool {
    let line = plain_text(line).to_ascii_lowercase();
    let Some(inside) = line.trim().trim_start_matches('`').strip_prefix('[').map(str::trim_start) else { return false };
    let (name, value) = inside.split_at(inside.find(|character| !in_tag_name(character)).unwrap_or(inside.len()));
    let is_known = ["options", "position", "termination", "seat", "player", "colour"]
        .contains(&name.trim_end_matches(|character: char| character.is_ascii_digit()));
    let is_unquoted_tag =
        value.contains(']') && is_known || value.ends_with(']') && value.contains('=') || value.contains("[game ");
    value.trim_start().starts_with('"')
        || value.starts_with(' ') && (["game", "format"].contains(&name) || is_unquoted_tag)
}

fn in_tag_name(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '-')
}

struct Lexer<'a> {
    rest: Peekable<Chars<'a>>,
    line: usize,
}

impl Lexer<'_> {
    /// Peeks at the next character, normalised by [`plain`].
    fn peek(&mut self) -> Option<char> {
        self.rest.peek().copied().map(plain)
    }

    /// Consumes the next character, and returns it as written.
    fn take(&mut self) -> Option<char> {
        let character = self.rest.next()?;
        self.line += usize::from(character == '\n');
        Some(character)
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        std::iter::from_fn(|| self.peek().filter(|&next| wanted(next)).and_then(|_| self.take())).collect()
    }

    fn token(&mut self) -> Result<Option<(usize, Token)>, RecordError> {
        let gap = self.take_while(separates);
        let line = self.line;
        let Some(next) = self.peek() else { return Ok(None) };
        let token = match next {
            '[' => self.tag()?,
            '{' | '(' => Token::Note(self.note()?),
            ']' | '}' | ')' => return Err(RecordError::Unopened { line, bracket: next }),
            _ => Token::Word(self.word(gap.chars().all(|character| plain(character) == ' '))),
        };
        Ok(Some((line, token)))
    }

    fn word(&mut self, follows_space: bool) -> Word {
        let line = self.line;
        let mut text = self.take_while(|c| c.is_ascii_digit());
        let is_ordinal = !text.is_empty() && self.ends_move_number();
        if is_ordinal {
            self.take();
        } else {
            text += &self.take_while(|c| !separates(c) && !"[]{}()".contains(c));
        }
        Word { text: plain_text(&text), line, follows_space, is_ordinal }
    }

    fn ends_move_number(&mut self) -> bool {
        self.rest.peek() == Some(&'、') || matches!(self.peek(), Some('.' | '…' | ':' | ')'))
    }

    fn tag(&mut self) -> Result<Token, RecordError> {
        let line = self.line;
        let unclosed = || RecordError::Unclosed { line, bracket: '[' };
        self.take();
        self.take_while(|c| c == ' ');
        let name = plain_text(&self.take_while(in_tag_name));
        self.take_while(|c| c == ' ');
        let value = match self.peek() {
            Some('"') => self.quoted().ok_or_else(unclosed)?,
            _ => self.take_while(|c| !matches!(c, ']' | '\n')).trim().to_owned(),
        };
        self.take_while(|c| c == ' ');
        match self.take().map(plain) {
            Some(']') if !name.is_empty() => Ok(Token::Tag { name, value }),
            Some('\n') | None => Err(unclosed()),
            Some(_) => Err(RecordError::BadTag(line)),
        }
    }

    /// Reads a quoted value. Curly quotes close it only before the bracket, so a name may contain them.
    fn quoted(&mut self) -> Option<String> {
        let opener = self.take()?;
        let mut value = String::new();
        loop {
            match self.take().filter(|&c| c != '\n')? {
                '\\' if matches!(self.peek(), Some('"' | '\\')) => value.extend(self.take()),
                '"' => return Some(value),
                quote if plain(quote) == '"' && self.closes_tag(opener) => return Some(value),
                other => value.push(other),
            }
        }
    }

    fn closes_tag(&self, opener: char) -> bool {
        let mut ahead = self.rest.clone().map(plain).filter(|&c| c != ' ');
        ahead.next() == Some(']') && (opener != '"' || matches!(ahead.next(), Some('\n') | None))
    }

    fn note(&mut self) -> Result<String, RecordError> {
        let mut text = String::new();
        let mut open: Vec<(usize, char)> = Vec::new();
        while let Some(written) = self.take() {
            let in_comment = matches!(open.last(), Some((_, '{')));
            match (plain(written), in_comment) {
                (bracket @ ('{' | '('), false) => {
                    if bracket == '(' && open.len() == MAX_NESTING {
                        return Err(RecordError::TooDeep(self.line));
                    }
                    open.push((self.line, bracket));
                    text.push(bracket);
                }
                (bracket @ '}', true) | (bracket @ ')', false) => {
                    open.pop();
                    text.push(bracket);
                }
                (_, true) => text.push(written),
                (other, false) => text.push(other),
            }
            if open.is_empty() {
                break;
            }
        }
        open.pop().map_or(Ok(text), |(line, bracket)| Err(RecordError::Unclosed { line, bracket }))
    }
}
