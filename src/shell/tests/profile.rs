//! What is kept between runs.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::{
    modes::testing::Kraj,
    play::level::LevelId,
    shell::{
        mode::{Mode, Navigate},
        profile::{Profile, Setting},
    },
};

const VERSION_1: &str = include_str!("../../../tests/released/profile-v1.json");

fn folder_with(contents: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("profile.json"), contents).unwrap();
    folder
}

fn stored(folder: &TempDir) -> Profile {
    Kraj::keeping(folder.path()).get::<Profile>().clone()
}

#[test]
fn a_version_1_file_opens_whole_and_is_written_back_whole() {
    let folder = folder_with(VERSION_1);
    assert_eq!(Kraj::keeping(folder.path()).send(Setting::Calm(true)).notices(), "");
    let written: Value =
        serde_json::from_slice(&fs::read(folder.path().join("profile.json")).unwrap()).unwrap();
    for (field, value) in serde_json::from_str::<Value>(VERSION_1).unwrap().as_object().unwrap() {
        assert_eq!(written[field], *value, "{field}");
    }
    assert_eq!(written["calm"], true);
}

#[test]
fn two_windows_keep_each_others_records_and_settings() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Kraj::keeping(folder.path()));
    first.send(Navigate::Mode(Mode::Play)).play("255").send(Setting::Volume(20));
    second.send(Setting::ScaleText(10));
    assert_eq!(stored(&folder).best(LevelId::Campaign(1)), Some(3));
    second.send(Navigate::Mode(Mode::Play)).play("5555");
    first.send(Setting::Muted(true));
    let profile = stored(&folder);
    assert_eq!(profile.best(LevelId::Campaign(1)), Some(3));
    assert_eq!((profile.text_percent, profile.volume, profile.muted), (110, 20, true));
}

#[test]
fn a_damaged_or_newer_file_is_set_aside() {
    for contents in ["{\"version\": 1, \"lev", "{\"version\": 2, \"level\": 9}", "{}"] {
        let folder = folder_with(contents);
        let kraj = Kraj::keeping(folder.path());
        assert!(
            *kraj.get::<Profile>() == Profile::default() && kraj.notices().contains("set aside")
        );
        assert_eq!(
            fs::read_to_string(folder.path().join("profile.set-aside-1.json")).unwrap(),
            contents
        );
    }
}

#[test]
fn a_folder_that_cannot_be_written_costs_one_notice() {
    let folder = folder_with("");
    let mut kraj = Kraj::keeping(&folder.path().join("profile.json/kraj"));
    assert_eq!(
        kraj.send(Setting::Calm(true)).send(Setting::Muted(true)).notices().lines().count(),
        1
    );
}
