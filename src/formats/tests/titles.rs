//! Titles and headers above a word list, which must not become words.

use super::*;

/// `Title | words | the lines that have notes`.
pub fn read_column(text: &str, column: Option<&str>) -> String {
    let table = TableChoice { words: column.map(|it| it.parse().unwrap()), ..Default::default() };
    let options = ReadOptions { table, ..Default::default() };
    let Noted { value, notes } = match read_list(file(text), &options) {
        Ok(list) => list,
        Err(error) => return error.to_string(),
    };
    let lines: Vec<&str> = notes.iter().filter_map(|note| note.text.split(':').next()).collect();
    let (title, lines) = (value.title.unwrap_or_default(), lines.join(" ").replace("file, ", ""));
    format!("{title} | {} | {lines}", listing(&value.entries)).trim().to_owned()
}

pub fn read(text: &str) -> String {
    read_column(text, None)
}

#[test]
fn a_first_line_unlike_the_rest_is_the_title() {
    check(
        &[
            ("On the farm\n1. cat\n2. dog", "On the farm | cat, dog | line 1"),
            ("Farm\n\ncat\ndog", "Farm | cat, dog | line 1"),
            ("Farm\n\ncat, dog, pig", "Farm | cat, dog, pig | line 1"),
            ("Tricky Words\ncat\ndog", "Tricky Words | cat, dog | line 1"),
            ("Farm\n2\ncat\ndog", "Farm | cat, dog | line 1"),
            ("Unit 3\nCat\nDog", "Unit 3 | Cat, Dog |"),
            ("Farm,\nWord,Clue\ncat,pet", "Farm | cat=pet | line 1"),
            ("Title: Farm\ncat\ndog", "Farm | cat, dog |"),
            ("# Farm\ncat\ndog", "Farm | cat, dog |"),
            ("Farm\n====\ncat\ndog", "Farm | cat, dog |"),
        ],
        read,
    );
}

#[test]
fn a_first_line_like_the_rest_is_a_word() {
    check(
        &[
            ("New York\nOhio\nUtah", "| New York, Ohio, Utah |"),
            ("Cat\n\nDog\n\nPig", "| Cat, Dog, Pig |"),
            ("Week 1\nWeek 2", "| Week 1, Week 2 |"),
            ("Pets:\ncat\n\nBirds:\nowl", "| cat, owl | file"),
            ("title: a name\nplot: a story", "| title=a name, plot=a story |"),
        ],
        read,
    );
}

#[test]
fn a_first_line_that_may_be_either_stays_with_a_note() {
    check(
        &[
            ("Farm\ncat\ndog", "| Farm, cat, dog | line 1"),
            ("Farm,\ncat,pet\nhen,bird", "| Farm, cat=pet, hen=bird | line 1"),
            ("Title: Farm,\ncat,pet\nhen,bird", "Farm | cat=pet, hen=bird |"),
            ("Farm\n\nCat\nDog", "| Farm, Cat, Dog | line 1"),
        ],
        read,
    );
}

#[test]
fn a_line_that_the_grid_holds_is_no_title() {
    let words = Some(file("Cat\n\nox\nto"));
    let loaded = read_puzzle(file("C A T\nX O Y\n"), words, &ReadOptions::default());
    assert_eq!(summary(loaded), "| CAT XOY | Cat, ox, to");
}

#[test]
fn a_header_is_known_by_its_last_words_or_its_capitals() {
    check(
        &[
            ("Tricky word,Meaning\ncat,pet", "| cat=pet |"),
            ("Day,New word,Short meaning\nDay 1,cat,pet", "| cat=pet |"),
            ("Given name,Family name\nAda,King", "| Ada=King | line 1"),
            ("Animal,Sound\ncat,mew\ndog,woof", "| cat=mew, dog=woof | line 1"),
            ("Noun,Naming word\nVerb,Doing word", "| Noun=Naming word, Verb=Doing word |"),
        ],
        read,
    );
}

#[test]
fn an_entry_with_the_name_of_a_column_is_kept_or_named_in_a_note() {
    check(
        &[
            ("cat,clue 0\ndog,clue 1", "| cat=clue 0, dog=clue 1 |"),
            ("clue,a hint\nalibi,an excuse", "| clue=a hint, alibi=an excuse |"),
            ("Term,A school period\nTest,An exam", "| Term=A school period, Test=An exam |"),
            ("ox,big\n\nclue,a hint\nowl,wise", "| ox=big, clue=a hint, owl=wise |"),
            ("English,inglés\nFrench,francés", "| English=inglés, French=francés |"),
            ("find: locate\nlose: mislay\nkeep: hold", "| find=locate, lose=mislay, keep=hold |"),
            ("animal,clue\ncat,mews", "| cat=mews | line 1"),
            ("vocabulary\ngrammar\nsyntax", "| grammar, syntax | line 1"),
            ("Word,Spanish\ncat,gato", "| cat=gato |"),
        ],
        read,
    );
}

#[test]
fn a_column_is_chosen_by_a_part_of_just_one_heading() {
    let read =
        |column: &str| read_column("Day no,New word,Meaning,Page no\nMon,cat,pet,7", Some(column));
    check(&[("2", "| cat=pet |"), ("word", "| cat=pet |")], read);
    assert!(read("no").contains("choose from"));
}
