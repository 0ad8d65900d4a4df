//! `kraj render`

use std::path::PathBuf;

use clap::Args;

use super::{Status, arguments::Switches, source::Source, terminal::CommandError};
use crate::text::t;

#[derive(Args)]
#[command(after_help = "\
Examples:
  kraj render case.in -o end.png
  kraj render case.in -o step.png --at 12 --mistake start-not-body
  kraj render case.in -o replay.gif --from 3 --to 9 --size 480x360")]
pub struct Render {
    #[command(flatten)]
    source: Source,
    /// The picture to write: OUT.png or OUT.gif
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The one step to draw [default: the last for a PNG, all for a GIF]
    #[arg(long, value_name = "STEP", conflicts_with_all = ["from", "to"])]
    at: Option<u64>,
    /// A GIF's first step
    #[arg(long, value_name = "STEP")]
    from: Option<u64>,
    /// A GIF's last step
    #[arg(long, value_name = "STEP")]
    to: Option<u64>,
    /// In pixels, each side from 200 to 4096
    #[arg(long, value_name = "WxH", default_value = "720x540", value_parser = size)]
    size: [u16; 2],
    /// Leave out shake and flashes
    #[arg(long)]
    calm: bool,
    #[command(flatten)]
    switches: Switches,
}

fn size(word: &str) -> Result<[u16; 2], String> {
    let side = |side: &str| side.parse().ok().filter(|side| (200..=4096).contains(side));
    let size =
        word.split_once(['x', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    size.ok_or_else(|| t!("cli-size"))
}

impl Render {
    #[cfg(not(feature = "gui"))]
    pub fn run(self) -> Result<Status, CommandError> {
        Err(CommandError::new(t!("cli-no-gui")))
    }

    #[cfg(feature = "gui")]
    pub fn run(self) -> Result<Status, CommandError> {
        use super::terminal;
        use crate::{
            app::{exporting::Export, playback::Replay},
            export::{Picture, Subject},
            platform::files::Destination,
            text,
        };

        let (from, to) = (self.at.or(self.from), self.at.or(self.to));
        let subject = match self.output.extension().map(|it| it.to_ascii_lowercase()) {
            Some(png) if png == "png" && self.from.or(self.to).is_none() => {
                Subject::Png(to.unwrap_or(u64::MAX))
            }
            Some(gif) if gif == "gif" => Subject::Gif(from.unwrap_or(0)..=to.unwrap_or(u64::MAX)),
            _ => return Err(CommandError::new(t!("cli-picture-kind"))),
        };
        let replay = Replay::of(&self.source.read()?, self.switches.mistakes()?)
            .map_err(|refusal| CommandError::new(text::input::refusal(refusal)))?;
        let last = replay.timeline.length;
        if from.max(to) > Some(last) {
            return Err(CommandError::new(t!("cli-no-such-step", last = last)));
        } else if from > to.or(from) {
            return Err(CommandError::new(t!("cli-steps-reversed")));
        }
        let (bar, axes) =
            (terminal::progress_bar(), replay.axes.clone().filter(|axes| axes.needed));
        let picture = Picture {
            replay: replay.into(),
            subject,
            size: self.size,
            axes,
            calm: self.calm,
            language: text::language(),
        };
        let write = || {
            // Tried first, and made only at the end, so that Ctrl+C leaves nothing behind.
            Destination::reserve(&self.output)?;
            let mut rendering = picture.begin()?;
            while let Some(done) = rendering.advance()? {
                bar.set_position((done * 100.0) as u64);
            }
            Destination::reserve(&self.output)?.write(&rendering.into_bytes()?)
        };
        let written = write();
        bar.finish_and_clear();
        written.map_err(|error| {
            CommandError::new(text::input::unwritable(&text::path(&self.output), &error))
        })?;
        Ok(Status::Fine)
    }
}
