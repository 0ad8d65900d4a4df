//! Draws a replay to a PNG or a GIF: the same board as in the window, with no display.

mod animation;
mod painter;
mod still;
mod surface;
#[cfg(test)]
mod tests;

use std::{
    io::{self, Cursor},
    ops::RangeInclusive,
    sync::Arc,
};

use bevy::image::ImageFormat;

use crate::{
    app::{
        compressed_axes::CompressedAxes,
        exporting::{Export, Rendering},
        playback::{Playback, Replay},
        scene::Scene,
    },
    board::atlas,
    text::{self, Language},
};
use animation::Animation;
use painter::Painter;
pub use still::Still;

/// However long the replay, a GIF is sampled down to this many frames.
const MAX_FRAMES: usize = 240;
const FRAME_SECONDS: f64 = 0.07;

/// How long a GIF shows its ending before it loops.
const ENDING_SECONDS: f64 = 2.5;

#[derive(Clone)]
pub struct Picture {
    pub replay: Arc<Replay>,
    pub subject: Subject,
    /// In pixels.
    pub size: [u16; 2],
    pub axes: Option<Arc<CompressedAxes>>,
    pub calm: bool,
    /// It holds to the end, whatever the user switches to meanwhile.
    pub language: Language,
}

/// Steps past the end mean the end.
#[derive(Clone, Debug)]
pub enum Subject {
    Png(u64),
    Gif(RangeInclusive<u64>),
}

impl Export for Picture {
    fn extension(&self) -> &'static str {
        if matches!(self.subject, Subject::Png(_)) { "png" } else { "gif" }
    }

    fn begin(&self) -> io::Result<Box<dyn Rendering>> {
        let animation = matches!(self.subject, Subject::Gif(_)).then(|| Animation::new(self.size));
        Ok(Box::new(Frames {
            places: self.places(),
            drawn: 0,
            painter: Painter::new(self.size, self.calm),
            animation: animation.transpose().map_err(io::Error::other)?,
            still: Vec::new(),
            picture: self.clone(),
        }))
    }
}

impl Picture {
    /// Each frame's place in the replay, and how many seconds it is shown.
    fn places(&self) -> Vec<(Playback, f64)> {
        let (pace, length) = (&self.replay.pace, self.replay.timeline.length);
        let [first, last] = match &self.subject {
            Subject::Png(step) => [step, step],
            Subject::Gif(steps) => [steps.start(), steps.end()],
        }
        .map(|&step| step.min(length));
        let (start, end) = (pace.time_at(first as f64), pace.time_at(last as f64));
        let frames = (((end - start) / FRAME_SECONDS).ceil() as usize).min(MAX_FRAMES - 1);
        let seconds = (end - start) / frames as f64;
        let on_the_way = (0..frames)
            .map(|frame| (Playback::at_time(start + seconds * frame as f64, pace, first), seconds));
        on_the_way.chain([(Playback::paused_at(last), ENDING_SECONDS)]).collect()
    }
}

struct Frames {
    picture: Picture,
    places: Vec<(Playback, f64)>,
    drawn: usize,
    painter: Painter,
    animation: Option<Animation>,
    still: Vec<[u8; 4]>,
}

impl Rendering for Frames {
    fn advance(&mut self) -> io::Result<Option<f32>> {
        let Some((playback, seconds)) = self.places.get(self.drawn) else { return Ok(None) };
        let Picture { replay, axes, language, .. } = &self.picture;
        let pixels = text::speaking(*language, || {
            self.painter.paint(Scene { axes: axes.clone(), ..Scene::of(replay, playback) })
        });
        match &mut self.animation {
            Some(animation) => animation.add(pixels, *seconds).map_err(io::Error::other)?,
            None => self.still = pixels,
        }
        self.drawn += 1;
        Ok(Some(self.drawn as f32 / self.places.len() as f32))
    }

    fn into_bytes(self: Box<Self>) -> io::Result<Vec<u8>> {
        if let Some(animation) = self.animation {
            return animation.finish().map_err(io::Error::other);
        }
        let image = atlas::image(self.picture.size.map(usize::from), self.still);
        let encoding =
            ImageFormat::Png.as_image_crate_format().ok_or(io::ErrorKind::Unsupported)?;
        let mut bytes = Cursor::new(Vec::new());
        let image = image.try_into_dynamic().map_err(io::Error::other)?.into_rgb8();
        image.write_to(&mut bytes, encoding).map_err(io::Error::other)?;
        Ok(bytes.into_inner())
    }
}
