package org.bukkit.command;

import java.util.Map;

public interface CommandMap {
    Command getCommand(String a);
    Map<String, Command> getKnownCommands();
    boolean register(String a, Command b);
}
