//! Making a worksheet and saving it, in one step.

use std::path::{self, Path, PathBuf};

use super::rendered::Rendered;
use crate::formats::{ListChoice, ReadOptions, WordList};
use crate::generator::{GenerateError, Options};
use crate::notes::Noted;
use crate::print::PrintError;
use crate::puzzle::Puzzle;
use crate::store::files::{FileError, NewFile};
use crate::store::lists;
use crate::words::Spelling;
use crate::worksheet::{Job, JobError, ListFile, OnStage, SheetFormat, Stage, WordSource};

#[derive(Debug)]
pub struct Export {
    pub job: Job,
    pub format: SheetFormat,
    pub path: PathBuf,
    /// The files that the user has agreed to lose.
    pub may_replace: Vec<PathBuf>,
    /// The arguments that once read the job's words, if they came from a file.
    pub source: Vec<String>,
    /// Whether it has a puzzle for each of the file's lists.
    pub is_each_list: bool,
}

#[derive(Debug)]
pub struct Saved {
    /// In full, so that the user can find them.
    pub paths: Vec<PathBuf>,
    pub first: Puzzle,
    /// Whether the export's source still gives those words.
    pub source_holds: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("there is already a file of that name")]
    Taken(PathBuf),
    #[error(transparent)]
    Job(#[from] JobError),
    #[error(transparent)]
    File(#[from] FileError),
}

impl Export {
    /// Trouble with the path comes before the work.
    pub fn save(&self, on_stage: OnStage) -> Result<Noted<Saved>, ExportError> {
        self.check_free(&self.path)?;
        NewFile::create(&self.path).map_err(|error| FileError::writing(&self.path, error))?;

        let Noted { value: puzzles, mut notes } = self.job.make(on_stage)?;
        let mut files = Rendered::new(&puzzles, &self.job.pages, self.format, None, on_stage)?;
        self.check_free(&self.path)?;
        files.in_the_way(&self.path).iter().try_for_each(|other| self.check_free(other))?;
        if on_stage(Stage::Saving).is_break() {
            return Err(JobError::Print(PrintError::Cancelled).into());
        }
        let paths =
            files.write(&path::absolute(&self.path).unwrap_or_else(|_| self.path.clone()))?;
        notes.extend(self.job.notes());
        notes.extend(files.note_of_leftovers(&self.path));
        notes.extend(files.printed.notes);
        let first = puzzles.into_iter().next().ok_or(JobError::from(GenerateError::no_words()))?;
        Ok(Noted { value: Saved { paths, first, source_holds: self.source_holds() }, notes })
    }

    /// The file may have changed since, or be named from another folder, or read otherwise in the
    /// language that has been chosen.
    fn source_holds(&self) -> bool {
        let Some(ListFile { path, table, list }) = ListFile::from_arguments(&self.source) else {
            return false;
        };
        // A pipe cannot be read twice.
        if !(path.is_file() || path.is_dir()) {
            return false;
        }
        let Options { language, accents, .. } = &self.job.options;
        let options = ReadOptions {
            spelling: Spelling {
                language: language.clone().unwrap_or_default(),
                accents: *accents,
            },
            table,
            lists: ListChoice { names: list.into_iter().collect(), is_each: self.is_each_list },
        };
        let Ok(read) = lists::chosen(&[path], &options) else { return false };
        let is_same = |(read, ours): (&WordList, &WordSource)| match ours {
            WordSource::List(ours) => {
                let is_introduced = !self.is_each_list || read.introduction == ours.introduction;
                read.title == ours.title && read.entries == ours.entries && is_introduced
            }
            WordSource::Category(_) => false,
        };
        let ours = &self.job.sources;
        read.value.len() == ours.len() && read.value.iter().zip(ours).all(is_same)
    }

    fn check_free(&self, path: &Path) -> Result<(), ExportError> {
        if path.symlink_metadata().is_ok() && !self.may_replace.iter().any(|it| it == path) {
            return Err(ExportError::Taken(path.to_owned()));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;
    use std::sync::Mutex;

    use super::*;
    use crate::content::Listing;
    use crate::print::{Medium, Paper, Purpose};
    use crate::words::Entry;
    use crate::worksheet::{SheetChoices, UNWATCHED};

    const SVG: SheetFormat = SheetFormat::Print(Medium::Svg);

    fn export(format: SheetFormat, path: PathBuf) -> Export {
        let entries = ["cat", "dog"].map(|word| Entry::new(word).unwrap()).into();
        let pets = WordSource::List(WordList::new(Some("Pets".into()), entries));
        let job = SheetChoices::default().job(vec![pets], Paper::default(), None);
        Export {
            job,
            format,
            path,
            may_replace: Vec::new(),
            source: Vec::new(),
            is_each_list: false,
        }
    }

    #[test]
    fn an_export_that_is_called_off_at_any_stage_stops_there_and_writes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        for (format, last) in [
            (SVG, Stage::Making { done: 1, total: 1 }),
            (SVG, Stage::Drawing { done: 1, total: 2 }),
            (SheetFormat::Web { countdown: None }, Stage::Saving),
        ] {
            let latest = Mutex::new(None);
            let saved = export(format, folder.path().join("a")).save(&|stage| {
                *latest.lock().unwrap() = Some(stage);
                if stage == last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            let Err(ExportError::Job(error)) = saved else { panic!("{last:?}: {saved:?}") };
            assert!(error.is_cancelled(), "{last:?}");
            assert_eq!(latest.into_inner().unwrap(), Some(last));
            assert_eq!(folder.path().read_dir().unwrap().count(), 0);
        }
    }

    #[test]
    fn words_without_a_clue_are_told_once() {
        let folder = tempfile::tempdir().unwrap();
        let mut export = export(SVG, folder.path().join("a.svg"));
        export.job.pages.presentation.listing = Listing::Clues;
        let notes = export.save(UNWATCHED).unwrap().notes;
        assert_eq!(notes, ["these have no clue, so they are listed as they are: cat, dog"]);
    }

    #[test]
    fn the_pictures_that_a_longer_run_left_are_named() {
        let folder = tempfile::tempdir().unwrap();
        let save = |count| {
            let mut export = export(SVG, folder.path().join("d.svg"));
            (export.job.pages.purpose, export.job.count) = (Purpose::GridOnly, count);
            export.may_replace = vec![export.path.clone()];
            let notes = crate::notes::concat(&export.save(UNWATCHED).unwrap().notes);
            notes.replace(&format!("{}{}", folder.path().display(), path::MAIN_SEPARATOR), "")
        };
        std::fs::write(folder.path().join("d-2024.svg"), "the user's own").unwrap();
        assert_eq!([save(2), save(2)], ["", ""]);
        let note = "left from an earlier run, and no part of this one: d-2.svg, d-solution-2.svg";
        assert_eq!(save(1), note);
    }

    #[test]
    fn a_file_beside_is_replaced_unasked_only_if_it_was_made_beside_the_one_that_goes() {
        let media = [(Medium::Svg, "svg"), (Medium::Png, "png"), (Medium::Pdf, "pdf")];
        for (medium, extension) in media.into_iter().take(if cfg!(feature = "pdf") { 3 } else { 2 })
        {
            let folder = tempfile::tempdir().unwrap();
            let [first, key] =
                ["", "-solution"].map(|it| folder.path().join(format!("1.2{it}.{extension}")));
            let save = |may_replace: &[&PathBuf]| {
                let mut export = export(SheetFormat::Print(medium), first.clone());
                export.job.pages.purpose = Purpose::GridOnly;
                export.job.options = Options::default().size(4, 4);
                export.may_replace = may_replace.iter().copied().cloned().collect();
                match export.save(UNWATCHED) {
                    Err(ExportError::Taken(taken)) => Err(taken),
                    saved => Ok(saved.unwrap().value.paths),
                }
            };
            let both = Ok(vec![first.clone(), key.clone()]);
            assert_eq!([save(&[]), save(&[])], [both.clone(), Err(first.clone())]);
            assert_eq!(save(&[&first]), both, "{extension}");
            std::fs::copy(&first, &key).unwrap();
            assert_eq!([save(&[&first]), save(&[&first, &key])], [Err(key.clone()), both]);
            std::fs::remove_file(&first).unwrap();
            assert_eq!(save(&[]), Err(key));
        }
    }
}
