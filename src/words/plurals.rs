//! Whether two words are the singular and the plural of one, as far as their endings show.

use super::Language;

/// The end of a singular, and the end of its plural.
type Endings = &'static [(&'static str, &'static str)];

#[rustfmt::skip]
const ENGLISH: Endings = &[
    ("", "S"), ("S", "SES"), ("X", "XES"), ("Z", "ZES"), ("CH", "CHES"), ("SH", "SHES"),
    ("O", "OES"), ("Y", "IES"), ("F", "VES"), ("FE", "VES"), ("US", "I"), ("MAN", "MEN"),
    ("OUSE", "ICE"), ("GOOSE", "GEESE"), ("FOOT", "FEET"), ("TOOTH", "TEETH"),
    ("CHILD", "CHILDREN"), ("OX", "OXEN"),
];

fn endings(language: &Language) -> Endings {
    match language.tag() {
        _ if language.is_unstated() => ENGLISH,
        "en" => ENGLISH,
        "es" => &[("", "S"), ("", "ES"), ("Z", "CES")],
        "fr" => &[("", "S"), ("U", "UX"), ("AL", "AUX")],
        "de" => &[("", "E"), ("", "N"), ("", "EN"), ("", "ER"), ("", "S")],
        _ => &[],
    }
}

/// Both are loose keys, and either may be the plural.
pub fn differ_in_number(one: &str, other: &str, language: &Language) -> bool {
    let is_plural = |singular: &str, plural: &str| {
        endings(language).iter().any(|(end, plural_end)| {
            singular
                .strip_suffix(end)
                .is_some_and(|stem| Some(stem) == plural.strip_suffix(plural_end))
        })
    };
    // Most pairs are told apart here, and so are bare endings such as US and I.
    one.chars().next() == other.chars().next() && (is_plural(one, other) || is_plural(other, one))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plural_goes_by_the_endings_of_its_language() {
        let differ = |tag: &str, pair: &str| {
            let (one, other) = pair.split_once(' ').unwrap();
            differ_in_number(one, other, &tag.parse().unwrap())
        };
        for pair in
            ["GOAT GOATS", "EGGS EGG", "FOX FOXES", "PONY PONIES", "WOLVES WOLF", "MICE MOUSE"]
        {
            assert!(differ("en", pair), "{pair}");
        }
        for pair in ["CAR CARES", "GOAT GOAT", "GOAT BOATS", "RAT RATE", "US I"] {
            assert!(!differ("en", pair), "{pair}");
        }
        assert!(
            differ("es", "PEZ PECES")
                && differ("fr", "CHEVAUX CHEVAL")
                && differ("de", "HUND HUNDE")
        );
    }
}
