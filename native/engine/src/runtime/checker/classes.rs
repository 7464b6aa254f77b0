//! The API's classes. Their members come from the catalog, and what each gives from the editor's definitions.

use std::collections::BTreeMap;

use super::facts::Type;
use crate::content::lua_definitions;
use crate::runtime::api;

pub const CONTEXT: &str = "c";
pub const SETTINGS: &str = "c.settings";
pub const ENTITY: &str = "entity";

/// The classes of the definitions, and their names in the catalog.
const NAMES: [(&str, &str); 14] = [
    ("Context", CONTEXT),
    ("Pet", "c.pet"),
    ("Species", "c.pet.species"),
    ("Memory", "c.memory"),
    ("Perception", "c.perception"),
    ("Actuator", "c.actuator"),
    ("Actions", "c.actions"),
    ("Entity", ENTITY),
    ("Script", "s"),
    ("Recruit", "recruit"),
    ("Event", "e"),
    ("Ai", "ai"),
    ("Controls", "ai.controls"),
    ("Em", "em"),
];

/// The plain tables that the API gives, and what messages call them.
const TABLES: [(&str, &str); 7] = [
    ("Point", "a point"),
    ("Vector", "a vector"),
    ("Location", "a location"),
    ("Item", "an item"),
    ("Navigation", "a navigation"),
    ("Progress", "last_progress"),
    ("Choice", "c.choice"),
];

/// What a member is.
#[derive(Clone, Copy)]
pub struct Member {
    pub is_method: bool,
    /// Its value, or a method's result.
    pub gives: Type<'static>,
}

pub struct Classes(BTreeMap<&'static str, BTreeMap<&'static str, Member>>);

fn class_named(defined: &str) -> Option<&'static str> {
    let defined = defined.strip_prefix("petmind.")?;
    NAMES.iter().chain(&TABLES).find(|(name, _)| *name == defined).map(|(_, class)| *class)
}

fn type_named(defined: &str) -> Type<'static> {
    let defined = defined.trim_end_matches('?');
    match defined.strip_suffix("[]") {
        Some(item) => class_named(item).map_or(Type::Unknown, Type::List),
        None => class_named(defined).map_or(Type::Unknown, Type::Api),
    }
}

pub fn is_plain_table(class: &str) -> bool {
    TABLES.iter().any(|(_, name)| *name == class)
}

impl Classes {
    pub fn read() -> Self {
        let mut classes = Self(BTreeMap::new());
        for (class, name) in api::members() {
            classes.0.entry(class).or_default().insert(name, Member { is_method: false, gives: Type::Unknown });
        }
        lua_definitions().for_each(|text| classes.read_definitions(text));
        classes.describe(CONTEXT, "settings", false, Type::Api(SETTINGS));
        classes.describe("ai", "controls", false, Type::Api("ai.controls"));
        for (name, member) in classes.0.get("a point").cloned().unwrap_or_default() {
            classes.describe("a location", name, false, member.gives);
        }
        classes
    }

    fn read_definitions(&mut self, text: &'static str) {
        let (mut class, mut result) = (None, None);
        for line in text.lines() {
            let mut words = line.split_whitespace();
            match (words.next(), words.next(), words.next()) {
                (Some("---@class"), Some(name), _) => class = class_named(name.trim_end_matches(':')),
                (Some("---@field"), Some(name), Some(gives)) => {
                    if let Some(class) = class {
                        self.describe(class, name.trim_end_matches('?'), false, type_named(gives));
                    }
                }
                (Some("---@return"), Some(gives), _) => result = result.or(Some(type_named(gives))),
                (Some("function"), Some(head), _) => {
                    let gives = result.take().unwrap_or(Type::Unknown);
                    let Some((owner, rest)) = head.split_once([':', '.']) else { continue };
                    let class = NAMES.iter().chain(&TABLES).find(|(name, _)| name.eq_ignore_ascii_case(owner));
                    if let (Some((_, class)), Some((name, _))) = (class, rest.split_once('(')) {
                        self.describe(class, name, true, gives);
                    }
                }
                _ => {}
            }
        }
    }

    fn describe(&mut self, class: &'static str, name: &'static str, is_method: bool, gives: Type<'static>) {
        if is_plain_table(class) || self.member(class, name).is_some() {
            self.0.entry(class).or_default().insert(name, Member { is_method, gives });
        }
    }

    pub fn member(&self, class: &str, name: &str) -> Option<Member> {
        self.0.get(class)?.get(name).copied()
    }

    pub fn names(&self, class: &str) -> impl Iterator<Item = &'static str> {
        self.0.get(class).into_iter().flat_map(|members| members.keys().copied())
    }

    /// How to reach a member of this name from `c`.
    pub fn path_to(&self, name: &str) -> Option<String> {
        let classes = [CONTEXT, "c.pet", "c.actuator", "c.perception", ENTITY, "c.pet.species"];
        let (class, member) = classes.into_iter().find_map(|class| Some((class, self.member(class, name)?)))?;
        let (class, separator) =
            (if class == ENTITY { "c.entity" } else { class }, ['.', ':'][member.is_method as usize]);
        Some(format!("{class}{separator}{name}"))
    }
}
