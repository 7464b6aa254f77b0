/** Reaching other plugins by reflection, so that they are needed neither to build nor to run. */
package dev.petmind.paper.reflect;
