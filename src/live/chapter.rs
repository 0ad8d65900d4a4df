//! The chapters of the lessons. They are named here, so that each mistake can lead to one.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub enum Chapter {
    #[default]
    Together,
    Pairs,
    Counting,
    Crawl,
    Legs,
    FinalLeg,
    Spell,
    StartOver,
    Slide,
    Table,
    Search,
    Reverse,
    Race,
    Largest,
}
