//! Encodes frames as a GIF in which each holds only the pixels that changed.

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

/// Of the colour quantiser: 1 is finest, 30 is quickest.
const HASTE: i32 = 12;

/// A pixel stays as it is until a channel is further off than this. Glows change a little all over.
const UNSEEN: u8 = 7;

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
        let is_seen = |now: [u8; 4], shown: [u8; 4]| {
            now.iter().zip(shown).any(|(a, b)| a.abs_diff(b) > UNSEEN)
        };
        let changes: Vec<[u8; 4]> = pixels
            .into_iter()
            .zip(&mut self.shown)
            .map(|(now, shown)| {
                if is_seen(now, *shown) {
                    *shown = now;
                    now
                } else {
                    [0; 4]
                }
            })
            .collect();
        if let Some(pending) = self.pending.as_mut().filter(|_| changes.iter().all(|it| it[3] == 0))
        {
            pending.delay = pending.delay.saturating_add(delay);
            return Ok(());
        }
        let frame = Frame::from_rgba_speed(
            self.size[0],
            self.size[1],
            &mut changes.into_flattened(),
            HASTE,
        );
        let earlier = self.pending.replace(Frame { delay, dispose: DisposalMethod::Keep, ..frame });
        earlier.map_or(Ok(()), |frame| self.encoder.write_frame(&frame))
    }

    pub fn finish(mut self) -> Result<Vec<u8>, EncodingError> {
        self.pending.iter().try_for_each(|frame| self.encoder.write_frame(frame))?;
        self.encoder.into_inner()
    }
}
