//! The game in pixels. What it sends is decoded, and compared with a whole fresh frame.

use std::collections::HashMap;

use ratatui::layout::Rect;

use super::chaos::play_at_random;
use super::emulator::Emulator;
use super::*;
use crate::game::kinds::{CASCADE, TRAILS};
use crate::generator::{Difficulty, Generator};
use crate::store::{Graphics, ThemeName};
use crate::tui::look::{CellSize, Hue, Protocol};
use crate::tui::pixels::{self, Image, Pixel, Stencils};
use crate::tui::pointer::Pointer;
use crate::tui::terminal::Screen;

/// Small, to be quick, and with rows that are no whole number of sixel's bands.
const SMALL: [u16; 2] = [5, 11];
const SIXEL: Answer = Answer::Attributes { has_sixel: true };
const TERMINALS: [&[Answer]; 3] = [
    &[Answer::FineMouse, Answer::Kitty],
    &[SIXEL],
    &[Answer::FineMouse, Answer::SixelColours(64), Answer::SixelSize([25, 22]), SIXEL],
];

fn with_answers(mut player: Player, [width, height]: [u16; 2], answers: &[Answer]) -> Player {
    player.send(Event::Answer(Answer::Cell(CellSize::new(width, height).unwrap())));
    answers.iter().for_each(|&answer| _ = player.send(Event::Answer(answer)));
    player
}

fn animals(kind: &'static Kind) -> Player {
    let generator = Generator::for_category("animals", &kind.options(Difficulty::Normal));
    Player::playing(generator.unwrap().generate(1).unwrap(), kind)
}

struct Frame {
    width: usize,
    pixels: Vec<Rgb>,
}

/// The whole window, drawn in one piece.
fn rendered(player: &Player, stencils: &mut Stencils) -> Frame {
    let drawing = player.app.draw().drawing.unwrap();
    let window = drawing.area(player.app.world.area);
    let Image { pixels, .. } = Image::of(&drawing.marks, window, drawing.background, stencils);
    Frame { width: window.size()[0], pixels: pixels.into_iter().map(Pixel::rgb).collect() }
}

fn has_pictures(player: &Player) -> bool {
    player.buffer().content.iter().any(pixels::is_picture)
}

/// A player, and the terminal that has been sent each of the frames.
struct Watched {
    player: Player,
    screen: Screen,
    terminal: Emulator,
    size: Size,
    stencils: Stencils,
}

impl Watched {
    fn new(player: Player, answers: &[Answer]) -> Self {
        let (size, (screen, stencils)) = (player.app.size(), Default::default());
        let terminal = Emulator::new([size.width, size.height], SMALL);
        let mut watched = Self { player, screen, terminal, size, stencils };
        watched.show();
        Self { player: with_answers(watched.player, SMALL, answers), ..watched }
    }

    /// Returns the size of the frame.
    fn show(&mut self) -> usize {
        if std::mem::replace(&mut self.size, self.player.app.size()) != self.size {
            self.terminal.resize([self.size.width, self.size.height]);
        }
        let frame = self.screen.frame(self.player.app.draw());
        self.terminal.take(&frame);
        frame.len()
    }

    #[track_caller]
    fn after(&mut self, act: impl FnOnce(&mut Player) -> &mut Player) -> &mut Self {
        act(&mut self.player);
        self.show();
        let (picture, shown) = (self.player.app.draw(), self.terminal.pixels());
        let mut fresh = Emulator::new([self.size.width, self.size.height], SMALL);
        fresh.take(&Screen::default().frame(self.player.app.draw()));
        assert_eq!(self.terminal.text(), fresh.text());
        let Some(drawing) = picture.drawing else {
            assert!(shown.iter().all(Option::is_none));
            return self;
        };
        // A picture's colours may be too few for all the shades of an edge.
        let (allowed, one_in) = match drawing.pixels.protocol {
            Protocol::Sixel { colours: ..256, .. } => (40, 50),
            Protocol::Sixel { .. } => (24, 100),
            Protocol::Kitty => (12, 1000),
        };
        let (whole, fresh) = (rendered(&self.player, &mut self.stencils), fresh.pixels());
        let mut inexact = 0;
        for (index, &Rgb(wanted)) in whole.pixels.iter().enumerate() {
            let at = Point::new(
                (index % whole.width) as u16 / SMALL[0],
                (index / whole.width) as u16 / SMALL[1],
            );
            assert_eq!(shown[index].is_some(), fresh[index].is_some(), "at {at}");
            if !pixels::is_picture(&picture.buffer[at]) || at.y + 1 == self.size.height {
                assert_eq!(shown[index], None, "a picture lies on the text at {at}");
                continue;
            }
            let seen = shown[index].unwrap_or(drawing.background.0);
            let error = (0..3).map(|i| seen[i].abs_diff(wanted[i])).max().unwrap();
            assert!(error <= allowed, "{seen:?} for {wanted:?} at {at}");
            inexact += usize::from(error > 1);
        }
        assert!(inexact <= whole.pixels.len() / one_in, "{inexact}");
        self
    }

    #[track_caller]
    fn has_pictures(&mut self, expected: bool) -> &mut Self {
        assert_eq!(self.terminal.pixels().iter().any(Option::is_some), expected);
        self
    }
}

#[test]
fn the_terminal_shows_each_frame_whole_and_nothing_of_the_one_before() {
    for answers in TERMINALS {
        let mut game = Watched::new(animals(&CLASSIC), answers);
        game.has_pictures(false).after(|it| it.keys("! space right right")).has_pictures(true);
        game.after(|it| it.keys("esc").find_words(3).wait(0.1)).after(|it| it.wait(0.2));
        game.after(|it| it.keys("esc").sees("Paused")).has_pictures(false);
        game.after(|it| it.keys("?").sees("How to play"));
        game.after(|it| it.send(Event::Notice("a word on the picture ".repeat(17))));
        game.after(|it| it.keys("esc esc").resize(100, 30)).after(|it| it.wait(112.0));
        game.after(|it| it.resize(30, 10)).has_pictures(false).after(|it| it.resize(80, 24));
        game.after(|it| it.win().wait(0.4)).after(|it| it.wait(0.3)).after(|it| it.wait(3.0));
        for (setting, has_pictures) in [
            (Setting::Theme(ThemeName::Light), true),
            (Setting::Theme(ThemeName::Monochrome), false),
            (Setting::Theme(ThemeName::Terminal), true),
            (Setting::Theme(ThemeName::Ascii), false),
            (Setting::Theme(ThemeName::Dark), true),
            (Setting::Graphics(Graphics::Off), false),
            (Setting::Graphics(Graphics::Kitty), true),
            (Setting::Graphics(Graphics::Sixel), true),
        ] {
            game.player.app.world.apply(setting);
            game.after(|it| it).has_pictures(has_pictures);
        }
        game.after(|it| it.keys("esc")).after(|it| it.keys("3")).after(|it| it.keys("right"));
    }
}

#[test]
fn falling_tiles_are_seen_on_their_way_and_leave_no_trace() {
    for answers in &TERMINALS[..2] {
        let mut game = Watched::new(animals(&CASCADE), answers);
        let (word, _) = game.player.game().puzzle().steps()[0];
        let word = word.entry().text().to_owned();
        game.after(|it| it.wait(0.0).wait(3.0).input(Input::Paste(word)).keys("enter"));
        let frames = [0.1, 0.15, 0.1, 3.0].map(|by| game.after(|it| it.wait(by)).terminal.pixels());
        assert!(frames.array_windows().all(|[before, after]| before != after));
        let mut still = with_answers(Player::at_the_title(), SMALL, answers);
        still.send(Event::Resumed(game.player.run().clone().into())).keys("enter");
        let tiles = |player: &Player| {
            let Frame { pixels, .. } = rendered(player, &mut Stencils::default());
            let face = player.app.world.theme.paints().unwrap().bright(Hue::Block);
            pixels.into_iter().filter(|&pixel| pixel == face).count()
        };
        // The cursor may be on another tile, and covers as much of it.
        assert!(tiles(&game.player).abs_diff(tiles(&still)) < tiles(&still) / 20);
    }
}

#[test]
fn nothing_a_player_does_leaves_a_picture_behind() {
    play_at_random(1, 8, |opening, player, acts, tally| {
        let mut game = Watched::new(player, TERMINALS[opening % TERMINALS.len()]);
        for act in acts {
            act.happen_to(&mut game.player, tally);
            game.show();
        }
        game.after(|it| it);
    });
}

#[test]
fn a_step_of_the_cursor_sends_a_small_part_of_the_board_and_the_clock_sends_none() {
    let wide_title = trick_or_treat().titled("さくら");
    for answers in TERMINALS {
        let mut game = Watched::new(animals(&HUNT), answers);
        let whole = game.show();
        game.player.keys("pgdn");
        assert!(game.show() < whole / 6 && game.screen.has_sent_pictures());

        let mut game = Watched::new(Player::playing(wide_title.clone(), &HUNT), answers);
        game.after(|it| it.resize(60, 14).keys("さくら").sees("さ"));
        for act in [|it: &mut Player| _ = it.wait(1.0), |it: &mut Player| _ = it.keys("く")] {
            act(&mut game.player);
            assert!(!game.after(|it| it).screen.has_sent_pictures());
        }
    }
}

#[test]
fn a_grid_with_a_letter_that_the_fonts_lack_is_in_characters() {
    for (rows, word, is_drawn) in [
        ("ЖУКA ÑΩשب", "жук", true),
        ("さくらA かぴBC", "さくら", false),
        ("CATS कDOG", "cat", false),
    ] {
        let player = with_answers(Player::playing(puzzle(rows, word), &HUNT), SMALL, TERMINALS[0]);
        assert_eq!(has_pictures(&player), is_drawn, "{rows}");
        let first = player.game().board().letters_at(&[Position::default()]);
        assert_eq!(player.buffer()[player.focus()].symbol() == first, !is_drawn);
    }
}

/// The pixels of the cursor's outline, which is all that is pure white at the start of a game,
/// but for the letter inside it.
fn cursor(player: &Player, stencils: &mut Stencils) -> Rect {
    let Frame { width, pixels } = rendered(player, stencils);
    let white = pixels.iter().enumerate().filter(|&(_, &pixel)| pixel == Rgb::WHITE);
    let dots = white.map(|(nth, _)| Rect::new((nth % width) as u16, (nth / width) as u16, 1, 1));
    dots.reduce(Rect::union).unwrap()
}

#[test]
fn the_mouse_hits_the_cell_that_it_points_at() {
    let mut stencils = Stencils::default();
    for (answers, is_fine) in [(TERMINALS[0], true), (TERMINALS[1], false)] {
        for (sides, size) in [([10, 20], (80, 24)), ([7, 15], (120, 35)), ([8, 19], (97, 41))] {
            let mut player = with_answers(animals(&CLASSIC), sides, answers);
            player.resize(size.0, size.1).keys("pgdn pgdn pgdn right right");
            let (cell, focus) = (cursor(&player, &mut stencils), player.focus());
            let (left, right, top, bottom) =
                (cell.x + 1, cell.right() - 2, cell.y + 1, cell.bottom() - 2);
            for pixel in [(left, top), (right, top), (left, bottom), (right, bottom)] {
                let exact =
                    Pointer::at_pixel(pixel.into(), CellSize::new(sides[0], sides[1]).unwrap());
                let mouse = if is_fine { exact } else { exact.at.into() };
                player.keys("home").input(Input::Press(mouse)).input(Input::Release(mouse));
                assert_eq!(player.focus(), focus, "{answers:?} {sides:?} {pixel:?}");
                player.keys("esc");
            }
        }
    }
}

#[test]
fn the_map_and_the_pictures_of_the_menus_are_whole_at_any_size() {
    for (answers, sides) in [(TERMINALS[0], [10, 19]), (TERMINALS[1], [8, 17])] {
        for keys in ["", "esc right right right right", "?", "3"] {
            let mut player = with_answers(after(keys), sides, answers);
            for (width, height) in (0..40).map(|nth| (80 + 3 * nth, 24 + 7 * nth % 37)) {
                let boards = player.resize(width, height).app.boards();
                let is_whole = boards.iter().all(|board| board.shown == board.size);
                assert!(is_whole && !boards.is_empty(), "{keys:?} at {width}×{height}: {boards:?}");
            }
        }
    }
}

#[test]
fn the_settings_offer_only_the_pictures_that_the_terminal_has() {
    let mut player = with_answers(after("settings enter down"), SMALL, TERMINALS[0]);
    let chosen = [0; 3].map(|_| player.keys("right").app.world.settings.graphics);
    assert_eq!(chosen, [Graphics::Off, Graphics::Kitty, Graphics::Auto]);
}

#[test]
fn letters_grow_with_the_window() {
    let mut player = with_answers(animals(&HUNT), [6, 12], TERMINALS[0]);
    let sides = [(80, 24), (100, 30), (120, 35), (200, 60)].map(|(width, height)| {
        cursor(player.resize(width, height), &mut Stencils::default()).height
    });
    assert!(sides.is_sorted_by(|a, b| a < b) && sides[3] > 2 * sides[0], "{sides:?}");
}

/// For each cell, the contrast between the commonest colour round its middle and the farthest from that.
fn contrasts(player: &Player, first: Rect, stencils: &mut Stencils) -> Vec<f32> {
    let (image, side) = (rendered(player, stencils), usize::from(first.height));
    let of_cell = |at: Position| {
        let [x, y] = [(first.x, at.col), (first.y, at.row)]
            .map(|(start, nth)| usize::from(start) + nth * side);
        let mut counts = HashMap::<Rgb, usize>::new();
        for y in y + side / 4..y + side * 3 / 4 {
            let row = &image.pixels[y * image.width + x..][side / 4..side * 3 / 4];
            row.iter().for_each(|&pixel| *counts.entry(pixel).or_default() += 1);
        }
        let (commonest, _) =
            counts.iter().max_by_key(|&(colour, count)| (count, colour.0)).unwrap();
        counts.keys().map(|colour| colour.contrast(*commonest)).fold(1.0, f32::max)
    };
    player.game().board().grid().size().positions().map(of_cell).collect()
}

#[test]
fn every_letter_can_be_read_in_every_theme() {
    let mut stencils = Stencils::default();
    let looks = ThemeName::ALL[..5].iter().map(|&theme| (theme, 0x002b36));
    let looks: Vec<_> =
        looks.chain([(ThemeName::Terminal, 0xfdf6e3), (ThemeName::ColorBlind, 0xffffff)]).collect();
    for kind in [&HUNT, &TRAILS] {
        let mut player = with_answers(animals(kind), [12, 24], TERMINALS[0]);
        let first = cursor(&player, &mut stencils);
        let stages: [fn(&mut Player) -> &mut Player; 3] = [
            |it| it.find_words(5).wait(2.0).keys("! ! space pgdn pgdn pgdn").wait(2.0),
            |it| it.wait(112.0),
            |it| it.keys("esc esc").click_on("Give up").click_on("Yes").wait(5.0),
        ];
        for (nth, stage) in stages.into_iter().enumerate() {
            stage(&mut player);
            for &(theme, background) in &looks {
                player = player
                    .with(Setting::Theme(theme))
                    .with_colours(Depth::Indexed, Some(Rgb::hex(background)));
                let least =
                    contrasts(&player, first, &mut stencils).into_iter().fold(21.0, f32::min);
                assert!(
                    least >= 4.5,
                    "{least} in {kind:?} at {nth}, in {theme:?} on {background:x}"
                );
            }
        }
    }
}
