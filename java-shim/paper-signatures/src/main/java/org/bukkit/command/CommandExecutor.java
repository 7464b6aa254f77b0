package org.bukkit.command;

public interface CommandExecutor {
    boolean onCommand(CommandSender a, Command b, String c, String[] d);
}
