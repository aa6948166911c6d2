//! A person's name in a room.

/// In characters, at one screen too. It is enough for any name that a seat's card can show.
pub const LONGEST_NAME: usize = 24;

/// The name on one line, without the characters that would reorder the text round it. `None` if it is too long.
/// It may be empty, and then the seat goes by its colour.
pub fn clean_name(given: &str) -> Option<String> {
    let is_direction_mark = |character: char| matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let plain = given.replace(char::is_control, " ").replace(is_direction_mark, "");
    let name = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    (name.chars().count() <= LONGEST_NAME).then_some(name)
}
