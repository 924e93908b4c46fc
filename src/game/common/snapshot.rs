//! The state of an unfinished round as named JSON values, so that Continue need not replay its inputs.
//!
//! A snapshot is only a cache. When a later release cannot read one, the round is rebuilt from its
//! recorded inputs, so the types in it may change freely.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// A game's state, by field name.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Snapshot(Map<String, Value>);

/// A field is missing from a snapshot, or has another type.
pub type SnapshotError = serde_json::Error;

impl Snapshot {
    /// Stores `value` under `name`. Panics if it is not valid as JSON, such as a map with array
    /// keys.
    pub fn put(&mut self, name: &str, value: &impl Serialize) {
        let value = serde_json::to_value(value).expect("game state has only string keys");
        self.0.insert(name.into(), value);
    }

    /// Reads the value that was stored under `name`.
    pub fn get<T: DeserializeOwned>(&self, name: &'static str) -> Result<T, SnapshotError> {
        let value = self.0.get(name);
        T::deserialize(value.ok_or_else(|| SnapshotError::missing_field(name))?)
    }
}

/// Writes the methods `save_fields` and `restore_fields` inside an `impl` block.
///
/// Every field of the struct must be in one of the two lists, so a new field cannot be forgotten.
/// `skipped` is for fields that the level gives, or that the caller saves in another form.
macro_rules! snapshot_fields {
    (saved: $($saved:ident),+; skipped: $($skipped:ident),+;) => {
        pub fn save_fields(&self, snapshot: &mut $crate::game::Snapshot) {
            let Self { $($saved,)+ $($skipped: _,)+ } = self;
            $(snapshot.put(stringify!($saved), $saved);)+
        }

        pub fn restore_fields(
            &mut self,
            snapshot: &$crate::game::Snapshot,
        ) -> Result<(), $crate::game::SnapshotError> {
            $(self.$saved = snapshot.get(stringify!($saved))?;)+
            Ok(())
        }
    };
}
pub(in crate::game) use snapshot_fields;
