//! One engine, and the downcalls that drive it.

use std::collections::HashSet;

use petmind_engine::pets::storage::Backlog;
use petmind_engine::pets::{PERMISSIONS, SUBCOMMANDS};
use petmind_engine::world::{Host, Level};
use petmind_engine::{Engine, GiftOrder, Options};

use crate::downcall::Downcall;
use crate::frame::Frame;
use crate::handles::BridgeError;
use crate::host::{JavaHost, Transport};
use crate::wire::{Encode, Reader};

/// How many different host failures are logged before the console is spared the rest.
const MOST_FAULTS_LOGGED: usize = 64;

/// What a handle stands for.
#[derive(Default)]
pub struct Session {
    engine: Option<Engine>,
    logged_faults: HashSet<String>,
    /// The game as the last downcall left it.
    last_frame: Frame,
}

// SAFETY: an engine is not `Send` because its parts share `Rc`s and a Lua state among themselves. A session makes its
// engine, hands out none of those, and the engine keeps none in a static or a thread-local, so they all change threads
// together. Lua's state is tied to no thread, and the stores are `Send` by themselves.
unsafe impl Send for Session {}

impl Session {
    /// Takes in the frame at the start of a message, and gives the downcall that follows it.
    pub fn read(&mut self, message: &[u8]) -> Result<Downcall, BridgeError> {
        let mut input = Reader(message);
        self.last_frame.read(&mut input).and_then(|()| input.finish()).map_err(|_| BridgeError::Malformed)
    }

    /// Runs one downcall and gives its reply: the call's own answer, and then the motions.
    pub fn run(&mut self, downcall: Downcall, transport: &mut dyn Transport) -> Result<Vec<u8>, BridgeError> {
        let host = &mut JavaHost::new(std::mem::take(&mut self.last_frame), Some(transport));
        let mut reply = Vec::new();
        match (downcall, &mut self.engine) {
            (Downcall::Start { data_folder }, None) => {
                self.engine = Some(Engine::start(Options::server(data_folder.into(), petmind_store::open), host));
                let permissions: Vec<_> = PERMISSIONS.iter().map(|p| (p.node, p.everyone, p.description)).collect();
                (permissions, SUBCOMMANDS).encode(&mut reply);
            }
            (Downcall::Tick { events }, Some(engine)) => engine.tick(host, &events),
            #[cfg(feature = "bench")]
            (Downcall::Command { sender: petmind_engine::world::Sender::Console, words }, Some(engine))
                if words.first().is_some_and(|word| word == "bench") =>
            {
                crate::bench::run(engine, host, &words[1..]);
            }
            (Downcall::Command { sender, words }, Some(engine)) => engine.command(host, sender, &words),
            (Downcall::Complete { sender, words }, Some(engine)) => {
                engine.complete(host, sender, &words).encode(&mut reply)
            }
            (Downcall::Watch, Some(engine)) => engine.watch(host),
            (Downcall::Give { player, species, variant, order }, Some(engine)) => {
                let mut gift = GiftOrder::new(player, &species);
                (gift.variant, gift.order) = (variant, order);
                let given = engine.give(host, &gift);
                (given.as_ref().ok(), given.as_ref().err()).encode(&mut reply);
            }
            (Downcall::Shutdown, Some(engine)) => engine.shutdown(host),
            #[cfg(feature = "testing")]
            (Downcall::Probe { events }, _) => crate::probe::run(host, &events).encode(&mut reply),
            _ => return Err(BridgeError::OutOfOrder),
        }
        self.log_untaken_fault(host);
        host.frame.encode_motions(&mut reply);
        self.last_frame = std::mem::take(&mut host.frame);
        Ok(reply)
    }

    pub fn backlog(&self) -> Option<Backlog> {
        self.engine.as_ref()?.backlog()
    }

    /// Shuts the engine down on what it last knew of the game, and gives the warnings that it could not log.
    pub fn stop_without_host(&mut self) -> Vec<String> {
        let mut host = JavaHost::new(std::mem::take(&mut self.last_frame), None);
        self.engine.iter_mut().for_each(|engine| engine.shutdown(&mut host));
        host.warnings
    }

    /// The engine reports the failures that a module ran into. This reports the others, once per first line.
    fn log_untaken_fault(&mut self, host: &mut JavaHost<'_>) {
        let Some(fault) = host.take_fault() else { return };
        let headline = fault.lines().next().unwrap_or_default();
        if self.logged_faults.len() < MOST_FAULTS_LOGGED && self.logged_faults.insert(headline.to_owned()) {
            host.log(Level::Warning, &format!("A call to the server failed, and is logged only once: {fault}"));
        }
    }
}
