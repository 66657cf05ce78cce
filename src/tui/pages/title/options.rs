//! The options of a game. One that has its own shows those instead.

use super::Subject;
use crate::game::daily::Daily;
use crate::game::{Mode, Style, TimeLimit};
use crate::generator::{CATEGORY_SIDE, Difficulty};
use crate::puzzle::{Shape, Size};
use crate::store::Choices;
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

/// The pinned Trails game takes only its difficulty from the player's choices.
pub fn as_trails(choices: &Choices) -> Choices {
    Choices { trails: true, difficulty: choices.difficulty, ..Choices::default() }
}

pub fn applies(option: GameOption, subject: Option<Subject>, choices: &Choices) -> bool {
    match subject {
        Some(Subject::Offer(Offer::Trails)) => option == GameOption::Difficulty,
        Some(Subject::Offer(offer)) if offer != Offer::Random => false,
        _ if choices.trails => {
            matches!(option, GameOption::Difficulty | GameOption::Mode | GameOption::Time)
        }
        _ => true,
    }
}

pub fn rows(subject: Option<Subject>, world: &World) -> Vec<Row> {
    let row = |(option, label)| {
        let turn = |by| Command::Change(option, by);
        Row::choice(label, value(option, &world.choices), turn)
            .with_key(world.keymap.key(Scope::Title, turn(1)))
    };
    let open = OPTIONS.into_iter().filter(|&(option, _)| applies(option, subject, &world.choices));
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
            let size = game.puzzle().grid().size().to_string();
            vec![
                ("Mode", game.style().to_string()),
                ("Size", size),
                ("Time", game.countdown().limit().to_string()),
            ]
        }),
        Offer::Daily => Daily::on(world.now.date).map(|daily| {
            vec![
                ("Difficulty", daily.difficulty.to_string()),
                ("Mode", daily.style.to_string()),
                ("Time", daily.limit.to_string()),
            ]
        }),
        Offer::Journey => world.records.journey.next_level().map(|level| {
            vec![
                ("Level", level.number().to_string()),
                ("Difficulty", level.difficulty.to_string()),
            ]
        }),
        Offer::Rush => Some(vec![("Difficulty", "rising".into()), ("Time", "won by finds".into())]),
        Offer::Trails => {
            Some(vec![("Mode", Style::Trails.to_string()), ("Time", TimeLimit::Off.to_string())])
        }
        Offer::Random => None,
    };
    facts.unwrap_or_default()
}

fn usual_time(choices: &Choices) -> TimeLimit {
    if choices.trails { TimeLimit::Off } else { choices.difficulty.clock().into() }
}

/// Whether a game with these choices competes for a best.
pub fn are_usual(choices: &Choices) -> bool {
    let is_plain =
        choices.size.is_none() && choices.shape.is_none() && !choices.message && !choices.secret;
    choices.time.is_none_or(|time| time == usual_time(choices)) && (choices.trails || is_plain)
}

fn value(option: GameOption, choices: &Choices) -> String {
    match option {
        GameOption::Difficulty => choices.difficulty.to_string(),
        GameOption::Mode => choices.style().to_string(),
        GameOption::Size => match choices.size {
            Some((width, height)) => Size::new(width, height).to_string(),
            None if choices.shape.is_some() => "to suit".into(),
            None => choices.difficulty.size().to_string(),
        },
        GameOption::Time => choices.time.unwrap_or(usual_time(choices)).to_string(),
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
        GameOption::Mode => {
            let now = (!choices.trails).then_some(choices.mode);
            let mode = turned(&[Some(Mode::Hunt), Some(Mode::Classic), None], now, by);
            (choices.mode, choices.trails) = (mode.unwrap_or_default(), mode.is_none());
        }
        GameOption::Size => {
            let squares = (CATEGORY_SIDE..=20).chain([25, 30]).map(|side| (side, side));
            let sizes = Vec::from_iter(squares.chain([(18, 12), (24, 16), (36, 18)]));
            let usual = (level.size().width, level.size().height);
            choices.size = Some(turned(&sizes, choices.size.unwrap_or(usual), by))
                .filter(|&size| size != usual);
        }
        GameOption::Time => {
            let limits =
                [1, 2, 3, 5, 7, 10, 15, 30].map(|minutes| TimeLimit::Seconds(60 * minutes));
            let usual = usual_time(&choices);
            let mut limits = [&limits[..], &[usual, TimeLimit::Off]].concat();
            limits.sort_by_key(|limit| (*limit == TimeLimit::Off, limit.duration()));
            limits.dedup();
            choices.time = Some(turned(&limits, choices.time.unwrap_or(usual), by))
                .filter(|&time| time != usual);
        }
        GameOption::Shape => {
            let names = Vec::from_iter([None].into_iter().chain(Shape::names().map(Some)));
            let now = Shape::names().find(|&name| Some(name) == choices.shape.as_deref());
            choices.shape = turned(&names, now, by).map(String::from);
        }
        GameOption::Message => choices.message = !choices.message,
        GameOption::Secret => choices.secret = !choices.secret,
    }
    choices
}
