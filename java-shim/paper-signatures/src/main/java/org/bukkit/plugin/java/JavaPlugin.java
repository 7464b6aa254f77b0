package org.bukkit.plugin.java;

import io.papermc.paper.plugin.configuration.PluginMeta;
import java.io.File;
import java.util.List;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.PluginCommand;
import org.bukkit.plugin.Plugin;

public abstract class JavaPlugin implements Plugin {
    public JavaPlugin() {}
    public native PluginCommand getCommand(String a);
    public native File getDataFolder();
    public native Logger getLogger();
    public native PluginMeta getPluginMeta();
    public native Server getServer();
    public native boolean isEnabled();
    public native boolean onCommand(CommandSender a, Command b, String c, String[] d);
    public native void onDisable();
    public native void onEnable();
    public native void onLoad();
    public native List<String> onTabComplete(CommandSender a, Command b, String c, String[] d);
}
