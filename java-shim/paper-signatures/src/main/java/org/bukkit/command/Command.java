package org.bukkit.command;

import java.util.List;

public abstract class Command {
    protected Command(String a, String b, String c, List<String> d) {}
    public abstract boolean execute(CommandSender a, String b, String[] c);
}
