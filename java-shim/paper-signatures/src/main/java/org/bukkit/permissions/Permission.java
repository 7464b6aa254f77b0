package org.bukkit.permissions;

public class Permission {
    public Permission(String a, String b, PermissionDefault c) {}
    public native String getName();
}
