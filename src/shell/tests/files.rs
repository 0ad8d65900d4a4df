//! Saving, exporting and quitting, which take time and may fail.

use std::{fs, io, path::Path, sync::Arc};

use bevy::prelude::*;

use crate::{
    export::{Export, Rendering},
    modes::testing::Kraj,
    shell::{
        faults,
        files::{
            exporting::{ExportCommand, Exporting},
            saving::Save,
        },
        questions::Answer,
        quitting::Quit,
    },
};

/// A file whose every piece is made by this function.
#[derive(Clone, Copy)]
struct Pieces(fn() -> Option<f32>);

impl Export for Pieces {
    fn extension(&self) -> &'static str {
        "gif"
    }

    fn begin(&self) -> io::Result<Box<dyn Rendering>> {
        Ok(Box::new(*self))
    }
}

impl Rendering for Pieces {
    fn advance(&mut self) -> io::Result<Option<f32>> {
        std::thread::sleep(std::time::Duration::from_millis(1));
        Ok(self.0())
    }

    fn into_bytes(self: Box<Self>) -> io::Result<Vec<u8>> {
        Ok("new".into())
    }
}

fn export(piece: fn() -> Option<f32>, path: &Path) -> ExportCommand {
    ExportCommand::Start(Arc::new(Pieces(piece)), path.into())
}

fn save(case: &str, path: &Path) -> Save {
    Save(case.parse().unwrap(), path.into())
}

fn finish_export(kraj: &mut Kraj) -> &mut Kraj {
    kraj.wait(|kraj| kraj.get::<Exporting>().progress().is_none())
}

#[test]
fn saving_asks_before_it_overwrites_an_answer() {
    let (folder, mut kraj) = (tempfile::tempdir().unwrap(), Kraj::new());
    let answer = folder.path().join("case.out");
    fs::write(&answer, "mine").unwrap();
    kraj.send(save("4 0", &folder.path().join("case.in")));
    assert_eq!(fs::read_to_string(&answer).unwrap(), "mine");
    kraj.send(Answer(true));
    assert_eq!(fs::read_to_string(&answer).unwrap(), "5\n");
}

#[test]
fn an_input_is_replaced_with_its_answer_or_not_at_all() {
    let (folder, mut kraj) = (tempfile::tempdir().unwrap(), Kraj::new());
    let [input, answer] = ["case.in", "case.out"].map(|name| folder.path().join(name));
    kraj.send(save("9 0", &input)).send(save("4 0", &input)).send(Answer(true));
    let mut permissions = answer.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&answer, permissions).unwrap();
    assert!(
        kraj.send(save("7 0", &input))
            .send(Answer(true))
            .notices()
            .contains("permission is denied")
    );
    assert_eq!([input, answer].map(|path| fs::read_to_string(path).unwrap()), ["4\n0\n", "5\n"]);
}

#[test]
fn quitting_during_an_export_asks_and_then_leaves_no_file() {
    let (folder, mut kraj) = (tempfile::tempdir().unwrap(), Kraj::new());
    kraj.send(export(|| Some(0.5), &folder.path().join("a.gif"))).send(Quit);
    assert!(kraj.question().unwrap().contains("export") && kraj.should_exit().is_none());
    assert_eq!(finish_export(kraj.send(Answer(true))).should_exit(), Some(AppExit::Success));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn an_export_under_way_has_no_file_that_a_kill_would_leave() {
    let (folder, mut kraj) = (tempfile::tempdir().unwrap(), Kraj::new());
    kraj.send(export(|| Some(0.5), &folder.path().join("a.gif")));
    kraj.wait(|kraj| kraj.get::<Exporting>().progress() == Some(0.5));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn an_export_looks_at_its_folder_before_it_draws() {
    let (folder, mut kraj) = (tempfile::tempdir().unwrap(), Kraj::new());
    kraj.send(export(|| panic!("it began to draw"), &folder.path().join("missing/a.gif")));
    assert!(finish_export(&mut kraj).notices().contains("no such file or folder"));
}

#[test]
fn an_export_asks_before_the_extension_that_it_adds_overwrites_a_file() {
    let (folder, mut kraj) = (tempfile::tempdir().unwrap(), Kraj::new());
    let taken = folder.path().join("a.gif");
    fs::write(&taken, "mine").unwrap();
    finish_export(kraj.send(export(|| None, &folder.path().join("a"))));
    assert_eq!(fs::read_to_string(&taken).unwrap(), "mine");
    finish_export(kraj.send(Answer(true)));
    assert_eq!(fs::read_to_string(&taken).unwrap(), "new");
}

#[test]
fn a_job_that_panics_and_a_system_that_fails_reach_the_user() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), App::new());
    faults::report_to_user(&mut app);
    app.add_systems(Startup, || -> Result { Err("a system failed".into()) });
    let mut kraj = Kraj::start(app, ());
    kraj.send(export(|| panic!("a job panicked"), &folder.path().join("a.gif")));
    let notices = finish_export(&mut kraj).pass(0.1).notices();
    assert!(notices.contains("a system failed") && notices.contains("a job panicked"), "{notices}");
}
