//! Which page of the help is open.

use bevy::prelude::*;

use crate::shell::back::GoBack;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HelpPage>()
        .add_observer(run_help_command)
        .add_observer(|_: On<GoBack>, mut page: ResMut<HelpPage>| *page = HelpPage::Closed);
}

#[derive(Event, Clone, Copy)]
pub enum HelpCommand {
    ToggleKeys,
    ShowStatement,
    ShowRecent,
    ShowProgress,
    Close,
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum HelpPage {
    #[default]
    Closed,
    Keys,
    Statement,
    Recent,
    Progress,
}

fn run_help_command(command: On<HelpCommand>, mut page: ResMut<HelpPage>) {
    *page = match *command {
        HelpCommand::ToggleKeys if *page != HelpPage::Keys => HelpPage::Keys,
        HelpCommand::ShowStatement => HelpPage::Statement,
        HelpCommand::ShowRecent => HelpPage::Recent,
        HelpCommand::ShowProgress => HelpPage::Progress,
        HelpCommand::ToggleKeys | HelpCommand::Close => HelpPage::Closed,
    };
}
