//! What a Rust type is in Java, and the expressions that read and write it.

use heck::ToLowerCamelCase;

use super::description::{Description, Field, Item, Type};
use super::java_name;

/// Structs that have no record, because their fields take their place wherever they appear.
const ALWAYS_FLAT: [&str; 4] = ["Block", "Facing", "IVec2", "Style"];
/// Those that also do so inside a record, which saves an object.
pub const FLAT_IN_RECORDS: &[&str] = &["DVec3"];

/// A type that `Wire.java` reads and writes.
pub struct Primitive {
    plain: &'static str,
    boxed: &'static str,
    /// What follows `get` and `put` in its methods.
    pub method: &'static str,
}

pub fn primitive(name: &str) -> Option<Primitive> {
    let (plain, boxed, method) = match name {
        "bool" => ("boolean", "Boolean", "Flag"),
        "u8" => ("int", "Integer", "Byte"),
        "u16" => ("int", "Integer", "Short"),
        "u32" | "i32" => ("int", "Integer", "Int"),
        "u64" | "i64" => ("long", "Long", "Long"),
        "f32" => ("float", "Float", "Float"),
        "f64" => ("double", "Double", "Double"),
        "String" => ("String", "String", "String"),
        "Uuid" => ("UUID", "UUID", "Id"),
        "[u16]" => ("short[]", "short[]", "Shorts"),
        _ => return None,
    };
    Some(Primitive { plain, boxed, method })
}

pub fn class(name: &str) -> String {
    java_name(name.to_owned())
}

pub fn member(name: &str) -> String {
    java_name(name.to_lower_camel_case())
}

/// The method of `Decode` and `Encode` for a struct or an enum.
pub fn codec(name: &str) -> String {
    class(name).to_lower_camel_case()
}

pub fn has_class(item: &Item) -> bool {
    !item.is_newtype() && !item.is_choice() && !ALWAYS_FLAT.contains(&item.name.as_str())
}

impl Description {
    /// The type as Java sees it: a newtype is what it wraps, and a sender is a player's id or null.
    pub fn unwrapped(&self, kind: &Type) -> Type {
        match kind {
            Type::Named(name) if name == "Sender" => Type::Option(Type::Named("Uuid".to_owned()).into()),
            Type::Named(_) => match self.item(kind).filter(|item| item.is_newtype()) {
                Some(item) => self.unwrapped(&item.fields[0].kind),
                None => kind.clone(),
            },
            Type::Option(inner) => Type::Option(self.unwrapped(inner).into()),
            Type::List(inner) => match self.unwrapped(inner) {
                Type::Named(name) if name == "u16" => Type::Named("[u16]".to_owned()),
                inner => Type::List(inner.into()),
            },
        }
    }

    /// The fields as Java has them, with those of the structs in `flat` in place of those structs.
    pub fn java_fields(&self, fields: &[Field], flat: &[&str]) -> Vec<Field> {
        let is_flat = |item: &&Item| ALWAYS_FLAT.iter().chain(flat).any(|name| *name == item.name);
        let mut all = Vec::new();
        for field in fields {
            let Some(item) = self.item(&field.kind).filter(is_flat) else {
                all.push(Field { name: member(&field.name), kind: self.unwrapped(&field.kind), ..field.clone() });
                continue;
            };
            for mut inner in self.java_fields(&item.fields, flat) {
                // A pair is a place on the map.
                if item.name == "IVec2" && inner.name == "y" {
                    inner.name = "z".to_owned();
                }
                if item.name.contains("Vec") && field.name != "at" {
                    inner.name = member(&format!("{}_{}", field.name, inner.name));
                }
                all.push(inner);
            }
        }
        all
    }
}

impl Type {
    pub fn java(&self) -> String {
        match self {
            Self::Named(name) => primitive(name).map_or_else(|| class(name), |it| it.plain.to_owned()),
            _ => self.boxed(),
        }
    }

    fn boxed(&self) -> String {
        match self {
            Self::Named(name) => primitive(name).map_or_else(|| class(name), |it| it.boxed.to_owned()),
            Self::Option(inner) => inner.boxed(),
            Self::List(inner) => format!("List<{}>", inner.boxed()),
        }
    }

    /// An expression that reads it from `wire`.
    pub fn read(&self, wire: &str) -> String {
        let (method, inner) = match self {
            Self::Named(name) => match primitive(name) {
                Some(it) => return format!("{wire}.get{}()", it.method),
                None => return format!("Decode.{}({wire})", codec(name)),
            },
            Self::Option(inner) => ("getOptional", inner),
            Self::List(inner) => ("getList", inner),
        };
        let reader = inner.reference("get", "Decode").unwrap_or_else(|| {
            let wire = format!("in{}", inner.depth());
            format!("{wire} -> {}", inner.read(&wire))
        });
        format!("{wire}.{method}({reader})")
    }

    /// An expression that writes `value` to `wire`.
    pub fn write(&self, wire: &str, value: &str) -> String {
        let (method, inner) = match self {
            Self::Named(name) => match primitive(name) {
                Some(it) => return format!("{wire}.put{}({value})", it.method),
                None => return format!("Encode.{}({wire}, {value})", codec(name)),
            },
            Self::Option(inner) => ("putOptional", inner),
            Self::List(inner) => ("putList", inner),
        };
        let writer = inner.reference("put", "Encode").unwrap_or_else(|| {
            let (wire, value) = (format!("out{}", inner.depth()), format!("value{}", inner.depth()));
            format!("({wire}, {value}) -> {}", inner.write(&wire, &value))
        });
        format!("{wire}.{method}({value}, {writer})")
    }

    fn reference(&self, verb: &str, codecs: &str) -> Option<String> {
        let Self::Named(name) = self else { return None };
        Some(
            primitive(name)
                .map_or_else(|| format!("{codecs}::{}", codec(name)), |it| format!("Wire::{verb}{}", it.method)),
        )
    }

    /// Tells the parameters of nested lambdas apart.
    fn depth(&self) -> usize {
        match self {
            Self::Named(_) => 0,
            Self::Option(inner) | Self::List(inner) => 1 + inner.depth(),
        }
    }
}
