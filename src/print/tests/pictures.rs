//! PNG files, and grids alone.

use super::*;
use crate::print::page::GreyShade;

fn decoded(bytes: &[u8]) -> (::png::OutputInfo, Vec<u8>) {
    let mut reader = ::png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut samples).unwrap(), samples)
}

fn grid_only() -> SheetOptions {
    SheetOptions { purpose: Purpose::GridOnly, ..with_solution() }
}

#[test]
fn a_page_is_300_pixels_to_the_inch_and_has_ink_where_each_letter_is() {
    let options = SheetOptions { paper: "4x4in".parse().unwrap(), ..SheetOptions::default() };
    let (info, greys) = decoded(&printed(&[samples::tiny()], &options, Medium::Png).bytes);
    assert_eq!((info.width, info.height, greys[0]), (1200, 1200, 255));
    let page = laid_out(&[samples::tiny()], &options).pages.concat();
    for (line, origin, look) in page.iter().flat_map(Mark::lines) {
        let pixel = |points: f32| (points * 300.0 / 72.0) as usize;
        let row = &greys[1200 * pixel(origin.y - 0.3 * look.size)..];
        let across = &row[pixel(origin.x)..pixel(origin.x + line.width * look.size)];
        assert!(across.contains(&0) && across.contains(&255), "{}", line.text);
    }
}

#[test]
fn a_grid_alone_has_no_text_and_no_background() {
    let document = laid_out(&[samples::tiny()], &grid_only());
    assert!(document.pages.iter().all(|page| lines(page).is_empty()));
    let files = printed(&[samples::tiny()], &grid_only(), Medium::Png);
    let (info, samples) = decoded(&files.bytes);
    assert_eq!((info.color_type, samples[1]), (::png::ColorType::GrayscaleAlpha, 0));
    assert!(files.bytes != files.beside[0].1);
    let svg = printed(&[samples::tiny()], &grid_only(), Medium::Svg).bytes;
    assert!(!String::from_utf8(svg).unwrap().contains("<rect"));
}

#[test]
fn each_picture_is_a_file_of_its_own() {
    let suffixes = |options: SheetOptions, medium| {
        let document = laid_out(&samples::book(2), &options);
        divide(&document, medium).into_iter().map(|part| part.suffix).collect::<Vec<_>>()
    };
    assert_eq!(suffixes(grid_only(), Medium::Svg), ["", "-2", "-solution", "-solution-2"]);
    assert_eq!(suffixes(grid_only(), Medium::Pdf), ["", "-solution"]);
    assert_eq!(suffixes(with_solution(), Medium::Png), ["", "-2", "-solution"]);
    assert_eq!(suffixes(with_solution(), Medium::Svg), [""]);
}

#[test]
fn only_a_shaped_grid_has_a_tint_behind_it() {
    let is_tint =
        |mark: &Mark| matches!(mark, Mark::Stroke(it) if it.pen.shade == GreyShade::LightGrey);
    let is_tinted = |puzzle| laid_out(&[puzzle], &with_solution()).pages[0].iter().any(is_tint);
    assert_eq!([samples::heart(), samples::tiny()].map(is_tinted), [true, false]);
}
