//! Life on a server: taming, breeding, wild pets, commands and the menu.
