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
            _ if Palette::of(name, Background::Asked).own.is_some() => &[][..],
            _ => &BACKGROUNDS,
        };
        for depth in [Depth::Indexed, Depth::True] {
            let known = backgrounds.iter().map(|&hex| Background::Known(Rgb::hex(hex)));
            for background in known.chain([Background::Asked, Background::Unknown]) {
                let theme = Theme::new(name, Colours { depth, background });
                let behind = theme.base.bg.map(seen).or(background.rgb());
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
fn a_theme_covers_the_background_only_once_it_is_sure_to_stay_unknown() {
    for depth in [Depth::Sixteen, Depth::Indexed, Depth::True] {
        let look = |name, background| {
            let theme = Theme::new(name, Colours { depth, background });
            (theme.base, theme.card(None, 0.0), theme.blends())
        };
        let dark = look(ThemeName::Dark, Background::Asked);
        assert_eq!(dark.1.is_some(), depth > Depth::Sixteen);
        for name in [ThemeName::Terminal, ThemeName::ColorBlind] {
            assert_eq!(look(name, Background::Unknown), dark);
            let known = [Rgb::BLACK, Rgb::WHITE].map(Background::Known);
            for background in known.into_iter().chain([Background::Asked]) {
                assert_eq!(look(name, background).0, Style::new());
            }
        }
        for name in [ThemeName::Ascii, ThemeName::Monochrome] {
            assert_eq!(look(name, Background::Unknown), (Style::new(), None, false));
        }
    }
}

#[test]
fn a_colour_counts_whenever_it_comes() {
    let white = Background::Known(Rgb::WHITE);
    assert_eq!(Background::Asked.after(None), Background::Unknown);
    assert_eq!(Background::Asked.after(Some(Rgb::WHITE)).after(None), white);
    assert_eq!(Background::Asked.after(None).after(Some(Rgb::WHITE)), white);
}

#[test]
fn a_letter_can_be_read_on_any_ribbon_and_any_crossing() {
    let others = [Hue::Key, Hue::Selection, Hue::Cursor, Hue::Gold, Hue::Wrong];
    let hues: Vec<_> = (0..WORD_HUES).map(Hue::Word).chain(others).collect();
    for (look, theme, _) in known_looks() {
        for (index, &hue) in hues.iter().enumerate() {
            let once = [0.1, 0.5, 1.0, 1.5, 2.0].map(|strength| theme.fill(None, hue, strength));
            let twice = theme.fill(Some(once[2]), hues[(index + 5) % hues.len()], 1.0);
            let thrice = theme.fill(Some(twice), hues[(index + 9) % hues.len()], 1.0);
            let missed = theme.blends().then(|| theme.fill(None, Hue::Missed(index), 1.0));
            for fill in once.into_iter().chain([twice, thrice]).chain(missed) {
                assert!(seen(fill.text).contrast(seen(fill.colour)) >= 4.5, "{look} {hue:?}");
            }
        }
    }
}

#[test]
fn all_text_can_be_read_on_a_known_background() {
    for (look, theme, background) in known_looks() {
        let Some(background) = background else { continue };
        let swatches = (0..WORD_HUES).map(|word| theme.swatch(Hue::Word(word)));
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
        let words = if theme.depth == Depth::True { WORD_HUES } else { 6 };
        assert_eq!(colours(words).len(), words, "{look}");
    }
}
