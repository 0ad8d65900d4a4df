//! A temporary folder with a source in it, and the tool that builds and runs it there.

use std::{env::consts::EXE_SUFFIX, ffi::OsString, fs, io, path::PathBuf, time::Duration};

use tempfile::TempDir;

use super::{process::Invocation, toolchain::Toolchain};
use crate::{
    case::read::printable,
    judge::{
        JudgeError,
        runner::{Cancelled, Caps, Exit, Run},
        source::Source,
    },
};

pub const BUILD_CAPS: Caps =
    Caps { time: Duration::from_secs(180), memory: 4 << 30, output: 1 << 20 };

pub fn scratch() -> Result<TempDir, JudgeError> {
    tempfile::Builder::new().prefix("kraj-").tempdir().map_err(JudgeError::Scratch)
}

pub struct Workspace {
    pub toolchain: &'static Toolchain,
    tool: PathBuf,
    folder: TempDir,
    /// What the source is called here, and what the user calls it.
    file: String,
    shown_as: String,
    /// Java's, with its package.
    class: String,
}

impl Workspace {
    /// With the tool's version. `None` if no tool of the toolchain is there that can tell it.
    pub fn prepare(
        toolchain: &'static Toolchain,
        source: &Source,
        cancelled: Cancelled,
    ) -> Result<Option<(Self, String)>, JudgeError> {
        let (mut file, mut class) = (format!("main.{}", toolchain.extensions[0]), String::new());
        if toolchain.extensions == ["java"] {
            let classes = source.java_classes();
            let name = classes
                .public
                .filter(|name| name.chars().all(|it| it.is_alphanumeric() || "_$".contains(it)));
            file = format!("{}.java", name.unwrap_or("Main".into()));
            class = classes.package.into_iter().chain([classes.main]).collect::<Vec<_>>().join(".");
        }
        for tool in toolchain.tools.iter().filter_map(|tool| which::which(tool).ok()) {
            let (file, class, shown_as) =
                (file.clone(), class.clone(), printable(&source.name, 80));
            let workspace = Self { toolchain, tool, folder: scratch()?, file, shown_as, class };
            let version = match workspace.run(toolchain.version, "", BUILD_CAPS, cancelled) {
                Ok(run) if run.exit == Exit::Code(0) => run.stdout + &run.stderr,
                Ok(_) | Err(JudgeError::CannotStart(..)) => continue,
                Err(error) => return Err(error),
            };
            workspace.write(source).map_err(JudgeError::Scratch)?;
            let said = version
                .lines()
                .find(|line| !line.to_lowercase().contains("warning"))
                .unwrap_or_default();
            return Ok(Some((workspace, format!("{}{}", toolchain.label, printable(said, 80)))));
        }
        Ok(None)
    }

    /// Gives the first command that builds it, or else what the first of them said.
    pub fn build(
        &self,
        commands: &[&'static str],
        cancelled: Cancelled,
    ) -> Result<Result<&'static str, String>, JudgeError> {
        let mut log = None;
        for &command in commands {
            match self.run(command, "", BUILD_CAPS, cancelled)? {
                Run { exit: Exit::Code(0), .. } => return Ok(Ok(command)),
                Run { stdout, stderr, .. } => {
                    _ = log.get_or_insert(self.in_users_terms(&stdout) + &stderr)
                }
            }
        }
        Ok(Err(log.unwrap_or_default()))
    }

    /// `command` is one of the toolchain's, so its words are Kraj's own.
    pub fn run(
        &self,
        command: &str,
        input: &str,
        caps: Caps,
        cancelled: Cancelled,
    ) -> Result<Run, JudgeError> {
        let folder = self.folder.path();
        let fill = |word| match word {
            "{tool}" => self.tool.clone().into(),
            "{source}" => (&self.file).into(),
            "{class}" => (&self.class).into(),
            "{binary}" => folder.join(format!("main{EXE_SUFFIX}")).into(),
            "{checked}" => folder.join(format!("checked{EXE_SUFFIX}")).into(),
            word => OsString::from(word),
        };
        let invocation = Invocation {
            words: command.split_whitespace().map(fill).collect(),
            folder: Some(folder.into()),
        };
        let run = invocation.run(input, caps, folder, cancelled)?;
        Ok(Run { stderr: self.in_users_terms(&run.stderr), ..run })
    }

    fn write(&self, source: &Source) -> io::Result<()> {
        let text = match self.toolchain.extensions[0] {
            // It is UTF-8 now. Python would believe a comment that says otherwise, but not with a capital.
            "py" => {
                let retract = |line: &str| {
                    if line.starts_with('#') {
                        line.replace("coding", "Coding")
                    } else {
                        line.into()
                    }
                };
                source.text.split_inclusive('\n').map(retract).collect()
            }
            "js" if cfg!(windows) => {
                source.text.replace("'/dev/stdin'", "0").replace("\"/dev/stdin\"", "0")
            }
            _ => source.text.clone(),
        };
        for (name, contents) in self.toolchain.files.iter().copied().chain([(&*self.file, &*text)])
        {
            let path = self.folder.path().join(name);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, contents)?;
        }
        Ok(())
    }

    /// With the user's name for the source, and no temporary folder.
    fn in_users_terms(&self, text: &str) -> String {
        let folder = self.folder.path();
        let spellings = folder.canonicalize().into_iter().chain([folder.into()]);
        let bare = spellings
            .fold(text.to_owned(), |text, it| text.replace(&*it.join("").to_string_lossy(), ""));
        bare.replace(&self.file, &self.shown_as)
    }
}
