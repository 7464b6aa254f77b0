package dev.petmind.paper.listen;

import dev.petmind.api.PetBodies;
import dev.petmind.paper.host.Body;
import dev.petmind.paper.host.PaperHost;
import dev.petmind.paper.model.Renderer;
import java.util.function.BooleanSupplier;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;

/** What FreeMinecraftModels reports. A model has a hit box of its own, which may be larger than its body's. */
public final class ModelEvents implements Renderer.Observer {
    private final PaperHost host;
    private final Clicks clicks;
    private final BooleanSupplier standDown;

    /** {@code standDown} turns this plugin off if the other has pets of its own, and says whether it did. */
    public ModelEvents(PaperHost host, Clicks clicks, BooleanSupplier standDown) {
        this.host = host;
        this.clicks = clicks;
        this.standDown = standDown;
    }

    @Override
    public void modelsLoaded() {
        if (!standDown.getAsBoolean()) {
            host.bodies().attachModels();
        }
    }

    @Override
    public boolean rightClicked(Player player, Entity entity) {
        clicks.report(player, entity);
        return PetBodies.isBody(entity);
    }

    @Override
    public boolean shot(Entity entity) {
        Body body = host.roster().of(entity);
        return body != null && body.protection().fromProjectiles();
    }
}
