//! The ASCII look swaps every symbol, and leaves the letters.

use ratatui::buffer::Buffer;

pub fn swap_symbols(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Some(symbol) = cell.symbol().chars().next()
            && !symbol.is_ascii()
            && !symbol.is_alphanumeric()
        {
            cell.set_char(ascii_for(symbol));
        }
    }
}

fn ascii_for(symbol: char) -> char {
    match symbol {
        '‘' | '’' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '─' | '–' | '—' | '−' | '☆' => '-',
        '━' => '=',
        '│' | '┃' => '|',
        '╭' | '╮' | '╰' | '╯' | '🟨' => '+',
        '╲' | '↘' | '↖' => '\\',
        '╱' | '↗' | '↙' => '/',
        '→' | '›' | '▸' | '⚡' => '>',
        '💡' => '!',
        '←' | '‹' | '◂' => '<',
        '↑' | '▴' => '^',
        '↓' | '▾' => 'v',
        '×' | '✗' | '❌' => 'x',
        '…' | '🐢' => '~',
        '○' | '◇' => 'o',
        '·' | '•' | '⬜' => '.',
        '▀'..='▟' | '🟩' => '#',
        _ => '*',
    }
}
