//! The sizes that inputs are measured by, and how large each may be.

/// A page has one thread for both its work and its frames, so its limits are lower.
const ON_A_PAGE: bool = cfg!(target_family = "wasm");

/// A size that has a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Rows,
    Columns,
    Moves,
    HalfSide,
    Turns,
    Seconds,
    SnakePoints,
    TriggerPoints,
}

/// The least value, the judge's greatest, and the greatest that Kraj reads.
pub struct Limits {
    pub least: u32,
    pub judge: u32,
    pub kraj: u32,
}

impl Quantity {
    pub const fn limits(self) -> Limits {
        let (least, judge, page, desktop) = match self {
            Self::Rows | Self::Columns => (1, 100, 150, 1_000),
            Self::Moves => (0, 100, 500, 100_000),
            Self::HalfSide => (1, 100_000_000, 1_000_000_000, 1_000_000_000),
            Self::Turns => (0, 1_000, 2_000, 1_000_000),
            Self::Seconds => (1, 200_000_000, 2_000_000_000, 2_000_000_000),
            Self::SnakePoints | Self::TriggerPoints => (3, 500_000, 500_000, 5_000_000),
        };
        Limits { least, judge, kraj: if ON_A_PAGE { page } else { desktop } }
    }
}

/// The largest magnitude of a pattern's coordinate, for the judge and Kraj alike.
pub const COORDINATE: i32 = 1_000_000_000;

/// The largest input file, in mebibytes.
pub const FILE_MIB: u64 = if ON_A_PAGE { 32 } else { 256 };
