use super::*;

fn refusal(words: &str, options: &Options) -> GenerateError {
    Generator::new(&entries(words), options)
        .and_then(|generator| generator.generate(1))
        .unwrap_err()
}

#[test]
fn words_that_do_not_fit_name_a_size_that_works() {
    // A row of nine cells has room for the letters of almost two of these, and holds only one.
    let numbers = (0..43).map(|n| (10_234 + 1_987 * n).to_string()).collect::<Vec<_>>().join(",");
    let in_rows = Options::default().directions(&[Direction::E]).size(9, 24);
    for (words, options, cause) in [
        ("hippopotamus,cat", Options::default().size(8, 8), "\"hippopotamus\" has 12 letters"),
        (
            "cat,dog,pig,hen",
            Options::default().size(3, 3),
            "needs 12 cells or more, and there are only 9",
        ),
        (&numbers, in_rows, "found no way"),
    ] {
        let error = refusal(words, &options);
        assert!(error.is_impossible() && error.to_string().contains(cause), "{error}");
        let Cause::NoRoom { works: Some(error::Works { size, .. }), .. } = error.0 else {
            panic!("{error}")
        };
        sound(words, &options.size(size.width, size.height), 1);
    }
}

#[test]
fn the_size_named_works_for_the_whole_run() {
    let generators = |side| {
        let options = Options::default().directions(&[Direction::E]).size(side, side);
        [own("otter", &options), own("hippopotamus,rhinoceros,chimpanzee", &options.count(2))]
    };
    let too_small = PuzzleSeries { generators: &generators(3), seed: 1, count: 6, breaks: &[] };
    let error = too_small.orders().find_map(|order| order.fill(UNWATCHED).err()).unwrap();
    assert!(error.to_string().ends_with("--size 5 works"), "{error}");
    // At this size the longest word is not dealt.
    let error = too_small.advise(error, UNWATCHED);
    assert!(error.to_string().ends_with("--size 10 works"), "{error}");
    let advised = PuzzleSeries { generators: &generators(10), ..too_small };
    assert!(advised.orders().all(|order| order.fill(UNWATCHED).is_ok()));
}

#[test]
fn a_list_that_cannot_be_unique_names_its_words_and_the_way_out() {
    // There is no table of runes for the filler to draw on.
    let error = refusal("ᚠᚢ", &Options::default()).to_string();
    assert!(error.contains("\"ᚠᚢ\"") && error.contains("--allow-repeats"), "{error}");
    sound("ᚠᚢ", &Options { allow_repeats: true, ..Options::default() }, 1);
}

#[test]
fn a_category_needs_twelve_by_twelve_and_six_words() {
    let refusal = |options| Generator::for_category("planets", &options).unwrap_err().to_string();
    assert!(refusal(Options::default().size(20, 11)).contains("at least 12×12; try --size 12"));
    assert!(refusal(Options::default().count(5)).contains("at least 6 words"));
    assert!(
        refusal(Options { blocked: entries("mars,venus,earth"), ..Options::default() })
            .contains("fewer than 6")
    );
    assert!(refusal(Options::default().count(9)).contains("try --count 8"));
}

#[test]
fn requests_that_make_no_sense_are_refused() {
    let diagonal_only = Options { mix: "0,0,1".parse().unwrap(), ..Options::default() };
    for (words, options, cause) in [
        ("", Options::default(), "no words"),
        ("cat", Options::default().size(1, 9), "at least 2×2"),
        ("cat", Options::default().size(251, 9), "past the limit of 250"),
        ("cat", diagonal_only.directions(&[Direction::E]), "no share"),
        ("cat", Options { message: Some("?!".into()), ..Options::default() }, "no letters"),
        (
            "cat",
            Options { secret: Some("bobcat".into()), ..Options::default() },
            "\"cat\" and the secret word",
        ),
    ] {
        let error = refusal(words, &options);
        assert!(!error.is_impossible() && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_watcher_can_call_a_long_search_off() {
    let generator = own(NATO, &level(Difficulty::Hard).size(10, 10));
    assert!(matches!(
        generator.make(1, &|_| ControlFlow::Break(())),
        Err(GenerateError(Cause::Cancelled))
    ));
}
