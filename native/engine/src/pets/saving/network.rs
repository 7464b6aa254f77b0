//! What is known of the other servers on a shared store.

use std::collections::BTreeMap;

use crate::pets::storage::ServerRow;
use crate::world::{Host, Level, Uuid};

/// A session that has not changed for this many of our beats has crashed, and its leases end.
const SILENT_BEATS: u32 = 10;

/// Silence is counted in our own successful beats, so no two clocks are compared, and an outage of the database ends
/// nobody's leases.
#[derive(Default)]
pub struct Network {
    others: BTreeMap<Uuid, (ServerRow, u32)>,
    warned_of_twin: bool,
}

impl Network {
    /// The sessions that have crashed.
    pub fn silent(&self) -> Vec<ServerRow> {
        self.others.values().filter(|(_, beats)| *beats >= SILENT_BEATS).map(|(row, _)| row.clone()).collect()
    }

    pub fn forget(&mut self) {
        self.others.clear();
    }

    pub fn on_beat(&mut self, host: &mut dyn Host, server_id: &str, others: Vec<ServerRow>) {
        let before = std::mem::take(&mut self.others);
        for row in others {
            let earlier = before.get(&row.session);
            let alive = earlier.is_some_and(|(earlier, _)| earlier.beat != row.beat);
            if alive && row.server == server_id && !std::mem::replace(&mut self.warned_of_twin, true) {
                let text = format!(
                    "Another server on this database has the serverId '{server_id}'. Give each its own in config.yml."
                );
                host.log(Level::Warning, &text);
            }
            let silent = earlier.filter(|_| !alive).map_or(0, |(_, beats)| beats + 1);
            self.others.insert(row.session, (row, silent));
        }
    }
}
