//! Short news for the user.

use bevy::{prelude::*, window::RequestRedraw};

use super::frame::{Elapsed, Frame};

const GOOD_SECONDS: f64 = 2.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(post)
        .add_observer(|_: On<DismissNotices>, mut notices: ResMut<Notices>| notices.0.clear())
        .add_systems(Update, fade.in_set(Frame::Time));
}

#[derive(Event, Clone, Debug)]
pub struct Notice {
    pub words: String,
    /// Good news fades after this many seconds; bad news stays until it is dismissed.
    pub fades_in: Option<f64>,
}

impl Notice {
    pub fn good(words: String) -> Self {
        Self { words, fades_in: Some(GOOD_SECONDS) }
    }

    pub fn bad(words: String) -> Self {
        Self { words, fades_in: None }
    }
}

#[derive(Event)]
pub struct DismissNotices;

/// Oldest first. One never pushes another out unread.
#[derive(Resource, Default)]
pub struct Notices(pub Vec<Notice>);

fn post(notice: On<Notice>, mut notices: ResMut<Notices>) {
    notices.0.retain(|known| known.words != notice.words);
    notices.0.push(notice.clone());
}

fn fade(
    mut notices: ResMut<Notices>,
    elapsed: Res<Elapsed>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if notices.0.iter().any(|notice| notice.fades_in.is_some()) {
        notices.0.retain_mut(|notice| {
            notice.fades_in = notice.fades_in.map(|left| left - elapsed.0);
            notice.fades_in.is_none_or(|left| left > 0.0)
        });
        redraw.write(RequestRedraw);
    }
}
