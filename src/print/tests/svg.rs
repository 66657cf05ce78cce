//! SVG files, read back as XML.

use roxmltree::Node;

use super::*;

fn svg(puzzles: &[Puzzle]) -> String {
    String::from_utf8(printed(puzzles, &with_solution(), Medium::Svg).bytes).unwrap()
}

fn children<'a>(node: Node<'a, 'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

fn texts<'a>(node: Node<'a, 'a>) -> impl Iterator<Item = &'a str> {
    children(node, "text").filter_map(|text| text.text())
}

#[test]
fn the_grid_and_the_words_are_real_text() {
    let puzzle = samples::heart();
    let svg = svg(std::slice::from_ref(&puzzle));
    let xml = roxmltree::Document::parse(&svg).unwrap();
    let page = children(xml.root_element(), "g").next().unwrap();
    let grid: Vec<String> = children(page, "g").map(|row| texts(row).collect()).collect();
    assert_eq!(grid, rows(&puzzle));
    assert!(puzzle.words.iter().all(|word| texts(page).any(|text| text == puzzle.name_of(word))));
}

#[test]
fn pages_are_stacked_with_a_gap() {
    let svg = svg(&samples::book(2));
    let xml = roxmltree::Document::parse(&svg).unwrap();
    let root = xml.root_element();
    let shifts: Vec<_> = children(root, "g").flat_map(|page| page.attribute("transform")).collect();
    assert_eq!(shifts, ["translate(0 0)", "translate(0 859.89)", "translate(0 1719.78)"]);
    assert_eq!(root.attribute("viewBox"), Some("0 0 595.28 2561.67"));
}

#[test]
fn markup_stays_text() {
    let svg = svg(&[samples::tiny().titled(samples::MARKUP)]);
    let xml = roxmltree::Document::parse(&svg).unwrap();
    let holders =
        xml.descendants().filter(|it| it.is_element() && it.text() == Some(samples::MARKUP));
    assert!(holders.map(|it| it.tag_name().name()).eq(["title", "text", "text"]));
}
