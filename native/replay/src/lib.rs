//! A replay: what pets did, with the blocks and everyone's positions, packed into one web page that needs no network.
//!
//! The page is built from `web/`, whose `src/recording/format.ts` describes the data that is written here.

mod actor;
mod event;
mod land;

use std::io::{self, Write};

use base64::prelude::BASE64_STANDARD;
use base64::read::DecoderReader;
use base64::write::EncoderWriter;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::value::RawValue;

use actor::Actor;
pub use actor::{Pose, Role};
pub use event::{Event, Names, Tone};
pub use land::{BlockId, Land};

const PAGE: &str = include_str!("../generated/page.html");

/// What a page says about itself.
#[derive(Serialize)]
pub struct Heading {
    pub title: String,
    pub about: String,
    /// The last tick.
    pub ticks: u64,
}

/// Someone's number in a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActorId(usize);

/// Everything that a page shows. Whatever is added must come in the order of its ticks.
#[derive(Serialize)]
pub struct Recording {
    pub heading: Heading,
    pub land: Land,
    actors: Vec<Actor>,
    /// Each different event, once.
    events: Vec<Box<RawValue>>,
    log: Log,
    #[serde(skip)]
    numbers: FxHashMap<String, usize>,
    #[serde(skip)]
    bytes: usize,
}

/// What happened, in columns, which compress better than rows.
#[derive(Default, Serialize)]
struct Log {
    /// Ticks since the entry before.
    gaps: Vec<u64>,
    /// -1 for no pet.
    pets: Vec<i32>,
    events: Vec<usize>,
    #[serde(skip)]
    tick: u64,
}

impl Recording {
    pub fn new(heading: Heading) -> Self {
        let (land, log, numbers) = Default::default();
        Self { heading, land, actors: Vec::new(), events: Vec::new(), log, numbers, bytes: 0 }
    }

    /// `kind` is a pet's species, or anyone else's entity type.
    pub fn add_actor(&mut self, name: &str, role: Role, kind: &str) -> ActorId {
        self.bytes += size_of::<Actor>() + name.len() + kind.len();
        self.actors.push(Actor::new(name, role, kind));
        ActorId(self.actors.len() - 1)
    }

    /// Says where someone is after a tick; `None` is out of sight. Only a change takes room.
    pub fn place(&mut self, tick: u64, actor: ActorId, pose: Option<Pose>) {
        self.bytes += self.actors[actor.0].place(tick, pose);
    }

    pub fn note(&mut self, tick: u64, pet: Option<ActorId>, event: &Event) {
        match (event, pet) {
            (Event::Path { points }, Some(pet)) => return self.bytes += self.actors[pet.0].plan(tick, points),
            (Event::Reset, Some(pet)) => self.bytes += self.actors[pet.0].plan(tick, &[]),
            _ => {}
        }
        let json = serde_json::value::to_raw_value(event).expect("an event has only text, numbers and lists");
        let number = self.numbers.get(json.get()).copied().unwrap_or_else(|| {
            self.bytes += 2 * json.get().len();
            self.numbers.insert(json.get().to_owned(), self.events.len());
            self.events.push(json);
            self.events.len() - 1
        });
        self.bytes += 20;
        self.log.gaps.push(tick.saturating_sub(self.log.tick));
        self.log.pets.push(pet.map_or(-1, |pet| pet.0 as i32));
        self.log.events.push(number);
        self.log.tick = self.log.tick.max(tick);
    }

    /// About how much memory it takes. Its data takes less on a page.
    pub fn bytes(&self) -> usize {
        self.bytes + self.land.bytes()
    }

    /// Writes the whole page. The data goes in as gzip in Base64, so no text in it can be taken for markup.
    pub fn write_page(&self, out: &mut dyn Write) -> io::Result<()> {
        let (before, after) = PAGE.rsplit_once("{{data}}").expect("the page has a place for its data");
        out.write_all(before.as_bytes())?;
        let packer = GzEncoder::new(EncoderWriter::new(out, &BASE64_STANDARD), Compression::default());
        let mut json = io::BufWriter::new(packer);
        serde_json::to_writer(&mut json, self)?;
        json.into_inner()?.finish()?.finish()?.write_all(after.as_bytes())
    }
}

/// The data of a page that [`Recording::write_page`] wrote.
pub fn data_of(page: &str) -> io::Result<serde_json::Value> {
    let (_, rest) = page.split_once(r#"<script id="data" type="text/plain">"#).ok_or(io::ErrorKind::InvalidData)?;
    let packed = rest.split('<').next().unwrap_or_default().as_bytes();
    let json = GzDecoder::new(DecoderReader::new(packed, &BASE64_STANDARD));
    Ok(serde_json::from_reader(io::BufReader::new(json))?)
}
