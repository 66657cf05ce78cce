//! What a print-on-demand service asks of a book.

use super::geometry::bounds;
use super::*;
use crate::notes::concat;

pub fn bound() -> SheetOptions {
    let book = Book { title: "Golden Years".into(), author: "The Editors".into() };
    SheetOptions {
        purpose: Purpose::Book(book),
        paper: "6x9in".parse().unwrap(),
        ..with_solution()
    }
}

fn large_print() -> SheetOptions {
    SheetOptions { large_print: true, ..bound() }
}

#[test]
fn a_book_has_a_title_page_contents_that_are_right_and_an_even_number_of_pages() {
    let book =
        laid_out(&[samples::tiny().titled("Treats"), samples::tiny().titled("Flowers")], &bound());
    let pages: Vec<_> = book.pages.iter().map(|page| lines(page).join("|")).collect();
    assert_eq!(
        pages[..3],
        ["Golden Years|The Editors", "", "Contents|4|1. Treats|5|2. Flowers|6|Solutions|3"]
    );
    assert!(pages[3].starts_with("1. Treats|") && pages[4].starts_with("2. Flowers|"));
    assert!(pages[5].starts_with("Solutions|1. Treats|2. Flowers") && pages[5].ends_with("|6"));
    assert!(book.bookmarks.is_empty());
    assert_eq!(book.notes, ["the book has 6 pages, and KDP prints 24 to 828"]);
    assert_eq!(laid_out(&samples::book(1), &bound()).pages.len(), 6);
}

#[test]
fn the_margins_are_mirrored_and_the_inner_one_grows_with_the_pages() {
    let puzzle = samples::book(1).remove(0);
    for (count, inches) in [(20, 0.375), (130, 0.5), (250, 0.625), (600, 0.875)] {
        let book = laid_out(&vec![puzzle.clone(); count], &bound());
        // The contents reach both margins, and a page's number is its last mark.
        let margins = |mark: &Mark| bounds(mark).map(|ink| [ink.from.x, 432.0 - ink.to.x]).unwrap();
        for index in [2, 3, book.pages.len() - 2] {
            let (page, inner, outer) = (&book.pages[index], index % 2, 1 - index % 2);
            let least = |side: usize| page.iter().map(|it| margins(it)[side]).fold(432.0, f32::min);
            assert!(least(inner) >= 72.0 * inches + 17.9, "{count}: {}", least(inner));
            let number = margins(page.last().unwrap())[outer];
            assert!((18.0..30.0).contains(&number) && least(outer) >= number - 0.1, "{number}");
        }
    }
}

#[test]
fn no_text_or_line_is_finer_than_kdp_prints_or_too_near_the_edge() {
    let trails = samples::category("fruits", &crate::Options::default().trails(true));
    let puzzles = [samples::heart(), samples::clued(), samples::crowded(20, 30), trails];
    for paper in ["5x8in", "6x9in", "letter"] {
        let (paper, presentation) = (paper.parse().unwrap(), with_clues().presentation);
        let options = SheetOptions { paper, presentation, solutions_per_page: Some(9), ..bound() };
        let book = laid_out(&puzzles, &options);
        for mark in book.pages.concat() {
            assert!(mark.lines().iter().all(|(.., look)| look.size >= 7.0), "{mark:?}");
            assert!(!matches!(&mark, Mark::Stroke(stroke) if stroke.pen.width < 0.75));
            assert!(
                bounds(&mark)
                    .is_none_or(|ink| ink.from.y >= 18.0 && ink.to.y <= paper.height() - 18.0)
            );
        }
        assert!(
            concat(&book.notes).contains("got more room than was asked for"),
            "{:?}",
            book.notes
        );
    }
    let notes = laid_out(&[samples::crowded(30, 5)], &bound()).notes;
    assert!(notes[0].text.contains("1 solution are under KDP's 7 pt"), "{notes:?}");
}

#[test]
fn a_list_that_needs_its_own_page_faces_its_grid() {
    let book = laid_out(
        &[samples::crowded(13, 30), samples::tiny(), samples::crowded(13, 30)],
        &large_print(),
    );
    let has_grid = |page: &Vec<Mark>| page.iter().any(|mark| matches!(mark, Mark::Row(_)));
    let grids = (1..).zip(&book.pages[..book.first_solution]).filter(|(_, page)| has_grid(page));
    assert!(grids.map(|(number, _)| number).eq([4, 6, 8]));
    assert_eq!(book.notes.len(), 1, "{:?}", book.notes);
}

#[test]
fn a_sheet_that_must_be_turned_over_is_told_a_size_that_fits() {
    let options = SheetOptions { purpose: Purpose::Sheets, ..large_print() };
    let notes = |side| laid_out(&[samples::crowded(side, 22)], &options).notes;
    let note = concat(&notes(15));
    let side = note.split("--size ").nth(1).unwrap_or_else(|| panic!("{note}"))[..2]
        .trim()
        .parse()
        .unwrap();
    assert!(notes(side).is_empty() && !notes(side + 1).is_empty(), "{note}");
}

#[test]
fn solutions_come_as_many_to_a_page_as_were_asked_for() {
    let pages = |count| {
        let options = SheetOptions { solutions_per_page: Some(count), ..with_solution() };
        laid_out(&vec![samples::tiny(); 18], &options).pages.len() - 18
    };
    assert_eq!([1, 2, 3, 6, 9].map(pages), [18, 9, 6, 3, 2]);
}
