//! The rule of each twist, and what holds for them all.

use std::time::Instant;

use super::players::Seer;
use super::*;
use crate::game::kinds::{CASCADE, KINDS, TRAILS};
use crate::game::twists::{Sight, TWISTS, Twists};

const MINUTE: TimeLimit = TimeLimit::Seconds(60);

fn twists(names: &str) -> Twists {
    Twists::named(&names.split(' ').collect::<Vec<_>>()).unwrap()
}

fn twisted_zoo(names: &str) -> Game {
    zoo(hunt(Difficulty::Easy, MINUTE).twisted(twists(names)))
}

/// Every kind with each twist and each pair of twists that it can have.
pub fn every_mix() -> Vec<Choices> {
    let pairs =
        (0..TWISTS.len()).flat_map(|one| (one..TWISTS.len()).map(move |other| [one, other]));
    let sets: Vec<Twists> =
        pairs.map(|pair| pair.map(|it| TWISTS[it]).into_iter().collect()).collect();
    let mixes = KINDS.into_iter().flat_map(|kind| sets.iter().map(move |&twists| (kind, twists)));
    let time = Some(TimeLimit::Seconds(200));
    let sound = mixes.filter(|(kind, twists)| twists.check(kind, MINUTE).is_ok());
    sound.map(|(kind, twists)| Choices { kind, twists, time, ..Choices::default() }).collect()
}

pub fn run_of(choices: &Choices, seed: u64) -> Run {
    make(&choices.plan(BUILT_IN.find("animals").unwrap()).unwrap(), seed)
}

/// The board, with a dot for what is hidden and a small letter for what is faint.
fn as_seen(game: &Game, lantern: Position) -> String {
    let (grid, sight) = (game.board().grid(), game.sight(lantern));
    let letter = |at: Position| match (sight(at), grid.letter(at).unwrap().as_str()) {
        (Sight::Hidden, _) => ".".to_owned(),
        (Sight::Faint, letter) => letter.to_lowercase(),
        (Sight::Clear, letter) => letter.to_owned(),
    };
    let row =
        |row| (0..grid.width()).map(|col| letter(Position::new(row, col))).collect::<String>();
    (0..grid.height()).map(row).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_lantern_lights_what_is_near_it_and_so_do_found_words_and_hints() {
    let (mut game, corner) = (twisted_zoo("lantern"), Position::default());
    assert_eq!(as_seen(&game, corner), "HOr... LAm... ot.... ...... ...... ......");
    game.play("lion");
    game.hint(Some(0));
    let far = Position::new(5, 5);
    assert_eq!(as_seen(&game, far), "H..... ...... ...... deskzk LIONXQ qdniWZ");
    game.give_up();
    assert!(!as_seen(&game, far).contains('.'));
}

#[test]
fn the_tide_climbs_falls_back_at_a_find_and_drains_at_high_water() {
    let mut game = zoo(hunt(Difficulty::Easy, TimeLimit::Off).twisted(twists("tide")));
    let mut rows_after = |steps| (game.play(steps), game.flooded_rows());
    assert_eq!([rows_after("7").1, rows_after("1").1, rows_after("38").1], [0, 1, 4]);
    assert_eq!(rows_after("lion"), (Some(Outcome::Found(2)), 3), "it was under water");
    assert_eq!([rows_after("23").1, rows_after("1").1], [4, 0]);

    let mut game = twisted_zoo("tide");
    game.play("25");
    assert_eq!(game.letters_in_sight(&[3, 4].map(|row| Position::new(row, 0))), "D·");
    assert_eq!(as_seen(&game, Position::default()), "HORSEQ LAMPXY OTTERA DESKZK ...... ......");
}

#[test]
fn a_find_turns_the_board_with_its_marks_and_the_last_turns_it_upright() {
    let mut game = twisted_zoo("spin");
    game.play("horse");
    assert_eq!(as_seen(&game, Position::default()), "QLDOLH DIETAO NOSTMR INKEPS WXZRXE ZQKAYQ");
    let marked = game.board().marks().map(|(_, cells)| game.board().letters_at(cells));
    assert_eq!(marked.collect::<Vec<_>>(), ["HORSE"]);
    let down = |col| (0..4).map(|row| Position::new(row, col)).collect::<Vec<_>>();
    assert_eq!([game.select(&down(4)), game.select(&down(1))], [Outcome::Extra, Outcome::Found(2)]);
    game.play("otter");
    let points: Vec<_> = game.turns().iter().map(|turn| turn.points).collect();
    assert_eq!(points, [120, 25, 2 * 100, 3 * 120 * 2], "OTTER ran backwards by then");
    assert_eq!(game.board().grid(), game.puzzle().grid());
}

#[test]
fn a_fuse_marks_its_words_line_and_wins_or_loses_seconds() {
    let left = |game: &Game| game.countdown().left().unwrap().as_secs();
    let mut game = twisted_zoo("fuse");
    game.play("5.9");
    assert_eq!(game.fuse(), None);
    game.play("0.1");
    let first = game.fuse().unwrap();
    let row = game.cells_of(first.word)[0].row;
    assert_eq!((first.line, first.seconds_left), ([0, 5].map(|col| Position::new(row, col)), 15));

    game.play("15");
    assert_eq!((game.fuse(), game.fuses_burnt_out(), left(&game)), (None, (1, 6), 60 - 21 - 6));
    game.play("6");
    let second = game.fuse().unwrap().word;
    assert_ne!(second, first.word);
    game.select(&game.cells_of(first.word));
    assert_eq!((game.fuse().unwrap().word, left(&game)), (second, 27));
    game.select(&game.cells_of(second));
    assert_eq!((game.fuse(), left(&game)), (None, 27 + 8));
}

#[test]
fn above_easy_the_marked_line_crosses_the_word_at_its_start() {
    let mut game = zoo(hunt(Difficulty::Normal, MINUTE).twisted(twists("fuse")));
    game.play("6");
    assert_eq!(game.fuse().unwrap().line, [0, 5].map(|row| Position::new(row, 0)));
}

#[test]
fn fuses_end_the_clock_at_the_same_moment_however_seldom_it_is_looked_at() {
    let start = Instant::now();
    let played = [7, 1000, 100_000].map(|step| {
        let mut game = twisted_zoo("fuse");
        for millis in (0..=100_000).step_by(step) {
            game.tick(start + Duration::from_millis(millis), true);
        }
        (game.ending(), game.countdown().elapsed().as_secs_f64(), game.fuses_burnt_out().0)
    });
    assert_eq!(played, [(Some(Ending::TimeUp), 48.0, 2); 3]);
}

#[test]
fn a_word_through_gold_pays_triple_until_the_gold_fades() {
    let fresh = twisted_zoo("gold");
    let gold = fresh.gold();
    assert_eq!(gold.iter().map(|gold| gold.1).collect::<Vec<_>>(), [15, 30, 45]);
    let word = (0..3).find(|&word| fresh.cells_of(word).contains(&gold[0].0)).unwrap();
    let [in_time, late] = [14.9, 15.0].map(|seconds| {
        let mut game = fresh.clone();
        game.wait(seconds);
        game.select(&game.cells_of(word));
        assert_eq!(game.gold().len(), 2);
        game.score()
    });
    assert_eq!(in_time, 3 * late);
}

#[test]
fn as_gold_fades_more_takes_its_place() {
    let mut game = run_of(&Choices { twists: twists("gold"), ..Choices::default() }, 1).game;
    let first = game.gold();
    game.wait(15.0);
    let later = game.gold();
    assert_eq!((later.len(), later[0].0, later[2].1), (3, first[1].0, 45));
}

#[test]
fn the_third_star_needs_some_of_the_gold() {
    let stars = ["29", "30"].map(|wait| {
        let mut game = twisted_zoo("gold");
        game.play(&format!("{wait} horse otter lion"));
        game.stars()
    });
    assert_eq!(stars, [3, 2]);
}

#[test]
fn a_relay_lists_one_word_and_a_find_out_of_turn_breaks_the_chain() {
    let choices =
        Choices { twists: twists("relay"), difficulty: Difficulty::Hard, ..Choices::default() };
    let mut game = run_of(&choices, 1).game;
    let mut multipliers = Vec::new();
    for is_in_turn in [true, true, true, false, true, true] {
        let next = game.next_in_relay().unwrap();
        let missing: Vec<_> = game.list().into_iter().filter(|line| !line.is_found).collect();
        assert!(matches!(&missing[..], [only] if only.word == next));
        let away = |word| {
            let (start, end) = (game.cells_of(word)[0], game.baton()?);
            Some(start.row.abs_diff(end.row).pow(2) + start.col.abs_diff(end.col).pow(2))
        };
        assert_eq!(game.missing().map(away).min(), Some(away(next)));
        assert_eq!(away(next).is_none(), multipliers.is_empty());
        assert!(!game.blanks(next).starts_with('_'));
        let word = game.missing().find(|&word| (word == next) == is_in_turn).unwrap();
        game.wait(20.0);
        assert_eq!(game.submit(&game.name_of(word), None), Outcome::Found(word));
        multipliers.push(game.turns().last().unwrap().multiplier);
    }
    assert_eq!(multipliers, [1, 2, 3, 1, 1, 2]);
    assert_eq!(game.hint(None), game.next_in_relay());
    assert_eq!(game.goals()[2].text, "find each word in its turn");
}

#[test]
fn what_cannot_work_together_is_refused_by_name_and_left_out_of_a_menus_game() {
    let refusal = |names, kind, limit| twists(names).check(kind, limit).unwrap_err().to_string();
    for (names, kind, limit, start) in [
        ("tide lantern", &HUNT, MINUTE, "lantern cannot go with tide: "),
        ("gold fuse tide", &HUNT, MINUTE, "tide cannot go with fuse: "),
        ("relay fuse", &HUNT, MINUTE, "fuse cannot go with relay: "),
        ("spin", &CASCADE, MINUTE, "spin cannot go with cascade: "),
        ("tide", &CASCADE, MINUTE, "tide cannot go with cascade: "),
        ("relay", &TRAILS, MINUTE, "relay cannot go with trails: "),
        ("fuse", &HUNT, TimeLimit::Off, "fuse needs a clock"),
    ] {
        assert!(refusal(names, kind, limit).starts_with(start), "{names}");
    }
    let choices =
        Choices { kind: &TRAILS, twists: twists("relay fuse gold"), ..Choices::default() };
    assert_eq!(run_of(&choices, 1).game.in_a_word(), "trails + gold");
}

#[test]
fn a_twist_that_slows_the_search_lengthens_the_usual_clock_and_sets_no_best() {
    let lantern = Choices { twists: twists("lantern"), ..Choices::default() };
    let limit = |choices: &Choices| run_of(choices, 1).game.rules().limit;
    assert_eq!(limit(&lantern), TimeLimit::Seconds(180));
    assert_eq!(limit(&Choices { time: Some(MINUTE), ..lantern.clone() }), MINUTE);
    assert!(!lantern.are_usual());
}

#[test]
fn under_any_twists_a_typed_word_is_found_and_a_challenge_replays_the_game() {
    let mixes = every_mix();
    assert_eq!(mixes.len(), 18 + 18 + 13 + 9);
    for (choices, seed) in mixes.iter().zip(0..) {
        let mut run = run_of(choices, seed);
        assert_eq!(run.game.rules().twists(), choices.twists);
        let mut typist = run.game.clone();
        while let Some(word) = { typist.missing().find(|&word| !typist.is_buried(word)) } {
            typist.wait(7.0);
            let cursor = Some(typist.cells_of(word)[0]).filter(|_| choices.kind == &CLASSIC);
            assert_eq!(typist.submit(&typist.name_of(word), cursor), Outcome::Found(word));
        }
        assert!(typist.is_fairly_won(), "{choices:?}");

        Seer::modest(seed).quicker(0.6).play(&mut run.game);
        let race = challenges::accept(&run.challenge_code().unwrap()).unwrap();
        let ghost = race.occasion.ghost().unwrap();
        assert_eq!(race.game.rules(), run.game.rules());
        let sent = (run.score(), run.time_taken().as_millis());
        assert_eq!((ghost.score, ghost.time.as_millis()), sent, "{choices:?}");
    }
}

#[test]
fn absurd_figures_of_twists_still_make_a_game() {
    for figure in [1, u16::MAX] {
        let all = hunt(Difficulty::Easy, MINUTE).twisted(TWISTS.into_iter().collect());
        let mut rules = serde_json::to_value(all).unwrap();
        for twist in TWISTS {
            let figures = rules[twist.name].as_object_mut().unwrap().values_mut();
            figures.for_each(|value| *value = figure.into());
        }
        let mut game = zoo(serde_json::from_value(rules).unwrap());
        game.play("3 lion lamp 2 horse ! 1 otter");
        assert!(game.is_fairly_won() && as_seen(&game, Position::default()).starts_with("HORSE"));
    }
}
