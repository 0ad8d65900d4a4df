//! The long dialogs: the help with the settings at its foot, the statement of the problem in front,
//! Recent, and the way to take progress to another device.

mod command;
mod key_help;
mod long_dialog;
mod progress_dialog;
mod recent_dialog;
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
        recent_dialog::show.run_if(is_open(HelpPage::Recent)),
        progress_dialog::show.run_if(is_open(HelpPage::Progress)),
    );
    app.add_plugins(command::plugin).add_systems(Update, dialogs.in_set(PanelOrder::Dialogs));
}
