use std::io::Cursor;

use super::{GifWriter, MAX_PLIES, PictureError, png};
use crate::{
    ai::Strategy,
    record::Record,
    rules::{Match, testing::*},
};

/// Each frame of a GIF as it is shown, in RGBA.
fn shown_frames(bytes: &[u8]) -> Vec<Vec<u8>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let mut screen = vec![0; 4 * usize::from(decoder.width()) * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let start = 4 * usize::from(frame.top) * usize::from(frame.width);
        for (old, new) in screen[start..].chunks_mut(4).zip(frame.buffer.chunks(4)).filter(|(_, new)| new[3] > 0) {
            old.copy_from_slice(new);
        }
        frames.push(screen.clone());
    }
    frames
}

#[test]
fn every_game_makes_a_picture_and_an_animation_that_shows_each_move() {
    for &rules in games() {
        let mut game = Match::dealt(rules, &options(""), 1).unwrap();
        let at_start = png(&Record::new(game.clone())).unwrap();
        (0..3).for_each(|seed| _ = play_computer(&mut game, Strategy::Random, seed));
        let record = Record::new(game);
        let picture = png(&record).unwrap();
        let reader = ::png::Decoder::new(Cursor::new(&picture)).read_info().unwrap();
        assert_eq!(reader.info().width.max(reader.info().height), 1080);
        assert_ne!(picture, at_start);

        let mut frames = shown_frames(&GifWriter::new(&record).unwrap().finish().unwrap());
        assert!(frames[0].chunks(4).all(|pixel| pixel[3] == 255));
        frames.dedup();
        assert!(frames.len() > record.game.plies().len(), "{}", rules.info().id);
    }
}

#[test]
fn a_picture_of_an_unfinished_game_gives_no_rank_away() {
    let ours = "DBCPP/C.D.E/EB.RT/R.E.M/LLPGX/LFCTX 1";
    let [one, other] = ["lflcp/lertm/x.x.t/rd.be/b.c.p/gcdep", "pclfl/mtrel/t.x.x/eb.dr/p.c.b/pedcg"].map(|theirs| {
        let record = Record::new(game("luzhanqi", "mode=hidden", Some(&format!("{theirs}/{ours}"))));
        (png(&record).unwrap(), GifWriter::new(&record).unwrap().finish().unwrap())
    });
    assert!(one == other);
}

#[test]
fn a_game_past_the_limit_is_refused() {
    let record = Record::new(crate::cli::long_game(MAX_PLIES + 1).unwrap());
    assert!(matches!(GifWriter::new(&record), Err(PictureError::TooLong(_))));
}
