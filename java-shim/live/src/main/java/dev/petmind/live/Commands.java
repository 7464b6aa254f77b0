package dev.petmind.live;

import dev.petmind.bridge.Engine;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.kyori.adventure.text.Component;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.Weather;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/** Our commands, and the game's own in just the forms that the client types. Any other ends the run. */
final class Commands {
    private static final Pattern ITEM = Pattern.compile(
            "item replace entity @s weapon.mainhand with (\\w+)(?:\\[custom_name=\"(.*)\"])? (\\d+)");

    private final Engine engine;
    private final Instance world;
    private final LiveBlocks blocks;
    private final LiveRegions regions;

    Commands(Engine engine, Instance world, LiveBlocks blocks, LiveRegions regions) {
        this.engine = engine;
        this.world = world;
        this.blocks = blocks;
        this.regions = regions;
    }

    void run(Player player, String line) {
        String[] words = line.split(" ");
        switch (words[0]) {
            case "fmm" -> engine.command(player.getUuid(), List.of(words).subList(1, words.length));
            case "pets" -> engine.command(player.getUuid(), List.of(words));
            // fill X Y Z X Y Z BLOCK strict
            case "fill" -> fill(Arrays.stream(words, 1, 7).mapToInt(Integer::parseInt).toArray(),
                    Objects.requireNonNull(Block.fromState(words[7]), line));
            // tp @s X Y Z
            case "tp" -> LiveRiders.teleport(player, new Pos(
                    Double.parseDouble(words[2]), Double.parseDouble(words[3]), Double.parseDouble(words[4])));
            // time set TICKS
            case "time" -> world.setTime(Long.parseLong(words[2]));
            case "weather" -> world.setWeather("rain".equals(words[1]) ? Weather.RAIN : Weather.CLEAR);
            // summon TYPE X Y Z {NoAI:1b}
            case "summon" -> new LivingEntity(EntityType.fromKey(words[1])).setInstance(world, new Pos(
                    Double.parseDouble(words[2]), Double.parseDouble(words[3]), Double.parseDouble(words[4]))).join();
            case "item" -> player.setItemInMainHand(item(line));
            case "clear" -> player.getInventory().clear();
            case "/pos1" -> regions.select(0, words[1]);
            case "/pos2" -> regions.select(1, words[1]);
            case "rg" -> regions.run(words);
            default -> throw new IllegalArgumentException("the live server has no command /" + line);
        }
    }

    private void fill(int[] corners, Block block) {
        for (int x = corners[0]; x <= corners[3]; x++) {
            for (int y = corners[1]; y <= corners[4]; y++) {
                for (int z = corners[2]; z <= corners[5]; z++) {
                    blocks.set(x, y, z, block);
                }
            }
        }
    }

    private static ItemStack item(String line) {
        Matcher parts = ITEM.matcher(line);
        if (!parts.matches()) {
            throw new IllegalArgumentException("/" + line + " is not of the form " + ITEM);
        }
        ItemStack item = ItemStack.of(Material.fromKey(parts.group(1)), Integer.parseInt(parts.group(3)));
        return parts.group(2) == null ? item : item.withCustomName(Component.text(parts.group(2)));
    }
}
