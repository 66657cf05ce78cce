//! Office files are read as they look. LibreOffice saved the fixtures.

use super::documents::{fixture, word, zipped};
use super::several::lists_of;
use super::*;

#[test]
fn styles_make_headings_and_headers_and_struck_words_are_not_read() {
    for name in ["styled.docx", "styled.odt"] {
        let expected = "Pets: Cat, Dog; Fruit: Apple, Pear; Trees: Oak, Elm";
        assert_eq!(lists_of(name, &fixture(name), false), expected, "{name}");
        let notes = concat(&read_list(file(&fixture(name)), &Default::default()).unwrap().notes);
        assert!(notes.contains("struck-out text was not read"), "{name}: {notes}");
    }
}

#[test]
fn a_workbook_has_its_bold_header_and_its_numbers_as_they_are_shown() {
    for name in ["styled.xlsx", "styled.xls", "styled.ods"] {
        let expected = ": Noon=12:30, Month=March, Weekday=Monday, Half=50%, Price=2.50";
        assert_eq!(lists_of(name, &fixture(name), false), expected, "{name}");
    }
}

#[test]
fn a_text_box_and_a_table_of_contents_are_no_part_of_the_text_round_them() {
    let document = |body: &str| word(&body.replace('[', "<r><t>").replace(']', "</t></r>"));
    check(
        &[
            (
                "<p>[ot]<r><pict><txbxContent><p>[vole]</p></txbxContent></pict></r>[ter]</p>",
                ": vole, otter",
            ),
            (
                "<sdt><sdtPr><docPartObj><docPartGallery val='Table of Contents'/></docPartObj></sdtPr><sdtContent><p>[Pets]</p></sdtContent></sdt><p>[cat]</p>",
                ": cat",
            ),
        ],
        document,
    );
    let frame = "<text><p>ot<frame><text-box><p>vole</p></text-box></frame>ter</p></text>";
    assert_eq!(lists_of("a", &zipped(&[("content.xml", frame)]), false), ": vole, otter");
}

#[test]
fn the_top_of_a_range_that_is_formatted_as_a_table_is_its_header() {
    let rows = "<row>[Pet][Noise]</row><row>[Cat][Mew]</row><row>[Dog][Woof]</row>";
    let book = zipped(&[
        ("xl/workbook.xml", "<sheet name='Sayfa1' r:id='a'/>"),
        (
            "xl/_rels/workbook.xml.rels",
            "<Relationship Id='a' Type='x/worksheet' Target='s/a.xml'/>",
        ),
        ("xl/s/a.xml", &rows.replace('[', "<c t='str'><v>").replace(']', "</v></c>")),
        ("xl/s/_rels/a.xml.rels", "<Relationship Target='../tables/t.xml'/>"),
        ("xl/tables/t.xml", "<table ref='A1:B3'/>"),
    ]);
    assert_eq!(lists_of("a", &book, false), ": Cat=Mew, Dog=Woof");
}

#[test]
fn a_page_is_read_without_its_struck_words_and_past_an_icon() {
    let page = "<svg><title/><style/></svg><ul><li>cat<li><s>rat</s><li>dog</ul>";
    assert_eq!(lists_of("a.html", page.as_bytes(), false), ": cat, dog");
    assert_eq!(lists_of("a.md", b"- cat\n- ~~rat~~\n- dog", false), ": cat, dog");
}

#[test]
fn words_that_are_bold_among_others_like_them_are_no_headings() {
    let page = "<p><b>Cat</b><p>Dog<p><b>Hen</b><p>Owl<p>Pig";
    assert_eq!(lists_of("a.html", page.as_bytes(), false), ": Cat, Dog, Hen, Owl, Pig");
}
