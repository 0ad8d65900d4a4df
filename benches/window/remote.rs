//! Drives the window from another thread, one frame at a time.

use std::{
    cell::Cell,
    sync::{Mutex, mpsc},
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    window::{PresentMode, RequestRedraw},
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::{EguiInput, egui};
use kraj::bench::{BusyRequest, CaseCommand, Origin, Scene, StripState, ask};

/// Runs at the start of a frame, and says whether the next frame must wait for another order.
type Order = Box<dyn FnOnce(&mut World) -> bool + Send>;

pub struct Remote {
    orders: mpsc::Sender<Order>,
    proxy: EventLoopProxy<WinitUserEvent>,
    attached: Cell<bool>,
}

pub fn run(script: impl FnOnce(&Remote) + Send + 'static) {
    let mut app = kraj::bench::app(None).expect("a display and a graphics adapter");
    let world = app.world_mut();
    world.query::<&mut Window>().single_mut(world).unwrap().present_mode = PresentMode::AutoNoVsync;
    let proxy = (**world.resource::<EventLoopProxyWrapper>()).clone();
    let (orders, inbox) = mpsc::channel::<Order>();
    let inbox = Mutex::new(inbox);
    app.add_systems(First, move |world: &mut World, mut waits: Local<bool>| {
        let inbox = inbox.lock().unwrap();
        if let Some(order) = if *waits { inbox.recv().ok() } else { inbox.try_recv().ok() } {
            *waits = order(world);
            world.write_message(RequestRedraw);
        }
    });
    std::thread::spawn(move || {
        let remote = Remote { orders, proxy, attached: Cell::new(false) };
        script(&remote);
        std::process::exit(0);
    });
    app.run();
}

impl Remote {
    /// Runs `action` as the next frame starts, and gives its result and that time.
    fn frame<T: Send + 'static>(
        &self,
        action: impl FnOnce(&mut World) -> T + Send + 'static,
    ) -> (T, Instant) {
        let (sender, result) = mpsc::channel();
        let order = move |world: &mut World| sender.send((action(world), Instant::now())).is_ok();
        self.orders.send(Box::new(order)).unwrap();
        if !self.attached.replace(true) {
            self.proxy.send_event(WinitUserEvent::WakeUp).unwrap();
        }
        result.recv().unwrap()
    }

    /// Lets the window run, or sleep, on its own until the next order.
    pub fn release(&self) {
        self.attached.set(false);
        self.orders.send(Box::new(|_| false)).unwrap();
    }

    /// The median time of that many frames.
    pub fn frames(&self, count: usize) -> Duration {
        median((0..=count).map(|_| self.frame(|_| ()).1).collect())
    }

    /// The time of the frame that carries the command out.
    pub fn send(&self, command: impl for<'a> Event<Trigger<'a>: Default>) -> Duration {
        let start = self.frame(move |world| trigger(world, command)).1;
        self.frame(|_| ()).1 - start
    }

    /// The time of every frame until the case is shown.
    pub fn load(&self, origin: Origin) -> Vec<Duration> {
        let mut starts = vec![self.frame(move |world| trigger(world, CaseCommand::open(origin))).1];
        loop {
            let (loading, start) = self.frame(|world| ask::<BusyRequest>(world).0);
            starts.push(start);
            if !loading {
                return starts.windows(2).map(|pair| pair[1] - pair[0]).collect();
            }
        }
    }

    pub fn fold_strip(&self, is_folded: bool) {
        self.frame(move |world| world.resource_mut::<StripState>().is_folded = Some(is_folded));
    }

    pub fn length(&self) -> u64 {
        self.frame(|world| world.resource::<Scene>().replay.as_ref().unwrap().timeline.length).0
    }

    /// As a pinch in the middle of the board would. Gives the time at which its frame starts.
    pub fn zoom(&self, factor: f32) -> Instant {
        let events =
            [egui::Event::PointerMoved(egui::pos2(627.0, 300.0)), egui::Event::Zoom(factor)];
        self.frame(|world| {
            world.query::<&mut EguiInput>().single_mut(world).unwrap().events.extend(events)
        })
        .1
    }

    /// The median time of that many frames, in each of which the camera moves.
    pub fn moving_frames(&self, count: usize) -> Duration {
        median(
            (0..=count)
                .map(|frame| self.zoom(if frame % 2 == 0 { 1.03 } else { 1.0 / 1.03 }))
                .collect(),
        )
    }
}

fn trigger(world: &mut World, command: impl for<'a> Event<Trigger<'a>: Default>) {
    world.trigger(command);
    world.flush();
}

fn median(starts: Vec<Instant>) -> Duration {
    let mut times: Vec<Duration> = starts.windows(2).map(|pair| pair[1] - pair[0]).collect();
    times.sort();
    times[times.len() / 2]
}
