//! Checks a list of words and the options for it, and turns them into a maker of [`Trails`].

use super::blocked::Blocked;
use super::error::TrailsFault;
use super::fit::{self, Fit};
use super::hand::{HandDealer, LEAST_DRAWN_LETTERS};
use super::list::TrailList;
use super::{Trails, sizes};
use crate::generator::error::Cause;
use crate::generator::origin::{self, WordOrigin};
use crate::generator::{Mix, Options, SizeChoice};
use crate::limits::TRAILS_CELLS;
use crate::puzzle::{Size, Trail};
use crate::words::{BlockList, Entry};

/// So many of the user's words go on one board, even if it is larger than any rectangle.
const WORDS_OF_A_WEEK: usize = 13;

pub fn prepare(origin: WordOrigin, options: &Options) -> Result<Trails, Cause> {
    check_options(options)?;
    let asked = asked_size(options.size)?;
    let (category, spelling) = (origin.category(), origin.spelling(options));
    let block_list = BlockList::new(spelling.language.clone(), &options.blocked);

    let mut entries = origin.entries(&spelling, &block_list)?;
    if entries.is_empty() {
        return Err(Cause::NoWords);
    }
    let letters: usize = entries.iter().map(Entry::len).sum();
    let is_a_weeks_list =
        entries.len() <= WORDS_OF_A_WEEK && sizes::room_for(letters, letters).is_some();
    let takes_all = category.is_none()
        && asked.map_or(letters <= TRAILS_CELLS.max || is_a_weeks_list, |it| letters <= it.area());
    let own_words = if category.is_none() { entries.clone() } else { Vec::new() };
    let least = if takes_all { Trail::LEAST_LETTERS } else { LEAST_DRAWN_LETTERS };
    let short: Vec<Entry> = entries.extract_if(.., |entry| entry.len() < least).collect();
    if takes_all && !short.is_empty() {
        return Err(TrailsFault::ShortWords(short).into());
    } else if entries.is_empty() {
        return Err(TrailsFault::NoneToDraw.into());
    }

    let waits = origin::waits(options, category, &entries);
    let list = TrailList::new(entries, waits)?;
    let (fit, dealer) = if takes_all {
        (fit::for_all(&list, asked)?, None)
    } else {
        let size = fit::for_some(&list, asked, sizes::of_level(options.difficulty))?;
        (Fit { rectangle: Some(size), room: None }, Some(HandDealer::new(&list, size)))
    };
    Ok(Trails {
        dealer,
        blocked: Blocked::new(&block_list, &list),
        title: origin.title(options),
        language: spelling.language,
        own_words,
        list,
        fit,
    })
}

fn check_options(options: &Options) -> Result<(), TrailsFault> {
    let (bend, fill) = ("words bend every way", "the listed words fill every cell");
    let choices = [
        (options.count.is_some(), "--count", "the size of the board sets the number of words"),
        (options.directions.is_some(), "--directions", bend),
        (options.mix != Mix::default(), "--mix", bend),
        (options.shape.is_some(), "--shape", "the words give the board its outline"),
        (options.message.is_some(), "--message", fill),
        (options.secret.is_some(), "--secret", fill),
        (options.allow_repeats, "--allow-repeats", "each word has just one trail"),
        (options.size == SizeChoice::Tight, "--size tight", fill),
    ];
    match choices.into_iter().find(|&(is_chosen, ..)| is_chosen) {
        Some((_, flag, reason)) => Err(TrailsFault::Unsuited { flag, reason }),
        None => Ok(()),
    }
}

fn asked_size(choice: SizeChoice) -> Result<Option<Size>, TrailsFault> {
    let SizeChoice::Fixed(size) = choice else { return Ok(None) };
    let cells = size.width.saturating_mul(size.height);
    if size.shorter_side() < sizes::LEAST_SIDE || TRAILS_CELLS.check(cells).is_err() {
        return Err(TrailsFault::BadSize(size));
    }
    Ok(Some(size))
}
