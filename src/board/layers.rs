//! The meshes that belong to no live entity, from the ground up.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{canvas::Canvas, quads::Quads};
use crate::stage::frame::Frame;

pub(super) fn plugin(app: &mut App) {
    use Layer::*;
    let layers = [Ground, Floor, Paths, Figures, Effects, Card, SolverBoard];
    let layers = layers
        .map(|layer| app.world_mut().spawn(Quads::at_depth(layer.depth())).insert(layer).id());
    app.insert_resource(Layers(layers))
        .add_systems(Update, wipe.after(Frame::Dress).before(Frame::Measure));
}

#[derive(Component, Clone, Copy)]
pub enum Layer {
    Ground,
    /// The layer of scorch marks, light and shadow, and the marks of a game.
    Floor,
    Paths,
    Figures,
    Effects,
    Card,
    SolverBoard,
}

impl Layer {
    /// A live entity lies a fraction above the layer that it belongs to.
    pub fn depth(self) -> f32 {
        self as u8 as f32
    }
}

#[derive(Resource)]
pub struct Layers([Entity; 7]);

#[derive(SystemParam)]
pub struct Brush<'w, 's> {
    layers: Res<'w, Layers>,
    meshes: Query<'w, 's, &'static mut Quads, With<Layer>>,
}

impl Brush<'_, '_> {
    pub fn on(&mut self, layer: Layer) -> &mut Quads {
        self.meshes
            .get_mut(self.layers.0[layer as usize])
            .expect("layers are never despawned")
            .into_inner()
    }
}

fn wipe(meshes: Query<&mut Quads>, canvas: Option<Res<Canvas>>) {
    for mut quads in meshes {
        quads.all.clear();
        if let Some(canvas) = &canvas {
            quads.clip = canvas.rect();
            quads.pixels_per_point = canvas.painter.pixels_per_point();
        }
    }
}
