//! What the panels see, and what they ask for.

use bevy::prelude::{Command, Event, World};

use super::forms::Forms;
use crate::{
    app::{arduino_game::GameCommand, overview::Overview},
    board::view::{Hovered, View},
    case::{Checkpoint, arduino::Move},
    live::{Clock, Moment},
};

/// Any of `app`'s commands, waiting to be triggered.
pub struct Action(Box<dyn FnOnce(&mut World) + Send>);

impl<E: for<'a> Event<Trigger<'a>: Default>> From<E> for Action {
    fn from(command: E) -> Self {
        Self(Box::new(|world| world.trigger(command)))
    }
}

impl Command for Action {
    type Out = ();

    fn apply(self, world: &mut World) {
        self.0(world);
    }
}

pub struct Screen<'a> {
    pub app: &'a Overview<'a>,
    pub live: Option<Live<'a>>,
    pub hovered: &'a Hovered,
    pub view: &'a View,
    pub forms: &'a mut Forms,
    /// The move under the pointer, on the keypad or on the board.
    pub hovered_move: Option<Move>,
    pub actions: Vec<Action>,
}

/// The state of the entities on the board.
#[derive(Clone, Copy)]
pub struct Live<'a> {
    pub moment: &'a Moment,
    pub clock: &'a Clock,
    pub latest: Option<&'a Checkpoint>,
}

impl Screen<'_> {
    pub fn send(&mut self, command: impl Into<Action>) {
        self.actions.push(command.into());
    }

    /// A click moves. A finger cannot hover, so its first tap previews and its second moves.
    pub fn choose(&mut self, step: Move) {
        let previews = self.forms.touch.is_used && self.forms.previewed_key != Some(step);
        self.forms.previewed_key = previews.then_some(step);
        self.send_if(!previews, GameCommand::Step(step));
    }

    pub fn send_if(&mut self, condition: bool, command: impl Into<Action>) {
        if condition {
            self.send(command);
        }
    }
}
