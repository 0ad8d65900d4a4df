//! `kraj render`

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::{Status, arguments::Switches, source::InputFile, terminal::CommandError};
use crate::text::t;

#[derive(Args)]
#[command(after_help = "\
Examples:
  kraj render case.in -o end.png
  kraj render case.in -o step.png --at 12 --mistake start-not-body
  kraj render case.in -o replay.gif --from 3 --to 9 --size 480x360
  kraj render case.in -o lesson.gif --lesson --pace 2 --theme light")]
pub struct Render {
    #[command(flatten)]
    source: InputFile,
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
    /// In pixels, each side from 200 to 4096 [default: 720x540, or 960x600 for a lesson]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<[u16; 2]>,
    /// Draw the case's lesson, whose steps are its own. With --problem and no FILE, the lesson's own case
    #[arg(long)]
    lesson: bool,
    /// How many times as fast a GIF plays, from 0.1 to 20
    #[arg(long, value_name = "FACTOR", default_value = "1", value_parser = pace)]
    pace: f64,
    /// The colours: light suits a white page
    #[arg(long, value_enum, default_value = "dark")]
    theme: Theme,
    /// Leave out what each method has cost so far
    #[arg(long, conflicts_with = "lesson")]
    no_counters: bool,
    /// Leave out shake and flashes
    #[arg(long)]
    calm: bool,
    #[command(flatten)]
    switches: Switches,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Theme {
    Dark,
    Light,
}

fn pace(word: &str) -> Result<f64, String> {
    word.parse().ok().filter(|pace| (0.1..=20.0).contains(pace)).ok_or_else(|| t!("cli-pace"))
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
            export::{Export, Look, PictureFile, Subject},
            platform::files,
            text,
        };

        let is_gif = match self.output.extension().map(|it| it.to_ascii_lowercase()) {
            Some(png) if png == "png" && self.from.or(self.to).is_none() => false,
            Some(gif) if gif == "gif" => true,
            _ => return Err(CommandError::new(t!("cli-picture-kind"))),
        };
        let content = self.content()?;
        let (from, to) = (self.at.or(self.from), self.at.or(self.to));
        let last = content.last_number();
        if from.max(to) > Some(last) {
            return Err(CommandError::new(t!("cli-no-such-step", last = last)));
        }
        let [from, to] = [from, to].map(|number| number.map(|it| content.place_of(it)));
        if from > to.or(from) {
            return Err(CommandError::new(t!("cli-steps-reversed")));
        }
        let to = to.unwrap_or(u64::MAX);
        let subject = if is_gif { Subject::Gif(from.unwrap_or(0)..=to) } else { Subject::Png(to) };
        let look = Look {
            size: self.size.unwrap_or(content.layout()),
            pace: self.pace,
            is_light: self.theme == Theme::Light,
            counters: !self.no_counters,
            calm: self.calm,
        };
        let (bar, picture) = (
            terminal::progress_bar(),
            PictureFile { content, subject, look, language: text::language() },
        );
        let write = || {
            files::check_writable(&self.output)?;
            let mut rendering = picture.begin()?;
            while let Some(done) = rendering.advance()? {
                bar.set_position((done * 100.0) as u64);
            }
            files::write(&self.output, &rendering.into_bytes()?)
        };
        let written = write();
        bar.finish_and_clear();
        written.map_err(|error| {
            CommandError::new(text::input::unwritable(&text::path(&self.output), &error))
        })?;
        Ok(Status::Fine)
    }

    #[cfg(feature = "gui")]
    fn content(&self) -> Result<crate::export::Content, CommandError> {
        use crate::{
            export::Content, gallery::Example, lesson_view::lesson_replay::LessonReplay,
            live::Mistakes, stage::replay::Replay, text,
        };

        let mistakes = self.switches.mistakes()?;
        if !self.lesson {
            let replay = Replay::of(&self.source.read()?, mistakes)
                .map_err(|refusal| CommandError::new(text::input::refusal(refusal)))?;
            let axes = replay.needed_axes();
            return Ok(Content::Replay(replay.into(), axes));
        } else if mistakes != Mistakes::NONE {
            return Err(CommandError::new(t!("cli-lesson-mistakes")));
        }
        let case = match (self.source.problem, &self.source.file) {
            (Some(problem), None) => {
                Example::for_lesson(problem).input.parse().expect("a test reads it")
            }
            _ => self.source.read()?,
        };
        LessonReplay::of(&case).map(|it| Content::Lesson(it.into())).map_err(|size| {
            let (reason, problem) = (text::lesson::too_large(size), case.problem().name());
            CommandError::new(t!("cli-lesson-too-large", reason = reason, problem = problem))
        })
    }
}
