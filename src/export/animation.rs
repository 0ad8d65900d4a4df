//! Encodes frames as a GIF in which each holds only the pixels that changed.

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

/// Of the colour quantiser: 1 is finest, 30 is quickest.
const HASTE: i32 = 12;

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    size: [u16; 2],
    shown: Vec<[u8; 4]>,
    /// Held back, so that frames equal to it can lengthen it instead.
    pending: Option<Frame<'static>>,
}

impl Animation {
    pub fn new(size @ [width, height]: [u16; 2]) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            encoder,
            size,
            shown: vec![[0; 4]; usize::from(width) * usize::from(height)],
            pending: None,
        })
    }

    pub fn add(&mut self, pixels: Vec<[u8; 4]>, seconds: f64) -> Result<(), EncodingError> {
        let delay = ((seconds * 100.0).round() as u16).max(2);
        if let Some(pending) = self.pending.as_mut().filter(|_| pixels == self.shown) {
            pending.delay = pending.delay.saturating_add(delay);
            return Ok(());
        }
        let changes = pixels
            .iter()
            .zip(&self.shown)
            .map(|(&now, &before)| if now == before { [0; 4] } else { now });
        let frame = Frame::from_rgba_speed(
            self.size[0],
            self.size[1],
            &mut changes.flatten().collect::<Vec<u8>>(),
            HASTE,
        );
        self.shown = pixels;
        let earlier = self.pending.replace(Frame { delay, dispose: DisposalMethod::Keep, ..frame });
        earlier.map_or(Ok(()), |frame| self.encoder.write_frame(&frame))
    }

    pub fn finish(mut self) -> Result<Vec<u8>, EncodingError> {
        self.pending.iter().try_for_each(|frame| self.encoder.write_frame(frame))?;
        self.encoder.into_inner()
    }
}
