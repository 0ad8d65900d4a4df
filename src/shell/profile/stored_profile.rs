//! The form of `profile.json`. It is kept as JSON, so that fields which this Kraj does not know stay.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::settings::Settings;
use crate::{
    platform::system,
    play::{level::LevelId, records::Records},
};

const VERSION: u64 = 1;
/// This field says when each setting was chosen.
const CHOSEN_AT: &str = "chosen_at";
/// This field holds the place in Endless for the present seed.
const LEVEL: &str = "level";

/// A field that the file lacks has its default, so fields can be added within a version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Map<String, Value>")]
pub struct StoredProfile(Map<String, Value>);

/// A change that is made to a window's own profile at once, and later to the stored one.
#[derive(Clone)]
pub enum ProfileChange {
    Records(Arc<dyn Fn(&mut Records) + Send + Sync>),
    Setting { name: String, value: Value, at: u64 },
    Merge(StoredProfile),
    Erase,
}

impl Default for StoredProfile {
    fn default() -> Self {
        let mut fields = Map::from_iter([("version".into(), VERSION.into())]);
        if system::wants_less_motion() {
            fields.insert("calm".into(), true.into());
        }
        Self(fields)
    }
}

impl TryFrom<Map<String, Value>> for StoredProfile {
    type Error = String;

    fn try_from(fields: Map<String, Value>) -> Result<Self, String> {
        if fields.get("version") != Some(&VERSION.into()) {
            return Err(format!("the profile's version is not {VERSION}"));
        }
        Settings::deserialize(&fields).map_err(|error| error.to_string())?;
        Records::deserialize(&fields).map_err(|error| error.to_string())?;
        Ok(Self(fields))
    }
}

impl StoredProfile {
    pub fn settings(&self) -> Settings {
        Settings::deserialize(&self.0).unwrap_or_default()
    }

    pub fn records(&self) -> Records {
        let mut records = Records::deserialize(&self.0).unwrap_or_default();
        let level = self.0.get(LEVEL).and_then(|level| u32::deserialize(level).ok());
        if let Some(number @ 2..) = level {
            records.reach(LevelId::Endless { seed: self.settings().seed, number });
        }
        records
    }

    pub fn apply(&mut self, change: &ProfileChange) {
        let mut records = self.records();
        match change {
            ProfileChange::Records(change) => change(&mut records),
            ProfileChange::Setting { name, value, at } => {
                // A file from a device whose clock runs ahead must not outrank a later choice.
                let at = (*at).max(self.chosen_at(name).saturating_add(1));
                self.0.insert(name.clone(), value.clone());
                self.overlay(json!({ CHOSEN_AT: { name: at } }));
            }
            ProfileChange::Merge(other) => {
                records.merge(&other.records());
                self.merge_fields(other);
            }
            ProfileChange::Erase => return *self = Self::default(),
        }
        let level = records.endless_place(self.settings().seed).number();
        self.overlay(json!(records));
        self.0.insert(LEVEL.into(), level.into());
    }

    fn chosen_at(&self, name: &str) -> u64 {
        self.0.get(CHOSEN_AT).and_then(|times| times.get(name)?.as_u64()).unwrap_or(0)
    }

    /// Takes each field that the other profile has chosen later, or that this one lacks.
    fn merge_fields(&mut self, other: &Self) {
        let before = self.clone();
        for (name, theirs) in &other.0 {
            let own = self.0.entry(name).or_insert_with(|| theirs.clone());
            if other.chosen_at(name) > before.chosen_at(name) {
                *own = theirs.clone();
            } else if other.chosen_at(name) == before.chosen_at(name) {
                join(own, theirs);
            }
        }
    }

    fn overlay(&mut self, fields: Value) {
        let Value::Object(fields) = fields else { return };
        overlay(&mut self.0, fields);
    }
}

/// Writes fields over an object. Fields that are not named stay, at any depth.
fn overlay(object: &mut Map<String, Value>, fields: Map<String, Value>) {
    for (name, new) in fields {
        match (object.entry(name).or_insert(Value::Null), new) {
            (Value::Object(old), Value::Object(new)) => overlay(old, new),
            (old, new) => *old = new,
        }
    }
}

/// Joins two values of which neither is known to be later. Any rule would do that gives the same in
/// either order: objects get the fields of both, and otherwise the greater value stays.
fn join(own: &mut Value, theirs: &Value) {
    let rank = |value: &Value| (value.is_object(), value.as_u64(), value.to_string());
    if let (Value::Object(own), Value::Object(theirs)) = (&mut *own, theirs) {
        for (name, value) in theirs {
            join(own.entry(name).or_insert_with(|| value.clone()), value);
        }
    } else if rank(theirs) > rank(own) {
        *own = theirs.clone();
    }
}
