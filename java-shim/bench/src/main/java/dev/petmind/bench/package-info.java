/** Measures the engine through JNI, in a Java world that costs next to nothing. See docs/performance.md. */
package dev.petmind.bench;
