//! Progress on its way to another device, and erasing it.

use std::fs;

use bevy::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::{
    case::Problem,
    modes::testing::{Kraj, Panels},
    play::records::{Records, tests::played},
    shell::{
        cases::{CaseCommand, OpenCases},
        clipboard::Pasted,
        files::commands::OpenFile,
        help::HelpCommand,
        mode::{Mode, Navigate},
        profile::{Profile, Setting},
        progress::{self, ProgressCommand},
        questions::Answer,
        store::{Store, writing::ReadStore},
    },
};

fn snake_case(kraj: &Kraj) -> &str {
    kraj.get::<OpenCases>().main(Problem::Snake).text()
}

#[test]
fn a_year_of_dailies_fits_a_qr_code_and_is_merged_only_on_a_yes() {
    let year = played(1, 366);
    let link =
        format!("https://a-long-name.example.org/kraj/{}", progress::fragment(&year).unwrap());
    assert!(QrCode::encode_text(&link, QrCodeEcc::Low).is_ok(), "{} letters", link.len());
    let mut kraj = Kraj::in_mode(Mode::Play, Problem::Arduino);
    let before = kraj.records().clone();
    let question = kraj.send(Pasted(link.clone())).question().unwrap();
    assert!(question.contains(&format!("Daily boards solved: {}.", year.dailies_won())));
    assert_eq!(*kraj.send(Answer(false)).records(), before);
    for _ in 0..2 {
        assert_eq!(*kraj.send(Pasted(link.clone())).send(Answer(true)).records(), year);
    }
    assert_eq!(kraj.link().level().unwrap().1, year.campaign_place(Problem::Arduino).into());
}

#[test]
fn a_file_brings_everything_whether_it_is_opened_or_pasted() {
    let folder = tempfile::tempdir().unwrap();
    let (mut there, path) = (Kraj::new(), folder.path().join(progress::FILE_NAME));
    let large = format!("77 0{}", "\n".repeat(70_000));
    let mut devices = [(); 2].map(|()| (tempfile::tempdir().unwrap(), Kraj::new()));
    for (folder, here) in &mut devices {
        *here = Kraj::visit(folder.path());
        here.paste("5 0");
    }
    there.paste("6 0").paste(&large).send(Setting::Volume(20));
    there
        .send(Navigate::To(Mode::Play, Problem::Arduino))
        .play("255")
        .press(KeyCode::Enter)
        .play("5");
    there.send(ProgressCommand::Save(path.clone()));
    devices[0].1.send(OpenFile(path.clone()));
    devices[1].1.send(Pasted(fs::read_to_string(&path).unwrap()));
    for (folder, mut here) in devices {
        assert!(here.question().unwrap().contains("Levels won: 1."));
        assert!(snake_case(here.send(Answer(true))) == large);
        let mut here = here.visit_again(folder.path());
        assert!(snake_case(&here) == large && here.get::<Profile>().volume == 20);
        assert_eq!(
            (here.recent(), here.records()),
            (vec!["5 0".into(), "6 0".into()], there.records())
        );
        assert_eq!(here.send(Navigate::To(Mode::Play, Problem::Arduino)).moves(), "5");
    }
}

#[test]
fn a_file_that_is_cut_anywhere_or_is_newer_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let (mut kraj, path) = (Kraj::new(), folder.path().join("a.json"));
    kraj.paste("6 0").send(ProgressCommand::Save(path.clone()));
    let whole = fs::read_to_string(&path).unwrap();
    for length in (0..whole.len()).step_by(23) {
        fs::write(&path, &whole[..length]).unwrap();
        assert!(kraj.send(OpenFile(path.clone())).notices().contains("a.json is not a whole"));
    }
    fs::write(&path, whole.replace("\"kraj_progress\":1", "\"kraj_progress\":2")).unwrap();
    assert!(
        kraj.send(OpenFile(path)).notices().contains("newer Kraj") && kraj.question().is_none()
    );
}

#[test]
fn erasing_leaves_nothing_and_another_window_brings_nothing_back() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("profile.json"), "a secret").unwrap();
    let mut kraj = Kraj::visit(folder.path());
    kraj.paste(&format!("7777 0{}", "\n".repeat(70_000))).paste("8888 0").send(Setting::Volume(20));
    kraj.send(Navigate::To(Mode::Play, Problem::Arduino))
        .play("255")
        .press(KeyCode::Enter)
        .play("5");
    kraj.settle();
    let mut other = Kraj::visit(folder.path());
    assert!(!kraj.send(ProgressCommand::Erase).send(Answer(false)).recent().is_empty());
    kraj.send(ProgressCommand::Erase).send(Answer(true)).settle();
    other
        .send(Navigate::To(Mode::Replay, Problem::Snake))
        .send(CaseCommand::Edit("8888 0 ".into()));
    other.send(ReadStore).settle().pass(0.1).settle();
    assert_eq!(kraj.moves(), "");
    for kraj in [&kraj, &other, &Kraj::visit(folder.path())] {
        assert_eq!((kraj.records(), kraj.get::<Profile>().volume), (&Records::default(), 60));
        assert!(kraj.get::<Store>().recent().is_empty() && !snake_case(kraj).contains("8888"));
    }
    for entry in folder.path().read_dir().unwrap() {
        let text = fs::read_to_string(entry.unwrap().path()).unwrap();
        assert!(
            ["secret", "7777 0", "8888 0", "first-blast"].iter().all(|it| !text.contains(it)),
            "{text}"
        );
    }
}

#[test]
fn the_help_leads_to_the_progress_and_the_bar_to_recent() {
    let mut panels = Panels::replaying("4 0");
    panels.send(Pasted("5 0".into())).click("Recent");
    panels.rest().find("Snake · Case · Pasted input · just now: 4 0").click();
    assert_eq!(panels.settle().kraj().open_case().text(), "4 0");
    assert!(panels.send(HelpCommand::ToggleKeys).click("Take my progress").shows("QR code"));
}
