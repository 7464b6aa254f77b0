//! Reads a map key by key, and reports the keys that nobody asked for.

use std::cell::RefCell;
use std::fmt::Display;
use std::ops::RangeBounds;

use super::{Entry, Field};
use crate::content::nearest;

/// A map. Its typed readers give the default for a key that is absent, and warn and give it for a bad value.
pub struct Section<'a> {
    field: Field<'a>,
    entries: &'a [Entry],
    known: RefCell<Vec<String>>,
    /// Keys that are not unknown, but are never suggested.
    obsolete: RefCell<Vec<String>>,
}

impl<'a> Section<'a> {
    pub(super) fn new(field: Field<'a>, entries: &'a [Entry]) -> Self {
        Self { field, entries, known: RefCell::default(), obsolete: RefCell::default() }
    }

    /// The map as a whole.
    pub fn field(&self) -> &Field<'a> {
        &self.field
    }

    /// The value of `key`, even a blank one. From now on the key counts as known.
    pub fn get(&self, key: &str) -> Option<Field<'a>> {
        let mut known = self.known.borrow_mut();
        if !known.iter().any(|name| name == key) {
            known.push(key.to_owned());
        }
        self.find(key)
    }

    /// The value of a key that is recognised, but that nobody should be told to write.
    pub fn obsolete(&self, key: &str) -> Option<Field<'a>> {
        self.obsolete.borrow_mut().push(key.to_owned());
        self.find(key)
    }

    fn find(&self, key: &str) -> Option<Field<'a>> {
        self.entries.iter().find(|entry| entry.key == key).map(|entry| self.field.child(entry))
    }

    /// The value of `key`, with a warning when it is absent.
    pub fn require(&self, key: &str) -> Option<Field<'a>> {
        let field = self.get(key);
        if field.is_none() {
            self.field.warn(format!("the key '{key}' is missing"), "Add it");
        }
        field
    }

    /// Every key and its value, in file order, for a map whose keys the writer chooses.
    pub fn entries(&self) -> impl Iterator<Item = (&'a str, Field<'a>)> {
        self.entries.iter().map(|entry| (entry.key.as_str(), self.field.child(entry)))
    }

    /// The map under `key`, if the key is there.
    pub fn section(&self, key: &str) -> Option<Self> {
        self.get(key).map(|field| field.section())
    }

    /// The map under `key`, or an empty one.
    pub fn section_or_empty(&self, key: &str) -> Self {
        self.section(key).unwrap_or_else(|| Self::new(self.field.clone(), &[]))
    }

    pub fn text(&self, key: &str) -> Option<&'a str> {
        self.get(key)?.text()
    }

    pub fn boolean(&self, key: &str, default: bool) -> bool {
        self.get(key).and_then(|field| field.boolean()).unwrap_or(default)
    }

    pub fn number(&self, key: &str, default: f64, range: impl RangeBounds<f64>) -> f64 {
        self.get(key).and_then(|field| field.number_in(range)).unwrap_or(default)
    }

    pub fn integer<T>(&self, key: &str, default: T, range: impl RangeBounds<T>) -> T
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        self.get(key).and_then(|field| field.integer_in(range)).unwrap_or(default)
    }

    pub fn choice<T: Copy>(&self, key: &str, default: T, options: &[(&str, T)]) -> T {
        self.get(key).and_then(|field| field.choice(options)).unwrap_or(default)
    }

    /// The items of the list under `key`; none when it is absent.
    pub fn items(&self, key: &str) -> Vec<Field<'a>> {
        self.get(key).map(|field| field.items()).unwrap_or_default()
    }

    /// The same, as text.
    pub fn texts(&self, key: &str) -> Vec<String> {
        self.get(key).map(|field| field.texts()).unwrap_or_default()
    }

    /// Warns about each key that was never asked for. Call it after reading.
    pub fn finish(&self) {
        let (known, obsolete, document) = (self.known.borrow(), self.obsolete.borrow(), self.field.document());
        let place = if self.field.path().is_empty() { String::new() } else { format!(" in '{}'", self.field.path()) };
        for entry in self.entries.iter().filter(|entry| !known.contains(&entry.key) && !obsolete.contains(&entry.key)) {
            if document.is_full() {
                return;
            }
            let remedy = match nearest(&entry.key, known.iter().map(String::as_str)) {
                Some(key) => format!("Did you mean '{key}'?"),
                None if entry.key.contains(':') => "Put a space after the colon".to_owned(),
                None if known.is_empty() => "Remove it".to_owned(),
                None => format!("Check its indentation; the keys here are {}", known.join(", ")),
            };
            let message = format!("unknown key{}{place}", entry.quoted_key(document.source()));
            document.report(document.warning(entry.span, message).remedy(remedy));
        }
    }
}
