//! A temporary folder with a source in it, and the tool that builds and runs it there.

use std::{env::consts::EXE_SUFFIX, ffi::OsString, fs, io, path::PathBuf, time::Duration};

use tempfile::TempDir;

use super::process::{Folder, Invocation};
use crate::{
    case::read::printable,
    judge::{
        JudgeError, clang,
        runner::{Cancelled, Caps, Exit, Run},
        source::Source,
        source_language::JAVA,
        toolchain::{self, Toolchain},
    },
    platform::system,
};

const BUILD_CAPS: Caps =
    Caps { time: Duration::from_secs(180), memory: 4 << 30, output: 1 << 20, is_alone: false };

pub fn scratch() -> Result<TempDir, JudgeError> {
    tempfile::Builder::new().prefix("kraj-").tempdir().map_err(JudgeError::Scratch)
}

pub struct Workspace {
    pub toolchain: &'static Toolchain,
    pub has_clang: bool,
    tool: PathBuf,
    folder: TempDir,
    /// The source's name in this folder, and the name that the user knows it by.
    file: String,
    shown_as: String,
    /// The name of Java's main class, with its package.
    class: String,
}

impl Workspace {
    /// Prepares a workspace, and also returns the tool's version. Returns `None` if none of the
    /// toolchain's tools is installed and can tell its version.
    pub fn prepare(
        toolchain: &'static Toolchain,
        source: &Source,
        cancelled: Cancelled,
    ) -> Result<Option<(Self, String)>, JudgeError> {
        for tool in toolchain.tools.iter().filter_map(|tool| system::find_tool(tool)) {
            let mut workspace = Self {
                toolchain,
                has_clang: false,
                tool,
                folder: scratch()?,
                file: source.file_to_build(),
                shown_as: printable(&source.name, 80),
                class: main_class(source),
            };
            let version = match workspace.run_tool(toolchain.version, cancelled) {
                Ok(run) if run.exit == Exit::Code(0) => run.stdout + &run.stderr,
                Ok(_) | Err(JudgeError::CannotStart(..)) => continue,
                Err(error) => return Err(error),
            };
            let said = version
                .lines()
                .find(|line| !line.to_lowercase().contains("warning"))
                .unwrap_or_default();
            // On a Mac, `g++` is Clang too.
            workspace.has_clang = source.language.is_c_or_cpp() && clang::is_clang(said);
            workspace.use_real_interpreter(cancelled)?;
            return Ok(Some((workspace, format!("{}{}", toolchain.label, printable(said, 80)))));
        }
        Ok(None)
    }

    /// The tool stays as it was found if it does not name a file.
    fn use_real_interpreter(&mut self, cancelled: Cancelled) -> Result<(), JudgeError> {
        let Some(command) = self.toolchain.real_path else { return Ok(()) };
        let path = PathBuf::from(self.run_tool(command, cancelled)?.stdout.trim());
        if path.is_file() {
            self.tool = path;
        }
        Ok(())
    }

    /// Returns the first command that builds the text. If none does, returns what the first command
    /// said.
    pub fn build(
        &self,
        text: &str,
        cancelled: Cancelled,
    ) -> Result<Result<&'static str, String>, JudgeError> {
        let files = self.toolchain.files.iter().copied().chain([(&*self.file, text)]);
        self.write(files).map_err(JudgeError::Scratch)?;
        let mut log = None;
        for &command in self.toolchain.builds {
            match self.run_tool(command, cancelled)? {
                Run { exit: Exit::Code(0), .. } => return Ok(Ok(command)),
                Run { stdout, stderr, .. } => {
                    _ = log.get_or_insert(self.in_users_terms(&stdout) + &stderr)
                }
            }
        }
        Ok(Err(log.unwrap_or_default()))
    }

    /// Runs a compiler beside the source.
    pub fn run_tool(&self, command: &str, cancelled: Cancelled) -> Result<Run, JudgeError> {
        let folder = Folder::At(self.folder.path().into());
        self.invoke(Invocation::new(self.words(command), folder), "", BUILD_CAPS, cancelled)
    }

    /// Prepares a run of the user's program.
    pub fn invocation(&self, command: &str) -> Invocation {
        Invocation::new(self.words(command), Folder::Fresh)
    }

    pub fn invoke(
        &self,
        mut invocation: Invocation,
        input: &str,
        caps: Caps,
        cancelled: Cancelled,
    ) -> Result<Run, JudgeError> {
        let own = self.toolchain.environment.iter().map(|&(name, value)| (name, value.into()));
        invocation.environment.extend(own);
        let run = invocation.run(input, caps, self.folder.path(), cancelled)?;
        Ok(Run { stderr: self.in_users_terms(&run.stderr), ..run })
    }

    /// Splits a command into words. `command` is one of the toolchain's, so none of its words come
    /// from the user.
    fn words(&self, command: &str) -> Vec<OsString> {
        let inside = |name: &str| self.folder.path().join(name).into_os_string();
        let fill = |word: &str| match word {
            "{tool}" => self.tool.clone().into(),
            "{source}" => (&self.file).into(),
            "{class}" => (&self.class).into(),
            "{binary}" => inside(&format!("main{EXE_SUFFIX}")),
            "{checked}" => inside(&format!("checked{EXE_SUFFIX}")),
            "{traced}" => inside(&format!("traced{EXE_SUFFIX}")),
            "{folder}{source}" => inside(&self.file),
            _ => word.strip_prefix("{folder}").map_or(word.into(), inside),
        };
        let clang = if self.has_clang { toolchain::CLANG } else { "" };
        let command = command.replace("{clang}", clang).replace("{stack}", toolchain::STACK);
        command.split_whitespace().map(fill).collect()
    }

    /// Writes files into the folder. Each is given as its name and its contents.
    pub fn write<'a>(&self, files: impl IntoIterator<Item = (&'a str, &'a str)>) -> io::Result<()> {
        for (name, contents) in files {
            let path = self.folder.path().join(name);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, contents)?;
        }
        Ok(())
    }

    /// Rewrites a tool's words so that they have the user's name for the source, and no temporary
    /// folder.
    fn in_users_terms(&self, text: &str) -> String {
        let folder = self.folder.path();
        let spellings = folder.canonicalize().into_iter().chain([folder.into()]);
        let bare = spellings
            .fold(text.to_owned(), |text, it| text.replace(&*it.join("").to_string_lossy(), ""));
        bare.replace(&self.file, &self.shown_as)
    }
}

/// The class that Java starts, with its package.
fn main_class(source: &Source) -> String {
    if source.language != &JAVA {
        return String::new();
    }
    source.java_classes().main_with_package()
}
