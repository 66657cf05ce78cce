//! The game at this moment, with all that is moving, as a scene.

use ratatui::layout::Rect;

use super::fall::{Fall, OUT_OF_SIGHT};
use super::motion::{Motion, eased};
use super::{Phase, Play, twists};
use crate::game::{Ending, Hint, ListItem, WordIndex};
use crate::tui::board::{Geometry, Label, Light, Marking, Ribbon, Scene, Scrap, Vanishing};
use crate::tui::look::Hue;
use crate::tui::world::World;

pub fn of(play: &Play, board: &Geometry, world: &World) -> Scene {
    let (game, grid) = (play.game(), play.board().grid());
    let letters = board.in_view().filter_map(|(at, _)| Some((at, grid.letter(at)?.as_str())));
    let mut scene = Scene {
        time_left: play.last_seconds(world),
        tint: tint(play),
        ..Scene::new(grid.size(), letters)
    };
    if game.shows_answers() {
        add_missed(play, &mut scene, world);
        add_finds(play, &mut scene, world);
    } else {
        add_finds(play, &mut scene, world);
        add_hints(play, &mut scene, world);
    }
    if matches!(play.phase, Phase::Ended(_)) {
        add_ending(play, &mut scene, world);
    } else {
        let selection = play.selection().filter(|cells| !cells.is_empty());
        scene.ribbons.extend(selection.map(|cells| Ribbon::new(cells, Hue::Selection)));
        scene.cursor = Some(play.cursor);
    }
    for (motion, progress) in play.motions.running(world.now.instant) {
        match motion {
            Motion::Glow(cells, hue) => scene.ribbons.push(Ribbon {
                drawn: eased(4.0 * progress),
                strength: 1.8 * (1.0 - progress * progress),
                ..Ribbon::new(cells.clone(), *hue)
            }),
            Motion::Wave => add_wave(progress, board, &mut scene),
            &Motion::Points(at, points) => {
                let (risen, strength) = (eased(progress), 2.0 - progress);
                scene.labels.push((at, Label::Points { points, risen, strength }));
            }
            Motion::Confetti => add_confetti(progress, board.card, world.area, &mut scene),
            _ => {}
        }
    }
    if let Some(fall) = &play.fall {
        add_fall(fall, play, &mut scene, world);
    }
    if !game.rules().twists().is_empty() {
        twists::add_to(&mut scene, play, world);
    }
    scene.ribbons.iter_mut().for_each(|ribbon| ribbon.is_beaded = game.kind().bends);
    scene
}

/// The colour of a boss, or of the world that a level is in.
pub fn tint(play: &Play) -> Option<Hue> {
    if play.run.is_at_a_boss() {
        Some(Hue::Key)
    } else {
        play.run.occasion.world().map(|world| Hue::Word(world.hue))
    }
}

/// A word's colour. The key word of a Trails board has one that no other word has.
pub fn hue_of(word: WordIndex, play: &Play) -> Hue {
    if play.game().is_key(word) { Hue::Key } else { Hue::Word(play.hues[word]) }
}

fn add_fall(fall: &Fall, play: &Play, scene: &mut Scene, world: &World) {
    scene.has_blocks = true;
    for (at, rows) in fall.offsets(world.now.instant) {
        scene.tiles.entry(at).and_modify(|tile| tile.offset = [0.0, rows]);
    }
    scene.tiles.retain(|at, tile| at.row as f32 + tile.offset[1] > OUT_OF_SIGHT);
    scene.ribbons.retain(|ribbon| ribbon.cells.iter().any(|at| scene.tiles.contains_key(at)));
    scene.vanishing.extend(fall.pops(world.now.instant).map(|(pop, gone)| Vanishing {
        at: pop.at,
        letter: pop.letter.as_str().into(),
        hue: hue_of(pop.word, play),
        gone,
    }));
}

/// A heap that has been cleared is shown again, with each word's tiles in its colour.
fn add_cleared_heap(play: &Play, scene: &mut Scene) {
    for (word, _) in play.game().indexed_words() {
        let tiles = play.board().cells_of(word).iter();
        scene.ribbons.extend(tiles.map(|&at| Ribbon::new([at], hue_of(word, play))));
    }
}

fn add_finds(play: &Play, scene: &mut Scene, world: &World) {
    for (word, cells) in play.game().board().marks() {
        let progress = play.motions.progress(&Motion::Draw(word), world.now.instant);
        scene.ribbons.push(Ribbon {
            drawn: eased(2.5 * progress),
            strength: 1.0 + 0.9 * (1.0 - progress * progress),
            ..Ribbon::new(cells, hue_of(word, play))
        });
    }
}

/// A disc on each letter that has been given away, and a band through them once their order is.
fn add_hints(play: &Play, scene: &mut Scene, world: &World) {
    let game = play.game();
    for word in game.missing().filter(|&word| game.hint_of(word) > Hint::Clue) {
        let (hint, cells) = (game.hint_of(word), game.hinted_cells(word));
        // The second letter of a direction only shows the way.
        let discs = if hint == Hint::Direction { 1 } else { cells.len() };
        let progress = play.motions.progress(&Motion::Hint(word), world.now.instant);
        for &at in cells.iter().take(discs) {
            scene.markings.push((at, Marking::Hinted));
            if progress < 1.0 {
                let strength = 2.0 * (1.0 - progress);
                scene.ribbons.push(Ribbon { strength, ..Ribbon::new([at], Hue::Gold) });
            }
        }
        if matches!(hint, Hint::Direction | Hint::Order) {
            scene.ribbons.push(Ribbon { drawn: eased(progress), ..Ribbon::new(cells, Hue::Gold) });
        }
    }
}

fn add_missed(play: &Play, scene: &mut Scene, world: &World) {
    let game = play.game();
    // A heap has only missed words, so it marks those that can be read, or the one that is chosen.
    let is_marked = |item: &ListItem| match play.chosen {
        Some(_) if play.fall.is_some() && game.ending().is_some() => false,
        _ => !item.is_found && !item.is_buried,
    };
    let missed: Vec<_> = game.list().into_iter().filter(is_marked).collect();
    let mut running = play.motions.running(world.now.instant);
    let reveal = running.find(|(motion, _)| matches!(motion, Motion::Reveal(_)));
    let reached = reveal.map_or(1.0, |(_, progress)| progress) * missed.len() as f32;
    for (nth, item) in missed.iter().enumerate().take(reached.ceil() as usize) {
        let cells = game.cells_of(item.word);
        scene.markings.extend(cells.iter().map(|&at| (at, Marking::Missed)));
        let hue = Hue::Missed(play.hues[item.word]);
        let drawn = eased(reached - nth as f32);
        scene.ribbons.push(Ribbon { drawn, ..Ribbon::new(cells, hue) });
    }
}

/// Dims the filler, and picks out the message or the chosen word.
fn add_ending(play: &Play, scene: &mut Scene, world: &World) {
    let game = play.game();
    scene.light_all(Light::Dim);
    if let Some(word) = play.chosen {
        scene.ribbons.push(Ribbon::new(play.board().cells_of(word), Hue::Selection));
    } else if matches!(game.ending(), Some(Ending::Won | Ending::FinishedLate)) {
        if play.fall.is_some() {
            add_cleared_heap(play, scene);
        }
        let message = game.puzzle().message_cells();
        let progress = play.motions.progress(&Motion::Confetti, world.now.instant);
        let shown = &message[..(progress * message.len() as f32) as usize];
        scene.markings.extend(shown.iter().map(|&at| (at, Marking::Message)));
    }
}

fn add_wave(progress: f32, board: &Geometry, scene: &mut Scene) {
    const BANDS: usize = 3;
    let Geometry { first, shown, .. } = *board;
    let front = (progress * (shown.width + shown.height + BANDS) as f32) as usize;
    for band in 0..BANDS {
        let Some(diagonal) = front.checked_sub(band) else { continue };
        let cells = board.in_view().map(|(at, _)| at);
        let cells: Vec<_> =
            cells.filter(|at| at.row + at.col == first.row + first.col + diagonal).collect();
        let strength = 1.0 - 0.3 * band as f32;
        scene.ribbons.push(Ribbon { strength, ..Ribbon::new(cells, Hue::Word(diagonal)) });
    }
}

/// Each scrap is thrown up from the foot of the board.
fn add_confetti(progress: f32, card: Rect, window: Rect, scene: &mut Scene) {
    let (width, height) = (f32::from(window.width), f32::from(card.height));
    for scrap in 0..window.area() as usize / 28 {
        // Multiples of an irrational number are spread more evenly than random ones.
        let [across, power, delay] =
            [0.618_034, 0.754_878, 0.569_84].map(|step| (scrap as f32 * step).fract());
        let time = (progress - 0.25 * delay) / 0.75;
        let x = f32::from(card.x + card.width / 2) + (across - 0.5) * 1.3 * width * eased(time);
        let y = f32::from(card.bottom()) - (1.4 + 2.8 * power) * height * time * (1.0 - time);
        if (0.0..1.0).contains(&time) && x >= 0.0 && y >= 0.0 {
            let turns = scrap as f32 + 9.0 * time;
            scene.confetti.push(Scrap { at: [x, y], hue: Hue::Word(scrap), turns });
        }
    }
}
