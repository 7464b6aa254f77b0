/** Models through BetterModel 2. These classes load only beside it. */
package dev.petmind.paper.model.better;
