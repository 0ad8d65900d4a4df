//! Runs one process under caps on its time, memory and output.
//!
//! Its three streams are files, not pipes. So `/dev/stdin` can be opened, a program that never
//! reads cannot block the writer, and a child left behind cannot hold the reader.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    process::Command,
    sync::{PoisonError, RwLock},
    thread,
    time::{Duration, Instant},
};

use super::os::Group;
use crate::{
    case::read::printable,
    judge::{
        JudgeError, Verdict,
        runner::{Cancelled, Caps, Exit, Run},
    },
    platform::system,
};

/// How much of standard error is kept: its start, and its end.
const STDERR_KEPT: u64 = 6 << 10;
const STDERR_ON_DISK: u64 = 4 << 20;

const ENVIRONMENT: [(&str, &str); 5] = [
    // A leak is no fault in a solution, and an abort needs a trace.
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"),
    // .NET would map a file far larger than the cap on files, and ask for the network and for ICU.
    ("DOTNET_EnableWriteXorExecute", "0"),
    ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
    ("DOTNET_NOLOGO", "1"),
    ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
];

/// Each process holds this lock to read, and one that must run alone holds it to write.
static RUNNING: RwLock<()> = RwLock::new(());

pub struct Invocation {
    pub words: Vec<OsString>,
    pub folder: Folder,
    /// The variables that this process gets besides the usual ones.
    pub environment: Vec<(&'static str, OsString)>,
}

/// The working folder of a process.
pub enum Folder {
    Users,
    At(PathBuf),
    /// A new folder, which holds the input as `dev/stdin`. The judge runs a program from the root,
    /// so that name works there too.
    Fresh,
}

impl Invocation {
    pub fn new(words: Vec<OsString>, folder: Folder) -> Self {
        Self { words, folder, environment: Vec::new() }
    }

    pub fn run(
        &self,
        input: &str,
        caps: Caps,
        scratch: &Path,
        cancelled: Cancelled,
    ) -> Result<Run, JudgeError> {
        let (_alone, _among_others);
        if caps.is_alone {
            _alone = RUNNING.write().unwrap_or_else(PoisonError::into_inner);
        } else {
            _among_others = RUNNING.read().unwrap_or_else(PoisonError::into_inner);
        }
        let streams = Streams::create(input, scratch).map_err(JudgeError::Scratch)?;
        let mut command = Command::new(&self.words[0]);
        command.envs(system::search_path().map(|path| ("PATH", path)));
        command.args(&self.words[1..]).envs(ENVIRONMENT).envs(self.environment.iter().cloned());
        match &self.folder {
            Folder::Users => {}
            Folder::At(folder) => _ = command.current_dir(folder),
            Folder::Fresh => _ = command.current_dir(streams.folder.path()),
        }
        streams.attach(&mut command).map_err(JudgeError::Scratch)?;
        let mut group = Group::spawn(&mut command, caps.time).map_err(|error| {
            JudgeError::CannotStart(printable(&self.words[0].to_string_lossy(), 200), error)
        })?;

        let (start, mut memory) = (Instant::now(), 0);
        let (stopped, time) = loop {
            let exited = group.has_exited();
            let (wall, usage) = (start.elapsed(), group.usage());
            memory = memory.max(usage.memory);
            // The time is the lesser of processor and clock time. The program is not charged for
            // waiting for a busy core, or for its runtime's helper threads.
            let time = usage.cpu.map_or(wall, |cpu| cpu.min(wall));
            streams.trim_stderr();
            let stopped = if streams.stdout_size() > caps.output {
                Some(Verdict::OutputLimit)
            } else if memory > caps.memory {
                Some(Verdict::MemoryLimit)
            } else if time > caps.time || (!exited && wall > caps.time * 3) {
                Some(Verdict::TimeLimit)
            } else {
                None
            };
            if cancelled() {
                return Err(JudgeError::Cancelled);
            } else if exited || stopped.is_some() {
                break (
                    stopped,
                    if stopped == Some(Verdict::TimeLimit) { time.max(caps.time) } else { time },
                );
            }
            thread::sleep((wall / 8).clamp(Duration::from_micros(300), Duration::from_millis(4)));
        };
        let exit = group.finish();
        let (stdout, stderr) = streams.read(caps.output).map_err(JudgeError::Scratch)?;
        Ok(Run { exit: stopped.map_or(exit, Exit::Stopped), stdout, stderr, time, memory })
    }
}

struct Streams {
    folder: tempfile::TempDir,
    stdout: File,
    stderr: File,
}

impl Streams {
    fn create(input: &str, scratch: &Path) -> io::Result<Self> {
        let folder = tempfile::tempdir_in(scratch)?;
        fs::create_dir(folder.path().join("dev"))?;
        fs::write(folder.path().join("dev/stdin"), input)?;
        let create = |name| File::create_new(folder.path().join(name));
        Ok(Self { stdout: create("dev/stdout")?, stderr: create("dev/stderr")?, folder })
    }

    fn attach(&self, command: &mut Command) -> io::Result<()> {
        let writer = |name: &str, file: &File| {
            // On Windows, MSYS and Cygwin programs cannot write to a handle that only appends.
            if cfg!(windows) {
                file.try_clone()
            } else {
                File::options().append(true).open(self.folder.path().join(name))
            }
        };
        command
            .stdin(File::open(self.folder.path().join("dev/stdin"))?)
            .stdout(writer("dev/stdout", &self.stdout)?)
            .stderr(writer("dev/stderr", &self.stderr)?);
        Ok(())
    }

    fn stdout_size(&self) -> u64 {
        self.stdout.metadata().map_or(0, |file| file.len())
    }

    /// Standard error is never judged, so a flood of it is only cut short.
    fn trim_stderr(&self) {
        if self.stderr.metadata().is_ok_and(|file| file.len() > STDERR_ON_DISK) {
            self.stderr.set_len(STDERR_KEPT).ok();
            // On Windows the program writes at this handle's position.
            (&self.stderr).seek(SeekFrom::End(0)).ok();
        }
    }

    fn read(&self, most: u64) -> io::Result<(String, String)> {
        let part = |mut file: &File, from, length| -> io::Result<String> {
            let mut bytes = Vec::new();
            file.seek(SeekFrom::Start(from))?;
            file.take(length).read_to_end(&mut bytes)?;
            Ok(String::from_utf8_lossy(&bytes).into())
        };
        let stderr = match self.stderr.metadata()?.len() {
            size if size <= 2 * STDERR_KEPT => part(&self.stderr, 0, size)?,
            size => {
                part(&self.stderr, 0, STDERR_KEPT)?
                    + "\n…\n"
                    + &part(&self.stderr, size - STDERR_KEPT, STDERR_KEPT)?
            }
        };
        Ok((part(&self.stdout, 0, most)?, stderr))
    }
}
