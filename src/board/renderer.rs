//! Hands the board to Bevy's renderer: the camera, and a mesh for each set of quads.

use bevy::{
    asset::{RenderAssetUsages, load_internal_asset, uuid_handle},
    camera::visibility::NoFrustumCulling,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    mesh::{Indices, MeshVertexBufferLayoutRef, PrimitiveTopology},
    prelude::*,
    render::render_resource::{
        AsBindGroup, BlendState, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use super::{
    atlas::{self, Atlas},
    canvas::Canvas,
    palette,
    quads::{CORNERS, Quads, Vertex},
};
use crate::stage::frame::Frame;

const SHADER: Handle<Shader> = uuid_handle!("5b0e7d0c-6f0b-4b7e-9d53-6b72616a0001");

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "quads.wgsl", Shader::from_wgsl);
    app.add_plugins(Material2dPlugin::<QuadMaterial>::default())
        .insert_resource(ClearColor(palette::BACKGROUND.into()))
        .add_systems(Update, (match_points, upload).in_set(Frame::Present));
    let atlas = app.world().resource::<Atlas>().0.clone();
    let material = app.world_mut().add_asset(QuadMaterial { atlas });
    app.insert_resource(SharedMaterial(material));
}

/// A camera that looks at the window with the origin at the top left. The sprites smooth their own
/// edges.
pub fn camera() -> impl Bundle {
    let projection =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    (Camera2d, Projection::from(projection), Msaa::Off, Tonemapping::None, DebandDither::Disabled)
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct QuadMaterial {
    #[texture(0)]
    #[sampler(1)]
    atlas: Handle<Image>,
}

impl Material2d for QuadMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let targets = pipeline.fragment.iter_mut().flat_map(|it| &mut it.targets).flatten();
        for target in targets {
            target.blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        }
        Ok(())
    }
}

#[derive(Resource)]
struct SharedMaterial(Handle<QuadMaterial>);

/// What the entity's mesh holds.
#[derive(Component)]
struct Uploaded(Vec<[Vertex; 4]>);

/// Scales the camera so that one unit is one of egui's points, whatever the text size.
fn match_points(mut projection: Single<&mut Projection>, canvas: If<Res<Canvas>>) {
    let scale = 1.0 / canvas.painter.ctx().zoom_factor();
    if let Projection::Orthographic(old) = &**projection
        && old.scale != scale
    {
        **projection = OrthographicProjection { scale, ..old.clone() }.into();
    }
}

fn upload(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    material: Res<SharedMaterial>,
    entities: Query<(Entity, &Quads, Option<(&Mesh2d, &mut Uploaded, &mut Visibility)>)>,
) -> Result {
    for (entity, quads, shown) in entities {
        let Some((handle, mut uploaded, mut visibility)) = shown else {
            if !quads.all.is_empty() {
                let look = (Mesh2d(meshes.add(mesh(quads))), MeshMaterial2d(material.0.clone()));
                commands.entity(entity).insert((
                    look,
                    Uploaded(quads.all.clone()),
                    NoFrustumCulling,
                ));
            }
            continue;
        };
        visibility.set_if_neq(if quads.all.is_empty() {
            Visibility::Hidden
        } else {
            Visibility::Visible
        });
        if !quads.all.is_empty() && uploaded.0 != quads.all {
            uploaded.0.clone_from(&quads.all);
            meshes.insert(handle, mesh(quads))?;
        }
    }
    Ok(())
}

fn mesh(quads: &Quads) -> Mesh {
    let (vertices, [width, height]) = (quads.all.as_flattened(), atlas::SIZE.map(|it| it as f32));
    let places: Vec<_> = vertices.iter().map(|it| [it.at.x, -it.at.y, 0.0]).collect();
    let texels: Vec<_> =
        vertices.iter().map(|it| [it.texel.x / width, it.texel.y / height]).collect();
    let inks: Vec<_> = vertices.iter().map(|it| it.ink.to_f32_array()).collect();
    let indices = (0..6 * quads.all.len()).map(|index| (index / 6 * 4 + CORNERS[index % 6]) as u32);
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, texels)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, inks)
        .with_inserted_indices(Indices::U32(indices.collect()))
}
