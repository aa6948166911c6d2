//! The option specifications of Chinese Checkers.

use crate::rules::{Choice, OptionRole, OptionSpec, Options};

/// The number of seats, or the default where the value is not one on offer.
pub(super) fn players(chosen: &Options) -> usize {
    let count = chosen.get("players").and_then(|count| count.parse().ok());
    count.filter(|count| matches!(count, 1..=6)).unwrap_or(2)
}

/// Whether the game is the capturing one, and not a race.
pub fn is_capture(chosen: &Options) -> bool {
    chosen.get("mode") == Some("capture") && players(chosen) > 1
}

/// The number of sets of marbles that each seat plays, or the default where the value is not open.
pub(super) fn sets(chosen: &Options) -> usize {
    match (chosen.get("sets"), players(chosen)) {
        _ if is_capture(chosen) => 1,
        (Some("2"), 2 | 3) => 2,
        (Some("3"), 2) => 3,
        _ => 1,
    }
}

pub(super) fn describe(chosen: &Options) -> Vec<OptionSpec> {
    let players = players(chosen);
    let choice = Choice::new;
    let seats = (1..).zip(["1", "2", "3", "4", "5", "6"]);
    let mut specs = vec![
        OptionSpec {
            key: "players",
            role: OptionRole::Seats,
            choices: vec![choice("2"), choice("3"), choice("4"), choice("5"), choice("6"), choice("1").named()],
        },
        OptionSpec {
            key: "first",
            role: OptionRole::FirstSeat,
            choices: seats
                .map(|(seat, text)| choice(text).only_if(seat <= players, phrase!("needs-more-players")))
                .collect(),
        },
    ];
    let mut of_race = race_options(players, sets(chosen));
    if is_capture(chosen) {
        for closed in of_race.iter_mut().flat_map(|spec| &mut spec.choices[1..]) {
            closed.needs = Some(phrase!("needs-race"));
        }
    }
    specs.extend(of_race);
    // The set-up screen shows it above the options that it closes.
    let teams = specs.iter().position(|spec| spec.role == OptionRole::Basic).unwrap_or(specs.len());
    specs.insert(
        teams,
        OptionSpec {
            key: "mode",
            role: OptionRole::Basic,
            choices: vec![
                choice("race").implied(),
                choice("capture").only_if(players > 1, phrase!("needs-more-players")),
            ],
        },
    );
    specs
}

fn race_options(players: usize, sets: usize) -> Vec<OptionSpec> {
    let choice = Choice::new;
    let rule_from = |least: usize| if players >= least { OptionRole::HouseRule } else { OptionRole::Moot };
    let fifteen = match players {
        2 => choice("15").only_if(sets == 1, phrase!("needs-one-set")),
        _ => choice("15").only_if(false, phrase!("needs-two-players")),
    };
    vec![
        OptionSpec {
            key: "direction",
            role: rule_from(3),
            choices: vec![choice("clockwise"), choice("counter-clockwise")],
        },
        OptionSpec {
            key: "teams",
            role: OptionRole::Basic,
            choices: vec![
                choice("none"),
                choice("partners").only_if(matches!(players, 4 | 6), phrase!("needs-four-players")),
            ],
        },
        OptionSpec {
            key: "sets",
            role: OptionRole::Basic,
            choices: vec![
                choice("1").implied(),
                choice("2").only_if(matches!(players, 2 | 3), phrase!("needs-two-or-three-players")),
                choice("3").only_if(players == 2, phrase!("needs-two-players")),
            ],
        },
        OptionSpec { key: "marbles", role: OptionRole::HouseRule, choices: vec![choice("10"), fifteen, choice("6")] },
        OptionSpec { key: "hops", role: OptionRole::HouseRule, choices: vec![choice("short"), choice("long")] },
        OptionSpec {
            key: "corners",
            role: OptionRole::HouseRule,
            choices: vec![choice("free"), choice("pass-through"), choice("closed")],
        },
        OptionSpec { key: "goal", role: rule_from(2), choices: ["reachable", "filled", "own"].map(choice).into() },
        OptionSpec {
            key: "leaving",
            role: OptionRole::HouseRule,
            choices: vec![choice("allowed").implied(), choice("forbidden")],
        },
        OptionSpec { key: "finish", role: rule_from(3), choices: vec![choice("first"), choice("all")] },
    ]
}
