//! Pictures, from the screen or from a file.

use std::{fs::File, io::BufReader, ops::Range, path::Path};

#[derive(PartialEq)]
pub struct Pixels {
    pub width: usize,
    pub rgb: Vec<[u8; 3]>,
}

/// The columns and the rows of a rectangle.
pub type Area = [Range<usize>; 2];

impl Pixels {
    pub fn of_png(path: &Path) -> Self {
        let mut reader =
            png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width as usize;
        Self { width, rgb: bytes.as_chunks().0.to_vec() }
    }

    pub fn crop(&self, [columns, rows]: Area) -> Self {
        let rgb =
            rows.flat_map(|row| &self.rgb[row * self.width..][columns.clone()]).copied().collect();
        Self { width: columns.len(), rgb }
    }

    /// The places that have this colour, give or take a little.
    pub fn find(&self, colour: u32) -> Vec<[usize; 2]> {
        let alike = |rgb: &[u8; 3]| {
            rgb.iter().zip(&colour.to_be_bytes()[1..]).all(|(a, b)| a.abs_diff(*b) < 24)
        };
        let found = self.rgb.iter().enumerate().filter(|(_, rgb)| alike(rgb));
        found.map(|(at, _)| [at % self.width, at / self.width]).collect()
    }

    /// The middle of what has this colour, if that is more than a speck.
    pub fn centre_of(&self, colour: u32) -> Option<[usize; 2]> {
        let places = Some(self.find(colour)).filter(|places| places.len() > 40)?;
        Some(
            [0, 1].map(|axis| places.iter().map(|place| place[axis]).sum::<usize>() / places.len()),
        )
    }
}
