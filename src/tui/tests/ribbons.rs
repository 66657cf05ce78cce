//! The colours of ribbons as they reach the screen, measured in Oklab, which the game does not use.

use ratatui::buffer::Cell;
use ratatui::style::Modifier;

use super::*;
use crate::game::kinds::TRAILS;
use crate::generator::{Difficulty, Generator};
use crate::store::ThemeName;

/// The first sixteen colours, as xterm has them.
const NAMED: [u32; 16] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
    0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];

struct Seen {
    lightness: f32,
    chroma: f32,
    degrees: f32,
}

fn seen(colour: Color) -> Seen {
    let Rgb(rgb) = match colour {
        Color::Rgb(red, green, blue) => Rgb([red, green, blue]),
        Color::Indexed(index @ ..16) => Rgb::hex(NAMED[usize::from(index)]),
        Color::Indexed(index) => Rgb::of_index(index),
        other => panic!("{other:?} is no ribbon"),
    };
    let mix = |parts: [f32; 3], by: [f32; 3]| (0..3).map(|i| parts[i] * by[i]).sum::<f32>();
    let linear = rgb.map(|channel| (f32::from(channel) / 255.0).powf(2.2));
    let cones = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
    let cones = cones.map(|row| mix(linear, row).cbrt());
    let axes = [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
    let [lightness, a, b] = axes.map(|row| mix(cones, row));
    Seen { lightness, chroma: a.hypot(b), degrees: b.atan2(a).to_degrees() }
}

/// A game, and for each word a point of the screen where no other word is, if there is one.
fn dealt(kind: &'static Kind, level: Difficulty, seed: u64) -> (Player, Vec<Option<Point>>) {
    let generator = Generator::for_category("animals", &kind.options(level)).unwrap();
    let mut player = Player::playing(generator.generate(seed).unwrap(), kind);
    let (cell, game) = (player.cells(), player.game());
    let all: Vec<_> = game.indexed_words().flat_map(|(_, word)| word.cells()).collect();
    let is_alone = |at: &Position| all.iter().filter(|&other| other == at).count() == 1;
    let own = game.indexed_words().map(|(_, word)| word.cells().filter(is_alone).last());
    let points = own.map(|at| at.map(|at| cell(at.row, at.col))).collect();
    (player, points)
}

fn touch(game: &Game, one: usize, other: usize) -> bool {
    let is_near = |a: Position, b: Position| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) < 2;
    game.word(one).cells().any(|a| game.word(other).cells().any(|b| is_near(a, b)))
}

/// The degrees of hue between each two words that touch.
fn gaps(player: &Player, points: &[Option<Point>]) -> Vec<f32> {
    let buffer = player.buffer();
    let hue = |word: usize| Some(seen(buffer[points[word]?].bg).degrees);
    let pairs = (0..points.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let touching = pairs.filter(|&(one, other)| touch(player.game(), one, other));
    let gap = |(one, other)| Some(180.0 - ((hue(one)? - hue(other)?).abs() - 180.0).abs());
    touching.filter_map(gap).collect()
}

#[test]
fn ribbons_that_touch_differ_clearly_in_hue() {
    let boards = [&CLASSIC, &TRAILS].map(|kind| Difficulty::ALL.map(|level| (kind, level)));
    let mut looks = [
        (Depth::True, None),
        (Depth::True, Some(Rgb::WHITE)),
        (Depth::Indexed, None),
        (Depth::Indexed, Some(Rgb::WHITE)),
        (Depth::Sixteen, None),
    ]
    .map(|look| (look, Vec::new()));
    for (seed, (kind, level)) in (0..48).zip(boards.into_iter().flatten().cycle()) {
        let (mut player, points) = dealt(kind, level, seed);
        player.win().wait(5.0);
        for ((depth, background), all) in &mut looks {
            player = player.with_colours(*depth, *background);
            all.extend(gaps(&player, &points));
        }
    }
    for (look, gaps) in looks {
        let under = |degrees| gaps.iter().filter(|&&gap| gap < degrees).count();
        // Sixteen colours have only five hues for words, which a crowded board can use up.
        let allowed = if look.0 == Depth::Sixteen { gaps.len() / 100 } else { 0 };
        assert!(gaps.len() > 500 && under(30.0) <= allowed, "{look:?}: {}", under(30.0));
        assert!(under(75.0) < gaps.len() / 3, "{look:?}: {} of {}", under(75.0), gaps.len());
    }
}

#[test]
fn a_word_keeps_its_colour_through_other_finds_and_a_resume() {
    let (mut player, points) = dealt(&TRAILS, Difficulty::Normal, 1);
    let tints = |player: &Player| [0, 1, 2].map(|word| player.tint(points[word].unwrap()));
    let early = tints(player.find_words(3).wait(2.0));
    let mut later = Player::at_the_title();
    later.send(Event::Resumed(player.run().clone().into())).keys("enter");
    assert_eq!(tints(&later), early);
    assert_eq!(tints(later.win().wait(5.0)), early);
}

#[test]
fn a_lost_game_keeps_colour_for_the_found_words_and_greys_the_missed() {
    let (mut player, points) = dealt(&CLASSIC, Difficulty::Normal, 1);
    player.find_words(6).wait(2.0).keys("esc end up up enter down enter").wait(5.0);
    player.sees("You gave up");
    let is_underlined = |cell: &Cell| cell.modifier.contains(Modifier::UNDERLINED);
    for theme in ThemeName::ALL {
        for depth in [Depth::None, Depth::Sixteen, Depth::Indexed, Depth::True] {
            for background in [None, Some(Rgb::BLACK), Some(Rgb::WHITE)] {
                player = player.with(Setting::Theme(theme)).with_colours(depth, background);
                let (buffer, look) = (player.buffer(), (theme, depth, background));
                let cells: Vec<_> = points.iter().map(|at| &buffer[at.unwrap()]).collect();
                let (found, missed) = cells.split_at(6);
                assert!(missed.iter().copied().all(is_underlined), "{look:?}");
                assert!(!found.iter().copied().any(is_underlined), "{look:?}");
                if !player.app.world.theme.has_colour() {
                    let is_reversed = |cell: &&Cell| cell.modifier.contains(Modifier::REVERSED);
                    assert!(found.iter().all(is_reversed) && !missed.iter().any(is_reversed));
                    continue;
                }
                assert!(found.iter().all(|cell| seen(cell.bg).chroma > 0.045), "{look:?}");
                assert!(missed.iter().all(|cell| seen(cell.bg).chroma < 0.02), "{look:?}");
                if background == Some(Rgb::BLACK) && theme != ThemeName::Light {
                    let lightness = |cell: &&Cell| seen(cell.bg).lightness;
                    let dimmest = found.iter().map(lightness).fold(1.0, f32::min);
                    let is_dimmer = missed.iter().all(|cell| lightness(cell) < dimmest);
                    assert!(is_dimmer || depth == Depth::Sixteen, "{look:?}");
                }
            }
        }
    }
}
