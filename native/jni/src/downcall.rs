//! What Java asks of the engine. `cargo xtask bridge` reads this file, and `Engine.java` writes each variant's fields.

use petmind_engine::world::{Event, Sender, Uuid};

/// What follows the frame in a message to the engine.
pub enum Downcall {
    Start {
        data_folder: String,
    },
    Tick {
        events: Vec<Event>,
    },
    Command {
        sender: Sender,
        words: Vec<String>,
    },
    Complete {
        sender: Sender,
        words: Vec<String>,
    },
    Watch,
    Give {
        player: Uuid,
        species: String,
        variant: Option<String>,
        order: Option<String>,
    },
    Shutdown,
    /// Makes upcalls with fixed arguments. Only a build with the `testing` feature answers it.
    #[cfg_attr(not(feature = "testing"), expect(dead_code, reason = "only the probe reads these events"))]
    Probe {
        events: Vec<Event>,
    },
}

#[cfg(test)]
mod tests {
    use petmind_engine::world::{Climate, Entity};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::frame::Frame;
    use crate::wire::{Encode, Malformed, Reader};

    fn bytes(value: impl Encode) -> Vec<u8> {
        let mut out = Vec::new();
        value.encode(&mut out);
        out
    }

    #[test]
    fn a_message_cut_anywhere_or_with_a_tail_is_refused() {
        let player = Uuid::from_u128(7);
        let mut message = bytes((1u32, 0u8, player, "Ænne"));
        let whole = Reader(&message).finish::<Vec<Event>>();
        assert_eq!(whole, Ok(vec![Event::Joined { player, name: "Ænne".into() }]));
        for end in 0..message.len() {
            assert_eq!(Reader(&message[..end]).finish::<Vec<Event>>(), Err(Malformed));
        }
        message.push(0);
        assert_eq!(Reader(&message).finish::<Vec<Event>>(), Err(Malformed));
    }

    #[test]
    fn a_huge_length_is_refused_without_allocating() {
        assert_eq!(Reader(&bytes(u32::MAX)).finish::<Vec<Entity>>(), Err(Malformed));
        assert_eq!(Reader(&bytes(u32::MAX)).finish::<String>(), Err(Malformed));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        /// Mostly zeros and ones, which pass for lengths and flags and so lead deep into the decoders.
        #[test]
        fn noise_never_panics_a_decoder(noise in prop::collection::vec(prop_oneof![12 => Just(0u8), 3 => Just(1u8), 1 => any::<u8>()], 0..400)) {
            let _ = Frame::default().read(&mut Reader(&noise));
            let _ = Reader(&noise).read::<Downcall>();
            let _ = Reader(&noise).read::<Vec<Entity>>();
            let _ = Reader(&noise).read::<Option<Climate>>();
        }
    }
}
