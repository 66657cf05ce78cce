//! The languages that there are built-in categories in, and choosing among them.

use crate::tui::command::Command;
use crate::tui::pages::picker::Picker;
use crate::tui::world::World;
use crate::words::Category;

pub fn picker(world: &World) -> Picker {
    let languages = firsts(world).into_iter().enumerate().map(|(nth, first)| {
        ([own_name(first).into(), english_name(first).into()], Command::Group(nth))
    });
    Picker::of("The language of the categories", languages)
}

/// The first built-in category of each language.
pub fn firsts(world: &World) -> Vec<&Category> {
    let mut firsts: Vec<&Category> = Vec::new();
    for category in world.catalog.categories().iter().filter(|it| it.is_built_in()) {
        if firsts.iter().all(|first| first.language != category.language) {
            firsts.push(category);
        }
    }
    firsts
}

/// Any language but English has one group, which has its name.
pub fn own_name(first: &Category) -> &str {
    if first.language.tag() == "en" { "English" } else { &first.group }
}

pub fn english_name(category: &Category) -> &'static str {
    match category.language.tag() {
        "de" => "German",
        "el" => "Greek",
        "es" => "Spanish",
        "fr" => "French",
        "ru" => "Russian",
        _ => "",
    }
}
