//! The `games` command.

use std::io::{self, Write};

use crate::{
    i18n::Language,
    rules::{Options, catalogue::GAMES},
};

pub(super) fn list(out: &mut impl Write) -> io::Result<()> {
    for game in GAMES {
        let info = game.info();
        writeln!(out, "{}  {} ({})\n  {}", info.id, info.name(), info.name().text(Language::Chinese), info.aim())?;
        for option in game.options(&Options::default()) {
            let values: Vec<&str> = option.choices.iter().map(|choice| choice.value).collect();
            writeln!(
                out,
                "  {}={} (default {})\n      {}",
                option.key,
                values.join("|"),
                option.default_value(),
                option.help(info)
            )?;
        }
    }
    Ok(())
}
