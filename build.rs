//! Checks `categories.toml`, and writes it as the table of `src/words/category/mod.rs`.

use std::{env, error::Error, fs, path::Path};

// The program's own reader, and the rules for words that it stands on.
#[expect(dead_code, reason = "only the program uses all of it")]
#[path = "src/limits.rs"]
mod limits;
#[expect(dead_code, reason = "only the program uses all of it")]
#[path = "src/words"]
mod words {
    pub mod category {
        pub mod built_in_rules;
        pub mod schema;
    }
    mod entry;
    mod language;
    mod letter;
    mod spelling;
    mod text;
    mod wording;

    use entry::Entry;
    use language::Language;
    use letter::Letter;
    use spelling::{Spelling, loose_key};
    use wording::Wording;
}

use words::category::built_in_rules;
use words::category::schema::{CatalogError, Definition};

const SOURCE: &str = "categories.toml";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SOURCE}");
    match built_in_rules::read(&fs::read_to_string(SOURCE)?) {
        Ok(categories) => {
            let rows: String = categories.iter().map(row).collect();
            let table =
                Path::new(&env::var_os("OUT_DIR").ok_or("no OUT_DIR")?).join("categories.rs");
            fs::write(table, format!("[\n{rows}]\n"))?;
        }
        Err(CatalogError { line, cause }) => println!("cargo::error={SOURCE}:{line}: {cause}"),
    }
    Ok(())
}

/// A `Compiled` in Rust. `Debug` writes strings, lists and `Grades` as literals.
fn row(category: &Definition) -> String {
    let Definition { id, name, group, language, words, grades } = category;
    let (id, language) = (id.get_ref(), language.tag());
    let [name, group] = [name, group].map(|text| text.as_deref().unwrap_or_default());
    let clues: Vec<&str> = words.iter().filter_map(|word| word.get_ref().clue()).collect();
    let words: Vec<&str> = words.iter().map(|word| word.get_ref().text()).collect();
    format!(
        "Compiled {{ id: {id:?}, name: {name:?}, group: {group:?}, language: {language:?}, \
         grades: {grades:?}, words: &{words:?}, clues: &{clues:?} }},\n"
    )
}
