//! What a file is being chosen for.

use std::sync::Arc;

use crate::{case::Case, export::Export};

pub enum FilePurpose {
    /// A page hands over the file itself, once it is picked.
    #[cfg(not(target_family = "wasm"))]
    Open,
    SaveCase(Case),
    Export(Arc<dyn Export>),
}
