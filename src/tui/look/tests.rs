use std::collections::HashSet;

use super::*;

const BACKGROUNDS: [u32; 7] =
    [0x000000, 0x1b1e26, 0x002b36, 0x300a24, 0x777777, 0xfdf6e3, 0xffffff];

/// Each palette on each terminal whose colours are known, with the background that results.
fn known_looks() -> Vec<(String, Theme, Option<Rgb>)> {
    let mut looks = Vec::new();
    for name in ThemeName::ALL {
        let backgrounds = match name {
            ThemeName::Monochrome | ThemeName::Ascii => continue,
            _ if Palette::of(name, None).own.is_some() => &[][..],
            _ => &BACKGROUNDS,
        };
        for depth in [Depth::Indexed, Depth::True] {
            for background in backgrounds.iter().map(|&hex| Some(Rgb::hex(hex))).chain([None]) {
                let theme = Theme::new(name, Colours { depth, background });
                let behind = theme.base.bg.map(seen).or(background);
                looks.push((format!("{name:?} {depth:?} {background:?}"), theme, behind));
            }
        }
    }
    looks
}

fn seen(colour: Color) -> Rgb {
    match colour {
        Color::Rgb(red, green, blue) => Rgb([red, green, blue]),
        Color::Indexed(index @ 16..) => Rgb::of_index(index),
        other => panic!("only the terminal knows what {other:?} looks like"),
    }
}

#[test]
fn a_letter_can_be_read_on_any_ribbon_and_any_crossing() {
    let others = [Hue::Key, Hue::Selection, Hue::Cursor, Hue::Gold, Hue::Wrong];
    let hues: Vec<_> = (0..18).map(Hue::Word).chain(others).collect();
    for (look, theme, _) in known_looks() {
        for (index, &hue) in hues.iter().enumerate() {
            let once = [0.1, 0.5, 1.0, 1.5, 2.0].map(|strength| theme.fill(None, hue, strength));
            let twice = theme.fill(Some(once[2]), hues[(index + 5) % hues.len()], 1.0);
            let thrice = theme.fill(Some(twice), hues[(index + 9) % hues.len()], 1.0);
            for fill in once.into_iter().chain([twice, thrice]) {
                assert!(seen(fill.text).contrast(seen(fill.colour)) >= 4.5, "{look} {hue:?}");
            }
        }
    }
}

#[test]
fn all_text_can_be_read_on_a_known_background() {
    for (look, theme, background) in known_looks() {
        let Some(background) = background else { continue };
        let swatches = (0..18).map(|word| theme.swatch(Hue::Word(word)));
        for style in swatches.chain([theme.muted, theme.accent, theme.good, theme.bad, theme.gold])
        {
            assert!(seen(style.fg.unwrap()).contrast(background) >= 4.5, "{look} {style:?}");
        }
    }
}

#[test]
fn the_words_of_a_game_have_colours_of_their_own() {
    for (look, theme, _) in known_looks() {
        let colours = |words| {
            HashSet::<Color>::from_iter(
                (0..words).map(|w| theme.fill(None, Hue::Word(w), 1.0).colour),
            )
        };
        let words = if theme.depth == Depth::True { 18 } else { 8 };
        assert_eq!(colours(words).len(), words, "{look}");
    }
}
