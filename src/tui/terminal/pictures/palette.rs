//! A picture as a few colours, and the index of one for each pixel. Most have few enough as they are.

use std::collections::HashMap;

use crate::tui::look::Rgb;
use crate::tui::pixels::{Image, Pixel};

pub struct Indexed {
    pub width: usize,
    pub colours: Vec<Rgb>,
    pub pixels: Vec<u8>,
}

impl Indexed {
    /// With at most so many colours, and at most 256.
    pub fn new(image: &Image, most: u16) -> Self {
        let (mut numbers, mut counted) = (HashMap::new(), Vec::new());
        // It spares most runs a look in the map.
        let mut lately = [(Pixel(u32::MAX), 0); 256];
        let mut number_of = |run: &[Pixel]| {
            let known = &mut lately[usize::from(run[0].slot())];
            if known.0 != run[0] {
                *known = (run[0], *numbers.entry(run[0]).or_insert(counted.len()));
            }
            if known.1 == counted.len() {
                counted.push((run[0].rgb(), 0));
            }
            counted[known.1].1 += run.len();
            (known.1, run.len())
        };
        let runs: Vec<_> = image.pixels.chunk_by(Pixel::eq).map(&mut number_of).collect();
        let (colours, indices) = reduced(&counted, most.min(256).into());
        let mut pixels = Vec::with_capacity(image.pixels.len());
        for (number, len) in runs {
            pixels.resize(pixels.len() + len, indices[number]);
        }
        Self { width: image.area.size()[0], colours, pixels }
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
