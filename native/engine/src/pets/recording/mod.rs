//! `/fmm record`: a replay of a pet on a running server. There is one at a time, and between them nothing is done.

mod blocks;
mod entities;
mod files;
mod take;

use std::io;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use take::{Ending, Take};

use crate::pets::bodies::Bodies;
use crate::pets::messages::{Message, message};
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::world::{Host, Level, PetId, Uuid};

pub const DEFAULT_SECONDS: u64 = 30;
const MAX_SECONDS: u64 = 300;

/// What a player has asked for.
pub struct Order<'a> {
    pub player: Uuid,
    pub pet: PetId,
    pub seconds: u64,
    /// The plugin's folder, which a scene does not have.
    pub data_folder: Option<&'a Path>,
}

#[derive(Default)]
pub struct Recorder {
    /// With the file that it goes to.
    taking: Option<(Box<Take>, PathBuf)>,
    writing: Option<JoinHandle<io::Result<PathBuf>>>,
    /// Who asked for the latest.
    player: Uuid,
}

impl Recorder {
    pub fn start(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &Registry,
        bodies: &mut Bodies,
        order: &Order<'_>,
    ) -> Result<(), Message> {
        if !(1..=MAX_SECONDS).contains(&order.seconds) {
            return Err(message!(RecordingLength, limit = MAX_SECONDS));
        }
        if self.taking.is_some() || self.writing.is_some() {
            return Err(message!(RecordingBusy));
        }
        let file = files::path(order.data_folder.ok_or_else(|| message!(RecordingNeedsServer))?, server.now());
        let take = Take::start(host, server, registry, bodies, order.pet, order.seconds * 20);
        server.tell(host, order.player, message!(RecordingStarted, pet = take.title(), seconds = order.seconds));
        (self.taking, self.player) = (Some((Box::new(take), file)), order.player);
        Ok(())
    }

    /// Takes in a tick, after the pets' turns.
    pub fn tick(&mut self, host: &mut dyn Host, server: &Server, bodies: &mut Bodies) {
        if let Some(ending) = self.taking.as_mut().and_then(|(take, _)| take.tick(host, server, bodies)) {
            match ending {
                Ending::Time => {}
                Ending::Size => server.tell(host, self.player, message!(RecordingFull)),
                Ending::PetGone => server.tell(host, self.player, message!(RecordingPetGone)),
            }
            self.write(host, server, bodies);
        }
        if self.writing.as_ref().is_some_and(JoinHandle::is_finished) {
            self.report(host, server);
        }
    }

    /// Saves what there is, and waits for the file.
    pub fn close(&mut self, host: &mut dyn Host, server: &Server, bodies: &mut Bodies) {
        self.write(host, server, bodies);
        self.report(host, server);
    }

    fn write(&mut self, host: &mut dyn Host, server: &Server, bodies: &mut Bodies) {
        let Some((take, file)) = self.taking.take() else { return };
        let recording = take.finish(host, bodies);
        let writer = thread::Builder::new().name("petmind-recording".into());
        match writer.spawn(move || files::save(&recording, &file).map(|()| file)) {
            Ok(writing) => self.writing = Some(writing),
            Err(cause) => self.fail(host, server, &cause),
        }
    }

    fn report(&mut self, host: &mut dyn Host, server: &Server) {
        let Some(writing) = self.writing.take() else { return };
        match writing.join().unwrap_or_else(|_| Err(io::Error::other("its writer panicked"))) {
            Ok(file) => {
                host.log(Level::Info, &format!("A recording is in {}.", file.display()));
                server.tell(host, self.player, message!(RecordingSaved, file = file.display().to_string()));
            }
            Err(cause) => self.fail(host, server, &cause),
        }
    }

    fn fail(&self, host: &mut dyn Host, server: &Server, cause: &io::Error) {
        host.log(Level::Warning, &format!("A recording cannot be written: {cause}"));
        server.tell(host, self.player, message!(RecordingFailed, cause = cause.to_string()));
    }
}
