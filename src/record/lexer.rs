//! Splits a record into tags, moves and notes, forgiving what keyboards and editors do to it.

use std::{iter::Peekable, str::Chars};

use super::{MAX_NESTING, RecordError};
use crate::rules::notation::{plain, plain_text};

pub(super) enum Token {
    Tag {
        name: String,
        value: String,
    },
    Move(String),
    /// A comment or a side line, brackets included.
    Note(String),
}

/// The tokens of `text`, each with its line. Its lines end in line feeds alone.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = Result<(usize, Token), RecordError>> {
    let title = text.split_inclusive('\n').take_while(|line| !opens_a_tag(line));
    let (lines, length) = title.fold((0, 0), |(lines, length), line| (lines + 1, length + line.len()));
    let mut lexer = Lexer { rest: text[length..].chars().peekable(), line: lines + 1 };
    std::iter::from_fn(move || lexer.token().transpose())
}

fn separates(character: char) -> bool {
    matches!(character, ' ' | '\n' | ',' | ';' | '.' | '…' | '\0' | '\u{1a}')
}

/// Tells the first tag from a title, which may have brackets of its own.
fn opens_a_tag(line: &str) -> bool {
    let line = plain_text(line).to_ascii_lowercase();
    line.trim_start().strip_prefix('[').is_some_and(|rest| {
        let rest = rest.trim_start();
        let after_name = rest.trim_start_matches(in_tag_name).trim_start();
        after_name.starts_with('"') || rest.starts_with("game ") || rest.starts_with("format ")
    })
}

fn in_tag_name(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '-')
}

struct Lexer<'a> {
    rest: Peekable<Chars<'a>>,
    line: usize,
}

impl Lexer<'_> {
    /// The next character, in its plain form.
    fn peek(&mut self) -> Option<char> {
        self.rest.peek().copied().map(plain)
    }

    /// The next character, as written.
    fn take(&mut self) -> Option<char> {
        let character = self.rest.next()?;
        self.line += usize::from(character == '\n');
        Some(character)
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        std::iter::from_fn(|| self.peek().filter(|&next| wanted(next)).and_then(|_| self.take())).collect()
    }

    fn token(&mut self) -> Result<Option<(usize, Token)>, RecordError> {
        while let Some(next) = self.peek() {
            let line = self.line;
            match next {
                '[' => return Ok(Some((line, self.tag()?))),
                '{' | '(' => return Ok(Some((line, Token::Note(self.note()?)))),
                ']' | '}' | ')' => return Err(RecordError::Unopened { line, bracket: next }),
                _ if separates(next) => drop(self.take()),
                _ => {
                    let word = plain_text(&self.take_while(|c| !separates(c) && !"[]{}()".contains(c)));
                    let is_move_number = word.chars().all(|c| c.is_ascii_digit());
                    if !is_move_number {
                        return Ok(Some((line, Token::Move(word))));
                    }
                }
            }
        }
        Ok(None)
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

    /// A value in quotes. Curly quotes close it only before the bracket, so a name may hold them.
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
