//! A terminal that shows pictures. It shares no code with what sends them.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};

pub type Pixel = Option<[u8; 3]>;

pub struct Emulator {
    text: vt100::Parser,
    /// In characters, and of one of those.
    size: [usize; 2],
    cell: [usize; 2],
    cursor: [usize; 2],
    /// Sixel is part of the screen, and goes where that is written or erased.
    sixel: Vec<Pixel>,
    /// Kitty's pictures stay until they are deleted: for each id, its pixels and their indices.
    placed: BTreeMap<usize, Vec<(usize, [u8; 3])>>,
    /// The keys and the data of a picture that has more parts to come.
    unfinished: (String, Vec<u8>),
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(';').map(|number| number.parse().unwrap()).collect()
}

impl Emulator {
    pub fn new(size: [u16; 2], cell: [u16; 2]) -> Self {
        let text = vt100::Parser::new(size[1].try_into().unwrap(), size[0].try_into().unwrap(), 0);
        let [size, cell] = [size, cell].map(|pair| pair.map(usize::from));
        let sixel = vec![None; size[0] * size[1] * cell[0] * cell[1]];
        let (placed, unfinished) = Default::default();
        Self { text, size, cell, cursor: [0, 0], sixel, placed, unfinished }
    }

    /// As some terminals do, it keeps kitty's pictures through a change of size.
    pub fn resize(&mut self, size: [u16; 2]) {
        let placed = std::mem::take(&mut self.placed);
        *self = Self { placed, ..Self::new(size, self.cell.map(|side| side as u16)) };
    }

    pub fn text(&self) -> Vec<String> {
        self.text.screen().rows(0, 1000).map(|row| row.trim_end().to_owned()).collect()
    }

    /// Row by row. There is none where text shows.
    pub fn pixels(&self) -> Vec<Pixel> {
        let mut pixels = self.sixel.clone();
        for &(index, colour) in self.placed.values().flatten() {
            assert_eq!(pixels[index].replace(colour), None, "one picture lies on another");
        }
        pixels
    }

    pub fn take(&mut self, output: &str) {
        for part in output.split('\x1b').skip(1) {
            if let Some(body) = part.strip_prefix("_G") {
                self.kitty(body);
            } else if let Some(body) = part.strip_prefix("P0;1q\"") {
                self.sixel(body);
            } else if part != "\\" {
                self.text.process(format!("\x1b{part}").as_bytes());
                self.control(part);
            }
        }
    }

    /// A control sequence, and the text after it.
    fn control(&mut self, part: &str) {
        let (values, rest) = part[1..].split_at(part[1..].find(char::is_alphabetic).unwrap());
        match &rest[..1] {
            "H" => self.cursor = [1, 0].map(|nth| numbers(values)[nth] - 1),
            "J" => self.sixel.fill(None),
            "X" => self.erase(values.parse().unwrap()),
            _ => {}
        }
        let columns = unicode_width::UnicodeWidthStr::width(&rest[1..]);
        self.erase(columns);
        self.cursor[0] += columns;
    }

    fn erase(&mut self, columns: usize) {
        let width = columns.min(self.size[0].saturating_sub(self.cursor[0])) * self.cell[0];
        for y in (0..self.cell[1]).filter(|_| width > 0) {
            let start = self.index(0, y);
            self.sixel[start..start + width].fill(None);
        }
    }

    /// Of a pixel so far from the cursor.
    fn index(&self, x: usize, y: usize) -> usize {
        let (x, y) = (self.cursor[0] * self.cell[0] + x, self.cursor[1] * self.cell[1] + y);
        assert!(x < self.size[0] * self.cell[0], "a picture runs off the side");
        assert!(y < self.size[1] * self.cell[1], "a picture runs off the foot");
        y * self.size[0] * self.cell[0] + x
    }

    fn kitty(&mut self, body: &str) {
        let (keys, data) = body.split_once(';').unwrap_or((body, ""));
        assert!(data.len() <= 4096 && keys.contains("q=2"), "{keys}");
        self.unfinished.0 += &format!("{keys},");
        BASE64_STANDARD.decode_vec(data, &mut self.unfinished.1).unwrap();
        if keys.contains("m=1") {
            return;
        }
        let (keys, data) = std::mem::take(&mut self.unfinished);
        let keys: BTreeMap<_, _> = keys.split(',').filter_map(|key| key.split_once('=')).collect();
        let number = |key| keys[key].parse::<usize>().unwrap();
        match (keys["a"], keys.get("d")) {
            ("d", Some(&"A")) => self.placed.clear(),
            ("d", Some(&"I")) => _ = self.placed.remove(&number("i")).unwrap(),
            (action, _) => {
                assert_eq!((action, number("f"), number("C")), ("T", 100, 1));
                let mut decoder = png::Decoder::new(std::io::Cursor::new(data));
                decoder.set_transformations(png::Transformations::ALPHA);
                let mut reader = decoder.read_info().unwrap();
                let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
                let info = reader.next_frame(&mut bytes).unwrap();
                let size = [info.width, info.height].map(|side| side as usize);
                assert_eq!(size, [number("c") * self.cell[0], number("r") * self.cell[1]]);
                let opaque = bytes.chunks(4).enumerate().filter(|(_, rgba)| rgba[3] > 0);
                let pixels = opaque.map(|(nth, rgba)| {
                    (self.index(nth % size[0], nth / size[0]), [rgba[0], rgba[1], rgba[2]])
                });
                let pixels = pixels.collect();
                assert!(self.placed.insert(number("i"), pixels).is_none());
            }
        }
    }

    fn sixel(&mut self, body: &str) {
        let is_value = |c: char| c.is_ascii_digit() || c == ';';
        let values_of = |text: &str| text.find(|c| !is_value(c)).unwrap_or(text.len());
        let (attributes, mut rest) = body.split_at(values_of(body));
        let [1, 1, width, height] = numbers(attributes)[..] else { panic!("{attributes}") };
        assert!(self.cursor[1] + height.div_ceil(self.cell[1]) < self.size[1], "it would scroll");
        let (mut colours, mut colour) = ([None; 256], None);
        let (mut x, mut y, mut times) = (0, 0, 1);
        while let Some(command) = rest.bytes().next() {
            let values;
            (values, rest) = rest[1..].split_at(values_of(&rest[1..]));
            match command {
                b'#' => match numbers(values)[..] {
                    [index] => colour = colours[index],
                    [index, 2, red, green, blue] => {
                        colours[index] =
                            Some([red, green, blue].map(|n| ((n * 255 + 50) / 100) as u8));
                    }
                    _ => panic!("{values}"),
                },
                b'!' => times = values.parse().unwrap(),
                b'$' => x = 0,
                b'-' => (x, y) = (0, y + 6),
                _ => {
                    for bit in (0..6).filter(|bit| (command - b'?') >> bit & 1 == 1) {
                        assert!(x + times <= width && y + bit < height && colour.is_some());
                        let start = self.index(x, y + bit);
                        self.sixel[start..start + times].fill(colour);
                    }
                    x += std::mem::replace(&mut times, 1);
                }
            }
        }
    }
}
