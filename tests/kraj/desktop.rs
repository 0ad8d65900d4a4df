//! The real window on a virtual display of its own, driven as a user would drive it.

use std::{
    ffi::OsStr,
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard},
};

use tempfile::TempDir;

use crate::process::{command, wait};

const SIZE: [usize; 2] = [1280, 720];

/// Rendering in software takes every core, so windows take turns.
static TURN: Mutex<()> = Mutex::new(());

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub struct Desktop {
    app: Option<Process>,
    _server: Process,
    display: String,
    window: String,
    /// The frame buffer and the config folder.
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn new() -> Self {
        let turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            &format!("{}x{}x24", SIZE[0], SIZE[1]),
        ]);
        server.arg("-fbdir").arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(server.spawn().expect("Xvfb is installed"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        Self { app: None, _server: server, display, window: String::new(), folder, _turn: turn }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn kraj(&self) -> Command {
        let mut command = command();
        command.env("DISPLAY", &self.display).env("XDG_CONFIG_HOME", self.folder());
        command.env("WINIT_X11_SCALE_FACTOR", "1").current_dir(self.folder());
        command
    }

    /// Closes any earlier window, and waits for the new one's title to hold `title`.
    pub fn open(&mut self, arguments: &[impl AsRef<OsStr>], title: &str) {
        self.app = None;
        self.app = Some(Process(self.kraj().args(arguments).spawn().unwrap()));
        self.window = wait("a window", || {
            let found = self.xdotool(&["search", "--onlyvisible", "--name", "Kraj"]);
            Some(found).filter(|id| self.xdotool(&["getwindowname", id]).contains(title))
        });
        self.xdotool(&["windowfocus", "--sync", &self.window]);
    }

    /// With no pause between them.
    pub fn keys(&self, keys: &str) {
        self.xdotool(
            &["key", "--delay", "0"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>(),
        );
    }

    pub fn click(&self, x: u32, y: u32) {
        self.xdotool(&[
            "mousemove",
            &x.to_string(),
            &y.to_string(),
            "sleep",
            "0.3",
            "click",
            "1",
            "sleep",
            "0.5",
        ]);
    }

    /// Lets a few frames pass, where nothing in the title can be waited for.
    pub fn pause(&self) {
        self.xdotool(&["sleep", "1"]);
    }

    pub fn copy(&self, text: &str) {
        let mut xclip = Command::new("xclip");
        xclip.args(["-selection", "clipboard"]).env("DISPLAY", &self.display);
        let mut xclip = xclip.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        xclip.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        xclip.wait().unwrap();
    }

    pub fn wait_for_exit(&mut self) {
        let app = &mut self.app.as_mut().unwrap().0;
        assert!(wait("the window to close", || app.try_wait().unwrap()).success());
    }

    pub fn title(&self) -> String {
        self.xdotool(&["getwindowname", &self.window])
    }

    pub fn wait_for_title(&self, part: &str) {
        wait(part, || self.title().contains(part).then_some(()));
    }

    /// The places in the board's part of the window that have this colour, give or take a little.
    pub fn find(&self, rgb: u32) -> Vec<usize> {
        let dump = fs::read(self.folder().join("Xvfb_screen0")).unwrap();
        let pixels = dump[dump.len() - 4 * SIZE[0] * SIZE[1]..].chunks(4).enumerate();
        let on_board =
            |at: usize| (260..990).contains(&(at % SIZE[0])) && (50..590).contains(&(at / SIZE[0]));
        let alike = |bgr: &[u8]| (0..3).all(|i| bgr[i].abs_diff(rgb.to_le_bytes()[i]) < 32);
        pixels.filter(|&(at, bgr)| on_board(at) && alike(bgr)).map(|(at, _)| at).collect()
    }

    fn xdotool(&self, arguments: &[&str]) -> String {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(arguments).env("DISPLAY", &self.display).env("LC_ALL", "C.UTF-8");
        String::from_utf8_lossy(&xdotool.output().expect("xdotool is installed").stdout)
            .trim()
            .into()
    }
}
