//! Worksheets, pictures and books, made by the real binary.

use crate::support::Home;

#[cfg(feature = "pdf")]
#[test]
fn a_hundred_themes_in_large_print_make_a_book_of_at_most_140_pages() {
    let home = Home::new();
    home.write("themes.csv", crate::support::themes(100, &[12]));
    let ran = home.run(&format!("{} --seed 1", crate::support::GOLDEN_YEARS));
    assert_eq!(ran.stderr.lines().count(), 2, "{}", ran.stderr);
    assert!(ran.stderr.contains(r#"read 1200 words from "Word", in lists by "Theme""#));
    ran.notes("in more than one list: ");
    let book = lopdf::Document::load_mem(&home.read("book.pdf")).unwrap();
    assert!((128..=140).contains(&book.get_pages().len()), "{}", book.get_pages().len());
    assert!(!book.catalog().unwrap().has(b"Outlines"));
    let text = |page| book.extract_text(&[page]).unwrap().replace(' ', "");
    assert!(text(1).contains("Golden") && text(3).contains("Animals") && text(3).contains("Birds"));
}

#[test]
fn editing_adding_or_removing_a_list_changes_no_other_puzzle_of_a_book() {
    let home = Home::new();
    let themes = crate::support::themes(6, &[20, 24]);
    let rows: Vec<&str> = themes.split_inclusive('\n').collect();
    let without_birds = rows.iter().filter(|row| !row.starts_with("\"Birds\"")).copied().collect();
    let edited = themes.replacen("\"Birds\",", "\"Birds\",Hoopoe\n\"Birds\",", 1);
    let added = themes.replacen('\n', "\nExtra,Quill\nExtra,Inkwell\nExtra,Blotter\n", 1);
    let puzzles = |themes: &String, seed: &str| {
        home.write("themes.csv", themes);
        let flags = "--each-list --book --large-print --paper 6x9in -f json";
        let ran = home.run(&format!("generate --words themes.csv {flags} {seed}"));
        assert_eq!(ran.status, 0, "{}", ran.stderr);
        ran.stdout.lines().map(String::from).collect::<Vec<_>>()
    };
    for seed in ["", "--seed 7"] {
        let before = puzzles(&themes, seed);
        let kept = |themes| puzzles(themes, seed).iter().filter(|it| before.contains(it)).count();
        assert_eq!([&themes, &without_birds, &edited, &added].map(kept), [6, 5, 5, 6], "{seed}");
    }
    assert!(puzzles(&themes, "--seed 7").iter().all(|it| !puzzles(&themes, "").contains(it)));
}

#[test]
fn a_saved_run_is_laid_out_again_from_any_format() {
    let home = Home::new();
    for words in ["-c animals,es-comida --shape heart --puzzles 3", "otter heron --puzzles 2"] {
        let generate = format!("generate {words} --seed 1 --solution letters");
        let table = home.run(&format!("{generate} -f csv")).ok();
        for format in ["json", "code", "csv"] {
            home.run(&format!("{generate} -f {format} -o run")).ok();
            assert_eq!(home.run("print run --all -f csv").ok(), table, "{format}");
        }
        home.run(&format!("{generate} -o run.txt")).ok();
        let count = home.run("print run.txt --all -f code").ok().lines().count();
        assert_eq!(count, table.matches("Word,Clue").count());
    }
}

#[test]
fn a_picture_has_its_solution_beside_it_and_can_be_a_shape_but_is_never_written_over_as_one() {
    let home = Home::new();
    home.run("generate cat dog --size 5 --shape diamond --grid-only -o x.png")
        .notes("also wrote x-solution.png");
    let grid = home.run("generate -c animals --shape x.png -f json").json()["grid"].clone();
    assert!(grid[11][11].is_string() && !grid[0][0].is_string(), "{grid}");
    home.run("generate cat dog --size 5 --shape x-solution.png --grid-only -o x.png")
        .fails(2, "would destroy the input");
    home.run("generate -c animals --grid-only").fails(2, "--grid-only is for printed pages");
}

#[test]
fn a_picture_that_was_not_named_is_kept() {
    let home = Home::new();
    let pictures = "generate cat dog --grid-only --puzzles 2 -o week.svg";
    home.run(pictures).notes("also wrote week-2.svg");
    home.run(pictures).notes("also wrote week-2.svg");
    home.run("generate otter -o week-2.svg").ok();
    let all = || home.names().iter().map(|name| home.read(name)).collect::<Vec<_>>();
    let before = all();
    home.run(pictures).fails(1, "would replace week-2.svg; give -o another name");
    assert!(all() == before);
}

#[test]
fn peoples_words_are_taken() {
    let home = Home::new();
    let text = home.run("generate -c animals --directions across,down -d Medium --answers").ok();
    assert!(text.contains("Words run across and down.") && text.contains("Answer key:"), "{text}");
    assert_eq!(text.matches("[ ]").count(), 10);
    assert_eq!(home.run("generate cat dog --copies 3 -f code").ok().lines().count(), 3);
    assert!(home.run("generate cat dog -f svg").ok().contains(">Word Search</text>"));
    assert!(!home.run("generate cat dog --title= -f svg").ok().contains("Word Search"));
}

#[cfg(unix)]
#[test]
fn many_pictures_need_few_open_files() {
    let home = Home::new();
    home.shell("ulimit -n 32; $0 generate cat dog --size 4 --grid-only --puzzles 20 -o x.svg")
        .notes("also wrote x-2.svg");
    assert_eq!(home.names().len(), 40);
}

#[test]
fn a_slip_that_becomes_a_word_is_pointed_out() {
    let home = Home::new();
    home.write("spelling.txt", "otter\nheron\n");
    home.run("generate spellng.txt").notes("there is no file spellng.txt");
    home.run("generate animals").notes("give -c animals");
    home.run("generate -w spelling.txt --title Week 12").notes("added to the list: 12; a title");
    home.run("generate -c animals --title Week 12").fails(2, "a title of several words needs");
    home.run("make").fails(1, "`wordsearch generate` takes flags");
}

/// Runs the program with this many megabytes of address space, as on a computer with many cores.
#[cfg(target_os = "linux")]
fn within(megabytes: usize, home: &Home, arguments: &str) -> crate::support::Ran {
    let cores = "RAYON_NUM_THREADS=64 MALLOC_ARENA_MAX=512";
    home.shell(&format!("ulimit -v {}; {cores} \"$0\" {arguments}", megabytes * 1024))
}

#[cfg(target_os = "linux")]
#[test]
fn many_cores_do_not_use_up_the_address_space() {
    let run = within(1024, &Home::new(), "generate cat dog --puzzles 500 -f code").ok();
    assert_eq!(run.lines().count(), 500);
}

#[cfg(all(target_os = "linux", feature = "pdf"))]
#[test]
fn a_page_of_a_pdf_leaves_nothing_behind_in_memory() {
    let book = "generate -c animals -d expert --large-print --seed 1 --puzzles 600 -o x.pdf";
    within(400, &Home::new(), book).ok();
}

#[cfg(target_os = "linux")]
#[test]
fn a_stored_clue_of_any_length_is_printed_whole() {
    let home = Home::new();
    let mut puzzle = home.run("generate cat dog --seed 1 -f json").json();
    let spaced: String = (0..5000).map(|number| format!("{number} ")).collect();
    puzzle["words"][0]["clue"] = (spaced + "the end").into();
    puzzle["words"][1]["clue"] = "#".repeat(20_000).into();
    let svg =
        within(400, home.write("x.json", puzzle.to_string()), "print x.json --clues -f svg").ok();
    let texts = svg.split("</text>").filter_map(|part| part.rsplit_once('>'));
    let text: String = texts.map(|(_, text)| text).collect();
    assert!(text.contains("4999") && text.contains("end"));
    assert_eq!(text.matches('#').count(), 20_000);
}
