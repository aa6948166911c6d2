use encoding_rs::{BIG5, GBK};

use super::{PgnNotation, write_pgn};
use crate::{
    record::{Record, RecordError, file::read_game, read},
    rules::{notation, relative::Script, testing::ending},
};

const OPENING: &str = "h3-e3 h10-g8 h1-g3 i10-h10";
const ENDGAME: &str = "3k5/9/9/9/9/9/9/9/R8/R3K4";

fn open(text: &str) -> Record {
    read(text.as_bytes()).unwrap_or_else(|cause| panic!("{text}: {cause}"))
}

fn moves(record: &Record) -> String {
    notation::write_moves(record.game.layout(), &record.game.moves())
}

fn warnings(record: &Record) -> String {
    record.warnings.iter().map(ToString::to_string).collect()
}

fn refusal(text: &str) -> String {
    read(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn one_opening_is_read_from_every_form() {
    for text in [
        "[Game \"Chinese Chess\"]\n[Format \"ICCS\"]\n1. H2-E2 H9-G7\n2. H0-G2 I9-H9\n*",
        "[Event \"A \"quoted\" cup\"]\r\n[Red \"Mei\"]\r\n\r\n1. h2e2 h9g7 2. h0g2 i9h9",
        "[Game \"Chinese Chess\"][Format \"WXF\"] 1.C2.5 H8+7 2.H2+3 R9.8",
        "[Variant \"xiangqi\"]\n[White \"Mei\"]\n1. Che2 {+0,10/7} Hg7 2. Hg2 Rh9 *",
        "[Game \"xiangqi\"]\n[Format \"ICCS\"]\nh2-e2 h9-g7 h0-g2 i9-h9",
        "[Game \"xiangqi\"]\n1. 炮二平五 H8+7 2. h1-g3 R9=8",
        "1. Ｃ２＝５ Ｈ８＋７ 2. Ｈ２＋３ Ｒ９＝８",
        "中炮对屏风马\n红方: 梅\n\n１．炮二平五　马８进７\n２、马二进三；车９平８",
        "炮二平五馬8進7傌二進三車9平8",
        "1) 炮二平五 马 8 进 7 $1 2) 马二进三! ; 正着\n2... 车 9 平 8",
        "[Game \"Chinese Chess\"]\n  1. 炮二平五\n     马８进７\n  2. 马二进三 车９平８\n=======\n欢迎访问\nhttp://example.org/",
        "FORMAT  WXF\nRED     mei ; 1137 ;;\nSTART{\n 1. C2.5 h8+7   2. H2+3 r9.8 }END",
        "position startpos moves h2e2 h9g7 h0g2 i9h9",
        "position fen rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1 moves h2e2 h9g7 h0g2 i9h9",
        "[DhtmlXQ]\n[DhtmlXQ_binit][/DhtmlXQ_binit]\n[DhtmlXQ_movelist]7747706279678070[/DhtmlXQ_movelist]\n[/DhtmlXQ]",
    ] {
        let record = open(text);
        assert_eq!((moves(&record), warnings(&record)), (OPENING.to_owned(), String::new()), "{text}");
    }
}

#[test]
fn the_moves_tell_gbk_from_big5() {
    for (encoding, name, text) in
        [(GBK, "吕", "炮二平五 马８进７ 马二进三 车９平８"), (BIG5, "呂", "炮二平五 馬８進７ 馬二進三 車９平８")]
    {
        let record = read(&encoding.encode(&format!("[Red \"{name}\"]\n{text}")).0).unwrap();
        assert_eq!((moves(&record).as_str(), record.tag("Seat1")), (OPENING, Some(name)));
    }
}

#[test]
fn ranks_are_never_silently_taken_for_the_other_numbering() {
    let from_one = open("[Game \"Chinese Chess\"]\n1. h3e3 h10g8 2. h1g3 i10h10");
    assert!(moves(&from_one) == OPENING && warnings(&from_one).contains("1 to 10"));
    assert!(refusal("[Game \"Chinese Chess\"]\n[Format \"ICCS\"]\n1. h3-e3").contains("line 3, move 1"));
    assert!(refusal("[Game \"xiangqi\"]\n1. h2-e2").contains("line 2, move 1"));
    // Red has chariots on both a1 and a2.
    let doubtful = open(&format!("[FEN \"{ENDGAME} w\"]\n1. a1-b1"));
    assert!(moves(&doubtful) == "a2-b2" && warnings(&doubtful).contains("ICCS"));
    assert_eq!(warnings(&open(&format!("[FEN \"{ENDGAME} w\"]\n[Format \"ICCS\"]\n1. a1-b1"))), "");
}

#[test]
fn a_result_ends_the_game_unless_the_rules_have() {
    let ended = |text: &str| ending(&open(text).game);
    assert_eq!(ended("1. C2=5 H8+7 0-1"), "2 resigned");
    assert_eq!(ended("[Red \"Mei\"]\n[Result \"1/2-1/2\"]\n1. C2=5 H8+7"), "agreed");
    assert_eq!(ended("炮二平五 马８进７ 红胜"), "1 resigned");
    assert_eq!(ended(&format!("[FEN \"{ENDGAME} w\"]\n[Result \"1-0\"]\n1-0")), "-");
    let mated = open(&format!("[FEN \"{ENDGAME} w\"]\n1. R+=6 0-1"));
    assert!(ending(&mated.game) == "1 checkmate" && warnings(&mated).contains("checkmate"));
}

#[test]
fn a_position_alone_opens_and_black_may_move_first() {
    assert_eq!(open(&format!("{ENDGAME} b - - 0 1\n")).game.to_move().number(), 2);
    assert!(warnings(&open(ENDGAME)).contains("Red moves first"));
    let record = open(&format!("[FEN \"{ENDGAME} b\"]\n1. ... 将４进１ 2. 前车平八"));
    assert_eq!(moves(&record), "d10-d9 a2-b2");
    assert!(write_pgn(&record, PgnNotation::Iccs).unwrap().ends_with("\n1. ... D9-D8\n2. A1-B1\n*\n"));
}

#[test]
fn comments_and_side_lines_are_kept_in_our_notation_and_written_back() {
    let record =
        open("[Red \"Mei\"]\n{前言} 1. 炮二平五 {中炮} 马８进７ (炮８平５ {顺炮} (炮２平５) 2. 马二进三) (图1) *");
    let notes = "{前言} 1. h3-e3 {中炮} h10-g8 (h8-e8 {顺炮} (b8-e8) h1-g3) {图1}\n";
    assert!(record.to_string().ends_with(notes) && record.tree().1, "{record}");
    let expected = "[Game \"Chinese Chess\"]\n[Red \"Mei\"]\n[Black \"\"]\n[Result \"*\"]\n[Format \"WXF\"]\n\n\
                    {前言}\n1. C2=5 {中炮} H8+7 (C8=5 {顺炮} (C2=5) H2+3) {图1}\n*\n";
    assert_eq!(write_pgn(&record, PgnNotation::Relative(Script::Wxf)).unwrap(), expected);
    let cut = open("1. C2=5 H8+7\n(C8=5 R1+9 R9+1)");
    assert!(cut.to_string().ends_with("(h8-e8 {R1+9 R9+1})\n") && warnings(&cut).starts_with("line 2"));
}

#[test]
fn a_dhtmlxq_block_has_its_start_names_comments_and_branches() {
    let start = format!("09999999499999990899999999999999{}30{}", "99".repeat(4), "99".repeat(11));
    let fields = [
        ("red", "梅"),
        ("binit", &start),
        ("movelist", "30310818"),
        ("move_0_2_1", "0919"),
        ("move_1_2_1", "0929"),
        ("comment1", "a||b"),
    ];
    let record = open(&fields.map(|(name, value)| format!("[DhtmlXQ_{name}]{value}[/DhtmlXQ_{name}]\n")).concat());
    assert!(record.to_string().ends_with("1. d10-d9 {a\nb} a2-b2 (a1-b1 (a1-c1))\n"), "{record}");
    assert_eq!(record.tag("Seat1"), Some("梅"));
    assert!(refusal("\n[DhtmlXQ_binit]0919[/DhtmlXQ_binit]").starts_with("line 2: DhtmlXQ_binit"));
}

#[test]
fn a_file_of_several_games_opens_the_first_or_the_one_asked_for() {
    let text = "[Red \"A\"]\n1. C2=5 1-0\n\n[Red \"B\"]\n1. oops\n\n[Red \"C\"]\n1. P7+1 *\nThe end";
    assert!(warnings(&open(text)).contains("3 games"));
    let numbered = |number| read_game(text.as_bytes(), Some(number)).map(|it| moves(&it)).map_err(|it| it.to_string());
    assert_eq!(numbered(3), Ok("c4-c5".to_owned()));
    assert!(numbered(2).unwrap_err().starts_with("line 5") && numbered(4).unwrap_err().contains("only 3 games"));
    assert!(warnings(&open(&format!("{ENDGAME} w\n{ENDGAME} b"))).contains("2 games"));
}

#[test]
fn a_game_that_goes_on_after_a_third_occurrence_loses_only_the_repeated_moves() {
    let shuffle = "H2+3 H2+3 H3-2 H3-2\n";
    assert_eq!(ending(&open(&shuffle.repeat(2)).game), "repetition");
    let record = open(&format!("{shuffle}H2+3 {{again}} H2+3 (C8=5) H3-2 H3-2\n{shuffle}H2+3 1-0"));
    assert_eq!(moves(&record), "h1-g3 b10-c8 g3-h1 c8-b10 h1-g3");
    assert!(ending(&record.game) == "1 resigned" && record.game.undone_moves().is_empty());
    assert!(warnings(&record).starts_with("line 3: play goes on"));
    let notes = "{again} {(h8-e8)} {repeated: h1-g3 b10-c8 g3-h1 c8-b10} {repeated:";
    assert!(record.to_string().replace('\n', " ").contains(notes), "{record}");
}

#[test]
fn a_faulty_file_is_refused_with_the_cause_and_the_line() {
    for (text, cause) in [
        ("1. 炮二平五 马８进７\n2. 马二进二", "line 2, move 3 (\"马二进二\"): that piece cannot go there"),
        ("1. 炮二平五 马８进７\n2. 马二迸三", "line 2, move 3 (\"马二迸三\"): it is not a move"),
        ("1. 炮二平五 马８进７\n2. 卒７进１", "it is Red’s turn"),
        ("1. C2=5 {never\nclosed", "line 1: '{' is never closed"),
        ("1. C2=5\n(C8=5", "line 2: '(' is never closed"),
        ("[Red \"Mei\"]\n[Black \"Lan]\n1. C2=5", "line 2: a tag is written"),
        ("[Red \"Mei\"]\n[FEN \"9/9/9 w\"]", "line 2: "),
        (&format!("{ENDGAME} w\nR+=6 K4+1"), "line 2, move 2 (\"K4+1\"): by Folkboard’s rules"),
        (&format!("C2=5 {}", "(".repeat(100_000)), "64 deep"),
        (&"C2=5 ".repeat(20_001), "at most"),
        ("XQ\x12\0\0\0", "binary XQF"),
        ("[Event \"Chess\"]\n[White \"Ann\"]\n1. e4 e5", "no Game tag"),
        ("1. e4-e5 e7-e6", "no Game tag"),
    ] {
        assert!(refusal(text).contains(cause), "{}", refusal(text));
    }
    let Err(RecordError::BadMove { before, .. }) = read("炮二平五 马８进７ 错".as_bytes()) else { panic!() };
    assert_eq!(moves(&before), "h3-e3 h10-g8");
    assert!(warnings(&open("开局 炮二平五 马８进７\n马二进三")).contains("line 1"));
}
