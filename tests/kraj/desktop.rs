//! The real window on a virtual display of its own, driven as a hand drives it.

use std::{
    ffi::OsStr,
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use tempfile::TempDir;

use crate::{
    pixels::{Area, Pixels},
    process::{command, wait},
};

pub struct Process(pub Child);

impl Process {
    /// Sends a signal, such as `STOP`.
    pub fn signal(&self, name: &str) {
        let mut kill = Command::new("kill");
        assert!(kill.args(["-s", name, &self.0.id().to_string()]).status().unwrap().success());
    }

    /// Whether each of its threads waits for something, and so has no work to do.
    fn is_waiting(&self) -> bool {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap();
        threads.flatten().all(|thread| {
            let status = fs::read_to_string(thread.path().join("status"));
            status.is_ok_and(|status| status.contains("State:\tS"))
        })
    }

    /// The system's count of the times that its main thread has begun to wait.
    fn waits_begun(&self) -> String {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        status.lines().find(|line| line.starts_with("voluntary_ctxt_switches")).unwrap().into()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub struct Desktop {
    app: Option<Process>,
    server: Process,
    display: String,
    size: [usize; 2],
    scale: f32,
    window: String,
    /// The frame buffer and the config folder.
    folder: TempDir,
}

impl Desktop {
    /// The window opens at the top left, 1280 by 720.
    pub fn new() -> Self {
        Self::with_screen([1440, 900], 1.0)
    }

    pub fn with_screen(size @ [width, height]: [usize; 2], scale: f32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            &format!("{width}x{height}x24"),
        ]);
        server.arg("-fbdir").arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(server.spawn().expect("Xvfb is installed"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        Self { app: None, server, display, size, scale, window: String::new(), folder }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn kraj(&self) -> Command {
        let mut command = command();
        command
            .env("DISPLAY", &self.display)
            .env("XDG_CONFIG_HOME", self.folder())
            .env("XDG_RUNTIME_DIR", self.folder());
        // With no session bus, a file dialog opens on this display and not on the user's own desktop.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("GDK_BACKEND", "x11");
        command.env("WINIT_X11_SCALE_FACTOR", self.scale.to_string()).current_dir(self.folder());
        command
    }

    /// Closes any earlier window, and waits for the new one to be drawn with `title` in its title.
    pub fn open(&mut self, arguments: &[impl AsRef<OsStr>], title: &str) {
        self.start(self.kraj().args(arguments), title);
    }

    pub fn start(&mut self, kraj: &mut Command, title: &str) {
        self.app = None;
        let errors = fs::File::create(self.folder().join("errors")).unwrap();
        self.app = Some(Process(kraj.stderr(errors).spawn().unwrap()));
        self.window = wait("a window", || {
            let found = self.xdotool("search --onlyvisible --name Kraj");
            Some(found).filter(|id| self.xdotool(&format!("getwindowname {id}")).contains(title))
        });
        self.on_window("windowfocus --sync", "");
        self.wait_for_colour([0..120, 0..48], 0xe6ebf2);
    }

    /// What it has written to standard error.
    pub fn errors(&self) -> String {
        fs::read_to_string(self.folder().join("errors")).unwrap()
    }

    /// With no pause between them.
    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 0 {keys}"));
    }

    /// Moves the pointer there, and leaves it until the window has slept for longer than a click
    /// may last. A window that woke with the wrong time would then miss the next click.
    pub fn rest_at(&self, [x, y]: [usize; 2]) {
        self.xdotool(&format!("mousemove {x} {y}"));
        self.wait_for_sleep();
        thread::sleep(Duration::from_secs(1));
    }

    pub fn click(&self, place: [usize; 2]) {
        self.rest_at(place);
        self.xdotool("mousedown 1 sleep 0.1 mouseup 1");
    }

    /// The window sleeps when neither it nor the display has work to do, and its main thread is
    /// still in the same wait as at the last look. A slow machine cannot feign that, because a
    /// thread that only lacks a core is not waiting.
    pub fn wait_for_sleep(&self) {
        let mut last_wait = None;
        wait("the window to sleep", || {
            let is_waiting = self.server.is_waiting() && self.app().is_waiting();
            let this_wait = is_waiting.then(|| self.app().waits_begun());
            let is_asleep = this_wait.is_some() && this_wait == last_wait;
            last_wait = this_wait;
            is_asleep.then_some(())
        });
    }

    pub fn app(&self) -> &Process {
        self.app.as_ref().expect("a window was opened")
    }

    /// The program that offers the text, until it is dropped.
    pub fn copy(&self, text: &str) -> Process {
        let mut xclip = Command::new("xclip");
        xclip.args(["-quiet", "-selection", "clipboard"]).env("DISPLAY", &self.display);
        let mut xclip = Process(
            xclip
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        xclip.0.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        self.wait_for_clipboard(text);
        xclip
    }

    pub fn wait_for_clipboard(&self, text: &str) {
        wait("the clipboard", || {
            (self.run("xclip", "-o -selection clipboard") == text.trim()).then_some(())
        });
    }

    pub fn wait_for_exit(&mut self) {
        let app = &mut self.app.as_mut().unwrap().0;
        assert!(wait("the window to close", || app.try_wait().unwrap()).success());
    }

    pub fn title(&self) -> String {
        self.on_window("getwindowname", "")
    }

    pub fn wait_for_title(&self, part: &str) {
        wait(part, || self.title().contains(part).then_some(()));
    }

    pub fn window_size(&self) -> [usize; 2] {
        let geometry = self.on_window("getwindowgeometry", "");
        let (width, height) = geometry.rsplit(' ').next().unwrap().split_once('x').unwrap();
        [width, height].map(|side| side.parse().unwrap())
    }

    pub fn look_at(&self, area: Area) -> Pixels {
        let (dump, [width, height]) =
            (fs::read(self.folder().join("Xvfb_screen0")).unwrap(), self.size);
        let rgb =
            dump[dump.len() - 4 * width * height..].chunks(4).map(|bgr| [bgr[2], bgr[1], bgr[0]]);
        Pixels { width, rgb: rgb.collect() }.crop(area)
    }

    /// Gives its middle on the screen.
    pub fn wait_for_colour(&self, area: Area, colour: u32) -> [usize; 2] {
        let [x, y] = wait(&format!("{colour:06x} in {area:?}"), || {
            self.look_at(area.clone()).centre_of(colour)
        });
        [area[0].start + x, area[1].start + y]
    }

    /// A blast's sparks have a notice's colour too, so it takes an unbroken stretch of its frame.
    pub fn shows_notice(&self) -> bool {
        let edge = self.look_at([560..720, 60..61]);
        edge.find(0xffd166).len() == edge.rgb.len()
    }

    pub fn wait_for_notice(&self) {
        wait("a notice", || self.shows_notice().then_some(()));
    }

    pub fn on_window(&self, before: &str, after: &str) -> String {
        self.xdotool(&format!("{before} {} {after}", self.window))
    }

    pub fn xdotool(&self, words: &str) -> String {
        self.run("xdotool", words)
    }

    pub fn run(&self, tool: &str, words: &str) -> String {
        let mut command = Command::new(tool);
        command
            .args(words.split_whitespace())
            .env("DISPLAY", &self.display)
            .env("LC_ALL", "C.UTF-8");
        String::from_utf8_lossy(&command.output().expect("the tool is installed").stdout)
            .trim()
            .into()
    }
}
