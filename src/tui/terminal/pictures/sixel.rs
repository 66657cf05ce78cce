//! Sixel. A picture goes in bands of six rows of pixels, and each band one colour at a time.

use std::fmt::Write;

use super::palette::Indexed;

/// A pixel that no colour is given for is left as it was. The last band may hang over what is
/// below, so that keeps it from harm.
const BEGIN: &str = "\x1bP0;1q";
const END: &str = "\x1b\\";

pub fn place(picture: &Indexed, out: &mut String) {
    let width = picture.width;
    let _ = write!(out, "{BEGIN}\"1;1;{width};{}", picture.height());
    for (index, colour) in picture.colours.iter().enumerate() {
        let [red, green, blue] = colour.0.map(|part| (u16::from(part) * 100 + 127) / 255);
        let _ = write!(out, "#{index};2;{red};{green};{blue}");
    }
    // For each colour, each column's six bits, as far as the last column that has any.
    let mut layers = vec![Vec::<u8>::new(); picture.colours.len()];
    for (nth, band) in picture.pixels.chunks(6 * width).enumerate() {
        for (bit, row) in band.chunks(width).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(u8::eq) {
                let layer = &mut layers[usize::from(run[0])];
                layer.resize(layer.len().max(x + run.len()), 0);
                layer[x..][..run.len()].iter_mut().for_each(|bits| *bits |= 1 << bit);
                x += run.len();
            }
        }
        if nth > 0 {
            out.push('-');
        }
        for (index, layer) in layers.iter_mut().enumerate().filter(|(_, it)| !it.is_empty()) {
            out.extend(["#", itoa::Buffer::new().format(index)]);
            layer.chunk_by(PartialEq::eq).for_each(|run| write_run(run, out));
            out.push('$');
            layer.clear();
        }
    }
    out.push_str(END);
}

fn write_run(run: &[u8], out: &mut String) {
    let mut times = run.len();
    if times > 3 {
        out.extend(["!", itoa::Buffer::new().format(times)]);
        times = 1;
    }
    out.extend(std::iter::repeat_n(char::from(b'?' + run[0]), times));
}
