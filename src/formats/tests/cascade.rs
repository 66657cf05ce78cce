//! Cascade boards in every format.

use super::*;
use crate::generator::{Difficulty, Generator, Options};
use crate::puzzle::Position;

macro_rules! frozen {
    ($extension:literal) => {
        include_str!(concat!("../../../tests/fixtures/frozen/cascade-v1.", $extension))
    };
}

fn tiles(puzzle: &Puzzle) -> Vec<(&str, Vec<Position>)> {
    // A palindrome's tiles may be found from either end.
    let sorted = |cells: &[_]| {
        cells.iter().copied().collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    };
    let mut tiles: Vec<_> =
        puzzle.words.iter().map(|it| (it.entry.text(), sorted(it.tiles()))).collect();
    tiles.sort();
    tiles
}

#[test]
fn the_first_files_are_read_for_ever() {
    for file in [frozen!("code"), frozen!("json"), frozen!("csv"), frozen!("txt")] {
        assert_eq!(settled(file), testing::heap());
    }
}

#[test]
fn a_board_reads_back_from_every_format() {
    let ids = ["animals", "us-states", "fr-ecole", "ru-eda", "el-zoa"];
    for (id, seed) in ids.into_iter().cycle().zip(0..20) {
        let options = Options::default().difficulty(Difficulty::ALL[seed % 4]).cascade(true);
        let options = if seed % 3 == 0 { options.size(14, 14) } else { options };
        let board = Generator::for_category(id, &options).unwrap().generate(seed as u64).unwrap();
        assert!(to_code(&board).starts_with("WS3-"));
        assert_eq!(from_code(&to_code(&board)).as_ref(), Ok(&board));
        assert_eq!(load(&written(|out| write_json(&board, out))).unwrap().value, board);

        let text = |solution| {
            written(|out| write_text(&board, &TextOptions { solution, ..Default::default() }, out))
        };
        let csv = written(|out| write_csv(&board, out));
        for file in [text(Solution::None), text(Solution::Outline), csv] {
            let read = settled(&file);
            assert_eq!((read.grid(), tiles(&read)), (board.grid(), tiles(&board)), "{file}");
        }
    }
}

#[test]
fn json_gives_tiles_and_text_numbers_them() {
    let options = TextOptions { solution: Solution::Outline, ..TextOptions::default() };
    insta::assert_snapshot!(written(|out| {
        write_json(&testing::heap(), out);
        write_text(&testing::heap(), &options, out);
    }));
}

#[test]
fn false_tiles_are_refused_and_another_programs_are_ignored() {
    let file = |word: &str| format!(r#"{{"grid":["OX"],"words":[{{"text":"ox",{word}}}]}}"#);
    assert!(settled(&file(r#""places":[],"tiles":[[0,0],[0,1]]"#)).is_cascade());
    for tiles in ["[[0,1],[0,0]]", "[[0,0],[9,9]]", "[[0,-1]]", "[]", "7"] {
        let error = read_page(&file(&format!(r#""places":[],"tiles":{tiles}"#)));
        assert!(error.contains("the tiles of \"ox\" do not spell it"), "{error}");
    }
    assert_eq!(settled(&file(r#""tiles":[[0,0],[0,1]]"#)).words[0].places().len(), 1);
}
