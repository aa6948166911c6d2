//! The examples in each command's help, and shell completion scripts.

use clap::{Arg, Command, CommandFactory, builder::PossibleValuesParser};
use clap_complete::Shell;

use super::commands::Cli;
use crate::{ai::Player, rules::catalogue::GAMES};

/// Example command lines, each starting with its subcommand. Those that read `game.folk` follow the one that writes it.
const EXAMPLES: [&str; 28] = [
    "games",
    "play two-eats-one",
    "play chinese-checkers --option players=3 --player human --player level1 --player level3",
    "show chinese-checkers --moves 'n1-m6 d1-e6'",
    "moves two-eats-one --position '2222/2..2/1..1/1111 1'",
    "perft chinese-checkers 3",
    "best tank-mule-lion --level 3 --json",
    "solve peg-solitaire --finish 44",
    "match two-eats-one --player level2 --player random --games 10",
    "opponents chinese-checkers",
    "record chinese-checkers --moves 'n1-m6 d1-e6' > game.folk",
    "record xiangqi --moves 'C2=5 H8+7' --format chinese",
    "convert game.folk --format folk",
    "replay game.folk",
    "link game.folk --site https://example.org/folkboard/",
    "review game.folk",
    "review game.folk --summary",
    "picture game.folk game.gif",
    "picture game.folk position.png --after 1",
    "puzzle peg-solitaire --seed 7 --grade easy",
    "room new two-eats-one --server http://127.0.0.1:8080 --player human --player level2 --clock 5+3",
    "room join 'http://127.0.0.1:8080/#room=K7M2PQ' --name Mei",
    "room show 'http://127.0.0.1:8080/#room=K7M2PQ'",
    "room move 'http://127.0.0.1:8080/#room=K7M2PQ' a2-b2",
    "room play 'http://127.0.0.1:8080/#room=K7M2PQ'",
    "uci",
    "bench pebbles",
    "completions bash > folkboard-cli.bash",
];

fn examples_section(examples: impl Iterator<Item = &'static str>) -> String {
    examples.fold("Examples:".to_owned(), |text, example| format!("{text}\n  folkboard-cli {example}"))
}

pub(super) fn command() -> Command {
    Cli::command().after_help(examples_section(EXAMPLES.into_iter())).mut_subcommands(|command| {
        let own = examples_section(
            EXAMPLES.into_iter().filter(|example| example.split(' ').next() == Some(command.get_name())),
        );
        command.after_help(own)
    })
}

pub(super) fn completions(shell: Shell) -> String {
    // Games and players are a closed list only for completion: the commands parse them more leniently, and report their
    // own errors.
    let players: Vec<&str> = Player::all().map(|player| &*player.to_string().leak()).collect();
    let with_possible_values = |arg: Arg| match arg.get_id().as_str() {
        "game" => arg.value_parser(PossibleValuesParser::new(GAMES.iter().map(|game| game.info().id))),
        "player" | "players" => arg.value_parser(PossibleValuesParser::new(&players)),
        _ => arg,
    };
    let mut script = Vec::new();
    // For a name with a hyphen, clap_complete 4.6 writes a bash script that completes nothing after the command.
    let name = if shell == Shell::Bash { "folkboard_cli" } else { "folkboard-cli" };
    let complete = |command: Command| command.mut_args(with_possible_values);
    let mut command = Cli::command().name(name).mut_subcommands(|command| complete(command).mut_subcommands(complete));
    clap_complete::generate(shell, &mut command, name, &mut script);
    String::from_utf8_lossy(&script).replace(" folkboard_cli\n", " folkboard-cli\n")
}
