/** Models, and the plugins that draw them. */
package dev.petmind.paper.model;
