//! Maps the plane to the screen in `f64`, since `f32` steps by 64 cells at 10^9.

use bevy::{math::DVec2, prelude::*, window::RequestRedraw};

use super::{bounds::Bounds, canvas::Canvas, screen::Margin};
use crate::{
    case::geometry::Point,
    stage::{
        camera::{Following, Framing},
        frame::Frame,
        marks::CameraShot,
    },
};

/// The largest scale to which a board is fitted, in points for each cell.
const LARGEST_FIT: f64 = 150.0;
const LARGEST_ZOOM: f64 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .init_resource::<Extent>()
        .init_resource::<Hovered>()
        .add_systems(Update, (aim, steer, take_shot, note_hover).chain().in_set(Frame::Camera));
}

/// What the scene tells the view.
#[derive(Resource, Default)]
pub struct Extent {
    pub whole: Bounds,
    pub action: Bounds,
    /// The room for the rim and the labels around the whole scene.
    pub margin: Margin,
    pub shake: Vec2,
}

/// What lies under the pointer, for whoever handles a click.
#[derive(Resource, Default)]
pub struct Hovered {
    pub point: Option<Point>,
    /// The segment of the pattern's snake that is under the pointer.
    pub segment: Option<u32>,
    /// The live entity that is under the pointer.
    pub entity: Option<Entity>,
    /// Words about what is under the pointer.
    pub words: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lens {
    pub centre: DVec2,
    /// The zoom, in points for each cell.
    pub scale: f64,
}

impl Lens {
    fn fitting(bounds: Bounds, rect: Rect, margin: Margin) -> Self {
        let inner = Bounds::of(rect - margin);
        let scale = (inner.size().max(DVec2::ONE) / bounds.size()).min_element().min(LARGEST_FIT);
        let shift = (Bounds::of(rect).centre() - inner.centre()) * DVec2::new(1.0, -1.0);
        Self { centre: bounds.centre() + shift / scale, scale }
    }

    /// Zooms about the one point that both lenses show in the same place.
    fn toward(self, goal: Self, share: f64) -> Self {
        let ratio = self.scale / goal.scale;
        let zoom = ratio.powf(share);
        let panned = if (ratio - 1.0).abs() < 1e-6 { share } else { (zoom - 1.0) / (ratio - 1.0) };
        Self { centre: self.centre.lerp(goal.centre, panned), scale: self.scale / zoom }
    }

    fn is_near(self, other: Self) -> bool {
        (self.scale / other.scale - 1.0).abs() < 1e-3
            && self.centre.distance(other.centre) * other.scale < 0.3
    }
}

#[derive(Resource)]
pub struct View {
    /// The board's part of the canvas.
    pub rect: Rect,
    pub lens: Lens,
    /// Where the lens is heading. `None` keeps everything in view, also while the window is
    /// resized.
    goal: Option<Lens>,
    shake: Vec2,
    /// The extent of the scene that the lens is on. When the scene changes, the lens jumps to the
    /// new one and does not fly.
    whole: Bounds,
}

impl Default for View {
    fn default() -> Self {
        let lens = Lens { centre: DVec2::ZERO, scale: 1.0 };
        Self {
            rect: Rect::default(),
            lens,
            goal: None,
            shake: Vec2::ZERO,
            whole: Bounds::default(),
        }
    }
}

impl View {
    /// The exact place on the screen's plane, which may be far off the screen.
    #[inline]
    pub fn project(&self, at: DVec2) -> DVec2 {
        let (offset, middle) =
            ((at - self.lens.centre) * self.lens.scale, self.rect.center() + self.shake);
        DVec2::new(f64::from(middle.x) + offset.x, f64::from(middle.y) - offset.y)
    }

    /// The place on the screen. Far points are pulled in to where `f32` is still exact, which is
    /// well off the screen.
    pub fn screen(&self, at: DVec2) -> Vec2 {
        let at = self.project(at).clamp(DVec2::splat(-2e4), DVec2::splat(2e4));
        vec2(at.x as f32, at.y as f32)
    }

    pub fn unproject(&self, at: Vec2) -> DVec2 {
        let offset = at - self.rect.center();
        self.lens.centre + DVec2::new(offset.x.into(), (-offset.y).into()) / self.lens.scale
    }

    pub fn cell_at(&self, at: Vec2) -> Option<Point> {
        let cell = self.unproject(at).round();
        if self.rect.contains(at) { Some(Point::new(cell.x as i32, cell.y as i32)) } else { None }
    }

    pub fn visible(&self) -> Bounds {
        Bounds::between(self.unproject(self.rect.min), self.unproject(self.rect.max))
    }
}

fn aim(
    mut view: ResMut<View>,
    mut framings: MessageReader<Framing>,
    mut redraw: MessageWriter<RequestRedraw>,
    canvas: Res<Canvas>,
    following: Res<Following>,
    extent: Res<Extent>,
) {
    let rect = canvas.regions.board;
    let fit = Lens::fitting(extent.whole, rect, extent.margin);
    let cut = view.whole != extent.whole || view.rect != rect;
    if let Some(&framing) = framings.read().last() {
        let close_up = Lens::fitting(extent.action, rect, Margin::same(100.0));
        // When the whole scene is already large enough to read, following only keeps the action
        // centred.
        let closes_in = framing == Framing::Focus && close_up.scale > 4.0 * fit.scale;
        view.goal = if closes_in { Some(close_up) } else { None };
    }
    (view.rect, view.whole) = (rect, extent.whole);
    view.shake = if canvas.calm { Vec2::ZERO } else { extent.shake };
    if following.0
        && let Some(goal) = &mut view.goal
    {
        goal.centre = extent.action.centre();
    }

    let goal = view.goal.unwrap_or(fit);
    let mut lens = view.lens.toward(goal, 1.0 - (-canvas.seconds * 10.0).exp());
    if following.0 && view.goal.is_some() {
        // The action may cross many screens in one frame, and the lens must not lose it.
        let slack = f64::from(rect.size().min_element()) * 0.35 / lens.scale;
        lens.centre = lens.centre.clamp(goal.centre - slack, goal.centre + slack);
    }
    if lens.is_near(goal) || cut && view.goal.is_none() {
        lens = goal;
    } else {
        redraw.write(RequestRedraw);
    }
    view.lens = lens;
}

/// The wheel zooms at the pointer, and dragging pans.
fn steer(mut view: ResMut<View>, canvas: Res<Canvas>, extent: Res<Extent>) {
    if canvas.zoom == 1.0 && canvas.drag.length() == 0.0 {
        return;
    }
    let fit = Lens::fitting(extent.whole, view.rect, extent.margin);
    let Lens { centre, scale: before } = view.lens;
    let scale = (before * f64::from(canvas.zoom)).clamp(fit.scale / 4.0, LARGEST_ZOOM);
    // A zoom that aims just outside the scene goes to the scene's edge. That is how the user
    // reaches a far corner.
    let middle = if view.goal.is_some() { centre } else { extent.whole.centre() };
    let anchor = canvas.hover.map_or(middle, |pointer| view.unproject(pointer));
    let anchor = anchor.clamp(extent.whole.min, extent.whole.max);
    let drag = DVec2::new((-canvas.drag.x).into(), canvas.drag.y.into()) / scale;
    let reach = extent.whole.grown(f64::from(view.rect.size().max_element()) * 0.5 / scale);
    let centre = (anchor + (centre - anchor) * before / scale + drag).clamp(reach.min, reach.max);
    view.lens = Lens { centre, scale };
    view.goal = Some(view.lens);
}

fn take_shot(mut view: ResMut<View>, shot: Single<&CameraShot>) {
    view.lens =
        Lens::fitting(Bounds::around(shot.centre, shot.radius), view.rect, Margin::default());
}

fn note_hover(view: Res<View>, canvas: Res<Canvas>, mut hovered: ResMut<Hovered>) {
    *hovered = Hovered { point: canvas.hover.and_then(|it| view.cell_at(it)), ..default() };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbouring_cells_stay_evenly_apart_at_the_far_corner() {
        let corner = DVec2::splat(1e9);
        let rect = Rect::from_corners(Vec2::ZERO, vec2(800.0, 600.0));
        let view = View { rect, lens: Lens { centre: corner, scale: 40.0 }, ..default() };
        let xs = [0.0, 1.0, 2.0].map(|back| view.screen(corner - back).x);
        assert_eq!(xs, [400.0, 360.0, 320.0]);
    }
}
