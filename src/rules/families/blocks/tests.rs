use std::collections::{HashSet, VecDeque};

use super::{FAMILY, Position, variant};
use crate::rules::{
    GameEvent, Refusal, Viewer,
    catalogue::{self, GAMES},
    families::variants::is_of_family,
    notation,
    testing::*,
};

const ID: &str = "huarong-dao";

/// Each classic layout's start, its fewest one-cell steps, and the positions that can be reached from it.
const LAYOUTS: [(&str, &str, usize, usize); 10] = [
    ("heng-dao-li-ma", "aKKb/aKKb/cdde/csse/s..s", 116, 25_955),
    ("bi-yi-heng-kong", "aaKK/bbKK/ccdd/s.se/s.se", 39, 28_832),
    ("jie-zu-xian-deng", "sKKs/sKKs/.aa./bcde/bcde", 47, 25_955),
    ("yi-lu-shun-feng", "aKKs/aKKs/bccd/bsed/.se.", 49, 25_955),
    ("qi-tou-bing-jin", "aKKb/aKKb/ssss/cdde/c..e", 85, 25_955),
    ("zhi-hui-ruo-ding", "aKKb/aKKb/sccs/dsse/d..e", 100, 25_955),
    ("jiang-yong-cao-ying", ".KK./aKKb/acdb/scds/eess", 101, 25_955),
    ("bing-fen-san-lu", "sKKs/aKKb/accb/dsse/d..e", 92, 25_955),
    ("xiao-yan-chu-chao", "aKKb/aKKb/ccdd/sees/s..s", 134, 81_462),
    ("feng-hui-lu-zhuan", "sssa/KKba/KKbc/.ddc/.see", 179, 81_340),
];

#[test]
fn the_classic_layouts_have_their_known_starts_steps_and_positions() {
    for (layout, rows, fewest_steps, positions) in LAYOUTS {
        let start = game(ID, &format!("layout={layout}"), None);
        assert_eq!(text(&start), format!("{rows} 1"));
        let position = Position::read(variant(start.game(), start.options()), None).unwrap();
        let tray = &position.variant.tray;
        let mut seen = HashSet::from([position.arrangement()]);
        let mut queue = VecDeque::from([(position.arrangement(), 0)]);
        let mut solved_in = None;
        while let Some((arrangement, steps)) = queue.pop_front() {
            solved_in = solved_in.or(tray.is_solved(arrangement).then_some(steps));
            tray.for_each_move(arrangement, |from, to, after| {
                let (right, up) = tray.grid.between(from, to);
                if right.abs() + up.abs() == 1 && seen.insert(after) {
                    queue.push_back((after, steps + 1));
                }
            });
        }
        assert_eq!((solved_in, seen.len()), (Some(fewest_steps), positions), "{layout}");
    }
}

#[test]
fn whole_games_match_a_separate_implementation() {
    let rows = include_str!("../../../../tests/data/blocks-games.tsv").lines().filter(|row| !row.starts_with('#'));
    assert_eq!(rows.clone().count(), 10);
    for row in rows {
        let [id, chosen, moves, counts, result] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let mut game = game(id, chosen, None);
        for (next, count) in moves.split(' ').zip(counts.split(' ')) {
            assert_eq!(game.legal_moves().len().to_string(), count, "{}", text(&game));
            play(&mut game, next);
        }
        assert_eq!(ending(&game), result);
    }
}

#[test]
fn a_slide_goes_round_as_few_corners_as_it_can_or_by_the_way_that_was_spelt_out() {
    let route = |position: Option<&str>, attempt: &str| {
        let mut game = game(ID, "", position);
        let layout = game.layout();
        let [GameEvent::Moved { path, .. }] = &game.play_text(attempt).unwrap()[0].events[..] else { panic!() };
        path.iter().map(|&point| layout.name(point)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(route(None, "b2-c1"), "b2 b1 c1");
    assert_eq!(route(None, "a1-c1"), "a1 c1");
    let open = Some("KK../KK../..../..../s... 1");
    assert_eq!(route(open, "a1-d5"), "a1 d1 d5");
    assert_eq!(route(open, "a1-a3-d3-d5"), "a1 a3 d3 d5");
}

#[test]
fn a_refusal_names_the_rule_and_nothing_but_the_goal_ends_a_game() {
    let mut start = game(ID, "", None);
    for (attempt, rule) in [("b4-b3", "wedged"), ("c4-c3", "anchor"), ("b2-a1", "no-way"), ("b2-c2-c1", "no-way")] {
        assert_eq!(refusal(&mut start, attempt), Refusal::Rule(format!("blocks-{rule}")));
    }
    assert_eq!(refusal(&mut start, "b2-b1-b2"), Refusal::NoChange);
    assert_eq!(refusal(&mut start, "b1-c1"), Refusal::NoPiece);
    assert!(refusal(&mut start, "xb2").to_string().contains("lifted"));
    play(&mut start, &"b2-b1 b1-b2 ".repeat(60));
    assert_eq!((ending(&start), start.plies().len()), ("-".to_owned(), 120));
    // Only where a move ends counts.
    let mut passing = game(ID, "", Some("..../..../..../KK../KK.. 1"));
    play(&mut passing, "a1-c1");
    assert_eq!(ending(&passing), "-");
    play(&mut passing, "c1-b1");
    assert_eq!(ending(&passing), "1 goal");
}

#[test]
fn a_faulty_position_is_refused_with_its_cause() {
    let cause = |rows: &str| {
        let start = catalogue::find(ID).unwrap().start(&options(""), Some(&format!("{rows} 1")));
        start.err().unwrap().to_string()
    };
    assert!(cause("aKKb/aK.b/cdde/csse/s..s").contains("K on b5 is not part of a whole block of 2 by 2"));
    assert!(cause("KK.a/KK../a.../..../....").contains("a on d5"));
    assert!(cause("KK.a/KK.a/a.../a.../....").contains("too many blocks with the letter a"));
    assert!(cause("aKKb/aKKb/cdde/csse/ss.s").contains("letter s, where the game has 4"));
    assert!(cause("a..b/a..b/cdde/csse/s..s").contains("K is missing"));
    assert!(cause("akkb/akkb/cdde/csse/s..s").contains("K, a, b, c, d, e, s"));
}

#[test]
fn a_view_has_one_piece_for_each_block_and_keeps_its_size_in_json() {
    let start = game(ID, "", None);
    let (view, layout) = (start.view(Viewer::Spectator), start.layout());
    let over = |name: &str| view.piece_over(layout, notation::read_point(layout, name).unwrap());
    assert_eq!((view.pieces.len(), over("c5").unwrap().face.size, over("c3").unwrap().face.size), (10, [2, 2], [2, 1]));
    assert_eq!((over("c5"), over("b1")), (over("b4"), None));
    assert_eq!(serde_json::from_str::<crate::rules::View>(&serde_json::to_string(&view).unwrap()).unwrap(), view);
}

#[test]
fn every_definition_compiles_and_a_faulty_one_is_named_with_its_field() {
    for &game in GAMES.iter().filter(|&&game| is_of_family(game, "blocks")) {
        assert_eq!(FAMILY.fault(game, "", ""), None);
        assert!(variant(game, &options("")).kinds.iter().all(|kind| game.info().kind(kind.letter).is_some()));
    }
    let faults = [
        ("tray = [4, 5]", "tray = [4, 50]", "`tray`"),
        ("tray = [4, 5]", "tray = [8, 8]", "`blocks`: this tray allows 2 shapes"),
        ("size = [2, 2]", "size = [5, 0]", "`size`"),
        ("count = 4", "cont = 4", "cont"),
        ("either_way = true", "either_way = true, count = 2", "`count`"),
        ("letter = \"b\"", "letter = \"a\"", "letter a twice"),
        ("block = \"K\"", "block = \"s\"", "`goal.block`"),
        ("at = \"b1\"", "at = \"d1\"", "`goal.at`"),
        ("at = \"b1\"", "at = \"z9\"", "`goal.at`"),
        ("cdde/csse", "cdde/dsse", "`start`"),
    ];
    for (old, new, field) in faults {
        let cause = FAMILY.fault(catalogue::find(ID).unwrap(), old, new).unwrap();
        assert!(cause.starts_with("assets/games/huarong-dao/game.toml") && cause.contains(field), "{cause}");
    }
}

#[test]
fn a_mirror_swaps_left_and_right_in_every_layout() {
    for (_, rows, ..) in LAYOUTS {
        let usual = variant(catalogue::find(ID).unwrap(), &options(""));
        let read = |rows: &str| Position::read(usual, Some(&format!("{rows} 1"))).unwrap().arrangement();
        let image: Vec<String> = rows.split('/').map(|row| row.chars().rev().collect()).collect();
        assert_eq!(usual.tray.mirrored(read(rows)), read(&image.join("/")));
    }
}
