package org.bukkit.block.data.type;

import org.bukkit.block.data.Openable;

public interface Door extends Openable {}
