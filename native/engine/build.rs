//! `include_dir!` does not tell Cargo when a file is added to the folders that it embeds.

fn main() {
    println!("cargo::rerun-if-changed=../../pet_behaviors");
    println!("cargo::rerun-if-changed=../../pet_nodes");
    println!("cargo::rerun-if-changed=../../species");
    println!("cargo::rerun-if-changed=../../editor/library");
}
