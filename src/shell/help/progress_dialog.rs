//! “Take my progress”: the link, its QR code and the file, and the ways to bring them in.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Sense, Ui, WidgetInfo, WidgetType, emath::GuiRounding};
use qrcodegen::{QrCode, QrCodeEcc};

use super::long_dialog::LongDialog;
use crate::{
    board::theme,
    platform::address,
    shell::{
        clipboard::{ClipboardCommand, PasteHandler, PasteInto},
        files::commands::FileCommand,
        links::{OpenLink, PassOnLink},
        profile::Profile,
        progress,
    },
    text::t,
    widgets::{
        actions::Actions,
        buttons::wide_button,
        frames::side_by_side,
        labels::{heading, note},
    },
};

/// A scanner needs a light margin of this many modules around the code.
const MARGIN: i32 = 4;
const PASTE_LINK: PasteHandler = PasteHandler(|text, commands| commands.trigger(OpenLink(text)));

/// What is made from the records. It is made again only when they change.
#[derive(Default)]
pub struct Offer {
    holds: String,
    /// This is `None` if the records are too many for a link.
    link: Option<String>,
    /// This is `None` if the link is too long for a QR code.
    code: Option<QrCode>,
}

pub fn show(mut dialog: LongDialog, mut offer: Local<Offer>, profile: Res<Profile>) {
    if profile.is_changed() {
        let link = progress::fragment(profile.records()).map(|fragment| address::of(&fragment));
        let code = link.as_ref().and_then(|link| QrCode::encode_text(link, QrCodeEcc::Low).ok());
        *offer = Offer { holds: progress::describe(profile.records()), link, code };
    }
    let contents = |ui: &mut Ui, actions: &mut Actions| {
        side_by_side(ui, 2, |ui, side| {
            if side == 0 {
                buttons(ui, actions, &offer);
            } else if let Some(code) = &offer.code {
                paint_code(ui, code);
            } else if offer.link.is_some() {
                note(ui, t!("progress-no-code"), theme::MUTED);
            }
        });
    };
    dialog.show("progress", t!("take-progress"), 960.0, contents, |_, _| {});
}

fn buttons(ui: &mut Ui, actions: &mut Actions, offer: &Offer) {
    ui.label(&offer.holds);
    heading(ui, t!("heading-progress-out"));
    if let Some(link) = &offer.link {
        let shared = PassOnLink { link: link.clone(), words: t!("progress-link-copied") };
        actions.on_click(wide_button(ui, t!("progress-link"), true), shared);
        note(ui, t!("progress-link-about"), theme::MUTED);
    } else {
        note(ui, t!("progress-no-link"), theme::BLAST);
    }
    actions.on_click(wide_button(ui, t!("progress-file"), false), FileCommand::SaveProgress);
    note(ui, t!("progress-file-about"), theme::MUTED);
    heading(ui, t!("heading-progress-in"));
    ui.columns_const(|[left, right]| {
        let paste = ClipboardCommand::Paste(PasteInto::Handler(PASTE_LINK));
        actions.on_click(wide_button(left, t!("progress-paste"), false), paste);
        actions.on_click(wide_button(right, t!("progress-open"), false), FileCommand::Open);
    });
}

/// Each module gets a whole number of pixels, because a blurred code does not scan.
fn paint_code(ui: &mut Ui, code: &QrCode) {
    let (modules, pixels_per_point) = ((code.size() + 2 * MARGIN) as f32, ui.pixels_per_point());
    let room = ui.available_width().min(ui.clip_rect().height()).min(modules * 6.0);
    let module = (room * pixels_per_point / modules).floor().max(1.0) / pixels_per_point;
    let size = egui::vec2(ui.available_width(), module * modules);
    let (area, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, t!("progress-code")));
    let corner =
        (area.center() - egui::Vec2::splat(size.y / 2.0)).round_to_pixels(pixels_per_point);
    let square = |at, side| egui::Rect::from_min_size(at, egui::Vec2::splat(side));
    let mut mesh = egui::Mesh::default();
    mesh.add_colored_rect(square(corner, size.y), Color32::WHITE);
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let at = corner + egui::vec2((x + MARGIN) as f32, (y + MARGIN) as f32) * module;
            mesh.add_colored_rect(square(at, module), Color32::BLACK);
        }
    }
    ui.painter().add(mesh);
}
