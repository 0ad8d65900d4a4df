//! The Export menu, and the export under way.

use std::{io, path::PathBuf};

use bevy_egui::egui::{DragValue, Popup, PopupCloseBehavior, ProgressBar, Ui};

use super::{
    Screen, focus,
    widgets::{choices, note, wide},
};
use crate::{
    export::{Export, Subject},
    text::{self, t},
    view::theme,
    workbench::{Command, Mode, job::Job},
};

const SIZES: [[u16; 2]; 3] = [[480, 360], [720, 540], [1440, 1080]];

enum News {
    Progress(f32),
    Done(PathBuf, io::Result<()>),
}

pub struct Exporter {
    size: usize,
    /// A GIF's steps; `None` is all of them.
    steps: Option<[u64; 2]>,
    /// Waits for the file dialog.
    chosen: Option<Export>,
    job: Job<News>,
    done: f32,
}

impl Default for Exporter {
    fn default() -> Self {
        Self { size: 1, steps: None, chosen: None, job: Job::default(), done: 0.0 }
    }
}

impl Exporter {
    /// The user agreed to replace this very path; a name that lacks its extension must be free.
    pub fn start(&mut self, picked: PathBuf) {
        let Some(export) = self.chosen.take() else { return };
        let extension = if matches!(export.subject, Subject::Png(_)) { "png" } else { "gif" };
        let named = picked.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
        let path = if named { picked } else { picked.with_added_extension(extension) };
        self.done = 0.0;
        self.job = Job::start(move |worker| {
            if !named && path.exists() {
                return News::Done(path, Err(io::ErrorKind::AlreadyExists.into()));
            }
            let written = export.write(&path, |done| {
                worker.report(News::Progress(done));
                !worker.is_cancelled()
            });
            News::Done(path, written)
        });
    }
}

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    while let Some(news) = screen.forms.exporter.job.poll() {
        match news {
            News::Progress(done) => screen.forms.exporter.done = done,
            News::Done(path, Ok(())) => {
                screen.send(Command::Notify(t!("exported", name = text::file_name(&path))))
            }
            News::Done(path, Err(error)) => {
                screen.send(Command::Warn(text::input::unwritable(&text::path(&path), &error)))
            }
        }
    }
    let exporter = &mut screen.forms.exporter;
    if exporter.job.is_running() {
        if ui.button(t!("dialog-cancel")).clicked() {
            exporter.job = Job::default();
        }
        ui.add(
            ProgressBar::new(exporter.done)
                .desired_width(70.0)
                .desired_height(8.0)
                .fill(theme::PLAYER),
        );
    } else if screen.bench.mode == Mode::Replay && screen.bench.desk().replay().is_some() {
        let menu = Popup::menu(&ui.button(t!("export")))
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        if menu.show(|ui| form(ui, screen)).is_none() {
            screen.forms.exporter.steps = None;
        }
    }
}

fn form(ui: &mut Ui, screen: &mut Screen) {
    let (desk, exporter) = (screen.bench.desk(), &mut screen.forms.exporter);
    let Some(replay) = desk.replay() else { return };
    ui.set_style(ui.ctx().global_style());
    ui.set_width(300.0);
    let sizes = SIZES.map(|[width, height]| format!("{width}×{height}"));
    exporter.size = choices(ui, &sizes, Some(exporter.size)).unwrap_or(exporter.size);
    let still = wide(ui, t!("export-png"), false);
    focus::hold_in_menu(ui, &still);
    let still = still.clicked().then(|| (Subject::Png(desk.playback.step()), "step.png"));
    ui.separator();
    // The last step's number can be the very answer that teaching hides.
    let last = if screen.bench.teaching { desk.playback.step() } else { replay.timeline.length };
    let [from, to] = exporter.steps.get_or_insert([0, last]);
    ui.horizontal(|ui| {
        ui.label(t!("export-steps"));
        ui.add(DragValue::new(from).range(0..=*to));
        ui.label("–");
        ui.add(DragValue::new(to).range(*from..=last.max(*from)));
    });
    let moving = wide(ui, t!("export-gif"), false)
        .clicked()
        .then_some((Subject::Gif(*from..=*to), "replay.gif"));
    note(ui, t!("export-note"), theme::MUTED);
    if let Some((subject, name)) = still.or(moving) {
        let (replay, size) = (replay.clone(), SIZES[exporter.size]);
        exporter.chosen =
            Some(Export { replay, subject, size, compressed: Some(screen.compressed) });
        screen.forms.files.export(name);
        ui.close();
    }
}
