//! The `games` command.

use std::io::{self, Write};

use crate::{
    i18n::Language,
    rules::{Options, catalogue::GAMES},
};

pub(super) fn list(out: &mut impl Write) -> io::Result<()> {
    for game in GAMES {
        let about = game.info();
        writeln!(out, "{}  {} ({})\n  {}", about.id, about.name(), about.name().text(Language::Chinese), about.aim())?;
        for option in game.options(&Options::default()) {
            let values: Vec<&str> = option.choices.iter().map(|choice| choice.value).collect();
            writeln!(
                out,
                "  {}={} (default {})\n      {}",
                option.key,
                values.join("|"),
                option.default_value(),
                option.help(about)
            )?;
        }
    }
    Ok(())
}
