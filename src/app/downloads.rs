//! The games' files that the web page fetches on demand: the Book, the lessons and the card of every game after the
//! first few. `build.rs` leaves them out of the WebAssembly module. Natively all are embedded, and nothing is fetched.

use std::borrow::Cow;

use bevy::prelude::*;

use super::{
    look,
    model::match_view::MatchView,
    platform::{DownloadStatus, downloads},
    settings::Settings,
    shelf,
};
use crate::{
    game_files::{GameFiles, file_of},
    rules::{GameRules, catalogue::GAMES},
};

const TEXTS: [&str; 3] = ["rules.en.md", "rules.zh.md", "lessons.toml"];
const CARD: &str = "card.jpg";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (prefetch.run_if(resource_changed::<MatchView>), keep_all_if_asked.run_if(resource_changed::<Settings>)),
    );
}

/// Fetches the texts of the game on the table, so that they are usually there before anyone asks for them.
fn prefetch(match_view: Res<MatchView>) {
    fetch_texts(match_view.game);
}

/// This also runs at every start, since a new release begins with an empty cache.
fn keep_all_if_asked(settings: Res<Settings>) {
    if settings.keeps_all_games {
        keep_all();
    }
}

/// A file's name in the site, as `scripts/web` gives it. Every host knows how to serve a `.txt`.
fn site_name(game: &dyn GameRules, file: &str) -> String {
    format!("game-{}-{file}{}", game.info().id, if file == CARD { "" } else { ".txt" })
}

/// Starts to fetch the game's Book and lessons, unless that has been done, and says how far it has got.
pub fn fetch_texts(game: &dyn GameRules) -> DownloadStatus {
    if shelf::label(game).is_at_front {
        return DownloadStatus::Done;
    }
    downloads::fetch(TEXTS.map(|file| site_name(game, file)).into())
}

/// The same for all files of all games, which count only once they are in the offline cache.
pub fn keep_all() -> DownloadStatus {
    let games = GAMES.iter().filter(|&&game| !shelf::label(game).is_at_front);
    downloads::keep(
        games.flat_map(|&game| TEXTS.into_iter().chain([CARD]).map(move |file| site_name(game, file))).collect(),
    )
}

/// The game's `file`, from among the `embedded` ones or else as fetched. `None` until it has arrived.
pub fn text(embedded: GameFiles, game: &dyn GameRules, file: &str) -> Option<Cow<'static, str>> {
    let fetched = || String::from_utf8(downloads::read(&site_name(game, file))?).ok().map(Cow::Owned);
    file_of(embedded, game.info().id).map(Cow::Borrowed).or_else(fetched)
}

/// The JPEG for the game's card. `None` until it has arrived.
pub fn card(game: &dyn GameRules) -> Option<Cow<'static, [u8]>> {
    match look::games::card(game) {
        [] => downloads::read(&site_name(game, CARD)).map(Cow::Owned),
        embedded => Some(Cow::Borrowed(embedded)),
    }
}
