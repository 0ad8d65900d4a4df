//! On a page, the browser picks the file to open, and saving needs no dialog.

use std::{path::PathBuf, sync::Arc};

use bevy_egui::egui::Context;

use super::errand::Errand;
use crate::{app::exporting::Export, case::Case, platform::page};

#[derive(Default)]
pub struct Files(Option<(Errand, PathBuf)>);

impl Files {
    pub fn is_open(&self) -> bool {
        false
    }

    pub fn open(&mut self) {
        page::pick_file();
    }

    pub fn save_case(&mut self, case: Case) {
        self.0 = Some((Errand::SaveCase(case), "case.in".into()));
    }

    pub fn export(&mut self, export: Arc<dyn Export>, name: &str) {
        self.0 = Some((Errand::Export(export), name.into()));
    }

    pub fn update(&mut self, _: &Context) -> Option<(Errand, PathBuf)> {
        self.0.take()
    }
}
