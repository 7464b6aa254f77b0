//! A relay on loopback in front of the test database, which counts and delays what passes.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;
use std::time::Duration;

use petmind_engine::pets::Login;

use crate::rig::login;

#[derive(Default)]
struct State {
    connections: AtomicUsize,
    round_trips: AtomicUsize,
    /// Whether the client has spoken since the database last did.
    asked: AtomicBool,
    silent: AtomicBool,
}

pub struct Proxy {
    /// The test account, by way of the proxy.
    pub login: Login,
    state: Arc<State>,
}

impl Proxy {
    /// Each round trip takes `latency` longer.
    pub fn start(latency: Duration) -> Self {
        let (listener, state) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::<State>::default());
        let (database, port, shared) = (login(), listener.local_addr().unwrap().port(), Arc::clone(&state));
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                shared.connections.fetch_add(1, SeqCst);
                let server = TcpStream::connect((database.host.as_str(), database.port)).unwrap();
                let (up, down) = (Arc::clone(&shared), Arc::clone(&shared));
                relay(&client, &server, move || {
                    up.asked.store(true, SeqCst);
                    true
                });
                relay(&server, &client, move || {
                    if down.asked.swap(false, SeqCst) {
                        down.round_trips.fetch_add(1, SeqCst);
                        thread::sleep(latency);
                    }
                    !down.silent.load(SeqCst)
                });
            }
        });
        Self { login: Login { host: "127.0.0.1".to_owned(), port, ..login() }, state }
    }

    pub fn connections(&self) -> usize {
        self.state.connections.load(SeqCst)
    }

    /// The round trips since the last call.
    pub fn take_round_trips(&self) -> usize {
        self.state.round_trips.swap(0, SeqCst)
    }

    /// From now on, nothing that the database says arrives, not even that it has hung up.
    pub fn fall_silent(&self) {
        self.state.silent.store(true, SeqCst);
    }
}

/// Copies on a thread of its own. `passes` is asked before each piece, and before the end is passed on.
fn relay(from: &TcpStream, to: &TcpStream, passes: impl Fn() -> bool + Send + 'static) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    thread::spawn(move || -> io::Result<()> {
        to.set_nodelay(true)?;
        let mut buffer = vec![0; 1 << 16];
        loop {
            let count = from.read(&mut buffer).unwrap_or(0);
            match (count, passes()) {
                (0, true) => return to.shutdown(Shutdown::Both),
                (0, false) => return Ok(()),
                (_, true) => to.write_all(&buffer[..count])?,
                (_, false) => {}
            }
        }
    });
}
