//! Which board a list can fill, or else what would make it fill one.

use rand::SeedableRng;

use super::error::TrailsFault;
use super::hand::HandDealer;
use super::list::TrailList;
use super::sizes;
use crate::generator::{Difficulty, Rng, nested};
use crate::limits::TRAILS_CELLS;
use crate::notes::Remedy;
use crate::puzzle::{Size, Trail};

/// The board that takes every word: the one that was asked for, or else the squarest.
pub fn for_all(list: &TrailList, asked: Option<Size>) -> Result<Size, TrailsFault> {
    let nested = nested::pairs(&list.entries);
    if !nested.is_empty() {
        return Err(TrailsFault::Nested(nested));
    }
    let (letters, longest) = (list.letters(), list.longest_without(None));
    match (asked, sizes::with_cells(letters, longest)) {
        (Some(size), _) if size.area() == letters && size.shorter_side() <= longest => Ok(size),
        (Some(size), _) => Err(no_hand(list, size)),
        (None, Some(size)) => Ok(size),
        (None, None) => Err(TrailsFault::Untileable {
            words: list.entries.clone(),
            letters,
            uncrossed: sizes::with_cells(letters, usize::MAX),
            remedies: remedies(list, sizes::of_level(Difficulty::Easy)),
        }),
    }
}

/// The board to draw words for: the one that was asked for, or else the largest within the
/// usual one that some of them fill.
pub fn for_some(list: &TrailList, asked: Option<Size>, usual: Size) -> Result<Size, TrailsFault> {
    let size = match asked {
        Some(size) => can_deal(list, size).then_some(size),
        None => largest_within(list, usual),
    };
    size.ok_or_else(|| no_hand(list, asked.unwrap_or(usual)))
}

fn no_hand(list: &TrailList, size: Size) -> TrailsFault {
    let whole = sizes::with_cells(list.letters(), list.longest_without(None));
    let upright = Size::new(size.shorter_side(), size.longer_side());
    let remedies = match whole {
        Some(whole) if nested::pairs(&list.entries).is_empty() => vec![Remedy::BoardForAll(whole)],
        _ => largest_within(list, upright).map(Remedy::BoardForSome).into_iter().collect(),
    };
    TrailsFault::NoHand { words: list.entries.clone(), size, remedies }
}

fn remedies(list: &TrailList, usual: Size) -> Vec<Remedy> {
    let (letters, longest) = (list.letters(), list.longest_without(None));
    let leave_out = list.entries.iter().enumerate().rev().find_map(|(word, entry)| {
        let size = sizes::with_cells(letters - entry.len(), list.longest_without(Some(word)))?;
        Some(Remedy::Plain(format!("leave out \"{entry}\" for {size}")))
    });
    let add = (Trail::LEAST_LETTERS..TRAILS_CELLS.max).find_map(|more| {
        let size = sizes::with_cells(letters + more, longest.max(more))?;
        Some(Remedy::Plain(format!("add a word of {more} letters for {size}")))
    });
    let draw = largest_within(list, usual).map(Remedy::BoardForSome);
    [leave_out, add, draw].into_iter().flatten().collect()
}

fn largest_within(list: &TrailList, usual: Size) -> Option<Size> {
    sizes::within(usual).into_iter().find(|&size| can_deal(list, size))
}

fn can_deal(list: &TrailList, size: Size) -> bool {
    HandDealer::new(list, size).deal(list, &mut Rng::seed_from_u64(0)).is_some()
}
