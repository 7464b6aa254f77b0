//! Steering, paths and point searches.
