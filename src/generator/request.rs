//! Checks a list of words and the options for it, and turns them into a maker of [`Straight`] puzzles.

use super::choose::Draw;
use super::error::Cause;
use super::lexicon::{Extras, Lexicon};
use super::mix::Compass;
use super::origin::{WordOrigin, waits};
use super::pool::Stock;
use super::sizing::{CATEGORY_SIDE, Sizing};
use super::straight::{Straight, WordSupply};
use super::{Directions, Options, SizeChoice};
use crate::limits;
use crate::puzzle::{Direction, Message, Shape, Size};
use crate::words::{
    BlockList, Category, Entry, Flow, Letter, LetterTable, Spelling, loose_key, merge_duplicates,
    text,
};

const LEAST_SIDE: usize = 2;
const LEAST_SNUG_SIDE: usize = 6;

pub fn prepare(origin: WordOrigin, options: &Options) -> Result<Straight, Cause> {
    let (category, spelling) = (origin.category(), origin.spelling(options));
    let mut extras = extras(options, &spelling)?;
    let mut sizing = sizing(options, category.is_some() && !options.any_size)?;

    let list = match origin {
        WordOrigin::Category(category) => category_words(category, &spelling, &extras),
        WordOrigin::Own(entries) => own_words(entries, &extras)?,
    };
    list.iter().try_for_each(Entry::check_clue).map_err(Cause::LongClue)?;
    let table = LetterTable::for_words(list.iter().flat_map(Entry::letters), &spelling.language);
    extras.stock = Stock::new(table, &spelling)?;
    let compass =
        Compass::new(&directions(options, &list), options.mix).ok_or(Cause::NoDirections)?;
    let count = count(options, list.len(), category.is_some())?;
    if options.is_snug && category.is_none() && options.shape.is_none() {
        sizing.usual = Size::square(snug_side(&list, count).min(sizing.usual.width));
    }
    let words = if category.is_none() && count == list.len() {
        WordSupply::All(Lexicon::new(list, &extras)?.into())
    } else {
        let waits = waits(options, category, &list);
        WordSupply::Drawn(Draw { list, waits, count, no_nesting: category.is_some() })
    };
    Ok(Straight {
        words,
        asked_count: options.count,
        difficulty: options.difficulty,
        title: origin.title(options),
        language: spelling.language,
        message: options
            .message
            .as_deref()
            .map(|text| Message { text: text::clean(text), letters: extras.message.len() }),
        extras,
        compass,
        sizing,
    })
}

fn extras(options: &Options, spelling: &Spelling) -> Result<Extras, Cause> {
    let message = options.message.as_deref().map(|text| spelling.letters(&text::clean(text)));
    if message.as_ref().is_some_and(Vec::is_empty) {
        return Err(Cause::EmptyMessage);
    }
    let secret = options.secret.as_deref().map(|text| Entry::spelled(text, spelling));
    Ok(Extras {
        secret: secret.transpose().map_err(Cause::BadSecret)?,
        message: message.unwrap_or_default(),
        stock: Stock::default(),
        block_list: BlockList::new(spelling.language.clone(), &options.blocked),
        allow_repeats: options.allow_repeats,
    })
}

/// "Forward" and a level's directions are mirrored for scripts that are read from the right.
fn directions(options: &Options, words: &[Entry]) -> Vec<Direction> {
    let flow = Flow::of(words.iter().flat_map(Entry::letters));
    let as_read = |ways: &[Direction]| ways.iter().map(|way| way.as_read(flow)).collect();
    match &options.directions {
        None => as_read(options.difficulty.directions()),
        Some(Directions::AsRead(directions)) => as_read(directions),
        Some(Directions::These(directions)) => directions.clone(),
    }
}

fn sizing(options: &Options, is_category: bool) -> Result<Sizing, Cause> {
    let least_side = if is_category { CATEGORY_SIDE } else { LEAST_SIDE };
    if let SizeChoice::Fixed(asked) = options.size {
        limits::GRID_SIDE.check(asked.longer_side())?;
        if asked.shorter_side() < least_side {
            let kind = if is_category { "from a category" } else { "of your own words" };
            return Err(Cause::TooSmall { asked, least: Size::square(least_side), kind });
        }
    }
    let preset = options.difficulty.size();
    let usual = match &options.shape {
        None => preset,
        Some(shape @ Shape::BuiltIn(_)) => {
            Size::square(shape.natural_size().width.max(preset.width))
        }
        Some(template) => {
            let Size { width, height } = template.natural_size();
            let scale = |side: usize| {
                (side * least_side.div_ceil(width.min(height))).min(limits::GRID_SIDE.max)
            };
            Size::new(scale(width), scale(height))
        }
    };
    Ok(Sizing { choice: options.size, shape: options.shape.clone(), usual, least_side })
}

/// A grid that `count` of these words half fill, and in which the longest has a cell to spare.
fn snug_side(words: &[Entry], count: usize) -> usize {
    let letters = words.iter().map(Entry::len).sum::<usize>() * count / words.len().max(1);
    let longest = words.iter().map(Entry::len).max().unwrap_or(0);
    ((2 * letters).isqrt() + 1).max(longest + 1).max(LEAST_SNUG_SIDE)
}

/// The words of a category that cannot be read in the secret word or the message, and that the
/// user has not blocked.
fn category_words(category: &Category, spelling: &Spelling, extras: &Extras) -> Vec<Entry> {
    let message = Letter::join(&extras.message);
    let mut words = category.entries(spelling);
    words.retain(|word| {
        let in_message = !message.is_empty() && message.contains(&word.capitals());
        !extras.nests_with_secret(word) && !in_message && !extras.block_list.was_added(word)
    });
    words.sort_by_cached_key(|word| loose_key(word.text()));
    words
}

fn own_words(entries: &[Entry], extras: &Extras) -> Result<Vec<Entry>, Cause> {
    let words = merge_duplicates(entries);
    match words.iter().find(|word| extras.nests_with_secret(word)) {
        Some(word) => Err(Cause::SecretHoldsWord(word.to_string())),
        None => Ok(words),
    }
}

fn count(options: &Options, has: usize, is_category: bool) -> Result<usize, Cause> {
    // With a message, the count is only the least that an exact fit may have.
    let fills_any_size = options.any_size && options.message.is_some();
    let wanted = if fills_any_size { Category::MIN_WORDS } else { options.difficulty.words() };
    let usual = if is_category { wanted.min(has) } else { has };
    let count = options.count.unwrap_or(usual);
    limits::WORDS_TO_PLACE.check(count)?;
    match count {
        1..Category::MIN_WORDS if options.any_size && count <= has => Ok(count),
        ..Category::MIN_WORDS if is_category && options.count.is_some() => Err(Cause::CountTooLow),
        ..Category::MIN_WORDS if is_category => Err(Cause::CategoryUsedUp),
        0 => Err(Cause::NoWords),
        asked if asked > has => Err(Cause::CountTooHigh { asked, has }),
        _ => Ok(count),
    }
}
