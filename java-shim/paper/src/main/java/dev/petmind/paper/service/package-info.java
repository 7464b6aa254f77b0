/** What stands behind {@link dev.petmind.api.Pets}: copies of players' pets, and gifts on their way to the store. */
package dev.petmind.paper.service;
