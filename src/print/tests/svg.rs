//! SVG files, read back as XML.

use roxmltree::Node;

use super::*;

fn svg(puzzles: &[Puzzle]) -> String {
    String::from_utf8(printed(puzzles, &with_solution(), Medium::Svg).bytes).unwrap()
}

fn children<'a>(node: Node<'a, 'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

#[test]
fn every_letter_is_a_path_and_the_grid_and_the_words_can_be_searched() {
    let puzzle = samples::heart();
    let svg = svg(std::slice::from_ref(&puzzle));
    let xml = roxmltree::Document::parse(&svg).unwrap();
    let page = children(xml.root_element(), "g").next().unwrap();
    let paths: Vec<_> = xml.descendants().filter_map(|node| node.attribute("id")).collect();
    let mut texts = Vec::new();
    for line in children(page, "g") {
        let text = children(line, "text").next().unwrap().text().unwrap_or_default();
        let used = children(line, "use").map(|it| it.attributes().next().unwrap().value());
        assert_eq!(used.filter(|link| paths.contains(&&link[1..])).count(), text.chars().count());
        texts.push(text.to_owned());
    }
    assert!(texts.windows(15).any(|lines| lines == rows(&puzzle)));
    assert!(puzzle.words.iter().all(|word| texts.contains(&puzzle.name_of(word))));
}

#[test]
fn a_long_run_goes_on_in_columns_that_librsvg_can_draw() {
    let svg = svg(&vec![samples::tiny(); 40]);
    assert!(svg.contains(r#"viewBox="0 0 1208.55 23199.02""#), "{}", &svg[..300]);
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
