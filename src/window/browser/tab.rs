//! What a tab has open outlives a reload, which is also how a page gets over a lost WebGL context.

use bevy::prelude::*;

use crate::{
    platform::{page, settings::Settings},
    shell::work::{self, OpenWork, store::StoredWork},
    stage::frame::Frame,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, keep.run_if(resource_changed::<OpenWork>).after(Frame::Present));
}

pub fn resume(world: &mut World) {
    let reloaded = page::load_tab().map(|json| StoredWork::read(json.as_bytes()));
    if let Some(settings) = Settings::of_user() {
        work::resume(world, &settings, reloaded);
    }
}

fn keep(work: Res<OpenWork>) -> Result {
    page::store_tab(&serde_json::to_string(&*work.all)?);
    Ok(())
}
