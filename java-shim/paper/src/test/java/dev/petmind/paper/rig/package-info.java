/** A server for tests: MockBukkit, and what it leaves out, filled in as Paper's source has it. */
package dev.petmind.paper.rig;
