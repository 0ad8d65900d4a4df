//! What the user's system is, and what it prefers.

use std::{
    env,
    ffi::OsStr,
    path::PathBuf,
    process::{Command, Stdio},
    sync::LazyLock,
};

/// True on Apple's systems, whose keyboards have Cmd and Option where others have Ctrl and Alt.
pub fn is_apple() -> bool {
    cfg!(target_os = "macos")
}

/// This is always false, because only a browser reports a wish for less motion.
#[cfg(feature = "gui")]
pub fn wants_less_motion() -> bool {
    false
}

/// The `PATH` of the user's shell, if Kraj's own lacks it. An app that the Finder starts gets only the
/// system's folders.
pub fn search_path() -> Option<&'static str> {
    static PATH: LazyLock<Option<String>> = LazyLock::new(|| {
        if !is_apple() || env::var_os("TERM").is_some() {
            return None;
        }
        path_of_shell(&env::var_os("SHELL")?)
    });
    PATH.as_deref()
}

/// A shell's start-up files may print, so only its last line counts.
fn path_of_shell(shell: &OsStr) -> Option<String> {
    let mut command = Command::new(shell);
    command.args(["-l", "-i", "-c", "/usr/bin/printenv PATH"]).stdin(Stdio::null());
    let output = command.output().ok()?;
    Some(String::from_utf8_lossy(&output.stdout).lines().last()?.into())
}

pub fn find_tool(name: &str) -> Option<PathBuf> {
    match search_path() {
        Some(path) => which::which_in_global(name, Some(path)).ok()?.next(),
        None => which::which(name).ok(),
    }
}

#[cfg(all(test, unix))]
mod tests {
    #[test]
    fn a_shell_tells_its_path() {
        let path = super::path_of_shell("sh".as_ref()).unwrap();
        assert!(path.split(':').any(|folder| folder == "/usr/bin"), "{path}");
    }
}
