//! PDF files, read back with a parser that shares no code with the writer.

use lopdf::{Dictionary, Object};

use super::*;
use crate::Options;

fn pdf(puzzles: &[Puzzle], options: &SheetOptions) -> lopdf::Document {
    let printed = printed(puzzles, options, Medium::Pdf);
    lopdf::Document::load_mem(&printed.bytes).unwrap()
}

/// The lines of a page, counted from 1. Spaces go, as the parser adds some of its own.
fn text_of(pdf: &lopdf::Document, page: u32) -> Vec<String> {
    pdf.extract_text(&[page]).unwrap().lines().map(|line| line.replace(' ', "")).collect()
}

fn objects_of_type<'a>(pdf: &'a lopdf::Document, kind: &str) -> Vec<&'a Dictionary> {
    let dictionaries = pdf.objects.values().flat_map(Object::as_dict);
    dictionaries.filter(|it| it.has_type(kind.as_bytes())).collect()
}

#[test]
fn the_grid_and_the_words_can_be_read_back_from_both_pages() {
    let foreign =
        ["el-zoa", "ru-eda", "fr-ecole"].map(|id| samples::category(id, &Options::default()));
    for puzzle in
        [samples::tiny(), samples::heart(), samples::elements()].into_iter().chain(foreign)
    {
        let pdf = pdf(std::slice::from_ref(&puzzle), &with_solution());
        assert_eq!(pdf.get_pages().len(), 2);
        let rows: Vec<String> = rows(&puzzle).into_iter().filter(|row| !row.is_empty()).collect();
        for text in [1, 2].map(|page| text_of(&pdf, page)) {
            assert!(text.windows(rows.len()).any(|lines| lines == rows), "{text:?}");
            for word in &puzzle.words {
                assert!(text.contains(&puzzle.name_of(word).replace(' ', "")), "{}", word.entry);
            }
        }
    }
}

#[test]
fn without_a_solution_there_is_one_page_of_the_chosen_paper() {
    let options = SheetOptions { paper: "letter".parse().unwrap(), ..SheetOptions::default() };
    let pdf = pdf(&[samples::tiny()], &options);
    let [page] = objects_of_type(&pdf, "Page")[..] else { panic!("there is one page") };
    let corners = page.get(b"MediaBox").unwrap().as_array().unwrap();
    assert!(corners.iter().map(|it| it.as_float().unwrap().round()).eq([0.0, 0.0, 612.0, 792.0]));
}

#[test]
fn the_font_is_embedded_with_only_the_glyphs_in_use() {
    let pdf = pdf(&[samples::tiny()], &with_solution());
    let [bold, font] = objects_of_type(&pdf, "FontDescriptor")[..] else { panic!("two fonts") };
    assert!(bold.get(b"FontName").unwrap().as_name().unwrap().ends_with(b"+DejaVuSans-Bold"));
    assert!(font.get(b"FontName").unwrap().as_name().unwrap().ends_with(b"+DejaVuSans"));
    let file = font.get_deref(b"FontFile2", &pdf).unwrap().as_stream().unwrap();
    let size = file.decompressed_content().unwrap().len();
    assert!((1_000..dejavu::sans::regular().len() / 20).contains(&size), "{size}");
}

#[test]
fn markup_stays_text() {
    for title in [samples::MARKUP, r") Tj (\"] {
        let pdf = pdf(&[samples::tiny().titled(title)], &with_solution());
        assert_eq!(text_of(&pdf, 1)[0], title.replace(' ', ""));
    }
}

#[test]
fn bookmarks_lead_to_every_puzzle_and_solution() {
    let toc = pdf(&samples::book(5), &with_solution()).get_toc().unwrap().toc;
    let marks: Vec<_> = toc.iter().map(|it| (it.level, it.title.clone(), it.page)).collect();
    let puzzles = (1..=5).map(|n| (1, format!("{n}. Animals"), n));
    let solutions = (1..=5).map(|n| (2, format!("{n}. Animals"), 6 + (n - 1) / 4));
    let expected = puzzles.chain([(1, "Solutions".to_owned(), 6)]).chain(solutions);
    assert_eq!(marks, expected.collect::<Vec<_>>());
}

#[test]
fn a_book_of_100_puzzles_is_under_a_megabyte() {
    let book = printed(&samples::book(100), &with_solution(), Medium::Pdf);
    assert_eq!(lopdf::Document::load_mem(&book.bytes).unwrap().get_pages().len(), 125);
    assert!(book.bytes.len() < 1_000_000, "{}", book.bytes.len());
}
