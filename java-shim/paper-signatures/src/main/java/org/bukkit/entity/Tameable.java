package org.bukkit.entity;

import java.util.UUID;

public interface Tameable extends Animals {
    UUID getOwnerUniqueId();
}
