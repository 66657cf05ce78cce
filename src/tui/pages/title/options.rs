//! The options of a game. One that has its own shows those instead.

use super::{Subject, poster};
use crate::game::kinds::KINDS;
use crate::game::{Choices, TimeLimit};
use crate::generator::{CATEGORY_SIDE, Difficulty};
use crate::puzzle::{Shape, Size};
use crate::tui::command::{Command, GameOption, Offer};
use crate::tui::keymap::Scope;
use crate::tui::pages::settings::on_or_off;
use crate::tui::widgets::{Row, turned};
use crate::tui::world::World;

const OPTIONS: [(GameOption, &str); 7] = [
    (GameOption::Difficulty, "Difficulty"),
    (GameOption::Mode, "Mode"),
    (GameOption::Size, "Size"),
    (GameOption::Time, "Time"),
    (GameOption::Shape, "Shape"),
    (GameOption::Message, "Message"),
    (GameOption::Secret, "Secret word"),
];

pub fn applies(option: GameOption, subject: Option<Subject>, world: &World) -> bool {
    if let Some(subject) = subject.filter(|subject| !subject.takes_options()) {
        return option == GameOption::Difficulty && subject.pinned_kind(world).is_some();
    }
    world.choices.kind.can_be_shaped
        || matches!(option, GameOption::Difficulty | GameOption::Mode | GameOption::Time)
}

pub fn rows(subject: Option<Subject>, world: &World) -> Vec<Row> {
    let row = |(option, label)| {
        let turn = |by| Command::Change(option, by);
        Row::choice(label, value(option, &world.choices), turn)
            .with_key(world.keymap.key(Scope::Title, turn(1)))
    };
    let open = OPTIONS.into_iter().filter(|&(option, _)| applies(option, subject, world));
    let fixed = match subject {
        Some(Subject::Offer(offer)) => facts(offer, world),
        _ => Vec::new(),
    };
    open.map(row).chain(fixed.into_iter().map(|(label, value)| Row::fact(label, value))).collect()
}

/// What a pinned game has decided for itself.
fn facts(offer: Offer, world: &World) -> Vec<(&'static str, String)> {
    let facts = match offer {
        Offer::Continue => world.saves.first().map(|run| {
            let game = &run.game;
            let size = game.board().grid().size().to_string();
            vec![
                ("Mode", game.kind().name.into()),
                ("Size", size),
                ("Time", game.countdown().limit().to_string()),
            ]
        }),
        Offer::Pinned(index) => Some(poster(index, world).facts),
        Offer::Random => None,
    };
    facts.unwrap_or_default()
}

fn value(option: GameOption, choices: &Choices) -> String {
    match option {
        GameOption::Difficulty => choices.difficulty.to_string(),
        GameOption::Mode => choices.kind.name.into(),
        GameOption::Size => match choices.size {
            Some((width, height)) => Size::new(width, height).to_string(),
            None if choices.shape.is_some() => "to suit".into(),
            None => choices.difficulty.size().to_string(),
        },
        GameOption::Time => choices.time.unwrap_or(choices.usual_time()).to_string(),
        GameOption::Shape => choices.shape.as_deref().unwrap_or("square").into(),
        GameOption::Message => on_or_off(choices.message),
        GameOption::Secret => on_or_off(choices.secret),
    }
}

/// The choices with one option moved on. A size or time that was left alone follows the difficulty.
pub fn turn(option: GameOption, choices: &Choices, by: isize) -> Choices {
    let (mut choices, level) = (choices.clone(), choices.difficulty);
    match option {
        GameOption::Difficulty => choices.difficulty = turned(&Difficulty::ALL, level, by),
        GameOption::Mode => choices.kind = turned(&KINDS, choices.kind, by),
        GameOption::Size => {
            let squares = (CATEGORY_SIDE..=20).chain([25, 30]).map(|side| (side, side));
            let sizes: Vec<_> = squares.chain([(18, 12), (24, 16), (36, 18)]).collect();
            let usual = (level.size().width, level.size().height);
            choices.size = Some(turned(&sizes, choices.size.unwrap_or(usual), by))
                .filter(|&size| size != usual);
        }
        GameOption::Time => {
            let limits =
                [1, 2, 3, 5, 7, 10, 15, 30].map(|minutes| TimeLimit::Seconds(60 * minutes));
            let usual = choices.usual_time();
            let mut limits = [&limits[..], &[usual, TimeLimit::Off]].concat();
            limits.sort_by_key(|limit| (*limit == TimeLimit::Off, limit.duration()));
            limits.dedup();
            choices.time = Some(turned(&limits, choices.time.unwrap_or(usual), by))
                .filter(|&time| time != usual);
        }
        GameOption::Shape => {
            let names: Vec<_> = [None].into_iter().chain(Shape::names().map(Some)).collect();
            let now = Shape::names().find(|&name| Some(name) == choices.shape.as_deref());
            choices.shape = turned(&names, now, by).map(String::from);
        }
        GameOption::Message => choices.message = !choices.message,
        GameOption::Secret => choices.secret = !choices.secret,
    }
    choices
}
