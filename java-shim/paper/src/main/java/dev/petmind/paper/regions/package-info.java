/** What a protection plugin's regions say. What follows from that is the engine's business. */
package dev.petmind.paper.regions;
