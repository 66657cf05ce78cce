//! What a print-on-demand service asks of a book.

use super::geometry::bounds;
use super::*;
use crate::notes::concat;

pub fn bound() -> SheetOptions {
    let book = Book {
        title: "Golden Years".into(),
        subtitle: "For quiet days".into(),
        author: "The Editors".into(),
        year: Some(2026),
        copyright: None,
    };
    SheetOptions {
        purpose: Purpose::Book(book),
        paper: "6x9in".parse().unwrap(),
        ..with_solution()
    }
}

fn large_print() -> SheetOptions {
    SheetOptions { large_print: true, ..bound() }
}

fn texts(book: &Printout) -> Vec<String> {
    book.pages.iter().map(|page| lines(page).join("|")).collect()
}

#[test]
fn a_book_has_its_front_pages_and_right_page_numbers() {
    let mut puzzles = ["Treats", "Flowers"].map(|title| samples::tiny().titled(title));
    puzzles[1].introduction = Some("Tulips once cost a house.".into());
    let book = laid_out(&puzzles, &bound());
    let pages = texts(&book);
    assert!(pages[0].ends_with("|Golden|Years|For quiet days|The Editors"), "{pages:?}");
    assert_eq!(pages[1], "Golden Years|© 2026 The Editors|All rights reserved.");
    assert_eq!(pages[2], "Contents|1|Treats|5|2|Flowers|6|Solutions|7|3");
    assert!(pages[3].starts_with("How to Play|") && pages[3].contains("start on page 7."));
    assert!(pages[4].starts_with("Treats|1|") && pages[4].ends_with("|Solution on page 8|5"));
    assert!(pages[5].starts_with("Flowers|2|Tulips once cost a house.|"));
    assert_eq!(pages[6..], ["Solutions|7", "1. Treats|2. Flowers|Solutions|8"]);
    assert!(book.bookmarks.is_empty());
    assert_eq!(book.notes, ["the book has 8 pages, and KDP prints 24 to 828 of this size"]);
}

#[test]
fn the_title_page_says_word_search_once() {
    let has_badge = |title: &str, subtitle: &str| {
        let book = Book { title: title.into(), subtitle: subtitle.into(), ..Book::default() };
        let options = SheetOptions { purpose: Purpose::Book(book), ..bound() };
        texts(&laid_out(&[samples::tiny()], &options))[0].starts_with("W|O|R|D|S|")
    };
    assert!(has_badge("Golden Days", "Words to search for"));
    for text in ["Word Search", "Golden Days Large Print WORDSEARCH", "60 word-searches"] {
        assert!(!has_badge(text, "") && !has_badge("Golden Days", text), "{text}");
    }
}

#[test]
fn each_puzzle_names_the_page_that_has_its_solution() {
    for options in [bound(), large_print()] {
        let pages = texts(&laid_out(&samples::book(9), &options));
        let named =
            pages.iter().filter_map(|it| it.split_once("Solution on page ")?.1.split_once('|'));
        let named: Vec<usize> = named.map(|(page, _)| page.parse().unwrap()).collect();
        assert_eq!(named.len(), 9);
        for (page, number) in named.into_iter().zip(1..) {
            let page = &pages[page - 1];
            assert!(page.contains(&format!("{number}. Animals|")) && page.contains("|Solutions|"));
        }
    }
}

#[test]
fn a_puzzle_gives_only_the_instructions_that_the_others_lack() {
    let trails = |count| {
        let mut puzzle = samples::category("fruits", &crate::Options::default().trails(true));
        puzzle.words.truncate(count);
        puzzle
    };
    let options = SheetOptions {
        presentation: presented(|it| it.hides_words = true).presentation,
        ..bound()
    };
    let pages = texts(&laid_out(&[trails(5), trails(6)], &options));
    let with = |text| (1..).zip(&pages).filter(|it| it.1.contains(text)).map(|it| it.0).collect();
    let found: [Vec<usize>; 3] = ["Words bend", "Find 5", "Find 6"].map(with);
    assert_eq!(found, [[4], [5], [6]]);
}

#[test]
fn only_a_puzzle_that_differs_from_most_gives_its_directions() {
    let mut puzzles = vec![samples::crowded(12, 3); 4];
    let usual = texts(&laid_out(&puzzles, &bound()));
    puzzles[1] = samples::tiny();
    let pages = texts(&laid_out(&puzzles, &bound()));
    let with_ways = (1..).zip(&pages).filter(|it| it.1.contains("Words run")).map(|it| it.0);
    assert_eq!(with_ways.collect::<Vec<_>>(), [4, 6], "{pages:?}");
    assert_eq!(pages[3], usual[3]);
}

#[test]
fn a_long_introduction_is_whole_until_the_list_needs_its_room() {
    let introduced = |sentences| {
        let mut puzzle = samples::crowded(15, 24);
        puzzle.introduction = Some("Bees dance to tell the way. ".repeat(sentences) + "Amen");
        let book = laid_out(&[puzzle], &large_print());
        let page = &texts(&book)[5];
        assert!(page.contains("Bees") && page.contains("WORD23"), "{page}");
        (page.contains("Amen"), concat(&book.notes).contains("the introduction is cut short"))
    };
    assert_eq!([1, 12, 60].map(introduced), [(true, false), (true, false), (false, true)]);
}

#[test]
fn a_book_that_kdp_would_refuse_is_noted() {
    let notes = |puzzles, paper: &str| {
        let options = SheetOptions { paper: paper.parse().unwrap(), ..bound() };
        concat(&laid_out(&vec![samples::tiny(); puzzles], &options).notes)
    };
    assert!(notes(500, "letter").contains("KDP prints 24 to 590 of this size"));
    assert_eq!(notes(500, "a4"), "");
    assert!(notes(640, "a4").contains("KDP prints 24 to 780 of this size"));
    assert_eq!(
        notes(20, "legal"),
        "the pages are 8.5×14 inches, and KDP prints 4 to 8.5 by 6 to 11.69"
    );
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
            assert!((18.0..40.0).contains(&number) && least(outer) >= number - 0.1, "{number}");
        }
    }
}

#[test]
fn no_text_or_line_is_finer_than_kdp_prints_or_too_near_the_edge() {
    let trails = samples::category("fruits", &crate::Options::default().trails(true));
    let puzzles = [samples::heart(), samples::clued(), samples::crowded(20, 30), trails];
    let papers = ["5x8in", "6x9in", "letter"].into_iter();
    for (paper, large_print) in papers.flat_map(|paper| [(paper, false), (paper, true)]) {
        let (paper, presentation) = (paper.parse().unwrap(), with_clues().presentation);
        let options = SheetOptions {
            paper,
            presentation,
            large_print,
            solutions_per_page: Some(9),
            ..bound()
        };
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
            concat(&book.notes).contains("to a page, to keep letters of 7 pt"),
            "{:?}",
            book.notes
        );
    }
    let notes = laid_out(&[samples::crowded(50, 5)], &bound()).notes;
    assert!(concat(&notes).contains("the solution's letters are under KDP's 7 pt"), "{notes:?}");
}

#[test]
fn if_one_list_needs_its_own_page_all_face_their_grids() {
    let book = laid_out(
        &[samples::crowded(13, 30), samples::tiny(), samples::crowded(13, 30)],
        &large_print(),
    );
    let has_grid = |page: &Vec<Mark>| page.iter().any(|mark| matches!(mark, Mark::Row(_)));
    let grids = (1..).zip(&book.pages[..book.first_solution]).filter(|(_, page)| has_grid(page));
    assert!(grids.map(|(number, _)| number).eq([7, 9, 11]));
    assert_eq!(book.notes.len(), 1, "{:?}", book.notes);
}

#[test]
fn a_sheet_that_must_be_turned_over_is_told_a_size_that_fits() {
    let options = SheetOptions {
        purpose: Purpose::Sheets,
        paper: "letter".parse().unwrap(),
        ..large_print()
    };
    let notes = |side, words| concat(&laid_out(&[samples::crowded(side, words)], &options).notes);
    let advice = |words| {
        let note = notes(28, words);
        Some((note.split_once("--size ")?.1[..2].trim().parse::<usize>().unwrap(), words))
    };
    let advised: Vec<_> = (10..60).step_by(5).filter_map(advice).collect();
    assert!(!advised.is_empty());
    for (side, words) in advised {
        assert_eq!(notes(side, words), "", "{words} words at {side}");
    }
}

#[test]
fn solutions_come_as_many_to_a_page_as_were_asked_for() {
    let pages = |count| {
        let options = SheetOptions { solutions_per_page: Some(count), ..with_solution() };
        laid_out(&vec![samples::tiny(); 18], &options).pages.len() - 18
    };
    assert_eq!([1, 2, 3, 6, 9].map(pages), [18, 9, 6, 3, 2]);
}
