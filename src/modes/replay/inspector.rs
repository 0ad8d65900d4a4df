//! A card that shows a live entity's components. It follows the pointer, and a click pins it beside
//! the board, where it hides nothing.

use bevy::{ecs::query::QueryData, prelude::*};
use bevy_egui::egui::{
    self, Align, Align2, Area, FontId, Frame, Grid, Id, Layout, Order, RichText, Stroke,
    TextFormat, Ui, text::LayoutJob,
};

use super::systems::StripState;
use crate::{
    board::{theme, view::Hovered},
    case::Problem,
    live::{
        StepTrace,
        arduino::{Player, Position, Robot},
        pattern::Overlay,
        short_name,
        snake::{Cast, Ending, Head, Leg},
    },
    shell::{
        cases::{CaseChanged, Change},
        layout::board_input::BoardInput,
        mode::Mode,
        slots::{Egui, PanelOrder, Slots},
        touch::Touch,
    },
    stage::{mark_entity::MarkEntity, marks::Highlighted},
    text::{self, t},
    widgets::buttons::icon_button,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (pin_clicked, show_hovered, highlight).chain();
    app.init_resource::<Pinned>()
        .add_observer(unpin_for_new_case)
        .add_systems(Update, unpin.run_if(state_changed::<Problem>).before(pin_clicked))
        .add_systems(Update, systems.run_if(in_state(Mode::Replay)).in_set(PanelOrder::OverBoard));
}

/// Stepping back spawns every entity anew, so a kept card knows its entity by its name.
#[derive(Resource, Default)]
pub struct Pinned(Option<Name>);

#[derive(QueryData)]
pub struct Inspected {
    entity: Entity,
    name: &'static Name,
    kind: AnyOf<(&'static Player, &'static Robot, &'static Head, &'static Leg, &'static Overlay)>,
    position: Option<&'static Position>,
    cast: Option<&'static Cast>,
    transform: Option<&'static Transform>,
    has_sprite: Has<Sprite>,
}

/// A component's name, and the name and the value of each of its fields.
type ComponentRows = (&'static str, Vec<(&'static str, String)>);

impl InspectedItem<'_, '_> {
    fn title(&self) -> String {
        t!("entity", id = self.entity.to_string())
    }

    fn components(&self) -> Vec<ComponentRows> {
        let (cell, point) = (text::replay::cell, text::point);
        let (player, robot, head, leg, overlay) = self.kind;
        let mut all = Vec::new();
        if let Some(Player { caught }) = player {
            all.push((short_name::<Player>(), vec![("caught", format!("{caught:?}"))]));
        }
        if let Some(&Robot { number, aim }) = robot {
            all.push((
                short_name::<Robot>(),
                vec![("number", number.to_string()), ("aim", cell(aim))],
            ));
        }
        if let Some(position) = self.position {
            all.push((
                short_name::<Position>(),
                vec![("cell", cell(position.cell)), ("from", cell(position.from))],
            ));
        }
        if let Some(head) = head {
            let fields = vec![
                ("cell", point(head.cell)),
                ("heading", format!("{:?}", head.heading)),
                ("turns", head.turns.to_string()),
                ("travelled", head.travelled.to_string()),
                (
                    "ending",
                    match head.ending {
                        Some(Ending::Hit(obstacle)) => text::live::obstacle(obstacle),
                        Some(ending) => format!("{ending:?}"),
                        None => "None".into(),
                    },
                ),
            ];
            all.push((short_name::<Head>(), fields));
        }
        if let Some(cast) = self.cast {
            let hit = cast.hit.map_or("None".into(), |hit| {
                format!("{}, {}", text::live::obstacle(hit.obstacle), hit.distance)
            });
            let fields = vec![
                ("reach", cast.reach.to_string()),
                ("candidates", cast.candidates.len().to_string()),
                ("hit", hit),
            ];
            all.push((short_name::<Cast>(), fields));
        }
        if let Some(leg) = leg {
            let fields = vec![
                ("number", leg.number.to_string()),
                ("from", point(leg.from)),
                ("to", point(leg.to)),
                ("heading", format!("{:?}", leg.heading)),
            ];
            all.push((short_name::<Leg>(), fields));
        }
        if let Some(overlay) = overlay {
            let fields = match overlay.poses {
                Some([_, now]) => vec![
                    ("pivot", point(now.pivot)),
                    ("anchor", point(now.anchor)),
                    ("quarter_turns", now.quarter_turns.to_string()),
                ],
                None => vec![("poses", "None".into())],
            };
            all.push((short_name::<Overlay>(), fields));
        }
        if let Some(transform) = self.transform {
            let Vec3 { x, y, z } = transform.translation;
            all.push((
                short_name::<Transform>(),
                vec![("translation", format!("{x:.0}, {y:.0}, {z:.1}"))],
            ));
        }
        if self.has_sprite {
            all.push((short_name::<Sprite>(), Vec::new()));
        }
        all
    }
}

fn unpin(mut pinned: ResMut<Pinned>) {
    pinned.0 = None;
}

fn unpin_for_new_case(changed: On<CaseChanged>, mut pinned: ResMut<Pinned>) {
    if changed.owner == Mode::Replay
        && !matches!(changed.change, Change::Rules { .. } | Change::Refused)
    {
        pinned.0 = None;
    }
}

/// A click on an entity keeps its card open. A click on anything else closes the card.
fn pin_clicked(
    mut pinned: ResMut<Pinned>,
    input: Res<BoardInput>,
    hovered: Res<Hovered>,
    entities: Query<Inspected>,
) {
    if input.is_clicked {
        let clicked = hovered.entity.and_then(|entity| entities.get(entity).ok());
        pinned.0 = clicked.map(|entity| entity.name.clone());
    }
}

/// The band only grows while one entity is pinned, so that the board keeps still during a replay.
pub fn show_pinned(
    mut slots: Slots,
    mut pinned: ResMut<Pinned>,
    mut height: Local<f32>,
    entities: Query<Inspected>,
) {
    let Some(name) = &pinned.0 else {
        *height = 0.0;
        return;
    };
    let entity = entities.iter().find(|entity| entity.name == name);
    let mut job = in_one_paragraph(entity.as_ref());
    job.wrap.max_width = slots.band_width() - 40.0;
    let words = slots.context().fonts_mut(|fonts| fonts.layout_job(job));
    *height = height.max(words.size().y.max(28.0) + 10.0);
    slots.band("pinned entity", *height, |ui| {
        ui.add_space(4.0);
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            if icon_button(ui, "✗", t!("entity-unpin"), false).clicked() {
                pinned.0 = None;
            }
            ui.with_layout(Layout::left_to_right(Align::Min), |ui| ui.label(words));
        });
    });
}

fn in_one_paragraph(entity: Option<&InspectedItem>) -> LayoutJob {
    let mut job = LayoutJob::default();
    let Some(entity) = entity else {
        job.append(&t!("entity-absent"), 0.0, TextFormat::simple(theme::bold(12.5), theme::TEXT));
        return job;
    };
    job.append(&entity.title(), 0.0, TextFormat::simple(theme::bold(12.5), theme::TEXT));
    let mut add = |words: String, colour| {
        job.append(&words, 0.0, TextFormat::simple(FontId::monospace(11.5), colour));
    };
    for (component, fields) in entity.components() {
        add(format!("  {component}"), theme::PLAYER);
        for (field, value) in fields {
            add(format!(" {field}\u{a0}"), theme::MUTED);
            add(value.replace(' ', "\u{a0}"), theme::TEXT);
        }
    }
    job
}

fn show_hovered(
    pinned: Res<Pinned>,
    context: Res<Egui>,
    input: Res<BoardInput>,
    hovered: Res<Hovered>,
    touch: Res<Touch>,
    entities: Query<Inspected>,
) {
    let entity = hovered.entity.and_then(|entity| entities.get(entity).ok());
    let (Some(entity), Some(pointer)) = (entity, context.pointer_hover_pos()) else { return };
    if !input.is_hovered || touch.is_used || pinned.0.as_ref() == Some(entity.name) {
        return;
    }
    // The card stands on the side of the pointer that has more room.
    let (pivot, side) = if pointer.x < input.rect.center().x {
        (Align2::LEFT_TOP, 1.0)
    } else {
        (Align2::RIGHT_TOP, -1.0)
    };
    let area = Area::new(Id::new("hovered entity")).order(Order::Tooltip).interactable(false);
    area.pivot(pivot)
        .fixed_pos(pointer + egui::vec2(24.0 * side, 6.0))
        .show(&context, |ui| card(ui, &entity, hovered.words.as_deref()));
}

/// `place` says where on the board the pointer is.
fn card(ui: &mut Ui, entity: &InspectedItem, place: Option<&str>) {
    let frame = Frame::new()
        .fill(theme::PANEL)
        .stroke(Stroke::new(1.0, theme::LINE))
        .corner_radius(8)
        .inner_margin(8);
    frame.show(ui, |ui| {
        ui.set_width(226.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        if let Some(place) = place {
            ui.label(place);
        }
        ui.label(RichText::new(entity.title()).font(theme::bold(12.5)));
        let grid = Grid::new("components").min_row_height(0.0).min_col_width(0.0);
        grid.spacing([8.0, 1.0]).show(ui, |ui| {
            let code =
                |words: &str, colour| RichText::new(words).monospace().size(11.0).color(colour);
            for (component, fields) in entity.components() {
                ui.label(code(component, theme::PLAYER));
                ui.end_row();
                for (field, value) in fields {
                    ui.label(code(&format!(" {field}"), theme::MUTED));
                    ui.label(code(&value, theme::TEXT));
                    ui.end_row();
                }
            }
        });
        ui.label(RichText::new(t!("entity-click")).size(11.0).color(theme::BLAST));
    });
}

/// Lights the entity whose card is kept open, and those that the strip points out.
fn highlight(
    mut marks: MarkEntity<Highlighted>,
    pinned: Res<Pinned>,
    strip: Res<StripState>,
    trace: Option<Res<StepTrace>>,
    entities: Query<Inspected>,
) {
    let mut lit = Vec::new();
    if let Some(trace) = &trace {
        lit.extend(strip.changed_entities(trace));
    }
    if let Some(name) = &pinned.0 {
        lit.extend(entities.iter().find(|entity| entity.name == name).map(|found| found.entity));
    }
    marks.show(Mode::Replay, if lit.is_empty() { None } else { Some(Highlighted(lit)) });
}
