//! The app with no window, driven as the panels drive it.

use std::time::Duration;

use bevy::{
    app::Plugins,
    ecs::system::RunSystemOnce,
    prelude::*,
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
};

use super::{
    ProfileStore, arduino_game::GameCommand, game::Game, loaded::Origin, loading::CaseCommand,
    overview::Overview, scene::Scene,
};
use crate::{case::arduino::Move, platform::settings::Settings};

#[derive(Deref, DerefMut)]
pub struct Kraj(App);

impl Kraj {
    pub fn new() -> Self {
        Self::with(())
    }

    pub fn with<M>(plugins: impl Plugins<M>) -> Self {
        Self::start(App::new(), plugins)
    }

    /// With its profile in a folder.
    pub fn keeping(folder: &std::path::Path) -> Self {
        let mut app = App::new();
        app.insert_resource(ProfileStore::new(Settings::in_folder(folder)));
        Self::start(app, ())
    }

    pub fn start<M>(mut app: App, plugins: impl Plugins<M>) -> Self {
        app.add_plugins((TimePlugin, StatesPlugin, super::plugin, plugins))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        Self(app)
    }

    /// With no frame after it.
    pub fn trigger(&mut self, command: impl for<'a> Event<Trigger<'a>: Default>) -> &mut Self {
        self.world_mut().trigger(command);
        self.world_mut().flush();
        self
    }

    /// Also waits for the work that it starts. No time passes.
    pub fn send(&mut self, command: impl for<'a> Event<Trigger<'a>: Default>) -> &mut Self {
        self.trigger(command).wait(|app| !app.is_busy())
    }

    pub fn wait(
        &mut self,
        done: impl Fn(&Overview) -> bool + Copy + Send + Sync + 'static,
    ) -> &mut Self {
        for _ in 0..60_000 {
            self.update();
            if self.see(done) {
                return self;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("gave up waiting");
    }

    pub fn pass(&mut self, seconds: f64) -> &mut Self {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)));
        (0..(seconds * 20.0).round() as u32).for_each(|_| self.update());
        self.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        self
    }

    pub fn see<T: 'static>(&mut self, look: impl Fn(&Overview) -> T + Send + Sync + 'static) -> T {
        self.world_mut()
            .run_system_once(move |app: Overview| Some(look(&app)))
            .ok()
            .flatten()
            .unwrap()
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(CaseCommand::open(Origin::Bytes {
            name: "pasted".into(),
            bytes: text.into(),
            problem: None,
        }))
    }

    pub fn play(&mut self, digits: &str) -> &mut Self {
        for step in Move::from_digits(digits).unwrap() {
            self.send(GameCommand::Step(step));
        }
        self
    }

    pub fn game(&mut self) -> Game {
        self.see(|app| app.game().unwrap().clone())
    }

    /// The moves of the game, as digits.
    pub fn moves(&mut self) -> String {
        Move::digits(&self.game().case.moves)
    }

    pub fn scene(&self) -> &Scene {
        self.world().resource()
    }

    pub fn notices(&mut self) -> String {
        self.see(|app| app.notices.0.iter().map(|notice| notice.words.clone() + "\n").collect())
    }

    pub fn question(&mut self) -> Option<String> {
        self.see(|app| app.questions.open().map(|question| question.words.clone()))
    }
}
