//! The top bar: the problem, the mode, sharing, sound, language, Recent and help.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    Align, Button, ComboBox, Layout, Panel, Popup, Rect, Response, RichText, Ui,
};

use crate::{
    board::{icons::icon, theme},
    case::Problem,
    platform::IN_BROWSER,
    shell::{
        files::export_menu::ExportMenu,
        help::HelpCommand,
        links::Share,
        mode::{Mode, Navigate},
        profile::{Profile, Setting},
        slots::{PanelOrder, Slots},
        tabs::{ChooseProblem, Tab, Tabs},
    },
    text::{self, Language, t},
    widgets::{
        access,
        actions::{Action, Actions},
        buttons::{icon_button, named_button},
        focus,
        frames::plain_panel,
    },
};

/// From this width, in points, the bar has room for words beside its icons.
const ROOMY: f32 = 1160.0;
/// Up to this width, the bar has no room for Kraj's name.
const CROWDED: f32 = 840.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(PanelOrder::TopBar));
}

/// A button that the mode in front adds to the bar.
#[derive(Component, Clone)]
pub struct BarButton {
    pub icon: &'static str,
    /// The id of the text that is shown when the pointer rests on the button.
    pub hint: &'static str,
    pub is_on: bool,
    pub action: fn() -> Action,
}

#[derive(SystemParam)]
struct TopBar<'w, 's> {
    actions: ResMut<'w, Actions>,
    tabs: Res<'w, Tabs>,
    mode: Res<'w, State<Mode>>,
    problem: Res<'w, State<Problem>>,
    profile: Res<'w, Profile>,
    own_buttons: Query<'w, 's, &'static BarButton>,
    export: ExportMenu<'w, 's>,
}

fn show(mut slots: Slots, mut bar: TopBar) {
    if slots.is_phone() {
        slots.show(plain_panel(Panel::top("top"), 10, 7), |ui| {
            ui.horizontal(|ui| bar.with_menus(ui));
        });
    } else {
        slots.show(plain_panel(Panel::top("top"), 16, 9).show_separator_line(true), |ui| {
            let whole = ui.max_rect();
            ui.horizontal(|ui| bar.with_tabs(ui, whole));
        });
    }
}

impl TopBar<'_, '_> {
    fn with_tabs(&mut self, ui: &mut Ui, whole: Rect) {
        let width = (whole.width() / 15.0).clamp(58.0, 88.0);
        let is_roomy = whole.width() > ROOMY;
        let tab_button = |ui: &mut Ui, words: String, selected: bool, hint: String| {
            ui.add_sized([width, 30.0], Button::new(words).selected(selected)).on_hover_text(hint)
        };
        ui.set_height(30.0);
        ui.spacing_mut().button_padding.x = 3.0;
        if whole.width() > CROWDED {
            ui.label(RichText::new("Kraj").font(theme::bold(21.0)));
        }
        ui.add_space(if is_roomy { 14.0 } else { 2.0 });
        for (digit, problem) in (1..).zip(Problem::ALL) {
            let keys = if IN_BROWSER { "[ ]".into() } else { text::chord(&digit.to_string()) };
            let hint = t!("tab-problem", number = problem.number(), key = keys);
            let selected = **self.problem == problem && self.current_tab().is_some();
            let button = tab_button(ui, text::input::problem(problem), selected, hint);
            self.actions.on_click(button, ChooseProblem(problem));
        }
        let centred = whole.center().x - self.tabs.len() as f32 * width / 2.0 - ui.cursor().left();
        ui.add_space(if is_roomy { centred } else { 8.0 });
        for tab in self.tabs.iter() {
            let button = tab_button(ui, (tab.name)(), tab.mode == **self.mode, tab.key_name());
            self.actions.on_click(button, Navigate::Mode(tab.mode));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            self.options(ui, is_roomy);
            self.export_and_share(ui, is_roomy);
        });
    }

    /// Shows the problem and the mode as menus, because a phone has no room for tabs.
    fn with_menus(&mut self, ui: &mut Ui) {
        ui.spacing_mut().interact_size.y = 36.0;
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.spacing_mut().button_padding.x = 6.0;
        ui.set_height(36.0);
        ui.label(RichText::new("Kraj").font(theme::bold(19.0)));
        let menu = |id, words: String| ComboBox::from_id_salt(id).width(86.0).selected_text(words);
        let problems = menu("problem", text::input::problem(**self.problem)).show_ui(ui, |ui| {
            ui.spacing_mut().interact_size.y = 40.0;
            for problem in Problem::ALL {
                let row =
                    ui.selectable_label(**self.problem == problem, text::input::problem(problem));
                if **self.problem == problem {
                    focus::hold_in_menu(ui, &row);
                }
                if row.clicked() {
                    self.actions.send(ChooseProblem(problem));
                    ui.close();
                }
            }
        });
        let shown = self.current_tab().or(self.tabs.first()).map(|tab| (tab.name)());
        let modes = menu("mode", shown.unwrap_or_default()).show_ui(ui, |ui| {
            ui.spacing_mut().interact_size.y = 40.0;
            for (index, tab) in self.tabs.iter().enumerate() {
                let row = ui.selectable_label(tab.mode == **self.mode, (tab.name)());
                if index == 0 {
                    focus::hold_in_menu(ui, &row);
                }
                if row.clicked() {
                    self.actions.send(Navigate::Mode(tab.mode));
                    ui.close();
                }
            }
        });
        access::name(&problems.response, &t!("choose-problem"));
        access::name(&modes.response, &t!("choose-mode"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            Popup::menu(&named_button(ui, icon::DOTS_THREE_OUTLINE, t!("more"), false)).show(
                |ui| {
                    ui.set_style(ui.ctx().global_style());
                    let first = ui.horizontal(|ui| self.options(ui, true)).inner;
                    focus::hold_in_menu(ui, &first);
                },
            );
            self.export_and_share(ui, false);
        });
    }

    fn current_tab(&self) -> Option<&Tab> {
        self.tabs.of(**self.mode)
    }

    /// Returns the first of the buttons.
    fn options(&mut self, ui: &mut Ui, is_roomy: bool) -> Response {
        let help = icon_button(ui, icon::QUESTION, t!("hint-help"), false);
        self.actions.on_click(help.clone(), HelpCommand::ToggleKeys);
        let recent = icon_button(ui, icon::CLOCK_COUNTER_CLOCKWISE, t!("recent"), false);
        self.actions.on_click(recent, HelpCommand::ShowRecent);
        for (language, name) in [(Language::Korean, "한국어"), (Language::English, "English")] {
            let is_spoken = text::language() == language;
            if is_roomy || !is_spoken {
                let words =
                    RichText::new(name).color(if is_spoken { theme::TEXT } else { theme::MUTED });
                let button = ui.add(Button::new(words).frame_when_inactive(false));
                self.actions.on_click(button, Setting::Language(language));
            }
        }
        let speaker = if self.profile.muted { icon::SPEAKER_SLASH } else { icon::SPEAKER_HIGH };
        let mute = icon_button(ui, speaker, t!("hint-mute"), false);
        self.actions.on_click(mute, Setting::Muted(!self.profile.muted));
        for own in &self.own_buttons {
            if icon_button(ui, own.icon, t!(own.hint), own.is_on).clicked() {
                self.actions.send((own.action)());
            }
        }
        help
    }

    fn export_and_share(&mut self, ui: &mut Ui, is_roomy: bool) {
        self.export.show(ui, &mut self.actions, is_roomy);
        if self.current_tab().is_some() {
            let share = named_button(ui, icon::SHARE_NETWORK, t!("share"), is_roomy);
            self.actions.on_click(share.on_hover_text(t!("hint-share")), Share);
        }
    }
}
