//! A position as a PNG and a game as an animated GIF, drawn flat on the CPU, so that the terminal can make them too.

mod animation;
mod canvas;
#[cfg(test)]
mod tests;

use thiserror::Error;

pub use self::animation::GifWriter;
use self::canvas::{Canvas, Scene};
use crate::{i18n::Phrase, look::colour::Colour, record::Record, rules::Seat};

/// The longer side of a picture, in pixels.
const PICTURE_SIDE: f32 = 1080.0;
/// The most plies in an animation.
pub const MAX_PLIES: usize = 2_000;

#[derive(Debug, Error)]
#[error("{}", self.phrase())]
pub enum PictureError {
    TooLong(usize),
    Png(#[from] png::EncodingError),
    Gif(#[from] gif::EncodingError),
}

impl PictureError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::TooLong(plies) => phrase!("picture-too-long", moves = plies, most = MAX_PLIES),
            Self::Png(cause) => Phrase::verbatim(cause.to_string()),
            Self::Gif(cause) => Phrase::verbatim(cause.to_string()),
        }
    }
}

/// Each seat's colour: the game's own for that side, or else the record's.
fn seat_colours(record: &Record) -> Vec<Colour> {
    let sides = &crate::look::of(record.game.game()).sides;
    let mut colours: Vec<Colour> = Vec::new();
    for seat in Seat::all(record.game.seats()) {
        let name = record.tag(&format!("Colour{seat}")).unwrap_or_default().trim();
        let chosen = Colour::named_or_free(name, seat.index(), |colour| colours.contains(&colour));
        colours.push(sides.get(seat.index()).map_or(chosen, |&(_, colour)| colour));
    }
    colours
}

/// The record's last position, with its last move marked. An unfinished game shows only what a spectator knows.
pub fn png(record: &Record) -> Result<Vec<u8>, PictureError> {
    let canvas = Canvas::new(&record.game, seat_colours(record), PICTURE_SIDE);
    let pixmap = canvas.draw(&Scene::after(&record.game, record.game.plies().len()));
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    // Every pixel is opaque, so premultiplied alpha changes nothing.
    writer.write_image_data(pixmap.data())?;
    writer.finish()?;
    Ok(bytes)
}
