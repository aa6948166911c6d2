//! The option specifications of Chinese Checkers.

use crate::rules::{Choice, OptionRole, OptionSpec, Options};

/// The number of seats, or the default where the value is not one on offer.
pub(super) fn players(chosen: &Options) -> usize {
    let count = chosen.get("players").and_then(|count| count.parse().ok());
    count.filter(|count| matches!(count, 1..=4 | 6)).unwrap_or(2)
}

pub(super) fn describe(chosen: &Options) -> Vec<OptionSpec> {
    let players = players(chosen);
    let choice = Choice::new;
    let rule_from = |least: usize| if players >= least { OptionRole::HouseRule } else { OptionRole::Moot };
    let seats = (1..).zip(["1", "2", "3", "4", "5", "6"]);
    vec![
        OptionSpec {
            key: "players",
            role: OptionRole::Seats,
            choices: vec![choice("2"), choice("3"), choice("4"), choice("6"), choice("1").named()],
        },
        OptionSpec {
            key: "first",
            role: OptionRole::FirstSeat,
            choices: seats
                .map(|(seat, text)| choice(text).only_if(seat <= players, phrase!("needs-more-players")))
                .collect(),
        },
        OptionSpec {
            key: "direction",
            role: rule_from(3),
            choices: vec![choice("clockwise"), choice("counter-clockwise")],
        },
        OptionSpec {
            key: "teams",
            role: OptionRole::Basic,
            choices: vec![choice("none"), choice("partners").only_if(players >= 4, phrase!("needs-four-players"))],
        },
        OptionSpec {
            key: "marbles",
            role: OptionRole::HouseRule,
            choices: vec![choice("10"), choice("15").only_if(players == 2, phrase!("needs-two-players")), choice("6")],
        },
        OptionSpec { key: "hops", role: OptionRole::HouseRule, choices: vec![choice("short"), choice("long")] },
        OptionSpec {
            key: "corners",
            role: OptionRole::HouseRule,
            choices: vec![choice("free"), choice("pass-through"), choice("closed")],
        },
        OptionSpec { key: "goal", role: rule_from(2), choices: ["reachable", "filled", "own"].map(choice).into() },
        OptionSpec { key: "finish", role: rule_from(3), choices: vec![choice("first"), choice("all")] },
    ]
}
