//! The filler is clean, looks like a puzzle, and hides the words.

use super::*;
use crate::puzzle::Position;

#[path = "../../../benches/camouflage/mod.rs"]
mod camouflage;

/// Lists of few different letters, which are the hardest to fill round.
const NARROW: [&str; 3] =
    ["picnic,scissors,crisps,spoon", "mango,gnome,among,onion", "banana,papaya,guava,cassava"];

fn of_words(words: &str, count: usize) -> Vec<Puzzle> {
    let generator = own(words, &Options::default());
    (1..=count as u64).map(|seed| generator.generate(seed).unwrap()).collect()
}

fn of_category(category: &Category, difficulty: Difficulty, count: usize) -> Vec<Puzzle> {
    let generator = Generator::from_category(category, &level(difficulty)).unwrap();
    run(&generator, 1, count).into_iter().map(|made| made.puzzle).collect()
}

/// Easy puzzles: one of every category, and many of the narrow lists.
static SAMPLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let catalog = Catalog::built_in();
    let drawn = catalog.categories().iter().flat_map(|it| of_category(it, Difficulty::Easy, 1));
    drawn.chain(NARROW.into_iter().flat_map(|words| of_words(words, 25))).collect()
});

#[test]
fn no_blocked_word_of_any_level_or_language_is_spelled() {
    for puzzle in SAMPLES.iter() {
        let found = oracle::clean::search(puzzle);
        assert!(found.never_allowed.is_empty() && found.mild.is_empty(), "{found:?}");
    }
}

#[test]
fn a_narrow_list_spells_no_slur_of_its_own_letters() {
    for (words, slur) in [(NARROW[0], "spic"), (NARROW[1], "mong"), ("raccoon,moss", "coons")] {
        let slur = Entry::new(slur).unwrap();
        for puzzle in of_words(words, 40) {
            let inside_words = puzzle.words().iter().filter(|word| word.entry.holds(&slur)).count();
            assert_eq!(oracle::readings(puzzle.grid(), slur.letters()).len(), inside_words);
        }
    }
}

#[test]
fn the_users_own_words_are_placed_whatever_they_are() {
    let words = "sex,Scunthorpe,hell,butt,cockatoo,con,pet,zzz,Schifffahrt";
    for difficulty in Difficulty::ALL {
        assert_eq!(sound(words, &level(difficulty), 1).words().len(), 9);
    }
    // The only grid there is spells POO downwards.
    let forced = Options::default().size(5, 3).directions(&[Direction::E]);
    sound("paper,ocean,olive", &forced, 1);
}

#[test]
fn no_letter_comes_three_times_running_outside_a_word() {
    for puzzle in SAMPLES.iter() {
        let grid = puzzle.grid();
        let unused: BTreeSet<_> = puzzle.unused_cells().into_iter().collect();
        for (start, way) in
            grid.size().positions().flat_map(|at| Direction::FORWARD.map(|d| (at, d)))
        {
            let cells: Vec<Position> =
                (0..3).filter_map(|steps| start.moved(way, steps, grid.size())).collect();
            let same = cells.iter().filter(|&&at| grid.letter(at) == grid.letter(start)).count();
            assert!(same < 3 || !cells.iter().any(|at| unused.contains(at)), "{grid:?}");
        }
    }
}

#[test]
fn every_grid_has_the_common_letters_of_its_language() {
    for puzzle in SAMPLES.iter() {
        let common = match puzzle.language.tag() {
            "en" | "und" => "ABCDEFGHIKLMNOPRSTUVWY",
            "ru" => "АБВГДЕЖЗИЙКЛМНОПРСТУХЧШЫЬЯ",
            "el" => "ΑΒΓΔΕΗΘΙΚΛΜΝΟΠΡΣΤΥΦΧΩ",
            _ => "ABCDEFGHILMNOPRSTUV",
        };
        let grid = puzzle.grid().to_string();
        assert!(common.chars().all(|letter| grid.contains(letter)), "{grid}");
    }
}

#[test]
fn stripped_accents_do_not_come_back_in_the_filler() {
    let language = Some("de".parse().unwrap());
    let options = Options { language, accents: Accents::Strip, ..Options::default().size(40, 40) };
    assert!(sound("Hund,Katze,Maus", &options, 1).grid().to_string().is_ascii());
}

#[test]
fn words_do_not_stand_out_by_their_letters() {
    let catalog = Catalog::built_in();
    let animals = |level| of_category(catalog.find("animals").unwrap(), level, 100);
    for (puzzles, most) in [
        (animals(Difficulty::Easy), 0.62),
        (animals(Difficulty::Hard), 0.58),
        (of_words(NARROW[0], 100), 0.72),
    ] {
        let mean = |measure: fn(&Puzzle) -> f64| {
            puzzles.iter().map(measure).sum::<f64>() / puzzles.len() as f64
        };
        let (ours, even) =
            (mean(camouflage::give_away), mean(camouflage::give_away_of_even_filler));
        assert!(ours < most && ours - 0.5 < 0.6 * (even - 0.5), "{ours} against {even}");
    }
}
