/** Loads the native engine and talks to it. Nothing here knows of Bukkit. */
package dev.petmind.bridge;
