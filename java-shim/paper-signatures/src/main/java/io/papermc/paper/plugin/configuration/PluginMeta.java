package io.papermc.paper.plugin.configuration;

import java.util.List;
import org.bukkit.permissions.Permission;

public interface PluginMeta {
    String getDisplayName();
    String getName();
    List<Permission> getPermissions();
    List<String> getPluginDependencies();
    List<String> getPluginSoftDependencies();
    String getVersion();
}
