//! Excel's files, made piece by piece.

use std::io::{Cursor, Write};

use super::documents::zipped;
use super::several::lists_of;
use super::*;

pub fn xlsx(sheet: &str, shared_texts: &str) -> Vec<u8> {
    zipped(&[
        ("xl/workbook.xml", "<sheets><sheet name='Pets' r:id='a'/><sheet r:id='chart'/></sheets>"),
        (
            "xl/_rels/workbook.xml.rels",
            "<Relationship Id='a' Type='x/worksheet' Target='/xl/a.xml'/>",
        ),
        ("xl/SharedStrings.xml", shared_texts),
        ("xl/a.xml", sheet),
    ])
}

fn record(kind: u16, data: &[u8]) -> Vec<u8> {
    [&kind.to_le_bytes(), &u16::try_from(data.len()).unwrap().to_le_bytes(), data].concat()
}

/// A workbook of one sheet. The version is 5 for Excel 5, and 6 for Excel 97.
fn xls(version: u8, head: &[u8], cells: &[u8]) -> Vec<u8> {
    let (begin, end) = (record(0x809, &[0, version]), record(0x0A, &[]));
    let name: &[u8] = if version == 5 { b"\x04Pets" } else { b"\x04\0Pets" };
    let sheet =
        |start: usize| record(0x85, &[&(start as u32).to_le_bytes(), &[0, 0][..], name].concat());
    let globals = |start| [&begin, head, &sheet(start), &end].concat();
    let stream = [&globals(globals(0).len()), &begin, cells, &end].concat();
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&stream).unwrap();
    file.into_inner().into_inner()
}

fn shared_cell(row: u16, text: u8) -> Vec<u8> {
    record(0xFD, &[&row.to_le_bytes()[..], &[0, 0, 0, 0, text, 0, 0, 0]].concat())
}

fn read(bytes: &[u8]) -> String {
    lists_of("a", bytes, false)
}

#[test]
fn a_text_of_an_xlsx_may_be_in_runs_with_readings_and_escapes() {
    let shared = "<si><r><t>ot</t></r><r><t>ter</t></r><rPh><t>ox</t></rPh></si><si/><si><t>sea_x0020_lion</t></si>";
    let rows = "<row><c t='s'><v>0</v></c></row><row><c t='s'><v>2</v></c></row>\
        <row><c t='inlineStr'><v>0</v><is><t>a_xis</t></is></c></row><row><c><f>A1</f><v>1.1E3</v></c></row>";
    assert_eq!(read(&xlsx(rows, shared)), "Pets: otter, sea lion, a_xis, 1100");
}

#[test]
fn a_text_of_an_xls_may_go_on_in_another_record_and_another_width() {
    let texts = [
        record(0xFC, b"\0\0\0\0\0\0\0\0\x04\0\x08\x01\0no"),
        record(0x3C, b"\x01\x53\x01l\0FO"),
        record(0x3C, b"NT\x03\0\0cat"),
    ];
    let cells = [shared_cell(1, 1), shared_cell(0, 0)];
    assert_eq!(read(&xls(6, &texts.concat(), &cells.concat())), "Pets: noœl, cat");
}

#[test]
fn an_xls_of_excel_5_has_a_code_page_and_its_charts_are_not_read() {
    let cell = |text: &[u8]| record(0x204, &[b"\0\0\0\0\0\0\x03\0", text].concat());
    let cells = [cell(b"\xEA\xEE\xF2"), record(0x809, &[0, 5]), cell(b"abc"), record(0x0A, &[])];
    assert_eq!(read(&xls(5, &record(0x42, &1251_u16.to_le_bytes()), &cells.concat())), "Pets: кот");
}

#[test]
fn a_shared_text_counts_for_each_of_its_cells() {
    let text = "ox".repeat(16_000);
    let texts =
        record(0xFC, &[&[0; 8][..], &32_000_u16.to_le_bytes(), &[0], text.as_bytes()].concat());
    let cells: Vec<u8> = (0..60_000).flat_map(|row| shared_cell(row, 0)).collect();
    let rows = "<row><c t='s'><v>0</v></c></row>".repeat(60_000);
    for book in [xls(6, &texts, &cells), xlsx(&rows, &format!("<si><t>{text}</t></si>"))] {
        assert!(read(&book).ends_with("(32 MB) once unpacked"));
    }
}

#[test]
fn neither_the_name_of_a_sheet_nor_a_blank_row_counts_as_a_row() {
    let read = |rows: usize| {
        let sheet =
            "<row><c><v>12</v></c></row>".repeat(rows - 1) + "<row/><row><c><v>34</v></c></row>";
        read_words("file", &xlsx(&sheet, ""))
    };
    assert_eq!(listing(&read(250_000).unwrap().value), "12, 34");
    assert!(read(250_001).unwrap_err().to_string().contains("250,000 paragraphs and rows"));
}
