//! Parses a URL's query string as the command-line flags of the same names.

use clap::{Parser, ValueEnum, error::ContextKind};

use super::flags::{Flags, LaunchError};
use crate::{
    ai::Player,
    app::model::session::Session,
    args::ArgsError,
    i18n::{Language, Phrase, quoted},
};

const PARAMETERS: [&str; 8] = ["game", "option", "position", "seed", "moves", "player", "view", "lang"];
/// The length to which an error is clipped. A link can be of any length, and the message has to fit on a phone.
const MAX_ERROR_LENGTH: usize = 110;

/// Parses a query into flags and the session that they ask for. The error says why the link is bad.
pub fn read(query: &str) -> Result<(Flags, Option<Session>), Phrase> {
    let read = || {
        let flags = Flags::try_parse_from(arguments(query)).map_err(|error| explain(&error))?;
        let session = flags.session().map_err(|cause| match cause {
            LaunchError::Args(ArgsError::PlayerCount { seats, given }) => {
                phrase!("link-players", seats = seats, given = given)
            }
            LaunchError::Args(cause) => cause.phrase(),
            // The other errors are about files and windows, which no link names.
            other => Phrase::verbatim(other.to_string()),
        })?;
        Ok((flags, session))
    };
    read().map_err(|cause: Phrase| phrase!("link-fails", cause = cause).clipped(MAX_ERROR_LENGTH))
}

/// The language that a link asks for, even if the rest of it is bad.
pub fn language(query: &str) -> Option<Language> {
    let (_, value) =
        form_urlencoded::parse(query.trim_start_matches('?').as_bytes()).find(|(name, _)| name == "lang")?;
    Language::from_str(&value, false).ok()
}

/// Converts a query to command-line arguments. Unknown parameters are ignored, since chat programs and other sites add
/// their own to a link.
fn arguments(query: &str) -> Vec<String> {
    let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
    let ours = pairs.filter(|(name, _)| PARAMETERS.contains(&name.as_ref()));
    std::iter::once("folkboard".to_owned()).chain(ours.map(|(name, value)| format!("--{name}={value}"))).collect()
}

/// Rewords a clap error in terms of URL parameters instead of flags.
fn explain(error: &clap::Error) -> Phrase {
    let context = |kind: ContextKind| error.get(kind).map(ToString::to_string);
    let flag = context(ContextKind::InvalidArg).unwrap_or_default();
    let name = flag.trim_start_matches('-').split(' ').next().unwrap_or_default();
    let players = || Player::all().map(|player| player.to_string()).collect::<Vec<_>>().join(", ");
    match (context(ContextKind::InvalidValue), context(ContextKind::ValidValue).or((name == "player").then(players))) {
        (Some(given), _) if name == "seed" => phrase!("link-bad-number", name = name, given = quoted(given)),
        (Some(given), Some(valid)) => phrase!("link-bad-value", name = name, given = quoted(given), valid = valid),
        _ if error.kind() == clap::error::ErrorKind::MissingRequiredArgument => phrase!("link-no-game"),
        _ => phrase!("link-once", name = name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::settings::ViewMode;

    #[test]
    fn a_query_means_what_the_flags_mean() {
        let query = "?game=chinese-checkers&option=players%3D3&player=human&player=level1&player=level4\
                     &moves=n1-m6&view=2d&seed=3&utm_source=chat&from=timeline&isappinstalled=0";
        let (flags, session) = read(query).unwrap();
        let session = session.unwrap();
        let players: Vec<Player> = session.seats.iter().map(|seat| seat.player).collect();
        assert_eq!(players, [Player::Human, Player::level(1), Player::level(4)]);
        assert_eq!((flags.view, session.record.game.plies().len()), (Some(ViewMode::Flat), 1));
        assert!(read("").unwrap().1.is_none());
        assert!(read("screenshot=a.png").unwrap().0.screenshot.is_none());
        assert_eq!([read("lang=zh").unwrap().0.lang, language("?game=go&lang=zh")], [Some(Language::Chinese); 2]);
        assert!(read("game=two-eats-one&position=2222/2..2/1..1/1111+2").unwrap().1.is_some());
    }

    #[test]
    fn a_bad_query_is_refused_with_its_cause() {
        let long = format!("game={}", "棋".repeat(5000));
        let cases = [
            ("game=go", "the games are"),
            ("view=4d", "view cannot be \"4d\"; its values are: 3d, 2d"),
            ("seed=-1", "seed cannot be \"-1\""),
            ("option=players%3D3", "names no game"),
            ("game=luzhanqi&game=luzhanqi", "game needs to be given once"),
            ("game=luzhanqi&player=level9", "level5"),
            ("game=luzhanqi&player=human", "once for each seat"),
            ("game=chinese-checkers&moves=n1-n2", "occupied"),
            ("lang=fr", "its values are: en, zh"),
            (&long, "…"),
        ];
        for (query, cause) in cases {
            let message = read(query).err().unwrap().to_string();
            assert!(message.contains(cause) && !message.contains("--") && message.len() < 1000, "{message}");
        }
    }
}
