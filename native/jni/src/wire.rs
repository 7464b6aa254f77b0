//! The primitives of the protocol, the twin of `Wire.java`.
//!
//! Numbers are little-endian. A string or list starts with its length, and an option with a flag.

use petmind_engine::world::{Sender, Uuid};

/// Room for more elements than this is made only as they are read.
const MOST_RESERVED: usize = 1 << 15;

/// A message that ends early or holds an impossible value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Malformed;

/// A value that can be sent to Java.
pub trait Encode {
    fn encode(&self, out: &mut Vec<u8>);
}

/// A value that can be received from Java.
pub trait Decode: Sized {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed>;
}

/// The unread part of a message.
pub struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    #[inline(always)]
    pub fn read<T: Decode>(&mut self) -> Result<T, Malformed> {
        T::decode(self)
    }

    /// Reads a list in place of what `elements` holds.
    #[inline]
    pub fn read_list<T: Decode>(&mut self, elements: &mut Vec<T>) -> Result<(), Malformed> {
        let length = self.length()?;
        elements.clear();
        elements.reserve(length.min(MOST_RESERVED));
        // A copy of the reader stays in registers.
        let mut input = Reader(self.0);
        for _ in 0..length {
            elements.push(input.read()?);
        }
        self.0 = input.0;
        Ok(())
    }

    /// Reads the last value of a message.
    pub fn finish<T: Decode>(mut self) -> Result<T, Malformed> {
        let value = self.read()?;
        if self.0.is_empty() { Ok(value) } else { Err(Malformed) }
    }

    /// Every element takes at least a byte, so a damaged length cannot ask for more memory than the message has.
    fn length(&mut self) -> Result<usize, Malformed> {
        let length = self.read::<u32>()? as usize;
        if length <= self.0.len() { Ok(length) } else { Err(Malformed) }
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Encode for $number {
            fn encode(&self, out: &mut Vec<u8>) {
                out.extend_from_slice(&self.to_le_bytes());
            }
        }

        impl Decode for $number {
            #[inline(always)]
            fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
                let (bytes, rest) = input.0.split_first_chunk().ok_or(Malformed)?;
                input.0 = rest;
                Ok(Self::from_le_bytes(*bytes))
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, i32, i64, f32, f64);

macro_rules! tuples {
    ($(($($part:ident $index:tt),*)),*) => {$(
        impl<$($part: Encode),*> Encode for ($($part,)*) {
            fn encode(&self, _out: &mut Vec<u8>) {
                $(self.$index.encode(_out);)*
            }
        }

        impl<$($part: Decode),*> Decode for ($($part,)*) {
            fn decode(_input: &mut Reader<'_>) -> Result<Self, Malformed> {
                Ok(($(_input.read::<$part>()?,)*))
            }
        }
    )*};
}

tuples!((), (A 0), (A 0, B 1), (A 0, B 1, C 2), (A 0, B 1, C 2, D 3), (A 0, B 1, C 2, D 3, E 4));
tuples!((A 0, B 1, C 2, D 3, E 4, F 5), (A 0, B 1, C 2, D 3, E 4, F 5, G 6));

/// Sends structs as the listed fields, in that order.
macro_rules! encode_fields {
    ($($type:ty { $($field:tt),* })*) => {$(
        impl $crate::wire::Encode for $type {
            #[inline(always)]
            fn encode(&self, out: &mut Vec<u8>) {
                $(self.$field.encode(out);)*
            }
        }
    )*};
}

/// Receives structs as the listed fields, in that order.
macro_rules! decode_fields {
    ($($type:ty { $($field:tt),* })*) => {$(
        impl $crate::wire::Decode for $type {
            #[inline(always)]
            fn decode(input: &mut $crate::wire::Reader<'_>) -> Result<Self, $crate::wire::Malformed> {
                Ok(Self { $($field: input.read()?),* })
            }
        }
    )*};
}

pub(crate) use {decode_fields, encode_fields};

impl<T: Encode + ?Sized> Encode for &T {
    fn encode(&self, out: &mut Vec<u8>) {
        (**self).encode(out);
    }
}

impl Encode for bool {
    fn encode(&self, out: &mut Vec<u8>) {
        out.push(u8::from(*self));
    }
}

impl Decode for bool {
    #[inline(always)]
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        [false, true].get(usize::from(input.read::<u8>()?)).copied().ok_or(Malformed)
    }
}

impl Encode for str {
    fn encode(&self, out: &mut Vec<u8>) {
        (self.len() as u32).encode(out);
        out.extend_from_slice(self.as_bytes());
    }
}

impl Decode for String {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        let length = input.length()?;
        let (text, rest) = input.0.split_at(length);
        input.0 = rest;
        str::from_utf8(text).map(str::to_owned).map_err(|_| Malformed)
    }
}

impl Encode for String {
    fn encode(&self, out: &mut Vec<u8>) {
        self.as_str().encode(out);
    }
}

impl Encode for Uuid {
    fn encode(&self, out: &mut Vec<u8>) {
        self.as_u64_pair().encode(out);
    }
}

impl Decode for Uuid {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        Ok(Self::from_u64_pair(input.read()?, input.read()?))
    }
}

impl Encode for Sender {
    fn encode(&self, out: &mut Vec<u8>) {
        match self {
            Self::Console => None,
            Self::Player(id) => Some(id),
        }
        .encode(out);
    }
}

impl Decode for Sender {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        Ok(input.read::<Option<Uuid>>()?.map_or(Self::Console, Self::Player))
    }
}

impl<T: Encode> Encode for Option<T> {
    fn encode(&self, out: &mut Vec<u8>) {
        self.is_some().encode(out);
        if let Some(value) = self {
            value.encode(out);
        }
    }
}

impl<T: Decode> Decode for Option<T> {
    #[inline(always)]
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        input.read::<bool>()?.then(|| input.read()).transpose()
    }
}

impl<T: Encode> Encode for [T] {
    fn encode(&self, out: &mut Vec<u8>) {
        (self.len() as u32).encode(out);
        self.iter().for_each(|element| element.encode(out));
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, out: &mut Vec<u8>) {
        self.as_slice().encode(out);
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        let mut elements = Self::new();
        input.read_list(&mut elements).map(|()| elements)
    }
}
