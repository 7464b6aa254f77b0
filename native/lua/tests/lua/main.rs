//! The wrapper from outside: its library against stock Lua's, and its collector under load.

mod collector;
mod oracle;

use petmind_lua::{Fault, NativeCall, NativeResult, Natives};

/// An API whose every member waits.
struct Waiting(fastrand::Rng);

impl Natives for Waiting {
    fn member<'s>(&mut self, _: u16, _: &NativeCall<'s>) -> NativeResult<'s> {
        Err(Fault::Yield)
    }

    fn print(&mut self, _: &str) {}

    fn random(&mut self) -> &mut fastrand::Rng {
        &mut self.0
    }
}
