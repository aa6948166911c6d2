//! Writes a game as an animated GIF, a frame at a time, so that the window can spread the work over its own frames.

use std::collections::HashMap;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use tiny_skia::Pixmap;

use super::{
    MAX_PLIES, PictureError,
    canvas::{self, Canvas, Scene},
    seat_colours,
};
use crate::{record::Record, rules::Match};

/// The longer side, in pixels.
const SIDE: f32 = 540.0;
/// The frames that a piece takes from one point of its path to the next.
const FRAMES_PER_LINK: usize = 3;
/// In a longer game the pieces jump to their points, which keeps the file small.
const MAX_TWEENED_PLIES: usize = 300;
/// How long frames are shown, in hundredths of a second.
const TWEEN_DELAY: u16 = 4;
const MOVE_DELAY: u16 = 55;
const LAST_DELAY: u16 = 350;
/// The palette index of a pixel that has not changed.
const TRANSPARENT: u8 = 255;
/// The palette is fitted to one pixel in this many.
const SAMPLING: i32 = 10;

/// One frame: the number of plies played, and how many tween frames into the next ply it is.
type Moment = (usize, usize);

pub struct GifWriter {
    game: Match,
    canvas: Canvas,
    moments: Vec<Moment>,
    written: usize,
    quantizer: NeuQuant,
    /// A cache of each colour's palette index.
    indices: HashMap<[u8; 4], u8>,
    previous: Option<Pixmap>,
    encoder: Encoder<Vec<u8>>,
}

impl GifWriter {
    pub fn new(record: &Record) -> Result<Self, PictureError> {
        let game = record.game.clone();
        let plies = game.plies().len();
        if plies > MAX_PLIES {
            return Err(PictureError::TooLong(plies));
        }
        let mut moments = Vec::new();
        for (index, ply) in game.plies().iter().enumerate() {
            let links =
                canvas::moved(&ply.events).filter(|_| plies <= MAX_TWEENED_PLIES).map(|(_, path)| path.len() - 1);
            moments.extend((0..links.map_or(1, |links| links * FRAMES_PER_LINK)).map(|tween| (index, tween)));
        }
        moments.push((plies, 0));
        let canvas = Canvas::new(&game, seat_colours(record), SIDE);
        let samples = [plies.min(1), plies].map(|plies| canvas.draw(&Scene::after(&game, plies)));
        // Flat areas are left out, or the palette would be spent on shades of the ground.
        let mut pixels: Vec<[u8; 4]> = samples.iter().flat_map(|sample| sample.data().as_chunks().0).copied().collect();
        pixels.dedup();
        let quantizer = NeuQuant::new(SAMPLING, TRANSPARENT.into(), pixels.as_flattened());
        let palette = [quantizer.color_map_rgb(), vec![0; 3]].concat();
        let mut encoder = Encoder::new(Vec::new(), samples[0].width() as u16, samples[0].height() as u16, &palette)?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { game, canvas, moments, written: 0, quantizer, indices: HashMap::new(), previous: None, encoder })
    }

    /// The fraction of the frames that have been written.
    pub fn progress(&self) -> f32 {
        self.written as f32 / self.moments.len() as f32
    }

    /// Writes one frame. Returns whether there was one to write.
    pub fn write_frame(&mut self) -> Result<bool, PictureError> {
        let Some(&(plies, tween)) = self.moments.get(self.written) else { return Ok(false) };
        self.written += 1;
        let pixmap = self.canvas.draw(&self.scene(plies, tween));
        let delay = match tween {
            _ if self.written == self.moments.len() => LAST_DELAY,
            0 => MOVE_DELAY,
            _ => TWEEN_DELAY,
        };
        let frame = Frame { delay, ..self.difference(&pixmap) };
        self.encoder.write_frame(&frame)?;
        self.previous = Some(pixmap);
        Ok(true)
    }

    /// Writes the remaining frames, and gives the file's bytes.
    pub fn finish(mut self) -> Result<Vec<u8>, PictureError> {
        while self.write_frame()? {}
        Ok(self.encoder.into_inner()?)
    }

    fn scene(&self, plies: usize, tween: usize) -> Scene {
        let scene = Scene::after(&self.game, plies);
        let next = self.game.plies().get(plies).filter(|_| tween > 0).and_then(|ply| canvas::moved(&ply.events));
        let Some((piece, path)) = next else { return scene };
        let link = tween / FRAMES_PER_LINK;
        let fraction = (tween % FRAMES_PER_LINK) as f32 / FRAMES_PER_LINK as f32;
        let [from, to] = [path[link], path[link + 1]].map(|point| self.game.layout().place(point));
        let place = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * fraction);
        Scene { trail: Vec::new(), moving: Some((piece, place)), ..scene }
    }

    /// A frame of the rows that differ from the previous frame, in which unchanged pixels are transparent.
    fn difference(&mut self, pixmap: &Pixmap) -> Frame<'static> {
        let width = pixmap.width() as usize;
        let pixels: &[[u8; 4]] = pixmap.data().as_chunks().0;
        let old: &[[u8; 4]] = self.previous.as_ref().map_or(&[], |previous| previous.data().as_chunks().0);
        let is_changed =
            |&row: &usize| old.get(row * width..(row + 1) * width) != pixels.get(row * width..(row + 1) * width);
        let rows = 0..pixmap.height() as usize;
        let top = rows.clone().find(is_changed).unwrap_or(0);
        let bottom = rows.rev().find(is_changed).unwrap_or(0) + 1;
        let index_of = |at: usize| {
            if old.get(at) == Some(&pixels[at]) {
                return TRANSPARENT;
            }
            *self.indices.entry(pixels[at]).or_insert_with_key(|pixel| self.quantizer.index_of(pixel) as u8)
        };
        Frame {
            top: top as u16,
            width: width as u16,
            height: (bottom - top) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            buffer: (top * width..bottom * width).map(index_of).collect::<Vec<u8>>().into(),
            ..Frame::default()
        }
    }
}
