//! Puzzles of every kind that has to print well.

pub use crate::puzzle::testing::trick_or_treat as tiny;
use crate::puzzle::{Message, Puzzle, Shape, testing};
use crate::words::Entry;
use crate::{Generator, Options};

pub const MARKUP: &str = r#"<b> & "x""#;

const ELEMENTS: &str = "\
    Hydrogen Helium Lithium Beryllium Boron Carbon Nitrogen Oxygen Fluorine Neon Sodium \
    Magnesium Aluminium Silicon Phosphorus Sulfur Chlorine Argon Potassium Calcium Scandium \
    Titanium Vanadium Chromium Manganese Iron Cobalt Nickel Copper Zinc Gallium Germanium \
    Arsenic Selenium Bromine Krypton Rubidium Strontium Yttrium Zirconium Niobium Molybdenum \
    Technetium Ruthenium Rhodium Palladium Silver Cadmium Indium Tin Antimony Tellurium Iodine \
    Xenon Caesium Barium Lanthanum Cerium Praseodymium Neodymium Promethium Samarium Europium \
    Gadolinium Terbium Dysprosium Holmium Erbium Thulium Ytterbium Lutetium Hafnium Tantalum \
    Tungsten Rhenium Osmium Iridium Platinum Gold Mercury Thallium Lead Bismuth Polonium \
    Astatine Radon Francium Radium Actinium Thorium Protactinium Uranium Neptunium Plutonium \
    Americium Curium Berkelium Californium Einsteinium Fermium Mendelevium Nobelium Lawrencium \
    Rutherfordium Dubnium Seaborgium Bohrium Hassium Meitnerium Darmstadtium Roentgenium \
    Copernicium Nihonium Flerovium Moscovium Livermorium Tennessine Oganesson";

pub fn category(id: &str, options: &Options) -> Puzzle {
    Generator::for_category(id, options).unwrap().generate(1).unwrap()
}

pub fn own(words: &str, options: &Options) -> Puzzle {
    let entries: Vec<Entry> = words.split(',').map(|word| Entry::new(word).unwrap()).collect();
    Generator::new(&entries, options).unwrap().generate(1).unwrap()
}

pub fn sized(width: usize, height: usize, count: usize) -> Options {
    Options::default().size(width, height).count(count)
}

pub fn book(count: u64) -> Vec<Puzzle> {
    let generator = Generator::for_category("animals", &sized(15, 15, 14)).unwrap();
    (0..count).map(|seed| generator.generate(seed).unwrap()).collect()
}

/// A heart with a bonus word and a hidden message.
pub fn heart() -> Puzzle {
    let options = Options {
        shape: Shape::named("heart"),
        secret: Some("Cupid".into()),
        message: Some("Be kind to one another, every day!".into()),
        ..sized(15, 15, 10)
    };
    category("flowers", &options)
}

pub fn elements() -> Puzzle {
    own(&ELEMENTS.replace(' ', ","), &Options::default().size(40, 40).title("The Elements"))
}

/// Two words with a clue, and one without.
pub fn clued() -> Puzzle {
    let mut puzzle = tiny();
    for (word, clue) in [(0, "A prank"), (2, "Something sweet")] {
        puzzle.words[word].entry = puzzle.words[word].entry.clone().with_clue(clue);
    }
    puzzle
}

/// A grid of this size with `count` made-up words, which all lie in its top left corner.
pub fn crowded(side: usize, count: usize) -> Puzzle {
    let rows = format!("{} ", "WIQM".chars().cycle().take(side).collect::<String>()).repeat(side);
    let mut puzzle = testing::puzzle(&rows, "wiq");
    let mut word = puzzle.words.remove(0);
    word.places.truncate(1);
    for number in 0..count {
        word.entry = Entry::new(&format!("word{number}")).unwrap();
        puzzle.words.push(word.clone());
    }
    puzzle
}

/// Every text is far longer than a page has room for.
fn long_winded() -> Puzzle {
    let mut puzzle = crowded(40, 5).titled(&"A title that never ends ".repeat(40));
    puzzle.words[0].entry = Entry::new(&"W".repeat(250)).unwrap();
    puzzle.words[1].entry = puzzle.words[1].entry.clone().with_clue(&"and so on, ".repeat(600));
    puzzle.message = Some(Message { text: "so long ".repeat(200), letters: 1200 });
    puzzle
}

/// Worksheets and books, each with a name.
pub fn all() -> Vec<(&'static str, Vec<Puzzle>)> {
    let usual = Options::default();
    let long_title = "Week 12: the animals that we saw on our class trip to the zoo in late spring";
    let worksheets = [
        ("tiny", tiny()),
        ("animals", category("animals", &usual)),
        ("heart", heart()),
        ("elements", elements()),
        ("wide", category("fruits", &sized(30, 12, 16))),
        ("tall", category("fruits", &sized(12, 30, 16))),
        ("clues", category("opposites", &sized(14, 14, 12))),
        ("trails", category("fruits", &usual.clone().trails(true))),
        ("greek", category("el-zoa", &usual)),
        ("cyrillic", category("ru-eda", &sized(14, 14, 10))),
        ("hebrew", own("שלום,ספר,בית ספר,מורה", &usual).titled("תפזורת 1")),
        ("long-title", category("animals", &usual).titled(long_title)),
        ("markup", tiny().titled(MARKUP)),
        ("no-words", testing::puzzle("AB CD", "")),
        ("one-row", testing::puzzle("CATDOG", "cat dog")),
        ("long-list", crowded(30, 600)),
        ("long-winded", long_winded()),
    ];
    let mixed = vec![heart(), clued(), crowded(32, 20), elements(), long_winded(), tiny()];
    let worksheets = worksheets.into_iter().map(|(name, puzzle)| (name, vec![puzzle]));
    worksheets.chain([("book", book(5)), ("mixed-book", mixed)]).collect()
}
