package org.bukkit.scheduler;

import org.bukkit.plugin.Plugin;

public interface BukkitScheduler {
    BukkitTask runTask(Plugin a, Runnable b);
    BukkitTask runTaskTimer(Plugin a, Runnable b, long c, long d);
}
