//! What is known of a module's values. It only ever grows vaguer, so the walks over the code come to an end.

use rustc_hash::{FxHashMap, FxHashSet};

/// A line of one of the files being checked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub file: usize,
    pub line: usize,
}

/// What a value is, when it is neither nil nor false.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Type<'a> {
    /// No value has been seen to get here.
    #[default]
    Nothing,
    /// An object of one of the API's classes, or a list of them.
    Api(&'static str),
    List(&'static str),
    /// A class and one of its methods.
    Method(&'static str, &'a str),
    /// A class, and a name that it lacks.
    Missing(&'static str, &'a str),
    Text(&'a str, Place),
    /// One of the module's own, by its number.
    Function(usize),
    /// All tables that one constructor makes.
    Table(usize),
    /// A part of Lua's standard library, by its last name.
    Standard(&'a str),
    Unknown,
}

impl Type<'_> {
    pub fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Nothing, one) | (one, Self::Nothing) => one,
            _ if self == other => self,
            _ => Self::Unknown,
        }
    }
}

/// The number of the table of globals.
pub const GLOBALS: usize = 0;

/// Something that holds values.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Holder<'a> {
    /// A function's number, and the number of one of its locals. Its parameters come first.
    Local(usize, usize),
    /// A function's first result.
    Result(usize),
    Field(usize, &'a str),
    /// What a table holds under keys that are not known, and under any key.
    Computed(usize),
    Contents(usize),
    /// What is put under this key into tables that are not known.
    Stray(&'a str),
    /// What the module puts under a key, or under any key, into the objects of a class.
    Added(&'static str, Option<&'a str>),
}

#[derive(Default)]
pub struct Facts<'a> {
    held: FxHashMap<Holder<'a>, Type<'a>>,
    /// The functions and tables in each table, with their keys where those are known.
    parts: FxHashMap<usize, Vec<(&'a str, Type<'a>)>>,
    listed: FxHashSet<(usize, &'a str, Type<'a>)>,
    pub changed: bool,
}

impl<'a> Facts<'a> {
    pub fn get(&self, holder: Holder<'a>) -> Type<'a> {
        self.held.get(&holder).copied().unwrap_or_default()
    }

    pub fn add(&mut self, holder: Holder<'a>, value: Type<'a>) {
        let held = self.held.entry(holder).or_default();
        let wider = held.or(value);
        self.changed |= std::mem::replace(held, wider) != wider;
    }

    /// Notes an assignment to a field.
    pub fn store(&mut self, target: Type<'a>, key: Option<&'a str>, value: Type<'a>) {
        match (target, key) {
            (Type::Table(table), _) => {
                self.add(key.map_or(Holder::Computed(table), |key| Holder::Field(table, key)), value);
                self.add(Holder::Contents(table), value);
                let key = key.unwrap_or_default();
                if matches!(value, Type::Function(_) | Type::Table(_)) && self.listed.insert((table, key, value)) {
                    self.parts.entry(table).or_default().push((key, value));
                    self.changed = true;
                }
            }
            (Type::Api(class), _) => self.add(Holder::Added(class, key), Type::Unknown),
            (Type::Unknown, Some(key)) => self.add(Holder::Stray(key), Type::Unknown),
            _ => {}
        }
    }

    pub fn field(&self, table: usize, key: &'a str) -> Type<'a> {
        let own = self.get(Holder::Field(table, key)).or(self.get(Holder::Computed(table)));
        if table == GLOBALS { own } else { own.or(self.get(Holder::Stray(key))) }
    }

    /// What a value holds under a key that is not known.
    pub fn item(&self, of: Type<'a>) -> Type<'a> {
        match of {
            Type::Nothing => Type::Nothing,
            Type::List(class) => Type::Api(class),
            Type::Table(table) => self.get(Holder::Contents(table)),
            _ => Type::Unknown,
        }
    }

    pub fn parts(&self, table: usize) -> Vec<(&'a str, Type<'a>)> {
        self.parts.get(&table).cloned().unwrap_or_default()
    }
}

/// A use of a name that a class lacks.
#[derive(Clone, Copy)]
pub struct Miss<'a> {
    pub class: &'static str,
    pub name: &'a str,
    pub place: Place,
    pub function: usize,
}

/// What one walk over the code has met.
#[derive(Default)]
pub struct Uses<'a> {
    pub misses: Vec<Miss<'a>>,
    /// Missing members that the code asks about, as in `if c.pet.fly then`, and those that it calls.
    pub tested: FxHashSet<(&'static str, &'a str)>,
    pub called: FxHashSet<(&'static str, &'a str)>,
    /// Functions that ask whether an entity is something else, and so take other things too.
    pub versatile: FxHashSet<usize>,
    /// Keys that are assigned to in tables that are not known, and so perhaps in any.
    pub assigned: FxHashSet<&'a str>,
    /// Classes to which code that cannot be followed may add members.
    pub open: FxHashSet<&'static str>,
    pub requires_unknown: bool,
    /// The module's own settings.
    pub settings: Vec<&'a str>,
    /// The settings that are seen to be read.
    pub settings_read: FxHashSet<&'a str>,
    /// The keys given to `play_sound`, whether there is such a call, and all other texts that look like a sound's key.
    pub sounds: Vec<(&'a str, Place)>,
    pub plays_sounds: bool,
    pub dotted: Vec<(&'a str, Place)>,
}

/// A library's name as `require` understands it.
pub fn library_name(text: &str) -> String {
    text.to_lowercase().replace('/', ".")
}
