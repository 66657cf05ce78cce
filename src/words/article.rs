//! The small words that a glossary puts before its word: articles, and the marks of an infinitive
//! or a reflexive verb.

use super::Language;
use super::written::{Written, has_letters};

/// Some languages, their articles, and those that count only where the language is stated, as they
/// start ordinary phrases elsewhere. Model-written.
#[rustfmt::skip]
const ARTICLES: [(&[&str], &str, &str); 12] = [
    (&["en"], "the,a,an,to", ""),
    (&["de"], "der,die,das,ein,eine,einen,sich,r,e,s", "den,dem"),
    (&["fr"], "le,la,les,l',un,une,des,du,de la,de l',se,s'", ""),
    (&["es"], "el,la,los,las,un,una,unos,unas", ""),
    (&["it"], "il,lo,la,l',i,gli,le,un,uno,una,un'", "del,dello,della,dell',dei,degli,delle"),
    (&["pt"], "o,a,os,as,um,uma,uns,umas", ""),
    (&["nl"], "de,het,een,zich", "t"),
    (&["el"], "ο,η,το,οι,τα,ένας,μία,μια,ένα", ""),
    (&["ca"], "el,la,l',els,les,un,una", "uns,unes"),
    (&["sv"], "ett,att", "en"),
    (&["da"], "", "en,et,at"),
    (&["no", "nb", "nn"], "å", "en,ei,et,ein,eit"),
];

/// If no language is stated, the articles of all count.
pub fn is_article(text: &str, language: &Language) -> bool {
    let text = text.to_lowercase().replace('’', "'");
    let has = |list: &str| !text.is_empty() && list.split(',').any(|it| it == text);
    ARTICLES.iter().any(|(tags, usual, if_stated)| match tags.contains(&language.tag()) {
        true => has(usual) || has(if_stated),
        false => language.is_unstated() && has(usual),
    })
}

/// How many cells the article takes, for each way in which the words start with one.
pub fn cells(written: &Written, language: &Language) -> Vec<usize> {
    let (mut phrase, mut cells, mut found) = (String::new(), 0, Vec::new());
    for word in written.words.iter().take(3) {
        phrase += word.text;
        cells += word.cells;
        match word.after {
            // `un·e` is `une`.
            "·" | "." => continue,
            "/" if is_article(&phrase, language) => {
                phrase.clear();
                continue;
            }
            after if after.starts_with(['\'', '’']) => phrase.push('\''),
            after if after == " " || has_letters(after) => {}
            _ => break,
        }
        found.extend(is_article(&phrase, language).then_some(cells));
        phrase.push(' ');
    }
    found
}
