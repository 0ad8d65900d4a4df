//! The app with no panels, driven by commands and a manual clock.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use bevy::{
    app::Plugins,
    input::{InputPlugin, keyboard::Key},
    prelude::*,
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
};

use crate::{
    case::{Case, Problem, arduino::Move},
    link::Link,
    modes,
    platform::storage::Storage,
    play::records::Records,
    shell::{
        self,
        cases::{CaseCommand, OpenCases},
        clipboard::Pasted,
        files::saving::Save,
        keys::{events::ModeKey, press::Press},
        mode::{Mode, Navigate},
        notices::Notices,
        profile::Profile,
        questions::Questions,
        requests::{BusyRequest, CaseRequest, LinkRequest, StillRunningRequest, ask},
        store::{BringBack, Document, Store, restoring, writing::Writer},
    },
    solver,
    stage::{self, loaded_case::Origin, open_case::OpenCase, scene::Scene},
    text::t,
};

/// A test fails if what it waits for has not happened after this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Deref, DerefMut)]
pub struct Kraj(App);

impl Kraj {
    pub fn new() -> Self {
        Self::start(App::new(), ())
    }

    pub fn in_mode(mode: Mode, problem: Problem) -> Self {
        let mut kraj = Self::new();
        kraj.send(Navigate::To(mode, problem));
        kraj
    }

    /// A new visit, which keeps its profile and its work in a folder.
    pub fn visit(folder: &Path) -> Self {
        Self::resume(folder, None)
    }

    /// Starts a new visit. The old visit gets no chance to quit.
    pub fn visit_again(mut self, folder: &Path) -> Self {
        self.settle();
        Self::visit(folder)
    }

    pub fn reload(mut self, folder: &Path) -> Self {
        let open = self.settle().get::<Store>().for_reload(&mut 0);
        Self::resume(folder, open.as_deref())
    }

    /// `reloaded` is what a page's tab had open.
    pub fn resume(folder: &Path, reloaded: Option<&str>) -> Self {
        let mut app = App::new();
        app.insert_resource(Writer::new(Storage::in_folder(folder)));
        let mut kraj = Self::start(app, ());
        restoring::resume(kraj.world_mut(), reloaded);
        kraj.settle();
        kraj
    }

    /// A new Kraj, into which a message with this link has been pasted.
    pub fn opening(link: &Link) -> Self {
        let mut kraj = Self::new();
        kraj.open(link);
        kraj
    }

    pub fn start<M>(mut app: App, plugins: impl Plugins<M>) -> Self {
        app.add_plugins((TimePlugin, StatesPlugin, InputPlugin))
            .add_plugins((stage::plugin, shell::plugin, modes::plugin, plugins))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        Self(app)
    }

    /// Triggers a command, and runs no frame after it.
    pub fn trigger(&mut self, command: impl for<'a> Event<Trigger<'a>: Default>) -> &mut Self {
        self.world_mut().trigger(command);
        self.world_mut().flush();
        self
    }

    /// Triggers a command, and waits for the work that it starts. No time passes in the app.
    pub fn send(&mut self, command: impl for<'a> Event<Trigger<'a>: Default>) -> &mut Self {
        self.trigger(command).wait(|kraj| !kraj.is_busy())
    }

    pub fn wait(&mut self, is_done: impl Fn(&mut Self) -> bool) -> &mut Self {
        let began = Instant::now();
        loop {
            self.update();
            if is_done(self) {
                return self;
            }
            assert!(began.elapsed() < PATIENCE, "gave up waiting");
            // In a long wait, quick frames would take a core from the work that is being waited for.
            let is_long = began.elapsed() > Duration::from_secs(1);
            std::thread::sleep(Duration::from_millis(if is_long { 20 } else { 1 }));
        }
    }

    /// Waits until the work is stored.
    pub fn settle(&mut self) -> &mut Self {
        self.wait(|kraj| !kraj.is_busy() && !ask::<StillRunningRequest>(kraj.world_mut()).0)
    }

    pub fn pass(&mut self, seconds: f64) -> &mut Self {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)));
        for _ in 0..(seconds * 20.0).round() as u32 {
            self.update();
        }
        self.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        self
    }

    pub fn open(&mut self, link: &Link) -> &mut Self {
        self.send(Pasted(format!("Try https://host/kraj/{}. It is fun", link.fragment().unwrap())))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        let origin = Origin::Bytes { name: "pasted".into(), bytes: text.into(), problem: None };
        self.send(CaseCommand::open(origin))
    }

    /// Gives a key to the mode in front.
    pub fn press(&mut self, place: KeyCode) -> &mut Self {
        let meaning = Key::Character("".into());
        self.send(ModeKey(Press { place, meaning, down: true, repeat: false, with: default() }))
    }

    /// Presses the numpad's key for each digit.
    pub fn play(&mut self, digits: &str) -> &mut Self {
        use KeyCode::*;
        let keys =
            [Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9];
        for digit in digits.bytes() {
            self.press(keys[usize::from(digit - b'1')]);
        }
        self
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.world().resource()
    }

    pub fn records(&self) -> &Records {
        self.get::<Profile>().records()
    }

    pub fn record(&mut self, change: impl Fn(&mut Records) + Send + Sync + 'static) -> &mut Self {
        self.world_mut().resource_mut::<Profile>().record(change);
        self
    }

    /// The texts in Recent, the latest first.
    pub fn recent(&self) -> Vec<String> {
        self.get::<Store>().recent().iter().map(|document| document.text.to_string()).collect()
    }

    /// Brings back the latest document in Recent that has these words in its text.
    pub fn bring_back(&mut self, words: &str) -> &mut Self {
        let recent = self.get::<Store>().recent();
        let found = recent.into_iter().find(|document| document.text.contains(words));
        let document: Document = found.unwrap_or_else(|| panic!("Recent lacks {words}")).clone();
        self.send(BringBack(document))
    }

    pub fn mode(&self) -> Mode {
        **self.get::<State<Mode>>()
    }

    pub fn problem(&self) -> Problem {
        **self.get::<State<Problem>>()
    }

    pub fn scene(&self) -> &Scene {
        self.get()
    }

    /// The case that the mode in front works on.
    pub fn open_case(&self) -> &OpenCase {
        self.get::<OpenCases>().of(self.mode(), self.problem())
    }

    pub fn marks<Mark: Component>(&mut self) -> Vec<&Mark> {
        let mut query = self.world_mut().query::<&Mark>();
        query.iter(self.world()).collect()
    }

    pub fn is_busy(&mut self) -> bool {
        ask::<BusyRequest>(self.world_mut()).0
    }

    /// The user does not wait for the check of the judge's limits, but its result moves the panels.
    pub fn is_validating(&self) -> bool {
        self.get::<OpenCases>().all().any(|open| open.validating.is_running())
    }

    pub fn case_to_save(&mut self) -> Result<Case, String> {
        ask::<CaseRequest>(self.world_mut()).0
    }

    /// Saves the case on screen. Returns the solver's answer to the saved input, and the saved answer.
    pub fn saved_answers(&mut self) -> [String; 2] {
        let (folder, case) = (tempfile::tempdir().unwrap(), self.case_to_save().unwrap());
        self.send(Save(case, folder.path().join("game")));
        let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
        [solver::solve(&read("game.in").parse().unwrap()).unwrap().to_string(), read("game.out")]
    }

    /// The moves of the arduino case on screen, as digits.
    pub fn moves(&mut self) -> String {
        let Ok(Case::Arduino(case)) = self.case_to_save() else {
            panic!("no arduino case is shown")
        };
        Move::digits(&case.moves)
    }

    pub fn link(&mut self) -> Link {
        ask::<LinkRequest>(self.world_mut()).0.unwrap()
    }

    /// Where the opening offers to continue.
    pub fn way_back(&mut self) -> Option<(Mode, Problem)> {
        assert_eq!(self.mode(), Mode::Opening);
        restoring::way_back(self.world_mut()).map(|way| (way.mode, way.problem))
    }

    /// The notices, without the one that tells of Recent.
    pub fn notices(&self) -> String {
        self.get::<Notices>()
            .0
            .iter()
            .filter(|notice| notice.words != t!("went-to-recent"))
            .map(|notice| notice.words.clone() + "\n")
            .collect()
    }

    pub fn question(&self) -> Option<String> {
        self.get::<Questions>().open().map(|question| question.words.clone())
    }
}
