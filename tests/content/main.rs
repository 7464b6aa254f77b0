//! Loading a content folder, with the real Lua loader and the mock world's names.

mod added_keys;
mod api_reference;
mod behaviors;
mod bundled;
mod dependencies;
mod diagnostics;
mod encodings;
mod extensions;
mod files;
mod fuzz;
mod limits;
mod pet_keys;
mod schema;
mod site;
mod tree_files;
mod variants;
mod yaml;
