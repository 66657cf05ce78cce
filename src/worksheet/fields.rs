//! How a form asks for the choices. The terminal's form and the browser's are both drawn from this
//! one table, and read and set a choice by the name that it is stored under.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::choices::{ListUse, Listed, SheetChoices, SheetLevel, Ways};
use crate::generator::Difficulty;
use crate::puzzle::Shape;
use crate::words::{Accents, Wording};

/// Any two digits.
const MOST_COPIES: usize = 99;

/// One question of the form.
pub struct Field {
    /// The name of a field of [`SheetChoices`].
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub control: Control,
    /// Whether it means anything beside the other choices.
    applies: fn(&SheetChoices) -> bool,
    /// Whether it is in view before the rarer ones are unfolded, given if there are several lists.
    is_common: fn(&SheetChoices, bool) -> bool,
    /// Whether it was chosen for one list of words, and so does not pass to the next.
    pub goes_with_words: bool,
}

pub enum Control {
    Text,
    Switch,
    Number(RangeInclusive<usize>),
    OneOf(fn() -> Vec<Offer<Value>>),
}

/// A value that can be chosen, and what it is called.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Offer<T> {
    pub value: T,
    pub name: String,
}

use Control::{Number, OneOf, Switch, Text};

#[rustfmt::skip]
pub static FIELDS: [Field; 28] = [
    field("title", "Title", Text, "Heads the page, or the book.").of_words(),
    field("lists", "Make", OneOf(list_uses), "What becomes of several lists: one puzzle of all the words, a sheet for each list, or a book for print on demand.")
        .common_if(|it, has_lists| has_lists || it.lists != ListUse::Together).of_words(),
    field("subtitle", "Subtitle", Text, "Stands under the title on the book's first page.").when(SheetChoices::is_book).of_words(),
    field("author", "Author", Text, "The name on the book's first page.").when(SheetChoices::is_book),
    field("trails", "Puzzle", OneOf(layouts), "On a Trails board the words bend, and use every letter."),
    field("level", "Level", OneOf(levels), "Beginner runs only across and down, in a small grid. Easy adds diagonals, normal lets words cross, and hard adds backwards words.")
        .when(|it| !it.trails),
    field("directions", "Directions", OneOf(ways), "The ways that words may run. Forwards is across, down and diagonally.")
        .when(|it| !it.trails && it.level != SheetLevel::Beginner),
    field("size", "Size", OneOf(sizes), "The number of rows and columns.").when(|it| !it.trails).of_words(),
    field("shape", "Shape", OneOf(shapes), "The outline of the grid.").when(|it| !it.trails).of_words(),
    field("listed", "List", OneOf(listings), "What the pupil goes by. A bank gives the words to choose from, and pairs set each word beside its clue."),
    field("lower_case", "Lower case", Switch, "Small letters, in a font for early readers.").common_if(|it, _| !it.is_book()),
    field("language", "Language", OneOf(languages), "The language of the words, which sets the other letters of the grid."),
    field("paper", "Paper", OneOf(papers), "The usual one is A4 or Letter, by your country."),
    field("copies", "Copies", Number(1..=MOST_COPIES), "Each has a grid of its own, so neighbours cannot copy.")
        .when(|it| !it.is_book() && !has_three_levels(it)),
    field("lowest_copies", "Copies •", Number(0..=MOST_COPIES), "The lowest level: across and down, in a small grid.").when(has_three_levels),
    field("middle_copies", "Copies ••", Number(0..=MOST_COPIES), "The middle level: diagonals too, and words may cross.").when(has_three_levels),
    field("highest_copies", "Copies •••", Number(0..=MOST_COPIES), "The highest level: all eight directions.").when(has_three_levels),
    field("lowest_words", "Words •", OneOf(word_counts), "The lowest level can have only the shortest words.")
        .when(|it| !it.trails && !matches!(it.level, SheetLevel::Preset(_))).of_words(),
    field("large_print", "Large print", Switch, "Large, bold type.").common_if(|it, _| it.is_book()),
    field("name_line", "Name line", Switch, "A line for the pupil's name and the date.").when(|it| !it.is_book()).rare(),
    field("answers", "Answer key", Switch, "The solutions, on pages of their own at the end.").rare(),
    field("keep_order", "Keep order", Switch, "Lists the words as you gave them, and not from A to Z.").rare(),
    field("message", "Message", Text, "The unused letters of the grid spell it.").when(|it| !it.trails).rare().of_words(),
    field("accents", "Accents", OneOf(accents), "Whether the grid has MÜTZE (keep), MUTZE (drop) or MUETZE (spell out).").rare(),
    field("omit_articles", "Articles", OneOf(articles), "Whether the \"le\" of \"le chat\" goes into the grid. If it is left out, the list has it in brackets.").rare(),
    field("instructions_language", "Instruct in", OneOf(instruction_languages), "The language of the instructions and headings, if it is not that of the words.").rare(),
    field("copyright", "Copyright", Text, "Takes the place of the usual lines on the book's second page.").when(SheetChoices::is_book).rare(),
    field("seed", "Seed", Number(SheetChoices::SEEDS), "The same words, choices and seed give the same puzzles.").rare(),
];

fn has_three_levels(choices: &SheetChoices) -> bool {
    choices.level == SheetLevel::Three && !choices.trails
}

const fn field(
    key: &'static str,
    label: &'static str,
    control: Control,
    help: &'static str,
) -> Field {
    let (applies, is_common) = (|_: &_| true, |_: &_, _| true);
    Field { key, label, help, control, applies, is_common, goes_with_words: false }
}

impl Field {
    const fn when(self, applies: fn(&SheetChoices) -> bool) -> Self {
        Self { applies, ..self }
    }

    const fn common_if(self, is_common: fn(&SheetChoices, bool) -> bool) -> Self {
        Self { is_common, ..self }
    }

    const fn rare(self) -> Self {
        self.common_if(|_, _| false)
    }

    const fn of_words(self) -> Self {
        Self { goes_with_words: true, ..self }
    }

    pub fn applies(&self, choices: &SheetChoices) -> bool {
        (self.applies)(choices)
    }

    pub fn is_common(&self, choices: &SheetChoices, has_lists: bool) -> bool {
        (self.is_common)(choices, has_lists)
    }
}

impl SheetChoices {
    /// Every choice, by its [`Field::key`].
    pub fn values(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(values)) => values,
            _ => Map::new(),
        }
    }

    /// Leaves the choice as it is if it cannot have that value.
    pub fn set(&mut self, key: &str, value: Value) {
        let mut values = self.values();
        if values.insert(key.to_owned(), value.clone()) != Some(value)
            && let Ok(changed) = serde_json::from_value(values.into())
        {
            *self = changed;
        }
    }

    /// Forgets what was chosen for the last list of words.
    pub fn start_afresh(&mut self) {
        *self = self.without(|field| field.goes_with_words);
    }

    /// The choices that the form shows. A hidden one is remembered, but has no effect.
    pub(super) fn in_force(&self) -> Self {
        self.without(|field| !field.applies(self))
    }

    fn without(&self, is_dropped: impl Fn(&Field) -> bool) -> Self {
        let mut values = self.values();
        FIELDS.iter().filter(|it| is_dropped(it)).for_each(|it| _ = values.remove(it.key));
        serde_json::from_value(values.into()).unwrap_or_default()
    }
}

fn offers<T: Serialize>(named: impl IntoIterator<Item = (T, impl ToString)>) -> Vec<Offer<Value>> {
    let offer =
        |(value, name): (T, _)| Offer { value: json!(value), name: ToString::to_string(&name) };
    named.into_iter().map(offer).collect()
}

/// With one more at the start, for making no choice.
fn or_none(name: &str, mut offers: Vec<Offer<Value>>) -> Vec<Offer<Value>> {
    offers.insert(0, Offer { value: Value::Null, name: name.to_owned() });
    offers
}

fn list_uses() -> Vec<Offer<Value>> {
    use ListUse::*;
    offers([(Together, "one puzzle"), (Each, "a sheet each"), (Book, "a book")])
}

fn layouts() -> Vec<Offer<Value>> {
    offers([(false, "straight"), (true, "Trails")])
}

fn levels() -> Vec<Offer<Value>> {
    let presets = Difficulty::ALL.map(|level| (SheetLevel::Preset(level), level.name()));
    let beginner = [(SheetLevel::Beginner, "beginner")];
    offers(beginner.into_iter().chain(presets).chain([(SheetLevel::Three, "3 levels")]))
}

fn ways() -> Vec<Offer<Value>> {
    use Ways::*;
    let named = [
        (AcrossAndDown, "across+down"),
        (Across, "across"),
        (Forwards, "forwards"),
        (All, "all eight"),
    ];
    or_none("to suit", offers(named))
}

fn sizes() -> Vec<Offer<Value>> {
    or_none("to suit", offers(SheetChoices::SIDES.map(|side| (side, format!("{side}×{side}")))))
}

fn shapes() -> Vec<Offer<Value>> {
    or_none("none", offers(Shape::names().map(|name| (name, name))))
}

fn listings() -> Vec<Offer<Value>> {
    use Listed::*;
    offers([
        (Words, "words"),
        (Clues, "clues"),
        (CluesAndBank, "clues and bank"),
        (Pairs, "pairs"),
        (Nothing, "no list"),
    ])
}

fn named_languages() -> Vec<Offer<Value>> {
    offers(Wording::all().map(|(tag, wording)| (tag, &wording.language)))
}

fn languages() -> Vec<Offer<Value>> {
    or_none("any", named_languages())
}

fn instruction_languages() -> Vec<Offer<Value>> {
    or_none("the same", named_languages())
}

fn word_counts() -> Vec<Offer<Value>> {
    or_none("all", offers((4..=12).map(|count| (count, format!("{count} shortest")))))
}

fn papers() -> Vec<Offer<Value>> {
    or_none("usual", offers(SheetChoices::PAPERS))
}

fn accents() -> Vec<Offer<Value>> {
    offers([(Accents::Keep, "keep"), (Accents::Strip, "drop"), (Accents::Spell, "spell out")])
}

fn articles() -> Vec<Offer<Value>> {
    offers([(false, "in the grid"), (true, "left out")])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_choice_has_one_field_and_takes_whatever_that_offers() {
        let usual = SheetChoices::default().values();
        let mut keys: Vec<_> = FIELDS.iter().map(|field| field.key).collect();
        keys.sort_unstable();
        assert_eq!(keys, usual.keys().collect::<Vec<_>>());
        for field in &FIELDS {
            let values = match &field.control {
                Text => vec![json!(""), json!("<b>")],
                Switch => vec![json!(true), json!(false)],
                Number(range) => vec![json!(range.start()), json!(range.end()), json!(1)],
                OneOf(offers) => offers().into_iter().map(|offer| offer.value).collect(),
            };
            assert!(values.contains(&usual[field.key]), "{}", field.key);
            for value in values {
                let mut choices = SheetChoices::default();
                choices.set(field.key, value.clone());
                assert_eq!(choices.values()[field.key], value);
            }
        }
    }

    #[test]
    fn a_hidden_choice_has_no_effect_and_comes_back() {
        let heart = SheetChoices { shape: Some("heart".into()), ..SheetChoices::default() };
        let trails = SheetChoices { trails: true, ..heart.clone() };
        assert_eq!((heart.in_force(), trails.in_force().shape), (heart, None));
    }

    #[test]
    fn the_first_view_has_eleven_choices() {
        let choices = SheetChoices::default();
        let is_in_view = |it: &&Field| it.applies(&choices) && it.is_common(&choices, false);
        assert_eq!(FIELDS.iter().filter(is_in_view).count(), 11);
    }
}
