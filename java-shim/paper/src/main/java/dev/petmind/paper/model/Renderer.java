package dev.petmind.paper.model;

import dev.petmind.paper.reflect.Reflection;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.bukkit.command.CommandSender;
import org.bukkit.command.PluginCommand;
import org.bukkit.command.TabCompleter;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Projectile;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.plugin.Plugin;

/** FreeMinecraftModels, if it is installed. Without it there are no models, and nothing else changes. */
public final class Renderer {
    public static final String PLUGIN_NAME = "FreeMinecraftModels";

    private final Plugin plugin;
    /** Null without a usable FreeMinecraftModels. */
    private final ModelApi api;
    private final Logger logger;
    private final Set<String> failedModels = new HashSet<>();

    /** Hears its events. A method that gives true cancels the event. */
    public interface Observer {
        /** At start-up and after each of its reloads, which remove every body that has a model. */
        void modelsLoaded();

        boolean rightClicked(Entity entity);

        boolean punched(Entity entity);

        boolean shot(Entity entity, Projectile projectile);
    }

    private Renderer(Plugin plugin, ModelApi api, Logger logger) {
        this.plugin = plugin;
        this.api = api;
        this.logger = logger;
    }

    /** {@code plugin} is null when it is not installed. */
    public static Renderer connect(Plugin plugin, Logger logger) {
        ModelApi api = null;
        try {
            if (plugin != null && plugin.isEnabled()) {
                api = new ModelApi(plugin.getClass().getClassLoader());
            }
        } catch (ReflectiveOperationException | LinkageError mismatch) {
            logger.warning("Pets will look like ordinary mobs, because this FreeMinecraftModels lacks something that "
                    + "PetMind uses (" + mismatch + "). PetMind was written for its version 2.10.");
        }
        return new Renderer(plugin, api, logger);
    }

    /** Whether this is a build with a {@code pets} command, going by its permissions and its tab completion. */
    public static boolean hasOwnPets(Plugin plugin) {
        if (plugin == null || !plugin.isEnabled()) {
            return false;
        }
        if (plugin.getPluginMeta().getPermissions().stream()
                .anyMatch(permission -> "freeminecraftmodels.pets".equals(permission.getName()))) {
            return true;
        }
        PluginCommand command = plugin.getServer().getPluginCommand("freeminecraftmodels");
        // Without a completer of its own, a command completes to the names of players.
        TabCompleter completer = command == null ? null
                : command.getExecutor() instanceof TabCompleter own ? own : command.getTabCompleter();
        try {
            CommandSender console = plugin.getServer().getConsoleSender();
            List<String> words = completer == null ? null
                    : completer.onTabComplete(console, command, "fmm", new String[] {"pets"});
            return words != null && words.contains("pets");
        } catch (RuntimeException notForTheConsole) {
            return false;
        }
    }

    /** Whether there is a FreeMinecraftModels that can be used. */
    public boolean isInstalled() {
        return api != null;
    }

    /**
     * Null when there is no such model. One that fails is reported once.
     *
     * @param prepare runs first, if there is a model to attach
     */
    public Model attach(String name, LivingEntity body, Runnable prepare) {
        if (!isReady() || failedModels.contains(name)) {
            return null;
        }
        try {
            Object file = ((Map<?, ?>) Reflection.call(api.modelFiles, null)).get(name);
            if (file == null) {
                return null;
            }
            prepare.run();
            Object handle = Reflection.call(api.create, null, name, body);
            return handle == null ? null : new Model(api, handle, file);
        } catch (IllegalStateException failure) {
            failedModels.add(name);
            logger.log(Level.WARNING,
                    "The model " + name + " cannot be shown, so its pets look like their bodies.", failure);
            return null;
        }
    }

    /** It reads its models in the background, and can show none until it has registered its listeners. */
    private boolean isReady() {
        return api != null && Arrays.stream(api.clickHandlers.getRegisteredListeners())
                .anyMatch(listener -> listener.getPlugin() == plugin);
    }

    /**
     * Runs a hit with the flag by which FreeMinecraftModels lets its own hits pass. It would otherwise answer a hit on
     * any modelled mob by making the player whom we name as the cause swing their weapon at it.
     */
    public void hitDirectly(Runnable hit) {
        if (api == null) {
            hit.run();
            return;
        }
        api.setApplyDamage(true);
        try {
            hit.run();
        } finally {
            api.setApplyDamage(false);
        }
    }

    public void listen(Plugin owner, Observer observer) {
        if (api == null) {
            return;
        }
        Reflection.listen(owner, api.loadedEvent, event -> {
            failedModels.clear();
            observer.modelsLoaded();
        });
        cancelIf(owner, api.clickEvent, api.clickedModel, (entity, event) -> observer.rightClicked(entity));
        cancelIf(owner, api.punchEvent, api.punchedModel, (entity, event) -> observer.punched(entity));
        cancelIf(owner, api.shotEvent, api.shotModel,
                (entity, event) -> observer.shot(entity, (Projectile) Reflection.call(api.shotProjectile, event)));
    }

    private void cancelIf(Plugin owner, Class<? extends Event> type, Method model, BiPredicate<Entity, Event> test) {
        Reflection.listen(owner, type, event -> {
            Entity entity = (Entity) Reflection.call(api.underlyingEntity, Reflection.call(model, event));
            if (entity != null && test.test(entity, event)) {
                ((Cancellable) event).setCancelled(true);
            }
        });
    }
}
