/** Placeholders for PlaceholderAPI. */
package dev.petmind.paper.placeholders;
