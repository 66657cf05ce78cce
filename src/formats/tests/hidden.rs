//! What a file hides is not read, and a note says so. LibreOffice saved the fixtures.

use super::documents::{fixture, zipped};
use super::workbooks::xlsx;
use super::*;

/// The entries, and then the notes.
fn read(name: &str, bytes: &[u8]) -> String {
    match read_words(name, bytes) {
        Ok(list) => {
            let notes = list.notes.iter().filter_map(|note| note.strip_prefix(name));
            listing(&list.value) + &notes.collect::<String>()
        }
        Err(error) => error.to_string(),
    }
}

const TEXT: &str = "cat, dog: hidden text was not read";
const DELETED: &str = "cat, dog: deleted text was not read";
const ROWS: &str = "cat, dog: hidden rows were not read";
const COLUMNS: &str = "cat, dog: hidden columns were not read";

#[test]
fn a_workbook_is_read_as_it_is_shown() {
    for name in ["hidden.xlsx", "hidden.xls", "hidden.ods"] {
        let found = read(name, &fixture(name));
        let shown = "otter=it swims, heron=it wades, beaver=it builds, vole, 1066=2026-03-01, \
                     écluse=-2.5, кошка=0.125, newt=TRUE, pike";
        assert!(found.starts_with(shown) && !found.contains("secret"), "{found}");
        for note in ["\"Marks\" is hidden", "hidden rows", "hidden columns"] {
            assert!(found.contains(note), "{name}: {found}");
        }
    }
}

#[test]
fn a_grid_closes_up_over_its_hidden_rows_and_columns() {
    for extension in ["xlsx", "xls", "ods"] {
        let loaded = load(&fixture(&format!("hidden-grid.{extension}")));
        assert_eq!(loaded.as_ref().unwrap().notes.len(), 2, "{extension}");
        assert_eq!(summary(loaded), "| CAT OWL XYQ | cat, owl", "{extension}");
    }
}

#[test]
fn a_text_document_is_read_as_it_is_shown() {
    let notes = ": hidden text was not read: deleted text was not read: comments were not read";
    for (name, last) in [("hidden.docx", "newt"), ("hidden.odt", "pike, newt")] {
        let expected = format!("otter, heron, beaver, vole, {last}{notes}");
        assert_eq!(read(name, &fixture(name)), expected);
    }
}

#[test]
fn excel_hides_by_size_too_and_empty_lines_need_no_note() {
    let sheet = |text: &str| {
        let text = text.replace('[', "<c t='str'><v>").replace(']', "</v></c>");
        let (columns, rows) = text.split_once('|').unwrap();
        read("a", &xlsx(&format!("<cols>{columns}</cols><sheetData>{rows}</sheetData>"), ""))
    };
    check(
        &[
            ("|<row>[cat]</row><row ht='0'>[ox]</row><row collapsed='1'>[dog]</row>", ROWS),
            (
                "<col min='3' max='3' width='0'/><col min='1' max='1' hidden='true'/>|<row>[ox][cat][ox]</row><row>[ox][dog]</row>",
                COLUMNS,
            ),
            (
                "<col min='2' max='16384' hidden='1'/>|<row hidden='0'>[cat]</row><row hidden='1'/><row>[dog]</row>",
                "cat, dog",
            ),
            (
                "|<row hidden='1'>[ox]</row>",
                "a: there are no words, and what is hidden is not read",
            ),
            (
                "|<row>[cat]</row><row hidden='1'>[ox]</row><row>[x]</row><row>[dog]</row>",
                "cat, dog: hidden rows were not read, line 3: \"x\" has only one letter; left out",
            ),
        ],
        sheet,
    );
}

#[test]
fn word_hides_by_styles_rows_and_drawings() {
    let styles = "<styles><style styleId='H'><rPr><vanish/></rPr></style>\
        <style styleId='Child'><basedOn val='H'/></style>\
        <style styleId='Shown'><basedOn val='H'/><rPr><vanish val='0'/></rPr></style>\
        <style styleId='Circle'><basedOn val='Circle'/></style></styles>";
    let document = |body: &str| {
        let body = body.replace('[', "<r><t>").replace(']', "</t></r>");
        let body = format!("<body><p><r><t>cat</t></r></p>{body}</body>");
        read("a", &zipped(&[("word/document.xml", &body), ("word/styles.xml", styles)]))
    };
    check(
        &[
            ("<p>[d]<r><rPr><rStyle val='Child'/></rPr><br/><t>x</t></r>[og]</p>", TEXT),
            (
                "<p><pPr><pStyle val='H'/></pPr>[x]<r><rPr><vanish val='0'/></rPr><t>dog</t></r></p>",
                TEXT,
            ),
            ("<p><pPr><pStyle val='Shown'/></pPr>[dog]</p>", "cat, dog"),
            ("<p><pPr><pStyle val='Circle'/><rPr><vanish/></rPr></pPr>[dog]</p>", "cat, dog"),
            ("<p>[dog]<r><rPr><vanish/></rPr><pict><p>[ox]</p></pict></r></p>", TEXT),
            ("<p><r><anchor><docPr hidden='1'/><p>[ox]</p></anchor></r>[dog]</p>", TEXT),
            ("<p><moveFrom>[ox]</moveFrom><moveTo>[dog]</moveTo></p>", DELETED),
            ("<tbl><tr><trPr><hidden/></trPr><tc><p>[ox]</p></tc></tr></tbl><p>[dog]</p>", ROWS),
            ("<tbl><tr><trPr><del/></trPr><tc><p>[ox]</p></tc></tr></tbl><p>[dog]</p>", DELETED),
        ],
        document,
    );
}

#[test]
fn libreoffice_hides_by_groups_sizes_and_styles() {
    let styles = "<styles><style name='H'><text-properties display='none'/></style>\
        <style name='Shown' parent-style-name='H'><text-properties display='true'/></style>\
        <style name='Flat'><table-row-properties row-height='0cm'/></style>\
        <style name='Thin'><table-column-properties column-width='0.000in'/></style></styles>";
    let document = |body: &str| {
        let body = body.replace('[', "<table-cell><p>").replace(']', "</p></table-cell>");
        let body = body.replace("row>", "table-row>").replace("<row ", "<table-row ");
        let body = format!(
            "<spreadsheet><table>{body}<table-row><table-cell><p>dog</p></table-cell></table-row></table></spreadsheet>"
        );
        read("a", &zipped(&[("content.xml", &body), ("styles.xml", styles)]))
    };
    check(
        &[
            ("<row>[cat]</row><row style-name='Flat'>[ox]</row>", ROWS),
            (
                "<row>[cat]</row><table-row-group display='false'><row>[ox]</row></table-row-group>",
                ROWS,
            ),
            ("<table-column/><table-column style-name='Thin'/><row>[cat][ox]</row>", COLUMNS),
            (
                "<table-column/><table-column-group display='false'><table-column number-columns-repeated='2'/></table-column-group><row>[cat][ox][ox]</row>",
                COLUMNS,
            ),
            (
                "<row>[c<span style-name='H'>x<tab/><span style-name='Shown'>a</span></span>t]</row>",
                TEXT,
            ),
        ],
        document,
    );
}

#[test]
fn a_hidden_element_ends_where_a_browser_ends_it() {
    check(
        &[
            ("<ul><li>cat<li hidden>ox<li>dog</ul>", TEXT),
            ("<ul><li>cat<li hidden>ox<ul><li>ox<li>ox</ul>ox<li>dog<li hidden>ox</ul>", TEXT),
            ("<ul><li>cat<li style='DISPLAY : None !important'>ox</ul><ul><li>dog</ul>", TEXT),
            ("<p>cat<p style='color:red;visibility:hidden'>ox<b>ox</b><p>dog", TEXT),
            ("<p>cat<div hidden>ox</p></b><div>ox</div>ox</div><p>dog", TEXT),
            (
                "<p>c<i style=opacity:0>x</i>a<a style=font-size:0px>x</a>t<dialog>ox</dialog><p>dog",
                TEXT,
            ),
            ("<ul><li>cat<span hidden>ox</li><li>dog</ul>", TEXT),
            (
                "<table><tr><td>cat<td hidden>ox<tr hidden><td><table><tr><td>ox</table><td>ox<tr><td>dog</table>",
                TEXT,
            ),
            (
                "<table><col><col span=2 style=display:none><tr><td>cat<td>ox<td>ox<tr><td>dog</table>",
                COLUMNS,
            ),
            (
                "<table><tr><th>Word<th>Mark<th>Clue<tr><td>cat<td style=visibility:hidden>ox<td>it mews</table>",
                "cat=it mews: hidden text was not read",
            ),
            ("<ul><li>cat<li><del>ox</del><ins>dog</ins></ul>", DELETED),
            (
                "<body hidden><nav><p hidden>ox</nav><p aria-hidden=true>cat<input hidden><p style=opacity:0.5>dog",
                "cat, dog",
            ),
        ],
        |page| read("a.html", page.as_bytes()),
    );
}

#[test]
fn html_hides_markdown_too() {
    check(
        &[
            ("- cat <span hidden>- *ox*</span>\n- dog", TEXT),
            ("- cat\n- dog\n\n<div hidden>\n\n## Ox\n\n- ox\n\n</div>", TEXT),
            ("- cat <!-- ox -->\n- dog", "cat, dog: comments were not read"),
        ],
        |text| read("a.md", text.as_bytes()),
    );
    for hidden in ["<span hidden>ox</span>", "<div hidden>\nox\n</div>", "<!--\nox\n-->"] {
        let text = format!("CAT\nOWL\nXYZ\n\ncat\nowl\n{hidden}\n");
        let source = Source { name: "a.md", bytes: text.as_bytes() };
        let puzzle = read_puzzle(source, None, &ReadOptions::default());
        assert_eq!(summary(puzzle), "| CAT OWL XYZ | cat, owl");
    }
}
