//! Encodes frames as a GIF in which each holds only the pixels that changed.

use std::{cmp::Reverse, collections::HashMap};

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

/// The transparent entry of each frame's table.
const UNCHANGED: u8 = 255;

/// This many of a frame's most common colours are kept exactly, because a flat ground shows any
/// error.
const EXACT: usize = 48;

/// The colour quantiser needs about this many samples to give a good table.
const LEAST_SAMPLES: usize = 20_000;

/// A pixel is not redrawn until one of its channels is off by more than this. Glows change a little
/// everywhere in each frame.
const UNSEEN: u8 = 7;

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    size: [u16; 2],
    shown: Vec<[u8; 4]>,
    /// The last frame. It is held back, so that equal frames after it can make it last longer.
    pending: Option<Frame<'static>>,
}

impl Animation {
    pub fn new(size @ [width, height]: [u16; 2]) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            encoder,
            size,
            shown: vec![[0; 4]; usize::from(width) * usize::from(height)],
            pending: None,
        })
    }

    pub fn add(&mut self, pixels: Vec<[u8; 4]>, seconds: f64) -> Result<(), EncodingError> {
        let delay = ((seconds * 100.0).round() as u16).max(2);
        let is_seen = |now: [u8; 4], shown: [u8; 4]| {
            now.iter().zip(shown).any(|(a, b)| a.abs_diff(b) > UNSEEN)
        };
        let changed: Vec<usize> =
            (0..pixels.len()).filter(|&at| is_seen(pixels[at], self.shown[at])).collect();
        if changed.is_empty()
            && let Some(pending) = &mut self.pending
        {
            pending.delay = pending.delay.saturating_add(delay);
            return Ok(());
        }
        let (palette, index_of) = palette(changed.iter().map(|&at| pixels[at]));
        let mut indexes = vec![UNCHANGED; pixels.len()];
        for at in changed {
            (indexes[at], self.shown[at]) = (index_of[&pixels[at]], pixels[at]);
        }
        let [width, height] = self.size;
        let frame = Frame::from_palette_pixels(width, height, indexes, palette, Some(UNCHANGED));
        let earlier = self.pending.replace(Frame { delay, dispose: DisposalMethod::Keep, ..frame });
        earlier.map_or(Ok(()), |frame| self.encoder.write_frame(&frame))
    }

    pub fn finish(mut self) -> Result<Vec<u8>, EncodingError> {
        if let Some(frame) = &self.pending {
            self.encoder.write_frame(frame)?;
        }
        self.encoder.into_inner()
    }
}

/// The colour table's bytes, and each colour's place in it. Each of the rarer colours counts only
/// once. Otherwise a thin bar would get the colour of the wide glow beside it.
fn palette(pixels: impl Iterator<Item = [u8; 4]>) -> (Vec<u8>, HashMap<[u8; 4], u8>) {
    let mut counts: HashMap<[u8; 4], usize> = HashMap::new();
    for colour in pixels {
        *counts.entry(colour).or_default() += 1;
    }
    let mut colours = Vec::from_iter(counts.keys().copied());
    colours.sort_by_cached_key(|colour| (Reverse(counts[colour]), *colour));
    let room = usize::from(UNCHANGED);
    let (exact, rare) = colours.split_at(if colours.len() <= room { colours.len() } else { EXACT });
    let mut table: Vec<u8> = exact.iter().flat_map(|colour| &colour[..3]).copied().collect();
    let mut index_of: HashMap<_, _> = exact.iter().copied().zip(0..UNCHANGED).collect();
    if !rare.is_empty() {
        let samples = rare.iter().cycle().take(rare.len().max(LEAST_SAMPLES)).flatten();
        let shared = NeuQuant::new(1, room - EXACT, &Vec::from_iter(samples.copied()));
        table.extend(shared.color_map_rgb());
        index_of.extend(rare.iter().map(|it| (*it, (EXACT + shared.index_of(it)) as u8)));
    }
    table.resize(3 * (room + 1), 0);
    (table, index_of)
}

#[cfg(test)]
mod tests {
    use super::Animation;

    #[test]
    fn a_flat_ground_and_a_speck_keep_their_colours_beside_a_glow() {
        let (mut animation, amber) = (Animation::new([200, 200]).unwrap(), [255, 209, 102, 255]);
        let glow = (0..20_000).map(|at| [at % 20, 60 + at / 1_000 * 8, at % 20 * 3, 255]);
        let mut pixels: Vec<[u8; 4]> = glow.map(|pixel| pixel.map(|it| it as u8)).collect();
        let ground = [14, 18, 24, 255];
        pixels.resize(40_000, ground);
        pixels[777] = amber;
        animation.add(pixels, 1.0).unwrap();
        let (file, mut options) = (animation.finish().unwrap(), gif::DecodeOptions::new());
        options.set_color_output(gif::ColorOutput::RGBA);
        let frame = options.read_info(&file[..]).unwrap().into_iter().next().unwrap().unwrap();
        let [speck, last] = [777, 39_999].map(|at| frame.buffer.as_chunks::<4>().0[at]);
        assert_eq!(last, ground);
        assert!(speck.iter().zip(amber).all(|(a, b)| a.abs_diff(b) < 16), "{speck:?}");
    }
}
