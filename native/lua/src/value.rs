//! Lua values as safe code sees them.

use std::ffi::c_int;

use super::{Scope, Table, ffi};

/// A value on the stack that safe code can only pass on.
#[derive(Clone, Copy)]
pub struct Opaque<'s> {
    pub(super) scope: Scope<'s>,
    pub(super) index: c_int,
}

/// A Lua value.
#[derive(Clone, Copy)]
pub enum Value<'s> {
    Nil,
    Bool(bool),
    Number(f64),
    Text(&'s [u8]),
    Table(Table<'s>),
    Function(Opaque<'s>),
    /// Only written, never read: a string that Lua has ready.
    Key(Key),
}

/// Strings that are needed too often to hash each time.
#[derive(Clone, Copy)]
pub enum Key {
    X,
    Y,
    Z,
    Yaw,
    Pitch,
    World,
    Uuid,
}

impl Key {
    pub(super) const NAMES: [&'static std::ffi::CStr; 7] = [c"x", c"y", c"z", c"yaw", c"pitch", c"world", c"uuid"];
}

impl<'s> Value<'s> {
    #[inline]
    pub fn is_nil(self) -> bool {
        matches!(self, Self::Nil)
    }

    #[inline]
    pub fn is_truthy(self) -> bool {
        !matches!(self, Self::Nil | Self::Bool(false))
    }

    #[inline]
    pub fn number(self) -> Option<f64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    #[inline]
    pub fn bytes(self) -> Option<&'s [u8]> {
        if let Self::Text(bytes) = self { Some(bytes) } else { None }
    }

    /// A string that is valid UTF-8.
    #[inline]
    pub fn str(self) -> Option<&'s str> {
        std::str::from_utf8(self.bytes()?).ok()
    }

    /// A string that is fit to be a name: UTF-8, and at most 200 bytes.
    #[inline]
    pub fn word(self) -> Option<&'s str> {
        self.bytes().filter(|bytes| bytes.len() <= 200).and(Some(self)).and_then(Self::str)
    }

    #[inline]
    pub fn table(self) -> Option<Table<'s>> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    /// A string, or a number written as Lua writes it.
    #[inline]
    pub fn spelled(self, scope: Scope<'s>) -> Option<&'s [u8]> {
        let Self::Number(_) = self else { return self.bytes() };
        scope.push(self);
        // SAFETY: converts the number on top in place; the allocator refuses nothing during a scope.
        unsafe { ffi::lua_tolstring(scope.state, -1, std::ptr::null_mut()) };
        scope.take().bytes()
    }

    /// A number, or a string that Lua's arithmetic would take for one.
    #[inline]
    pub fn coerced(self, scope: Scope<'s>) -> Option<f64> {
        let Self::Text(_) = self else { return self.number() };
        let mut converted = 0;
        scope.push(self);
        // SAFETY: reads and pops the string just pushed.
        let number = unsafe {
            let number = ffi::lua_tonumberx(scope.state, -1, &raw mut converted);
            ffi::lua_pop(scope.state, 1);
            number
        };
        (converted != 0).then_some(number)
    }

    /// What Lua's `type` gives.
    #[inline]
    pub fn type_name(self) -> &'static str {
        match self {
            Self::Nil => "nil",
            Self::Bool(_) => "boolean",
            Self::Number(_) => "number",
            Self::Text(_) | Self::Key(_) => "string",
            Self::Table(_) => "table",
            Self::Function(_) => "function",
        }
    }

    /// The value as an error message shows it.
    pub fn describe(self) -> String {
        match self {
            Self::Nil => "nil".into(),
            Self::Bool(value) => value.to_string(),
            Self::Number(value) if value.abs() >= 1e15 && value.is_finite() => format!("{value:e}"),
            Self::Number(value) => value.to_string(),
            Self::Text(bytes) if bytes.len() <= 60 => format!("'{}'", String::from_utf8_lossy(bytes)),
            _ => format!("a {}", self.type_name()),
        }
    }
}

macro_rules! value_from {
    ($($from:ty => |$value:ident| $into:expr;)*) => {$(
        impl<'s> From<$from> for Value<'s> {
            #[inline]
            fn from($value: $from) -> Self {
                $into
            }
        }
    )*};
}

value_from! {
    () => |_unit| Value::Nil;
    bool => |value| Value::Bool(value);
    f64 => |value| Value::Number(value);
    f32 => |value| Value::Number(value.into());
    u32 => |value| Value::Number(value.into());
    u64 => |value| Value::Number(value as f64);
    &'s str => |value| Value::Text(value.as_bytes());
    Table<'s> => |value| Value::Table(value);
    Key => |value| Value::Key(value);
}

impl<'s, T: Into<Value<'s>>> From<Option<T>> for Value<'s> {
    #[inline]
    fn from(value: Option<T>) -> Self {
        value.map_or(Value::Nil, Into::into)
    }
}
