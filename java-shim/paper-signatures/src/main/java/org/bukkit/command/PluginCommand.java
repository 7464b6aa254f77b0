package org.bukkit.command;

public final class PluginCommand extends Command {
    private PluginCommand() { super(null, null, null, null); }
    public native boolean execute(CommandSender a, String b, String[] c);
    public native CommandExecutor getExecutor();
    public native TabCompleter getTabCompleter();
    public native void setExecutor(CommandExecutor a);
}
