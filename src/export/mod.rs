//! Draws a replay or a lesson to a PNG or a GIF: the same board as in the window, with no display.

mod animation;
mod light;
pub mod painter;
mod rendering;
mod still;
pub mod surface;
#[cfg(test)]
mod tests;

use std::{
    io::{self, Cursor},
    ops::RangeInclusive,
    sync::Arc,
};

use bevy::image::ImageFormat;

use crate::{
    board::atlas,
    lesson_view::{lesson_page::LessonPage, lesson_replay::LessonReplay},
    live::Mistakes,
    stage::{
        compressed_axes::CompressedAxes,
        fading::Fading,
        ghost::Ghost,
        marks::{CostLine, MistakeLine, SolverBoard},
        playback::Playback,
        replay::Replay,
        scene::Scene,
        track::Track,
    },
    text::{self, Language},
};
use animation::Animation;
use painter::Painter;

pub use rendering::{Export, Rendering};
pub use still::Still;

/// However long the replay, a GIF is sampled down to this many frames.
const MAX_FRAMES: usize = 240;
const FRAME_SECONDS: f64 = 0.07;

/// How long a GIF shows its ending before it loops.
const ENDING_SECONDS: f64 = 2.5;

/// A lesson's steps are many, and each gets this many frames to arrive in.
const LESSON_FRAMES: usize = 3;

#[derive(Clone)]
pub struct PictureFile {
    pub content: Content,
    pub subject: Subject,
    pub look: Look,
    /// The export keeps this language to its end, even if the user switches to another meanwhile.
    pub language: Language,
}

#[derive(Clone)]
pub enum Content {
    Replay(Arc<Replay>, Option<Arc<CompressedAxes>>),
    Lesson(Arc<LessonReplay>),
}

#[derive(Clone, Copy)]
pub struct Look {
    /// The picture's size in pixels.
    pub size: [u16; 2],
    /// How many times as fast as in the window the GIF plays.
    pub pace: f64,
    pub is_light: bool,
    /// True if a replay's picture shows the counters. A lesson always shows its own.
    pub counters: bool,
    pub calm: bool,
}

impl Content {
    /// The greatest number that names a step.
    #[cfg(not(target_family = "wasm"))]
    pub fn last_number(&self) -> u64 {
        match self {
            Self::Replay(..) => self.track().length(),
            Self::Lesson(lesson) => lesson.lesson.last_number(),
        }
    }

    /// The place on the track of the step that has this number.
    #[cfg(not(target_family = "wasm"))]
    pub fn place_of(&self, number: u64) -> u64 {
        match self {
            Self::Replay(..) => number,
            Self::Lesson(lesson) => lesson.lesson.place_of(number),
        }
    }

    pub fn track(&self) -> &dyn Track {
        match self {
            Self::Replay(replay, _) => &**replay,
            Self::Lesson(lesson) => &**lesson,
        }
    }

    /// The picture's size in points. A larger picture has the same layout, and is only sharper.
    pub fn layout(&self) -> [u16; 2] {
        match self {
            Self::Replay(..) => [720, 540],
            Self::Lesson(_) => [960, 600],
        }
    }
}

/// The steps to draw. A step past the end means the last step.
#[derive(Clone, Debug)]
pub enum Subject {
    Png(u64),
    Gif(RangeInclusive<u64>),
}

impl Export for PictureFile {
    fn extension(&self) -> &'static str {
        if matches!(self.subject, Subject::Png(_)) { "png" } else { "gif" }
    }

    fn begin(&self) -> io::Result<Box<dyn Rendering>> {
        let (Look { size, calm, is_light, .. }, layout) = (self.look, self.content.layout());
        let animation = match self.subject {
            Subject::Png(_) => None,
            Subject::Gif(_) => Some(Animation::new(size).map_err(io::Error::other)?),
        };
        let [across, down] = [0, 1].map(|side| f32::from(size[side]) / f32::from(layout[side]));
        Ok(Box::new(Frames {
            places: self.places(),
            drawn: 0,
            painter: Painter::new(size, across.min(down), calm, is_light),
            animation,
            still: Vec::new(),
            picture: self.clone(),
        }))
    }
}

impl PictureFile {
    /// Each frame's place in the replay, and how many seconds it is shown.
    fn places(&self) -> Vec<(Playback, f64)> {
        let (pace, length) = (self.content.track().pace(), self.content.track().length());
        let [first, last] = match &self.subject {
            Subject::Png(step) => [step, step],
            Subject::Gif(steps) => [steps.start(), steps.end()],
        }
        .map(|&step| step.min(length));
        let (start, end) = (pace.time_at(first as f64), pace.time_at(last as f64));
        let frames = (end - start) / self.look.pace / FRAME_SECONDS;
        let mut times: Vec<f64> = match self.content {
            Content::Replay(..) => {
                let frames = frames.ceil().min(MAX_FRAMES as f64 - 1.0);
                (0..frames as usize).map(|it| start + (end - start) * it as f64 / frames).collect()
            }
            Content::Lesson(_) => {
                let parts = first as usize * LESSON_FRAMES..last as usize * LESSON_FRAMES;
                parts.map(|part| pace.time_at(part as f64 / LESSON_FRAMES as f64)).collect()
            }
        };
        times.push(end);
        let on_the_way = times.windows(2).map(|times| {
            (Playback::at_time(times[0], pace, first), (times[1] - times[0]) / self.look.pace)
        });
        on_the_way.chain([(Playback::paused_at(last), ENDING_SECONDS)]).collect()
    }
}

struct Frames {
    picture: PictureFile,
    places: Vec<(Playback, f64)>,
    drawn: usize,
    painter: Painter,
    animation: Option<Animation>,
    still: Vec<[u8; 4]>,
}

impl Rendering for Frames {
    fn advance(&mut self) -> io::Result<Option<f32>> {
        let Some((playback, seconds)) = self.places.get(self.drawn) else { return Ok(None) };
        let PictureFile { content, look, language, .. } = &self.picture;
        let pixels = text::with_language(*language, || match content {
            Content::Replay(replay, axes) => {
                self.painter.mark(Ghost::at_difference(replay, playback.step()));
                if replay.script.mistakes() != Mistakes::NONE {
                    self.painter.mark([MistakeLine]);
                }
                let mut scene = Scene { axes: axes.clone(), ..Scene::of(replay, playback) };
                if replay.rests_at_difference(playback) {
                    scene.fading = Fading::finished(playback.step());
                    self.painter.mark([SolverBoard]);
                }
                if look.counters {
                    self.painter.mark([CostLine]);
                }
                self.painter.paint(scene)
            }
            Content::Lesson(lesson) => {
                let page = LessonPage::at(lesson, playback.position);
                let scene = page.scene();
                self.painter.mark([page]);
                self.painter.paint(scene)
            }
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
        let image = atlas::image(self.picture.look.size.map(usize::from), self.still);
        let encoding =
            ImageFormat::Png.as_image_crate_format().ok_or(io::ErrorKind::Unsupported)?;
        let mut bytes = Cursor::new(Vec::new());
        let image = image.try_into_dynamic().map_err(io::Error::other)?.into_rgb8();
        image.write_to(&mut bytes, encoding).map_err(io::Error::other)?;
        Ok(bytes.into_inner())
    }
}
