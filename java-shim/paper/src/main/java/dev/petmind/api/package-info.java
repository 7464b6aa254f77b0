/** What other plugins may use: {@link dev.petmind.api.Pets}, events, and the tag on every body. */
package dev.petmind.api;
