package dev.petmind.paper;

import com.magmaguy.freeminecraftmodels.customentity.DynamicEntity;
import com.magmaguy.freeminecraftmodels.customentity.core.OBBHitDetection;
import com.magmaguy.freeminecraftmodels.dataconverter.FileModelConverter;
import dev.petmind.paper.rig.Stage;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** Beside a stand-in for FreeMinecraftModels, which has the real one's class and method names. */
abstract class ModelCase {
    private static final String PLUGIN_YML = """
            name: FreeMinecraftModels
            version: '2.10.1'
            main: dev.petmind.paper.ModelCase$StandIn
            commands: {freeminecraftmodels: {aliases: [fmm]}}
            permissions: {%s: {default: op, description: theirs}}
            """;

    @RegisterExtension
    final Stage stage = new Stage();

    final OBBHitDetection hits = new OBBHitDetection();
    PlayerMock ann;

    /** Does nothing but exist. */
    public static class StandIn extends JavaPlugin {}

    Plugin install(String permission) {
        DynamicEntity.ALL.clear();
        FileModelConverter.getConvertedFileModels().clear();
        Plugin standIn = MockBukkit.loadWith(StandIn.class,
                new ByteArrayInputStream(PLUGIN_YML.formatted(permission).getBytes(StandardCharsets.UTF_8)));
        // Paper does this as it enables a plugin.
        standIn.getPluginMeta().getPermissions().forEach(stage.server.getPluginManager()::addPermission);
        return standIn;
    }

    void start(String... models) {
        stage.server.getPluginManager().registerEvents(hits, install("freeminecraftmodels.admin"));
        List.of(models).forEach(FileModelConverter::add);
        stage.start();
        ann = stage.joinAsOp("Ann");
    }
}
