//! Short news for the user, over the top of the board.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui::{self, Align2, Area, Id, Label, Order, Stroke, vec2};

use super::slots::{Egui, PanelOrder};
use crate::{
    board::theme,
    stage::frame::{Elapsed, Frame},
    text::t,
    widgets::{actions::Actions, labels::sentence},
};

const GOOD_SECONDS: f64 = 2.5;

/// Only this many of the latest notices are shown at once.
const MOST_SHOWN: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(post)
        .add_observer(forget_failures)
        .add_observer(|_: On<DismissNotices>, mut notices: ResMut<Notices>| notices.0.clear())
        .add_systems(Update, (fade.in_set(Frame::Time), show.in_set(PanelOrder::Notices)));
}

#[derive(Event, Clone, Debug)]
pub struct Notice {
    pub words: String,
    lifetime: Lifetime,
}

/// How long a notice stays. The user can also dismiss any notice.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Lifetime {
    Seconds(f64),
    UntilNext(Attempt),
    UntilDismissed,
}

/// Something that the user tries, and that may fail. Trigger it as an event when a new try begins:
/// the notices about the last one then go away.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Attempt {
    /// Opening a case, a link, a game or a program, from a file or from the clipboard.
    Open,
    Save,
    Export,
    /// Copying a text, or sharing a link.
    Copy,
}

impl Notice {
    pub fn good(words: String) -> Self {
        Self::for_seconds(GOOD_SECONDS, words)
    }

    pub fn for_seconds(seconds: f64, words: String) -> Self {
        Self { words, lifetime: Lifetime::Seconds(seconds) }
    }

    pub fn failed(attempt: Attempt, words: String) -> Self {
        Self { words, lifetime: Lifetime::UntilNext(attempt) }
    }

    /// Bad news that no later try of the user's can put right, such as storage that cannot be written.
    pub fn lasting(words: String) -> Self {
        Self { words, lifetime: Lifetime::UntilDismissed }
    }

    fn fades(&self) -> bool {
        matches!(self.lifetime, Lifetime::Seconds(_))
    }
}

#[derive(Event)]
pub struct DismissNotices;

/// The oldest notice comes first.
#[derive(Resource, Default)]
pub struct Notices(pub Vec<Notice>);

fn post(notice: On<Notice>, mut notices: ResMut<Notices>) {
    notices.0.retain(|known| known.words != notice.words);
    notices.0.push(notice.clone());
}

fn forget_failures(attempt: On<Attempt>, mut notices: ResMut<Notices>) {
    notices.0.retain(|notice| notice.lifetime != Lifetime::UntilNext(*attempt));
}

fn fade(
    mut notices: ResMut<Notices>,
    elapsed: Res<Elapsed>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !notices.0.iter().any(Notice::fades) {
        return;
    }
    notices.0.retain_mut(|notice| {
        let Lifetime::Seconds(left) = &mut notice.lifetime else { return true };
        *left -= elapsed.0;
        *left > 0.0
    });
    redraw.write(RequestRedraw);
}

fn show(context: Res<Egui>, notices: Res<Notices>, mut actions: ResMut<Actions>) {
    let all = &notices.0;
    let Some(last) = all.last() else { return };
    let stays = !all.iter().all(Notice::fades);
    let colour = if stays { theme::BLAST } else { theme::SNAKE };
    let frame = egui::Frame::new()
        .fill(theme::CARD)
        .stroke(Stroke::new(1.0, colour))
        .corner_radius(8)
        .inner_margin(10);
    let area = Area::new(Id::new(("notices", all.len(), &last.words))).order(Order::Foreground);
    area.anchor(Align2::CENTER_TOP, vec2(0.0, 60.0)).show(&context, |ui| {
        frame.show(ui, |ui| {
            ui.set_max_width((context.content_rect().width() - 50.0).min(440.0));
            for notice in &all[all.len().saturating_sub(MOST_SHOWN)..] {
                ui.add(Label::new(sentence(&notice.words)).wrap());
            }
            if stays {
                actions.on_click(ui.button(t!("dismiss")), DismissNotices);
            }
        });
    });
}
