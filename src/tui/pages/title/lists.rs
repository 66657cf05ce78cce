//! What the title screen offers: the pinned games, the categories, and the other pages.

use std::collections::HashMap;

use super::poster;
use crate::game::{Badge, Minutes, stars_drawn};
use crate::tui::command::{Command, Offer, PageKind};
use crate::tui::keymap::Scope;
use crate::tui::widgets::Row;
use crate::tui::world::World;
use crate::words::{Category, loose_key};

fn keyed(label: &str, command: Command, world: &World) -> Row {
    Row::new(label, command).with_key(world.keymap.key(Scope::Title, command))
}

pub fn offers(world: &World) -> Vec<Row> {
    let theme = &world.theme;
    let row = |offer| {
        let row = |label: &str| keyed(label, Command::Play(offer), world);
        match (offer, world.saves.first()) {
            (Offer::Continue, None) => Row::fact("Continue", ""),
            (Offer::Continue, Some(run)) => row("Continue")
                .with_note(format!("{}/{}", run.game.found(), run.game.listed()), theme.good),
            (Offer::Random, _) => row("Surprise me"),
            (Offer::Pinned(index), _) => {
                let poster = poster(index, world);
                let row =
                    if world.area.width < 50 { row(poster.name) } else { row(&poster.title()) };
                match poster.badge {
                    Some(Badge::Good(mark)) => row.with_note(mark, theme.good),
                    Some(Badge::Bad(mark)) => row.with_note(mark, theme.bad),
                    Some(Badge::Prize(mark)) => row.with_note(mark, theme.gold),
                    None => row,
                }
            }
        }
    };
    Offer::all().map(row).collect()
}

/// The indices of the categories that a search names, or else of those with such a word.
pub fn matching(search: &str, world: &World) -> Vec<usize> {
    let (key, lower) = (loose_key(search), search.trim().to_lowercase());
    let categories = world.catalog.categories();
    let those = |test: &dyn Fn(&Category) -> bool| {
        (0..categories.len()).filter(|&index| test(&categories[index])).collect::<Vec<_>>()
    };
    let is_named = |category: &Category| {
        key.is_empty()
            || [&category.name, &category.id, &category.group]
                .iter()
                .any(|name| loose_key(name).contains(&key))
    };
    let has_word =
        |category: &Category| category.words().any(|word| word.to_lowercase().starts_with(&lower));
    let named = those(&is_named);
    if named.is_empty() { those(&has_word) } else { named }
}

/// These categories under their groups' headings, each with its best for the chosen options.
pub fn categories(indices: &[usize], world: &World) -> Vec<Row> {
    let (all, choices) = (world.catalog.categories(), &world.choices);
    let bests = world.records.bests.iter().filter(|best| {
        let contest = &best.contest;
        (contest.difficulty, contest.kind) == (choices.difficulty, choices.kind)
    });
    let bests: HashMap<&str, _> =
        bests.map(|best| (best.contest.category.as_str(), best)).collect();
    let row = |&index: &usize| {
        let row = Row::new(&all[index].name, Command::Item(index));
        match bests.get(all[index].id.as_str()) {
            Some(best) if best.stars > 0 => {
                row.with_note(stars_drawn(best.stars), world.theme.gold)
            }
            Some(best) => row.with_note(Minutes(best.time).to_string(), world.theme.muted),
            None => row,
        }
    };
    let groups = indices.chunk_by(|&a, &b| all[a].group == all[b].group);
    groups
        .flat_map(|group| {
            [Row::heading(&all[group[0]].group)].into_iter().chain(group.iter().map(row))
        })
        .collect()
}

pub fn pages(world: &World) -> Vec<Row> {
    let pages = [
        ("Your own words", PageKind::AskForWords),
        ("Open a file", PageKind::AskForFile),
        ("Enter a code", PageKind::AskForCode),
        ("Earlier dailies", PageKind::Calendar),
        ("Saved games", PageKind::Saves),
        ("Records", PageKind::Records),
        ("Settings", PageKind::Settings),
    ];
    let pages = pages.map(|(label, kind)| keyed(label, Command::Open(kind), world));
    [keyed("Make a worksheet", Command::MakeWorksheet, world)].into_iter().chain(pages).collect()
}
