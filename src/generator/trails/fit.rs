//! Which board a list can fill, or else what would make it fill one.

use rand::SeedableRng;

use super::error::TrailsFault;
use super::hand::{HandDealer, LEAST_DRAWN_LETTERS};
use super::list::TrailList;
use super::sizes;
use crate::generator::{Rng, nested};
use crate::limits::TRAILS_CELLS;
use crate::notes::Remedy;
use crate::puzzle::Size;

/// The boards to try, in this order. There is at least one.
#[derive(Debug)]
pub struct Fit {
    /// One for the words to fill.
    pub rectangle: Option<Size>,
    /// One for them to be packed in, which leaves them an uneven edge.
    pub room: Option<Size>,
}

/// The board that takes every word: the one that was asked for, or else the squarest.
pub fn for_all(list: &TrailList, asked: Option<Size>) -> Result<Fit, TrailsFault> {
    let (letters, longest) = (list.letters(), list.longest());
    if let Some(size) = asked {
        let fits = size.area() == letters && size.shorter_side() <= longest;
        return fits
            .then_some(Fit { rectangle: asked, room: None })
            .ok_or_else(|| no_hand(list, size));
    }
    // Short and nested words are so easily traced by chance that they seldom fill a rectangle.
    let is_plain = list.codes.iter().all(|word| word.len() >= LEAST_DRAWN_LETTERS)
        && nested::pairs(&list.entries).is_empty();
    let room = sizes::room_for(letters, longest);
    let rectangle = sizes::with_cells(letters, longest).filter(|_| is_plain);
    if rectangle.or(room).is_none() {
        let needs =
            (longest..letters).find(|&word| sizes::room_for(letters + word, word).is_some());
        return Err(TrailsFault::Uncrossed { letters, needs: needs.unwrap_or(letters) });
    }
    Ok(Fit { rectangle, room })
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
    let upright = Size::new(size.shorter_side(), size.longer_side());
    let remedy = if TRAILS_CELLS.check(list.letters()).is_ok() && for_all(list, None).is_ok() {
        Some(Remedy::BoardForAll)
    } else {
        largest_within(list, upright).map(Remedy::BoardForSome)
    };
    TrailsFault::NoHand { words: list.entries.clone(), size, remedy }
}

fn largest_within(list: &TrailList, usual: Size) -> Option<Size> {
    sizes::within(usual).into_iter().find(|&size| can_deal(list, size))
}

fn can_deal(list: &TrailList, size: Size) -> bool {
    HandDealer::new(list, size).deal(list, &mut Rng::seed_from_u64(0)).is_some()
}
