//! One calm dark theme: colours, fonts and egui's style.

use bevy_egui::egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke,
    TextStyle, Theme, style::ScrollStyle, vec2,
};

pub const fn hue(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const BACKGROUND: Color32 = hue(0x0e1218);
pub const PANEL: Color32 = hue(0x161c25);
pub const CARD: Color32 = hue(0x1f2733);
pub const LINE: Color32 = hue(0x2c3746);
pub const SELECTED: Color32 = hue(0x25536e);
pub const TEXT: Color32 = hue(0xe6ebf2);
pub const MUTED: Color32 = hue(0x97a3b6);
pub const FAINT: Color32 = hue(0x66748a);
/// The circuit board: its cells, its rim, its edge and traces, its lettering and its pads.
pub const BOARD: Color32 = hue(0x0d3035);
pub const RIM: Color32 = hue(0x0a272c);
pub const EDGE: Color32 = hue(0x1f6168);
pub const SILK: Color32 = hue(0x7fb0b2);
pub const BRASS: Color32 = hue(0xc9a25a);
pub const PLAYER: Color32 = hue(0x4cc9f0);
pub const ROBOT: Color32 = hue(0xff8c42);
pub const SNAKE: Color32 = hue(0x5fd38d);
pub const TRIGGER: Color32 = hue(0xb892ff);
pub const REVERSED: Color32 = hue(0xf29be4);
pub const BLAST: Color32 = hue(0xffd166);
pub const FAULT: Color32 = hue(0xff5d73);

/// Matches that overlap are neighbours in the order found, so they differ.
pub fn of_match(index: usize) -> Color32 {
    [TRIGGER, REVERSED, PLAYER, BLAST, ROBOT, TEXT][index % 6]
}

/// An opaque tint. Translucent colours would darken wherever a path overlaps itself.
pub fn tint(ground: Color32, colour: Color32, share: f32) -> Color32 {
    ground.lerp_to_gamma(colour, share)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// Hangul outside the common syllables is drawn as question marks, rather than as boxes.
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
        style.spacing.scroll = ScrollStyle::thin();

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
