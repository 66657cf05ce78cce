//! What the script is told, as JSON. `assets/site/types.js` has the same shapes.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::Value;

use super::request::View;
use super::words::{WordReading, Words};
use crate::formats::LIST_EXTENSIONS;
use crate::limits::FILE_BYTES;
use crate::words::{Catalog, Category, Wording};
use crate::worksheet::{Control, FIELDS, Field, Offer, SheetChoices};

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Reply<'a> {
    Start {
        categories: Vec<CategoryView>,
        extensions: &'static [&'static str],
        largest_file: usize,
    },
    Form {
        fields: Vec<FieldView>,
        next_seed: usize,
        reading: Option<&'a WordReading>,
    },
    Progress {
        is_drawing: bool,
        done: usize,
        total: usize,
    },
    /// The first page, while the others are being made.
    Glimpse,
    Page {
        view: View,
        puzzles: usize,
        puzzle_pages: usize,
        answer_pages: usize,
        points: [f32; 2],
        notes: Vec<String>,
        /// All the words that are in more than one list, if a note names only some.
        shared_words: &'a [String],
    },
    File {
        name: String,
    },
    Done,
    Refused {
        reason: String,
    },
}

#[derive(Serialize)]
pub struct CategoryView {
    id: String,
    name: String,
    group: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FieldView {
    key: &'static str,
    label: &'static str,
    help: &'static str,
    value: Value,
    #[serde(flatten)]
    control: ControlView,
    applies: bool,
    is_common: bool,
    is_usual: bool,
    goes_with_words: bool,
}

#[derive(Serialize)]
#[serde(tag = "control", rename_all = "lowercase")]
enum ControlView {
    Text,
    Switch,
    Number { range: RangeInclusive<usize> },
    List { offers: Vec<Offer<Value>> },
}

impl<'a> Reply<'a> {
    pub fn start() -> Self {
        let view = |Category { id, name, group, language, .. }: &Category| {
            let wording = Wording::of(language);
            let is_english = wording.language == Wording::english().language;
            let group = if is_english { group } else { &wording.language };
            CategoryView { id: id.clone(), name: name.clone(), group: group.clone() }
        };
        let categories = Catalog::built_in().categories().iter().map(view).collect();
        Self::Start { categories, extensions: &LIST_EXTENSIONS, largest_file: FILE_BYTES.max }
    }

    pub fn form(choices: &SheetChoices, words: Option<&'a Words>) -> Self {
        let reading = words.map(|words| &words.reading);
        let has_lists = reading.is_some_and(WordReading::has_lists);
        let (values, usual) = (choices.values(), SheetChoices::default().values());
        let view = |field: &Field| FieldView {
            key: field.key,
            label: field.label,
            help: field.help,
            value: values.get(field.key).cloned().unwrap_or_default(),
            control: match &field.control {
                Control::Text => ControlView::Text,
                Control::Switch => ControlView::Switch,
                Control::Number(range) => ControlView::Number { range: range.clone() },
                Control::OneOf(offers) => ControlView::List { offers: offers() },
            },
            applies: field.applies(choices),
            is_common: field.is_common(choices, has_lists),
            is_usual: values.get(field.key) == usual.get(field.key),
            goes_with_words: field.goes_with_words,
        };
        let mut shuffled = choices.clone();
        shuffled.shuffle();
        Self::Form { fields: FIELDS.iter().map(view).collect(), next_seed: shuffled.seed, reading }
    }
}
