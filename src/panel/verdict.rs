//! Whether the live run and the solver agree, as far as the user may know yet.

use crate::{
    text::t,
    workbench::{Activity, Workbench, chase::Standing, hunt},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    SoFar,
    Agree,
    Differ,
}

impl Verdict {
    /// `None` where there is no live run to compare.
    pub fn of(bench: &Workbench) -> Option<Self> {
        let timeline = &bench.shown_replay()?.timeline;
        let (step, ended) = match bench.activity() {
            Activity::Replay => {
                (bench.desk().playback.step(), bench.desk().playback.step() == timeline.length)
            }
            Activity::Chase => {
                (timeline.length, bench.arcade.game.as_ref()?.standing() != Standing::Playing)
            }
            Activity::Hunt => (timeline.length, bench.arcade.round.state == hunt::State::Over),
            Activity::Draw | Activity::Judge => (timeline.length, true),
        };
        let search =
            bench.arcade.round.search.as_ref().filter(|_| bench.activity() == Activity::Hunt);
        let hidden = bench.teaching
            && timeline.comparison.difference.as_ref().is_some_and(|it| step < it.step);
        let agrees =
            timeline.comparison.agrees() && search.is_none_or(|it| it.timeline.comparison.agrees());
        Some(match (agrees || hidden, ended) {
            (false, _) => Self::Differ,
            (true, true) => Self::Agree,
            (true, false) => Self::SoFar,
        })
    }

    pub fn words(self) -> String {
        match self {
            Self::SoFar => t!("verdict-so-far"),
            Self::Agree => t!("verdict-agree"),
            Self::Differ => t!("verdict-differ"),
        }
    }
}
