//! Keeps the entities of a mode's [marks](super::marks) up to date.

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    prelude::*,
};

use super::scene::Scene;

#[derive(SystemParam)]
pub struct MarkEntity<'w, 's, Mark: Component<Mutability = Mutable>> {
    commands: Commands<'w, 's>,
    shown: Query<'w, 's, (Entity, &'static mut Mark)>,
}

impl<Mark: Component<Mutability = Mutable> + PartialEq> MarkEntity<'_, '_, Mark> {
    /// Makes these the only marks of their type. They are despawned when `owner` is left.
    pub fn show(&mut self, owner: impl States, wanted: impl IntoIterator<Item = Mark>) {
        let mut wanted = wanted.into_iter();
        let mut has_changed = false;
        for (entity, mut shown) in &mut self.shown {
            if let Some(mark) = wanted.next() {
                has_changed |= shown.set_if_neq(mark);
            } else {
                self.commands.entity(entity).despawn();
                has_changed = true;
            }
        }
        for mark in wanted {
            self.commands.spawn((mark, DespawnOnExit(owner.clone())));
            has_changed = true;
        }
        if has_changed {
            // A changed scene keeps the window awake until the change is on the screen.
            self.commands.queue(|world: &mut World| world.resource_mut::<Scene>().set_changed());
        }
    }
}
