//! A JSON value that is known to be valid, and is parsed only as far as it is looked into.

use std::{borrow::Cow, fmt};

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::formats::read::{Fault, offset_in};
use crate::words::text;

/// An object with more members than this is a list of words, and not a record of named things.
const NAMED_MEMBERS: usize = 64;

#[derive(Clone, Copy)]
pub struct Json<'a> {
    file: &'a str,
    raw: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Type {
    Object,
    Array,
    Text,
    Other,
}

/// The members of an object in their order, with their keys in lower case.
#[derive(Default)]
pub struct Object<'a>(Vec<(String, Json<'a>)>);

impl<'a> Object<'a> {
    pub fn members(&self) -> impl Iterator<Item = (&str, Json<'a>)> {
        self.0.iter().map(|(key, value)| (key.as_str(), *value))
    }

    pub fn values(&self) -> impl Iterator<Item = Json<'a>> {
        self.members().map(|(_, value)| value)
    }

    pub fn get(&self, wanted: &str) -> Option<Json<'a>> {
        self.members().find(|&(key, _)| key == wanted).map(|(_, value)| value)
    }
}

/// Values are equal if they are the same piece of the file.
impl PartialEq for Json<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.raw, other.raw)
    }
}

impl<'a> Json<'a> {
    /// The first value of a file, and whatever follows it.
    pub fn first_in(file: &'a str) -> Result<(Self, &'a str), Fault> {
        Self::first_of(file, file)
    }

    /// The same, from `rest` on.
    pub fn first_of(file: &'a str, rest: &'a str) -> Result<(Self, &'a str), Fault> {
        let raw = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(rest));
        let raw = raw.map(RawValue::get).map_err(|error| {
            let message = error.to_string();
            let cause = message.split(" at line ").next().unwrap_or_default();
            let column = error.column();
            Fault::at(
                Self { file, raw: rest }.line() + error.line().saturating_sub(1),
                format_args!("the JSON is broken at column {column}: {cause}"),
            )
        })?;
        Ok((Self { file, raw }, file[offset_in(file, raw) + raw.len()..].trim()))
    }

    /// Where it starts in the file.
    pub fn offset(self) -> usize {
        offset_in(self.file, self.raw)
    }

    pub fn line(self) -> usize {
        text::line_at(self.file, self.offset())
    }

    pub fn ty(self) -> Type {
        match self.raw.as_bytes().first() {
            Some(b'{') => Type::Object,
            Some(b'[') => Type::Array,
            Some(b'"') => Type::Text,
            _ => Type::Other,
        }
    }

    pub fn parse<T: Deserialize<'a>>(self) -> Option<T> {
        serde_json::from_str(self.raw).ok()
    }

    pub fn text(self) -> Option<Cow<'a, str>> {
        let inner = self.raw.strip_prefix('"')?.strip_suffix('"')?;
        if inner.contains('\\') {
            self.parse::<String>().map(Cow::from)
        } else {
            Some(inner.into())
        }
    }

    /// A text, nothing for `null`, and anything else as it is written.
    pub fn scalar(self) -> Cow<'a, str> {
        self.text().unwrap_or(Cow::from(if self.raw == "null" { "" } else { self.raw }))
    }

    /// The members of an object. Anything else has none.
    pub fn object(self) -> Object<'a> {
        let mut members = Vec::new();
        if self.ty() == Type::Object {
            self.visit(&mut |key, value| {
                members.push((key.to_lowercase(), value));
                members.len() < NAMED_MEMBERS
            });
        }
        Object(members)
    }

    /// The start of an array. Anything else has no elements.
    pub fn first_elements(self, count: usize) -> Vec<Self> {
        let mut elements = Vec::new();
        if self.ty() == Type::Array {
            self.visit(&mut |_, element| {
                elements.push(element);
                elements.len() < count
            });
        }
        elements
    }

    pub fn each_element(
        self,
        mut take: impl FnMut(Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.each_member(|_, element| take(element))
    }

    /// Hands over each member of an object, or each element of an array with an empty key.
    pub fn each_member(
        self,
        mut take: impl FnMut(&str, Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let mut outcome = Ok(());
        self.visit(&mut |key, value| {
            outcome = take(key, value);
            outcome.is_ok()
        });
        outcome
    }

    fn visit(self, go_on: &mut dyn FnMut(&str, Self) -> bool) {
        let walk = PartVisitor { file: self.file, go_on };
        // The value is valid, so an error means only that the walk was stopped or had no parts.
        _ = serde_json::Deserializer::from_str(self.raw).deserialize_any(walk);
    }
}

/// Visits the parts of an array or an object for as long as its function returns true.
struct PartVisitor<'a, 'f> {
    file: &'a str,
    go_on: &'f mut dyn FnMut(&str, Json<'a>) -> bool,
}

impl<'a> PartVisitor<'a, '_> {
    fn visit(&mut self, key: &str, raw: &'a RawValue) -> bool {
        (self.go_on)(key, Json { file: self.file, raw: raw.get() })
    }
}

impl<'de> Visitor<'de> for PartVisitor<'de, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut array: A) -> Result<(), A::Error> {
        while array.next_element()?.is_some_and(|element| self.visit("", element)) {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<(), A::Error> {
        while object.next_entry::<String, _>()?.is_some_and(|(key, value)| self.visit(&key, value))
        {
        }
        Ok(())
    }
}
