//! Checks `categories.toml` and the files of `assets/`. Writes the categories as the table of
//! `src/words/category/mod.rs`, and the game's assets as the JSON of `src/game/built_in.rs`.

use std::{env, error::Error, fs, path::Path};

#[path = "build/assets.rs"]
mod assets;

// The program's own readers and rules, at the paths that they have in the program.
#[expect(dead_code, reason = "only the program uses all of it")]
#[path = "src"]
mod program {
    pub mod asset;
    pub mod limits;

    pub mod formats {
        pub mod read {
            pub mod vocabulary;
        }
    }

    pub mod game {
        pub mod assets;
    }

    pub mod puzzle {
        mod direction;
        pub mod outlines;

        pub use direction::Direction;
    }

    pub mod words {
        pub mod category {
            pub mod built_in_rules;
            pub mod schema;
        }
        mod article;
        mod entry;
        mod flow;
        mod language;
        mod letter;
        mod spelling;
        pub mod text;
        pub mod wording;
        mod written;

        pub use entry::Entry;
        pub use flow::Flow;
        pub use language::Language;
        pub use letter::Letter;
        pub use spelling::{Spelling, loose_key};
        use written::Written;
    }
}

use program::{asset, formats, game, limits, puzzle, words};
use words::category::built_in_rules;
use words::category::schema::{CatalogError, Definition, Scope};

const CATEGORIES: &str = "categories.toml";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CATEGORIES}");
    match built_in_rules::read(&fs::read_to_string(CATEGORIES)?) {
        Ok(categories) => {
            let rows: String = categories.iter().map(row).collect();
            write("categories.rs", &format!("[\n{rows}]\n"))?;
            check_assets(&categories)?;
            for name in ["daily", "journey", "phrases", "rush"] {
                // A file that does not parse has been reported, with its line.
                if let Ok(table) =
                    fs::read_to_string(format!("assets/{name}.toml"))?.parse::<toml::Table>()
                {
                    write(&format!("{name}.json"), &serde_json::to_string(&table)?)?;
                }
            }
        }
        Err(CatalogError { line, cause }) => println!("cargo::error={CATEGORIES}:{line}: {cause}"),
    }
    Ok(())
}

fn write(name: &str, text: &str) -> Result<(), Box<dyn Error>> {
    Ok(fs::write(Path::new(&env::var_os("OUT_DIR").ok_or("no OUT_DIR")?).join(name), text)?)
}

fn check_assets(categories: &[Definition]) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets");
    let ids: Vec<&str> = categories.iter().map(|category| category.id.get_ref().as_str()).collect();
    for folder in ["assets", "assets/wording"] {
        for entry in fs::read_dir(folder)? {
            let path = format!("{folder}/{}", entry?.file_name().display());
            if (path.ends_with(".toml") || path == "assets/letters.txt")
                && let Err((line, cause)) = assets::check(&path, &fs::read_to_string(&path)?, &ids)
            {
                println!("cargo::error={path}:{line}: {cause}");
            }
        }
    }
    Ok(())
}

/// A `Compiled` in Rust. `Debug` writes strings, lists and `Grades` as literals.
fn row(category: &Definition) -> String {
    let Definition { id, name, group, language, scope, words, grades, general } = category;
    let (id, language, scope) = (id.get_ref(), language.tag(), scope.as_ref().map(Scope::phrase));
    let [name, group] = [name, group].map(|text| text.as_deref().unwrap_or_default());
    let clues: Vec<&str> = words.iter().filter_map(|word| word.get_ref().clue()).collect();
    let words: Vec<&str> = words.iter().map(|word| word.get_ref().text()).collect();
    let (words, clues) = (texts(&words), texts(&clues));
    format!(
        "Compiled {{ id: {id:?}, name: {name:?}, group: {group:?}, language: {language:?}, \
         scope: {scope:?}, grades: {grades:?}, general: &{general:?}, words: {words}, \
         clues: {clues} }},\n"
    )
}

/// A `Texts` in Rust.
fn texts(texts: &[&str]) -> String {
    let (mut joined, mut ends) = (String::new(), Vec::new());
    for text in texts {
        joined += text;
        ends.push(joined.len());
    }
    format!("Texts {{ joined: {joined:?}, ends: &{ends:?} }}")
}
