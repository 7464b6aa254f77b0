//! The shape of the code: its layers, and the paths that releases have promised.

mod layers;
mod released;
