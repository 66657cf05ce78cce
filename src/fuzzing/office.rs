//! Office files whose archive and XML are well formed, and whose elements are in any order.
//! A changed byte of a real one seldom gets past the archive's checksums.

use std::io::{Cursor, Write};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::dice::{Dice, NUMBERS};

const TEXTS: [&str; 14] = [
    "45000.5",
    "-1",
    "cat",
    "sea lion",
    "A",
    "B",
    " ",
    "0",
    "1",
    "1e308",
    "Word",
    "Week 1",
    "é&#10;ox",
    "#N/A",
];

/// In an element, `#` is any number.
#[rustfmt::skip]
const WORD: [&str; 34] = [
    "p", "p", "r", "t", "t", "pPr", "pStyle val='H'", "numId val='#'", "ilvl val='#'",
    "outlineLvl val='#'", "b", "vanish", "tab", "br", "del", "tbl", "tr", "tc", "tc", "tblHeader",
    "gridBefore val='#'", "gridSpan val='#'", "rStyle val='H'", "basedOn val='H'", "trPr", "hidden",
    "docPr hidden='1'", "txbxContent", "strike", "sz val='#'", "tblStyle val='H'",
    "tblStylePr type='firstRow'", "docPartGallery val='Table of Contents'", "name val='toc #'",
];

#[rustfmt::skip]
const OPEN_DOCUMENT: [&str; 29] = [
    "p", "p style-name='S'", "h outline-level='#'", "span style-name='S'", "list", "s c='#'", "tab",
    "line-break", "note", "spreadsheet", "table name='Pets' style-name='S'", "table-header-rows",
    "table-row", "table-row number-rows-repeated='#'", "table-cell",
    "table-cell number-columns-repeated='#'", "style name='S' parent-style-name='Title'",
    "text-properties font-weight='bold'", "table-properties display='false'",
    "text-properties display='none'", "section display='none'", "hidden-paragraph is-hidden='true'",
    "table-row visibility='filter'", "table-column visibility='collapse' number-columns-repeated='#'",
    "annotation", "text-box", "table-of-content", "table-column default-cell-style-name='S'",
    "text-properties font-size='#pt' text-line-through-style='solid'",
];

#[rustfmt::skip]
const EXCEL: [&str; 24] = [
    "row", "row r='#'", "c", "c r='B#' t='s'", "c r='XFD#' t='str'", "c t='inlineStr'", "c s='#'",
    "c t='b'", "c t='e'", "c t='d'", "v", "v", "is", "t", "f t='shared' si='#'", "si",
    "row hidden='1'", "col min='#' max='#' hidden='1'", "sheetData", "c s='1'", "c s='2'", "c s='3'",
    "strike", "sz val='#'",
];

/// Each part is its name and its XML, in which `@` is a jumble of elements.
type Parts = &'static [(&'static str, &'static str)];

#[rustfmt::skip]
const FILES: [(&[&str], Parts); 3] = [
    (&WORD, &[
        ("word/document.xml", "<document>@</document>"),
        ("word/styles.xml", "<style styleId='H'><name val='heading #'/>@</style>"),
    ]),
    (&OPEN_DOCUMENT, &[("content.xml", "<body>@</body>")]),
    (&EXCEL, &[
        ("xl/_rels/workbook.xml.rels", "<Relationships><Relationship Id='a' Target='worksheets/a.xml' \
            Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet'/>\
            </Relationships>"),
        ("xl/workbook.xml", "<workbook><sheets><sheet name='Pets' r:id='a'/></sheets></workbook>"),
        ("xl/styles.xml", "<styleSheet><numFmt numFmtId='99' formatCode='[h]d mmmm yy h:mm AM/PM'/>\
            <font><b/></font><xf numFmtId='0' fontId='1'/><xf numFmtId='14'/><xf numFmtId='99'/>\
            <xf numFmtId='#' fontId='#'/></styleSheet>"),
        ("xl/sharedStrings.xml", "<sst uniqueCount='#'><si><t>otter</t></si><si><t>vole</t></si></sst>"),
        ("xl/worksheets/a.xml", "<worksheet><sheetData><c t='s'><v>0</v></c>@</sheetData></worksheet>"),
    ]),
];

/// How many kinds of [`file`] there are.
pub const KINDS: usize = FILES.len();

/// A docx, an odt or ods, or an xlsx. Now and then one of its parts is damaged as well.
pub fn file(kind: usize, dice: &mut Dice) -> Vec<u8> {
    let (elements, parts) = FILES[kind];
    let damaged = dice.below(4 * parts.len());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (index, &(name, frame)) in parts.iter().enumerate() {
        let mut xml = numbered(frame, dice);
        if xml.contains('@') {
            xml = xml.replace('@', &jumble(elements, dice));
        }
        let bytes = if index == damaged { dice.damage(xml.as_bytes()) } else { xml.into_bytes() };
        zip.start_file(name, stored).expect("a new name");
        zip.write_all(&bytes).expect("room in memory");
    }
    zip.finish().expect("room in memory").into_inner()
}

fn numbered(xml: &str, dice: &mut Dice) -> String {
    if xml.contains('#') { xml.replace('#', dice.pick(&NUMBERS)) } else { xml.to_owned() }
}

fn jumble(elements: &[&str], dice: &mut Dice) -> String {
    let (mut xml, mut end_tags) = (String::new(), Vec::new());
    for _ in 0..dice.below(120) {
        match dice.below(3) {
            0 => xml.extend(end_tags.pop()),
            1 => xml += dice.pick(&TEXTS),
            _ => {
                let element = dice.pick(elements);
                xml += &format!("<{}>", numbered(element, dice));
                end_tags.push(format!("</{}>", element.split(' ').next().unwrap_or(element)));
            }
        }
    }
    xml.extend(end_tags.into_iter().rev());
    xml
}
