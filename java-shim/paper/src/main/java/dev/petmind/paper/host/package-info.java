/** The engine's host interface, answered with Paper's API. */
package dev.petmind.paper.host;
