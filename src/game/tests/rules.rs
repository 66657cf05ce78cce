//! Chains, misses, extras, hints, lists and stars.

use proptest::prelude::*;

use super::*;
use crate::game::chain::Chain;
use crate::generator::Difficulty::{Easy, Hard, Normal};
use crate::puzzle::testing::{garden, seeded};
use crate::words::Entry;

const HORSE: WordIndex = 0;
const LION: WordIndex = 2;
const MINUTE: TimeLimit = TimeLimit::Seconds(60);

fn after(level: Difficulty, limit: TimeLimit, steps: &str) -> Game {
    let mut game = zoo(hunt(level, limit));
    game.play(steps);
    game
}

fn each<T>(game: &Game, part: impl Fn(&Turn) -> T) -> Vec<T> {
    game.turns().iter().map(part).collect()
}

fn cells(pairs: &[(usize, usize)]) -> Vec<Position> {
    pairs.iter().map(|&(row, col)| Position::new(row, col)).collect()
}

#[test]
fn quick_finds_multiply_and_a_slow_one_starts_again() {
    let game = after(Normal, MINUTE, "horse 11.9 otter 2");
    assert_eq!(each(&game, |turn| turn.points), [120, 240]);
    let Chain { multiplier, left, .. } = game.chain().unwrap();
    assert_eq!((multiplier, left), (3, Some(Duration::from_secs(10))));
    assert_eq!(each(&after(Normal, MINUTE, "horse 12 otter"), |turn| turn.points), [120, 120]);
}

#[test]
fn an_extra_keeps_a_chain_alive_and_a_miss_or_a_bought_hint_breaks_it() {
    let last = |steps| after(Normal, MINUTE, steps).turns().last().unwrap().multiplier;
    assert_eq!(last("horse 10 lamp 10 otter"), 2);
    assert_eq!(last("horse 13 lamp otter"), 1);
    assert_eq!(last("horse rose otter"), 1);
    assert_eq!(last("horse ! otter"), 1);
    assert_eq!(last("lamp desk wind horse ! otter"), 2);
}

#[test]
fn without_a_clock_nothing_hurries_the_player() {
    let game = after(Hard, TimeLimit::Off, "horse 9000 otter 9000");
    assert_eq!(game.chain(), Some(Chain { multiplier: 3, left: None, window: None }));
    let game = after(Hard, TimeLimit::Off, "horse 9000 otter 9000 lion");
    assert_eq!((game.par(), game.stars()), (None, 3));
    assert_eq!(after(Hard, TimeLimit::Off, "rose").time_taken(), Duration::ZERO);
}

const WRONG: &str = "rose daisy tulip poppy pansy peony orchid violet";

#[test]
fn eight_misses_cost_at_most_a_quarter_of_the_clock_and_nothing_on_easy() {
    for seconds in [60, 120, 180, 300, 420, 3600] {
        let game = after(Hard, TimeLimit::Seconds(seconds), WRONG);
        let lost = game.countdown().lost().as_secs() as u32;
        assert!(game.misses() == 8 && (seconds / 6..=seconds / 4).contains(&lost), "{lost}");
    }
    let game = after(Hard, TimeLimit::Seconds(300), &format!("{WRONG} lupin lilac dahlia"));
    assert_eq!(each(&game, |turn| -turn.seconds), [1, 1, 2, 3, 5, 9, 17, 34, 67, 134, 27]);
    assert_eq!(game.ending(), Some(Ending::TimeUp));
    assert_eq!(each(&after(Easy, MINUTE, WRONG), |turn| turn.seconds), [0; 8]);
}

#[test]
fn a_find_eases_the_price_of_a_miss_but_not_below_the_first() {
    let price = |steps: &str| after(Hard, TimeLimit::Seconds(300), steps).price_of_a_miss();
    assert_eq!(
        ["", "horse", "horse otter"].map(|finds| price(&format!("{WRONG} {finds}"))),
        [67, 50, 38]
    );
    assert_eq!(price(&format!("horse otter {WRONG}")), 67);
}

#[test]
fn a_short_word_of_a_related_category_is_an_extra() {
    let game = Game::new(puzzle("LIONX EELXX THEXX", "lion"), &HUNT, hunt(Normal, MINUTE));
    let mut game = game.drawn_from(BUILT_IN.find("animals").unwrap());
    assert_eq!(
        [game.play("eel"), game.play("the")],
        [Some(Outcome::Extra), Some(Outcome::NotListed)]
    );
}

#[test]
fn only_a_new_word_that_is_nowhere_in_the_grid_is_a_miss() {
    for (steps, outcome, misses) in [
        ("rose", Outcome::Miss, 1),
        ("rose Rosé", Outcome::MissedBefore, 1),
        ("hrose", Outcome::NearMiss, 0),
        ("horse hrose", Outcome::NotListed, 0),
        ("horse horse", Outcome::FoundBefore(HORSE), 0),
        ("mpxy", Outcome::NotListed, 0),
        ("amp", Outcome::NotListed, 0),
        ("zz", Outcome::NotListed, 0),
        ("help", Outcome::AskedForHelp, 0),
        ("horse horses", Outcome::FoundBefore(HORSE), 0),
        ("4,0", Outcome::NotListed, 0),
        ("?", Outcome::NotListed, 0),
    ] {
        let mut game = zoo(hunt(Normal, MINUTE));
        assert_eq!((game.play(steps), game.misses()), (Some(outcome), misses), "{steps}");
    }
}

#[test]
fn an_extra_is_typed_or_selected_from_either_end_and_three_earn_a_hint() {
    let mut game = zoo(hunt(Normal, MINUTE));
    assert_eq!(game.play("yak"), Some(Outcome::Extra));
    assert_eq!(game.select(&cells(&[(1, 3), (1, 2), (1, 1), (1, 0)])), Outcome::Extra);
    assert_eq!(game.play("lamp"), Some(Outcome::ExtraBefore));
    assert_eq!((game.hints().free, game.hints().extras), (0, 2));
    assert_eq!(game.play("wind"), Some(Outcome::Extra));
    let remark = game.remark(&Outcome::Extra, "WIND").unwrap();
    assert_eq!(remark.text, "WIND is an extra word  +25  and a free hint");
    game.play("! !");
    assert_eq!(each(&game, |turn| turn.points), [25, 25, 25, 0, -150]);
    let left: Vec<String> =
        game.extras_left().iter().map(|cells| game.board().letters_at(cells)).collect();
    assert_eq!(left, ["DESK", "DIET"]);
}

#[test]
fn part_of_a_listed_word_a_blocked_word_and_a_crooked_path_are_no_extras() {
    let puzzle = puzzle("STARLING XXXXXXXX SHITXLAM XXXXXXXP", "starling");
    let mut game = Game::new(puzzle, &HUNT, hunt(Normal, MINUTE));
    assert_eq!([game.play("star"), game.play("rats")], [(); 2].map(|()| Some(Outcome::PartOfWord)));
    assert_eq!(game.play("shit"), Some(Outcome::NotListed));
    assert_eq!(game.select(&cells(&[(2, 5), (2, 6), (2, 7), (3, 7)])), Outcome::NotListed);
    assert!(game.turns().is_empty() && game.extras_left().is_empty());
}

#[test]
fn a_word_with_a_stray_accent_is_not_shown_as_an_extra() {
    let game =
        Game::new(puzzle("CRÈME XXXXX DÈSKX XXXXX LAMPX", "crème"), &HUNT, hunt(Normal, MINUTE));
    let left: Vec<String> =
        game.extras_left().iter().map(|cells| game.board().letters_at(cells)).collect();
    assert_eq!(left, ["LAMP"]);
}

#[test]
fn a_bought_hint_costs_more_than_a_short_word_pays_and_the_sums_add_up() {
    let game = after(Normal, MINUTE, "! ! horse lamp otter 20 lion");
    assert_eq!(each(&game, |turn| turn.points), [-150, -150, 120, 25, 240, 100]);
    let parts: Vec<_> =
        score::parts_of([&game]).iter().map(|part| (part.label, part.points)).collect();
    assert_eq!(
        parts,
        [("Words", 340), ("Chains", 120), ("Extras", 25), ("Time left", 200), ("Hints", -300)]
    );
    assert_eq!((after(Normal, MINUTE, "! !").score(), game.score()), (-300, 385));
    let times = game.word_times().into_iter().map(|(word, time)| (word, time.as_secs()));
    assert_eq!(times.collect::<Vec<_>>(), [(0, 0), (1, 0), (2, 20)]);
}

#[test]
fn nothing_is_scored_once_the_answers_are_shown() {
    let game = after(Normal, MINUTE, "horse sectbl otter lion");
    assert_eq!((game.ending(), game.score(), game.stars()), (Some(Ending::Won), 120, 0));
}

#[test]
fn on_hard_the_list_gives_lengths_and_a_chosen_hint_gives_the_clue_first() {
    let mut game = zoo(hunt(Hard, MINUTE));
    let lion = |game: &Game| {
        let ListItem { shown, clue, .. } = game.list().remove(0);
        (shown, clue.is_some(), game.hinted_cells(LION).len())
    };
    let blanks = |text: &str| Shown::Blanks(text.into());
    assert_eq!(lion(&game), (blanks("____"), false, 0));
    for expected in
        [(blanks("____"), true, 0), (blanks("L___"), true, 1), (blanks("L___"), true, 2)]
    {
        assert_eq!(game.hint(Some(LION)), Some(LION));
        assert_eq!(lion(&game), expected);
    }
    assert_eq!([game.hint(Some(LION)), game.hint(Some(9))], [None, None]);
    game.hint(Some(HORSE));
    assert_eq!(game.hint_of(HORSE), Hint::Start, "it has no clue");

    let (words, options) = ([Entry::new("lion").unwrap()], Options::default().difficulty(Hard));
    let own = make(
        &Plan::for_words(&words, &options, Terms { kind: Some(&HUNT), ..Terms::default() })
            .unwrap(),
        1,
    )
    .game
    .rules;
    assert_eq!(lion(&zoo(own)), (blanks("____"), true, 0));
}

#[test]
fn on_hard_words_of_one_length_are_no_more_in_alphabetical_order_than_by_chance() {
    let (mut pairs, mut in_order) = (0, 0);
    for seed in 0..40 {
        let game = make(&preset("animals", Hard), seed).game;
        for [a, b] in
            game.list_order().array_windows().map(|pair| pair.map(|word| &game.keys[word]))
        {
            pairs += usize::from(a.len() == b.len());
            in_order += usize::from(a.len() == b.len() && a < b);
        }
    }
    assert!((40..=60).contains(&(100 * in_order / pairs)), "{in_order} of {pairs}");
}

#[test]
fn typed_text_is_fitted_only_to_what_the_list_shows() {
    let fits = |level, typed| [0, 1, 2].map(|word| zoo(hunt(level, MINUTE)).fit(word, typed));
    assert_eq!(fits(Normal, "hx"), [Fit::SoFar, Fit::No, Fit::No]);
    assert_eq!(fits(Hard, "zzzz"), [Fit::SoFar, Fit::SoFar, Fit::Whole]);
    assert_eq!(fits(Hard, "horse"), [Fit::Whole, Fit::Whole, Fit::No]);
    assert_eq!(fits(Hard, ""), [Fit::No; 3]);
}

#[test]
fn stars_are_for_winning_for_par_and_for_a_clean_game() {
    let stars = |level, steps| after(level, MINUTE, &format!("{steps} horse otter lion")).stars();
    assert_eq!(
        ["40", "41", "!", "rose", "40 rose", "60"].map(|steps| stars(Normal, steps)),
        [3, 2, 2, 2, 1, 0]
    );
    assert_eq!(["! rose daisy tulip", "! !"].map(|steps| stars(Easy, steps)), [3, 2]);
}

#[test]
fn a_goal_that_was_missed_says_why_in_few_words() {
    let third = |level, steps| after(level, MINUTE, steps).goals().remove(2).text;
    assert_eq!(
        ["", "rose daisy", "!", "! rose"].map(|steps| third(Normal, steps)),
        [
            "no hint bought, no miss",
            "no miss (you made 2)",
            "buy no hint (you bought 1)",
            "no hint bought, no miss"
        ]
    );
    assert_eq!(
        ["rose", "rose daisy tulip poppy"].map(|steps| third(Easy, steps)),
        ["no hint bought, few misses", "under 4 misses (you had 4)"]
    );
}

#[test]
fn three_letters_of_the_grid_are_told_why_they_are_no_extra() {
    let remark =
        |letters| zoo(hunt(Normal, MINUTE)).remark(&Outcome::NotListed, letters).unwrap().text;
    assert_eq!(
        ["AMP", "MPXY"].map(remark),
        ["An extra word needs 4 letters", "MPXY is not in the list"]
    );
}

#[test]
fn with_overtime_the_answers_stay_hidden_and_the_game_can_be_finished_unscored() {
    let mut game = zoo(Rules { has_overtime: true, ..hunt(Normal, MINUTE) });
    game.play("horse 70");
    assert!(game.may_play_on() && !game.shows(LION));
    let mut declined = game.clone();
    declined.give_up();
    assert_eq!((declined.ending(), declined.shows(LION)), (Some(Ending::TimeUp), true));

    game.play_on();
    game.play("500 ! otter lion");
    assert_eq!((game.ending(), game.score(), game.stars()), (Some(Ending::FinishedLate), 120, 0));
}

#[test]
fn a_trails_board_lists_nothing_and_its_hints_give_the_cells_and_then_their_order() {
    let mut game = make(&Plan::for_puzzle(garden(), Terms::default()), 0).game;
    assert_eq!((game.list(), game.countdown().left()), (vec![], None));
    let word = game.hint(None).unwrap();
    let trail = game.cells_of(word);
    assert!(game.hinted_cells(word).is_sorted() && game.hinted_cells(word).len() == trail.len());
    assert_eq!((game.hint(None), game.hinted_cells(word)), (Some(word), trail.clone()));
    assert_eq!((game.select(&trail), game.list().len()), (Outcome::Found(word), 1));
    assert_eq!(game.play("flow"), Some(Outcome::PartOfWord));
    assert_eq!(game.play("flower"), Some(Outcome::Found(game.puzzle().key_index().unwrap())));
    assert_eq!(game.turns().last().unwrap().points, 2 * (140 + 100));

    let extra = game.extras_left().remove(0);
    assert_eq!(game.play(&game.board().letters_at(&extra)), Some(Outcome::Extra));
    assert_eq!(game.play("zebra"), Some(Outcome::Miss));
}

#[test]
fn a_trails_word_that_is_traced_inside_another_is_marked_on_its_own_cells() {
    let board = crate::puzzle::testing::traced("BLO.LO.WO ..W..W..L", "blow low wol");
    let mut game = make(&Plan::for_puzzle(board, Terms::default()), 0).game;
    let [blow, low, wol] = [0, 1, 2].map(|word| game.cells_of(word));
    assert_eq!(game.select(&[wol[2], wol[1], wol[0]]), Outcome::Found(2));
    assert_eq!(game.select(&blow[1..]), Outcome::Found(1));
    assert!(game.board().marks().eq([(2, &wol[..]), (1, &low[..])]));
}

#[test]
fn a_replay_refuses_what_could_not_have_happened() {
    let game = zoo(hunt(Normal, MINUTE));
    let find = |word| Move::Find { word, cells: game.cells_of(LION) };
    let lamp = Move::Extra { cells: cells(&[(1, 0), (1, 1), (1, 2), (1, 3)]) };
    let miss = Move::Miss { typed: String::new() };
    let replays = |moves: &[(u64, Move)]| {
        let timed = moves.iter().map(|(at, made)| (Duration::from_secs(*at), made.clone()));
        game.clone().replayed(timed, Duration::ZERO).is_some()
    };
    assert!(replays(&[(1, miss.clone()), (2, lamp.clone()), (58, find(LION))]));
    for moves in [
        vec![(1, miss), (59, find(LION))],
        vec![(1, find(HORSE))],
        vec![(1, find(3))],
        vec![(1, find(LION)), (2, find(LION))],
        vec![(1, lamp.clone()), (2, lamp.clone())],
        vec![(2, lamp.clone()), (1, find(LION))],
        vec![(1, Move::GiveUp), (1, lamp)],
        vec![(1, Move::Extra { cells: game.cells_of(LION) })],
        vec![(1, Move::Extra { cells: cells(&[(9, 0), (9, 1), (9, 2), (9, 3)]) })],
        vec![(60, Move::PlayOn)],
    ] {
        assert!(!replays(&moves), "{moves:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_play_is_replayed_exactly_and_its_parts_add_up(
        steps in "((horse|otter|lion|lamp|desk|wind|yak|rose|[a-z]{4}|sectbl|!|[0-9]\\.[0-9]{5}) ){0,25}",
        level in 0..4_usize,
    ) {
        let played = after(Difficulty::ALL[level], MINUTE, &steps);
        let moves = each(&played, |turn| (turn.at, turn.made.clone()));
        let replayed = played.afresh(played.rules.clone()).replayed(moves, played.countdown.elapsed()).unwrap();
        prop_assert_eq!(replayed.turns(), played.turns());
        prop_assert_eq!((replayed.ending(), replayed.stars()), (played.ending(), played.stars()));
        let parts = score::parts_of([&played]).iter().map(|part| part.points).sum::<i64>();
        prop_assert_eq!((parts, replayed.score()), (played.score().into(), played.score()));
    }
}
