//! The built-in shapes. `build.rs` reads their names too.

/// Says whether a point is inside a figure. `x` runs right and `y` down, both from -1 to 1.
/// Only arithmetic is used, since sines and powers differ between platforms.
pub type Outline = fn(x: f64, y: f64) -> bool;

#[rustfmt::skip]
pub const BUILT_IN: [(&str, Outline); 28] = [
    ("arrow", |x, y| mirrored(x, y, &[(0.0, -1.05), (1.1, 0.05), (0.45, 0.05), (0.45, 1.0), (0.0, 1.0)])),
    ("bell", |x, y| {
        let body = [(0.0, -0.4), (0.58, -0.4), (0.66, 0.25), (1.05, 0.6), (1.05, 0.74), (0.0, 0.74)];
        mirrored(x, y, &body) || oval(x, y + 0.36, 0.58, 0.52) || oval(x, y + 0.9, 0.1, 0.15) || oval(x, y - 0.78, 0.22, 0.25)
    }),
    ("butterfly", |x, y| {
        let x = x.abs();
        oval(x - 0.56, y + 0.46, 0.47, 0.56) || oval(x - 0.46, y - 0.52, 0.38, 0.5) || oval(x, y, 0.2, 0.5)
    }),
    ("cat", |x, y| oval(x, y - 0.3, 1.03, 0.72) || mirrored(x, y, &[(0.95, -1.1), (0.95, 0.2), (0.0, -0.25)])),
    ("circle", |x, y| oval(x, y, 1.0, 1.0)),
    ("clover", |x, y| {
        let leaves = oval(x, y + 0.6, 0.46, 0.42) || oval(x.abs() - 0.6, y - 0.27, 0.42, 0.42);
        leaves || oval(x, y - 0.1, 0.24, 0.45) || x.abs() < 0.07
    }),
    ("cross", |x, y| x.abs() < 0.36 || y.abs() < 0.36),
    ("crown", |x, y| mirrored(x, y, &[(0.0, -1.05), (0.42, 0.0), (1.0, -0.95), (1.0, 0.0), (0.8, 1.0), (0.0, 1.0)])),
    ("diamond", |x, y| x.abs() + y.abs() < 1.03),
    ("dreidel", |x, y| mirrored(x, y, &[(0.0, -1.0), (0.2, -1.0), (0.2, -0.47), (0.87, -0.47), (0.87, 0.3), (0.0, 1.07)])),
    ("egg", |x, y| oval(x, y, 0.76 + 0.17 * y, 1.02)),
    ("fish", |x, y| oval(x + 0.27, y, 0.75, 0.72) || mirrored(y, x, &[(0.0, 0.25), (0.9, 1.05), (0.0, 1.05)])),
    ("flower", |x, y| {
        let bloom = [(0.0, -1.1), (0.27, -0.66), (0.62, -1.1), (0.62, -0.25), (0.3, 0.1), (0.07, 0.1), (0.07, 1.0), (0.0, 1.0)];
        mirrored(x, y, &bloom) || mirrored(x, y, &[(0.0, 0.95), (0.45, 0.42), (1.05, 0.25), (0.75, 0.8), (0.3, 1.0)])
    }),
    ("ghost", |x, y| {
        let hem = [(0.0, -0.2), (0.87, -0.2), (0.87, 1.1), (0.42, 0.68), (0.0, 1.1)];
        (oval(x, y + 0.2, 0.87, 0.82) || mirrored(x, y, &hem)) && !oval(x.abs() - 0.33, y + 0.33, 0.15, 0.15)
    }),
    ("gift", |x, y| {
        let lidded_box = [(0.0, -0.47), (1.0, -0.47), (1.0, -0.07), (0.87, -0.07), (0.87, 1.0), (0.0, 1.0)];
        mirrored(x, y, &lidded_box) || mirrored(x, y, &[(0.0, -0.65), (0.4, -1.05), (0.65, -1.0), (0.6, -0.68), (0.0, -0.42)])
    }),
    ("heart", |x, y| {
        oval(x.abs() - 0.5, y + 0.47, 0.53, 0.53) || mirrored(x, y, &[(0.0, -0.5), (0.96, -0.12), (0.72, 0.25), (0.0, 1.03)])
    }),
    ("hexagon", |x, y| 2.0 * x.abs() + y.abs() < 2.03),
    ("house", |x, y| {
        mirrored(x, y, &[(0.0, -1.05), (1.1, 0.05), (0.75, 0.05), (0.75, 1.0), (0.2, 1.0), (0.2, 0.5), (0.0, 0.5)])
    }),
    ("lamp", |x, y| {
        let flame = [(0.0, -1.1), (0.36, -0.45), (0.33, -0.22), (0.07, -0.05), (0.07, 0.2), (0.0, 0.2)];
        mirrored(x, y, &flame) || y > 0.2 && oval(x, y - 0.2, 1.05, 0.82)
    }),
    ("lantern", |x, y| {
        let caps = x.abs() < 0.34 && y > -0.87 && y < 0.6;
        let cord_and_tassel = x.abs() < 0.07 || x.abs() < 0.2 && y > 0.73;
        oval(x.abs() - 0.45, y + 0.13, 0.57, 0.5) || caps || cord_and_tassel
    }),
    ("leaf", |x, y| mirrored(x, y, &[
        (0.0, -1.1), (0.36, -0.55), (0.3, -0.15), (0.7, -0.5), (1.08, -0.5), (0.9, 0.0), (0.55, 0.28), (0.8, 0.62), (0.07, 0.55), (0.07, 1.0), (0.0, 1.0),
    ])),
    ("moon", |x, y| oval(x - 0.1, y, 1.1, 1.02) && !oval(x - 0.75, y, 0.85, 0.68)),
    ("pumpkin", |x, y| {
        let stalk = (x - 0.07).abs() < 0.14 && y < 0.0 || oval(x - 0.27, y + 0.93, 0.1, 0.1);
        let eyes = mirrored(x.abs() - 0.4, y, &[(0.0, -0.3), (0.26, 0.07), (0.0, 0.07)]);
        let grin = mirrored(x, y, &[(0.0, 0.47), (0.27, 0.47), (0.55, 0.28), (0.33, 0.62), (0.0, 0.62)]);
        (oval(x.abs() - 0.25, y - 0.2, 0.78, 0.83) || stalk) && !eyes && !grin
    }),
    ("ring", |x, y| oval(x, y, 1.0, 1.0) && !oval(x, y, 0.38, 0.38)),
    ("snowman", |x, y| {
        let hat = x.abs() < 0.2 && y < -0.7 || x.abs() < 0.6 && (y + 0.67).abs() < 0.07;
        let arms = mirrored(x, y, &[(0.55, 0.33), (1.0, -0.15), (1.08, -0.05), (0.65, 0.42)]);
        hat || oval(x, y + 0.29, 0.46, 0.36) || oval(x, y - 0.56, 0.73, 0.5) || arms
    }),
    ("star", |x, y| mirrored(x, y, &[(0.0, -1.1), (0.3, -0.38), (1.15, -0.33), (0.5, 0.24), (0.74, 1.04), (0.0, 0.56)])),
    ("tree", |x, y| mirrored(x, y, &[
        (0.0, -1.05), (0.6, -0.45), (0.28, -0.45), (0.85, 0.08), (0.48, 0.08), (1.1, 0.72), (0.2, 0.72), (0.2, 1.0), (0.0, 1.0),
    ])),
    ("triangle", |x, y| 2.0 * x.abs() < y + 1.05),
];

fn oval(x: f64, y: f64, half_width: f64, half_height: f64) -> bool {
    let (x, y) = (x / half_width, y / half_height);
    x * x + y * y <= 1.0
}

/// Whether a point is in the polygon whose right half has these corners, or in its mirror image.
fn mirrored(x: f64, y: f64, corners: &[(f64, f64)]) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let to_the_right = edges.filter(|&(&(x0, y0), &(x1, y1))| {
        (y0 > y) != (y1 > y) && x.abs() < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
    });
    to_the_right.count() % 2 == 1
}
