//! `wordsearch categories`.

use std::io::{self, Write};

use clap::Args;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::context::Context;
use super::report::{self, Failure};
use super::values::TextOrJson;
use crate::words::{Category, text};

/// List the categories
#[derive(Args)]
#[command(after_help = "Examples:\n  wordsearch categories\n  wordsearch categories --format json")]
pub struct CategoriesArgs {
    /// The format
    #[arg(short, long, default_value = "text")]
    format: TextOrJson,
}

impl CategoriesArgs {
    pub fn run(&self, context: &mut Context) -> Result<(), Failure> {
        let catalog = context.catalog();
        report::to_stdout(|out| match self.format {
            TextOrJson::Text => write_table(catalog.categories(), out),
            TextOrJson::Json => {
                writeln!(out, "{}", catalog.categories().iter().map(to_json).collect::<Value>())
            }
        })
    }
}

fn to_json(category: &Category) -> Value {
    json!({
        "id": category.id,
        "name": category.name,
        "group": category.group,
        "language": category.language,
        "count": category.words().len(),
        "clues": category.has_clues(),
    })
}

fn write_table(categories: &[Category], out: &mut dyn Write) -> io::Result<()> {
    let widest =
        |of: fn(&Category) -> &str| categories.iter().map(|c| of(c).width()).max().unwrap_or(0);
    let (id_width, name_width) =
        (widest(|category| &category.id), widest(|category| &category.name));
    for (index, group) in categories.chunk_by(|a, b| a.group == b.group).enumerate() {
        writeln!(out, "{}{}", if index == 0 { "" } else { "\n" }, group[0].group)?;
        for category in group {
            let (id, name) =
                (text::pad(&category.id, id_width), text::pad(&category.name, name_width));
            let clues = if category.has_clues() { ", with clues" } else { "" };
            writeln!(out, "  {id}  {name} {:3} words{clues}", category.words().len())?;
        }
    }
    Ok(())
}
