package org.bukkit.plugin;

import io.papermc.paper.plugin.configuration.PluginMeta;
import java.io.File;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.command.TabExecutor;

public interface Plugin extends TabExecutor {
    File getDataFolder();
    Logger getLogger();
    PluginMeta getPluginMeta();
    Server getServer();
    boolean isEnabled();
    void onDisable();
    void onEnable();
    void onLoad();
}
