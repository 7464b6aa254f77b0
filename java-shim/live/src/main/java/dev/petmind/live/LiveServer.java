package dev.petmind.live;

import dev.petmind.bridge.Engine;
import dev.petmind.bridge.Events;
import dev.petmind.bridge.Incidents;
import dev.petmind.bridge.LoadFailure;
import dev.petmind.bridge.NativeLibrary;
import dev.petmind.bridge.host.Host;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerProcess;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.GlobalEventHandler;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.inventory.InventoryCloseEvent;
import net.minestom.server.event.inventory.InventoryPreClickEvent;
import net.minestom.server.event.item.ItemDropEvent;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.PlayerBlockBreakEvent;
import net.minestom.server.event.player.PlayerCommandEvent;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.event.player.PlayerEntityInteractEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.instance.InstanceContainer;

/** The server. Its main thread ticks the engine, the bodies and Minestom in turn, in the order that Paper does. */
public final class LiveServer {
    private static final String LOOPBACK = "127.0.0.1";
    /** The game tells clients the world's age this often, and Minestom never. A client in real time paces by it. */
    private static final int AGE_INTERVAL = 20;

    /** What players have done. Minestom tells of it on its own threads, and the engine belongs to this one. */
    private final Queue<Runnable> inbox = new ConcurrentLinkedQueue<>();
    private final Events events = new Events();
    private final Incidents incidents = new Incidents(events);
    private final Ticks ticks;
    private final InstanceContainer world;
    private final LiveBodies bodies;
    private final LiveItems items;
    private final LiveEntities entities;
    private final Menus menus = new Menus(events);
    private final Engine engine;
    private final Commands commands;
    private volatile boolean stopping;

    private LiveServer(Physics physics, boolean lockStep) {
        ticks = new Ticks(lockStep);
        world = MinecraftServer.getInstanceManager().createInstanceContainer();
        LiveBlocks blocks = new LiveBlocks(world, physics);
        DamageReports damage = new DamageReports(events, incidents);
        bodies = new LiveBodies(world, physics, events, damage);
        items = new LiveItems(world, bodies);
        entities = new LiveEntities(world, damage, items);
        LiveRegions regions = new LiveRegions();
        engine = new Engine(
                new Host(blocks, bodies, entities, new LivePlayers(menus), new LivePlatform(incidents, regions)));
        commands = new Commands(engine, world, blocks, regions);
    }

    /** The arguments are {@code lock-step} or {@code real-time}, and then the command that runs the physics. */
    public static void main(String[] arguments) throws IOException, InterruptedException, LoadFailure {
        // A fault in the host must end the run, and not pass for a pet's.
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> crash(fault));
        // Minestom looks for packets to send twice in each of what it takes to be its ticks: this makes it 1 ms.
        System.setProperty("minestom.tps", "500");
        System.setProperty("minestom.keep-alive-kick", "600000");
        System.setProperty("minestom.chunk-view-distance", "3");
        System.setProperty("minestom.entity-synchronization-ticks", "1");
        MinecraftServer.init();
        MinecraftServer.setCompressionThreshold(0);
        MinecraftServer.getExceptionManager().setExceptionHandler(LiveServer::crash);

        Path data = Path.of("plugins", "PetMind");
        NativeLibrary.load(data.resolve("native"), System.out::println);
        try (Physics physics = new Physics(List.of(arguments).subList(1, arguments.length))) {
            new LiveServer(physics, "lock-step".equals(arguments[0])).run(data);
        }
        System.exit(0);
    }

    private static void crash(Throwable fault) {
        fault.printStackTrace();
        Runtime.getRuntime().halt(1);
    }

    private void run(Path data) throws InterruptedException {
        listen(MinecraftServer.getGlobalEventHandler());
        MinecraftServer.getConnectionManager().setPlayerProvider(ticks::newPlayer);
        engine.start(data);
        Thread.ofPlatform().daemon().start(this::readConsole);

        // Not MinecraftServer.start, which would tick by the clock on a thread of its own.
        ServerProcess server = MinecraftServer.process();
        server.start(new InetSocketAddress(LOOPBACK, 0));
        server.dispatcher().start();
        System.out.println("Starting Minecraft server on " + LOOPBACK + ":" + server.server().getPort());
        System.out.println("Done (Minestom " + MinecraftServer.VERSION_NAME + ")");
        while (!stopping) {
            ticks.runNext(this::tick);
        }
        engine.close();
    }

    private void tick() {
        world.getPlayers().forEach(Player::interpretPacketQueue);
        while (!inbox.isEmpty()) {
            inbox.remove().run();
        }
        engine.tick(events);
        bodies.tick();
        items.tick();
        MinecraftServer.process().ticker().tick(System.nanoTime());
        if (world.getWorldAge() % AGE_INTERVAL == 0) {
            world.refreshTime();
        }
    }

    /** Everyone is an operator here, so {@code stop} is the only line that means anything. */
    private void readConsole() {
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).lines().anyMatch("stop"::equals);
        stopping = true;
    }

    private void listen(GlobalEventHandler handler) {
        handler.addListener(AsyncPlayerConfigurationEvent.class, event -> {
            event.setSpawningInstance(world);
            event.getPlayer().setRespawnPoint(new Pos(96, 100, 96));
        });
        handler.addListener(PlayerSpawnEvent.class, event ->
                inbox.add(() -> events.joined(event.getPlayer().getUuid(), event.getPlayer().getUsername())));
        handler.addListener(PlayerDisconnectEvent.class, event -> inbox.add(() -> {
            menus.closed(event.getPlayer());
            events.left(event.getPlayer().getUuid());
        }));
        handler.addListener(PlayerCommandEvent.class, event -> {
            event.setCancelled(true);
            inbox.add(() -> commands.run(event.getPlayer(), event.getCommand()));
        });
        handler.addListener(PlayerEntityInteractEvent.class, event -> {
            Player player = event.getPlayer();
            if (event.getHand() == PlayerHand.MAIN && event.getTarget() instanceof Body body) {
                inbox.add(() -> events.clicked(player.getUuid(), body.getUuid(), LivePlayers.held(player)));
            }
        });
        handler.addListener(ItemDropEvent.class, event -> inbox.add(() -> {
            Player player = event.getPlayer();
            incidents.itemDrop(player.getUuid(), items.toss(player, event.getItemStack()), Places.of(player));
        }));
        handler.addListener(PlayerBlockBreakEvent.class, event -> inbox.add(() -> incidents.blockBreak(
                event.getPlayer().getUuid(), event.getBlock().key().value(), Places.corner(event.getBlockPosition()))));
        // Every blow is that of a bare hand.
        handler.addListener(EntityAttackEvent.class, event ->
                inbox.add(() -> entities.damage(event.getTarget().getUuid(), 1, event.getEntity().getUuid())));
        handler.addListener(InventoryPreClickEvent.class, event -> {
            event.setCancelled(true);
            inbox.add(() -> menus.clicked(event.getPlayer(), event.getInventory(), event.getClick()));
        });
        handler.addListener(InventoryCloseEvent.class, event -> {
            if (event.isFromClient()) {
                inbox.add(() -> menus.closed(event.getPlayer()));
            }
        });
    }
}
