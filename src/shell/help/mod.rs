//! The help, with the settings at its foot, and the whole statement of the problem in front.

mod command;
mod key_help;
mod long_dialog;
mod settings;
pub mod statement;

use bevy::prelude::*;

use super::slots::PanelOrder;
use command::HelpPage;

pub use command::HelpCommand;
pub use key_help::KeyHelp;

pub(super) fn plugin(app: &mut App) {
    let is_open = |page| resource_equals::<HelpPage>(page);
    let dialogs = (
        key_help::show.run_if(is_open(HelpPage::Keys)),
        statement::show.run_if(is_open(HelpPage::Statement)),
    );
    app.add_plugins(command::plugin).add_systems(Update, dialogs.in_set(PanelOrder::Dialogs));
}
