//! What must be true of every screen as it is laid out. Each check returns its faults in words.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Shape, WidgetRect, accesskit::Role};

use super::screens::WindowSize;
use crate::{
    board::{canvas::Canvas, egui_types::to_pos, quads::Quads},
    lesson::step::Chapter,
    lesson_view::lesson_page::LessonPage,
    modes::testing::Panels,
    shell::{key_focus::KeyFocus, notices::Notices, slots::Sheets},
    stage::marks::Highlighted,
    widgets::{
        access,
        outline::{Element, Outline},
    },
};

/// Rounding moves an edge by less than this many points.
const SLACK: f32 = 1.5;

/// A board that is lower or narrower than this shows nothing that can be told apart.
const LEAST_BOARD: f32 = 60.0;

pub fn elements(panels: &Panels) -> Vec<Element> {
    panels.0.ctx.plugin::<Outline>().lock().0.clone()
}

pub fn is_control(element: &Element) -> bool {
    !matches!(element.role, Role::Label | Role::Image | Role::ProgressIndicator)
}

/// Runs frames for as long as egui asks for them, as the window does.
pub fn come_to_rest(panels: &mut Panels) -> Vec<String> {
    for _ in 0..40 {
        panels.0.step();
        if !panels.0.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay.is_zero() {
            let before = elements(panels);
            panels.0.step();
            let moved =
                elements(panels).into_iter().find(|it| is_control(it) && !before.contains(it));
            return Vec::from_iter(
                moved.map(|it| format!("“{}” moves after the last frame", it.name)),
            );
        }
    }
    vec![format!("the window never sleeps: {:?}", panels.0.ctx.repaint_causes())]
}

pub fn check_controls(panels: &Panels, size: WindowSize) -> Vec<String> {
    let context = &panels.0.ctx;
    let widgets = access::reachable_before(context);
    let (elements, mut faults) = (elements(panels), Vec::new());
    let mut controls: Vec<(&Element, &WidgetRect)> = Vec::new();
    for widget in &widgets {
        let Some(element) = elements.iter().find(|element| element.id == widget.id) else {
            if widget.sense.senses_click() && !is_background(widget) && !is_scroll_bar(widget) {
                faults.push(format!("a control at {} has no role", widget.rect));
            }
            continue;
        };
        let name = &element.name;
        if !is_whole_or_scrolls(widget, &widgets, context.content_rect()) {
            faults.push(format!(
                "“{name}” is clipped from {} to {}",
                widget.rect, widget.interact_rect
            ));
        }
        if !is_control(element) {
            continue;
        }
        if !name.contains(char::is_alphanumeric) {
            faults.push(format!("a {:?} has the name “{name}”", element.role));
        }
        if size.is_phone() && widget.rect.size().min_elem() * size.zoom() < 24.0 {
            faults.push(format!("“{name}” is too small for a finger"));
        }
        for (other, its_widget) in &controls {
            let shared = widget.interact_rect.intersect(its_widget.interact_rect);
            if widget.layer_id == its_widget.layer_id && shared.size().min_elem() > SLACK {
                faults.push(format!("“{name}” overlaps “{}”", other.name));
            }
        }
        controls.push((element, widget));
    }
    faults
}

/// A menu, a tooltip, a dialog and the shade behind a dialog take clicks, so that none falls through.
fn is_background(widget: &WidgetRect) -> bool {
    match widget.layer_id.order {
        egui::Order::Background => false,
        egui::Order::Tooltip => true,
        _ => widget.rect.size().min_elem() > 40.0,
    }
}

fn is_scroll_bar(widget: &WidgetRect) -> bool {
    widget.sense.senses_drag() && widget.rect.size().min_elem() <= 12.0
}

/// Each edge that is cut off must lie at an end of a scroll bar.
fn is_whole_or_scrolls(widget: &WidgetRect, all: &[WidgetRect], screen: egui::Rect) -> bool {
    let (whole, seen) = (widget.rect, widget.interact_rect.intersect(screen));
    let bars = all.iter().filter(|it| it.layer_id == widget.layer_id && is_scroll_bar(it));
    let is_fine = |edge: fn(&egui::Rect) -> f32, is_upright: bool| {
        let ends_bar = |bar: &WidgetRect| {
            let is_beside = if is_upright {
                bar.rect.height() > bar.rect.width() && bar.rect.right() + SLACK > seen.right()
            } else {
                bar.rect.width() > bar.rect.height()
            };
            // A list of rows ends up to one row before its bar does.
            is_beside && (edge(&bar.interact_rect) - edge(&seen)).abs() < 28.0
        };
        (edge(&whole) - edge(&seen)).abs() < SLACK || bars.clone().any(ends_bar)
    };
    // A text field also lies under its own scroll bar.
    let is_under_bar = whole.right() - seen.right() < 12.0
        && bars.clone().any(|bar| bar.rect.x_range().expand(SLACK).contains(seen.right()));
    is_fine(egui::Rect::top, true)
        && is_fine(egui::Rect::bottom, true)
        && is_fine(egui::Rect::left, false)
        && (is_fine(egui::Rect::right, false) || is_under_bar)
}

/// Each board has figures, and neither its middle nor a pinned entity is painted over.
pub fn check_boards(panels: &mut Panels) -> Vec<String> {
    // A lesson's last chapter has a chart in place of its board.
    let is_chart = panels
        .kraj()
        .marks::<LessonPage>()
        .iter()
        .any(|page| page.now().chapter == Chapter::Largest);
    let has_board = panels.kraj().scene().replay.is_some() && !is_chart;
    let world = panels.kraj().world_mut();
    let has_sheet = world.query::<&Sheets>().iter(world).any(|sheets| sheets.open.is_some());
    let is_covered =
        world.resource::<KeyFocus>().is_covered || !world.resource::<Notices>().0.is_empty();
    if !has_board || has_sheet {
        return Vec::new();
    }
    let Some(canvas) = world.get_resource::<Canvas>() else { return Vec::new() };
    let boards = [("live", Some(canvas.regions.board)), ("solver's", canvas.regions.solver_board)];
    let (figures, mut faults) = (places_of_figures(world), Vec::new());
    let mut must_show = places_of_pinned(world);
    for (name, board) in boards {
        let Some(board) = board else { continue };
        if board.size().min_element() < LEAST_BOARD {
            faults.push(format!("the {name} board is only {}", board.size()));
        }
        if !figures.iter().any(|&place| board.contains(place)) {
            faults.push(format!("the {name} board has no figure"));
        }
        must_show.push(board.center());
    }
    if !is_covered && must_show.into_iter().any(|place| is_painted_over(panels, to_pos(place))) {
        faults.push("a board, or the pinned entity, is painted over".into());
    }
    faults
}

fn places_of_figures(world: &mut World) -> Vec<Vec2> {
    let mut places = Vec::new();
    for (transform, (quads, sprite)) in
        world.query::<(&Transform, AnyOf<(&Quads, &Sprite)>)>().iter(world)
    {
        if sprite.is_some() {
            places.push(on_screen(transform));
        }
        // The ground is at depth 0.
        if let Some(quads) = quads
            && transform.translation.z > 0.0
        {
            places.extend(quads.all.iter().map(|quad| quad[0].at.midpoint(quad[3].at)));
        }
    }
    places
}

fn places_of_pinned(world: &mut World) -> Vec<Vec2> {
    let mut marks = world.query::<&Highlighted>();
    let entities = marks.iter(world).flat_map(|lit| &lit.0);
    entities.filter_map(|&entity| world.get(entity)).map(on_screen).collect()
}

fn on_screen(transform: &Transform) -> Vec2 {
    vec2(transform.translation.x, -transform.translation.y)
}

/// A plate that is higher than a label hides what is under it.
fn is_painted_over(panels: &Panels, place: Pos2) -> bool {
    fn hides(shape: &Shape, place: Pos2) -> bool {
        match shape {
            Shape::Vec(shapes) => shapes.iter().any(|shape| hides(shape, place)),
            Shape::Rect(plate) => {
                plate.fill.is_opaque() && plate.rect.height() > 40.0 && plate.rect.contains(place)
            }
            _ => false,
        }
    }
    panels
        .0
        .output()
        .shapes
        .iter()
        .any(|it| it.clip_rect.contains(place) && hides(&it.shape, place))
}

/// Presses Tab until it has reached every control that was enabled, or has gone round once.
pub fn check_tab(panels: &mut Panels) -> Vec<String> {
    let mut unreached = elements(panels);
    let steps = 2 * unreached.len() + 4;
    let screen = panels.0.ctx.content_rect();
    unreached.retain(|it| is_control(it) && it.is_enabled);
    let mut faults = Vec::new();
    for _ in 0..steps {
        if unreached.is_empty() {
            break;
        }
        let (key, modifiers) = (egui::Key::Tab, egui::Modifiers::NONE);
        for pressed in [true, false] {
            let tab =
                egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            panels.0.input_mut().events.push(tab);
        }
        panels.0.step();
        let Some(focused) = elements(panels).into_iter().find(|it| it.has_focus) else { continue };
        unreached.retain(|it| it.id != focused.id);
        if !screen.intersects(focused.rect) {
            panels.0.run_steps(3);
            if elements(panels).iter().any(|it| it.has_focus && !screen.intersects(it.rect)) {
                faults.push(format!("Tab does not scroll to “{}”", focused.name));
            }
        }
    }
    panels.0.ctx.memory_mut(|memory| memory.stop_text_input());
    faults.extend(unreached.iter().map(|it| format!("Tab does not reach “{}”", it.name)));
    faults
}
