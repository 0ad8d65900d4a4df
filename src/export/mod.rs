//! Draws a replay to a PNG or a GIF, through the same view as the window and with no display.

mod animation;
mod studio;
mod surface;

use std::{
    io::{self, Cursor},
    ops::RangeInclusive,
    path::Path,
    sync::Arc,
};

use bevy::{
    asset::RenderAssetUsages,
    image::{Image, ImageFormat},
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::{files, workbench::Replay};
use animation::Animation;
use studio::Studio;

/// However long the replay, a GIF is sampled down to this many frames.
const MAX_FRAMES: usize = 240;
const FRAME_SECONDS: f64 = 0.08;

pub struct Export {
    pub replay: Arc<Replay>,
    pub subject: Subject,
    /// In pixels.
    pub size: [u16; 2],
    /// `None` leaves it to the view.
    pub compressed: Option<bool>,
}

/// Steps past the end mean the end.
#[derive(Clone, Debug)]
pub enum Subject {
    Png(u64),
    Gif(RangeInclusive<u64>),
}

impl Export {
    /// `go_on` hears how much is done, from 0 to 1; if it says no, nothing is written.
    pub fn write(&self, path: &Path, go_on: impl Fn(f32) -> bool) -> io::Result<()> {
        let (mut studio, length) = (Studio::new(self), self.replay.timeline.length);
        let bytes = match &self.subject {
            Subject::Png(step) => png(studio.shoot(length.min(*step) as f64), self.size)?,
            Subject::Gif(steps) => {
                let pace = &self.replay.pace;
                let [start, end] =
                    [steps.start(), steps.end()].map(|&step| pace.time_at(step.min(length) as f64));
                let frames = (((end - start) / FRAME_SECONDS) as usize).clamp(1, MAX_FRAMES - 1);
                let mut animation = Animation::new(self.size).map_err(io::Error::other)?;
                for frame in 0..=frames {
                    let share = frame as f64 / frames as f64;
                    if !go_on(share as f32) {
                        return Err(io::ErrorKind::Interrupted.into());
                    }
                    let position = pace.position_at(start + (end - start) * share);
                    let position =
                        position.max(*steps.start() as f64).min(length.min(*steps.end()) as f64);
                    // The ending stays for a while before the GIF loops.
                    let seconds = if frame == frames { 2.5 } else { (end - start) / frames as f64 };
                    animation.add(studio.shoot(position), seconds).map_err(io::Error::other)?;
                }
                animation.finish().map_err(io::Error::other)?
            }
        };
        files::write(path, &bytes)
    }
}

fn png(pixels: Vec<[u8; 4]>, [width, height]: [u16; 2]) -> io::Result<Vec<u8>> {
    let size = Extent3d { width: width.into(), height: height.into(), depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::MAIN_WORLD);
    let image = Image::new(size, TextureDimension::D2, pixels.into_flattened(), format, usage);
    let encoding = ImageFormat::Png.as_image_crate_format().ok_or(io::ErrorKind::Unsupported)?;
    let mut bytes = Cursor::new(Vec::new());
    let image = image.try_into_dynamic().map_err(io::Error::other)?.into_rgb8();
    image.write_to(&mut bytes, encoding).map_err(io::Error::other)?;
    Ok(bytes.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{case::Problem, gallery::Exhibit, live::Mistakes, view::theme};

    fn export(input: &str, mistakes: Mistakes, subject: Subject) -> Export {
        let replay = Replay::of(&input.parse().unwrap(), mistakes).unwrap().into();
        Export { replay, subject, size: [320, 240], compressed: None }
    }

    #[test]
    fn every_bundled_case_is_drawn_at_every_kind_of_step() {
        for exhibit in Problem::ALL.into_iter().flat_map(Exhibit::of) {
            let export = export(
                exhibit.input,
                exhibit.exposes.map_or(Mistakes::NONE, Into::into),
                Subject::Png(0),
            );
            let (mut studio, timeline) = (Studio::new(&export), &export.replay.timeline);
            let difference = timeline.comparison.difference.iter().map(|first| first.step);
            let steps =
                [0, 1, 2, timeline.length / 2, timeline.length].into_iter().chain(difference);
            let frames: Vec<_> =
                steps.map(|step| studio.shoot((step as f64 - 0.25).max(0.0))).collect();
            let drawn = frames[4].iter().filter(|&&pixel| pixel != theme::BACKGROUND.to_array());
            assert!(drawn.count() > 2_000 && frames[0] != frames[4], "{}", exhibit.name);
        }
    }

    #[test]
    fn a_cancelled_export_leaves_no_file() {
        let folder = tempfile::tempdir().unwrap();
        let export = export("3 0", Mistakes::NONE, Subject::Gif(0..=u64::MAX));
        assert!(export.write(&folder.path().join("a.gif"), |done| done < 0.1).is_err());
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}
