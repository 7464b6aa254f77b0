//! What minds write to the console, kept from flooding it.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::lua::Limit;
use crate::world::{Host, Level};

/// The most different names that are each warned about. A module can make names up without end.
const MAX_NAMED_WARNINGS: usize = 200;
/// The most failures that are shown of one module, which can make up its nodes' names too. Past the second number for
/// all modules, each gets only its first.
const MAX_FAILURES: (usize, usize) = (50, 500);
/// How many lines one module may print at once.
pub const PRINT_BURST: u64 = 20;
/// The most characters of a line.
const MAX_LINE: usize = 2500;

/// A budget that refills with time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance {
    /// The tick at which all that has been spent is paid back.
    repaid: u64,
}

impl Allowance {
    /// What is left after spending `count`; `None` when that would be more than `burst` at once, or more than one in
    /// `period` ticks for long.
    pub fn after(self, tick: u64, count: u64, burst: u64, period: u64) -> Option<Self> {
        let repaid = self.repaid.max(tick) + count * period;
        (repaid <= tick + burst * period).then_some(Self { repaid })
    }

    /// Spends one, if it can.
    pub fn spend(&mut self, tick: u64, burst: u64, period: u64) -> bool {
        self.after(tick, 1, burst, period).map(|left| *self = left).is_some()
    }
}

/// Something that is said once between two reloads.
#[derive(PartialEq, Eq, Hash)]
pub enum Topic {
    Failure { module: String, program: String, callback: String, limit: Option<Limit> },
    HostFault { species: String, call: String },
    UnknownName { species: String, name: String },
    UnlistedGift { item: String },
    Flood { module: String },
    ManyFailures { module: String },
}

#[derive(Default)]
pub struct Console {
    said: FxHashSet<Topic>,
    named_warnings: usize,
    /// How many have been shown: by module, and in all.
    failures: FxHashMap<String, usize>,
    all_failures: usize,
    printing: FxHashMap<String, Allowance>,
    all_printing: Allowance,
}

impl Console {
    pub fn warn_once(&mut self, host: &mut dyn Host, topic: Topic, text: impl FnOnce() -> String) {
        if !self.said.contains(&topic) && self.has_room(host, &topic) {
            self.said.insert(topic);
            host.log(Level::Warning, &one_line(&text()));
        }
    }

    /// Counts a new topic toward the limit on its kind.
    fn has_room(&mut self, host: &mut dyn Host, topic: &Topic) -> bool {
        match topic {
            Topic::UnknownName { .. } | Topic::UnlistedGift { .. } => {
                self.named_warnings = self.named_warnings.saturating_add(1);
                self.named_warnings <= MAX_NAMED_WARNINGS
            }
            Topic::Failure { module, .. } => {
                let shown = self.failures.entry(module.clone()).or_default();
                let room = *shown == 0 || (*shown < MAX_FAILURES.0 && self.all_failures < MAX_FAILURES.1);
                if room {
                    (*shown, self.all_failures) = (*shown + 1, self.all_failures + 1);
                } else if self.said.insert(Topic::ManyFailures { module: module.clone() }) {
                    let text =
                        format!("pet behavior module {module} has more failures; they are not shown until /fmm reload");
                    host.log(Level::Warning, &text);
                }
                room
            }
            // The content and the API have only so many of these.
            Topic::HostFault { .. } | Topic::Flood { .. } | Topic::ManyFailures { .. } => true,
        }
    }

    /// One `print` on a server. All pets of a module share 20 lines at once, and then one a second; all modules share
    /// 200, and then ten a second.
    pub fn print(&mut self, host: &mut dyn Host, tick: u64, module: &str, text: &str) {
        if !self.printing.entry(module.to_owned()).or_default().spend(tick, PRINT_BURST, 20) {
            if self.said.insert(Topic::Flood { module: module.to_owned() }) {
                host.log(Level::Info, &format!("[{module}] prints too often; about one line a second is shown"));
            }
        } else if self.all_printing.spend(tick, 200, 2) {
            host.log(Level::Info, &format!("[{module}] {}", one_line(text)));
        }
    }
}

/// Text from a module, which must not break a console line or send it escape or colour codes.
pub fn one_line(text: &str) -> String {
    text.chars().take(MAX_LINE).map(|c| if (c.is_control() && c != '\t') || c == '§' { ' ' } else { c }).collect()
}
