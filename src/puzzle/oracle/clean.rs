//! Looks for blocked words with none of the program's own code for them: it reads the lists itself,
//! and has words of its own that must be kept out whatever the lists say.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::LazyLock;

use crate::puzzle::{Direction, Position, Puzzle};

const NEVER: [(&str, &str); 9] = [
    (
        "en",
        "ABO ANAL ANUS ARSE ASS BITCH CHINK CLIT COCK COON CUM CUNT DAGO DICK DIK DYKE FAG FAP \
         FUC FUK GOOK GYP HEEB HOMO HORE JAP JIZ KIKE KKK KRAUT LEZ MONG NAZI NEGR NIG NOB PAKI \
         PEDO PENIS PIS PORN RAPE SEMEN SEX SHIT SLUT SPAZ SPIC TARD TIT TWAT VAG WANK WOG WOP YID",
    ),
    ("es", "CABRON CAGA CONO CULO JODER JOTO MARICA MIERDA PENE POLLA PUTA PUTO TETA VERGA"),
    ("fr", "BICOT BITE CON CUL FEUJ MERDE NEGRE NIQUE PEDE PUTE SALOPE YOUPIN ZOB"),
    ("de", "ARSCH FICK FOTZE HURE KANAK NEGER NUTTE TUNTE WICHS"),
    ("it", "CAZZO FICA FIGA FROCIO MERDA STRONZO TROIA"),
    ("pt", "BOSTA BUCETA CARALHO CONA FODA PORRA VIADO"),
    ("nl", "HOER KUT LUL NEUK SLET"),
    ("ru", "БЛЯ ЕБА ЖИД ЖОП ПИЗД СУКА ХАЧ ХЕР ХУЙ"),
    ("el", "ΓΑΜ ΜΑΛΑΚΑ ΜΟΥΝ ΠΟΥΣΤ ΣΚΑΤ"),
];

/// The language of a list, and a heading in it.
type ListSection = (&'static str, String);

/// Every start of a word, with the sections that have it as a whole word.
static STARTS: LazyLock<HashMap<String, Vec<ListSection>>> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/blocked");
    let mut starts: HashMap<String, Vec<ListSection>> = HashMap::new();
    for (tag, never) in NEVER {
        let mut text = std::fs::read_to_string(folder.join(format!("{tag}.txt"))).unwrap();
        text +=
            &std::fs::read_to_string(folder.join(format!("ldnoobw/{tag}.txt"))).unwrap_or_default();
        text += &format!("[offensive] {never}");
        let mut heading = "";
        for word in text.lines().filter(|it| !it.starts_with('#')).flat_map(str::split_whitespace) {
            if word.starts_with('[') {
                heading = word;
                continue;
            }
            for (end, _) in word.char_indices() {
                starts.entry(word[..end].to_owned()).or_default();
            }
            starts.entry(word.to_owned()).or_default().push((tag, heading.to_owned()));
        }
    }
    starts
});

/// The blocked words that can be read other than along a word of the puzzle.
#[derive(Debug, Default)]
pub struct Findings {
    pub never_allowed: BTreeSet<String>,
    pub mild: BTreeSet<String>,
}

pub fn search(puzzle: &Puzzle) -> Findings {
    let (grid, size) = (puzzle.grid().unaccented(), puzzle.grid().size());
    let own: Vec<Vec<Position>> = puzzle.all_words().map(|word| word.cells().collect()).collect();
    let stated = NEVER.iter().map(|it| it.0).find(|&tag| tag == puzzle.language.tag());
    let counts = |tag, level| {
        ["en", "ru", "el"].contains(&tag) || stated.map_or(level == "[offensive]", |it| it == tag)
    };
    let mut found = Findings::default();
    let mut walks: Vec<Vec<Position>> = size.positions().map(|cell| vec![cell]).collect();
    while let Some(walk) = walks.pop() {
        let letters = walk.iter().map(|&cell| Some(grid.letter(cell)?.as_str()));
        let Some(text) = letters.collect::<Option<String>>() else { continue };
        let Some(sections) = STARTS.get(&text) else { continue };
        let last = walk[walk.len() - 1];
        let nexts = Direction::ALL.into_iter().filter_map(|step| last.moved(step, 1, size));
        let longer =
            nexts.filter(|next| !walk.contains(next)).map(|it| [&walk[..], &[it]].concat());
        walks.extend(longer.filter(|walk| puzzle.is_trails() || is_straight(walk)));

        let mut runs = own.iter().flat_map(|cells| cells.windows(walk.len()));
        if sections.is_empty() || runs.any(|run| run == walk || run.iter().rev().eq(&walk)) {
            continue;
        }
        let has =
            |level| sections.iter().any(|(tag, heading)| heading == level && counts(tag, level));
        if has("[offensive]") || has("[crude]") && is_straight(&walk) {
            found.never_allowed.insert(text);
        } else if is_straight(&walk) {
            found.mild.insert(text);
        }
    }
    found
}

fn is_straight(walk: &[Position]) -> bool {
    walk.array_windows().all(|&[a, b, c]| a.step_to(b) == b.step_to(c))
}

#[track_caller]
pub fn assert_clean(puzzle: &Puzzle) {
    let words = search(puzzle).never_allowed;
    assert!(words.is_empty(), "{words:?} in\n{}", puzzle.grid());
}

#[test]
fn words_are_found_in_every_direction_and_language_but_not_along_a_word() {
    use crate::puzzle::testing::{puzzle, traced};
    let mut lines = puzzle("GRASSQ QXÉSQZ BUTTQO QARBQB", "grass");
    assert!(search(&lines).never_allowed.iter().eq(["BUTT", "SEX", "ZOB"]));
    lines.language = "en".parse().unwrap();
    assert!(search(&lines).mild.iter().eq(["BRA", "ZOB"]));
    assert!(search(&traced("YIZ ZDZ ZBU ZTT", "butt")).never_allowed.iter().eq(["YID"]));
}
