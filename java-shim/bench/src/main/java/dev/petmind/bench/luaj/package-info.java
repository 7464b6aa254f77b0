/**
 * The baseline: a small runtime on LuaJ for the flyers of the workloads. It follows the rules of the
 * engine's {@code schedule} and {@code motion} modules, as far as the workloads reach them. A module that asks for more
 * ends the benchmark with a Lua error.
 */
package dev.petmind.bench.luaj;
