//! The screen as a list of named texts and controls, read from egui's AccessKit tree.

use std::collections::HashMap;

use bevy_egui::egui::{
    self, Context, FullOutput, Id, Rect,
    accesskit::{Node, NodeId, Role, Toggled},
};

use super::access::reachable_before;

/// A text or a control.
#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    pub id: Id,
    pub role: Role,
    pub name: String,
    /// The text of a field, or the choice of a picker.
    pub text: Option<String>,
    /// The value, the least and the most of a slider or a number's field.
    pub range: Option<[f64; 3]>,
    pub is_on: bool,
    pub is_enabled: bool,
    pub has_focus: bool,
    pub rect: Rect,
}

/// The elements of the last frame, in the order in which Tab reaches them. Adding this to a context
/// turns its AccessKit tree on.
#[derive(Default)]
pub struct Outline(pub Vec<Element>);

impl egui::Plugin for Outline {
    fn debug_name(&self) -> &'static str {
        "outline"
    }

    fn setup(&mut self, context: &Context) {
        context.enable_accesskit();
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        let Some(tree) = &output.platform_output.accesskit_update else { return };
        let nodes: HashMap<NodeId, &Node> =
            tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
        self.0.clear();
        for widget in reachable_before(context) {
            let Some(node) = nodes.get(&widget.id.accesskit_id()) else { continue };
            let (name, text) = match node.role() {
                Role::GenericContainer | Role::Unknown | Role::ScrollBar | Role::Pane => continue,
                Role::Label => (node.value(), None),
                _ => {
                    let label = node.labelled_by().first().and_then(|id| nodes.get(id));
                    (label.and_then(|label| label.value()).or(node.label()), node.value())
                }
            };
            let (least, most) = (node.min_numeric_value(), node.max_numeric_value());
            self.0.push(Element {
                id: widget.id,
                role: node.role(),
                name: without_icons(name.unwrap_or_default()),
                text: text.map(String::from),
                range: node
                    .numeric_value()
                    .map(|value| [value, least.unwrap_or(0.0), most.unwrap_or(value + 1.0)]),
                is_on: node.toggled() == Some(Toggled::True),
                is_enabled: !node.is_disabled(),
                has_focus: tree.focus == widget.id.accesskit_id(),
                rect: widget.rect,
            });
        }
    }
}

/// The icons are letters from Unicode's private area, which a screen reader cannot say.
fn without_icons(words: &str) -> String {
    words.replace(|letter| ('\u{e000}'..='\u{f8ff}').contains(&letter), "").trim().into()
}
