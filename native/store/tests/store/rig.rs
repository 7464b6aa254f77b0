//! A server with a real store.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use mysql::prelude::Queryable;
use parking_lot::{Mutex, MutexGuard};
use petmind_engine::content::Folder;
use petmind_engine::pets::storage::{Job, Reply, StoreError};
use petmind_engine::pets::{Config, Database, Login, MemoryStore, PetRecord, SIMULATED_START, Store, Tls};
use petmind_engine::{Engine, Options, Setup};
use petmind_sim::Simulation;
use tempfile::TempDir;

/// A database for one test.
pub struct Place {
    pub database: Database,
    pub folder: TempDir,
    /// Takes the database's place, for the rules of a network without one.
    memory: Option<MemoryStore>,
    _turn: Option<MutexGuard<'static, ()>>,
}

impl Place {
    pub fn sqlite() -> Self {
        Self { database: Database::Sqlite, folder: tempfile::tempdir().unwrap(), memory: None, _turn: None }
    }

    pub fn memory() -> Self {
        Self { memory: Some(MemoryStore::shared()), ..Self::sqlite() }
    }

    /// The test database, emptied.
    pub fn mysql() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock();
        let tables = "petmind_pets, petmind_owners, petmind_receipts, petmind_sessions, petmind_schema";
        connect().query_drop(format!("DROP TABLE IF EXISTS {tables}")).unwrap();
        Self { database: Database::Mysql(login()), _turn: Some(turn), ..Self::sqlite() }
    }

    pub fn file(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    /// A running server on which Alex is online and Sam is not.
    pub fn server(&self, id: &str) -> Server {
        let mut server = Server::stopped(&self.database, self.folder.path(), id);
        server.memory = self.memory.clone();
        server.boot();
        server
    }
}

fn url() -> mysql::Opts {
    let url = std::env::var("PETMIND_TEST_MYSQL_URL").expect("PETMIND_TEST_MYSQL_URL is set, as database.sh does");
    mysql::Opts::from_url(&url).expect("PETMIND_TEST_MYSQL_URL is a mysql:// URL")
}

pub fn login() -> Login {
    let (url, text) = (url(), |part: Option<&str>| part.unwrap_or_default().to_owned());
    Login {
        host: url.get_ip_or_hostname().into_owned(),
        port: url.get_tcp_port(),
        database: text(url.get_db_name()),
        user: text(url.get_user()),
        password: text(url.get_pass()),
        tls: Tls::Off,
        certificate: String::new(),
    }
}

pub fn connect() -> mysql::Conn {
    mysql::Conn::new(mysql::OptsBuilder::from_opts(url()).prefer_socket(false)).unwrap()
}

/// How one server's line to the store behaves.
#[derive(Default)]
pub struct Line {
    /// For how many polls an outcome is held back.
    pub lag: Cell<u32>,
    pub cut: Cell<bool>,
    /// The next batch is applied, and reported as failed.
    pub lose_reply: Cell<bool>,
}

/// Waits for each job, so that a test counts ticks and never depends on how busy the machine is.
struct Paced {
    store: Box<dyn Store>,
    line: Rc<Line>,
    polls: u32,
    sent: bool,
}

impl Store for Paced {
    fn is_shared(&self) -> bool {
        self.store.is_shared()
    }

    fn submit(&mut self, job: Job) {
        (self.polls, self.sent) = (self.line.lag.get(), !self.line.cut.get());
        if self.sent {
            self.store.submit(job);
        }
    }

    fn outcome(&mut self, patience: Duration) -> Option<Result<Vec<Reply>, StoreError>> {
        if self.polls > 0 && patience.is_zero() {
            self.polls -= 1;
            return None;
        }
        let outcome =
            std::mem::take(&mut self.sent).then(|| self.store.outcome(Duration::from_secs(300)).expect("an answer"));
        Some(outcome.filter(|_| !self.line.lose_reply.take()).unwrap_or(Err(StoreError("the line is cut".to_owned()))))
    }

    fn reload(&mut self, database: &Database) {
        self.store.reload(database);
    }
}

/// What a killed server had sent arrives before anything that the test does next.
impl Drop for Paced {
    fn drop(&mut self) {
        if self.sent {
            self.store.outcome(Duration::from_secs(300));
        }
    }
}

pub struct Server {
    pub sim: Simulation,
    pub config: Config,
    pub line: Rc<Line>,
    /// The clock at the next boot.
    pub time: u64,
    /// Whether the settings come from the folder's `config.yml`, in place of `config`, and minds are traced.
    pub reads_files: bool,
    folder: PathBuf,
    memory: Option<MemoryStore>,
}

impl Server {
    pub fn stopped(database: &Database, folder: &Path, id: &str) -> Self {
        let scene = "players: [{ name: Alex, at: [0.5, 64, 0.5] }, { name: Sam, at: [9.5, 64, 0.5], online: false }]";
        let mut sim = Simulation::new(scene, &[]);
        sim.engine.shutdown(&mut sim.world);
        let config = Config { database: database.clone(), server_id: id.to_owned(), ..Config::default() };
        Self {
            sim,
            config,
            line: Rc::default(),
            time: SIMULATED_START,
            reads_files: false,
            folder: folder.to_owned(),
            memory: None,
        }
    }

    /// Starts an engine. One that is running is dropped with no chance to save, as by a kill.
    pub fn boot(&mut self) -> &mut Self {
        let bodies: Vec<_> = self.sim.world.creatures().filter_map(|it| Some(it.puppet()?.slot)).collect();
        bodies.into_iter().for_each(|body| petmind_engine::world::Bodies::remove(&mut self.sim.world, body));
        self.sim.engine = Simulation::new("{}", &[]).engine;
        let (folder, line, memory) = (self.folder.clone(), Rc::clone(&self.line), self.memory.clone());
        let open_store = Rc::new(move |database: &Database| {
            let store = memory.clone().map_or_else(|| petmind_store::open(database, &folder), |it| Box::new(it));
            Box::new(Paced { store, line: Rc::clone(&line), polls: 0, sent: false }) as Box<dyn Store>
        });
        // Each boot of each server draws its own ids.
        let seed = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0);
        let simulated = Options::simulated(self.config.clone(), Folder::default(), MemoryStore::default(), seed);
        let setup = if self.reads_files { Setup::Server(self.folder.clone()) } else { simulated.setup.clone() };
        self.sim.world.refresh();
        self.sim.engine = Engine::start(
            Options { setup, open_store, tracing: self.reads_files, start_time: Some(self.time), ..simulated },
            &mut self.sim.world,
        );
        self.sim.run(1);
        self
    }

    pub fn stop(&mut self) -> &mut Self {
        self.sim.engine.shutdown(&mut self.sim.world);
        self
    }

    pub fn act(&mut self, event: &str) -> &mut Self {
        self.sim.cue(event).run(1);
        self
    }

    pub fn run(&mut self, ticks: u64) -> &mut Self {
        self.sim.run(ticks);
        self
    }

    /// Types a command at the console, and gives the answer.
    pub fn console(&mut self, command: &str) -> String {
        let answer = self.sim.command("console", &format!("/fmm {command}")).join("\n");
        self.run(1);
        answer
    }

    /// The owned pets in memory, oldest first.
    pub fn pets(&self) -> Vec<PetRecord> {
        let mut pets: Vec<_> = self.sim.engine.pets().filter(|pet| pet.owner.is_some()).cloned().collect();
        pets.sort_by_key(|pet| (pet.since, pet.id));
        pets
    }

    pub fn bodies(&self) -> usize {
        self.sim.world.pets().count()
    }

    pub fn warnings(&self) -> String {
        self.sim.trace().warnings().join("\n")
    }

    /// Has a player use a name tag on the first pet that this server saw.
    pub fn rename(&mut self, player: &str, name: &str) -> &mut Self {
        self.act(&format!(
            "{{ player: {player}, click: trail_fox-1, holding: {{ item: name_tag, name: \"{name}\" }} }}"
        ))
    }
}

/// Makes a test of each function for each kind of [`Place`].
macro_rules! on_each {
    ($places:tt: $($test:ident),* $(,)?) => { $($crate::rig::on_each!(@one $test $places);)* };
    (@one $test:ident [$($place:ident),*]) => {
        mod $test {$($crate::rig::on_each!(@on $test $place);)*}
    };
    (@on $test:ident mysql) => {
        #[test]
        #[ignore = "needs a MySQL or MariaDB server"]
        fn mysql() {
            super::$test(&$crate::rig::Place::mysql());
        }
    };
    (@on $test:ident $place:ident) => {
        #[test]
        fn $place() {
            super::$test(&$crate::rig::Place::$place());
        }
    };
}
pub(crate) use on_each;
