//! What is read from one font: the letters that it has, their outlines, and how they join.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use harfrust::{Direction, Feature, GlyphBuffer, Script, ShapeOptions, ShapePlan, UnicodeBuffer};
use harfrust::{ShaperData, ShaperInstance};
use skrifa::outline::pen::{ControlBoundsPen, OutlinePen};
use skrifa::prelude::{FontRef, GlyphId, MetadataProvider, Size, Tag};
use skrifa::{charmap::Charmap, metrics::BoundingBox, raw::TableProvider};

/// The axis and value to ask of a variable font, since many are at their thinnest by default.
pub const REGULAR_WEIGHT: (&[u8; 4], f32) = (b"wght", 400.0);

/// A parsed font, with what is slow to find out about it.
pub struct Face<'f> {
    pub(super) tables: FontRef<'f>,
    pub units_per_em: f32,
    /// Whether it is kept for bold text.
    pub(super) is_bold: bool,
    charmap: Charmap<'f>,
    instance: ShaperInstance,
    shaper: OnceCell<ShaperData>,
    /// By script, and by whether it is set from the right.
    plans: RefCell<BTreeMap<(Script, bool), ShapePlan>>,
    bounds: RefCell<BTreeMap<GlyphId, Option<BoundingBox>>>,
}

impl<'f> Face<'f> {
    /// Fails unless the file has letters with outlines and widths.
    pub fn new(data: &'f [u8], index: u32, is_bold: bool) -> Option<Self> {
        let tables = FontRef::from_index(data, index).ok()?;
        let units_per_em = tables.head().ok()?.units_per_em();
        let is_whole = tables.cmap().is_ok() && tables.hmtx().is_ok();
        if !is_whole || units_per_em < 16 || tables.outline_glyphs().format().is_none() {
            return None;
        }
        let (axis, value) = REGULAR_WEIGHT;
        let instance = ShaperInstance::from_variations(&tables, [(Tag::new(axis), value)]);
        let (charmap, units_per_em) = (tables.charmap(), units_per_em.into());
        let (shaper, plans, bounds) = Default::default();
        Some(Self { tables, units_per_em, is_bold, charmap, instance, shaper, plans, bounds })
    }

    /// Whether it has a glyph for all of `text`. A blank one counts only for a space.
    pub fn can_draw(&self, text: &str) -> bool {
        drawn_chars(text).all(|c| {
            let glyph = self.charmap.map(c).filter(|&glyph| glyph != GlyphId::NOTDEF);
            glyph.is_some_and(|glyph| c.is_whitespace() || self.bounds(glyph).is_some())
        })
    }

    /// In font units. Fails if the glyph is absent or damaged.
    pub fn draw(&self, glyph: GlyphId, pen: &mut impl OutlinePen) -> Option<()> {
        let outline = self.tables.outline_glyphs().get(glyph)?;
        outline.draw((Size::unscaled(), self.instance.coords()), pen).ok().map(drop)
    }

    /// In font units. A blank glyph has none.
    pub fn bounds(&self, glyph: GlyphId) -> Option<BoundingBox> {
        *self.bounds.borrow_mut().entry(glyph).or_insert_with(|| {
            let mut pen = ControlBoundsPen::new();
            self.draw(glyph, &mut pen)?;
            pen.bounding_box()
        })
    }

    /// The glyphs of a text that is all in one script.
    pub fn shape(&self, text: &str, is_rtl: bool) -> GlyphBuffer {
        let direction = if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight };
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let shaper = self.shaper.get_or_init(|| ShaperData::new(&self.tables));
        let shaper = shaper.shaper(&self.tables).instance(Some(&self.instance)).build();
        let (script, mut plans) = (buffer.script(), self.plans.borrow_mut());
        let plan = plans.entry((script, is_rtl)).or_insert_with(|| {
            // A child who looks for F and I should see both in the list. Arabic needs its ligatures.
            let ligatures = Feature::new(Tag::new(b"liga"), is_rtl.into(), ..);
            let script = (script != harfrust::script::UNKNOWN).then_some(script);
            ShapePlan::new(&shaper, direction, script, None, &[ligatures])
        });
        shaper.shape(buffer, ShapeOptions::new().plan(Some(plan)))
    }
}

/// Leaves out the joiners, variation selectors and tags, which only steer their neighbours.
pub fn drawn_chars(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| {
        !matches!(c,
            '\u{34F}' | '\u{180B}'..='\u{180F}' | '\u{200C}' | '\u{200D}'
            | '\u{FE00}'..='\u{FE0F}' | '\u{E0000}'..='\u{E01EF}')
    })
}
