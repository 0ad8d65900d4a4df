//! A game rests between moves. Meanwhile the effects of its last step go on fading.

/// How fast the effects fade, in steps a second.
const SPEED: f64 = 3.0;

/// After this many steps, every effect is over.
const LONGEST: f64 = 3.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Fading {
    pub step: u64,
    /// How long the game has rested on that step, in steps.
    pub rested: f64,
}

impl Fading {
    /// The state in which this step's effects have faded completely.
    pub fn finished(step: u64) -> Self {
        Self { step, rested: LONGEST }
    }

    /// The fading after some more seconds on a step, or `None` if it has already finished.
    pub fn later(self, step: u64, seconds: f64) -> Option<Self> {
        let rested = if step == self.step { self.rested } else { 0.0 };
        if rested >= LONGEST {
            return None;
        }
        Some(Self { step, rested: (rested + seconds * SPEED).min(LONGEST) })
    }
}
