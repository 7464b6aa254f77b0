package org.bukkit.metadata;

import java.util.List;

public interface Metadatable {
    List<MetadataValue> getMetadata(String a);
    boolean hasMetadata(String a);
}
