//! A screen reader cannot see into a canvas, so the page keeps a real element for each of egui's
//! texts and controls. `web/src/mirror.ts` is the other side.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{
    EguiInput, EguiPostUpdateSet,
    egui::{
        Event, Key, Modifiers,
        accesskit::{Action, ActionData, ActionRequest, TreeId},
    },
};
use serde::Deserialize;
use serde_json::json;

use crate::{
    platform::page,
    shell::slots::Egui,
    widgets::outline::{Element, Outline},
};

pub fn plugin(app: &mut App) {
    app.add_observer(pass_to_egui)
        .add_systems(PostUpdate, send.after(EguiPostUpdateSet::ProcessOutput));
}

/// What the user has done to one of the page's elements.
#[derive(Event, Deserialize)]
pub struct MirrorUsed {
    id: String,
    deed: Deed,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Deed {
    Press,
    Focus,
    Number(f64),
    Text(String),
}

fn name_in_page(element: &Element) -> String {
    format!("kraj-{:x}", element.id.value())
}

fn send(context: Res<Egui>, mut sent: Local<(Vec<Element>, f32)>) {
    let (outline, zoom) = (context.plugin_or_default::<Outline>(), context.zoom_factor());
    let elements = &outline.lock().0;
    if *elements == sent.0 && zoom == sent.1 {
        return;
    }
    let describe = |element: &Element| {
        let rect = element.rect * zoom;
        json!({
            "id": name_in_page(element),
            "role": format!("{:?}", element.role),
            "name": element.name,
            "text": element.text,
            "range": element.range,
            "isOn": element.is_on,
            "isEnabled": element.is_enabled,
            "hasFocus": element.has_focus,
            "box": [rect.left(), rect.top(), rect.width(), rect.height()],
        })
    };
    page::mirror(&json!(Vec::from_iter(elements.iter().map(describe))).to_string());
    *sent = (elements.clone(), zoom);
}

fn pass_to_egui(
    used: On<MirrorUsed>,
    context: Res<Egui>,
    mut input: Single<&mut EguiInput>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let outline = context.plugin_or_default::<Outline>();
    let Some(id) = outline.lock().0.iter().find(|it| name_in_page(it) == used.id).map(|it| it.id)
    else {
        return;
    };
    let request = |action, data| {
        let (target_tree, target_node) = (TreeId::ROOT, id.accesskit_id());
        Event::AccessKitActionRequest(ActionRequest { action, target_tree, target_node, data })
    };
    let key = |key, modifiers| Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    };
    input.events.extend(match &used.deed {
        Deed::Press => vec![request(Action::Click, None)],
        Deed::Focus => vec![request(Action::Focus, None)],
        Deed::Number(value) => {
            vec![request(Action::SetValue, Some(ActionData::NumericValue(*value)))]
        }
        // The field has the focus already, so its text is selected and typed over.
        Deed::Text(text) => vec![
            key(Key::A, Modifiers::COMMAND),
            key(Key::Backspace, Modifiers::NONE),
            Event::Paste(text.clone()),
        ],
    });
    redraw.write(RequestRedraw);
}
