//! The paths that earlier releases had. New code has no use for anything here.

#[deprecated(note = "use `runtime`")]
pub mod api {
    pub use crate::runtime::members;
}

#[deprecated(note = "use `pets`")]
pub mod life {
    pub use crate::pets::{
        Config, DAY, DEFAULT_CONFIG, Database, Login, MemoryStore, Mode, OpenStore, Options, PERMISSIONS, Permission,
        PetRecord, SIMULATED_START, SUBCOMMANDS, ScenePet, Setup, Spot, Store, Tls, storage,
    };
}

#[deprecated(note = "use `runtime`, and `petmind_model::record` for memories; `Seat` is `MindSpec`")]
pub mod mind {
    pub use petmind_model::record::{KeptMemory, Remembered};

    pub use crate::runtime::{MindOptions, MindSpec as Seat, Minds, Role, Route, Rules, plain_memory_name};
}

pub(crate) mod in_motion {
    #[deprecated(note = "use `content::bodies`")]
    pub use crate::content::bodies;
    #[deprecated(note = "use `TerrainCache`")]
    pub use crate::motion::TerrainCache as Survey;
}

pub(crate) mod in_world {
    #[deprecated(note = "use `EntityAction`")]
    pub use petmind_model::world::EntityAction as Deed;
}
