package dev.petmind.paper.rig;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.destroystokyo.paper.entity.ai.MobGoals;
import dev.petmind.api.PetBodies;
import dev.petmind.paper.PetMindPlugin;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.java.JavaPlugin;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.EntityMock;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** A mock server with a flat world, on which each test starts the real plugin with the real library. */
public final class Stage implements BeforeEachCallback, AfterEachCallback {
    public static final int GROUND = 5;

    public ServerMock server;
    public FlatWorld world;
    public Plugin other;
    public JavaPlugin plugin;
    /** What the plugin has logged at the level of a warning or above. */
    public final List<String> warnings = new ArrayList<>();
    public final Set<Entity> goalless = new HashSet<>();

    @Override
    @SuppressWarnings("unchecked") // ServerMock's own getBanList
    public void beforeEach(ExtensionContext context) {
        server = MockBukkit.mock(new ServerMock() {
            @Override
            public MobGoals getMobGoals() {
                return Mocks.proxy(MobGoals.class, (proxy, method, with) -> {
                    assertEquals("removeAllGoals", method.getName());
                    return goalless.add((Entity) with[0]);
                });
            }
        });
        world = addWorld("world");
        other = MockBukkit.createMockPlugin("Other");
    }

    @Override
    public void afterEach(ExtensionContext context) {
        try {
            if (plugin != null) {
                server.getPluginManager().disablePlugin(plugin);
                assertEquals(List.of(), bodies(), "bodies were left behind");
            }
            assertEquals(List.of(), warnings, "nobody expected these warnings");
        } finally {
            MockBukkit.unmock();
        }
    }

    public FlatWorld addWorld(String name) {
        FlatWorld added = new FlatWorld(server);
        added.setName(name);
        server.addWorld(added);
        return added;
    }

    /** Writes a file under {@code plugins/FreeMinecraftModels}. */
    public void write(String path, String text) {
        try {
            Path file = server.getPluginManager().getParentTemporaryDirectory().toPath()
                    .resolve("FreeMinecraftModels").resolve(path);
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A species with one module, whose one behavior runs {@code tick} for ever. */
    public void species(String name, String tick) {
        write("species/" + name + ".pet.yml", "behaviors: [" + name + "]\n");
        write("pet_behaviors/" + name + ".lua", """
                return ai.module { id = 'fmm:pet/%1$s', revision = 1, behaviors = { ai.behavior {
                    id = 'fmm:pet/%1$s', priority = 10, controls = { ai.controls.move, ai.controls.look },
                    can_start = function() return true end,
                    tick = function(c) %2$s end,
                } } }
                """.formatted(name, tick));
    }

    public void start() {
        enable();
        tick(1);
    }

    /** Enables the plugin, with a species {@code pal} that stands still and is tamed at the first try. */
    public void enable() {
        write("species/pal.pet.yml", """
                body: FOX
                locomotion: GROUNDED
                tamingFood: [SWEET_BERRIES]
                breedingFood: [GLOW_BERRIES]
                tameChance: 1
                behaviors: []
                """);
        plugin = server.getPluginManager().loadPlugin(PetMindPlugin.class, new Object[0]);
        plugin.getLogger().setFilter(entry -> {
            if (entry.getLevel().intValue() >= Level.WARNING.intValue()) {
                warnings.add(entry.getMessage() + (entry.getThrown() == null ? "" : " " + entry.getThrown()));
            }
            return false;
        });
        // MockBukkit has done this once already, before its warnings could be caught.
        plugin.onLoad();
        server.getPluginManager().enablePlugin(plugin);
    }

    public void restart() {
        server.getPluginManager().disablePlugin(plugin);
        assertEquals(List.of(), bodies());
        server.getPluginManager().enablePlugin(plugin);
    }

    public PlayerMock join(String name) {
        PlayerMock player = Mocks.player(server, name);
        server.addPlayer(player);
        player.setLocation(new Location(world, 0.5, GROUND, 0.5));
        return player;
    }

    public PlayerMock joinAsOp(String name) {
        PlayerMock player = join(name);
        player.setOp(true);
        return player;
    }

    /** Gives a pet from the console, and waits for its body. */
    public Mob give(Player owner, String species) {
        return appearing(() -> server.dispatchCommand(server.getConsoleSender(),
                "petmind givepet " + owner.getName() + " " + species));
    }

    /** Waits for the one new body that an action brings. */
    public Mob appearing(Runnable action) {
        List<Mob> before = bodies();
        action.run();
        until(() -> !before.containsAll(bodies()));
        return bodies().stream().filter(body -> !before.contains(body)).findFirst().orElseThrow();
    }

    public List<Mob> bodies() {
        return server.getEntities().stream().filter(entity -> entity.isValid() && PetBodies.isBody(entity))
                .map(Mob.class::cast).toList();
    }

    /** One right-click as 1.21.4 reports it: two events for each hand, while none is used up. */
    public List<PlayerInteractEntityEvent> click(Player player, Entity entity) {
        List<PlayerInteractEntityEvent> events = new ArrayList<>();
        for (EquipmentSlot hand : List.of(EquipmentSlot.HAND, EquipmentSlot.OFF_HAND)) {
            events.add(new PlayerInteractAtEntityEvent(player, entity, new Vector(), hand));
            events.add(new PlayerInteractEntityEvent(player, entity, hand));
        }
        events.forEach(Event::callEvent);
        tick(4);
        return events;
    }

    /** Clicks a body with a name tag. */
    public void name(Player player, Entity body, String name) {
        ItemStack tag = new ItemStack(Material.NAME_TAG);
        tag.editMeta(meta -> meta.displayName(Component.text(name)));
        player.getInventory().setItemInMainHand(tag);
        click(player, body);
    }

    /** Has another plugin listen. */
    public <T extends Event> void on(Class<T> type, Consumer<T> listener) {
        server.getPluginManager().registerEvent(type, new Listener() {}, EventPriority.NORMAL, (ignored, event) -> {
            if (type.isInstance(event)) {
                listener.accept(type.cast(event));
            }
        }, other);
    }

    /** The chat that a player has not read yet. */
    public static List<String> chat(PlayerMock player) {
        return Stream.generate(player::nextComponentMessage).takeWhile(Objects::nonNull).map(Stage::plain).toList();
    }

    public static String plain(Component text) {
        return text == null ? null : PlainTextComponentSerializer.plainText().serialize(text);
    }

    /** Scheduler tasks run first, and then bodies move. */
    public void tick(int ticks) {
        for (int i = 0; i < ticks; i++) {
            server.getScheduler().performOneTick();
            for (Mob body : bodies()) {
                Location to = body.getLocation().add(body.getVelocity());
                to.setY(Math.max(GROUND, to.getY()));
                ((EntityMock) body).setLocation(to);
                for (Entity rider : body.getPassengers()) {
                    Location seat = to.clone().add(0, Math.max(0, body.getHeight() - 0.6), 0);
                    seat.setYaw(rider.getYaw());
                    seat.setPitch(rider.getPitch());
                    ((EntityMock) rider).setLocation(seat);
                }
                ((EntityMock) body).setOnGround(to.getY() == GROUND);
                body.setVelocity(body.getVelocity().clone().multiply(0.6));
            }
        }
    }

    /** The store answers on its own thread, after any number of ticks. */
    public void until(BooleanSupplier done) {
        Instant limit = Instant.now().plusSeconds(Long.getLong("patience", 120));
        while (!done.getAsBoolean()) {
            assertTrue(Instant.now().isBefore(limit), () -> "it never happened: " + warnings);
            tick(1);
            LockSupport.parkNanos(2_000_000);
        }
    }
}
