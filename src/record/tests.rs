use base64::prelude::*;

use super::{MAX_BYTES, Record, RecordError, jql, link};
use crate::rules::{Match, Options, Reason, Termination, games::luzhanqi::Army, notation::write_move, testing::*};

const CLEAN: &str = "[Format \"folkboard 1\"]\n[Game \"chinese-checkers\"]\n[Options \"players=2 hops=short\"]\n\
    [Seat1 \"小红\"]\n\n1. n1-m6 d1-e6 {a comment} 2. o3-m7\n";

fn rewritten(text: &str) -> String {
    text.parse::<Record>().unwrap_or_else(|error| panic!("{text}: {error}")).to_string()
}

fn error(text: &str) -> String {
    text.parse::<Record>().err().unwrap().to_string()
}

#[test]
fn a_record_as_people_type_it_reads_like_a_clean_one() {
    let typed = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        format!("[Club night] Our best game (so far\n\n{CLEAN}"),
        CLEAN.replace(" \"", " “").replace("\"]", "”]"),
        CLEAN.replace("n1-m6 d1-e6", "Ｎ１－Ｍ６，D1—E6").replace("2. ", "２．"),
        CLEAN.replace("[Game \"chinese-checkers\"]", "[ GAME\u{a0}\"Chinese–Checkers\" ]"),
        CLEAN.replace("n1-m6", "n1——m6").replace("players=2 ", "Players = 2, "),
        CLEAN.replace("1. ", "").replace("2. ", "17..."),
    ];
    for text in typed {
        assert_eq!(rewritten(&text), rewritten(CLEAN));
    }
}

#[test]
fn common_encodings_are_recognised() {
    let utf16 = |bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{CLEAN}");
    let gbk = encoding_rs::GBK.encode(CLEAN).0.into_owned();
    for bytes in [utf16(u16::to_le_bytes, &marked), utf16(u16::to_be_bytes, CLEAN), marked.clone().into_bytes(), gbk] {
        assert_eq!(super::read(&bytes).unwrap().to_string(), rewritten(CLEAN));
    }
}

fn warnings(bytes: impl AsRef<[u8]>) -> String {
    super::read(bytes.as_ref()).unwrap().warnings.iter().map(ToString::to_string).collect()
}

#[test]
fn a_guessed_encoding_is_named() {
    assert_eq!(warnings(CLEAN), "");
    assert!(warnings(encoding_rs::GBK.encode(CLEAN).0).contains("read as GBK"));
    assert!(warnings(encoding_rs::WINDOWS_1252.encode(&CLEAN.replace("小红", "Zoë")).0).contains("not Unicode"));
}

#[test]
fn what_may_have_been_meant_otherwise_gets_a_warning() {
    let cases = [
        ("[Game chinese-checkers][Optoins \"hops=long\"]", "Options is one"),
        ("[Option hops=long]\n[Game chinese-checkers]", "Options is one"),
        ("[Game chinese-checkers][Players 3]", "[Options \"players=…\"]"),
        ("Our game, with hops=long\n[Game chinese-checkers]", "line 1 stands above"),
        ("[Game chinese-checkers] n1-m6 0-1", "not over"),
    ];
    for (text, warning) in cases {
        assert!(warnings(text).contains(warning), "{text}: {}", warnings(text));
    }
    assert_eq!(warnings("Tea, 2026-01-02\n[Game chinese-checkers][Event Tea][Date today] n1-m6 *"), "");
}

#[test]
fn nothing_above_the_tags_is_lost_in_silence() {
    let record: Record = "[Options players=3]\n[Game chinese-checkers]".parse().unwrap();
    assert_eq!(record.game.seats(), 3);
    assert!(error("Tea\n1. n1-m6 d1-e6\n[Game chinese-checkers]").starts_with("line 2: moves stand above"));
}

#[test]
fn the_usual_ways_of_writing_moves_read_alike_in_every_game() {
    for &rules in games() {
        let mut game = Match::dealt(rules, &Options::default(), 0).unwrap();
        let mut texts = Vec::new();
        while let Some(legal) = game.legal_moves().pop().filter(|_| texts.len() < 16) {
            texts.push(write_move(game.layout(), &legal));
            game.play(&legal).unwrap();
        }
        let tags = Record::new(game.restarted()).to_string();
        for connector in ["-", " - ", "->", " -> ", "→", " → ", " to ", "x", " x ", " ", "—", "到"] {
            for (number, end) in
                [("", "\n"), ("#. ", " "), ("#: ", "!\n"), ("#) ", "?! "), ("# ", "\n"), ("#、", " $1, "), ("- ", "\n")]
            {
                let write = |(count, text): (usize, &String)| {
                    format!("{}{}{end}", number.replace('#', &count.to_string()), text.replace('-', connector))
                };
                let text = tags.clone() + &(1..).zip(&texts).map(write).collect::<String>() + " 1-0";
                let read: Record = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
                assert_eq!(read.game.moves(), game.moves(), "{text}");
            }
        }
    }
}

#[test]
fn a_number_that_may_be_a_hole_is_never_dropped() {
    let with = |movetext: &str| format!("[Game peg-solitaire][Options pattern=cross]\n45-25\n{movetext}");
    for movetext in ["43", "4345", "43 45 55 35", "43, 45", "43 55-35", "43\n45"] {
        assert!(error(&with(movetext)).starts_with("line 3, move 2"), "{movetext}");
    }
    for movetext in ["43 45.", "43.45"] {
        assert!(rewritten(&with(movetext)).ends_with("2. 43-45\n"), "{movetext}");
    }
    assert!(error("[Game peg-solitaire][Options board=triangle] 4 1").contains("move 1"));
    assert!(error("[Game peg-solitaire][Options board=triangle] 4-1").contains("15 / 14 24 / 13 23 33"));
}

#[test]
fn a_record_that_is_quoted_in_a_reply_or_fenced_in_a_chat_opens() {
    let quoted: String = CLEAN.lines().map(|line| format!("> {line}\n")).collect();
    for text in [quoted, format!("```\n{CLEAN}```")] {
        assert_eq!(rewritten(&text), rewritten(CLEAN));
    }
}

#[test]
fn a_resignation_among_several_seats_is_written_as_a_move_and_an_old_one_keeps_its_result() {
    let written = rewritten("[Game chinese-checkers][Options players=3] n1-m6 RESIGN3 e4-f4");
    assert!(written.ends_with("1. n1-m6 resign3 e4-f4\n") && written.contains("goal=reachable"), "{written}");
    let old: Record = "[Game chinese-checkers][Options players=3][Termination \"resigned 1\"]".parse().unwrap();
    assert_eq!(ending(&old.game), "2 resigned");
}

#[test]
fn notes_and_unknown_tags_are_kept_while_the_game_follows_them() {
    let text = "[Game \"chinese-checkers\"][Event \"Tea\"] {first} n1-m6 (n4-m8 {or :)} (n1-m5)) d1-e6 {last}";
    let mut record: Record = text.parse().unwrap();
    assert!(record.to_string().ends_with("[Event \"Tea\"]\n\n{first} 1. n1-m6 (n4-m8 {or :)} (n1-m5)) d1-e6 {last}\n"));
    record.game.undo();
    play(&mut record.game, "d4-e8");
    assert!(record.to_string().ends_with("(n1-m5)) d4-e8\n"));
}

#[test]
fn a_name_cannot_change_the_record() {
    for name in ["a\"] [Game \"x", "back\\", "“Ann”", "＂] x", "{(", "x”]"] {
        let mut record = Record::new(checkers(""));
        record.set_tag("Seat1", name);
        assert_eq!(record.to_string().parse::<Record>().unwrap().tag("seat1"), Some(name));
    }
    let mut record = Record::new(checkers(""));
    record.set_tag("Seat1", "two\nlines");
    assert_eq!(record.to_string().parse::<Record>().unwrap().tag("Seat1"), Some("two lines"));
}

#[test]
fn an_unusual_start_and_a_chosen_ending_are_kept() {
    let start = position(&["i3", "i4 h4 h5"], 1);
    let text = format!("[Game \"chinese-checkers\"]\n[Position \"{start}\"]\n[Termination \"resigned 2\"]\ni3-g5-i5");
    let written = rewritten(&text);
    assert!(written.contains(&start) && written.contains("i3-g5-i5"));
    let outcome = written.parse::<Record>().unwrap().game.outcome().unwrap();
    assert_eq!((outcome.reason, outcome.winners[0].number()), (Reason::Resigned, 1));
}

#[test]
fn faults_are_named_with_their_place() {
    let with = |movetext: &str| error(&format!("[Game \"chinese-checkers\"]\n{movetext}"));
    assert_eq!(with("n1-m6\nm6-l6"), "line 3, move 2 (\"m6-l6\"): that piece belongs to another player");
    assert_eq!(with("n1-m6\n{oops"), "line 3: '{' is never closed");
    assert_eq!(with("[Seat1 \"Ann"), "line 2: '[' is never closed");
    assert!(with(&"(".repeat(900_000)).contains("at most 64 deep"));
    assert!(with(&"pass ".repeat(20_001)).contains("at most 20000 moves"));
    assert!(with("[Format \"folkboard 2\"]").contains("not \"folkboard 2\""));
    assert!(with("[Format \"folkboard 2\"] ]").contains("not \"folkboard 2\""));
    assert!(with(&"x".repeat(900_000)).len() < 1000);
    let options: String = (0..90_000).map(|number| format!("k{number}=1 ")).collect();
    assert!(with(&format!("[Options \"{options}\"]")).contains("\"k0\""));
    assert!(with("[Termination \"resigned 3\"]").contains("resigned 3"));
    assert!(error("1. n1-m6").contains("no Game tag"));
}

#[test]
fn a_note_stays_after_a_chain_whose_links_are_moves() {
    let written = rewritten("[Game \"peg-solitaire\"] 46-44 65-45 57-55 54-56 37-57-55 {two at once} 52-54");
    assert!(written.contains("37-57 57-55 {two at once}"), "{written}");
}

#[test]
fn an_illegal_move_comes_with_the_record_up_to_it() {
    let text = "[Game \"chinese-checkers\"][Event \"Tea\"] n1-m6 {good} d1-d2 {bad} o3-m7";
    let Err(RecordError::BadMove { number: 2, before, .. }) = text.parse::<Record>() else { panic!() };
    assert!(before.to_string().ends_with("[Event \"Tea\"]\n\n1. n1-m6 {good}\n"));
}

#[test]
fn a_record_continues_only_one_that_it_loses_nothing_of() {
    let record = |rest: &str| format!("[Game \"chinese-checkers\"] {rest}").parse::<Record>().unwrap();
    let later = record("n1-m6 {good} d1-e6");
    assert!(["", "n1-m6", "n1-m6 {good} d1-e6"].iter().all(|earlier| later.continues(&record(earlier))));
    for other in ["n4-m8", "n1-m6 {bad}", "n1-m6 d1-e6 o3-m7", "[Termination agreed] n1-m6", "[Options hops=long]"] {
        assert!(!later.continues(&record(other)), "{other}");
    }
}

#[test]
fn a_version_1_link_opens_however_it_is_passed_on() {
    let link = include_str!("../../tests/data/link-1.txt").trim();
    let (start, end) = link.split_at(70);
    let passed_on = [
        link.to_owned(),
        format!("Your move [really]: <{link}>."),
        format!("{start}\r\n{end} see you soon"),
        format!("> > {start}\n> > {end}"),
        format!("https://mail.example/?url={}&x=1", link.replace('#', "%23").replace('=', "%3D")),
        format!("{}=\r\n{end}", start.replace('=', "=3D")),
        format!("[Game of the week]({})", link.replace('_', "\\_").replace('-', "\\-")),
    ];
    for text in passed_on {
        assert_eq!(super::read(text.as_bytes()).unwrap().to_string(), include_str!("../../tests/data/format-1.folk"));
    }
    assert!(matches!(link::read(start), Err(RecordError::BrokenLink)));
    assert!(matches!(link::read(&link.replace("=1.", "=2.")), Err(RecordError::NewerLink(_))));
}

#[test]
fn a_link_that_unpacks_past_the_limit_is_refused() {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 8 * MAX_BYTES], 1);
    let link = format!("#folk=1.{}", BASE64_URL_SAFE_NO_PAD.encode(packed));
    assert!(link.len() < MAX_BYTES / 4 && matches!(link::read(&link), Err(RecordError::TooLarge)));
}

#[test]
fn a_site_is_a_web_address_whatever_was_typed() {
    let typed = [" example.org/a b/#x ", "HTTP://example.org", "javascript:x", ""];
    let meant = ["https://example.org/a%20b/", "HTTP://example.org", "https://javascript:x", link::USUAL_SITE];
    assert_eq!(typed.map(link::address), meant);
}

#[test]
fn a_game_with_unknown_pieces_is_shared_only_once_it_is_over() {
    for (mode, is_secret) in [("hidden", true), ("flip", true), ("open", false)] {
        let mut record = Record::new(game("luzhanqi", &format!("mode={mode}"), None));
        let refused = [record.shared().is_err(), link::write(&record, "").is_err(), record.last_position().is_err()];
        assert_eq!(refused, [is_secret; 3], "{mode}");
        record.game.terminate(Termination::Agreed).unwrap();
        assert!(link::write(&record, "").is_ok());
    }
}

#[test]
fn a_layout_file_has_the_bytes_that_other_programs_expect() {
    let army: Army = "DCBPG/X.E.R/TC.EM/D.X.B/RLPET/LFLPC".parse().unwrap();
    let bytes = jql::write(&army);
    assert_eq!(bytes[..30], *b"QQGame JQL File\0\x57\x04\0\0\x07\x0b\x08\x0c\x06\x04\0\x0d\0\x09");
    assert_eq!(bytes[45..], [3, 2, 3, 12, 11]);
    assert_eq!(jql::read(&bytes).unwrap(), army);
    for length in 0..50 {
        assert!(jql::read(&bytes[..length]).is_err());
    }
    for (at, code, cause) in
        [(20, 1, "1 is not the code"), (20, 5, "has 1 of the piece M, not 2"), (0, 0, "not a .jql")]
    {
        let mut damaged = bytes.clone();
        damaged[at] = code;
        assert!(jql::read(&damaged).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_removal_may_be_written_on_to_the_move_that_earned_it() {
    let record: Record = "[Game cheng-san] 1. @a1 @b4 2. @d1 @d6 3. @g1xd6 @c3".parse().unwrap();
    let moves = crate::rules::notation::write_moves(record.game.layout(), &record.game.moves());
    assert_eq!(moves, "@a1 @b4 @d1 @d6 @g1 xd6 @c3");
}
