package org.bukkit.block.data.type;

import org.bukkit.block.data.Openable;
import org.bukkit.block.data.Waterlogged;

public interface TrapDoor extends Openable, Waterlogged {}
