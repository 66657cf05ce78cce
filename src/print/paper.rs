//! Sizes of paper.

use std::{ops::RangeInclusive, str::FromStr};

use super::page::Point;

/// The width and height of a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    width_mm: f32,
    height_mm: f32,
}

const MM_PER_INCH: f32 = 25.4;
const POINTS_PER_MM: f32 = 72.0 / MM_PER_INCH;

/// From a postcard to a wall poster.
const SIDE_MM: RangeInclusive<f32> = 100.0..=2000.0;

/// The countries whose everyday paper is Letter.
const LETTER_COUNTRIES: [&str; 14] =
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

impl Paper {
    pub(super) const A4: Self = Self::mm(210.0, 297.0);
    const LETTER: Self = Self::mm(215.9, 279.4);

    const NAMED: [(&str, Self); 8] = [
        ("a5", Self::mm(148.0, 210.0)),
        ("letter", Self::LETTER),
        ("a4", Self::A4),
        ("legal", Self::mm(215.9, 355.6)),
        ("a3", Self::mm(297.0, 420.0)),
        ("a2", Self::mm(420.0, 594.0)),
        ("a1", Self::mm(594.0, 841.0)),
        ("a0", Self::mm(841.0, 1189.0)),
    ];

    const fn mm(width_mm: f32, height_mm: f32) -> Self {
        Self { width_mm, height_mm }
    }

    /// The everyday paper where a locale such as `en_US.UTF-8` or `es-MX` is used.
    pub fn for_locale(locale: &str) -> Self {
        let mut parts = locale.split(['_', '-', '.', '@']).skip(1);
        let uses_letter = |part: &str| LETTER_COUNTRIES.contains(&&*part.to_ascii_uppercase());
        if parts.any(uses_letter) { Self::LETTER } else { Self::A4 }
    }

    /// The width in points.
    pub(super) fn width(self) -> f32 {
        self.width_mm * POINTS_PER_MM
    }

    /// The height in points.
    pub(super) fn height(self) -> f32 {
        self.height_mm * POINTS_PER_MM
    }

    pub(super) fn size(self) -> Point {
        Point::new(self.width(), self.height())
    }

    /// Reads `WxH`, with a unit after either number or both.
    fn measured(text: &str) -> Option<Self> {
        let (width, height) = text.split_once(['x', '×'])?;
        let ((width, width_unit), (height, height_unit)) = (length(width)?, length(height)?);
        let unit = height_unit.or(width_unit).unwrap_or(1.0);
        Some(Self::mm(width * width_unit.unwrap_or(unit), height * unit))
    }
}

/// A number, and the millimetres in its unit if it has one.
fn length(text: &str) -> Option<(f32, Option<f32>)> {
    let (number, unit) = [("mm", 1.0), ("cm", 10.0), ("in", MM_PER_INCH)]
        .into_iter()
        .find_map(|(name, mm)| Some((text.trim().strip_suffix(name)?, Some(mm))))
        .unwrap_or((text, None));
    Some((number.trim().parse().ok()?, unit))
}

impl Default for Paper {
    fn default() -> Self {
        Self::A4
    }
}

impl FromStr for Paper {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_ascii_lowercase();
        let named = Self::NAMED.into_iter().find(|(name, _)| *name == text);
        let paper = (named.map(|(_, paper)| paper).or_else(|| Self::measured(&text)))
            .ok_or("paper is a0 to a5, letter, legal, or a size such as 297x210 (mm) or 6x9in")?;
        if SIDE_MM.contains(&paper.width_mm) && SIDE_MM.contains(&paper.height_mm) {
            return Ok(paper);
        }
        let (least, most) = SIDE_MM.into_inner();
        Err(format!(
            "each side of the paper must be {least} to {most} mm; for other units, write a size \
             such as 6x9in or 21x28cm"
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points(text: &str) -> Result<(f32, f32), String> {
        text.parse().map(|paper: Paper| (paper.width().round(), paper.height().round()))
    }

    #[test]
    fn paper_is_named_or_measured_in_any_unit() {
        for a4 in ["A4", "210x297", "210 × 297 mm", "21x29.7cm", "21cmx297mm"] {
            assert_eq!(points(a4), Ok((595.0, 842.0)), "{a4}");
        }
        for letter in ["letter", "8.5x11in", "8.5in x 11"] {
            assert_eq!(points(letter), Ok((612.0, 792.0)), "{letter}");
        }
    }

    #[test]
    fn unknown_and_absurd_sizes_are_refused() {
        for text in ["", "a9", "210", "x", "210x297px"] {
            assert!(points(text).unwrap_err().starts_with("paper is"), "{text}");
        }
        for text in ["8.5x11", "0x0", "-210x297", "nanxnan", "210xinf", "3000x300"] {
            assert!(points(text).unwrap_err().contains("100 to 2000 mm"), "{text}");
        }
    }

    #[test]
    fn the_country_of_a_locale_decides_its_paper() {
        for locale in ["en_US.UTF-8", "fr_CA", "es-MX", "zh-Hans-US"] {
            assert_eq!(Paper::for_locale(locale), Paper::LETTER, "{locale}");
        }
        for locale in ["en_GB.UTF-8", "ca_ES", "sv", "C.UTF-8", ""] {
            assert_eq!(Paper::for_locale(locale), Paper::A4, "{locale}");
        }
    }
}
