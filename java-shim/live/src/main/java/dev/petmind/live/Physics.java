package dev.petmind.live;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.instance.block.Block;

/** The side process that moves bodies, {@code tests/live/physics.js}: one line of JSON each way in a tick. */
final class Physics implements AutoCloseable {
    /** A body before or after a tick. Velocities are in blocks per tick. */
    record Motion(Vec at, Vec velocity, boolean onGround, boolean inWater, boolean inLava, boolean inFire) {}

    /** A body to move. */
    record Mover(String kind, double width, double height, boolean gravity, Motion motion) {}

    private record Request(List<int[]> blocks, List<Mover> bodies) {}

    private final Gson json = new Gson();
    private final Process process;
    private final List<int[]> changes = new ArrayList<>();

    Physics(List<String> command) throws IOException {
        process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    }

    /** The side process keeps a copy of the world, which starts empty as ours does. */
    void blockChanged(int x, int y, int z, Block block) {
        changes.add(new int[] {x, y, z, block.stateId()});
    }

    List<Motion> step(List<Mover> bodies) {
        if (bodies.isEmpty()) {
            return List.of();
        }
        try {
            process.outputWriter().write(json.toJson(new Request(changes, bodies)) + "\n");
            process.outputWriter().flush();
            changes.clear();
            String answer = Objects.requireNonNull(process.inputReader().readLine(), "the physics process has ended");
            return List.of(json.fromJson(answer, Motion[].class));
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    @Override
    public void close() {
        process.destroy();
    }
}
