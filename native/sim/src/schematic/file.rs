//! Unpacks a schematic file, and tells it from the other formats that builds are saved in.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use fastnbt::ByteArray;
use flate2::read::GzDecoder;
use serde::Deserialize;
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::Unusable;

/// The limit for a file, both as it is and unpacked.
const MAX_BYTES: u64 = 32 << 20;
/// Far beyond a chest of shulker boxes of named items.
const MAX_DEPTH: u8 = 128;
const CONVERT: &str = "Load it in the game and save it with WorldEdit's //schem save, which writes a .schem file";

pub(super) struct Saved {
    /// Along x, y and z.
    pub size: [u16; 3],
    pub palette: BTreeMap<String, i32>,
    pub data: Vec<i8>,
}

/// The tags of all three versions. The third wraps them in `Schematic`, and has its palette in `Blocks`.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Tags {
    schematic: Option<Box<Tags>>,
    version: Option<i32>,
    /// Stored as signed numbers, and meant as unsigned ones.
    width: Option<i16>,
    height: Option<i16>,
    length: Option<i16>,
    palette: Option<BTreeMap<String, i32>>,
    block_data: Option<ByteArray>,
    blocks: Option<Blocks>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Blocks {
    palette: BTreeMap<String, i32>,
    data: ByteArray,
}

pub(super) fn read(path: &Path) -> Result<Saved, Unusable> {
    let bytes = unpack(path)?;
    let mut reader = fastnbt::de::Deserializer::from_bytes(&bytes, fastnbt::DeOpts::new());
    Depth(MAX_DEPTH).deserialize(&mut reader).map_err(Unusable::damaged)?;
    let names: BTreeMap<String, IgnoredAny> = fastnbt::from_bytes(&bytes).map_err(Unusable::damaged)?;
    let other = |format: &str| Unusable { cause: format!("is {format}"), remedy: CONVERT };
    for (tag, format) in [
        ("Materials", "in the MCEdit format (.schematic) of Minecraft 1.12 and before"),
        ("Regions", "in Litematica's format (.litematic)"),
        ("size", "a structure block's file (.nbt)"),
    ] {
        if names.contains_key(tag) {
            return Err(other(format));
        }
    }
    let mut tags: Tags = fastnbt::from_bytes(&bytes).map_err(Unusable::damaged)?;
    let tags = tags.schematic.take().map_or(tags, |inner| *inner);
    let (Some(x), Some(y), Some(z)) = (tags.width, tags.height, tags.length) else {
        return Err(other("not a Sponge schematic"));
    };
    if let Some(version @ 4..) = tags.version {
        let cause = format!("is a Sponge schematic of version {version}, and only 1 to 3 can be read");
        return Err(Unusable { cause, remedy: "Save it with //schem save NAME sponge.3" });
    }
    let older = tags.palette.zip(tags.block_data).map(|(palette, data)| Blocks { palette, data });
    let Blocks { palette, data } = tags.blocks.or(older).ok_or_else(|| other("a schematic without named blocks"))?;
    if palette.len() > usize::from(u16::MAX) {
        return Err(Unusable::too_large("has more than 65,535 different blocks".to_owned()));
    }
    Ok(Saved { size: [x, y, z].map(|side| side as u16), palette, data: data.into_inner() })
}

fn unpack(path: &Path) -> Result<Vec<u8>, Unusable> {
    let unreadable =
        |cause: String| Unusable { cause, remedy: "Give the path of a .schem file, from the scene's folder" };
    let opened = path.metadata().and_then(|it| it.is_file().then(|| File::open(path)).transpose());
    let file = match opened {
        Ok(Some(file)) => file,
        Ok(None) => return Err(unreadable("is not a file".to_owned())),
        Err(error) if error.kind() == ErrorKind::NotFound => return Err(unreadable("does not exist".to_owned())),
        Err(error) => return Err(unreadable(format!("cannot be read: {error}"))),
    };
    let packed = limited(file)?;
    if !packed.starts_with(&[0x1f, 0x8b]) {
        return Err(Unusable { cause: "is not a schematic, which is packed with gzip".to_owned(), remedy: CONVERT });
    }
    limited(GzDecoder::new(&packed[..]))
}

fn limited(reader: impl Read) -> Result<Vec<u8>, Unusable> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(Unusable::damaged)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Unusable::too_large(format!("holds more than the limit of {} MB", MAX_BYTES >> 20)));
    }
    Ok(bytes)
}

/// Walks over a value that may nest this much deeper. It goes first because the library's own way of skipping a tag
/// recurses without a limit, and panics on a malformed list.
#[derive(Clone, Copy)]
struct Depth(u8);

impl Depth {
    fn inner<E: de::Error>(self) -> Result<Self, E> {
        self.0.checked_sub(1).map(Self).ok_or_else(|| E::custom("its tags nest too deeply"))
    }
}

impl<'de> DeserializeSeed<'de> for Depth {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<(), D::Error> {
        reader.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Depth {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a tag")
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E>(self, _: &str) -> Result<(), E> {
        Ok(())
    }

    fn visit_bytes<E>(self, _: &[u8]) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(self.inner()?)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut tags: A) -> Result<(), A::Error> {
        while tags.next_entry_seed(self, self.inner()?)?.is_some() {}
        Ok(())
    }
}
