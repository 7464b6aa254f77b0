package dev.petmind.paper;

import java.util.List;
import org.bukkit.command.Command;
import org.bukkit.command.CommandMap;
import org.bukkit.command.CommandSender;

/** {@code /pets}. As an alias in plugin.yml it would take that word from the aliases of plugins that load later. */
final class MenuCommand extends Command {
    private static final String NAME = "pets";

    private final CommandMap commands;
    private final Runner runner;

    MenuCommand(CommandMap commands, Runner runner) {
        super(NAME, "Opens your pets.", "/" + NAME, List.of());
        this.commands = commands;
        this.runner = runner;
    }

    /** Call this once all plugins are enabled. */
    void claimIfFree() {
        if (commands.getCommand(NAME) == null) {
            commands.register(PetCommand.NAME, this);
        }
    }

    void giveUp() {
        for (String label : List.of(NAME, PetCommand.NAME + ":" + NAME)) {
            if (commands.getCommand(label) == this) {
                commands.getKnownCommands().remove(label);
            }
        }
    }

    @Override
    public boolean execute(CommandSender sender, String label, String[] args) {
        runner.command(sender, List.of(NAME));
        return true;
    }
}
