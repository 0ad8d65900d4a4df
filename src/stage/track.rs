//! Whatever the transport can move through: a replay, or a lesson.

use super::pace::Pace;

pub trait Track {
    fn pace(&self) -> &Pace;
    /// The last step.
    fn length(&self) -> u64;
    fn event_before(&self, step: u64) -> Option<u64>;
    fn event_after(&self, step: u64) -> Option<u64>;
}
