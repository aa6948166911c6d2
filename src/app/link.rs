//! A web address's query, read as the flags of the same names.

use clap::{Parser, error::ContextKind};

use super::{launch::Flags, seating::Sitting};

const PARAMETERS: [&str; 7] = ["game", "option", "position", "seed", "moves", "player", "view"];
/// What other sites add to a link on its way.
const TRACKERS: [&str; 3] = ["utm_", "fbclid", "gclid"];
/// A link can be of any length, and its message has to fit on a phone.
const LONGEST_MESSAGE: usize = 220;

/// The flags and the game that they ask for, or else why the link is bad.
pub fn read(query: &str) -> Result<(Flags, Option<Sitting>), String> {
    let read = || {
        let flags = Flags::try_parse_from(arguments(query)?).map_err(|error| explain(&error))?;
        let sitting = flags.sitting().map_err(|cause| cause.to_string().replace("--player", "player"))?;
        Ok((flags, sitting))
    };
    read().map_err(|cause: String| {
        let end = cause.char_indices().nth(LONGEST_MESSAGE).map_or(cause.len(), |(end, _)| end);
        let cut = if end < cause.len() { "…" } else { "." };
        format!("This link cannot be opened: {}{cut}", cause[..end].replace(char::is_control, " "))
    })
}

fn arguments(query: &str) -> Result<Vec<String>, String> {
    let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
    let pairs = pairs.filter(|(name, _)| !TRACKERS.iter().any(|tracker| name.starts_with(tracker)));
    let flags = pairs.map(|(name, value)| match PARAMETERS.contains(&name.as_ref()) {
        true => Ok(format!("--{name}={value}")),
        false => Err(format!("unknown parameter {name:?}; the parameters are: {}", PARAMETERS.join(", "))),
    });
    std::iter::once(Ok("folkboard".to_owned())).chain(flags).collect()
}

/// In a link's terms, not a command line's.
fn explain(error: &clap::Error) -> String {
    let context = |kind: ContextKind| error.get(kind).map(ToString::to_string);
    let flag = context(ContextKind::InvalidArg).unwrap_or_default();
    let name = flag.trim_start_matches('-').split(' ').next().unwrap_or_default();
    let valid = context(ContextKind::ValidValue).map(|values| format!("its values are: {values}"));
    let cause = valid.or(std::error::Error::source(error).map(ToString::to_string));
    match (context(ContextKind::InvalidValue), cause) {
        (Some(value), Some(cause)) => format!("{name} cannot be {value:?}; {cause}"),
        _ if error.kind() == clap::error::ErrorKind::MissingRequiredArgument => "it names no game".to_owned(),
        _ => format!("{name} needs to be given once, with a value"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::settings::ViewMode, args::Player};

    #[test]
    fn a_query_means_what_the_flags_mean() {
        let query = "?game=chinese-checkers&option=players%3D3&player=human&player=level1&player=level4\
                     &moves=n1-m6&view=2d&seed=3&utm_source=chat";
        let (flags, sitting) = read(query).unwrap();
        let sitting = sitting.unwrap();
        let players: Vec<Player> = sitting.seats.iter().map(|seat| seat.player).collect();
        assert_eq!(players, [Player::Human, Player::level(1), Player::level(4)]);
        assert_eq!((flags.view, sitting.record.game.plies().len()), (Some(ViewMode::Flat), 1));
        assert!(read("").unwrap().1.is_none());
        assert!(read("game=two-eats-one&position=2222/2..2/1..1/1111+2").unwrap().1.is_some());
    }

    #[test]
    fn a_bad_query_is_refused_with_its_cause() {
        let long = format!("game={}", "棋".repeat(5000));
        let cases = [
            ("game=go", "the games are"),
            ("gmae=go", "unknown parameter \"gmae\""),
            ("screenshot=a.png", "unknown parameter"),
            ("view=4d", "view cannot be \"4d\"; its values are: 3d, 2d"),
            ("seed=-1", "seed cannot be \"-1\""),
            ("option=players%3D3", "names no game"),
            ("game=luzhanqi&game=luzhanqi", "game needs to be given once"),
            ("game=luzhanqi&player=level9", "level5"),
            ("game=luzhanqi&player=human", "once for each seat"),
            ("game=chinese-checkers&moves=n1-n2", "occupied"),
            (&long, "…"),
        ];
        for (query, cause) in cases {
            let message = read(query).err().unwrap();
            assert!(message.contains(cause) && !message.contains("--") && message.len() < 1000, "{message}");
        }
    }
}
