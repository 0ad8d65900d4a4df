//! The places that a mode's panels fill. In a wide window they surround the board. On a phone, the
//! left and right ones become sheets, which open one at a time under the board.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, CentralPanel, LayerId, Panel, Ui, UiBuilder};

use crate::{
    stage::frame::Frame,
    text::t,
    widgets::{
        actions::{self, Actions},
        buttons::choices,
        frames::{band, is_phone, plain_panel},
        transport::StepField,
    },
};

/// The share of a phone's screen that an open sheet takes.
const SHEET_SHARE: f32 = 0.52;

pub(super) fn plugin(app: &mut App) {
    use PanelOrder::*;
    let order = (Begin, TopBar, SheetBar, Mode, Board, OverBoard, Dialogs, Question, Notices, End);
    app.init_resource::<FreeSpace>()
        .init_resource::<Actions>()
        .init_resource::<StepField>()
        .add_observer(|_: On<CloseSheet>, mut sheets: Single<&mut Sheets>| sheets.open = None)
        .configure_sets(Update, order.chain().run_if(resource_exists::<Egui>).in_set(Frame::Panels))
        .add_systems(
            Update,
            (
                begin.in_set(Begin),
                show_sheet_bar.in_set(SheetBar),
                end.in_set(End),
                actions::trigger_all.in_set(Frame::Act),
            ),
        );
}

#[derive(Resource, Deref)]
pub struct Egui(pub egui::Context);

/// The order of the panels. Each panel takes its room from what the panels before it have left.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PanelOrder {
    Begin,
    TopBar,
    SheetBar,
    /// The panels of the mode in front.
    Mode,
    Board,
    /// The mode reads what the pointer did on the board, and lays its cards over the board.
    OverBoard,
    Dialogs,
    Question,
    Notices,
    End,
}

/// The part of the window that no panel has taken yet. It is `None` once the middle is taken.
#[derive(Resource, Default)]
struct FreeSpace(Option<Ui>);

/// The sheets that the mode in front has on a phone. Each is named by the id of its title's text.
#[derive(Component, Clone)]
pub struct Sheets {
    names: &'static [&'static str],
    pub open: Option<&'static str>,
}

impl Sheets {
    pub fn new(names: &'static [&'static str]) -> Self {
        Self { names, open: None }
    }
}

#[derive(Event)]
pub struct CloseSheet;

#[derive(SystemParam)]
pub struct Slots<'w, 's> {
    context: Res<'w, Egui>,
    free: ResMut<'w, FreeSpace>,
    sheets: Query<'w, 's, &'static Sheets>,
}

impl Slots<'_, '_> {
    pub fn is_phone(&self) -> bool {
        is_phone(&self.context)
    }

    pub fn context(&self) -> &egui::Context {
        &self.context
    }

    /// The room that no panel has taken yet.
    pub fn free_size(&self) -> egui::Vec2 {
        self.free.0.as_ref().map(Ui::available_size).unwrap_or_default()
    }

    /// A narrow column, which is all that is left of a folded left panel.
    pub fn folded_left(&mut self, contents: impl FnOnce(&mut Ui)) {
        self.show(plain_panel(Panel::left("folded left"), 4, 12).exact_size(38.0), contents);
    }

    pub fn left(&mut self, sheet: &str, contents: impl FnOnce(&mut Ui)) {
        self.side(Panel::left("left"), self.side_width(0.2, 300.0), sheet, contents);
    }

    /// A left panel that is wide enough for a program's source.
    pub fn wide_left(&mut self, sheet: &str, contents: impl FnOnce(&mut Ui)) {
        self.side(Panel::left("wide left"), self.side_width(0.36, 640.0), sheet, contents);
    }

    pub fn right(&mut self, sheet: &str, contents: impl FnOnce(&mut Ui)) {
        self.side(Panel::right("right"), self.side_width(0.21, 330.0).max(232.0), sheet, contents);
    }

    /// A panel along the bottom, for controls.
    pub fn bottom(&mut self, height: f32, margin: i8, contents: impl FnOnce(&mut Ui)) {
        self.unless_sheet_is_open(
            plain_panel(Panel::bottom("bottom"), 14, margin).exact_size(height),
            contents,
        );
    }

    pub fn transport(&mut self, contents: impl FnOnce(&mut Ui)) {
        self.bottom(73.0, 8, contents);
    }

    pub fn above_board(&mut self, height: f32, contents: impl FnOnce(&mut Ui)) {
        self.unless_sheet_is_open(band(Panel::top("above board"), height), contents);
    }

    pub fn below_board(&mut self, height: f32, contents: impl FnOnce(&mut Ui)) {
        self.unless_sheet_is_open(band(Panel::bottom("below board"), height), contents);
    }

    /// A second band under the board, above the first.
    pub fn strip(&mut self, height: f32, contents: impl FnOnce(&mut Ui)) {
        self.unless_sheet_is_open(band(Panel::bottom("strip"), height), contents);
    }

    /// Takes all the room that is left. If no mode takes it, the board gets it.
    pub fn middle<T>(&mut self, contents: impl FnOnce(&mut Ui) -> T) -> Option<T> {
        let mut ui = self.free.0.take()?;
        Some(CentralPanel::no_frame().show(&mut ui, contents).inner)
    }

    pub(super) fn show(&mut self, panel: Panel, contents: impl FnOnce(&mut Ui)) {
        if let Some(ui) = &mut self.free.0 {
            panel.show(ui, contents);
        }
    }

    fn open_sheet(&self) -> Option<&'static str> {
        self.sheets.iter().find_map(|sheets| sheets.open)
    }

    fn side_width(&self, share: f32, most: f32) -> f32 {
        (self.context.viewport_rect().width() * share).clamp(212.0, most).round()
    }

    fn side(&mut self, panel: Panel, width: f32, sheet: &str, contents: impl FnOnce(&mut Ui)) {
        if !self.is_phone() {
            self.show(plain_panel(panel, 14, 12).exact_size(width), contents);
        } else if self.open_sheet() == Some(sheet) {
            let height = self.context.viewport_rect().height() * SHEET_SHARE;
            self.show(plain_panel(Panel::bottom("sheet"), 14, 10).exact_size(height), contents);
        }
    }

    fn unless_sheet_is_open(&mut self, panel: Panel, contents: impl FnOnce(&mut Ui)) {
        if self.open_sheet().is_none() {
            self.show(panel, contents);
        }
    }
}

fn begin(context: Res<Egui>, mut free: ResMut<FreeSpace>) {
    let whole = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    free.0 = Some(Ui::new(context.0.clone(), "panels".into(), whole));
}

fn end(mut free: ResMut<FreeSpace>) {
    free.0 = None;
}

/// On a phone, a row of buttons along the bottom opens and closes the sheets.
fn show_sheet_bar(mut free: ResMut<FreeSpace>, mut sheets: Single<&mut Sheets>) {
    let Some(ui) = &mut free.0 else { return };
    if !is_phone(ui.ctx()) {
        sheets.open = None;
        return;
    }
    plain_panel(Panel::bottom("sheets"), 14, 5).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 38.0;
        let titles: Vec<String> = sheets.names.iter().map(|name| t!(name)).collect();
        let open = sheets.names.iter().position(|&name| Some(name) == sheets.open);
        if let Some(tapped) = choices(ui, &titles, open) {
            sheets.open = if open == Some(tapped) { None } else { Some(sheets.names[tapped]) };
        }
    });
}
