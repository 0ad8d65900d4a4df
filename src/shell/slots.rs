//! The places that a mode's panels fill. In a wide window they surround the board. On a phone, the
//! left and right ones become sheets, which open one at a time under the board. On a phone that is
//! held sideways, the sheets and the controls share a column beside the board.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, CentralPanel, LayerId, Panel, Ui, UiBuilder};

use crate::{
    board::theme,
    stage::frame::Frame,
    text::t,
    widgets::{
        actions::{self, Actions},
        buttons::choices,
        frames::{band, is_phone, is_sideways, plain_panel, touchable},
        scrubber,
        transport::StepField,
    },
};

/// The share of a phone's screen that an open sheet takes.
const SHEET_SHARE: f32 = 0.52;

/// The width of the column beside the board, on a phone that is held sideways.
const COLUMN_WIDTH: f32 = 350.0;

/// A dragged edge leaves this much room on each side.
const NARROWEST_SIDE: f32 = 340.0;

pub(super) fn plugin(app: &mut App) {
    use PanelOrder::*;
    let order = (Begin, TopBar, SheetBar, Mode, Board, OverBoard, Dialogs, Question, Notices, End);
    app.init_resource::<FreeSpace>()
        .init_resource::<Actions>()
        .init_resource::<StepField>()
        .add_observer(|_: On<CloseSheet>, mut sheets: Single<&mut Sheets>| sheets.open = None)
        .add_observer(|open: On<OpenSheet>, mut sheets: Single<&mut Sheets>| {
            sheets.open = Some(open.0)
        })
        .configure_sets(Update, order.chain().run_if(resource_exists::<Egui>).in_set(Frame::Panels))
        .add_systems(
            Update,
            (
                begin.in_set(Begin),
                (make_column, show_sheet_bar).chain().in_set(SheetBar),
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

/// The parts of the window that no panel has taken yet.
#[derive(Resource, Default)]
struct FreeSpace {
    /// This is `None` once the middle is taken.
    main: Option<Ui>,
    /// Only a phone that is held sideways has this.
    column: Option<Ui>,
}

impl FreeSpace {
    fn for_controls(&mut self) -> Option<&mut Ui> {
        self.column.as_mut().or(self.main.as_mut())
    }
}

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

    /// A phone that is held sideways has room for one panel beside the middle, so a lone one needs no sheet.
    fn are_used(&self, context: &egui::Context) -> bool {
        is_phone(context) && !(is_sideways(context) && self.names.len() == 1)
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.contains(&name)
    }
}

#[derive(Event)]
pub struct CloseSheet;

/// Opens one of the sheets of the mode in front. In a wide window this does nothing.
#[derive(Event)]
pub struct OpenSheet(pub &'static str);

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

    /// True where the side panels are sheets that the user opens.
    pub fn has_sheets(&self) -> bool {
        self.sheets.iter().any(|sheets| sheets.are_used(&self.context))
    }

    pub fn context(&self) -> &egui::Context {
        &self.context
    }

    /// The room that no panel has taken yet.
    pub fn free_size(&self) -> egui::Vec2 {
        self.free.main.as_ref().map(Ui::available_size).unwrap_or_default()
    }

    /// A narrow column, which is all that is left of a folded left panel.
    pub fn folded_left(&mut self, contents: impl FnOnce(&mut Ui)) {
        self.show(plain_panel(Panel::left("folded left"), 4, 12).exact_size(38.0), contents);
    }

    pub fn left(&mut self, sheet: &str, contents: impl FnOnce(&mut Ui)) {
        self.side(Panel::left("left"), self.side_width(0.2, 300.0), sheet, contents);
    }

    /// A left panel that is wide enough for 80 columns of code, and whose edge can be dragged.
    pub fn wide_left(&mut self, sheet: &str, contents: impl FnOnce(&mut Ui)) {
        let (width, whole) = (self.side_width(0.56, 720.0), self.context.viewport_rect().width());
        // egui keeps a panel's width by its id, so a window of another size begins with its own.
        let panel = Panel::left(egui::Id::new(("wide left", whole as u32)));
        if self.is_phone() {
            return self.side(panel, width, sheet, contents);
        }
        let panel = plain_panel(panel, 14, 12)
            .resizable(true)
            .default_size(width.min(whole - NARROWEST_SIDE));
        self.show(
            panel.size_range(
                NARROWEST_SIDE.min(whole / 2.0)..=(whole - NARROWEST_SIDE).max(whole / 2.0),
            ),
            contents,
        );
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
        self.bottom(51.0 + touchable(&self.context, scrubber::HEIGHT), 8, contents);
    }

    pub fn above_board(&mut self, height: f32, contents: impl FnOnce(&mut Ui)) {
        self.unless_sheet_is_open(band(Panel::top("above board"), height), contents);
    }

    pub fn below_board(&mut self, height: f32, contents: impl FnOnce(&mut Ui)) {
        self.unless_sheet_is_open(band(Panel::bottom("below board"), height), contents);
    }

    /// One more band under the board, above those that are there already.
    pub fn band(&mut self, name: &'static str, height: f32, contents: impl FnOnce(&mut Ui)) {
        self.unless_sheet_is_open(band(Panel::bottom(name), height), contents);
    }

    /// The width that the contents of a band get.
    pub fn band_width(&mut self) -> f32 {
        self.free.for_controls().map_or(0.0, |ui| ui.available_width()) - 32.0
    }

    /// Takes all the room that is left. If no mode takes it, the board gets it.
    pub fn middle<T>(&mut self, contents: impl FnOnce(&mut Ui) -> T) -> Option<T> {
        let mut ui = self.free.main.take()?;
        Some(CentralPanel::no_frame().show(&mut ui, contents).inner)
    }

    pub(super) fn show(&mut self, panel: Panel, contents: impl FnOnce(&mut Ui)) {
        if let Some(ui) = &mut self.free.main {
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
        if !self.has_sheets() {
            let width = if self.is_phone() { COLUMN_WIDTH } else { width };
            self.show(plain_panel(panel, 14, 12).exact_size(width), contents);
        } else if self.open_sheet() == Some(sheet) {
            let height = match &self.free.column {
                Some(column) => column.available_height(),
                None => self.context.viewport_rect().height() * SHEET_SHARE,
            };
            if let Some(ui) = self.free.for_controls() {
                plain_panel(Panel::bottom("sheet"), 14, 10).exact_size(height).show(ui, contents);
            }
        }
    }

    fn unless_sheet_is_open(&mut self, panel: Panel, contents: impl FnOnce(&mut Ui)) {
        if self.open_sheet().is_none()
            && let Some(ui) = self.free.for_controls()
        {
            panel.show(ui, contents);
        }
    }
}

fn begin(context: Res<Egui>, mut free: ResMut<FreeSpace>) {
    let whole = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    free.main = Some(Ui::new(context.0.clone(), "panels".into(), whole));
}

fn end(mut free: ResMut<FreeSpace>) {
    *free = FreeSpace::default();
}

fn make_column(mut free: ResMut<FreeSpace>, sheets: Query<&Sheets>) {
    let Some(main) = free.main.as_mut().filter(|ui| is_sideways(ui.ctx())) else { return };
    if sheets.iter().any(|sheets| !sheets.are_used(main.ctx())) {
        return;
    }
    let panel = plain_panel(Panel::right("column"), 0, 0).exact_size(COLUMN_WIDTH);
    let column = panel.frame(egui::Frame::new().fill(theme::BACKGROUND)).show(main, |ui| {
        let area = UiBuilder::new().layer_id(ui.layer_id()).max_rect(ui.max_rect());
        Ui::new(ui.ctx().clone(), "column's panels".into(), area)
    });
    free.column = Some(column.inner);
}

/// On a phone, a row of buttons along the bottom opens and closes the sheets.
fn show_sheet_bar(mut free: ResMut<FreeSpace>, mut sheets: Single<&mut Sheets>) {
    let Some(ui) = free.for_controls() else { return };
    if !sheets.are_used(ui.ctx()) {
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
