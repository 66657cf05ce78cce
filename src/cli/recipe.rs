//! The options that say what puzzle to make.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::context::Context;
use super::progress;
use super::reading::ReadingArgs;
use super::report::Failure;
use crate::formats::{self, ReadOptions};
use crate::generator::{self, Difficulty, Directions, Mix, Options, SizeChoice};
use crate::notes::Noted;
use crate::puzzle::{Direction, Shape};
use crate::store::{files, lists};
use crate::words::Language;
use crate::worksheet::WordSource;

#[derive(Args)]
#[group(id = "recipe")]
#[command(about = None, long_about = None, next_help_heading = "Puzzle")]
pub struct Recipe {
    /// Draw the words from a category; `wordsearch categories` lists them
    #[arg(short, long, value_name = "ID", value_delimiter = ',')]
    category: Vec<String>,
    /// Use the words of a file (text, CSV, Word, Excel, a web page, ...), or of a folder of them
    #[arg(short, long = "words", value_name = "FILE")]
    word_files: Vec<PathBuf>,
    /// Make a Trails board, whose words bend and fill every cell
    #[arg(long)]
    trails: bool,
    /// Make a Cascade board, where found words vanish and the letters fall
    #[arg(long, conflicts_with = "trails")]
    cascade: bool,
    /// The preset size, number of words, directions and clock [default: easy]
    #[arg(short, long, value_parser = difficulty_parser(), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// The size of the grid; tight finds the smallest square that it can
    #[arg(short, long, value_name = "N|WxH|tight")]
    size: Option<SizeChoice>,
    /// How many words to draw from the category or list
    #[arg(short = 'n', long, value_name = "N")]
    count: Option<usize>,
    /// The same seed and options give the same puzzle
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The ways that words may run: across, down, diagonal, forward, backward, all, or compass names
    #[arg(long, value_name = "across,down,...", value_parser = parse_directions)]
    directions: Option<Directions>,
    /// The shares of horizontal, vertical and diagonal words [default: 40,40,20]
    #[arg(long, value_name = "H,V,D")]
    mix: Option<Mix>,
    #[arg(long, value_name = "NAME|FILE", help = format!("A PNG silhouette, a text template, or one of: {}", shape_names()))]
    shape: Option<PathBuf>,
    /// Spell this with the unused cells; without --count, enough words are drawn to leave no others
    #[arg(long, value_name = "TEXT")]
    message: Option<String>,
    /// Hide a bonus word that is not listed
    #[arg(long, value_name = "WORD", value_parser = parse_secret)]
    secret: Option<String>,
    /// Keep these words out of the grid too
    #[arg(long, value_name = "FILE")]
    block: Option<PathBuf>,
    /// The title of the puzzle, or of a whole book [default: the category's name, or the list's own]
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// Let a word be readable in more than one place
    #[arg(long)]
    allow_repeats: bool,
}

impl Recipe {
    /// The files that the options name.
    pub fn paths(&self) -> Vec<PathBuf> {
        let template = self.shape.iter().filter(|name| built_in_shape(name).is_none());
        let lists =
            self.word_files.iter().chain(&self.block).flat_map(|path| lists::files_of(path));
        lists.chain(template.cloned()).collect()
    }

    /// The categories and then the word files, with the notes from reading them.
    pub fn sources(
        &self,
        options: &ReadOptions,
        context: &mut Context,
    ) -> Result<Noted<Vec<WordSource>>, Failure> {
        let mut sources = Vec::new();
        if !self.category.is_empty() {
            let catalog = context.catalog();
            for id in &self.category {
                let category = catalog.find(id).map_err(Failure::bad_input)?;
                sources.push(WordSource::Category(category.clone()));
            }
        }
        let _task = progress::reading(&self.word_files);
        let Noted { value: lists, notes } = lists::chosen(&self.word_files, options)?;
        sources.extend(lists.into_iter().map(WordSource::List));
        Ok(Noted { value: sources, notes })
    }

    pub fn options(&self, reading: &ReadingArgs) -> Result<Options, Failure> {
        Ok(Options {
            difficulty: self.difficulty.unwrap_or_default(),
            size: self.size.unwrap_or_default(),
            count: self.count,
            directions: self.directions.clone(),
            mix: self.mix.unwrap_or_default(),
            shape: self.shape.as_deref().map(load_shape).transpose()?,
            message: self.message.clone(),
            secret: self.secret.clone(),
            language: reading.language.clone(),
            accents: reading.accents,
            blocked: reading.blocked(self.block.as_deref())?,
            title: self.title.clone(),
            allow_repeats: self.allow_repeats,
            ..Options::default().trails(self.trails).cascade(self.cascade)
        })
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(generator::fresh_seed)
    }
}

fn difficulty_parser() -> impl TypedValueParser<Value = Difficulty> {
    let value = |level: Difficulty| {
        PossibleValue::new(level.name()).aliases((level == Difficulty::Normal).then_some("medium"))
    };
    let named = move |name: String| {
        Difficulty::ALL.into_iter().find(|&level| value(level).matches(&name, true))
    };
    PossibleValuesParser::new(Difficulty::ALL.map(value))
        .map(move |name| named(name).unwrap_or_default())
}

/// Words such as "across" are mirrored for Hebrew and Arabic, unless a compass name is among them.
fn parse_directions(text: &str) -> Result<Directions, String> {
    use Direction::{E, N, NE, NW, S, SE, SW, W};
    let (mut directions, mut is_by_compass) = (Vec::new(), false);
    for name in text.to_lowercase().split(',').map(str::trim) {
        match name {
            "all" => directions.extend(Direction::ALL),
            "forward" | "forwards" => directions.extend(Direction::FORWARD),
            "backward" | "backwards" => directions.extend([W, N, NW, SW]),
            "across" | "horizontal" => directions.push(E),
            "down" | "vertical" => directions.push(S),
            "up" => directions.push(N),
            "diagonal" | "diagonally" => directions.extend([SE, NE]),
            _ => {
                let tip = "or say across, down, diagonal, forward, backward or all";
                directions.push(match name {
                    "right" => E,
                    "left" => W,
                    _ => name.parse().map_err(|error| format!("{error}; {tip}"))?,
                });
                is_by_compass = true;
            }
        }
    }
    Ok(if is_by_compass { Directions::These(directions) } else { Directions::AsRead(directions) })
}

fn parse_secret(text: &str) -> Result<String, &'static str> {
    match formats::split_words(text).nth(1) {
        Some(_) => {
            Err("a puzzle has one secret word; choose one, or write a phrase with spaces only")
        }
        None => Ok(text.to_owned()),
    }
}

fn shape_names() -> String {
    Shape::names().collect::<Vec<_>>().join(", ")
}

fn built_in_shape(name: &Path) -> Option<Shape> {
    name.to_str().and_then(Shape::named)
}

fn load_shape(name: &Path) -> Result<Shape, Failure> {
    if let Some(shape) = built_in_shape(name) {
        return Ok(shape);
    }
    let shown = files::name(name);
    if !name.exists() && !files::is_standard_stream(name) {
        return Err(Failure::BadInput(format!(
            "there is no shape or file \"{shown}\"; the shapes are {}",
            shape_names()
        )));
    }
    let file = files::InputFile::read(name).map_err(Failure::bad_input)?;
    if formats::is_picture(&file.bytes) {
        let shape = formats::read_silhouette(&file.bytes);
        return shape.map_err(|error| Failure::BadInput(format!("{shown}: {error}")));
    }
    let template =
        formats::decode(file.source(), &Language::default()).map_err(Failure::bad_input)?;
    Shape::from_template(&template).map_err(|error| Failure::BadInput(format!("{shown}: {error}")))
}
