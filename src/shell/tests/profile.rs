//! What is kept between runs.

use std::fs;

use proptest::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    modes::testing::Kraj,
    play::{
        level::LevelId,
        records::{Records, tests::played},
    },
    shell::{
        mode::{Mode, Navigate},
        profile::{
            Profile, Setting,
            stored_profile::{ProfileChange, StoredProfile},
        },
    },
    testing,
};

const VERSION_1: &str = include_str!("../../../tests/released/profile-v1.json");

fn folder_with(contents: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("profile.json"), contents).unwrap();
    folder
}

fn stored(folder: &TempDir) -> Kraj {
    Kraj::visit(folder.path())
}

#[test]
fn a_version_1_file_opens_whole_and_is_written_back_whole() {
    let folder = folder_with(VERSION_1);
    assert_eq!(Kraj::visit(folder.path()).send(Setting::Calm(true)).settle().notices(), "");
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
    let [mut first, mut second] = [(); 2].map(|()| Kraj::visit(folder.path()));
    first.send(Navigate::Mode(Mode::Play)).play("255").send(Setting::Volume(20)).settle();
    second.send(Setting::ScaleText(10)).settle();
    assert_eq!(stored(&folder).records().best(LevelId::Campaign(1)), Some(3));
    second.send(Navigate::Mode(Mode::Play)).play("5555").settle();
    first.send(Setting::Muted(true)).settle();
    let kraj = stored(&folder);
    let profile = kraj.get::<Profile>();
    assert_eq!(profile.records().best(LevelId::Campaign(1)), Some(3));
    assert_eq!((profile.text_percent, profile.volume, profile.muted), (110, 20, true));
}

#[test]
fn a_damaged_or_newer_file_is_set_aside() {
    for contents in ["{\"version\": 1, \"lev", "{\"version\": 2, \"level\": 9}", "{}"] {
        let folder = folder_with(contents);
        let kraj = Kraj::visit(folder.path());
        assert!(*kraj.records() == Records::default() && kraj.notices().contains("set aside"));
        assert_eq!(
            fs::read_to_string(folder.path().join("profile.set-aside-1.json")).unwrap(),
            contents
        );
    }
}

#[test]
fn a_folder_that_cannot_be_written_costs_one_notice() {
    let folder = folder_with("");
    let mut kraj = Kraj::visit(&folder.path().join("profile.json/kraj"));
    assert_eq!(
        kraj.send(Setting::Calm(true))
            .settle()
            .send(Setting::Muted(true))
            .settle()
            .notices()
            .lines()
            .count(),
        1
    );
}

#[test]
fn fields_that_this_release_does_not_know_stay_at_any_depth() {
    let day = json!({ "2027-01-01 snake": { "stars": 1, "seconds": 9 } });
    let folder =
        folder_with(&json!({ "version": 1, "theme": [1], "daily_records": day }).to_string());
    Kraj::visit(folder.path()).send(Navigate::Mode(Mode::Play)).play("255").settle();
    let written: Value =
        serde_json::from_slice(&fs::read(folder.path().join("profile.json")).unwrap()).unwrap();
    assert_eq!(written["campaign_moves"]["first-blast"], 3);
    assert_eq!(written["theme"], json!([1]));
    assert_eq!(written["daily_records"]["2027-01-01 snake"]["seconds"], 9);
}

/// A profile with records, with settings that may say when they were chosen, and with unknown fields.
fn any_profile() -> impl Strategy<Value = StoredProfile> {
    let unknown = prop_oneof![
        Just(json!(1)),
        Just(json!("a")),
        Just(json!({"a": 1})),
        Just(json!({"a": 2, "b": 1}))
    ];
    let settings = proptest::collection::vec((0..2_usize, 1..4_u32, 1..4_u64), 0..4);
    (any::<u64>(), unknown, 1..4_u32, 1..9_u32, settings).prop_map(
        |(seed, unknown, endless, level, settings)| {
            let fields = json!({ "version": 1, "newer": unknown, "seed": endless, "level": level });
            let mut profile: StoredProfile = serde_json::from_value(fields).unwrap();
            profile.apply(&ProfileChange::Records(std::sync::Arc::new(move |it| {
                it.merge(&played(seed, 2))
            })));
            for (name, value, at) in settings {
                let name = ["seed", "volume"][name].into();
                profile.apply(&ProfileChange::Setting { name, value: value.into(), at });
            }
            profile
        },
    )
}

fn merged(profiles: &[&StoredProfile]) -> StoredProfile {
    let mut all = profiles[0].clone();
    for &other in &profiles[1..] {
        all.apply(&ProfileChange::Merge(other.clone()));
    }
    all
}

proptest! {
    #![proptest_config(testing::seeded(60))]

    #[test]
    fn whole_profiles_merge_alike_in_any_order_and_any_number_of_times(
        a in any_profile(), b in any_profile(), c in any_profile()
    ) {
        let all = merged(&[&a, &b, &c]);
        prop_assert_eq!(&merged(&[&c, &a, &b, &a, &c]), &all);
        prop_assert_eq!(&merged(&[&b, &merged(&[&c, &a])]), &all);
    }
}
