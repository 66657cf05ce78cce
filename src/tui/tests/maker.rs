use super::*;
use crate::notes::Remedy;
use crate::print::PrintError;
use crate::store::sheets::ExportError;
use crate::tui::remedies::in_form;
use crate::worksheet::Draft;

/// Each line is typed at a human pace.
fn with_words(lines: &[&str]) -> Player {
    let mut player = after("worksheet enter");
    for line in lines {
        player.input(Input::Paste((*line).into())).wait(0.2).keys("enter").wait(0.2);
    }
    player
}

fn draft(player: &Player) -> &Draft {
    let mut kept = player.effects.iter().filter_map(|effect| match effect {
        Effect::KeepDraft(draft) => Some(draft),
        _ => None,
    });
    kept.next_back().unwrap()
}

/// Takes a file by its path, with the form in front.
fn take_file<'a>(player: &'a mut Player, path: &std::path::Path, text: &str) -> &'a mut Player {
    std::fs::write(path, text).unwrap();
    let path = Input::Paste(path.display().to_string());
    player.click_on("From a file").input(path).wait(0.2).keys("enter")
}

#[test]
fn the_rarer_choices_are_folded_away_and_a_shape_is_picked_from_a_list() {
    let mut player = with_words(&["Mütze, Käse"]);
    player.does_not_see("Accents").click_on("Shape").keys("tree enter").sees("Shape tree");
    player.click_on("Language").keys("deutsch enter").click_on("More choices");
    player.keys("end up up up left").sees("Accents ‹spell out›").keys("esc");
    let letters: Vec<_> = draft(&player).list().entries.iter().map(|it| it.capitals()).collect();
    assert_eq!(letters, ["MUETZE", "KAESE"]);
}

#[test]
fn the_next_file_starts_afresh_but_for_what_suits_the_class() {
    let (folder, mut player) = (tempfile::tempdir().unwrap(), after("worksheet enter"));
    take_file(&mut player, &folder.path().join("december.txt"), "holly\nsleigh\n");
    player.click_on("Shape").keys("tree enter").click_on("Lower case").keys("home Christmas");
    take_file(&mut player, &folder.path().join("december.txt"), "holly\nsleigh\nstar\n");
    player.sees("3/3").sees("Shape tree").sees("Title Christmas");
    take_file(&mut player, &folder.path().join("january.txt"), "frost\nskate\n");
    player.sees("Shape none").does_not_see("Christmas").sees("Lower case ‹ on ›");
}

#[test]
fn several_lists_make_a_sheet_each_or_a_book_and_the_pages_are_counted_first() {
    let folder = tempfile::tempdir().unwrap();
    let open = |choice| {
        let mut player = after("worksheet enter");
        let lists = "# Pets\n\nA cat sleeps for most of the day.\n\n- cat\n- fig\n\n# Fruit\n- fig\n- plum\n";
        take_file(&mut player, &folder.path().join("lists.md"), lists).click_on(choice);
        player
    };
    let mut sheets = open("A sheet for each");
    sheets.keys("tab down down down left left").sees("‹3 levels ›");
    sheets.keys("end up up up up 4").sees("Copies • ‹ 4 ›");
    sheets.keys("ctrl-s").sees("12 puzzles");

    let mut book = open("A book of them");
    book.sees("Subtitle").sees("Large print").does_not_see("Copies");
    book.does_not_see("more than once").keys("esc");
    assert_eq!(draft(&book).introductions["Pets"], "A cat sleeps for most of the day.");
    let command = draft(&book).command("a.pdf".as_ref()).unwrap();
    // A path with backslashes is quoted.
    let unquoted = command.replace('"', "");
    assert!(unquoted.contains("lists.md --each-list --book --seed 1"), "{command}");
}

#[test]
fn words_and_clues_are_typed_ticked_edited_and_removed() {
    let mut player = with_words(&["otter = swims", "heron, vole", "x"]);
    player.sees("[✓] otter swims").sees("3/3").sees("has only one letter").sees("› x");
    player.keys("ctrl-u").wait(0.2).keys("space").sees("[ ] heron").sees("2/3");
    player
        .keys("up")
        .wait(0.2)
        .keys("enter")
        .sees("= swims")
        .keys("home delete")
        .wait(0.2)
        .keys("enter");
    player.keys("end delete");
    let words = draft(&player).words.iter().map(|word| (&*word.text, &*word.clue, word.is_ticked));
    assert_eq!(words.collect::<Vec<_>>(), [("tter", "swims", true), ("heron", "", false)]);
}

#[test]
fn a_paste_is_read_as_a_file_is_whether_or_not_it_is_bracketed() {
    let mut bracketed = after("worksheet enter");
    bracketed.input(Input::Paste("otter\tswims\r\nheron\twades\r\n".into()));
    let mut bare = after("worksheet enter otter tab swims enter heron tab wades enter");
    assert_eq!(draft(bare.wait(0.1).sees("heron wades")), draft(&bracketed));
}

#[test]
fn the_preview_follows_the_choices_and_explains_words_that_do_not_fit() {
    let mut player = with_words(&["kingfisher, otter"]);
    let before = player.sees("12×12").screen();
    assert_ne!(player.keys("ctrl-r").screen(), before);
    player
        .keys("tab down down down down right")
        .sees("\"kingfisher\" has 10 letters")
        .sees("Size 10×10")
        .does_not_see("--");
    player
        .keys("left down down down enter")
        .sees("k")
        .does_not_see("K")
        .does_not_see("has 10 letters");
}

#[test]
fn a_category_brings_its_title_and_language_and_typed_words_stay() {
    let mut player = with_words(&["wombat"]);
    player
        .click_on("From a category")
        .keys("animales enter")
        .sees("Title Animales")
        .sees("Español")
        .sees("12/");
    player.keys("end").sees("[ ] wombat");
}

#[test]
fn what_is_still_in_the_box_is_kept_on_a_hang_up() {
    let mut player = with_words(&["otter"]);
    player.keys("her").send(Event::Terminate);
    assert_eq!((draft(&player).words.len(), &*draft(&player).typing), (1, "her"));
}

#[test]
fn the_browser_walks_the_folders_and_a_file_with_several_lists_asks_which() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("year 4")).unwrap();
    std::fs::write(
        folder.path().join("year 4/lists.md"),
        "# Pets\n- cat\n- dog\n\n# Fruit\n- fig\n- plum\n- pear\n",
    )
    .unwrap();
    std::fs::write(folder.path().join("year 4/last week.pdf"), "%PDF").unwrap();
    let mut player = after("worksheet enter down enter");
    player.input(Input::Paste(format!("{}/", folder.path().display()))).sees("▸ year 4/");
    player.keys("enter").sees("▸ lists.md").does_not_see("last week");
    player.keys("up enter").sees("▸ year 4/").keys("enter enter");
    player
        .sees("All of them in one puzzle 5 words")
        .click_on("Fruit")
        .sees("[✓] plum")
        .does_not_see("dog");
    assert_eq!(draft(&player).source[2..], ["--list", "Fruit"]);
}

#[test]
fn saving_asks_before_it_replaces_and_then_offers_to_play() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.svg");
    std::fs::write(&path, "mine").unwrap();
    let mut player = with_words(&["otter, heron"]);
    player.keys("ctrl-s ctrl-u").input(Input::Paste(path.display().to_string())).keys("enter");
    player.sees("already a file called mine.svg").keys("enter").sees("drawing");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "mine");

    player
        .keys("enter")
        .click_on("Replace it")
        .sees("✓ Saved")
        .sees("wordsearch generate otter heron");
    assert!(std::fs::read_to_string(&path).unwrap().contains("<svg"));
    assert_eq!(
        player.click_on("Open it").count_effects(|effect| matches!(effect, Effect::Show(_))),
        1
    );
    player.send(Event::Reply(Reply::CategoryKept)).sees("Kept as \"My words\"");
    player.click_on("Play it").sees("Words 0/2");
}

#[test]
fn the_end_of_a_cancelled_save_does_not_stop_the_next() {
    let mut player = with_words(&["otter, heron"]);
    player.keys("ctrl-s enter").sees("cancel").keys("esc enter");
    let late = ExportError::Job(PrintError::Cancelled.into());
    player.send(Event::Reply(Reply::SheetsSaved(Err(late)))).sees("cancel").does_not_see("✗");
}

#[test]
fn a_list_that_no_puzzle_holds_is_refused_and_the_words_stay() {
    let folder = tempfile::tempdir().unwrap();
    let letter = |number: u32| char::from(b'a' + (number % 26) as u8);
    let word = |n| format!("w{}{}{}\n", letter(n / 676), letter(n / 26), letter(n));
    let (path, long) = (folder.path().join("long.txt"), (0..5001).map(word).collect::<String>());
    std::fs::write(&path, &long).unwrap();
    let mut player = with_words(&["otter"]);
    player.click_on("From a file").input(Input::Paste(path.display().to_string())).keys("enter");
    player.sees("5,000 words").sees("1/1");
    with_words(&["otter"]).input(Input::Paste(long)).sees("5,000 words").sees("1/1");
}

#[test]
fn a_typed_name_replaces_the_suggestion_and_may_have_folders_and_an_extension() {
    let saved_as = |keys: &str| {
        let mut player = with_words(&["otter"]);
        player.keys("ctrl-s").keys(keys).keys("enter");
        player.effects.iter().find_map(|effect| match effect {
            Effect::SaveSheets(export) => Some(export.path.display().to_string()),
            _ => None,
        })
    };
    for (keys, path) in [
        ("left", Some("wordsearch.svg")),
        ("left backspace 2", Some("wordsearc2.svg")),
        ("left Class/week.3", Some("Class/week.3.svg")),
        ("quiz.HTML", Some("quiz.html")),
        ("quiz.html right", Some("quiz.svg")),
        ("Class/", None),
        ("ctrl-u", None),
    ] {
        assert_eq!(saved_as(keys).as_deref(), path, "{keys}");
    }
}

#[test]
fn a_dash_gives_a_clue_and_a_long_phrase_is_pointed_out_and_can_be_split() {
    let mut player = with_words(&["heron - a bird", "cat dog pig"]);
    player.sees("[✓] heron a bird").sees("2/2").sees("\"cat dog pig\" is one phrase");
    player.keys("enter home right right right , end left left left left ,");
    player.wait(0.2).keys("enter").sees("[✓] dog").sees("4/4");
}

#[test]
fn a_space_before_the_next_word_does_not_untick_the_last() {
    with_words(&["horse"]).keys("space pig").wait(0.2).keys("enter").sees("2/2");
}

#[test]
fn the_number_of_copies_can_be_typed() {
    let mut player = with_words(&["otter"]);
    player.keys("tab end up 28").sees("‹ 28 ›").keys("5").sees("‹ 5 ›");
    player.keys("right 3").sees("‹ 3 ›");
}

#[test]
fn words_that_do_not_fit_are_refused_before_a_name_is_asked_for() {
    let mut player = with_words(&["hippopotamus"]);
    player.keys("tab down down down down right ctrl-s").sees("12 letters").sees("nothing to save");
    player.keys("left").does_not_see("nothing to save").keys("ctrl-s").sees("Save the worksheet");
}

#[test]
fn remedies_name_what_can_be_done_on_the_page_and_no_flag() {
    let two_lists = "Pets:\ncat\ndog\n\nFruit:\nfig\nplum";
    with_words(&[two_lists]).sees("2 lists").sees("set Make to").does_not_see("--");
    let mut game = after("own enter");
    game.input(Input::Paste(two_lists.into())).wait(0.2).keys("enter").wait(0.2).keys("enter");
    game.sees("2 lists").does_not_see("--");

    let letter = ExportError::Job(PrintError::MissingLetter("x".into()).into());
    let mut player = with_words(&["otter"]);
    player.keys("ctrl-s enter").send(Event::Reply(Reply::SheetsSaved(Err(letter))));
    player.sees("web page").does_not_see("--");

    for (remedy, worded) in [
        (Remedy::OnePage(Some(9), Some("a3")), "Size 9×9 fits one page"),
        (Remedy::OnePage(Some(40), Some("a4")), "Paper A4 fits one page"),
        (Remedy::OnePage(None, Some("a2")), "for one page, use fewer words"),
        (Remedy::LargerPaper("a2"), "try a smaller Size"),
        (Remedy::SizeThatWorks(crate::puzzle::Size::square(31), None), "set Size to \"to suit\""),
    ] {
        assert_eq!(in_form(&Note::new("no").with(remedy)), format!("no; {worded}"));
    }
}

#[test]
fn a_table_is_shown_as_it_was_read_and_one_key_swaps_its_columns() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("food.csv");
    std::fs::write(&path, "English,Type,Español\ncheese,noun,queso\nmilk,noun,leche\n").unwrap();
    let mut player = after("worksheet enter down enter");
    player.input(Input::Paste(path.display().to_string())).wait(0.2).keys("enter");
    player.sees("words not used clues").sees("cheese noun queso").sees("Header ‹ yes ›");
    player.keys("ctrl-t").sees("clues not used words").sees("Words ‹ Español ›");
    assert_eq!(draft(&player).source[2..], ["--column", "3", "--clue-column", "1"]);
    player.keys("enter").sees("[✓] queso cheese").keys("ctrl-t").sees("cheese noun queso");
    player.keys("down down right").sees("Header ‹ no ›").keys("esc").sees("[✓] English");
}

#[test]
fn a_pasted_table_can_be_read_otherwise_and_the_other_words_stay() {
    let mut player = with_words(&["vole"]);
    player.input(Input::Paste("cat\tgato\ndog\tperro\n".into())).wait(0.2);
    player.keys("ctrl-t").sees("[✓] vole").sees("[✓] gato cat").sees("3/3");
    player.keys("home down down enter").sees("clues words").keys("right").sees("Words ‹ all ›");
    player.keys("esc").sees("5/5");
}

#[test]
fn what_stays_out_of_the_grid_in_a_file_stays_out_in_the_form() {
    let mut player = after("worksheet enter");
    player.input(Input::Paste("fly (verb)\tto soar\nsofa; couch\ta seat\n".into())).wait(0.2);
    let letters: Vec<_> = draft(&player).list().entries.iter().map(|it| it.capitals()).collect();
    assert_eq!(letters, ["FLY", "SOFA"]);
}
