//! The cards' pictures, decoded as they come into view.

use std::collections::HashMap;

use bevy_egui::egui::{self, TextureHandle};
use zune_jpeg::{JpegDecoder, zune_core::bytestream::ZCursor};

use crate::{app::downloads, rules::GameRules};

/// Decoding takes milliseconds, so a screenful is spread over several frames.
const DECODED_PER_PASS: usize = 2;
/// Each takes over a megabyte of graphics memory. More are kept only while they are all in view.
const MOST_KEPT: usize = 32;

/// A cache that drops the least recently used.
#[derive(Default)]
pub struct Pictures {
    /// By game id: the texture, or `None` if the file is faulty, and the last pass that asked for it.
    textures: HashMap<&'static str, (Option<TextureHandle>, u64)>,
    pass: u64,
    decoded_in_pass: usize,
}

impl Pictures {
    pub fn begin_pass(&mut self) {
        if self.textures.len() > MOST_KEPT
            && let Some(oldest) = self.textures.values().map(|&(_, used)| used).min().filter(|&used| used < self.pass)
        {
            self.textures.retain(|_, &mut (_, used)| used > oldest);
        }
        self.pass += 1;
        self.decoded_in_pass = 0;
    }

    /// `None` until the picture has arrived and had its turn to be decoded.
    pub fn get(&mut self, context: &egui::Context, game: &dyn GameRules) -> Option<TextureHandle> {
        let id = game.info().id;
        if !self.textures.contains_key(id) {
            if self.decoded_in_pass == DECODED_PER_PASS {
                context.request_repaint();
                return None;
            }
            let jpeg = downloads::card(game)?;
            self.decoded_in_pass += 1;
            self.textures.insert(id, (decode(context, id, &jpeg), self.pass));
        }
        let (texture, used) = self.textures.get_mut(id)?;
        *used = self.pass;
        texture.clone()
    }
}

fn decode(context: &egui::Context, name: &str, jpeg: &[u8]) -> Option<TextureHandle> {
    let mut decoder = JpegDecoder::new(ZCursor::new(jpeg));
    let rgb = decoder.decode().ok()?;
    let (width, height) = decoder.dimensions().filter(|(width, height)| 3 * width * height == rgb.len())?;
    let pixels = egui::ColorImage::from_rgb([width, height], &rgb);
    Some(context.load_texture(format!("card {name}"), pixels, egui::TextureOptions::LINEAR))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::catalogue::GAMES;

    #[test]
    fn every_card_has_its_picture_and_only_a_few_are_decoded_at_once() {
        let context = egui::Context::default();
        let mut pictures = Pictures::default();
        assert_eq!(GAMES.iter().filter_map(|&game| pictures.get(&context, game)).count(), DECODED_PER_PASS);
        for &game in GAMES {
            pictures.begin_pass();
            assert_eq!(pictures.get(&context, game).map(|picture| picture.size()[0]), Some(720));
            assert!(pictures.textures.len() <= MOST_KEPT + 1);
        }
    }
}
