//! The library's Results tab: wins, draws and losses, by game and by opponent.

use std::collections::BTreeMap;

use bevy_egui::egui::{RichText, Ui};

use super::listing::Listing;
use crate::{
    ai::Character,
    app::ui::{
        text::{language::Localize, wording},
        theme,
        widgets::{muted_text, paragraph, stat_row},
    },
    rules::{GameRules, catalogue::GAMES},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Opposition {
    Alone,
    Character(Character),
    Level(u8),
    /// Any other game, in which no single seat is the player's.
    Others,
}

/// Counts the games won, drawn and lost against each kind of opposition.
pub(super) fn tally(listings: &[Listing], game: &dyn GameRules) -> BTreeMap<Opposition, [usize; 3]> {
    let mut tally: BTreeMap<Opposition, [usize; 3]> = BTreeMap::new();
    for listing in listings.iter().filter(|listing| listing.game.info().id == game.info().id) {
        let Some(winners) = &listing.winners else { continue };
        let opposition = match (listing.person(), listing.level()) {
            (Some(_), _) if let Some(character) = listing.character() => Opposition::Character(character),
            (Some(_), Some(level)) => Opposition::Level(level),
            (Some(_), None) if listing.seats.len() == 1 => Opposition::Alone,
            _ => Opposition::Others,
        };
        let has_won = listing.person().is_some_and(|person| winners.contains(&person));
        tally.entry(opposition).or_default()[if has_won { 0 } else { 2 - usize::from(winners.is_empty()) }] += 1;
    }
    tally
}

pub(super) fn show(ui: &mut Ui, listings: &[Listing]) {
    if listings.iter().all(|listing| listing.winners.is_none()) {
        muted_text(ui, tr!("library-none-finished"));
        return;
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    for (game, tally) in GAMES.iter().map(|&game| (game, tally(listings, game))).filter(|(_, tally)| !tally.is_empty())
    {
        ui.add_space(10.0);
        let mut spoken = vec![game.info().name().localized()];
        let section = ui.vertical(|ui| {
            ui.label(RichText::new(&spoken[0]).font(theme::display(22.0)));
            for (opposition, [won, drawn, lost]) in tally {
                let played = won + drawn + lost;
                let (name, value) = match opposition {
                    Opposition::Alone => {
                        (tr!("library-alone").to_owned(), tr!("tally-solved", won = won, played = played))
                    }
                    Opposition::Character(character) => {
                        (character.name().localized(), tr!("tally-games", won = won, drawn = drawn, lost = lost))
                    }
                    Opposition::Level(level) => {
                        (tr!("tally-level", level = level), tr!("tally-games", won = won, drawn = drawn, lost = lost))
                    }
                    Opposition::Others => (tr!("tally-others").to_owned(), tr!("tally-played", played = played)),
                };
                stat_row(ui, &name, &value);
                spoken.push(format!("{name}: {value}."));
            }
        });
        paragraph::make_focusable(ui, &section.response, &wording::joined(spoken));
    }
}
