//! One calm dark theme for egui: the palette in its colour type, the fonts, and its style.

use bevy::color::Srgba;
use bevy_egui::egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke,
    TextStyle, Theme, style::ScrollStyle, vec2,
};

use super::palette;

/// The same colour for egui, which premultiplies it by its alpha.
pub const fn to_egui(colour: Srgba) -> Color32 {
    const fn byte(level: f32) -> u8 {
        (level * 255.0 + 0.5) as u8
    }
    let Srgba { red, green, blue, alpha } = colour;
    Color32::from_rgba_premultiplied(
        byte(red * alpha),
        byte(green * alpha),
        byte(blue * alpha),
        byte(alpha),
    )
}

pub const BACKGROUND: Color32 = to_egui(palette::BACKGROUND);
pub const PANEL: Color32 = to_egui(palette::PANEL);
pub const CARD: Color32 = to_egui(palette::CARD);
pub const LINE: Color32 = to_egui(palette::LINE);
pub const SELECTED: Color32 = to_egui(palette::SELECTED);
pub const TEXT: Color32 = to_egui(palette::TEXT);
pub const MUTED: Color32 = to_egui(palette::MUTED);
pub const FAINT: Color32 = to_egui(palette::FAINT);
pub const PLAYER: Color32 = to_egui(palette::PLAYER);
pub const SNAKE: Color32 = to_egui(palette::SNAKE);
pub const TRIGGER: Color32 = to_egui(palette::TRIGGER);
pub const REVERSED: Color32 = to_egui(palette::REVERSED);
pub const BLAST: Color32 = to_egui(palette::BLAST);
pub const FAULT: Color32 = to_egui(palette::FAULT);

pub fn tint(ground: Color32, colour: Color32, share: f32) -> Color32 {
    ground.lerp_to_gamma(colour, share)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// The fonts. Hangul outside the common syllables is drawn as question marks, and not as boxes.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let regular = FontData::from_static(include_bytes!("../../assets/fonts/Inter-Regular.otf"));
    let strong = FontData::from_static(include_bytes!("../../assets/fonts/Inter-SemiBold.otf"));
    let icons = FontData::from_static(&super::icons::icon::FONT);
    let hangul = FontData::from_static(include_bytes!("../../assets/fonts/NotoSansKR-Regular.otf"));
    let stand_in = FontData::from_static(include_bytes!("../../assets/fonts/hangul-stand-in.otf"));
    let mut fallbacks = vec!["icons".to_owned(), "hangul".to_owned(), "stand-in".to_owned()];
    // egui brings fonts of its own only on the desktop.
    fallbacks.extend(fonts.families.remove(&FontFamily::Proportional).unwrap_or_default());
    fallbacks.push("Hack".to_owned());
    let added = [
        ("regular", regular),
        ("bold", strong),
        ("icons", icons),
        ("hangul", hangul),
        ("stand-in", stand_in),
        ("Hack", FontData::from_static(epaint_default_fonts::HACK_REGULAR)),
    ];
    for (name, data) in added {
        fonts.font_data.insert(name.into(), data.into());
    }
    for (family, first) in [
        (FontFamily::Proportional, "regular"),
        (FontFamily::Name("bold".into()), "bold"),
        (FontFamily::Monospace, "Hack"),
    ] {
        fonts.families.insert(family, [&[first.to_owned()], &fallbacks[..]].concat());
    }
    fonts
}

pub fn apply(context: &Context) {
    context.set_theme(Theme::Dark);
    context.set_fonts(fonts());
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A button that is held, or let go during a slow frame, is still clicked.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    context.all_styles_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, FontId::proportional(12.0)),
            (TextStyle::Body, FontId::proportional(13.5)),
            (TextStyle::Button, FontId::proportional(13.5)),
            (TextStyle::Heading, bold(19.0)),
            (TextStyle::Monospace, FontId::monospace(13.0)),
        ]
        .into();
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(6.0, 7.0);
        style.spacing.button_padding = vec2(10.0, 5.0);
        style.spacing.interact_size.y = 28.0;
        style.spacing.window_margin = Margin::same(14);
        style.spacing.menu_margin = Margin::same(8);
        style.spacing.tooltip_width = 320.0;
        // A bright bar is always there to say that an area scrolls.
        style.spacing.scroll = ScrollStyle {
            foreground_color: true,
            floating_width: 4.0,
            floating_allocated_width: 8.0,
            dormant_handle_opacity: 0.55,
            active_handle_opacity: 0.7,
            ..ScrollStyle::thin()
        };

        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill) = (PANEL, PANEL);
        (visuals.extreme_bg_color, visuals.faint_bg_color) = (BACKGROUND, CARD);
        (visuals.weak_text_color, visuals.hyperlink_color) = (Some(MUTED), PLAYER);
        visuals.window_stroke = Stroke::new(1.0, LINE);
        (visuals.window_corner_radius, visuals.menu_corner_radius) = (10.into(), 8.into());
        (visuals.window_shadow, visuals.popup_shadow) = (Shadow::NONE, Shadow::NONE);
        (visuals.selection.bg_fill, visuals.selection.stroke) = (SELECTED, Stroke::new(1.0, TEXT));
        // A blinking caret would keep the window awake.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        for (widget, fill, outline) in [
            (&mut widgets.noninteractive, PANEL, LINE),
            (&mut widgets.inactive, tint(CARD, LINE, 0.3), Color32::TRANSPARENT),
            (&mut widgets.hovered, LINE, Color32::TRANSPARENT),
            (&mut widgets.open, LINE, Color32::TRANSPARENT),
            (&mut widgets.active, LINE, PLAYER),
        ] {
            (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
            (widget.bg_stroke, widget.fg_stroke) =
                (Stroke::new(1.0, outline), Stroke::new(1.5, TEXT));
            (widget.corner_radius, widget.expansion) = (6.into(), 0.0);
        }
        widgets.inactive.bg_fill = LINE;
    });
}
