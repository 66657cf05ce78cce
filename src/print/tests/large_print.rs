//! Large print is right by default, and never costs the grid any room.

use super::geometry::{bounds, check_page};
use super::*;
use crate::formats::WordList;
use crate::notes::concat;
use crate::print::page::{GridRow, Point, Text};
use crate::words::{Catalog, Entry, Spelling};
use crate::worksheet::{ListUse, SheetChoices, UNWATCHED, WordSource};

/// So many lists of ordinary words, whose lengths take turns.
fn lists(count: usize, lengths: &[usize]) -> Vec<WordList> {
    let catalog = Catalog::built_in();
    let large = catalog.categories().iter().filter(|it| it.words().len() >= 30);
    let lists = large.zip(lengths.iter().cycle()).map(|(category, &length)| {
        let entries = category.entries(&Spelling::default())[..length].to_vec();
        WordList::new(Some(category.name.clone()), entries)
    });
    lists.take(count).collect()
}

fn book_of(lists: &[WordList], paper: &str, large_print: bool) -> (Vec<Puzzle>, Printout) {
    let paper = paper.parse().unwrap();
    let choices = SheetChoices { lists: ListUse::Book, large_print, ..SheetChoices::default() };
    let job = choices.job(lists.iter().cloned().map(WordSource::List).collect(), paper, None);
    let puzzles = job.make(UNWATCHED).unwrap().value;
    let book = laid_out(&puzzles, &job.pages);
    (puzzles, book)
}

fn grid_rows(page: &[Mark]) -> Vec<&GridRow> {
    page.iter()
        .filter_map(|mark| if let Mark::Row(row) = mark { Some(row) } else { None })
        .collect()
}

/// A list's page, without its heading and its number.
fn listed(page: &[Mark]) -> Vec<&Text> {
    let texts = page.iter().filter_map(|it| if let Mark::Text(it) = it { Some(it) } else { None });
    let is_capitals = |text: &str| text != text.to_lowercase() && text == text.to_uppercase();
    texts.filter(|it| is_capitals(&it.line.text)).collect()
}

/// Three lists, of which the second starts with these words.
fn lists_with(words: &[&str]) -> Vec<WordList> {
    let mut lists = lists(3, &[24]);
    lists[1].entries.splice(..words.len(), words.iter().map(|it| Entry::new(it).unwrap()));
    lists
}

/// The size of each puzzle's letters, and the width and height of its frame.
fn grids(document: &Printout) -> Vec<(f32, Point)> {
    let grid = |page: &Vec<Mark>| {
        let first = page.iter().position(|mark| matches!(mark, Mark::Row(_)))?;
        let frame = bounds(&page[first - 1])?;
        Some((grid_rows(page)[0].size, frame.to - frame.from))
    };
    document.pages[..document.first_solution].iter().filter_map(grid).collect()
}

#[track_caller]
fn assert_gains(large: &Printout, ordinary: &Printout, case: &str) {
    assert_eq!(grids(large).len(), grids(ordinary).len());
    assert!(!grids(large).is_empty());
    for ((letter, frame), (usual, before)) in grids(large).into_iter().zip(grids(ordinary)) {
        assert!(letter >= 1.1 * usual, "{case}: {letter} pt against {usual}");
        let is_no_smaller = frame.x + 0.1 >= before.x && frame.y + 0.1 >= before.y;
        assert!(is_no_smaller, "{case}: {frame:?} against {before:?}");
    }
}

#[test]
fn a_book_of_sixty_lists_is_right_by_default() {
    let lists = lists(60, &[20, 21, 22, 23, 24]);
    for (paper, least, front) in [("8.5x11in", 22.0, 5), ("6x9in", 16.0, 7)] {
        let (puzzles, book) = book_of(&lists, paper, true);
        assert_eq!((puzzles.len(), &book.notes), (60, &vec![]));
        assert_gains(&book, &book_of(&lists, paper, false).1, paper);
        book.pages.iter().for_each(|page| check_page(page, paper.parse().unwrap(), paper));

        let size = grids(&book)[0].0;
        assert!(size >= least, "{paper}: {size}");
        let list_size = listed(&book.pages[book.first_solution - 2])[0].look.size;
        assert!(list_size >= least, "{paper}: {list_size}");
        // The first list is on the left, and every page from there has a list or a grid.
        let spreads = book.pages[front..book.first_solution].chunks(2);
        assert_eq!(spreads.len(), 60);
        for (spread, puzzle) in spreads.zip(&puzzles) {
            let rows = grid_rows(&spread[1]);
            assert_eq!(rows.len(), puzzle.grid.height());
            assert!(rows.iter().all(|it| it.size == size && it.letters().all(|it| it.1.is_bold)));
            let listed = listed(&spread[0]);
            assert!(listed.iter().all(|it| it.line.is_bold && it.look.size == list_size));
            let listed = listed.iter().map(|it| &*it.line.text).collect::<Vec<_>>().join(" ");
            for word in &puzzle.words {
                assert!(listed.contains(&word.entry.text().to_uppercase()), "{listed}");
            }
            assert!(spread[0].iter().flat_map(Mark::lines).all(|(.., look)| look.size >= 16.0));
        }
        let solutions = &book.pages[book.first_solution..];
        assert!(solutions.len() <= 32, "{}", solutions.len());
        let row = grid_rows(&solutions[1])[0];
        let width = paper.parse::<Paper>().unwrap().width();
        assert!(row.pitch * row.cells.len() as f32 >= 0.75 * width, "{paper}");
        let mut rows = solutions.iter().flat_map(|page| grid_rows(page));
        assert!(rows.all(|row| (10.0..size).contains(&row.size)), "{paper}");
    }
}

#[test]
fn the_contents_are_in_large_print_with_a_line_to_a_title() {
    let titles = ["Birds", "Sea life", "Flowers", "Trees", "Musical instruments"].repeat(12);
    let puzzles: Vec<_> = titles.iter().map(|title| samples::tiny().titled(title)).collect();
    for paper in ["8.5x11in", "6x9in"] {
        let paper = paper.parse().unwrap();
        let book = laid_out(&puzzles, &SheetOptions { paper, large_print: true, ..book::bound() });
        let pages = book.pages.iter().filter(|page| lines(page).first() == Some(&"Contents"));
        let all: Vec<_> = pages.flatten().flat_map(Mark::lines).collect();
        assert!(all.iter().all(|(.., look)| look.size >= 16.0));
        let shown = all.iter().map(|it| it.0.text.as_str()).filter(|it| titles.contains(it));
        assert_eq!(shown.collect::<Vec<_>>(), titles);
    }
}

#[test]
fn only_a_phrase_that_must_takes_two_lines_and_the_rows_stay_level() {
    let lists = lists_with(&["Chrysanthemum", "Forget-me-not", "Wild Lily of the Valley"]);
    for paper in ["8.5x11in", "6x9in"] {
        let book = book_of(&lists, paper, true).1;
        let listed = listed(&book.pages[book.first_solution - 4]);
        assert_eq!(listed.len(), 25, "{paper}");
        let is_alone = |text: &&&Text| listed.iter().filter(|it| it.at.y == text.at.y).count() == 1;
        let alone: Vec<_> = listed.iter().filter(is_alone).map(|it| &it.line.text).collect();
        assert!(matches!(alone[..], [end] if end.ends_with("VALLEY")), "{paper}: {alone:?}");
    }
}

#[test]
fn a_list_of_long_words_leaves_the_letters_large_and_of_one_size() {
    let mut lists = lists(3, &[24]);
    let mut longest = Catalog::built_in().find("animals").unwrap().entries(&Spelling::default());
    longest.sort_by_key(|entry| std::cmp::Reverse(entry.len()));
    lists[1].entries = longest[..24].to_vec();
    for (paper, least) in [("8.5x11in", 22.0), ("6x9in", 16.0)] {
        let grids = grids(&book_of(&lists, paper, true).1);
        assert!(grids.iter().all(|it| it.0 == grids[0].0 && it.0 >= least), "{paper}: {grids:?}");
    }
}

#[test]
fn a_word_that_makes_letters_smaller_is_named_with_its_puzzle() {
    let (long, longer) = ("Partly Cloudy with Showers", "Raindrops Keep Falling on My Head");
    for (word, paper, shrunk, remark) in [
        (long, "8.5x11in", [true; 3], "all the book's letters 22 pt instead of 24.1"),
        (longer, "8.5x11in", [false, true, false], "and the book's are 24.1 pt"),
        (longer, "6x9in", [false, true, false], "too small for large print"),
    ] {
        let [usual, book] = [&[][..], &[word]].map(|it| book_of(&lists_with(it), paper, true).1);
        assert!(!concat(&usual.notes).contains("letters"), "{:?}", usual.notes);
        let pairs = grids(&book).into_iter().zip(grids(&usual));
        assert!(pairs.map(|(it, usual)| it.0 < usual.0).eq(shrunk), "{word} on {paper}");
        let note = book.notes[0].to_string();
        assert!(note.starts_with(&format!("puzzle 2 (longest word \"{word}\"): ")), "{note}");
        assert!(note.contains(remark), "{note}");
    }
}

#[test]
fn a_list_that_makes_all_the_lists_much_smaller_is_named() {
    let mut lists = lists(3, &[24]);
    lists[1].introduction = Some("Bees dance to tell the way. ".repeat(22));
    let notes = concat(&book_of(&lists, "8.5x11in", true).1.notes);
    assert!(notes.starts_with("puzzle 2: a full page makes all the lists "), "{notes}");
}

#[test]
fn large_print_never_makes_a_books_grids_smaller() {
    for paper in ["8.5x11in", "8x10in", "a4", "6x9in"] {
        for words in [6, 12, 18, 24] {
            let [large, ordinary] =
                [true, false].map(|it| book_of(&lists(3, &[words]), paper, it).1);
            assert_gains(&large, &ordinary, &format!("{words} words on {paper}"));
        }
    }
}

#[test]
fn large_print_never_makes_a_worksheets_grid_smaller() {
    for (side, words) in [(12, 8), (12, 12), (15, 20), (18, 24), (20, 30), (30, 40)] {
        let puzzle = [samples::category("animals", &samples::sized(side, side, words))];
        for paper in ["a4", "letter", "a5", "6x9in", "297x210", "a3"] {
            let [large, ordinary] = [true, false].map(|large_print| {
                let paper = paper.parse().unwrap();
                laid_out(
                    &puzzle,
                    &SheetOptions { paper, large_print, name_line: true, ..with_solution() },
                )
            });
            assert_gains(&large, &ordinary, &format!("{side}×{side} on {paper}"));
        }
    }
}
