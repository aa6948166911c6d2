use base64::prelude::*;

use super::{MAX_BYTES, Record, RecordError, file::decode, jql, link};
use crate::rules::{Reason, Termination, luzhanqi::Army, testing::*};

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
        assert_eq!(decode(&bytes), CLEAN);
    }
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
    for text in [link.to_owned(), format!("Your move [really]: <{link}>."), format!("{start}\r\n{end} see you soon")] {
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
