//! `/fmm`: finding a command and checking who may run it, and what each one does.

pub mod authors;
pub mod handovers;
pub mod help;
pub mod importing;
mod invocation;
pub mod marches;
pub mod passports;
pub mod report;
pub mod settings;
pub mod stored;
mod table;
pub mod wildlife;

pub use invocation::{CommandResult, Invocation};
pub use table::{Action, SUBCOMMANDS};

use crate::content::Diagnostic;
use crate::pets::messages::{Messages, message};
use crate::pets::ranks;
use crate::world::{Host, Sender};

/// Whether this is `/fmm reload` from someone who may run it.
pub(crate) fn asks_for_reload(host: &mut dyn Host, sender: Sender, args: &[String]) -> bool {
    matches!(args, [word] if word.eq_ignore_ascii_case("reload")) && host.has_permission(sender, ranks::ADMIN)
}

/// Answers any other command while pets are off. Admins are told the cause.
pub(crate) fn say_off(host: &mut dyn Host, sender: Sender, cause: Option<&Diagnostic>) {
    let answer = match cause.filter(|_| host.has_permission(sender, ranks::ADMIN)) {
        Some(cause) => message!(OffCause, cause = cause.to_string()),
        None => message!(Off),
    };
    Messages::default().tell(host, sender, &answer);
}
