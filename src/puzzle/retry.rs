//! A word that is absent as written is looked for again without accents, however words run.

use super::{Grid, Word};
use crate::words::{Code, Letter, Spelling};

/// Has `search` give each word the places of its codes in a grid. `None` is a word that the grid
/// cannot spell.
///
/// The absent words get a second try without accents, and a third for the grids that keep ß, Œ or Ü
/// in one cell. A word that is found so takes the grid's spelling.
pub fn with_and_without_accents<E>(
    grid: &Grid,
    words: &mut [&mut Word],
    spelling: &Spelling,
    mut search: impl FnMut(&Grid, &mut [&mut Word], &[Option<Vec<Code>>]) -> Result<(), E>,
) -> Result<(), E> {
    let as_written: Vec<_> =
        words.iter().map(|word| grid.alphabet().encode(word.entry.letters())).collect();
    search(grid, words, &as_written)?;
    drop(as_written);

    let has_accents = grid.alphabet().letters().iter().any(|letter| !letter.as_str().is_ascii());
    let mut absent: Vec<&mut Word> = words.iter_mut().map(|word| &mut **word).collect();
    absent.retain(|word| word.is_absent() && (has_accents || !word.entry.text().is_ascii()));
    if absent.is_empty() {
        return Ok(());
    }
    let bare = grid.unaccented();
    let mut retry = |words: &mut [&mut Word], letters_of: &dyn Fn(&Word) -> Vec<Letter>| {
        let encode = |word: &Word| {
            let letters: Vec<Letter> = letters_of(word).iter().map(Letter::unaccented).collect();
            bare.alphabet().encode(&letters).filter(|codes| codes.len() > 1)
        };
        let patterns: Vec<_> = words.iter().map(|word| encode(word)).collect();
        let outcome = search(&bare, words, &patterns);
        words.iter_mut().for_each(|word| respell(word, grid));
        outcome
    };
    retry(&mut absent, &|word| word.entry.letters().to_vec())?;
    absent.retain(|word| word.is_absent() && a_cell_each(word, spelling).len() < word.entry.len());
    retry(&mut absent, &|word| a_cell_each(word, spelling))
}

/// A word's letters as they were written, with none spelled as two.
fn a_cell_each(word: &Word, spelling: &Spelling) -> Vec<Letter> {
    word.entry.written().words.iter().flat_map(|part| spelling.cells(part.text)).collect()
}

/// Gives a word the letters of its first place or trail, and keeps only those that have them too.
fn respell(word: &mut Word, grid: &Grid) {
    let letters: Vec<Letter> = word.cells().filter_map(|at| grid.letter(at)).cloned().collect();
    if !letters.is_empty() {
        word.places.retain(|place| grid.read(*place).flatten().eq(&letters));
        word.trails.retain(|trail| grid.spell(trail.cells()).as_ref() == Some(&letters));
        word.entry = word.entry.respelled(letters);
    }
}
