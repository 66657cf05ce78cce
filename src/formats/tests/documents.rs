//! Office files and markup. The office files among the fixtures were saved by LibreOffice.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::several::lists_of;
use super::*;

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/documents/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn lists(name: &str, text: &str) -> String {
    lists_of(name, text.as_bytes(), false)
}

pub fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn word(body: &str) -> String {
    lists_of("a", &zipped(&[("word/document.xml", &format!("<document>{body}</document>"))]), false)
}

fn calc(rows: &str) -> String {
    let sheet = format!("<spreadsheet><table>{rows}</table></spreadsheet>");
    lists_of("a", &zipped(&[("content.xml", &sheet)]), false)
}

#[test]
fn a_letter_reads_the_same_from_word_writer_and_the_web() {
    for name in ["letter.docx", "letter.odt", "letter.html"] {
        assert_eq!(
            lists_of(name, &fixture(name), false),
            "Silent letters: knight, gnome, crème brûlée; Rivers: delta=where a river fans out, meander=a bend & a loop",
            "{name}"
        );
    }
}

#[test]
fn a_workbook_reads_the_same_in_every_format_and_under_any_name() {
    for name in ["themes.xlsx", "themes.xls", "themes.ods"] {
        assert_eq!(
            lists_of("list.csv", &fixture(name), false),
            "Rivers: delta=where it fans out, méandre=a bend; Years: 1066, 1492; Birds: heron, finch, robin; Tools: chisel, pliers; Dances: tango, waltz, polka",
            "{name}"
        );
        let notes = read_list(file(&fixture(name)), &ReadOptions::default()).unwrap().notes;
        assert_eq!(notes[0], "file: the sheet \"Marks\" is hidden, and was not read");
    }
}

#[test]
fn a_grid_in_a_table_is_a_puzzle_and_its_list_is_a_list() {
    for extension in ["docx", "odt", "xlsx", "xls", "ods", "html"] {
        let bytes = fixture(&format!("hunt.{extension}"));
        let expected = "Book hunt | BOOKZ QXXXJ PAGEV PAGEV INKWY | book, page, ink";
        assert_eq!(summary(load(&bytes)), expected, "{extension}");
        assert_eq!(lists_of("a", &bytes, false), "Book hunt: book, page, ink", "{extension}");
    }
}

#[test]
fn a_list_in_the_last_columns_of_a_sheet_is_read() {
    let cell = |text| format!("<table-cell><p>{text}</p></table-cell>");
    let row = |cells: &str| {
        format!("<table-row><table-cell number-columns-repeated='16000'/>{cells}</table-row>")
    };
    let rows = [cell("cat") + &cell("it mews"), cell("dog") + &cell("it barks")];
    assert_eq!(calc(&rows.map(|cells| row(&cells)).concat()), ": cat=it mews, dog=it barks");
}

#[test]
fn only_what_word_shows_is_read() {
    let run = |text: &str| format!("<r><t>{text}</t></r>");
    let paragraphs = [
        format!(
            "<pPr><tabs><tab/></tabs></pPr>{}<del>{}</del><ins>{}</ins>",
            run("ot"),
            run("x"),
            run("ter")
        ),
        format!(
            "{}<r><rPr><vanish/></rPr><t>x</t></r><r><instrText>LINK</instrText></r>",
            run("vole")
        ),
        format!("<ruby><rt>{}</rt><rubyBase>{}</rubyBase></ruby>", run("でんわ"), run("電話")),
        format!("{}<r><br/></r>{}", run("heron"), run("newt")),
    ];
    let body: String = paragraphs.map(|it| format!("<p>{it}</p>")).concat();
    assert_eq!(word(&body), ": otter, vole, 電話, heron, newt");
}

#[test]
fn a_page_is_read_without_its_furniture() {
    let pages = [
        "<nav><ul><li>Home<li>Shop</ul></nav><h1>Pets</h1><ul><li>cat<li><a href=x>d</a>og</ul><footer>Contact us</footer>",
        "<title>Pets</title><div class='top menu'><div></div><ul><li>Home</ul></div><script>a<b</script><p>cat<br>dog",
        "<ul><li>Home<li>Shop</ul><main><h1>Pets</h1><p>Some of our friends<ol><li>cat<sup class=reference>[1]</sup><li>dog</ol></main>",
        "<h1>Pets</h1><table><tr><td><table><tr><th>Word<tr><td>c&#97;t<tr><td>dog</table></table>",
        "<h1>Pets</h1><table><tr><td><ul><li>cat<li>dog</ul></table>",
    ];
    check(&pages.map(|page| (page, "Pets: cat, dog")), |page| lists("a.html", page));
}

#[test]
fn the_tables_of_a_page_keep_their_shape() {
    check(
        &[
            ("<dl><dt>cat<dd>it mews<dt>dog<dd>it barks</dl>", ": cat=it mews, dog=it barks"),
            (
                "<table><tr><th>Theme<th>Word<tr><td rowspan=2>Pets<td>cat<tr><td>dog<tr><td>Birds<td>owl</table>",
                "Pets: cat, dog; Birds: owl",
            ),
            (
                "<table><tr><th>Week 1<th>Week 2<tr><td>cat<br>dog<td>owl<br>hen</table>",
                "Week 1: cat, dog; Week 2: owl, hen",
            ),
            (
                "<table><tr><th colspan=2>Pets<tr><td>cat<td>it mews<tr><td>dog<td>it barks<tr><th colspan=2>Birds<tr><td>owl<td>it hoots</table>",
                "Pets: cat=it mews, dog=it barks; Birds: owl=it hoots",
            ),
            ("<ul><li><ruby>電話<rt>でんわ</ruby><li>caf&eacute;</ul>", ": 電話, café"),
        ],
        |page| lists("a", page),
    );
}

#[test]
fn markdown_gives_its_lists_and_tables_without_its_marks() {
    check(
        &[
            (
                "---\ntags: school\n---\n# Pets\n\nOur friends\nat home, and away\n\n* **cat**\n* [dog](x.html)\n\n> Test on Friday.",
                "Pets: cat, dog",
            ),
            (
                "# Pets\n\n| Dutch | English |\n|--|--|\n| `kat` | cat |\n| hond | dog |\n\nSee you, then.",
                "Pets: kat=cat, hond=dog",
            ),
            ("cat\ndog\n---\nowl", ": cat, dog, owl"),
            (
                "## cat\nIt mews at night.\n## dog\nIt barks at night.\n## owl\nIt hoots at night.",
                ": cat=It mews at night., dog=It barks at night., owl=It hoots at night.",
            ),
        ],
        |text| lists("a.md", text),
    );
}

#[test]
fn a_note_has_the_line_of_the_source() {
    let page = "<html>\n<ul>\n\n<li>cat\n<li>\n  x\n<li>dog</ul>";
    let notes = read_list(file(page), &ReadOptions::default()).unwrap().notes;
    assert_eq!(notes, ["file, line 6: \"x\" has only one letter; left out"]);
}

#[test]
fn a_puzzle_may_be_one_block_of_a_page_about_it() {
    for (open, close) in [("```", "```"), ("<pre>", "</pre>")] {
        let text = format!(
            "# Usage\n\nGive it a file.\n\n{open}\nCAT,OWL\nC,A,T\nO,W,L\nX,Y,Z\n{close}\n\n## Notes\n\nUse a pencil\nWork in pairs\n"
        );
        assert_eq!(summary(load(&text)), "Usage | CAT OWL XYZ | CAT, OWL");
    }
}

#[test]
fn what_cannot_be_opened_says_why() {
    let manifest = ("META-INF/manifest.xml", "<file-entry><encryption-data/></file-entry>");
    for (bytes, cause) in [
        (fixture("locked.xlsx"), "protected by a password"),
        (zipped(&[manifest, ("content.xml", "?")]), "protected by a password"),
        (fixture("themes.xlsx")[..3000].to_vec(), "damaged"),
        (fixture("themes.xls")[..3000].to_vec(), "damaged"),
        (zipped(&[("word/document.xml", "<document><p>")]), "damaged"),
        (zipped(&[("ppt/presentation.xml", "")]), "a PowerPoint presentation"),
        (zipped(&[("cat.txt", "cat")]), "a zip archive"),
    ] {
        let found = lists_of("a", &bytes, false);
        assert!(found.starts_with("a: the file is") && found.contains(cause), "{found}");
    }
}

#[test]
fn an_xls_with_a_record_cut_short_is_called_damaged() {
    let mut bytes = fixture("hunt.xls");
    bytes[3238] = 0;
    assert!(lists_of("a", &bytes, false).contains("damaged (a record is cut short)"));
}

#[test]
fn a_changed_byte_gives_an_error_or_words() {
    for name in ["themes.xls", "themes.xlsx", "letter.docx"] {
        let sound = fixture(name);
        let fails = |&at: &usize| {
            let mut bytes = sound.clone();
            bytes[at] ^= 0xFF;
            read_list(file(&bytes), &ReadOptions::default()).is_err()
        };
        assert!((0..sound.len()).step_by(23).filter(fails).count() > 10, "{name}");
    }
}

#[test]
fn a_heading_counts_for_each_list_under_it() {
    let heading = |level, text: &str| format!("<h outline-level='{level}'>{text}</h>");
    let outer = (1..250).map(|level| heading(level, &"Ox".repeat(99)));
    let inner =
        (0..2000).map(|week| heading(250, &format!("Week {week}")) + "<p>cat</p><p>dog</p>");
    let text = format!("<text>{}</text>", outer.chain(inner).collect::<String>());
    assert!(lists_of("a", &zipped(&[("content.xml", &text)]), false).contains("(64 MB)"));
}

#[test]
fn archives_and_markup_have_limits() {
    let repeated = |rows: usize, columns: usize, text: &str| {
        let cell =
            format!("<table-cell number-columns-repeated='{columns}'><p>{text}</p></table-cell>");
        calc(&format!("<table-row number-rows-repeated='{rows}'>{cell}</table-row>"))
    };
    let spaces = " ".repeat(33 << 20);
    for (found, limit) in [
        (word(&spaces), "(32 MB) once unpacked"),
        (lists_of("a", &zipped(&[("xl/workbook.xml", &spaces)]), false), "(32 MB) once unpacked"),
        (repeated(1_000_000, 1, &"ox".repeat(50)), "(32 MB) once unpacked"),
        (repeated(1_000_000, 1000, "ox"), "4,000,000 cells"),
        (repeated(1, usize::MAX, "ox"), "4,000,000 cells"),
        (repeated(250_001, 1, "ox"), "250,000 paragraphs and rows"),
        (
            lists(
                "a.html",
                &format!("<table><td>{}<td>{}", "ox".repeat(16_000), "cat<br>".repeat(2000)),
            ),
            "(32 MB) once unpacked",
        ),
        (calc(&"</table><table>".repeat(1000)), "1,000 sheets"),
        (word(&"<tbl>".repeat(501)), "500 levels of nesting"),
        (lists("a.html", &"<div>".repeat(501)), "500 levels of nesting"),
        (lists("a.md", &">".repeat(501)), "500 levels of nesting"),
        (lists("a.html", &format!("<p>{}", &spaces[..9 << 20])), "(8 MB) in a web page"),
    ] {
        assert!(found.contains("past the limit") && found.contains(limit), "{limit}: {found}");
    }
    let far = "<table-cell number-columns-repeated='16000'/><table-cell><p>A</p></table-cell>";
    let sheet = format!(
        "<table-row>{far}</table-row>\
         <table-row number-rows-repeated='300'><table-cell><p>A</p></table-cell></table-row>"
    );
    assert!(summary(load(&zipped(&[("content.xml", &sheet)]))).contains("4,000,000 cells"));
    // Every sheet that LibreOffice saves may end in a million empty rows.
    assert!(repeated(1_048_576, 16_384, "").contains("there are no words"));
}
