package org.bukkit.command;

public final class PluginCommand extends Command {
    public native CommandExecutor getExecutor();
    public native TabCompleter getTabCompleter();
    public native void setExecutor(CommandExecutor a);
}
