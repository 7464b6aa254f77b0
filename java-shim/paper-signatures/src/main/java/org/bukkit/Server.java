package org.bukkit;

import com.destroystokyo.paper.entity.ai.MobGoals;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import net.kyori.adventure.audience.Audience;
import net.kyori.adventure.text.Component;
import org.bukkit.command.CommandMap;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.command.PluginCommand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.ServicesManager;
import org.bukkit.scheduler.BukkitScheduler;
import org.bukkit.scoreboard.ScoreboardManager;

public interface Server extends Audience {
    Inventory createInventory(InventoryHolder a, int b, Component c);
    CommandMap getCommandMap();
    ConsoleCommandSender getConsoleSender();
    Entity getEntity(UUID a);
    MobGoals getMobGoals();
    String getName();
    OfflinePlayer getOfflinePlayerIfCached(String a);
    Collection<? extends Player> getOnlinePlayers();
    Player getPlayer(UUID a);
    Player getPlayerExact(String a);
    PluginCommand getPluginCommand(String a);
    PluginManager getPluginManager();
    BukkitScheduler getScheduler();
    ScoreboardManager getScoreboardManager();
    ServicesManager getServicesManager();
    String getVersion();
    List<World> getWorlds();
}
