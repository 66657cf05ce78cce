//! What the pages say, and what they keep back.

use super::*;
use crate::print::page::{Figure, Stroke};
use crate::puzzle::testing;

fn page_text(puzzle: Puzzle, options: &SheetOptions, page: usize) -> String {
    lines(&laid_out(&[puzzle], options).pages[page]).join("|")
}

fn grid_rows(page: &[Mark]) -> Vec<String> {
    let rows = page.iter().filter_map(|mark| match mark {
        Mark::Row(row) => Some(row.letters().map(|(_, letter)| letter.text.as_str()).collect()),
        _ => None,
    });
    rows.collect()
}

#[test]
fn a_sheet_has_a_title_directions_and_sorted_words() {
    let puzzle = testing::puzzle("FIGXX ÉCLAT DATEX", "Fig éclat date");
    let options = SheetOptions { name_line: true, ..with_solution() };
    assert_eq!(
        page_text(puzzle.clone(), &options, 0),
        "Name|Date|Word Search|Words run across.|DATE|ÉCLAT|FIG"
    );
    assert_eq!(page_text(puzzle.clone(), &options, 1), "Solution|Word Search|DATE|ÉCLAT|FIG");
    let options = presented(|it| it.own_order = true);
    assert!(page_text(puzzle, &options, 0).ends_with("FIG|ÉCLAT|DATE"));
}

#[test]
fn clues_stand_in_for_their_words_and_the_solution_answers_them_by_number() {
    let options = with_clues();
    let pupil = page_text(samples::clued(), &options, 0).replace('\u{A0}', " ");
    assert!(pupil.ends_with("|1|A prank (5)|2|OR|3|Something sweet (5)"), "{pupil}");
    assert!(page_text(samples::clued(), &options, 1).ends_with("|1|TRICK|2|OR|3|TREAT"));

    let book = laid_out(&[samples::clued(), samples::clued()], &options);
    assert!(lines(&book.pages[2]).contains(&"1\u{A0}TRICK, 2\u{A0}OR, 3\u{A0}TREAT"));
}

#[test]
fn only_the_solution_tells_the_bonus_word_and_the_message() {
    let [pupil, solution] = [0, 1].map(|page| page_text(samples::heart(), &with_solution(), page));
    assert!(pupil.ends_with("|Bonus word:|Hidden message:"), "{pupil}");
    for answer in ["Cupid", "Be kind to one another, every day!"] {
        assert!(!pupil.contains(answer) && solution.contains(answer), "{answer}");
    }
}

#[test]
fn the_blanks_of_a_hebrew_message_start_at_the_right() {
    let mut puzzle = testing::puzzle("דומלכ רפסאה", "ספר");
    puzzle.message = Some(crate::puzzle::Message { text: "כל מודהא".into(), letters: 7 });
    let document = laid_out(&[puzzle], &SheetOptions::default());
    let rules = document.pages[0].iter().filter_map(|mark| match mark {
        Mark::Stroke(Stroke { figure: Figure::Rules(rules), .. }) => Some(rules),
        _ => None,
    });
    let lefts: Vec<f32> = rules.flatten().map(|[from, _]| from.x).collect();
    let gaps: Vec<f32> = lefts[lefts.len() - 7..].windows(2).map(|it| it[0] - it[1]).collect();
    // Each blank is left of the one before, and the space comes after the second.
    assert!(gaps.iter().all(|&gap| 0.0 < gap && gap <= gaps[1]) && gaps[0] < gaps[1], "{gaps:?}");
}

#[test]
fn the_letters_key_leaves_the_filler_out() {
    let options = SheetOptions { solution: Solution::Letters, ..SheetOptions::default() };
    let document = laid_out(&[samples::tiny()], &options);
    assert_eq!(grid_rows(&document.pages[0]), rows(&samples::tiny()));
    assert_eq!(grid_rows(&document.pages[1]), ["·T··K", "·A·C·", "·EI··", "·R·RO", "TT···"]);
}

#[test]
fn lower_case_follows_the_language_in_the_grid_and_the_list() {
    let mut puzzle = testing::puzzle("KIZ İKİ", "KIZ İKİ");
    puzzle.language = "tr".parse().unwrap();
    let document = laid_out(&[puzzle], &presented(|it| it.lower_case = true));
    assert_eq!(grid_rows(&document.pages[0]), ["kız", "iki"]);
    assert!(lines(&document.pages[0]).ends_with(&["iki", "kız"]));
}

#[test]
fn a_list_that_continues_keeps_every_word() {
    let options = SheetOptions { solution: Solution::None, ..presented(|it| it.own_order = true) };
    let document = laid_out(&[samples::crowded(30, 600)], &options);
    let listed = document.pages.iter().flat_map(|page| lines(page));
    let expected = (0..600).map(|number| format!("WORD{number}"));
    assert!(listed.filter(|line| line.starts_with("WORD")).eq(expected));
    assert!(lines(&document.pages[0]).contains(&"Continued on the next page"));
    assert_eq!(document.notes, ["the puzzle continues on another page; --paper a3 fits one page"]);
}

#[test]
fn a_grid_too_small_to_read_is_told_with_a_paper_that_would_do() {
    let notes = |paper: &str| {
        let options = SheetOptions { paper: paper.parse().unwrap(), ..with_solution() };
        laid_out(&[samples::crowded(70, 9)], &options).notes
    };
    assert_eq!(
        notes("a4"),
        ["the letters of the grid are 4.5 pt, too small to read; --paper a3 would do, or a \
          smaller grid"]
    );
    assert!(notes("a3").is_empty());
}

#[test]
fn instructions_that_are_cut_short_are_told() {
    let notes = |times| {
        let options = presented(|it| it.instructions = Some("Find the words. ".repeat(times)));
        crate::notes::concat(&laid_out(&[samples::tiny()], &options).notes)
    };
    assert_eq!([20, 40].map(notes), ["", "the instructions are cut short after 5 lines"]);
}

#[test]
fn a_book_numbers_its_puzzles_and_pages() {
    let book = laid_out(&samples::book(5), &with_solution());
    let second = lines(&book.pages[1]);
    assert_eq!((second[0], second[second.len() - 1]), ("Puzzle 2", "2"));
    assert_eq!(lines(&book.pages[6]), ["Solutions", "5. Animals", "7"]);
}

#[test]
fn each_clue_has_a_line_for_its_answer_on_the_pupils_page_alone() {
    use crate::print::page::{Figure, Stroke};
    let (puzzle, is_rule) = (samples::clued(), |mark: &&Mark| {
        matches!(mark, Mark::Stroke(Stroke { figure: Figure::Rules { .. }, .. }))
    });
    let clues = puzzle.words().iter().filter(|word| word.entry().clue().is_some()).count();
    let rules = |options| -> Vec<usize> {
        let pages = laid_out(std::slice::from_ref(&puzzle), &options).pages;
        pages.iter().map(|page| page.iter().filter(is_rule).count()).collect()
    };
    let without = rules(with_solution());
    assert!(clues > 0);
    assert_eq!(rules(with_clues()), [without[0] + clues, without[1]]);
}
