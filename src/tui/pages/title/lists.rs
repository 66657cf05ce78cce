//! What the title screen offers: the pinned games, the categories, and the other pages.

use std::collections::HashMap;

use crate::game::daily::{self, Daily};
use crate::game::records::Day;
use crate::game::{Minutes, stars_drawn};
use crate::tui::command::{Command, Offer, PageKind};
use crate::tui::keymap::Scope;
use crate::tui::widgets::Row;
use crate::tui::world::World;
use crate::words::{Category, loose_key};

fn keyed(label: &str, command: Command, world: &World) -> Row {
    Row::new(label, command).with_key(world.keymap.key(Scope::Title, command))
}

pub fn offers(world: &World) -> Vec<Row> {
    let (records, theme, today) = (&world.records, &world.theme, world.now.date);
    let offer = |label: &str, offer| keyed(label, Command::Play(offer), world);
    let resume = match world.saves.first() {
        Some(run) => offer("Continue", Offer::Continue)
            .with_note(format!("{}/{}", run.game.found(), run.game.listed()), theme.good),
        None => Row::fact("Continue", ""),
    };
    let (mark, style) = match records.day(today) {
        Day::Unplayed if Daily::on(today).is_some() => ("new".into(), theme.good),
        Day::Unplayed => (String::new(), theme.muted),
        Day::Won { stars: 0 } | Day::WonLater { stars: 0 } => ("✓".into(), theme.good),
        Day::Won { stars } | Day::WonLater { stars } => (stars_drawn(stars), theme.gold),
        Day::Lost => ("✗".into(), theme.bad),
    };
    let stars = match records.journey.stars() {
        0 => String::new(),
        stars => format!("★ {stars}"),
    };
    let daily = if world.area.width < 50 {
        "Daily".into()
    } else {
        format!("Daily {}", daily::name(today))
    };
    let best_rush = records.rush.best.first().map(|best| best.score.to_string());
    vec![
        resume,
        offer(&daily, Offer::Daily).with_note(mark, style),
        offer("Journey", Offer::Journey).with_note(stars, theme.gold),
        offer("Rush", Offer::Rush).with_note(best_rush.unwrap_or_default(), theme.gold),
        offer("Trails", Offer::Trails),
        offer("Surprise me", Offer::Random),
    ]
}

/// The indices of the categories that a search names, or else of those with such a word.
pub fn matching(search: &str, world: &World) -> Vec<usize> {
    let (key, lower) = (loose_key(search), search.trim().to_lowercase());
    let categories = world.catalog.categories();
    let those = |test: &dyn Fn(&Category) -> bool| {
        Vec::from_iter((0..categories.len()).filter(|&index| test(&categories[index])))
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
        (contest.difficulty, contest.style) == (choices.difficulty, choices.style())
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
