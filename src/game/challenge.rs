//! A challenge: a puzzle, and the moves that a friend made on it, to race against.
//!
//! Its code is the puzzle's share code with a timeline before it. That is version 1 of the layout
//! here, which never changes. Each `pack` function is followed by the `unpack` that mirrors it.

use std::cmp::Ordering;
use std::time::Duration;

use super::extras::Origin;
use super::{Game, Kind, Mode, Move, Occasion, Plan, Rules, Run, TimeLimit};
use crate::formats::CodeError::{self, Damaged, Impossible};
use crate::formats::{self, CodeReader, CodeWriter};
use crate::generator::Difficulty;
use crate::limits;
use crate::puzzle::{Direction, Position, Puzzle, Size};

const MODES: [Mode; 2] = [Mode::Hunt, Mode::Classic];
const LEVELS: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Expert];
/// No one makes so many moves, and it bounds the work that a forged code can cause.
const MOST_MOVES: usize = 4 * limits::WORDS_TO_PLACE.max;

/// How a friend's game went. It knows when words were found, and never which.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ghost {
    pub finds: Vec<Duration>,
    pub time: Duration,
    pub score: i32,
    pub won: bool,
}

impl Ghost {
    fn of(game: &Game) -> Self {
        let finds = game.turns.iter().filter_map(|turn| match turn.made {
            Move::Find { word, .. } if !game.is_secret(word) => Some(turn.at),
            _ => None,
        });
        let (time, score, won) = (game.time_taken(), game.score(), game.is_fairly_won());
        Self { finds: finds.collect(), time, score, won }
    }

    /// How many words the friend had after playing for so long.
    pub fn words_by(&self, elapsed: Duration) -> usize {
        self.finds.iter().filter(|&&at| at <= elapsed).count()
    }
}

impl Run {
    pub fn ghost(&self) -> Option<&Ghost> {
        match &self.occasion {
            Occasion::Challenge(ghost) => Some(ghost),
            _ => None,
        }
    }

    /// How the player compares with the ghost, once the game is over. More words win. Of two who
    /// found them all, the quicker wins, and of two who did not, the higher score.
    pub fn race(&self) -> Option<Ordering> {
        let (theirs, ours) = (self.ghost()?, Ghost::of(&self.game));
        self.ending()?;
        if self.game.is_revealed() {
            return Some(Ordering::Less);
        }
        let tie_break =
            if ours.won { theirs.time.cmp(&ours.time) } else { ours.score.cmp(&theirs.score) };
        Some(ours.finds.len().cmp(&theirs.finds.len()).then(tie_break))
    }

    /// The code that lets a friend race this game, if it is one grid and was played to its end
    /// with the answers unseen. What was found after the time was up is left out.
    pub fn challenge_code(&self) -> Option<String> {
        let game = &self.game;
        if game.ending().is_none() || game.is_revealed() {
            return None;
        }
        let mut out = CodeWriter::default();
        pack_rules(&game.rules, &mut out)?;
        pack_origin(game.origin(), &mut out);
        let turns = game.turns.iter().take_while(|turn| turn.made != Move::PlayOn);
        let turns: Vec<_> =
            turns.filter(|turn| turn.made != Move::GiveUp).take(MOST_MOVES).collect();
        out.number(turns.len());
        let mut before = Duration::ZERO;
        for turn in turns {
            pack_time(turn.at - std::mem::replace(&mut before, turn.at), &mut out)?;
            pack_move(&turn.made, game, &mut out)?;
        }
        let play_on = game.turns.iter().find(|turn| turn.made == Move::PlayOn);
        let end = play_on.map_or(game.countdown.elapsed(), |turn| turn.at);
        pack_time(end - before, &mut out)?;
        Some(formats::to_challenge_code(out.finish(), game.puzzle()))
    }
}

impl Plan {
    /// The race against a timeline. It is played through first, and refused unless every move
    /// could have been made.
    pub fn for_challenge(puzzle: Puzzle, timeline: &[u8]) -> Result<Self, CodeError> {
        let from = &mut CodeReader::new(timeline)?;
        let rules = unpack_rules(from)?;
        if (rules.kind == Kind::Trails) != puzzle.is_trails() {
            return Err(Impossible);
        }
        let game = Game::new(puzzle, rules).with_origin(unpack_origin(from)?);
        let (mut moves, mut at) = (Vec::new(), Duration::ZERO);
        for _ in 0..unpack_count(MOST_MOVES, from)? {
            at += unpack_time(from)?;
            moves.push((at, unpack_move(&game, from)?));
        }
        let played = game.clone().replayed(moves, at + unpack_time(from)?).ok_or(Impossible)?;
        Ok(Self::for_game(game, Occasion::Challenge(Ghost::of(&played))))
    }
}

fn pack_rules(rules: &Rules, out: &mut CodeWriter) -> Option<()> {
    out.choice(MODES.iter().position(|&mode| mode == rules.kind.mode())?, MODES.len());
    match rules.kind {
        Kind::Plain(_) => out.number(0),
        Kind::Search { level, own_words, .. } => {
            out.number(1);
            out.choice(LEVELS.iter().position(|&known| known == level)?, LEVELS.len());
            out.flag(own_words);
        }
        Kind::Trails => out.number(2),
        Kind::Rush { .. } => return None,
    }
    out.number(rules.limit.duration().map_or(0, |limit| limit.as_secs() as usize));
    Some(())
}

fn unpack_rules(from: &mut CodeReader) -> Result<Rules, CodeError> {
    let mode = from.one_of(&MODES)?;
    let kind = match from.number()? {
        0 => Kind::Plain(mode),
        1 => Kind::Search { mode, level: from.one_of(&LEVELS)?, own_words: from.flag()? },
        2 => Kind::Trails,
        _ => return Err(Damaged),
    };
    let limit = match from.number()? {
        0 => TimeLimit::Off,
        seconds => Duration::from_secs(seconds as u64).into(),
    };
    Ok(Rules::new(kind, limit))
}

fn pack_origin(origin: Option<&Origin>, out: &mut CodeWriter) {
    out.flag(origin.is_some());
    if let Some(Origin { category, strays }) = origin {
        out.text(category);
        out.text(&strays.join(" "));
    }
}

fn unpack_origin(from: &mut CodeReader) -> Result<Option<Origin>, CodeError> {
    if !from.flag()? {
        return Ok(None);
    }
    let (category, strays) = (from.text()?, from.text()?);
    let strays = strays.split_whitespace().take(MOST_MOVES).map(str::to_owned).collect();
    Ok(Some(Origin { category, strays }))
}

/// `None` for a wait of twelve days or more, which a number cannot hold.
fn pack_time(time: Duration, out: &mut CodeWriter) -> Option<()> {
    (time.as_millis() < 1 << 30).then(|| out.number(time.as_millis() as usize))
}

fn unpack_time(from: &mut CodeReader) -> Result<Duration, CodeError> {
    Ok(Duration::from_millis(from.number()? as u64))
}

/// What was typed in a miss stays private.
fn pack_move(made: &Move, game: &Game, out: &mut CodeWriter) -> Option<()> {
    match made {
        Move::Find { word, .. } => {
            out.choice(0, 4);
            out.number(*word);
        }
        Move::Hint { word } => {
            out.choice(1, 4);
            out.number(*word);
        }
        Move::Extra { cells } => {
            out.choice(2, 4);
            pack_cells(cells, game.puzzle.grid.size(), out)?;
        }
        Move::Miss { .. } => out.choice(3, 4),
        Move::Reveal | Move::GiveUp | Move::PlayOn => return None,
    }
    Some(())
}

fn unpack_move(game: &Game, from: &mut CodeReader) -> Result<Move, CodeError> {
    Ok(match from.choice(4)? {
        0 => {
            let word = unpack_count(game.states.len().saturating_sub(1), from)?;
            Move::Find { word, cells: game.cells_of(word) }
        }
        1 => Move::Hint { word: from.number()? },
        2 => Move::Extra { cells: unpack_cells(game.puzzle.grid.size(), from)? },
        _ => Move::Miss { typed: String::new() },
    })
}

fn pack_cells(cells: &[Position], size: Size, out: &mut CodeWriter) -> Option<()> {
    out.choice(cells.first()?.row, size.height);
    out.choice(cells.first()?.col, size.width);
    out.number(cells.len() - 1);
    for [from, to] in cells.array_windows() {
        out.choice(from.step_to(*to)? as usize, Direction::ALL.len());
    }
    Some(())
}

fn unpack_cells(size: Size, from: &mut CodeReader) -> Result<Vec<Position>, CodeError> {
    let mut within = |side| from.choice(side).or(Err(Impossible));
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
