//! Trails boards in every format.

use super::*;
use crate::generator::{Generator, Options};
use crate::puzzle::Position;

macro_rules! frozen {
    ($extension:literal) => {
        include_str!(concat!("../../../tests/fixtures/frozen/trails-v1.", $extension))
    };
}

fn paths(puzzle: &Puzzle) -> Vec<(&str, &[Position])> {
    let mut paths: Vec<_> = puzzle.words.iter().map(|it| (it.entry.text(), it.path())).collect();
    paths.sort();
    paths
}

#[test]
fn the_first_files_are_read_for_ever() {
    for file in [frozen!("code"), frozen!("json"), frozen!("csv"), frozen!("txt")] {
        assert_eq!(settled(file), testing::garden());
    }
}

#[test]
fn a_board_reads_back_from_every_format() {
    let options = Options::default().trails(true);
    let ids = ["animals", "us-states", "fr-ecole", "ru-eda", "el-zoa"];
    let uneven =
        ["rain", "train", "sun", "cloud", "fog", "wind"].map(|it| crate::Entry::new(it).unwrap());
    let generators = ids.map(|id| Generator::for_category(id, &options));
    for (generator, seed) in
        generators.into_iter().chain([Generator::new(&uneven, &options)]).zip(0..)
    {
        let generator = generator.unwrap();
        let board = generator.generate(seed).unwrap();
        assert!(to_code(&board).starts_with("WS2-"));
        assert_eq!(from_code(&to_code(&board)).as_ref(), Ok(&board));
        assert_eq!(load(&written(|out| write_json(&board, out))).unwrap().value, board);

        let text = |solution| {
            written(|out| write_text(&board, &TextOptions { solution, ..Default::default() }, out))
        };
        let csv = written(|out| write_csv(&board, out));
        for file in [text(Solution::None), text(Solution::Outline), csv] {
            let read = settled(&file);
            assert_eq!((read.grid(), paths(&read)), (board.grid(), paths(&board)));
            assert_eq!(read.key_word().unwrap().path(), board.key_word().unwrap().path());
        }
    }
}

#[test]
fn json_gives_a_path_and_text_draws_the_answers() {
    let options = TextOptions { solution: Solution::Outline, ..TextOptions::default() };
    let files = written(|out| {
        write_json(&testing::garden(), out);
        write_json(&testing::traced("BADU DNTS", "band moth"), out);
        write_text(&testing::garden(), &options, out);
    });
    insta::assert_snapshot!(files);
}

#[test]
fn a_stated_path_comes_first_and_a_false_one_is_ignored() {
    let file =
        |path| format!(r#"{{"grid":["BAD","DNX"],"words":[{{"text":"band","path":{path}}}]}}"#);
    let first = |path| settled(&file(path)).words[0].trails[0].to_string();
    assert_eq!(first("[[0,0],[0,1],[1,1],[0,2]]"), "R0 C0 D629");
    assert_eq!(first("[[0,0],[0,1],[1,1],[1,0]]"), "R0 C0 D624");
    for path in ["[[0,0],[0,1],[1,1],[1,2]]", "[[0,0],[9,9]]", "[[0,-1]]", "7"] {
        assert!(load(&file(path)).unwrap().value.words[0].is_absent());
    }
}

#[test]
fn another_programs_path_of_a_straight_word_makes_no_trails_board() {
    let file = r#"{"grid":["CAT","XYZ"],"words":[{"word":"cat","path":[[0,0],[0,1],[0,2]]}]}"#;
    assert_eq!(settled(file).words[0].places().len(), 1);
}
