//! Checks a list of words and the options for it, and turns them into a maker of [`Cascade`] boards.

use super::error::CascadeFault;
use super::{Cascade, Level};
use crate::generator::choose::Draw;
use crate::generator::error::Cause;
use crate::generator::origin::{self, WordOrigin};
use crate::generator::{Mix, Options, SizeChoice, nested};
use crate::limits::{CASCADE_SIDE, CASCADE_WORDS};
use crate::puzzle::Size;
use crate::words::{BlockList, Category, Entry};

pub const LEAST_SIDE: usize = 3;

pub fn prepare(origin: WordOrigin, options: &Options) -> Result<Cascade, Cause> {
    check_options(options)?;
    let asked_size = asked_size(options.size)?;
    let (category, spelling) = (origin.category(), origin.spelling(options));
    let block_list = BlockList::new(spelling.language.clone(), &options.blocked);

    let mut list = origin.entries(&spelling, &block_list)?;
    let long: Vec<Entry> =
        list.extract_if(.., |entry| CASCADE_SIDE.check(entry.len()).is_err()).collect();
    if category.is_none() && !long.is_empty() {
        return Err(CascadeFault::LongWords(long).into());
    }
    let count = count(options, list.len(), category.is_some())?;
    let takes_all = category.is_none() && count == list.len();
    if takes_all && let pairs @ [_, ..] = &nested::pairs(&list)[..] {
        return Err(CascadeFault::Nested(pairs.to_vec()).into());
    }
    let waits = origin::waits(options, category, &list);
    Ok(Cascade {
        draw: Draw { list, waits, count, no_nesting: true },
        takes_all,
        names_the_rest: category.is_none() && options.count.is_none(),
        asked_count: options.count,
        asked_size,
        level: Level::of(options.difficulty),
        block_list,
        title: origin.title(options),
    })
}

fn count(options: &Options, has: usize, is_category: bool) -> Result<usize, Cause> {
    let takes_all = !is_category && CASCADE_WORDS.check(has).is_ok();
    match options.count.unwrap_or(if takes_all { has } else { options.usual_count().min(has) }) {
        ..Category::MIN_WORDS if is_category && options.count.is_some() => Err(Cause::CountTooLow),
        ..Category::MIN_WORDS if is_category => Err(Cause::CategoryUsedUp),
        0 => Err(Cause::NoWords),
        asked if asked > has.min(CASCADE_WORDS.max) && has > CASCADE_WORDS.max => {
            Err(CascadeFault::TooManyWords.into())
        }
        asked if asked > has => Err(Cause::CountTooHigh { asked, has }),
        count => Ok(count),
    }
}

fn check_options(options: &Options) -> Result<(), CascadeFault> {
    let (ways, tiles) = ("words run across and down", "every letter belongs to a listed word");
    let choices = [
        (options.directions.is_some(), "--directions", ways),
        (options.mix != Mix::default(), "--mix", ways),
        (options.shape.is_some(), "--shape", "the letters lie in a heap"),
        (options.message.is_some(), "--message", tiles),
        (options.secret.is_some(), "--secret", tiles),
        (options.allow_repeats, "--allow-repeats", "a word is read only on its own tiles"),
        (options.size == SizeChoice::Tight, "--size tight", "the board is cut to fit its heap"),
    ];
    match choices.into_iter().find(|&(is_chosen, ..)| is_chosen) {
        Some((_, flag, reason)) => Err(CascadeFault::Unsuited { flag, reason }),
        None => Ok(()),
    }
}

fn asked_size(choice: SizeChoice) -> Result<Option<Size>, CascadeFault> {
    let SizeChoice::Fixed(size) = choice else { return Ok(None) };
    if size.shorter_side() < LEAST_SIDE || CASCADE_SIDE.check(size.longer_side()).is_err() {
        return Err(CascadeFault::BadSize(size));
    }
    Ok(Some(size))
}
