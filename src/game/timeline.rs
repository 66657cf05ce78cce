//! The timeline of a challenge code: a game's rules and moves, as bits.
//!
//! Each `pack` function is followed by the `unpack` that mirrors it. The tables here only ever grow
//! at their ends, and an index past the end is from a newer release.

use std::time::Duration;

use super::first_rules::{self, FirstRules};
use super::kinds::{CLASSIC, HUNT};
use super::{Game, Given, Hint, Kind, Move, Origin, Rules, TimeLimit};
use crate::formats::CodeError::{self, Damaged, Impossible};
use crate::formats::{CodeReader, CodeWriter, Timeline};
use crate::generator::Difficulty;
use crate::limits;
use crate::puzzle::{Direction, Position, Puzzle, Size};

const LEVELS: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Expert];
const GIVENS: [Given; 4] = [Given::Word, Given::FirstLetter, Given::Length, Given::Nothing];
const HINTS: [Hint; 5] = [Hint::Clue, Hint::Start, Hint::Direction, Hint::Cells, Hint::Order];
const FIGURES: &[fn(&mut Rules) -> &mut u16] = &[
    |rules| &mut rules.hints_at_start,
    |rules| &mut rules.first_miss_price,
    |rules| &mut rules.misses_for_three_stars,
    |rules| &mut rules.points_for_a_word,
    |rules| &mut rules.points_for_a_letter,
    |rules| &mut rules.points_for_the_secret,
    |rules| &mut rules.points_for_the_key_word,
    |rules| &mut rules.points_for_an_extra,
    |rules| &mut rules.points_for_a_second_left,
    |rules| &mut rules.highest_multiplier,
    |rules| &mut rules.chain_seconds,
    |rules| &mut rules.hint_price,
    |rules| &mut rules.extras_for_a_hint,
    |rules| &mut rules.least_letters_of_an_extra,
    |rules| &mut rules.seconds_for_a_find,
    |rules| &mut rules.miss_factor,
    |rules| &mut rules.par_seconds_a_minute,
    |rules| &mut rules.miss_relief_percent,
    |rules| &mut rules.seconds_for_the_secret,
    |rules| &mut rules.lantern.reach_percent,
    |rules| &mut rules.tide.seconds_to_rise,
    |rules| &mut rules.tide.seconds_for_a_find,
    |rules| &mut rules.spin.quarter_turns,
    |rules| &mut rules.fuse.seconds,
    |rules| &mut rules.fuse.rest,
    |rules| &mut rules.fuse.prize,
    |rules| &mut rules.fuse.price,
    |rules| &mut rules.gold.letters,
    |rules| &mut rules.gold.seconds_apart,
    |rules| &mut rules.gold.percent,
    |rules| &mut rules.relay.chain_seconds,
    |rules| &mut rules.points_for_the_riddle,
    |rules| &mut rules.free_guesses,
    |rules| &mut rules.gold.for_a_star,
    |rules| &mut rules.tide.seconds_at_low_water,
    |rules| &mut rules.spin.backwards_percent,
];
/// No one makes so many moves, and it bounds the work that a forged code can cause.
const MOST_MOVES: usize = 4 * limits::WORDS_TO_PLACE.max;
const NEWER: CodeError = CodeError::Newer(Timeline::VERSION);

/// What was found after the time was up is left out. `None` if the answers were shown.
pub fn pack(game: &Game) -> Option<Timeline> {
    let mut out = CodeWriter::default();
    pack_rules(game.kind, game.rules.clone(), &mut out)?;
    pack_origin(game.origin(), &mut out);
    let turns = game.turns.iter().take_while(|turn| turn.made != Move::PlayOn);
    let counts = |made: &Move| !matches!(made, Move::GiveUp | Move::Buried { .. });
    let turns: Vec<_> = turns.filter(|turn| counts(&turn.made)).take(MOST_MOVES).collect();
    out.number(turns.len());
    let mut before = Duration::ZERO;
    for turn in turns {
        pack_time(turn.at - std::mem::replace(&mut before, turn.at), &mut out)?;
        pack_move(&turn.made, &mut out)?;
    }
    let play_on = game.turns.iter().find(|turn| turn.made == Move::PlayOn);
    let end = play_on.map_or(game.countdown.elapsed(), |turn| turn.at);
    pack_time(end - before, &mut out)?;
    Some(Timeline { version: Timeline::VERSION, bytes: out.finish() })
}

/// The game as it was played. Each move is made before the next is read, as it may move letters.
pub fn unpack(puzzle: Puzzle, timeline: &Timeline) -> Result<Game, CodeError> {
    let (from, is_first) = (&mut CodeReader::new(&timeline.bytes)?, timeline.version <= 1);
    let (kind, rules) = if is_first { unpack_first_rules(from)? } else { unpack_rules(from)? };
    if kind.layout != puzzle.layout {
        return Err(Impossible);
    }
    let mut game = Game::new(puzzle, kind, rules).with_origin(unpack_origin(from)?);
    let mut at = Duration::ZERO;
    for _ in 0..unpack_count(MOST_MOVES, from)? {
        at += unpack_time(from)?;
        let made = unpack_move(&game, is_first, from)?;
        game.apply(at, made).ok_or(Impossible)?;
    }
    if game.is_last_call() {
        game.give_up();
    }
    game.replayed([], at + unpack_time(from)?).ok_or(Impossible)
}

/// Only the figures that differ from the frozen ones of [`first_rules`] are written.
fn pack_rules(kind: &Kind, mut rules: Rules, out: &mut CodeWriter) -> Option<()> {
    out.text(kind.name);
    out.number(rules.limit.duration().map_or(0, |limit| limit.as_secs() as usize));
    pack_one_of(&LEVELS, &rules.level, out)?;
    pack_one_of(&GIVENS, &rules.given, out)?;
    out.flag(rules.judges_unlisted);
    out.flag(rules.has_stars);
    out.flag(rules.is_lenient);
    for hint in &rules.hints {
        out.flag(true);
        pack_one_of(&HINTS, hint, out)?;
    }
    out.flag(false);
    let mut usual = first_rules::usual();
    for (index, figure) in FIGURES.iter().enumerate() {
        if figure(&mut rules) != figure(&mut usual) {
            out.flag(true);
            out.number(index);
            out.number((*figure(&mut rules)).into());
        }
    }
    out.flag(false);
    Some(())
}

fn unpack_rules(from: &mut CodeReader) -> Result<(&'static Kind, Rules), CodeError> {
    let kind = Kind::named(&from.text()?).ok_or(NEWER)?;
    let mut rules = Rules {
        limit: unpack_limit(from)?,
        level: unpack_one_of(&LEVELS, from)?,
        given: unpack_one_of(&GIVENS, from)?,
        judges_unlisted: from.flag()?,
        has_stars: from.flag()?,
        is_lenient: from.flag()?,
        hints: Vec::new(),
        ..first_rules::usual()
    };
    while from.flag()? {
        rules.hints.push(unpack_one_of(&HINTS, from)?);
    }
    rules.hints.truncate(HINTS.len());
    while from.flag()? {
        let figure = unpack_one_of(FIGURES, from)?;
        *figure(&mut rules) = from.number()?.try_into().or(Err(Damaged))?;
    }
    Ok((kind, rules))
}

fn unpack_first_rules(from: &mut CodeReader) -> Result<(&'static Kind, Rules), CodeError> {
    let mode = from.one_of(&[&HUNT, &CLASSIC])?;
    let named = match from.number()? {
        0 => FirstRules::Plain { mode },
        1 => {
            FirstRules::Search { mode, level: from.one_of(&LEVELS[..4])?, own_words: from.flag()? }
        }
        2 => FirstRules::Trails,
        _ => return Err(Damaged),
    };
    Ok((named.kind(), named.figures(unpack_limit(from)?)))
}

fn unpack_limit(from: &mut CodeReader) -> Result<TimeLimit, CodeError> {
    Ok(match from.number()? {
        0 => TimeLimit::Off,
        seconds => Duration::from_secs(seconds as u64).into(),
    })
}

fn pack_one_of<T: PartialEq>(table: &[T], value: &T, out: &mut CodeWriter) -> Option<()> {
    table.iter().position(|known| known == value).map(|index| out.number(index))
}

fn unpack_one_of<T: Copy>(table: &[T], from: &mut CodeReader) -> Result<T, CodeError> {
    table.get(from.number()?).copied().ok_or(NEWER)
}

fn pack_origin(origin: Option<&Origin>, out: &mut CodeWriter) {
    out.flag(origin.is_some());
    if let Some(Origin { category, unlisted }) = origin {
        out.text(category);
        out.text(&unlisted.join(" "));
    }
}

fn unpack_origin(from: &mut CodeReader) -> Result<Option<Origin>, CodeError> {
    if !from.flag()? {
        return Ok(None);
    }
    let (category, unlisted) = (from.text()?, from.text()?);
    let unlisted = unlisted.split_whitespace().take(MOST_MOVES).map(str::to_owned).collect();
    Ok(Some(Origin { category, unlisted }))
}

/// `None` for a wait of twelve days or more, which a number cannot hold.
fn pack_time(time: Duration, out: &mut CodeWriter) -> Option<()> {
    (time.as_millis() < 1 << 30).then(|| out.number(time.as_millis() as usize))
}

fn unpack_time(from: &mut CodeReader) -> Result<Duration, CodeError> {
    Ok(Duration::from_millis(from.number()? as u64))
}

/// What was typed in a miss stays private.
fn pack_move(made: &Move, out: &mut CodeWriter) -> Option<()> {
    match made {
        Move::Find { word, .. } => {
            out.number(0);
            out.number(*word);
        }
        Move::Hint { word } => {
            out.number(1);
            out.number(*word);
        }
        Move::Extra { cells } => {
            out.number(2);
            pack_cells(cells, out)?;
        }
        Move::Miss { .. } => out.number(3),
        Move::Solve => out.number(4),
        Move::Guess { .. } => out.number(5),
        Move::Buried { .. } | Move::Reveal | Move::GiveUp | Move::PlayOn => return None,
    }
    Some(())
}

fn unpack_move(game: &Game, is_first: bool, from: &mut CodeReader) -> Result<Move, CodeError> {
    let sort = if is_first { from.choice(4)? } else { from.number()? };
    Ok(match sort {
        0 => {
            let word = unpack_count(game.states.len().saturating_sub(1), from)?;
            Move::Find { word, cells: game.cells_of(word) }
        }
        1 => Move::Hint { word: from.number()? },
        2 => Move::Extra { cells: unpack_cells(game.board.grid.size(), is_first, from)? },
        3 => Move::Miss { typed: String::new() },
        4 => Move::Solve,
        5 => Move::Guess { typed: String::new() },
        _ => return Err(NEWER),
    })
}

fn pack_cells(cells: &[Position], out: &mut CodeWriter) -> Option<()> {
    out.number(cells.first()?.row);
    out.number(cells.first()?.col);
    out.number(cells.len() - 1);
    for [from, to] in cells.array_windows() {
        out.choice(from.step_to(*to)? as usize, Direction::ALL.len());
    }
    Some(())
}

fn unpack_cells(
    size: Size,
    is_first: bool,
    from: &mut CodeReader,
) -> Result<Vec<Position>, CodeError> {
    let mut within = |side| {
        if is_first { from.choice(side).or(Err(Impossible)) } else { unpack_count(side - 1, from) }
    };
    let mut cell = Position::new(within(size.height)?, within(size.width)?);
    let mut cells = vec![cell];
    for _ in 0..unpack_count(limits::WORD_LETTERS.max, from)? {
        cell = cell.moved(from.one_of(&Direction::ALL)?, 1, size).ok_or(Impossible)?;
        cells.push(cell);
    }
    Ok(cells)
}

fn unpack_count(most: usize, from: &mut CodeReader) -> Result<usize, CodeError> {
    match from.number()? {
        count if count <= most => Ok(count),
        _ => Err(Impossible),
    }
}
