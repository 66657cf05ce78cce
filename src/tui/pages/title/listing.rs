//! What the title screen lists: the categories of one language, or whatever a search finds.

use super::bar;
use super::languages::english_name;
use crate::tui::command::Command;
use crate::tui::world::World;
use crate::words::{Category, Language, differ_in_number, loose_key};

pub struct Listed {
    pub group: String,
    pub name: String,
    /// [`Command::Item`] for a category, by its index in the catalog.
    pub command: Command,
}

/// How well something answers a search, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    Name,
    Start,
    StartOfAWord,
    Inside,
    Topic,
    /// The rest are listed only if there is nothing better.
    HasTheWord,
    Misspelt,
    HasSuchAWord,
}

/// The player's own categories are listed in every language. A search covers all languages, and
/// the other games and pages too.
pub fn of(search: &str, language: &Language, world: &World) -> Vec<Listed> {
    let (key, categories) = (loose_key(search), world.catalog.categories().iter().enumerate());
    let is_foreign = |category: &Category| category.is_built_in() && category.language != *language;
    let listed = |index, Category { group, name, .. }: &Category| Listed {
        group: group.clone(),
        name: name.clone(),
        command: Command::Item(index),
    };
    if key.is_empty() {
        return categories
            .filter(|(_, it)| !is_foreign(it))
            .map(|(at, it)| listed(at, it))
            .collect();
    }
    let found_by = |test: fn(&Category, &str) -> Option<Match>| {
        let found = categories.clone().filter_map(|(index, category)| {
            Some((test(category, &key)?, is_foreign(category), listed(index, category)))
        });
        found.collect::<Vec<_>>()
    };
    let mut found = found_by(by_its_names);
    found.extend(bar::places(world).into_iter().filter_map(|(name, command)| {
        let how = in_name(name, &key).filter(|&how| how < Match::Inside)?;
        Some((how, false, Listed { group: "Go to".into(), name: name.into(), command }))
    }));
    if found.is_empty() {
        found = found_by(by_its_words);
    }
    // "Animals hard" is a search for animals.
    let longest = search.split_whitespace().max_by_key(|word| word.chars().count());
    if let Some(word) = longest.filter(|&word| found.is_empty() && word != search) {
        return of(word, language, world);
    }
    found.sort_by_key(|&(how, is_foreign, _)| (how != Match::Name, is_foreign, how));
    found.into_iter().map(|(.., listed)| listed).collect()
}

fn in_name(name: &str, key: &str) -> Option<Match> {
    let (whole, english) = (loose_key(name), Language::default());
    let starts = |text: &str| text.starts_with(key) || differ_in_number(text, key, &english);
    if whole == key || differ_in_number(&whole, key, &english) {
        Some(Match::Name)
    } else if starts(&whole) {
        Some(Match::Start)
    } else if name.split([' ', '-']).any(|word| starts(&loose_key(word)))
        || name.match_indices([' ', '-']).any(|(gap, _)| starts(&loose_key(&name[gap..])))
    {
        Some(Match::StartOfAWord)
    } else {
        whole.contains(key).then_some(Match::Inside)
    }
}

fn by_its_names(category: &Category, key: &str) -> Option<Match> {
    let by_name = [&category.name, &category.id].into_iter().filter_map(|name| in_name(name, key));
    let is_topic = |topic: &str| in_name(topic, key).is_some_and(|how| how < Match::Inside);
    let topics = [&category.group, english_name(category)];
    by_name.min().or_else(|| topics.into_iter().any(is_topic).then_some(Match::Topic))
}

fn by_its_words(category: &Category, key: &str) -> Option<Match> {
    let is_near =
        |name: &str| strsim::osa_distance(&loose_key(name), key) <= key.chars().count() / 4;
    let best = category.words().filter_map(|word| in_name(word, key)).min();
    match best {
        Some(Match::Name) => Some(Match::HasTheWord),
        _ if is_near(&category.name) || is_near(&category.id) => Some(Match::Misspelt),
        Some(Match::Start | Match::StartOfAWord) => Some(Match::HasSuchAWord),
        _ => None,
    }
}
