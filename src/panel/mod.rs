//! The egui panels and the keys. They show the workbench and send it commands.

mod board;
mod case;
mod chase;
mod dialogs;
mod drawing;
mod editor;
mod events;
mod export;
mod files;
mod focus;
mod growth_plot;
mod help;
mod hunt;
mod judge;
mod judge_report;
mod keypad;
pub mod keys;
mod mini_board;
mod mistakes;
mod results;
mod rows;
mod scrubber;
mod title;
mod top;
mod transport;
mod verdict;
mod widgets;

use bevy::prelude::*;
use bevy_egui::{
    EguiClipboard, EguiContexts,
    egui::{self, CentralPanel, Frame, LayerId, Margin, Panel, Ui, UiBuilder},
};

use crate::{
    case::Checkpoint,
    live::{Clock, Journal, Moment},
    text::t,
    view::{Canvas, Hovered, Squeeze, theme},
    workbench::{Activity, Command, Origin, Workbench, court::Motion, desk::EDITABLE_BYTES},
};
pub use title::window_title;

/// What only the panels need to remember.
#[derive(Resource, Default)]
pub struct Forms {
    files: files::Files,
    generator: case::Generator,
    exporter: export::Exporter,
    help: bool,
    go_to: transport::GoTo,
    camera: board::CameraKeys,
    wants_save: bool,
    pub wants_paste: bool,
    bookmark: focus::Bookmark,
    /// Keys belong to a text field, a menu or a dialog, and not to the board.
    pub captures_keys: bool,
    /// Arrows go from item to item.
    pub in_menu: bool,
    /// Enter presses the focused widget, and Escape leaves it.
    has_focus: bool,
    drops_focus: bool,
}

/// What the panels see, and what they ask for.
struct Screen<'a> {
    bench: &'a Workbench,
    live: Option<Live<'a>>,
    hovered: &'a Hovered,
    compressed: bool,
    forms: &'a mut Forms,
    commands: Vec<Command>,
}

/// The state of the entities on the board.
#[derive(Clone, Copy)]
struct Live<'a> {
    moment: &'a Moment,
    clock: &'a Clock,
    latest: Option<&'a Checkpoint>,
}

impl Screen<'_> {
    fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    fn send_if(&mut self, condition: bool, command: impl Into<Command>) {
        if condition {
            self.send(command);
        }
    }
}

pub fn show(
    mut commands: Commands,
    mut contexts: EguiContexts,
    mut clipboard: ResMut<EguiClipboard>,
    mut forms: ResMut<Forms>,
    mut sender: MessageWriter<Command>,
    bench: Res<Workbench>,
    (moment, clock, journal): (Option<Res<Moment>>, Option<Res<Clock>>, Option<Res<Journal>>),
    (hovered, squeeze): (Res<Hovered>, Res<Squeeze>),
) -> Result {
    let context = contexts.ctx_mut()?;
    if std::mem::take(&mut forms.drops_focus) {
        context.memory_mut(|memory| memory.stop_text_input());
    }
    let live = moment.as_deref().zip(clock.as_deref()).map(|(moment, clock)| Live {
        moment,
        clock,
        latest: journal.as_deref().and_then(Journal::latest),
    });
    let mut screen = Screen {
        bench: &bench,
        live,
        hovered: &hovered,
        compressed: squeeze.active,
        forms: &mut forms,
        commands: Vec::new(),
    };
    let root = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    let canvas = lay_out(&mut Ui::new(context.clone(), "root".into(), root), &mut screen);
    match canvas {
        Some(canvas) => commands.insert_resource(canvas),
        None => commands.remove_resource::<Canvas>(),
    }
    dialogs::show(context, &mut screen);

    focus::ring(context);

    if std::mem::take(&mut screen.forms.wants_paste) {
        screen.send(paste(clipboard.get_text().unwrap_or_default(), bench.activity()));
    }
    let modal = screen.forms.help || screen.forms.files.is_open() || bench.question.is_some();
    let menu = egui::Popup::is_any_open(context);
    screen.forms.in_menu = menu && !context.text_edit_focused();
    let covered = modal || menu;
    screen.forms.bookmark.update(context, covered);
    screen.forms.captures_keys = covered || context.text_edit_focused();
    screen.forms.has_focus = context.memory(|memory| memory.focused().is_some());
    if !screen.commands.is_empty() {
        context.request_repaint();
    }
    sender.write_batch(screen.commands);
    Ok(())
}

/// Judge mode asks for a program's output; everywhere else, a paste is a case.
fn paste(text: String, activity: Activity) -> Command {
    match activity {
        _ if text.trim().is_empty() => Command::Warn(t!("clipboard-empty")),
        Activity::Judge if text.len() > EDITABLE_BYTES => Command::Warn(t!("output-too-long")),
        Activity::Judge => Motion::Output(text).into(),
        _ => Command::open(Origin::Bytes {
            name: t!("title-pasted"),
            bytes: text.into(),
            problem: None,
        }),
    }
}

/// Gives the board's canvas, unless the mode has no board.
fn lay_out(ui: &mut Ui, screen: &mut Screen) -> Option<Canvas> {
    let (activity, width) = (screen.bench.activity(), ui.available_width());
    let frame = |x, y| Frame::new().fill(theme::PANEL).inner_margin(Margin::symmetric(x, y));
    let side = |panel: Panel, share: f32, most: f32| {
        let size = (width * share).clamp(200.0, most).round();
        panel.exact_size(size).resizable(false).show_separator_line(false).frame(frame(14, 12))
    };
    Panel::top("top").frame(frame(16, 9)).show(ui, |ui| top::show(ui, screen));
    if activity != Activity::Replay || !screen.bench.teaching {
        side(Panel::left("left"), 0.2, 300.0).show(ui, |ui| match activity {
            Activity::Replay => case::show(ui, screen),
            Activity::Chase => chase::choose(ui, screen),
            Activity::Hunt => hunt::choose(ui, screen),
            Activity::Draw => drawing::tools(ui, screen),
            Activity::Judge => judge::show(ui, screen),
        });
    }
    if activity == Activity::Judge {
        CentralPanel::no_frame().show(ui, |ui| judge_report::show(ui, screen));
        return None;
    }
    side(Panel::right("right"), 0.22, 330.0).show(ui, |ui| {
        focus::scrolled(ui, |ui| match activity {
            Activity::Replay => {
                results::show(ui, screen);
                mistakes::show(ui, screen);
                results::costs(ui, screen);
                events::show(ui, screen);
            }
            Activity::Chase => chase::controls(ui, screen),
            Activity::Hunt => hunt::score(ui, screen),
            Activity::Draw | Activity::Judge => results::show(ui, screen),
        });
    });
    if activity == Activity::Replay {
        let panel = Panel::bottom("transport").show_separator_line(false).frame(frame(14, 8));
        panel.show(ui, |ui| transport::show(ui, screen));
    }
    Some(CentralPanel::no_frame().show(ui, |ui| board::show(ui, screen)).inner)
}
