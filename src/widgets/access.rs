//! What a control is called, and which controls the user can reach.

use bevy_egui::egui::{Context, LayerId, Response, WidgetRect, WidgetRects};

/// Gives a control the name that a screen reader says, in place of its icon or its value.
pub fn name(control: &Response, words: &str) {
    control.ctx.accesskit_node_builder(control.id, |node| node.set_label(words));
}

/// The widgets of the frame under way that no dialog or menu blocks, from back to front.
pub fn reachable_now(context: &Context) -> Vec<WidgetRect> {
    let layers = open_layers(context);
    context.viewport(|viewport| in_layers(&viewport.this_pass.widgets, &layers))
}

/// The same, of the frame that has just ended.
#[cfg(any(test, target_family = "wasm"))]
pub fn reachable_before(context: &Context) -> Vec<WidgetRect> {
    let layers = open_layers(context);
    context.viewport(|viewport| in_layers(&viewport.prev_pass.widgets, &layers))
}

fn in_layers(widgets: &WidgetRects, layers: &[LayerId]) -> Vec<WidgetRect> {
    layers.iter().flat_map(|&layer| widgets.get_layer(layer)).copied().collect()
}

fn open_layers(context: &Context) -> Vec<LayerId> {
    let mut layers = context.memory(|memory| {
        Vec::from_iter(memory.layer_ids().filter(|&layer| memory.allows_interaction(layer)))
    });
    layers.sort_by_key(|layer| layer.order);
    layers
}
