package dev.petmind.paper.host;

import java.util.Set;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.BlockState;
import org.bukkit.block.data.Ageable;
import org.bukkit.block.data.BlockData;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockGrowEvent;
import org.bukkit.plugin.Plugin;

/** Grows plants with bone meal, which lets claim plugins refuse, and holds each potion to exactly one stage. */
public final class Growth implements Listener {
    /** They age, and are not plants. */
    private static final Set<String> NOT_PLANTS = Set.of("fire", "frosted_ice");

    private final Plugin plugin;
    private Block growing;
    private Ageable before;

    Growth(Plugin plugin) {
        this.plugin = plugin;
    }

    static boolean hasStagesLeft(BlockData state) {
        return state instanceof Ageable plant && plant.getAge() < plant.getMaximumAge()
                && !NOT_PLANTS.contains(Keys.name(state.getMaterial()));
    }

    boolean grow(Block block) {
        BlockData state = block.getBlockData();
        // While the plugin is being disabled its listeners are skipped, and the potion could not be held back.
        if (!plugin.isEnabled() || !hasStagesLeft(state)) {
            return false;
        }
        growing = block;
        before = (Ageable) state.clone();
        try {
            block.applyBoneMeal(BlockFace.UP);
            return !block.getBlockData().equals(before);
        } finally {
            growing = null;
            before = null;
        }
    }

    @EventHandler(priority = EventPriority.LOWEST)
    void onGrow(BlockGrowEvent event) {
        if (growing == null) {
            return;
        }
        if (!growing.equals(event.getBlock())) {
            // A stem that the full potion would have ripened may set a fruit beside it.
            event.setCancelled(true);
            return;
        }
        // A last stage may be another block, as the torchflower's is.
        BlockState grown = event.getNewState();
        if (grown.getType() == before.getMaterial() && grown.getBlockData() instanceof Ageable plant) {
            plant.setAge(before.getAge() + 1);
            grown.setBlockData(plant);
        }
    }
}
