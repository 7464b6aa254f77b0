//! The modules that a creature leaves out under `rules: LATEST`, by their settings `wild` and `pets`.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Module;
use crate::content::Setting;

/// One bit for each of a creature's modules. They stay in its program, since a pet keeps its mind when it is tamed.
#[derive(Clone, Copy, Default)]
pub struct Omissions {
    wild: u64,
    owned: u64,
}

impl Omissions {
    /// A module comes after those that it depends on.
    pub fn of(modules: &[(Rc<Module>, BTreeMap<String, Setting>)]) -> Self {
        let omitted = |switch: &str| {
            let (mut bits, mut needed) = (0, Vec::new());
            for (index, (module, settings)) in modules.iter().enumerate().rev() {
                if settings.get(switch) == Some(&Setting::Boolean(false)) && !needed.contains(&&module.id) {
                    bits |= 1 << index;
                } else {
                    needed.extend(&module.dependencies);
                }
            }
            bits
        };
        Self { wild: omitted("wild"), owned: omitted("pets") }
    }

    #[inline]
    pub fn has(self, module: usize, wild: bool) -> bool {
        (if wild { self.wild } else { self.owned }) >> module & 1 != 0
    }
}
