package dev.petmind.paper;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.bukkit.command.CommandSender;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerCommandPreprocessEvent;
import org.bukkit.event.server.RemoteServerCommandEvent;
import org.bukkit.event.server.ServerCommandEvent;
import org.bukkit.event.server.TabCompleteEvent;
import org.bukkit.plugin.java.JavaPlugin;

/** Picks our subcommands out of {@code /fmm} while that word belongs to FreeMinecraftModels. */
final class SharedAlias implements Listener {
    private static final String ALIAS = "fmm";
    private static final String OURS = "petmind:" + PetCommand.NAME;

    private final JavaPlugin plugin;
    private final Runner runner;

    SharedAlias(JavaPlugin plugin, Runner runner) {
        this.plugin = plugin;
        this.runner = runner;
    }

    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    void onPlayerCommand(PlayerCommandPreprocessEvent event) {
        redirect(event.getPlayer(), event.getMessage(), line -> event.setMessage("/" + line));
    }

    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    void onConsoleCommand(ServerCommandEvent event) {
        redirect(event.getSender(), event.getCommand(), event::setCommand);
    }

    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    void onRemoteCommand(RemoteServerCommandEvent event) {
        onConsoleCommand(event);
    }

    @EventHandler(ignoreCancelled = true)
    void onTab(TabCompleteEvent event) {
        List<String> words = wordsAfterAlias(event.getBuffer());
        if (words.size() == 1 || isOurs(words)) {
            Set<String> options = new LinkedHashSet<>(words.size() == 1 ? event.getCompletions() : List.of());
            for (String option : runner.complete(event.getSender(), words)) {
                if (words.size() > 1 || runner.subcommands().contains(option)) {
                    options.add(option);
                }
            }
            event.setCompletions(new ArrayList<>(options));
        }
    }

    private void redirect(CommandSender sender, String line, Consumer<String> replace) {
        List<String> words = wordsAfterAlias(line.strip());
        if (words.size() == 1 && "reload".equalsIgnoreCase(words.getFirst())) {
            // Both plugins reload. Theirs removes the modelled bodies, so ours goes second.
            plugin.getServer().getScheduler().runTask(plugin, () -> runner.command(sender, words));
        } else if (isOurs(words)) {
            replace.accept(OURS + " " + String.join(" ", words));
        }
    }

    private boolean isOurs(List<String> words) {
        return !words.isEmpty() && runner.subcommands().contains(words.getFirst().toLowerCase(Locale.ROOT));
    }

    /** Empty for any other command, and when the alias leads to us anyway. */
    private List<String> wordsAfterAlias(String line) {
        List<String> words = List.of((line.startsWith("/") ? line.substring(1) : line).split(" +", -1));
        boolean theirs = ALIAS.equalsIgnoreCase(words.getFirst())
                && plugin.getServer().getPluginCommand(ALIAS) != plugin.getCommand(PetCommand.NAME);
        return theirs ? words.subList(1, words.size()) : List.of();
    }
}
