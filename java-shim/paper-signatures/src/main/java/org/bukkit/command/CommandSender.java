package org.bukkit.command;

import net.kyori.adventure.audience.Audience;
import org.bukkit.permissions.Permissible;

public interface CommandSender extends Audience, Permissible {
    String getName();
    void sendMessage(String a);
}
