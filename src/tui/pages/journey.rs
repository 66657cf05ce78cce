//! The journey's map: the worlds, and the winding road through the levels of one of them.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::{Page, command, footer, sheet, usually};
use crate::game::Minutes;
use crate::game::journey::{self, JourneyWorld, Level, STARS_FOR_A_LEVEL};
use crate::puzzle::{Position, Size};
use crate::tui::board::{Geometry, Label, Light, Pitch, Ribbon, Scale, Scene, Step};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::Input;
use crate::tui::look::Hue;
use crate::tui::widgets::{
    Emphasis, Form, Row, cells, heading, moved, paragraph, take_bottom, take_left, take_top,
};
use crate::tui::world::{Request, World};

pub struct Map {
    world_index: usize,
    /// Its index in that world.
    level: usize,
}

impl Map {
    /// Opens where the player has got to.
    pub fn new(world: &World) -> Self {
        let next = world.records.journey.next_level().map(|level| &level.id);
        let place = |(world_index, of): (usize, &JourneyWorld)| {
            Some(Self {
                world_index,
                level: of.levels.iter().position(|level| Some(&level.id) == next)?,
            })
        };
        journey::worlds()
            .iter()
            .enumerate()
            .find_map(place)
            .unwrap_or(Self { world_index: 0, level: 0 })
    }

    fn levels(&self) -> &'static [Level] {
        journey::worlds().get(self.world_index).map_or(&[], |world| &world.levels)
    }

    fn go_to_world(&mut self, index: usize) {
        if index != self.world_index {
            *self = Self { world_index: index, level: 0 };
        }
    }

    /// Along the road, and over the border at either end.
    fn walk(&mut self, by: isize) {
        let level = moved(self.level, by, self.levels().len());
        let world_index = moved(self.world_index, by, journey::worlds().len());
        if level != self.level {
            self.level = level;
        } else if world_index != self.world_index {
            self.world_index = world_index;
            self.level = if by < 0 { self.levels().len().saturating_sub(1) } else { 0 };
        }
    }

    fn play(&self, world: &World) -> Vec<Request> {
        match self.levels().get(self.level) {
            Some(level) if world.records.journey.is_open(level) => {
                level.plan().map(Request::Play).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    fn draw_worlds(&self, area: Rect, canvas: &mut Canvas, world: &World) {
        let (progress, theme) = (&world.records.journey, &world.theme);
        let row = |(index, of): (usize, &JourneyWorld)| {
            let row = Row::new(&of.name, Command::Group(index));
            let stars: usize =
                of.levels.iter().map(|level| usize::from(progress.stars_of(level))).sum();
            if progress.is_world_open(of) {
                row.with_note(
                    format!("★ {stars}/{}", of.levels.len() * usize::from(STARS_FOR_A_LEVEL)),
                    theme.gold,
                )
            } else {
                row.with_note(format!("at {} ★", of.stars_to_open), theme.muted)
            }
        };
        let rows: Vec<_> = journey::worlds().iter().enumerate().map(row).collect();
        let mut form = Form::default();
        form.choose(Command::Group(self.world_index), &rows);
        form.draw_as(Emphasis::Marked, &rows, area, canvas, theme);
    }

    fn draw_road(&self, card: Rect, canvas: &mut Canvas, world: &World) {
        let Some(land) = journey::worlds().get(self.world_index) else { return };
        let (stops, progress) = (land.stops(), &world.records.journey);
        let numbers = land.levels.iter().map(|level| format!("{:^3}", level.number()));
        let mut scene = Scene::new(land.map_size(), stops.iter().copied().zip(numbers));
        scene.light_all(Light::Dim);
        (scene.ribbons, scene.scenery) = (self.ribbons(land, world), scenery(land));
        (scene.tint, scene.zoom) = (Some(Hue::Word(land.hue)), 0.7);
        let (widest, lettering) = (pitch(land.map_size(), card), scene.lettering());
        let scale = |pitch| match world.theme.pixels {
            Some(pixels) => Scale::Pixels(Step::of(pitch, pixels)),
            None => Scale::Characters(pitch),
        };
        let mut narrower = (1..=widest.x).rev().map(|x| scale(Pitch { x, ..widest }));
        let scale = narrower.find(|it| it.fits(lettering, card)).unwrap_or(scale(widest));
        let geometry = Geometry::new(lettering, scale, card, Position::default());
        for (nth, (level, &at)) in land.levels.iter().zip(&stops).enumerate() {
            let Some(point) = geometry.point(at) else { continue };
            canvas.target(geometry.characters_of(at), Command::Item(nth));
            if progress.is_open(level) {
                // The stars go on the side of a stop where the road does not.
                let mut beside =
                    [nth.wrapping_sub(1), nth + 1].into_iter().filter_map(|it| stops.get(it));
                let is_above = beside.any(|other| other.row > at.row && other.col == at.col);
                scene.labels.push((at, Label::Stars { won: progress.stars_of(level), is_above }));
            }
            if nth == self.level {
                canvas.focus(point);
            }
        }
        canvas.board(scene, geometry);
    }

    /// The road, faint beyond the open levels, and a disc on each level won, on the boss and on the
    /// one in hand.
    fn ribbons(&self, land: &JourneyWorld, world: &World) -> Vec<Ribbon> {
        let (stops, progress, hue) = (land.stops(), &world.records.journey, Hue::Word(land.hue));
        let stretch = |count: usize, strength| {
            let cells: Vec<_> = stops.iter().copied().take(count).collect();
            Ribbon { strength, is_beaded: true, ..Ribbon::new(cells, hue) }
        };
        let open = land.levels.iter().take_while(|level| progress.is_open(level)).count();
        let discs = land.levels.iter().zip(&stops).enumerate().filter_map(|(nth, (level, &at))| {
            let (hue, strength) = match progress.stars_of(level) {
                _ if nth == self.level => (Hue::Selection, 2.0),
                0 if level.is_boss() => (Hue::Wrong, 1.3),
                0 => return None,
                _ if level.is_boss() => (Hue::Gold, 2.0),
                _ => (hue, 2.0),
            };
            Some(Ribbon { strength, ..Ribbon::new([at], hue) })
        });
        [stretch(stops.len(), 0.3), stretch(open, 1.0)].into_iter().chain(discs).collect()
    }

    fn description(&self, width: u16, world: &World) -> Vec<Line<'static>> {
        let (progress, theme) = (&world.records.journey, &world.theme);
        let Some(level) = self.levels().get(self.level) else { return Vec::new() };
        let standing = match (progress.best(&level.id), level.world()) {
            (Some(best), _) => format!("best {} · {}", Minutes(best.time), best.score),
            _ if progress.is_open(level) => format!("{} · {}", level.difficulty, level.in_a_word()),
            (_, Some(of)) if !progress.is_world_open(of) => {
                format!("opens at {} stars", of.stars_to_open)
            }
            _ => "try the level before".into(),
        };
        let boss = if level.is_boss() { "Boss: " } else { "" };
        let title = Line::from(vec![
            Span::styled(format!("{}. {boss}{}", level.number(), level.title), theme.strong),
            Span::styled(format!("  {standing}"), theme.muted),
        ]);
        [vec![title], paragraph(&level.brings, width, Style::new())].concat()
    }
}

fn pitch(size: Size, card: Rect) -> Pitch {
    let y = (card.height / cells(size.height)).clamp(2, 12);
    Pitch { x: (card.width.saturating_sub(4) / cells(size.width)).min(3 * y), y }
}

/// A world's symbols, three in each cell that the road leaves free.
fn scenery(land: &JourneyWorld) -> Vec<([f32; 2], char)> {
    let stops = land.stops();
    let free = land.map_size().positions().filter(|at| !stops.contains(at));
    let spots = free.enumerate().flat_map(|(nth, at)| {
        let way = if nth % 2 == 0 { 1.0 } else { -1.0 };
        [[-0.2, 0.16], [0.04, -0.28], [0.3, 0.1]]
            .map(|[across, down]| [at.col as f32 + way * across, at.row as f32 + way * down])
    });
    spots.zip(land.scenery.chars().cycle()).collect()
}

impl Page for Map {
    /// One click chooses a level, and a second plays it.
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        match command(input, world) {
            Some(Command::Turn(by)) => self.walk(by),
            Some(Command::Step(by) | Command::Leap(by)) => {
                self.go_to_world(moved(self.world_index, by, journey::worlds().len()))
            }
            Some(Command::Group(index)) => self.go_to_world(index),
            Some(Command::Item(level)) if level != self.level => self.level = level,
            Some(Command::Item(_) | Command::Choose) => return self.play(world),
            Some(other) => return usually(other),
            None => {}
        }
        Vec::new()
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let land = journey::worlds().get(self.world_index);
        let name = land.map_or(String::new(), |land| format!("{} · {}", land.name, land.teaches));
        let stars = format!("★ {}", world.records.journey.stars());
        let mut area =
            heading(&format!("Journey · {name}"), &stars, sheet(world), canvas, &world.theme);
        let (width, gap) = (area.width, u16::from(area.height >= 16));
        take_top(&mut area, gap);
        if width >= 70 {
            self.draw_worlds(take_left(&mut area, (width / 5).max(23)), canvas, world);
            take_left(&mut area, 3);
        }
        let words = take_bottom(&mut area, 3);
        take_bottom(&mut area, gap);
        self.draw_road(area, canvas, world);
        canvas.draw(Paragraph::new(self.description(words.width, world)), words);
        let keys = [
            (Command::Turn(1), "level"),
            (Command::Step(1), "world"),
            (Command::Choose, "play"),
            (Command::Back, "back"),
        ];
        footer(&keys, canvas, world);
    }
}
