package dev.petmind.paper;

import dev.petmind.bridge.Engine;
import dev.petmind.bridge.Events;
import dev.petmind.bridge.Manifest;
import dev.petmind.paper.host.PaperHost;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.logging.Level;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/** Owns the engine: never enters it twice, and when it fails, stops the pets and lets the server go on. */
final class Runner {
    private static final String RELOAD_PERMISSION = "freeminecraftmodels.admin";

    /** Not {@code isPrimaryThread}, which is true on the watchdog's thread too. */
    private final Thread serverThread = Thread.currentThread();
    private final Plugin plugin;
    private final PaperHost host;
    private final Events events;
    private final Permissions permissions;
    /** Commands that came during a call, or from another thread. */
    private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();
    private List<String> subcommands = List.of("reload");
    private volatile Engine engine;
    private volatile boolean stopWanted;

    Runner(Plugin plugin, PaperHost host, Events events, Permissions permissions) {
        this.plugin = plugin;
        this.host = host;
        this.events = events;
        this.permissions = permissions;
    }

    /** The first words after {@code /fmm} that are ours. */
    List<String> subcommands() {
        return subcommands;
    }

    void start() {
        events.clear();
        for (Player player : plugin.getServer().getOnlinePlayers()) {
            events.joined(player.getUniqueId(), player.getName());
        }
        engine = new Engine(host.forEngine());
        host.service().open();
        guarded(() -> {
            Manifest manifest = engine.start(plugin.getDataFolder().toPath());
            permissions.register(manifest.permissions());
            subcommands = manifest.subcommands();
        });
    }

    void tick() {
        if (engine == null) {
            events.clear();
        } else {
            guarded(() -> engine.tick(events));
        }
        if (engine != null) {
            guarded(() -> host.service().serve(engine));
        }
        // Those that these commands queue in turn wait for the next tick.
        for (int left = waiting.size(); left > 0 && !stopWanted; left--) {
            waiting.remove().run();
        }
    }

    void command(CommandSender sender, List<String> words) {
        if (mustWait()) {
            waiting.add(() -> command(sender, words));
        } else if (engine == null) {
            recover(sender, words);
        } else {
            guarded(() -> host.players().answering(sender, id -> engine.command(id, words)));
        }
    }

    List<String> complete(CommandSender sender, List<String> words) {
        List<String> options = new ArrayList<>();
        if (!mustWait() && engine != null) {
            guarded(() -> host.players().answering(sender, id -> options.addAll(engine.complete(id, words))));
        }
        return options;
    }

    /** Ends the engine for good: at once, or as soon as the call that led here has returned. */
    void stop() {
        stopWanted = true;
        if (Thread.currentThread() != serverThread) {
            stopFromOutside(engine);
        } else if (engine == null || !engine.isBusy()) {
            discard();
        }
    }

    /** The watchdog stops a server that is stuck. The game may still be in use, and bodies are never saved anyway. */
    private void stopFromOutside(Engine running) {
        if (running != null) {
            running.emergencyStop().forEach(plugin.getLogger()::warning);
        }
    }

    private boolean mustWait() {
        return Thread.currentThread() != serverThread || engine != null && engine.isBusy();
    }

    private void recover(CommandSender sender, List<String> words) {
        boolean reload = words.size() == 1 && "reload".equalsIgnoreCase(words.getFirst());
        if (reload && !stopWanted && sender.hasPermission(RELOAD_PERMISSION)) {
            start();
        }
        sender.sendMessage(engine == null
                ? "Pets are off because of an error, which is in the console. An admin can try /fmm reload."
                : "Pets are running again.");
    }

    private void guarded(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException | LinkageError failure) {
            plugin.getLogger().log(Level.SEVERE, "PetMind ran into a bug and has put all pets away. Saved pets are "
                    + "safe, and /fmm reload starts them again. Please report this.", failure);
            discard();
        }
        if (stopWanted) {
            discard();
        }
    }

    private void discard() {
        try {
            if (engine != null) {
                engine.close();
            }
        } catch (RuntimeException | LinkageError failure) {
            plugin.getLogger().log(Level.SEVERE, "The engine did not shut down cleanly.", failure);
        } finally {
            engine = null;
            host.clear();
        }
    }
}
