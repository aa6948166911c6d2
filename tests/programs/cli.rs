use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};

use crate::{assert_refused, stdout, words};

const START: &str = "2/22/222/2222/............./............/.........../........../........./........../.........../............/............./1111/111/11/1 1";
const ONE_STEP_LEFT: &str = "1/11/111/.111/....1......../............/.........../........../....2..../........../.........../............/............./..../.../../. 1";

fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_folkboard-cli"));
    command.args(words(line));
    command
}

fn run(line: &str) -> Output {
    command(line).output().unwrap()
}

fn run_json(line: &str) -> Value {
    serde_json::from_str(&stdout(&run(&format!("{line} --json")))).unwrap()
}

fn typing(line: &str, input: &str) -> String {
    let mut child = command(line).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    stdout(&child.wait_with_output().unwrap())
}

#[test]
fn games_lists_options_and_defaults() {
    let listed = stdout(&run("games"));
    assert!(listed.starts_with("chinese-checkers") && listed.contains("players=2|3|4|5|6|1 (default 2)"));
}

#[test]
fn show_moves_and_perft_agree() {
    let moves = stdout(&run("moves chinese-checkers --moves ''"));
    let expected =
        json!({"game": "chinese-checkers", "position": START, "to_move": 1, "moves": words(&moves), "result": null});
    assert_eq!(run_json("show chinese-checkers --seat 2"), expected);
    assert_eq!(stdout(&run("perft chinese-checkers 1")), format!("{}\n", moves.lines().count()));
    assert_eq!(stdout(&run("perft chinese-checkers 2 --option players=6")), "199\n");
    assert!(stdout(&run("show chinese-checkers")).ends_with(&format!("{START}\nSeat 1 to move\n")));
}

#[test]
fn a_finished_game_has_a_result_and_no_moves() {
    let setup = format!("chinese-checkers --position '{ONE_STEP_LEFT}' --moves E5-D1");
    let shown = run_json(&format!("show {setup}"));
    assert_eq!(
        (&shown["result"], &shown["moves"], &shown["to_move"]),
        (&json!({"winners": [1], "reason": "finished"}), &json!([]), &json!(2))
    );
    assert_eq!(run_json(&format!("show {setup} --option finish=all"))["result"]["places"], json!([[1], [2]]));
    assert_eq!(stdout(&run(&format!("moves {setup}"))), "");
    assert_refused(&run(&format!("best {setup}")), "the game is over");
}

#[test]
fn best_is_repeatable_and_takes_a_win() {
    let line = "best chinese-checkers --moves 'n1-m6 d1-e6' --seed 3 --nodes 2000 --threads 1";
    let report = run_json(line);
    assert_eq!(stdout(&run(line)).trim(), report["move"]);
    assert!(["score", "depth", "nodes", "millis"].iter().all(|key| report[key].is_i64()));
    assert_eq!(stdout(&run(&format!("best chinese-checkers --position '{ONE_STEP_LEFT}' --time-ms 50"))), "e5-d1\n");
}

#[test]
fn solve_gives_a_verdict_and_a_line_that_can_be_played() {
    let setup = "peg-solitaire --option pattern=cross";
    let report = run_json(&format!("solve {setup} --finish D4 --shortest"));
    let line: Vec<&str> = report["line"].as_array().unwrap().iter().map(|jump| jump.as_str().unwrap()).collect();
    let end = run_json(&format!("show {setup} --moves '{}'", line.join(" ")));
    assert_eq!((&report["verdict"], &report["shortest"]), (&json!("win"), &json!(true)));
    assert_eq!(end["position"], ".../.../......./...o.../......./.../... 1");
    assert!(stdout(&run(&format!("solve {setup} --finish 44 --shortest"))).starts_with("win for seat 1 in 5 moves"));
    assert_eq!(run_json(&format!("solve {setup} --finish 45"))["verdict"], "loss");
    assert_eq!(run_json("solve two-eats-one --option layout=four")["verdict"], "draw");
    assert_eq!(
        run_json("solve luzhanqi --option mode=hidden"),
        json!({"verdict": "unknown", "line": [], "shortest": false})
    );
}

#[test]
fn bench_reports_the_part_asked_for() {
    assert!(stdout(&run("bench census")).starts_with("peg-solitaire: 1679072 winning positions in "));
}

#[test]
fn a_match_counts_wins_by_player_not_by_seat() {
    let report = run_json("match chinese-checkers --player random --player level2 --games 4 --seed 1");
    assert_eq!((&report["wins"], &report["draws"]), (&json!([0, 4]), &json!(0)));
}

#[test]
fn play_explains_a_bad_move_and_ends_with_its_input() {
    let transcript = typing("play chinese-checkers --seed 1", "n1-n2\nn1-m6\nundo\n");
    assert!(transcript.contains("that point is occupied") && transcript.contains("Seat 2 plays"));
    assert_eq!(transcript.matches(START).count(), 2);
    assert!(
        typing(&format!("play chinese-checkers --position '{ONE_STEP_LEFT}'"), "e5-d1\n")
            .ends_with("Seat 1 wins: finished\n")
    );
}

#[test]
fn play_takes_help_exit_and_resign_for_commands() {
    let transcript = typing("play two-eats-one", "help\nexit\na2-b2\n");
    assert!(transcript.contains("List the legal moves") && !transcript.contains("Seat 2 plays"), "{transcript}");
    assert!(typing("play two-eats-one", "resign2\nresign\n").ends_with("Seat 2 wins: resigned\n"));
}

#[test]
fn a_record_replays_to_the_same_position() {
    let setup = "chinese-checkers --option players=3 --option first=2 --moves 'e4-f4 e10-f9 o1-m7'";
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(stdout(&run(&format!("record {setup}"))).as_bytes()).unwrap();
    assert_eq!(run_json(&format!("replay '{}'", file.path().display())), run_json(&format!("show {setup}")));
}

#[test]
fn a_seat_sees_neither_the_others_ranks_nor_its_moves() {
    let shown = run_json("show luzhanqi --option mode=hidden --seed 4 --seat 2");
    assert!(shown["position"].as_str().unwrap().ends_with("/?????/?.?.?/??.??/?.?.?/?????/????? 1"));
    assert_eq!(shown["moves"], json!([]));
    assert!(
        stdout(&run("record luzhanqi --seed 4"))
            .contains(run_json("show luzhanqi --seed 4")["position"].as_str().unwrap())
    );
}

#[test]
fn layouts_set_up_each_seat_from_its_own_left() {
    let ranks = [7, 11, 8, 12, 6, 4, 0, 13, 0, 9, 10, 11, 0, 13, 5, 7, 0, 4, 0, 8, 9, 3, 12, 13, 10, 3, 2, 3, 12, 11];
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(&[b"QQGame JQL File\0\x57\x04\0\0".as_slice(), &ranks].concat()).unwrap();
    let layout = format!("--layout '{}'", file.path().display());
    let expected = "c+plfl/teplr/b.x.d/me.ct/r.e.x/gpbcd/DCBPG/X.E.R/TC.EM/D.X.B/RLPET/LFL+PC 1";
    assert_eq!(run_json(&format!("show luzhanqi {layout} {layout}"))["position"], expected);
    assert_refused(&run(&format!("show two-eats-one {layout}")), "only for open or hidden luzhanqi");
}

#[test]
fn bad_input_exits_2_with_the_cause() {
    let cases = [
        ("show chess", "the games are: chinese-checkers"),
        ("show chinese-checkers --option speed=1", "the options are: players"),
        ("show chinese-checkers --option players=7", "2, 3, 4, 5, 6, 1"),
        ("show chinese-checkers --option players", "KEY=VALUE"),
        ("show chinese-checkers --seat 3", "1 to 2"),
        ("moves chinese-checkers --position '1/2 1'", "17 rows"),
        ("moves chinese-checkers --moves 'n1-m6 m6-l6'", "move 2 (\"m6-l6\"): that piece belongs to another player"),
        ("moves chinese-checkers --moves z9-a1", "no point named \"z9\""),
        ("best chinese-checkers --nodes 0", "from 1 up"),
        ("perft chinese-checkers many", "DEPTH"),
        ("best chinese-checkers --level 6", "1, 2, 3, 4 and 5"),
        ("best chinese-checkers --nodes 5 --time-ms 5", "cannot be used with"),
        ("match chinese-checkers --player level1 --games 1", "the game has 2"),
        ("match chinese-checkers --player human --player level1 --games 1", "between computer players"),
        ("solve peg-solitaire --finish 99", "--finish: the board has no point named \"99\""),
        ("solve two-eats-one --finish a1", "peg-solitaire only"),
        ("bench everything", "census"),
        ("replay no-such-record.folk", "no-such-record.folk"),
    ];
    for (line, cause) in cases {
        assert_refused(&run(line), cause);
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command("moves chinese-checkers").stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn review_gives_each_move_a_verdict_and_a_better_move() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cross.folk");
    std::fs::write(&path, stdout(&run("record peg-solitaire --option pattern=cross --moves '45-25 44-42'"))).unwrap();
    let report = run_json(&format!("review '{}'", path.display()));
    let best = json!({"move": "45-25", "seat": 1, "verdict": "best", "better": null, "reason": null, "line": []});
    let [first, second] = &report["moves"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!((first, &second["verdict"], &second["better"]), (&best, &json!("blunder"), &json!("43-45")));
    assert!(second["reason"].as_str().unwrap().starts_with("It loses the win, because no jump can ever reach"));
    let line: Vec<&str> = second["line"].as_array().unwrap().iter().map(|step| step.as_str().unwrap()).collect();
    let end = run_json(&format!("show peg-solitaire --option pattern=cross --moves '45-25 43-45 {}'", line.join(" ")));
    assert_eq!(end["result"]["reason"], "one-peg");
    assert!((1.0..60.0).contains(&report["accuracy"][0].as_f64().unwrap()));
    let summary = stdout(&run(&format!("review '{}' --summary", path.display())));
    assert!(summary.contains("The win was there until move 2, and 44-42 lost it."), "{summary}");
    assert!(stdout(&run(&format!("review '{}'", path.display()))).contains("blunder, better 43-45"));
    assert_refused(&run("review no-such.folk"), "no-such.folk");
}

#[test]
fn picture_writes_what_the_name_asks_for_and_refuses_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("game.folk");
    std::fs::write(&record, stdout(&run("record two-eats-one --moves 'a2-b2'"))).unwrap();
    let picture = |name: &str, flags: &str| {
        run(&format!("picture '{}' '{}' {flags}", record.display(), folder.path().join(name).display()))
    };
    for (name, signature) in [("a.GIF", &b"GIF89a"[..]), ("a.png", b"\x89PNG")] {
        stdout(&picture(name, ""));
        assert!(std::fs::read(folder.path().join(name)).unwrap().starts_with(signature));
    }
    assert_refused(&picture("game.folk", ""), "must end in .png or .gif");
    assert_refused(&picture("a.png", "--after 2"), "the record has 1 moves");
    assert_refused(&picture("missing/a.png", ""), "cannot be written");
}

#[test]
fn uci_plays_in_each_dialect_and_names_what_it_refuses() {
    let mate = "position fen 3k5/R8/9/9/9/9/9/9/9/1R2K4 w - - 0 1\ngo depth 3\n";
    let answer = typing("uci", &format!("uci\r\nisready\r\n{mate}"));
    assert!(answer.contains("uciok\nreadyok\n") && answer.contains("score mate 1 "), "{answer}");
    let only_move = "position fen 3k5/9/9/9/9/9/9/9/9/3R1K3 b\ngo nodes 500\n";
    assert!(typing("uci", only_move).ends_with("bestmove d10e10\n"));
    assert!(typing("uci", &format!("ucci\n{only_move}")).ends_with("bestmove d9e9\n"));
    assert_eq!(typing("uci", "position startpos moves h3e3\ngo perft 1\n"), "Nodes searched: 45\n");
    assert_eq!(typing("uci", "setoption name UCI_Variant value manchu\ngo perft 2\n"), "Nodes searched: 860\n");
    for endless in ["go infinite\nstop\n", "go infinite\n", "go infinite\nquit\n"] {
        assert_eq!(typing("uci", endless).matches("bestmove ").count(), 1, "{endless}");
    }
    let refused = typing("uci", "position startpos moves h2e2\ngo depth 1\n");
    assert!(refused.contains("with ranks 1 to 10") && refused.ends_with("bestmove (none)\n"), "{refused}");
    for bad in ["go depth x", "go sideways 1", "setoption name Level value 9", "position fen 9/9", "hello"] {
        assert!(typing("uci", bad).starts_with("info string error: "), "{bad}");
    }
}

#[test]
fn a_puzzles_line_can_be_played_from_its_position() {
    let puzzle = run_json("puzzle peg-solitaire --seed 3");
    assert_eq!(puzzle["grade"], "medium");
    let line: Vec<&str> = puzzle["line"].as_array().unwrap().iter().map(|step| step.as_str().unwrap()).collect();
    let end = run_json(&format!(
        "show peg-solitaire --position '{}' --moves '{}'",
        puzzle["position"].as_str().unwrap(),
        line.join(" ")
    ));
    assert_eq!((&end["result"]["reason"], &puzzle["goal"]), (&json!("one-peg"), &json!("Leave one peg, in 7 jumps.")));
    assert_refused(&run("puzzle go"), "the games are");
    assert_refused(&run("puzzle luzhanqi --grade brutal"), "easy, medium, hard");
}

#[cfg(unix)]
#[test]
fn every_command_has_an_example_and_every_example_runs() {
    let (help, folder) = (stdout(&run("--help")), tempfile::tempdir().unwrap());
    let examples: Vec<&str> = help.lines().filter_map(|line| line.strip_prefix("  folkboard-cli ")).collect();
    let listed = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    for name in listed.filter_map(|line| line.split_whitespace().next()).filter(|&name| name != "help") {
        assert!(stdout(&run(&format!("{name} --help"))).contains(&format!("Examples:\n  folkboard-cli {name}")));
    }
    // Those for rooms need a server, and are run in `online::commands`.
    for example in examples.into_iter().filter(|example| !example.starts_with("room ")) {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("\"$0\" {example}"), env!("CARGO_BIN_EXE_folkboard-cli")]);
        stdout(&shell.current_dir(folder.path()).output().unwrap());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_commands_games_flags_and_players() {
    let complete = r#"eval "$("$0" completions bash)"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        $(complete -p "$1" | grep -o '_folk\S*') "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}""#;
    for (typed, offered) in
        [("pe", "perft"), ("play tw", "two-eats-one"), ("best x --ti", "--time-ms"), ("play x --player h", "human")]
    {
        let mut bash = Command::new("bash");
        bash.args(["-c", complete, env!("CARGO_BIN_EXE_folkboard-cli"), "folkboard-cli"]).args(words(typed));
        assert_eq!(stdout(&bash.output().unwrap()).trim(), offered);
    }
}

#[test]
fn a_link_replays_as_its_record_does() {
    let link = stdout(&run("link tests/data/format-1.folk --site example.org"));
    assert!(link.starts_with("https://example.org#folk=1."));
    assert_eq!(run_json(&format!("replay {link}")), run_json("replay tests/data/format-1.folk"));
    assert_refused(&run("link tests/data/library-1.folk"), "cannot be shared until it is over");
}

#[cfg(unix)]
#[test]
fn what_is_past_the_limits_is_refused_by_a_program_with_little_memory() {
    let folder = tempfile::tempdir().unwrap();
    let after_tag = |text: &str| format!("[Game \"two-eats-one\"]\n{text}");
    std::fs::File::create(folder.path().join("huge")).unwrap().set_len(8 << 30).unwrap();
    std::fs::write(folder.path().join("deep"), after_tag(&"(".repeat(900_000))).unwrap();
    std::fs::write(folder.path().join("long"), after_tag(&"a ".repeat(500_000))).unwrap();
    std::fs::write(folder.path().join("escape"), after_tag("\u{1b}[2J")).unwrap();
    let cases =
        [("huge", "1 MiB"), ("/dev/zero", "1 MiB"), ("deep", "64 deep"), ("long", "20000"), ("escape", "line 2")];
    for (file, cause) in cases {
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -d 100000; exec \"$0\" replay \"$1\"", env!("CARGO_BIN_EXE_folkboard-cli"), file]);
        let output = shell.current_dir(folder.path()).output().unwrap();
        assert_refused(&output, cause);
        assert!(!output.stderr.contains(&0x1b));
    }
}

#[cfg(not(feature = "server"))]
#[test]
fn a_build_without_rooms_names_the_one_that_has_them() {
    assert_refused(&run("room new two-eats-one --server http://127.0.0.1:1"), "--features server");
}
