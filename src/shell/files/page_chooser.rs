//! On a page, the browser picks the file to open, and saving needs no dialog.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use bevy_egui::egui::Context;

use super::file_purpose::FilePurpose;
use crate::{case::Case, export::Export, platform::page};

#[derive(Resource, Default)]
pub struct FileChooser(Option<(FilePurpose, PathBuf)>);

impl FileChooser {
    pub fn is_open(&self) -> bool {
        false
    }

    pub fn open(&mut self) {
        page::pick_file();
    }

    pub fn save_case(&mut self, case: Case) {
        self.0 = Some((FilePurpose::SaveCase(case), "case.in".into()));
    }

    pub fn export(&mut self, export: Arc<dyn Export>, name: &str) {
        self.0 = Some((FilePurpose::Export(export), name.into()));
    }

    pub fn update(&mut self, _: &Context) -> Option<(FilePurpose, PathBuf)> {
        self.0.take()
    }
}
