package dev.petmind.paper;

import java.util.List;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.TabExecutor;

/** {@code /petmind}, which is also {@code /fmm} unless another plugin has that word. The engine parses it. */
final class PetCommand implements TabExecutor {
    static final String NAME = "petmind";

    private final Runner runner;

    PetCommand(Runner runner) {
        this.runner = runner;
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] args) {
        runner.command(sender, List.of(args));
        return true;
    }

    @Override
    public List<String> onTabComplete(CommandSender sender, Command command, String label, String[] args) {
        return runner.complete(sender, List.of(args));
    }
}
