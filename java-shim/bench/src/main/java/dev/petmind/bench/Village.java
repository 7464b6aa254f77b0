package dev.petmind.bench;

import dev.petmind.bridge.host.Position;
import java.util.Random;

/**
 * Bumpy hills with tree trunks, repeated every 100 blocks. Each player walks round a square, through a house of two
 * rooms in the middle of each side.
 */
final class Village extends Plain {
    private static final int TILE = 100;
    private static final int MARGIN = 20;
    private static final int SIDE = TILE - 2 * MARGIN;
    private static final int LOWEST = GROUND - 4;
    private static final int LAYERS = 16;
    /** One side of the square: how far along it, and how far beside it. The inner door is 3 blocks to the side. */
    private static final int[][] ROUTE = {{0, 0}, {27, 0}, {28, 3}, {32, 3}, {33, 0}, {SIDE, 0}};
    private static final double PACE = 0.2;

    private final boolean[] solid = new boolean[TILE * TILE * LAYERS];
    private final int[] ground = new int[TILE * TILE];

    Village() {
        Random random = new Random(Workload.SEED);
        for (int x = 0; x < TILE; x++) {
            for (int z = 0; z < TILE; z++) {
                build(x, z, random);
            }
        }
    }

    @Override
    public Integer surface(int world, int x, int z) {
        int y = LOWEST + LAYERS;
        while (!isSolid(x, y, z)) {
            y--;
        }
        return y;
    }

    @Override
    boolean isSolid(int x, int y, int z) {
        return y < LOWEST || y < LOWEST + LAYERS && solid[column(x, z) * LAYERS + y - LOWEST];
    }

    @Override
    Position playerAt(int player, long ticks) {
        double length = 0;
        for (int leg = 1; leg < ROUTE.length; leg++) {
            length += legLength(leg);
        }
        double walked = (ticks + 1000 + player * 37L) * PACE;
        int side = (int) (walked / length) % 4;
        double left = walked % length;
        int leg = 1;
        while (leg < ROUTE.length - 1 && left > legLength(leg)) {
            left -= legLength(leg++);
        }
        double along = ROUTE[leg][0] - ROUTE[leg - 1][0];
        double beside = ROUTE[leg][1] - ROUTE[leg - 1][1];
        double x = MARGIN + ROUTE[leg - 1][0] + along * left / legLength(leg) + 0.5;
        double z = MARGIN + ROUTE[leg - 1][1] + beside * left / legLength(leg) + 0.5;
        for (int turn = 0; turn < side; turn++) {
            double oldX = x;
            x = TILE + 1 - z;
            z = oldX;
        }
        float yaw = (float) Math.toDegrees(Math.atan2(beside, along)) + 90 * side - 90;
        return new Position(0, player % 10 * TILE + x, ground[column((int) x, (int) z)],
                player / 10 * TILE + z, yaw, 0);
    }

    private static double legLength(int leg) {
        return Math.hypot(ROUTE[leg][0] - ROUTE[leg - 1][0], ROUTE[leg][1] - ROUTE[leg - 1][1]);
    }

    private static int column(int x, int z) {
        return Math.floorMod(x, TILE) * TILE + Math.floorMod(z, TILE);
    }

    private void build(int x, int z, Random random) {
        // Where the column is in relation to the nearest side of the square, and to the middle of its house.
        int along = x - TILE / 2;
        int across = z - TILE / 2;
        while (-across < Math.abs(along)) {
            int old = along;
            along = across;
            across = -old;
        }
        int beside = across + SIDE / 2;
        int fromHouse = Math.max(Math.abs(along) - 5, Math.abs(beside) - 4);
        double hills = 1.6 * Math.sin(x * Math.TAU * 3 / TILE) + 1.6 * Math.cos(z * Math.TAU * 4 / TILE);
        boolean onRoute = Math.abs(beside) <= 1;
        int rise = (int) Math.round(hills) + (!onRoute && random.nextInt(12) == 0 ? 1 : 0);
        int steepest = Math.max(0, fromHouse / 2);
        int top = GROUND + Math.clamp(rise, -steepest, steepest);
        ground[column(x, z)] = top;

        boolean trunk = !onRoute && fromHouse > 2 && random.nextInt(30) == 0;
        boolean wall = fromHouse == 0 || fromHouse < 0 && along == 0;
        boolean door = Math.abs(along) == 5 && beside == 0 || along == 0 && beside == 3;
        for (int y = LOWEST; y < LOWEST + LAYERS; y++) {
            int up = y - top;
            boolean house = fromHouse <= 0 && (up == 3 || wall && up < 3 && !(door && up < 2));
            solid[column(x, z) * LAYERS + y - LOWEST] = up < 0 || trunk && up < 5 || house;
        }
    }
}
