/** The plugin: starts the engine, ticks it, and hands it commands. */
package dev.petmind.paper;
