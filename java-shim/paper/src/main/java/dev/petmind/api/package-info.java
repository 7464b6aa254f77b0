/** What other plugins may use: three events, and the tag on every body. */
package dev.petmind.api;
