package dev.petmind.paper.model.fmm;

import dev.petmind.paper.model.Model;
import dev.petmind.paper.model.Renderer;
import dev.petmind.paper.reflect.Reflection;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.logging.Level;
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
public final class FmmRenderer implements Renderer {
    public static final String PLUGIN_NAME = "FreeMinecraftModels";

    private final Plugin owner;
    private final Plugin plugin;
    /** Null without a usable FreeMinecraftModels. */
    private final ModelApi api;
    private final Set<String> failedModels = new HashSet<>();

    /** Hears its events. A method that gives true cancels the event. */
    public interface Observer {
        /** At start-up and after each of its reloads, which remove every body that has a model. */
        void modelsLoaded();

        boolean rightClicked(Entity entity);

        boolean punched(Entity entity);

        boolean shot(Entity entity, Projectile projectile);
    }

    private FmmRenderer(Plugin owner, Plugin plugin, ModelApi api) {
        this.owner = owner;
        this.plugin = plugin;
        this.api = api;
    }

    /** {@code plugin} is null when it is not installed. */
    public static FmmRenderer connect(Plugin owner, Plugin plugin) {
        ModelApi api = null;
        try {
            if (plugin != null && plugin.isEnabled()) {
                api = new ModelApi(plugin.getClass().getClassLoader());
            }
        } catch (ReflectiveOperationException | LinkageError mismatch) {
            owner.getLogger().warning("Pets will look like ordinary mobs, because this FreeMinecraftModels lacks "
                    + "something that PetMind uses (" + mismatch + "). PetMind was written for its version 2.10.");
        }
        return new FmmRenderer(owner, plugin, api);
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

    @Override
    public Model attach(String name, LivingEntity body) {
        if (!isReady() || failedModels.contains(name)) {
            return null;
        }
        try {
            Object file = ((Map<?, ?>) Reflection.call(api.modelFiles, null)).get(name);
            if (file == null) {
                return null;
            }
            showByException(body);
            Object handle = Reflection.call(api.create, null, name, body);
            return handle == null ? null : new FmmModel(api, handle, file);
        } catch (IllegalStateException failure) {
            failedModels.add(name);
            owner.getLogger().log(Level.WARNING,
                    "The model " + name + " cannot be shown, so its pets look like their bodies.", failure);
            return null;
        }
    }

    /**
     * From 2.8 on, its clock hides the body from each new viewer, off the server's thread. Paper throws at that, and
     * no bones are sent. Hiding does nothing to a body that is hidden by default and shown by us.
     */
    private void showByException(Entity body) {
        body.setVisibleByDefault(false);
        owner.getServer().getOnlinePlayers().forEach(player -> player.showEntity(owner, body));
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

    public void listen(Observer observer) {
        if (api == null) {
            return;
        }
        Reflection.listen(owner, api.loadedEvent, event -> {
            failedModels.clear();
            observer.modelsLoaded();
        });
        cancelIf(api.clickEvent, api.clickedModel, (entity, event) -> observer.rightClicked(entity));
        cancelIf(api.punchEvent, api.punchedModel, (entity, event) -> observer.punched(entity));
        cancelIf(api.shotEvent, api.shotModel,
                (entity, event) -> observer.shot(entity, (Projectile) Reflection.call(api.shotProjectile, event)));
    }

    private void cancelIf(Class<? extends Event> type, Method model, BiPredicate<Entity, Event> test) {
        Reflection.listen(owner, type, event -> {
            Entity entity = (Entity) Reflection.call(api.underlyingEntity, Reflection.call(model, event));
            if (entity != null && test.test(entity, event)) {
                ((Cancellable) event).setCancelled(true);
            }
        });
    }
}
