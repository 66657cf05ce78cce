//! A picture as a few colours, and the index of one for each pixel. Most have few enough as they are.

use std::collections::HashMap;

use crate::tui::look::Rgb;
use crate::tui::pixels::Image;

pub struct Indexed {
    pub width: usize,
    pub colours: Vec<Rgb>,
    pub pixels: Vec<u8>,
}

impl Indexed {
    /// With at most so many colours, and at most 256.
    pub fn new(image: &Image, most: u16) -> Self {
        let (mut numbers, mut counted) = (HashMap::new(), Vec::new());
        let mut number_of = |run: &[Rgb]| {
            let number = *numbers.entry(run[0].number()).or_insert(counted.len());
            if number == counted.len() {
                counted.push((run[0], 0));
            }
            counted[number].1 += run.len();
            (number, run.len())
        };
        let runs: Vec<_> = image.pixels.chunk_by(PartialEq::eq).map(&mut number_of).collect();
        let (colours, indices) = reduced(&counted, most.min(256).into());
        let mut pixels = Vec::with_capacity(image.pixels.len());
        for (number, len) in runs {
            pixels.resize(pixels.len() + len, indices[number]);
        }
        Self { width: image.width, colours, pixels }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width.max(1)
    }
}

/// The colours that are kept, and for each of all the index of the nearest. The next to be kept is
/// always the one that is most missed, so flat colours stay exact, and patches meet with no seam.
fn reduced(counted: &[(Rgb, usize)], most: usize) -> (Vec<Rgb>, Vec<u8>) {
    if counted.len() <= most {
        return counted
            .iter()
            .zip(0..=u8::MAX)
            .map(|(&(colour, _), index)| (colour, index))
            .unzip();
    }
    let (mut kept, mut indices) = (Vec::new(), vec![0; counted.len()]);
    let mut errors = vec![u64::from(u32::MAX); counted.len()];
    for index in (0..=u8::MAX).take(most) {
        let worst = (0..counted.len()).max_by_key(|&nth| errors[nth] * counted[nth].1 as u64);
        let Rgb(colour) = counted[worst.unwrap_or(0)].0;
        kept.push(Rgb(colour));
        for (nth, (Rgb(other), _)) in counted.iter().enumerate() {
            let error = (0..3).map(|i| u64::from(colour[i].abs_diff(other[i])).pow(2)).sum();
            if error < errors[nth] {
                (errors[nth], indices[nth]) = (error, index);
            }
        }
    }
    (kept, indices)
}
