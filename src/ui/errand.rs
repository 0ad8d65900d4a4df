//! What a file is being chosen for.

use std::sync::Arc;

use crate::{app::exporting::Export, case::Case};

pub enum Errand {
    /// A page hands over the file itself, once it is picked.
    #[cfg(not(target_family = "wasm"))]
    Open,
    SaveCase(Case),
    Export(Arc<dyn Export>),
}
