//! Custom: all that can be chosen of a category's game but its level.

use ratatui::widgets::Paragraph;

use super::glimpse;
use crate::game::kinds::KINDS;
use crate::game::twists::{Clash, TWISTS, Twist};
use crate::game::{Choices, TimeLimit};
use crate::generator::CATEGORY_SIDE;
use crate::puzzle::{Shape, Size};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::event::Input;
use crate::tui::pages::settings::on_or_off;
use crate::tui::pages::{body, command, footer, usually};
use crate::tui::widgets::{
    Form, Row, centred, heading, paragraph, take_bottom, take_left, take_top, turned,
};
use crate::tui::world::{Page, Request, World};

#[derive(Clone, Copy, PartialEq, Eq)]
enum GameOption {
    Mode,
    Time,
    Size,
    Shape,
    Message,
    Secret,
}

/// Those after the first two are for kinds that can be shaped.
const OPTIONS: [(GameOption, &str, &str); 6] = [
    (GameOption::Mode, "Mode", ""),
    (GameOption::Time, "Time", "How long the countdown is."),
    (GameOption::Size, "Size", "The columns and rows of the grid."),
    (GameOption::Shape, "Shape", "The outline of the grid."),
    (GameOption::Message, "Message", "The spare letters spell a hidden message."),
    (GameOption::Secret, "Secret word", "A bonus word that is not in the list."),
];

pub struct Custom {
    form: Form,
    /// The choices as the page was opened, to which a mode that is passed over does nothing.
    before: Choices,
}

impl Custom {
    pub fn new(world: &World) -> Self {
        Self { form: Form::compact(), before: world.choices.clone() }
    }
}

fn options(choices: &Choices) -> &'static [(GameOption, &'static str, &'static str)] {
    if choices.kind.can_be_shaped { &OPTIONS } else { &OPTIONS[..2] }
}

fn rows(choices: &Choices) -> Vec<Row> {
    let row = |(index, &(option, label, _))| {
        Row::choice(label, value(option, choices), |by| Command::Adjust(index, by))
    };
    let twist = |(index, twist): (usize, &Twist)| {
        let value = match clash(twist, choices) {
            Some(_) => "–".into(),
            None => on_or_off(choices.twists.has(twist)),
        };
        Row::choice(&twist.title(), value, |by| Command::Adjust(OPTIONS.len() + index, by))
    };
    let mut rows: Vec<_> = options(choices).iter().enumerate().map(row).collect();
    rows.push(Row::heading("Twists"));
    rows.extend(TWISTS.into_iter().enumerate().map(twist));
    rows.push(Row::heading(""));
    rows.extend([Row::new("Reset", Command::Discard), Row::new("Done", Command::Back)]);
    rows
}

/// The twist of a row, by its index.
fn twist_at(index: usize) -> Option<&'static Twist> {
    TWISTS.get(index.checked_sub(OPTIONS.len())?).copied()
}

/// Why a twist cannot be had with the other choices.
fn clash(twist: &Twist, choices: &Choices) -> Option<Clash> {
    let in_force = choices.clone().that_apply().twists;
    let with = if in_force.has(twist) { in_force } else { in_force.toggled(twist) };
    with.check(choices.kind, choices.time_limit()).err()
}

/// "Custom: heart, 5:00", if the game would set no best.
pub fn summary(choices: &Choices) -> Option<String> {
    let twists = choices.clone().that_apply().twists;
    let usual = Choices { kind: choices.kind, twists, ..choices.reset() };
    let changed = options(choices).iter().filter_map(|&(option, label, _)| match option {
        _ if value(option, choices) == value(option, &usual) => None,
        GameOption::Size if choices.size.is_none() => None,
        GameOption::Time | GameOption::Size | GameOption::Shape => {
            Some(value(option, choices).replace("off", "no clock"))
        }
        _ => Some(label.to_lowercase()),
    });
    let changed: Vec<_> = changed.chain(twists.names().map(String::from)).collect();
    (!choices.are_usual()).then(|| format!("Custom: {}", changed.join(", ")))
}

impl Page for Custom {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let rows = rows(&world.choices);
        let is_on_a_value = matches!(self.form.chosen(&rows), Some(Command::Adjust(..)));
        // Enter confirms the value that the arrows have reached.
        let command = command(input, world)
            .map(|it| if it == Command::Choose && is_on_a_value { Command::Back } else { it });
        let mut choices = match command.and_then(|it| self.form.handle(it, &rows)) {
            Some(Command::Adjust(index, _)) if let Some(twist) = twist_at(index) => {
                if clash(twist, &world.choices).is_some() {
                    return Vec::new();
                }
                let twists = world.choices.clone().that_apply().twists.toggled(twist);
                Choices { twists, ..world.choices.clone() }
            }
            Some(Command::Adjust(index, by)) => turn(OPTIONS[index].0, &world.choices, by),
            Some(Command::Discard) => world.choices.reset(),
            other => return other.map(usually).unwrap_or_default(),
        };
        choices.difficulty = world.records.level_for(choices.kind, &self.before);
        vec![Request::Remember(choices)]
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let (theme, choices, rows) = (&world.theme, &world.choices, rows(&world.choices));
        let note = if choices.are_usual() { choices.difficulty.name() } else { "sets no best" };
        let mut area = heading("Custom", note, centred(body(world), 68, 21), canvas, theme);
        let air = u16::from(area.height >= 14);
        take_top(&mut area, air);
        let width = if area.width < 60 { area.width } else { 34 };
        let mut form = take_left(&mut area, width);
        take_left(&mut area, 3);
        let (help, style) = match self.form.chosen(&rows) {
            Some(Command::Adjust(index, _)) if let Some(twist) = twist_at(index) => {
                clash(twist, choices)
                    .map_or((twist.explanation(), theme.muted), |it| (it.to_string(), theme.bad))
            }
            Some(Command::Adjust(0, _)) => (choices.kind.texts.help.into(), theme.muted),
            Some(Command::Adjust(index, _)) => (OPTIONS[index].2.into(), theme.muted),
            Some(Command::Discard) => ("Back to the usual hunt.".into(), theme.muted),
            _ => ("These are kept until you reset them.".into(), theme.muted),
        };
        let place =
            if area.is_empty() { take_bottom(&mut form, 3) } else { take_bottom(&mut area, 5) };
        take_bottom(&mut area, 1);
        canvas.draw(Paragraph::new(paragraph(&help, place.width, style)), place);
        self.form.draw(&rows, form, canvas, theme);
        if !area.is_empty() {
            glimpse::draw(choices, &["YOUR", "OWN", "WAY"].map(String::from), area, canvas, theme);
        }
        let keys = [
            (Command::Step(1), "choose"),
            (Command::Turn(1), "change"),
            (Command::Discard, "reset"),
            (Command::Back, "done"),
        ];
        footer(&keys, canvas, world);
    }
}

fn value(option: GameOption, choices: &Choices) -> String {
    match option {
        GameOption::Mode => choices.kind.name.into(),
        GameOption::Size => match choices.size {
            Some((width, height)) => Size::new(width, height).to_string(),
            None if choices.shape.is_some() => "to suit".into(),
            None => choices.difficulty.size().to_string(),
        },
        GameOption::Time => choices.time_limit().to_string(),
        GameOption::Shape => choices.shape.as_deref().unwrap_or("square").into(),
        GameOption::Message => on_or_off(choices.message),
        GameOption::Secret => on_or_off(choices.secret),
    }
}

/// The choices with one option moved on. A size or time that was left alone follows the difficulty.
fn turn(option: GameOption, choices: &Choices, by: isize) -> Choices {
    let (mut choices, level) = (choices.clone(), choices.difficulty);
    match option {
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
