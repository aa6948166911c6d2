//! The words for clocks, and for what is said and agreed in a room.

use super::wording::joined;
use crate::{app::model::match_view::MatchView, online::protocol::Reaction, room::TimeControl, rules::OptionRole};

pub fn time_control(control: Option<TimeControl>) -> String {
    match control {
        None => tr!("clock-none").to_owned(),
        Some(TimeControl::Increment { base, increment: 0 }) => duration(base),
        Some(TimeControl::Increment { base, increment }) => format!("{} + {}", duration(base), duration(increment)),
        Some(TimeControl::PerMove { seconds, .. }) => tr!("clock-a-move", time = duration(seconds)),
    }
}

/// A length of time, in the largest unit that it is a whole number of.
pub fn duration(seconds: u32) -> String {
    match seconds {
        0 => tr!("time-seconds", count = seconds),
        _ if seconds.is_multiple_of(86_400) => tr!("time-days", count = seconds / 86_400),
        _ if seconds.is_multiple_of(3_600) => tr!("time-hours", count = seconds / 3_600),
        _ if seconds.is_multiple_of(60) => tr!("time-minutes", count = seconds / 60),
        _ => tr!("time-seconds", count = seconds),
    }
}

/// What a guest agrees to by sitting down: the clock, and each rule that is not the default.
pub fn rules_in_force(match_view: &MatchView, clock: Option<TimeControl>) -> String {
    let info = match_view.game.info();
    let mut rules = vec![tr!("rule-in-force", rule = tr!("clock"), value = time_control(clock))];
    for spec in match_view.game.options(&match_view.options).iter().filter(|spec| spec.role != OptionRole::Seats) {
        let value = match_view.options.get(spec.key).filter(|&value| value != spec.default_value());
        if let Some(choice) = spec.choices.iter().find(|choice| Some(choice.value) == value) {
            rules.push(tr!("rule-in-force", rule = spec.label(info), value = spec.label_of(info, choice)));
        }
    }
    joined(rules)
}

pub fn reaction(reaction: Reaction) -> &'static str {
    match reaction {
        Reaction::Hello => tr!("say-hello"),
        Reaction::GoodLuck => tr!("say-good-luck"),
        Reaction::WellPlayed => tr!("say-well-played"),
        Reaction::Wow => tr!("say-wow"),
        Reaction::Oops => tr!("say-oops"),
        Reaction::Thinking => tr!("say-thinking"),
        Reaction::YourMove => tr!("say-your-move"),
        Reaction::BackSoon => tr!("say-back-soon"),
        Reaction::Thanks => tr!("say-thanks"),
        Reaction::GoodGame => tr!("say-good-game"),
    }
}
