//! A number as its format shows it: a date, a time, a percentage or so many decimals.

use jiff::{SignedDuration, civil};

/// The code of a format that every workbook has. Those that follow the user's region are ISO's.
pub fn built_in(id: usize) -> &'static str {
    match id {
        1 | 3 => "0",
        2 | 4 => "0.00",
        9 => "0%",
        10 => "0.00%",
        14 | 27..=31 | 36 | 50..=58 => "yyyy-mm-dd",
        15 => "d-mmm-yy",
        16 => "d-mmm",
        17 => "mmm-yy",
        18 | 19 => "h:mm AM/PM",
        20 | 32 => "h:mm",
        21 | 33 | 46 => "h:mm:ss",
        22 => "yyyy-mm-dd h:mm",
        45 | 47 => "mm:ss",
        _ => "",
    }
}

/// The text of a number, and whether it has the name of a month or a day, which is in English.
pub fn shown(number: f64, code: &str, counts_from_1904: bool) -> (String, bool) {
    if let Some(pattern) = date_pattern(code)
        && let Some(time) = date(number, counts_from_1904)
    {
        let has_name = ["%a", "%b"].iter().any(|name| pattern.to_lowercase().contains(name));
        return (time.strftime(&pattern).to_string(), has_name);
    }
    let code = code.split(';').next().unwrap_or_default();
    let (whole, fraction) = code.split_once('.').unwrap_or((code, ""));
    let [width, decimals] = [whole, fraction].map(|digits| digits.matches('0').count());
    let text = match width {
        _ if code.ends_with('%') => format!("{:.decimals$}%", 100.0 * number),
        1.. if !code.contains(['E', '[']) => format!("{number:0width$.decimals$}"),
        _ => ((number * 1e9).round() / 1e9).to_string(),
    };
    (text, false)
}

/// The code as a pattern for `strftime`, if it is that of a date or a time.
fn date_pattern(code: &str) -> Option<String> {
    let has_noon = code.to_lowercase().contains("am/pm");
    let code = code.replace("AM/PM", "\u{1}").replace("am/pm", "\u{1}");
    let (mut pattern, mut signs, mut last) = (String::new(), code.chars().peekable(), None);
    while let Some(sign) = signs.next().filter(|&sign| sign != ';') {
        let letter = sign.to_ascii_lowercase();
        let is_field = "ymdhs".contains(letter);
        let more =
            std::iter::from_fn(|| signs.next_if(|it| is_field && it.eq_ignore_ascii_case(&sign)));
        let literal: String = match (letter, 1 + more.count()) {
            (_, length) if is_field => {
                let is_minute = last == Some('h') || signs.peek() == Some(&':');
                pattern += field(letter, length, is_minute, has_noon);
                last = Some(letter);
                continue;
            }
            ('"', _) => signs.by_ref().take_while(|&it| it != '"').collect(),
            ('[', _) => signs.by_ref().take_while(|&it| it != ']').filter(|_| false).collect(),
            ('\\', _) => signs.next().into_iter().collect(),
            ('_' | '*', _) => signs.next().map(|_| ' ').into_iter().collect(),
            _ => sign.into(),
        };
        pattern += &literal.replace('%', "%%").replace('\u{1}', "%p");
    }
    last.map(|_| pattern)
}

fn field(letter: char, length: usize, is_minute: bool, has_noon: bool) -> &'static str {
    let by_length = match letter {
        'y' => ["%y", "%y", "%Y", "%Y"],
        'm' if is_minute => ["%-M", "%M", "%M", "%M"],
        'm' => ["%-m", "%m", "%b", "%B"],
        'd' => ["%-d", "%d", "%a", "%A"],
        'h' if has_noon => ["%-I", "%I", "%I", "%I"],
        'h' => ["%-H", "%H", "%H", "%H"],
        _ => ["%-S", "%S", "%S", "%S"],
    };
    by_length[length.min(4) - 1]
}

fn date(days: f64, counts_from_1904: bool) -> Option<civil::DateTime> {
    let day_0 = match days {
        _ if counts_from_1904 => civil::date(1904, 1, 1),
        // Excel takes 1900 for a leap year.
        ..60.0 => civil::date(1899, 12, 31),
        _ => civil::date(1899, 12, 30),
    };
    let seconds = SignedDuration::from_secs((days * 86_400.0).round() as i64);
    day_0.at(0, 0, 0, 0).checked_add(seconds).ok()
}
