package org.bukkit.permissions;

import java.util.Set;

public interface Permissible extends ServerOperator {
    Set<PermissionAttachmentInfo> getEffectivePermissions();
    boolean hasPermission(String a);
    boolean isPermissionSet(String a);
}
