//! What minds write to the console, kept from flooding it.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::lua::Limit;
use crate::world::{Host, Level};

/// The most different names that are each warned about. A module can make names up without end.
const MAX_NAMED_WARNINGS: usize = 200;

/// A budget that refills with time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance {
    /// The tick at which all that has been spent is paid back.
    repaid: u64,
}

impl Allowance {
    /// Spends one, unless that would be more than `burst` at once or more than one in `period` ticks for long.
    pub fn spend(&mut self, tick: u64, burst: u64, period: u64) -> bool {
        let repaid = self.repaid.max(tick) + period;
        let allowed = repaid <= tick + burst * period;
        if allowed {
            self.repaid = repaid;
        }
        allowed
    }
}

/// Something that is said once between two reloads.
#[derive(PartialEq, Eq, Hash)]
pub enum Topic {
    Failure { program: String, callback: String, limit: Option<Limit> },
    HostFault { species: String, call: String },
    UnknownName { species: String, name: String },
    Flood { module: String },
}

#[derive(Default)]
pub struct Console {
    said: FxHashSet<Topic>,
    named_warnings: usize,
    printing: FxHashMap<String, Allowance>,
}

impl Console {
    pub fn warn_once(&mut self, host: &mut dyn Host, topic: Topic, text: impl FnOnce() -> String) {
        let named = matches!(topic, Topic::UnknownName { .. });
        if !(named && self.named_warnings == MAX_NAMED_WARNINGS) && self.said.insert(topic) {
            self.named_warnings += usize::from(named);
            host.log(Level::Warning, &text());
        }
    }

    /// One `print` on a server. All pets of a module share 20 lines at once, and then one a second.
    pub fn print(&mut self, host: &mut dyn Host, tick: u64, module: &str, text: &str) {
        if self.printing.entry(module.to_owned()).or_default().spend(tick, 20, 20) {
            host.log(Level::Info, &format!("[{module}] {}", one_line(text)));
        } else if self.said.insert(Topic::Flood { module: module.to_owned() }) {
            host.log(Level::Info, &format!("[{module}] prints too often; about one line a second is shown"));
        }
    }
}

/// Text from a module, which must not break a console line or send it escape codes.
pub fn one_line(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\t', " ")
}
