//! Minds that load content and run nothing. `mind` replaces them.

use crate::content::{Content, Folder, ModuleInfo, load};
use crate::mind::{Remembered, Role, Rules, Seat};
use crate::observe::StopReason;
use crate::world::{BodyId, Event, Host, PetId, Uuid};

#[allow(dead_code)]
pub struct MindOptions {
    pub folder: Folder,
    pub seed: Option<u64>,
    pub tracing: bool,
    pub rules: Rules,
}
pub struct Minds(Content);
impl Minds {
    pub fn load(options: &MindOptions, host: &mut dyn Host) -> Self {
        let mut content = load(&options.folder, host, &mut |_, _| Some(ModuleInfo::default()));
        content.diagnostics.clear();
        Self(content)
    }
    pub fn content(&self) -> &Content {
        &self.0
    }
    pub fn wake(&mut self, _: &mut dyn Host, _: u64, _: Seat) {}
    pub fn retire(&mut self, _: &mut dyn Host, _: BodyId, _: StopReason) {}
    pub fn role_mut(&mut self, _: BodyId) -> Option<&mut Role> {
        None
    }
    pub fn set_base_scale(&mut self, _: &mut dyn Host, _: BodyId, _: f64) {}
    pub fn tick(&mut self, _: &mut dyn Host, _: u64, _: &[Event]) {}
    pub fn take_remembered(&mut self) -> Vec<(PetId, Remembered)> {
        vec![]
    }
    pub fn answer(&mut self, _: Uuid, _: usize) -> bool {
        false
    }
    pub fn inspect(&self, _: BodyId) -> Vec<String> {
        vec![]
    }
    pub fn profile(&self) -> Vec<String> {
        vec![]
    }
}
