package io.papermc.paper.plugin.configuration;

import java.util.List;
import org.bukkit.permissions.Permission;

public interface PluginMeta {
    String getDisplayName();
    List<Permission> getPermissions();
}
