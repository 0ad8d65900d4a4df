//! A file that takes long to draw, and so is drawn piece by piece.

use std::io;

/// A file that is drawn piece by piece.
pub trait Rendering {
    /// Draws the next piece, and says how much is done. `None` means that nothing was left.
    fn advance(&mut self) -> io::Result<Option<f32>>;
    fn into_bytes(self: Box<Self>) -> io::Result<Vec<u8>>;
}

/// A picture that can be exported.
pub trait Export: Send + Sync {
    fn extension(&self) -> &'static str;
    fn begin(&self) -> io::Result<Box<dyn Rendering>>;
}
