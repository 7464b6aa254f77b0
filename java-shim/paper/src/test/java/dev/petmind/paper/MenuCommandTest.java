package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.petmind.paper.rig.Stage;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

class MenuCommandTest {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void petsOpensTheMenuUntilThePluginIsDisabled() {
        stage.start();
        PlayerMock ann = stage.join("Ann");
        stage.give(ann, "trail_fox");

        ann.performCommand("pets");

        assertEquals(Material.LEAD, ann.getOpenInventory().getTopInventory().getItem(8).getType());
        stage.server.getPluginManager().disablePlugin(stage.plugin);
        assertNull(stage.server.getCommandMap().getCommand("pets"));
    }

    @Test
    void anotherPluginKeepsThatWord() {
        Command theirs = new Command("companions", "", "", List.of("pets")) {
            @Override
            public boolean execute(CommandSender sender, String label, String[] args) {
                return true;
            }
        };
        stage.server.getCommandMap().register("other", theirs);

        stage.start();
        stage.tick(2);
        stage.server.getPluginManager().disablePlugin(stage.plugin);

        assertSame(theirs, stage.server.getCommandMap().getCommand("pets"));
    }
}
