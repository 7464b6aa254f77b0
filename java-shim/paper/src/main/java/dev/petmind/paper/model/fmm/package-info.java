/** Models through FreeMinecraftModels, by reflection, so that it is needed neither to build nor to run. */
package dev.petmind.paper.model.fmm;
