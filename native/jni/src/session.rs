//! One engine, and the downcalls that drive it.

use std::collections::HashSet;

use petmind_engine::pets::{PERMISSIONS, SUBCOMMANDS};
use petmind_engine::world::{Event, Host, Level, Sender};
use petmind_engine::{Engine, Options};

use crate::frame::Frame;
use crate::handles::Refusal;
use crate::host::{JavaHost, Transport};
use crate::protocol::Downcall;
use crate::wire::{Decode, Encode, Malformed, Reader};

/// How many different host failures are logged before the console is spared the rest.
const MOST_FAULTS_LOGGED: usize = 64;

/// A downcall, copied out of the buffer that its upcalls will reuse.
pub struct Message {
    frame: Frame,
    call: Call,
}

enum Call {
    Start {
        data_folder: String,
    },
    Tick(Vec<Event>),
    Command(Sender, Vec<String>),
    Complete(Sender, Vec<String>),
    Shutdown,
    #[cfg(feature = "testing")]
    Probe(Vec<Event>),
}

impl Decode for Message {
    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {
        let (downcall, frame) = input.read()?;
        let call = match downcall {
            Downcall::Start => Call::Start { data_folder: input.read()? },
            Downcall::Tick => Call::Tick(input.read()?),
            Downcall::Command => Call::Command(input.read()?, input.read()?),
            Downcall::Complete => Call::Complete(input.read()?, input.read()?),
            Downcall::Shutdown => Call::Shutdown,
            #[cfg(feature = "testing")]
            Downcall::Probe => Call::Probe(input.read()?),
            #[cfg(not(feature = "testing"))]
            Downcall::Probe => return Err(Malformed),
        };
        Ok(Self { frame, call })
    }
}

/// What a handle stands for.
#[derive(Default)]
pub struct Session {
    engine: Option<Engine>,
    logged_faults: HashSet<String>,
}

impl Session {
    /// Runs one downcall and gives its reply: the call's own answer, and then the motions.
    pub fn run(&mut self, message: Message, transport: &mut dyn Transport) -> Result<Vec<u8>, Refusal> {
        let host = &mut JavaHost::new(message.frame, transport);
        let mut reply = Vec::new();
        match (message.call, &mut self.engine) {
            (Call::Start { data_folder }, None) => {
                self.engine = Some(Engine::start(Options::server(data_folder.into(), petmind_store::open), host));
                let permissions: Vec<_> = PERMISSIONS.iter().map(|p| (p.node, p.everyone, p.description)).collect();
                (permissions, SUBCOMMANDS).encode(&mut reply);
            }
            (Call::Tick(events), Some(engine)) => engine.tick(host, &events),
            #[cfg(feature = "bench")]
            (Call::Command(Sender::Console, args), Some(engine))
                if args.first().is_some_and(|word| word == "bench") =>
            {
                crate::bench::run(engine, host, &args[1..]);
            }
            (Call::Command(sender, args), Some(engine)) => engine.command(host, sender, &args),
            (Call::Complete(sender, args), Some(engine)) => engine.complete(host, sender, &args).encode(&mut reply),
            (Call::Shutdown, Some(engine)) => engine.shutdown(host),
            #[cfg(feature = "testing")]
            (Call::Probe(events), _) => crate::probe::run(host, &events).encode(&mut reply),
            _ => return Err(Refusal::OutOfOrder),
        }
        self.log_untaken_fault(host);
        host.frame.encode_motions(&mut reply);
        Ok(reply)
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
