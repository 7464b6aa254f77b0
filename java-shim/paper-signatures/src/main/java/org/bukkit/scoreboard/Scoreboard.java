package org.bukkit.scoreboard;

public interface Scoreboard {
    Team getTeam(String a);
    Team registerNewTeam(String a);
}
