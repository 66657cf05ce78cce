//! Custom: all that can be chosen of a category's game but its level.

use ratatui::widgets::Paragraph;

use super::glimpse;
use crate::game::kinds::KINDS;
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
    let ends = [Row::new("Reset", Command::Discard), Row::new("Done", Command::Back)];
    options(choices).iter().enumerate().map(row).chain([Row::heading("")]).chain(ends).collect()
}

/// "Custom: heart, 5:00", if the game would set no best.
pub fn summary(choices: &Choices) -> Option<String> {
    let usual = Choices { kind: choices.kind, ..choices.reset() };
    let changed = options(choices).iter().filter_map(|&(option, label, _)| match option {
        _ if value(option, choices) == value(option, &usual) => None,
        GameOption::Size if choices.size.is_none() => None,
        GameOption::Time | GameOption::Size | GameOption::Shape => {
            Some(value(option, choices).replace("off", "no clock"))
        }
        _ => Some(label.to_lowercase()),
    });
    (!choices.are_usual()).then(|| format!("Custom: {}", changed.collect::<Vec<_>>().join(", ")))
}

impl Page for Custom {
    fn handle(&mut self, input: &Input, world: &World) -> Vec<Request> {
        let rows = rows(&world.choices);
        let is_on_a_value = matches!(self.form.chosen(&rows), Some(Command::Adjust(..)));
        // Enter confirms the value that the arrows have reached.
        let command = command(input, world)
            .map(|it| if it == Command::Choose && is_on_a_value { Command::Back } else { it });
        let mut choices = match command.and_then(|it| self.form.handle(it, &rows)) {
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
        let mut area = heading("Custom", note, centred(body(world), 68, 17), canvas, theme);
        let air = u16::from(area.height >= 14);
        take_top(&mut area, air);
        let width = if area.width < 60 { area.width } else { 34 };
        let mut form = take_left(&mut area, width);
        take_left(&mut area, 3);
        let help = match self.form.chosen(&rows) {
            Some(Command::Adjust(0, _)) => choices.kind.texts.help,
            Some(Command::Adjust(index, _)) => OPTIONS[index].2,
            Some(Command::Discard) => "Back to the usual hunt.",
            _ => "These are kept until you reset them.",
        };
        let place = take_bottom(&mut form, 2 + 3 * air);
        canvas.draw(Paragraph::new(paragraph(help, width, theme.muted)), place);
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
