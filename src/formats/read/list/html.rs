//! The plain text of a flash card's field, which may hold HTML and sound tags.

const ENTITIES: [(&str, char); 6] =
    [("nbsp", ' '), ("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\'')];

/// Tags that end a line, and so must not join the words on each side of them.
const BLOCKS: [&str; 5] = ["br", "div", "p", "li", "hr"];

pub fn plain_text(field: &str) -> String {
    let mut text = String::with_capacity(field.len());
    // Each piece runs up to the next markup, which keeps every search short.
    let mut starts: Vec<usize> = field.match_indices(['<', '&', '[']).map(|(at, _)| at).collect();
    starts.insert(0, 0);
    starts.push(field.len());
    let mut in_tag = false;
    for piece in starts.windows(2).map(|ends| &field[ends[0]..ends[1]]) {
        if in_tag || opens_tag(piece) {
            let name = piece.trim_start_matches(['<', '/']).split([' ', '/', '>']).next();
            text.extend(name.filter(|name| BLOCKS.contains(name)).map(|_| ' '));
            let after = piece.split_once('>').map(|(_, after)| after);
            in_tag = after.is_none();
            text.extend(after);
        } else if let Some((character, after)) = entity(piece) {
            text.push(character);
            text.push_str(after);
        } else {
            let sound = piece.strip_prefix("[sound:").and_then(|rest| rest.split_once(']'));
            text.push_str(sound.map_or(piece, |(_, after)| after));
        }
    }
    // A tag that never ends was a less-than sign.
    if in_tag { field.to_owned() } else { text }
}

fn opens_tag(piece: &str) -> bool {
    let name = piece.strip_prefix('<');
    name.is_some_and(|name| name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/'))
}

fn entity(piece: &str) -> Option<(char, &str)> {
    let (name, after) = piece.strip_prefix('&')?.split_once(';')?;
    let character = match (name.strip_prefix("#x"), name.strip_prefix('#')) {
        (Some(hex), _) => char::from_u32(u32::from_str_radix(hex, 16).ok()?)?,
        (None, Some(decimal)) => char::from_u32(decimal.parse().ok()?)?,
        (None, None) => ENTITIES.iter().find(|known| known.0 == name)?.1,
    };
    Some((character, after))
}
