//! What the menu offers: things to play, options for them, and the other pages.

use crate::game::{Mode, TimeLimit};
use crate::generator::{CATEGORY_SIDE, Difficulty};
use crate::puzzle::Size;
use crate::store::Choices;
use crate::tui::key::turned;
use crate::tui::world::{PageKind, World};
use crate::words::{Category, loose_key};

/// Older saves come up as these are finished.
const SAVES_SHOWN: usize = 3;

/// A line of the list. Saves and categories are known by their index in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Continue(usize),
    Daily,
    Random,
    /// The name of the group that this category opens.
    Heading(usize),
    Category(usize),
}

/// The rows that match a search, or all of them.
pub fn rows(search: &str, world: &World) -> Vec<Row> {
    let (key, lower) = (loose_key(search), search.trim().to_lowercase());
    let is_named = |category: &Category| {
        [&category.name, &category.id, &category.group]
            .iter()
            .any(|name| loose_key(name).contains(&key))
    };
    let has_word =
        |category: &Category| category.words().any(|word| word.to_lowercase().starts_with(&lower));
    let categories = world.catalog.categories();
    let matching = |test: &dyn Fn(&Category) -> bool| {
        Vec::from_iter((0..categories.len()).filter(|&index| test(&categories[index])))
    };

    let mut rows = Vec::new();
    let found = if key.is_empty() {
        rows.extend(
            (0..world.saves.len().min(SAVES_SHOWN))
                .map(Row::Continue)
                .chain([Row::Daily, Row::Random]),
        );
        matching(&|_| true)
    } else {
        // A search that names no category may still name one of its words.
        Some(matching(&is_named))
            .filter(|named| !named.is_empty())
            .unwrap_or_else(|| matching(&has_word))
    };
    for group in found.chunk_by(|&a, &b| categories[a].group == categories[b].group) {
        rows.push(Row::Heading(group[0]));
        rows.extend(group.iter().copied().map(Row::Category));
    }
    rows
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameOption {
    Difficulty,
    Mode,
    Size,
    Time,
}

/// A line of the side panels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Option(GameOption),
    Page(PageKind),
}

/// Each line of the side panels, with the key that reaches it at once, and its label.
pub const SIDE: [(Side, char, &str); 10] = [
    (Side::Option(GameOption::Difficulty), 'd', "Difficulty"),
    (Side::Option(GameOption::Mode), 'm', "Mode"),
    (Side::Option(GameOption::Size), 's', "Size"),
    (Side::Option(GameOption::Time), 't', "Time"),
    (Side::Page(PageKind::AskForFile), 'o', "Open a file"),
    (Side::Page(PageKind::AskForWords), 'w', "Your own words"),
    (Side::Page(PageKind::AskForCode), 'c', "Share code"),
    (Side::Page(PageKind::Records), 'r', "Records"),
    (Side::Page(PageKind::Settings), ',', "Settings"),
    (Side::Page(PageKind::Help), '?', "Help"),
];
pub const OPTIONS: usize = 4;

impl GameOption {
    /// The choices with this option moved on. A size or time that was left alone follows the difficulty.
    pub fn turn(self, choices: &Choices, by: isize) -> Choices {
        let (mut choices, level) = (choices.clone(), choices.difficulty);
        match self {
            Self::Difficulty => {
                choices.difficulty = turned(&Difficulty::ALL, level, by);
            }
            Self::Mode => choices.mode = turned(&[Mode::Hunt, Mode::Classic], choices.mode, by),
            Self::Size => {
                let squares = (CATEGORY_SIDE..=20).chain([25, 30]).map(|side| (side, side));
                let sizes: Vec<_> = squares.chain([(18, 12), (24, 16), (36, 18)]).collect();
                let usual = (level.size().width, level.size().height);
                choices.size = Some(turned(&sizes, choices.size.unwrap_or(usual), by))
                    .filter(|&size| size != usual);
            }
            Self::Time => {
                let limits =
                    [1, 2, 3, 5, 7, 10, 15, 30].map(|minutes| TimeLimit::Seconds(60 * minutes));
                let (limits, usual) =
                    ([&limits[..], &[TimeLimit::Off]].concat(), level.clock().into());
                choices.time = Some(turned(&limits, choices.time.unwrap_or(usual), by))
                    .filter(|&time| time != usual);
            }
        }
        choices
    }

    /// The value, and a remark on it.
    pub fn value(self, choices: &Choices) -> (String, String) {
        let (level, custom) = (choices.difficulty, |is_custom| {
            if is_custom { "sets no best" } else { "" }.to_owned()
        });
        match self {
            Self::Difficulty => (level.to_string(), format!("{} words", level.words())),
            Self::Mode => (choices.mode.to_string(), String::new()),
            Self::Size => {
                let size =
                    choices.size.map_or(level.size(), |(width, height)| Size::new(width, height));
                (size.to_string(), custom(size != level.size()))
            }
            Self::Time => {
                let time = choices.time.unwrap_or(level.clock().into());
                (time.to_string(), custom(time != level.clock().into()))
            }
        }
    }
}
