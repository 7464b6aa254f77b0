package dev.petmind.paper.listen;

import dev.petmind.api.PetBodies;
import dev.petmind.paper.host.Body;
import dev.petmind.paper.host.PaperHost;
import dev.petmind.paper.model.fmm.FmmRenderer;
import java.util.function.BooleanSupplier;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;

/** What FreeMinecraftModels reports. It turns a model red for any hit that is not cancelled here. */
public final class ModelEvents implements FmmRenderer.Observer {
    private final PaperHost host;
    private final BooleanSupplier standDown;

    /** {@code standDown} turns this plugin off if the other has pets of its own, and says whether it did. */
    public ModelEvents(PaperHost host, BooleanSupplier standDown) {
        this.host = host;
        this.standDown = standDown;
    }

    @Override
    public void modelsLoaded() {
        if (!standDown.getAsBoolean()) {
            host.models().attachAll();
        }
    }

    /** Never a click on the pet: it comes from the use of an item or a block, which goes ahead. */
    @Override
    public boolean rightClicked(Entity entity) {
        return PetBodies.isBody(entity);
    }

    @Override
    public boolean punched(Entity entity) {
        Body body = host.registry().of(entity);
        return body != null && body.protection().fromPlayers();
    }

    @Override
    public boolean shot(Entity entity, Projectile projectile) {
        if (host.projectiles().owns(projectile)) {
            host.projectiles().touch(projectile, entity);
            return true;
        }
        Body body = host.registry().of(entity);
        return body != null && (body.protection().fromProjectiles()
                || Harm.isSafeFrom(body.protection(), projectile.getShooter() instanceof Player));
    }
}
