/** Listeners: they queue what the engine must hear of, and cancel what the game would do with a body by itself. */
package dev.petmind.paper.listen;
