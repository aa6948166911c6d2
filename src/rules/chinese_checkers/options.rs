//! The options as players meet them.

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
            label: "Players",
            help: "Alone, the game is the Crossing: bottom to top in the fewest moves.",
            role: OptionRole::Seats,
            choices: vec![choice("2", "2"), choice("3", "3"), choice("4", "4"), choice("6", "6"), choice("1", "Solo")],
        },
        OptionSpec {
            key: "first",
            label: "Who starts",
            help: "The seat that moves first.",
            role: OptionRole::FirstSeat,
            choices: seats.map(|(seat, text)| choice(text, text).only_if(seat <= players, "more players")).collect(),
        },
        OptionSpec {
            key: "direction",
            label: "Order of turns",
            help: "Which way the turn goes round the table.",
            role: rule_from(3),
            choices: vec![choice("clockwise", "Clockwise"), choice("counter-clockwise", "Counter-clockwise")],
        },
        OptionSpec {
            key: "teams",
            label: "Teams",
            help: "Opposite seats are partners. One who has finished moves the other's pieces.",
            role: OptionRole::Basic,
            choices: vec![
                choice("none", "None"),
                choice("partners", "Partners").only_if(players >= 4, "4 or 6 players"),
            ],
        },
        OptionSpec {
            key: "marbles",
            label: "Pieces each",
            help: "Six make a short game. Two players can have fifteen.",
            role: OptionRole::HouseRule,
            choices: vec![choice("10", "10"), choice("15", "15").only_if(players == 2, "2 players"), choice("6", "6")],
        },
        OptionSpec {
            key: "hops",
            label: "Hops",
            help: "A long hop clears one distant piece and lands as far behind it.",
            role: OptionRole::HouseRule,
            choices: vec![choice("short", "Short"), choice("long", "Long")],
        },
        OptionSpec {
            key: "corners",
            label: "Side corners",
            help: "How a piece may use corners that are not its own.",
            role: OptionRole::HouseRule,
            choices: vec![choice("free", "Free"), choice("pass-through", "Hop through"), choice("closed", "Closed")],
        },
        OptionSpec {
            key: "goal",
            label: "To finish",
            help: "Whether pieces that a rival leaves in your goal count.",
            role: rule_from(2),
            choices: vec![choice("filled", "Fill the goal"), choice("own", "Own pieces only")],
        },
        OptionSpec {
            key: "finish",
            label: "Play until",
            help: "Stop at the winner, or play on for second and third place.",
            role: rule_from(3),
            choices: vec![choice("first", "First is home"), choice("all", "All are placed")],
        },
    ]
}
