//! The window's title says what is open and how it stands, so that it can be told from the task bar.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::stage::{agreement::Agreement, frame::Frame};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WindowTitle>().add_systems(Update, name_window.in_set(Frame::Present));
}

/// The mode in front sets this when it describes the scene.
#[derive(Resource, Default)]
pub struct WindowTitle {
    pub subject: Option<String>,
    agreement: Option<Agreement>,
}

impl WindowTitle {
    pub fn new(subject: String, agreement: Option<Agreement>) -> Self {
        Self { subject: Some(subject), agreement }
    }
}

fn name_window(
    mut title: ResMut<WindowTitle>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let WindowTitle { subject, agreement } = std::mem::take(&mut *title);
    let mut parts = Vec::from_iter(subject);
    parts.extend(agreement.map(Agreement::words));
    parts.push("Kraj".into());
    let title = parts.join(" · ");
    if window.title != title {
        window.title = title;
    }
}
