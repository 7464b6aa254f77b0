//! One pet's turn: which callbacks are due, who holds which control, and what happens when time runs out.

mod calls;
mod grid;
mod handlers;
mod load;
mod passes;
mod routing;
mod scheduler;
mod standing;
mod templates;
mod tracing;

pub use load::Load;
pub use routing::deliver_events;
pub use scheduler::{Scheduler, TurnResult};
pub use templates::{Sharing, Templates};
pub use tracing::{trace_afresh, trace_waking};
