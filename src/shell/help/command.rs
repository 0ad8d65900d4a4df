//! Which page of the help is open.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HelpPage>().add_observer(obey);
}

#[derive(Event, Clone, Copy)]
pub enum HelpCommand {
    ToggleKeys,
    ShowStatement,
    Close,
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum HelpPage {
    #[default]
    Closed,
    Keys,
    Statement,
}

fn obey(command: On<HelpCommand>, mut page: ResMut<HelpPage>) {
    *page = match *command {
        HelpCommand::ToggleKeys if *page != HelpPage::Keys => HelpPage::Keys,
        HelpCommand::ShowStatement => HelpPage::Statement,
        HelpCommand::ToggleKeys | HelpCommand::Close => HelpPage::Closed,
    };
}
