package org.bukkit.permissions;

public enum PermissionDefault {
    OP, TRUE
}
