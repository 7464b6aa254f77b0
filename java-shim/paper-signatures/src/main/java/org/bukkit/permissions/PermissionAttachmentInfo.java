package org.bukkit.permissions;

public class PermissionAttachmentInfo {
    public native String getPermission();
    public native boolean getValue();
}
