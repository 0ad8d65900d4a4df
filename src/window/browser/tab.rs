//! What a tab has open outlives a reload, which is also how a page gets over a lost WebGL context.

use bevy::prelude::*;

use crate::{
    platform::page,
    shell::store::{Store, restoring},
};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, keep);
}

pub fn resume(world: &mut World) {
    restoring::resume(world, page::load_tab().as_deref());
}

fn keep(store: Res<Store>, mut revision: Local<u64>) {
    if let Some(json) = store.for_reload(&mut revision) {
        page::store_tab(&json);
    }
}
