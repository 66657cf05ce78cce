use std::collections::HashSet;

use super::*;
use crate::puzzle::{Direction, Size};
use crate::store::ThemeName;
use crate::tui::board::scene::Tile;
use crate::tui::board::{Metrics, Pitch, Scale};
use crate::tui::look::{Background, Colours, Depth};

const SCREEN: Rect = Rect::new(0, 0, 80, 40);
const MIDDLE: Position = Position::new(3, 3);

fn dark() -> Theme {
    Theme::new(ThemeName::Dark, Colours { depth: Depth::True, background: Background::Unknown })
}

fn scene() -> Scene {
    Scene::of_rows(&["AAAAAAA"; 7])
}

fn geometries() -> impl Iterator<Item = Geometry> {
    let lettering = scene().lettering();
    let scales = [lettering, lettering.framed(true)].map(|it| Scale::all(it, &dark())).concat();
    scales
        .into_iter()
        .map(move |scale| Geometry::new(lettering, scale, SCREEN, Position::default()))
}

fn spacing(geometry: &Geometry) -> Spacing {
    let Metrics::Characters(spacing) = geometry.metrics else { panic!("it is in pixels") };
    spacing
}

/// From the middle in each direction, and then bending in each.
fn paths() -> impl Iterator<Item = Vec<Position>> {
    let step = |from: Position, way| from.moved(way, 1, Size::square(7)).unwrap();
    Direction::ALL.into_iter().flat_map(move |first| {
        let paths = Direction::ALL
            .map(|then| vec![MIDDLE, step(MIDDLE, first), step(step(MIDDLE, first), then)]);
        paths.into_iter().filter(|path| path[2] != MIDDLE)
    })
}

fn painted(scene: &Scene, geometry: &Geometry, theme: &Theme) -> Buffer {
    let mut buffer = Buffer::empty(SCREEN);
    paint(scene, geometry, spacing(geometry), theme, &mut buffer);
    buffer
}

/// One tile, with all that can lie on a tile.
fn lone(at: Position, letter: &str, light: Light, offset: [f32; 2]) -> Scene {
    let mut scene = Scene::of_rows(&[" "]);
    scene.tiles.insert(at, Tile { letter: letter.into(), light, offset });
    scene.ribbons = vec![Ribbon::new([at], Hue::Word(0))];
    scene.markings = [Marking::Hinted, Marking::Missed, Marking::Message].map(|m| (at, m)).into();
    scene
}

/// Each pitch in colour, and those that there are without it.
fn looks() -> impl Iterator<Item = (Geometry, Theme)> {
    let plain = || {
        Theme::new(
            ThemeName::Ascii,
            Colours { depth: Depth::None, background: Background::Unknown },
        )
    };
    let small = geometries().filter(|geometry| !spacing(geometry).has_large_letters);
    geometries().map(|geometry| (geometry, dark())).chain(small.map(move |it| (it, plain())))
}

#[test]
fn each_light_looks_different_and_a_dark_tile_keeps_its_letter_secret() {
    for (geometry, theme) in looks() {
        let lights = [Light::Lit, Light::Dim, Light::Dark].map(|light| {
            let mut scene = scene();
            scene.tiles.get_mut(&MIDDLE).unwrap().light = light;
            painted(&scene, &geometry, &theme)
        });
        assert_eq!(HashSet::from(lights).len(), 3, "{geometry:?}");
        let tile =
            |letter, light| painted(&lone(MIDDLE, letter, light, [0.0; 2]), &geometry, &theme);
        assert_eq!(tile("A", Light::Dark), tile("B", Light::Dark));
        assert_ne!(tile("A", Light::Dim), tile("B", Light::Dim));
    }
}

#[test]
fn a_tile_takes_what_lies_on_it_to_its_offset_but_never_off_the_board() {
    for (geometry, theme) in looks() {
        let tile = |at, offset| painted(&lone(at, "A", Light::Lit, offset), &geometry, &theme);
        assert_eq!(tile(MIDDLE, [2.0, -3.0]), tile(Position::new(0, 5), [0.0; 2]));
        let Pitch { x, y } = spacing(&geometry).pitch;
        let moved = tile(MIDDLE, [x, y].map(|pitch| 1.0 / f32::from(pitch)));
        let (from, still) = (geometry.point(MIDDLE).unwrap(), tile(MIDDLE, [0.0; 2]));
        for Point { x, y } in Rect::new(from.x - 2, from.y - 1, 5, 3).positions() {
            assert_eq!(moved[(x + 1, y + 1)].symbol(), still[(x, y)].symbol(), "{geometry:?}");
        }
        let empty = painted(&Scene::of_rows(&[" "]), &geometry, &theme);
        for offset in [[0.0, -5.0], [5.0, 0.0], [-1e9, 1e9]] {
            assert_eq!(tile(MIDDLE, offset), empty);
        }
    }
}

#[test]
fn a_ribbon_is_one_piece_along_any_path_at_every_pitch_and_covers_no_other_letter() {
    let theme = dark();
    let styles = geometries().flat_map(|geometry| [(geometry, false), (geometry, true)]);
    for ((geometry, is_beaded), path) in
        styles.flat_map(|style| paths().map(move |path| (style, path)))
    {
        let mut raster = Raster::new(&geometry, spacing(&geometry), SCREEN, &theme);
        let ribbon = Ribbon { is_beaded, ..Ribbon::new(path.clone(), Hue::Word(0)) };
        raster.lay(&ribbon, middle);
        for (at, point) in geometry.in_view() {
            let is_filled = raster.at(point).map(|layer| layer != BARE);
            assert_eq!(
                is_filled,
                [path.contains(&at); 4],
                "{:?} {path:?} {at:?}",
                spacing(&geometry).pitch
            );
        }
        if raster.is_dotted(&ribbon) {
            continue;
        }
        let quadrants = |point: Point| {
            let filled = (0..4).zip(raster.at(point)).filter(|&(_, layer)| layer != BARE);
            filled.map(move |(nth, _)| {
                (2 * i32::from(point.x) + nth % 2, 2 * i32::from(point.y) + nth / 2)
            })
        };
        let mut unreached: HashSet<(i32, i32)> =
            raster.area.positions().flat_map(quadrants).collect();
        let mut edge: Vec<_> = unreached.iter().copied().take(1).collect();
        while let Some((x, y)) = edge.pop() {
            if unreached.remove(&(x, y)) {
                edge.extend((0..9).map(|nth| (x + nth % 3 - 1, y + nth / 3 - 1)));
            }
        }
        assert_eq!(unreached.len(), 0, "{:?} {path:?}", spacing(&geometry).pitch);
    }
}

/// The symbols of the three middle rows and columns.
fn close_up(scene: &Scene, pitch: Pitch) -> Vec<String> {
    let geometry = geometries().find(|it| spacing(it).pitch == pitch).unwrap();
    let [from, to] = [2, 4].map(|at| geometry.point(Position::new(at, at)).unwrap());
    let buffer = painted(scene, &geometry, &dark());
    (from.y..=to.y)
        .map(|y| (from.x - 1..=to.x + 1).map(|x| buffer[(x, y)].symbol()).collect())
        .collect()
}

fn through(cells: &[(usize, usize)], hue: usize) -> Ribbon {
    let cells = cells.iter().map(|&(row, col)| Position::new(row, col));
    Ribbon::new(cells.collect::<Vec<_>>(), Hue::Word(hue))
}

#[test]
fn where_rows_touch_crossing_diagonals_keep_to_their_own_cells() {
    let ribbons =
        vec![through(&[(2, 2), (3, 3), (4, 4)], 0), through(&[(2, 4), (3, 3), (4, 2)], 1)];
    let rows = close_up(&Scene { ribbons, ..scene() }, Pitch { x: 3, y: 1 });
    let cell = |row: usize, col: usize| rows[row].chars().skip(3 * col).take(3).collect::<String>();
    assert_eq!([cell(0, 1), cell(1, 0), cell(1, 2), cell(2, 1)], [" A "; 4]);
}

#[test]
fn a_word_that_bends_has_plain_letters_and_a_line_from_each_to_the_next() {
    let is_large = |scale: &Scale| scale.rows() >= Pitch::LARGE_LETTERS.y.into();
    assert!(!Scale::all(scene().lettering().framed(true), &dark()).iter().any(is_large));
    let trail = Ribbon { is_beaded: true, ..through(&[(2, 2), (3, 2), (2, 3), (3, 4), (3, 3)], 0) };
    let rows = close_up(&Scene { ribbons: vec![trail], ..scene() }, Pitch { x: 4, y: 2 });
    assert_eq!(rows[..3], [" A   A   A ", " │ ╱   ╲   ", " A   A   A "]);
}

#[test]
fn blocks_that_touch_differ_from_each_other_and_from_the_card() {
    for geometry in geometries().filter(|it| !spacing(it).has_large_letters) {
        let buffer = painted(&Scene { has_blocks: true, ..scene() }, &geometry, &dark());
        let [one, beside, below] = [(3, 3), (3, 4), (4, 3)]
            .map(|(row, col)| buffer[geometry.point(Position::new(row, col)).unwrap()].bg);
        assert!(one != beside && one != below, "{geometry:?}");
        assert!(![one, beside].contains(&dark().card(None, 0.0).unwrap()));
    }
}

#[test]
fn a_crossing_shows_both_ribbons() {
    let geometry = geometries().find(|geometry| spacing(geometry).pitch.y == 2).unwrap();
    let across = Ribbon::new([2, 3, 4].map(|col| Position::new(3, col)), Hue::Word(0));
    let down = Ribbon::new([2, 3, 4].map(|row| Position::new(row, 3)), Hue::Word(1));
    let buffer = painted(&Scene { ribbons: vec![across, down], ..scene() }, &geometry, &dark());
    let fills = [(3, 2), (2, 3), (3, 3), (0, 0)]
        .map(|(row, col)| buffer[geometry.point(Position::new(row, col)).unwrap()].bg);
    assert_eq!(HashSet::from(fills).len(), 4);
    assert_eq!(fills[3], dark().card(None, 0.0).unwrap());
}

#[test]
fn a_drag_along_a_diagonal_catches_no_cell_beside_it() {
    for geometry in geometries() {
        let [from, to] = [MIDDLE, Position::new(4, 4)];
        let (start, pitch) = (geometry.point(from).unwrap(), spacing(&geometry).pitch);
        let along =
            |x: u16| Point::new(start.x + x, start.y + (x * pitch.y + pitch.x / 2) / pitch.x);
        let caught: HashSet<Position> =
            (0..=pitch.x).filter_map(|x| geometry.caught(along(x).into())).collect();
        assert_eq!(caught, [from, to].into(), "{pitch:?}");
    }
}

#[test]
fn a_click_anywhere_among_the_letters_means_the_nearest() {
    for geometry in geometries() {
        let [first, last] = [0, 6].map(|at| geometry.point(Position::new(at, at)).unwrap());
        let letters = Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1);
        assert!(letters.positions().all(|point| geometry.hit(point.into()).is_some()));
        assert!(geometry.in_view().all(|(at, point)| geometry.hit(point.into()) == Some(at)));
    }
}
