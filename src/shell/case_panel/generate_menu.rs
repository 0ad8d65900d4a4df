//! The menu that generates a case.

use bevy::prelude::*;
use bevy_egui::egui::{DragValue, Ui};

use crate::{
    case::Problem,
    generate::{self, Size},
    shell::cases::CaseCommand,
    stage::loaded_case::Origin,
    text::{self, t},
    widgets::{
        actions::Actions,
        buttons::{choices, wide_button},
        focus,
    },
};

#[derive(Resource)]
pub struct GenerateMenu {
    size: Size,
    seed: u32,
}

impl Default for GenerateMenu {
    fn default() -> Self {
        Self { size: Size::Small, seed: 1 }
    }
}

impl GenerateMenu {
    pub fn show(&mut self, ui: &mut Ui, actions: &mut Actions, problem: Problem) {
        ui.set_style(ui.ctx().global_style());
        ui.set_width(240.0);
        let sizes = Size::ALL.map(|size| t!(&format!("size-{}", size.name())));
        if let Some(index) = choices(ui, &sizes, Some(self.size as usize)) {
            self.size = Size::ALL[index];
        }
        ui.horizontal(|ui| {
            let name = ui.label(t!("seed"));
            ui.add(DragValue::new(&mut self.seed)).labelled_by(name.id);
        });
        ui.separator();
        for (index, shape) in generate::Generator::of(problem).enumerate() {
            let button = wide_button(ui, text::input::shape(shape), false);
            if index == 0 {
                focus::hold_in_menu(ui, &button);
            }
            if button.clicked() {
                let origin = Origin::Generated { shape, size: self.size, seed: self.seed.into() };
                actions.send(CaseCommand::open(origin));
                self.seed = self.seed.wrapping_add(1);
                ui.close();
            }
        }
    }
}
