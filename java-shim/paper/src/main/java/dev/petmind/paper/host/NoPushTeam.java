package dev.petmind.paper.host;

import org.bukkit.Server;
import org.bukkit.entity.Entity;
import org.bukkit.scoreboard.Scoreboard;
import org.bukkit.scoreboard.Team;

/** A player's own client works out what pushes the player. Only a team's collision rule stops that. */
final class NoPushTeam {
    private static final String NAME = "petmind_bodies";

    private final Server server;
    private boolean emptied;

    NoPushTeam(Server server) {
        this.server = server;
    }

    void add(Entity body) {
        if (!emptied) {
            // After a crash the saved scoreboard still lists the bodies of that run.
            disband();
            emptied = true;
        }
        Team team = board().getTeam(NAME);
        if (team == null) {
            team = board().registerNewTeam(NAME);
            team.setOption(Team.Option.COLLISION_RULE, Team.OptionStatus.NEVER);
        }
        team.addEntry(body.getUniqueId().toString());
    }

    void remove(Entity body) {
        Team team = board().getTeam(NAME);
        if (team != null) {
            team.removeEntry(body.getUniqueId().toString());
        }
    }

    void disband() {
        Team team = board().getTeam(NAME);
        if (team != null) {
            team.unregister();
        }
    }

    private Scoreboard board() {
        return server.getScoreboardManager().getMainScoreboard();
    }
}
