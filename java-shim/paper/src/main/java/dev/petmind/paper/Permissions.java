package dev.petmind.paper;

import dev.petmind.bridge.Manifest;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.permissions.Permission;
import org.bukkit.permissions.PermissionDefault;
import org.bukkit.plugin.PluginManager;

/** Registers the engine's permissions, leaving alone those that FreeMinecraftModels has declared. */
final class Permissions {
    private final PluginManager manager;
    private final List<Permission> added = new ArrayList<>();

    Permissions(PluginManager manager) {
        this.manager = manager;
    }

    void register(List<Manifest.Node> nodes) {
        for (Manifest.Node node : nodes) {
            if (manager.getPermission(node.name()) == null) {
                PermissionDefault who = node.everyone() ? PermissionDefault.TRUE : PermissionDefault.OP;
                Permission permission = new Permission(node.name(), node.description(), who);
                manager.addPermission(permission);
                added.add(permission);
            }
        }
    }

    void unregister() {
        added.forEach(manager::removePermission);
        added.clear();
    }
}
