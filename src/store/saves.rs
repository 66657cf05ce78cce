//! Games in progress: a file for each, so that two at once cannot touch each other's.
//!
//! A save is the puzzle, as a share code, and the moves made on it. While a game is being played
//! its save is locked, so that no other window offers to continue it.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Store;
use super::versioned::{self, Trouble, Versioned};
use crate::formats;
use crate::game::{Game, Mode, Move, Occasion, Run, RunId, TimeLimit};
use crate::puzzle::{Direction, Place, Position};

#[derive(Serialize, Deserialize)]
struct Save {
    id: RunId,
    occasion: Occasion,
    mode: Mode,
    limit: TimeLimit,
    elapsed_millis: u64,
    puzzle: String,
    moves: Vec<SavedMove>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", tag = "move")]
enum SavedMove {
    Find { word: usize, row: usize, col: usize, direction: Direction },
    Hint { word: usize },
    Reveal,
    GiveUp,
}

/// A new version of the share code needs a new version of this too.
impl Versioned for Save {
    const VERSION: u64 = 1;
}

impl Save {
    fn of(Run { id, occasion, game }: &Run) -> Self {
        let saved = |made: &Move| match *made {
            Move::Find { word, place } => {
                let Position { row, col } = place.start();
                SavedMove::Find { word, row, col, direction: place.direction() }
            }
            Move::Hint { word } => SavedMove::Hint { word },
            Move::Reveal => SavedMove::Reveal,
            Move::GiveUp => SavedMove::GiveUp,
        };
        Self {
            id: *id,
            occasion: occasion.clone(),
            mode: game.mode(),
            limit: game.countdown().limit(),
            elapsed_millis: game.countdown().elapsed().as_millis() as u64,
            puzzle: formats::to_code(game.puzzle()),
            moves: game.moves().iter().map(saved).collect(),
        }
    }

    /// `None` if the parts do not make a game.
    fn into_run(self) -> Option<Run> {
        let mut puzzle = formats::from_code(&self.puzzle).ok()?;
        puzzle.settle().ok().filter(Vec::is_empty)?;
        let made = |saved: &SavedMove| {
            Some(match *saved {
                SavedMove::Find { word, row, col, direction } => {
                    let len = puzzle.all_words().nth(word)?.entry.len();
                    Move::Find {
                        word,
                        place: Place::new(
                            Position::new(row, col),
                            direction,
                            len,
                            puzzle.grid.size(),
                        )?,
                    }
                }
                SavedMove::Hint { word } => Move::Hint { word },
                SavedMove::Reveal => Move::Reveal,
                SavedMove::GiveUp => Move::GiveUp,
            })
        };
        let moves: Vec<Move> = self.moves.iter().map(made).collect::<Option<_>>()?;
        let game = Game::new(puzzle, self.mode, self.limit)
            .replayed(&moves, Duration::from_millis(self.elapsed_millis))?;
        Some(Run { id: self.id, occasion: self.occasion, game })
    }
}

impl Store {
    pub fn save(&mut self, run: &Run) {
        let saved = self.claim(run.id).and_then(|is_ours| {
            let path = self.save_path(run.id);
            if is_ours { versioned::write(&path, &Save::of(run)) } else { Err(Trouble::Taken) }
        });
        if let Err(trouble) = saved {
            self.report(&trouble);
        }
    }

    /// The games that can be continued, the one played last first.
    pub fn saved_runs(&mut self) -> impl Iterator<Item = Run> {
        let files = fs::read_dir(self.data_folder.join("saves")).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = files.map(|file| file.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        paths.sort_by_cached_key(|path| {
            Reverse(fs::metadata(path).and_then(|file| file.modified()).ok())
        });
        paths
            .into_iter()
            .filter(|path| !is_being_played(path))
            .filter_map(|path| self.load_run(&path))
    }

    /// Whether another window has a game that could be continued here once it is closed.
    pub fn is_played_elsewhere(&self) -> bool {
        let files = fs::read_dir(self.data_folder.join("saves")).into_iter().flatten().flatten();
        files.map(|file| file.path()).any(|path| is_being_played(&path))
    }

    /// Takes up a saved game as it is now, unless another window has got there first.
    pub fn resume(&mut self, id: RunId) -> Option<Run> {
        // On a read-only disk there can be no lock, and the game is still worth finishing.
        let is_ours = self.claim(id).unwrap_or(true);
        is_ours.then(|| self.load_run(&self.save_path(id))).flatten()
    }

    /// Lets other windows continue the game that was being played here.
    pub fn release(&mut self) {
        self.claim = None;
    }

    pub(super) fn discard_save(&mut self, id: RunId) {
        let path = self.save_path(id);
        // A game that ended with no move has no save, and one left behind does no harm: a run
        // is counted only once.
        let _ = fs::remove_file(&path);
        self.release();
        let _ = fs::remove_file(path.with_extension("lock"));
    }

    /// No lock is waited for: a save is written by one window only, and is never there half done.
    fn load_run(&mut self, path: &Path) -> Option<Run> {
        let run = match versioned::read::<Save>(path) {
            Ok(save) => save?.into_run().filter(|run| self.save_path(run.id) == path),
            Err(Trouble::Damaged(_)) => None,
            Err(trouble) => {
                self.report(&trouble);
                return None;
            }
        };
        if run.is_none()
            && let Err(trouble) = self.set_aside(path)
        {
            self.report(&trouble);
        }
        run
    }

    /// Whether the save is now ours.
    fn claim(&mut self, id: RunId) -> Result<bool, Trouble> {
        if self.claim.as_ref().is_none_or(|(claimed, _)| *claimed != id) {
            let lock = versioned::lock_file(&self.save_path(id))?;
            if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
                return Ok(false);
            }
            self.claim = Some((id, lock));
        }
        Ok(true)
    }

    fn save_path(&self, id: RunId) -> PathBuf {
        self.data_folder.join("saves").join(format!("{id}.json"))
    }
}

fn is_being_played(save: &Path) -> bool {
    File::open(save.with_extension("lock"))
        .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}
