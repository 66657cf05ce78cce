//! Adding a list to the user's `categories.toml`. People edit it too, so the rest stays as it is.

use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Table, Value, value};

use super::{Store, files, imports, versioned};
use crate::formats::WordList;
use crate::words::{Catalog, Category, Entry, Language, text};

#[derive(Debug, thiserror::Error)]
pub enum KeepError {
    #[error("a category needs {} words or more", Category::MIN_WORDS)]
    TooFewWords,
    #[error("the list was not kept: {0}")]
    File(String),
}

impl Store {
    pub const UNTITLED_CATEGORY: &str = "My words";

    /// Keeps a list as a category, under an id that no other has, and adds it to the catalog.
    pub fn keep_category(
        &mut self,
        list: &WordList,
        language: &Language,
        catalog: &mut Catalog,
    ) -> Result<(), KeepError> {
        if list.entries.len() < Category::MIN_WORDS {
            return Err(KeepError::TooFewWords);
        }
        let path = self.categories_path();
        let trouble = |cause: &dyn ToString| {
            KeepError::File(format!("{}, {}", files::brief(&path), text::clean(&cause.to_string())))
        };
        let _lock = versioned::lock(&path).map_err(|error| trouble(&error))?;
        let toml = if path.metadata().is_ok_and(|file| file.len() > 0) {
            imports::text(&path, &Language::default()).map_err(|error| trouble(&error))?
        } else {
            format!("version = {}\n", Catalog::FILE_VERSION)
        };
        // Another window may have added one since this one read them.
        let mut grown = catalog.clone();
        grown.add(&toml).map_err(|error| trouble(&error))?;
        let name = list.title.as_deref().unwrap_or(Self::UNTITLED_CATEGORY);
        let table = table(&unused_id(name, &grown), name, language, &list.entries);

        let mut document: DocumentMut = toml.parse().map_err(|error| trouble(&error))?;
        let categories = document["category"].or_insert(ArrayOfTables::new().into());
        if let Some(tables) = categories.as_array_of_tables_mut() {
            tables.push(table);
        } else if let Some(inline) = categories.as_array_mut() {
            inline.push(table.into_inline_table());
        }
        let toml = document.to_string();
        grown.add(&toml).map_err(|error| trouble(&error))?;
        files::write(&path, toml.as_bytes()).map_err(|error| trouble(&files::cause(&error)))?;
        *catalog = grown;
        Ok(())
    }
}

fn unused_id(name: &str, catalog: &Catalog) -> String {
    let stem = text::slug("my", name);
    let ids = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
    ids.into_iter()
        .find(|id| catalog.categories().iter().all(|other| other.id != *id))
        .unwrap_or_default()
}

fn table(id: &str, name: &str, language: &Language, entries: &[Entry]) -> Table {
    let word = |entry: &Entry| match entry.clue() {
        Some(clue) => Value::from(InlineTable::from_iter([("word", entry.text()), ("clue", clue)])),
        None => Value::from(entry.text()),
    };
    let mut table = Table::from_iter([("id", id), ("name", name)]);
    if !language.is_unstated() {
        table["language"] = value(language.tag());
    }
    table["words"] = value(entries.iter().map(word).collect::<Array>());
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kept_list_joins_the_file_and_replaces_nothing() {
        let home = tempfile::tempdir().unwrap();
        let mut store = Store::in_folder(home.path());
        std::fs::write(store.categories_path(), "# Class 3\nversion = 1\n").unwrap();
        let entries = ["otter", "heron", "vole", "trout", "newt", "say \"hi\""]
            .map(|word| Entry::new(word).unwrap().with_clue("wet"));
        let mut list = WordList::new(Some("Animals".into()), entries.into());
        let mut catalog = Catalog::built_in();
        for _ in 0..2 {
            store.keep_category(&list, &Language::default(), &mut catalog).unwrap();
        }
        let read = store.catalog(None);
        assert_eq!(read.categories().len(), Catalog::built_in().categories().len() + 2);
        assert_eq!(catalog.categories().len(), read.categories().len());
        assert_eq!(read.find("my-animals-2").unwrap().entries(&Default::default()), list.entries);
        assert!(
            std::fs::read_to_string(store.categories_path()).unwrap().starts_with("# Class 3\n")
        );

        let newer = "version = 3\nshelves = []\n";
        std::fs::write(store.categories_path(), newer).unwrap();
        let refusal = store.keep_category(&list, &Language::default(), &mut catalog).unwrap_err();
        assert!(refusal.to_string().contains("newer"), "{refusal}");
        assert_eq!(std::fs::read_to_string(store.categories_path()).unwrap(), newer);

        list.entries.pop();
        let refusal = store.keep_category(&list, &Language::default(), &mut catalog).unwrap_err();
        assert_eq!(refusal.to_string(), "a category needs 6 words or more");
    }
}
