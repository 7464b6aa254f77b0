package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.api.PetBodies;
import dev.petmind.api.PetTameEvent;
import dev.petmind.paper.rig.Mocks;
import dev.petmind.paper.rig.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import net.kyori.adventure.text.Component;
import org.bukkit.Material;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.Snowball;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.metadata.FixedMetadataValue;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** What a player does with pets, from first sight to the day after a restart. */
class StoryTest {
    @RegisterExtension
    final Stage stage = new Stage();

    private PlayerMock ann;

    @BeforeEach
    void start() {
        stage.start();
        ann = stage.joinAsOp("Ann");
        stage.until(() -> ann.performCommand("fmm pets") && ann.getOpenInventory().getType() == InventoryType.CHEST);
        ann.closeInventory();
        Stage.chat(ann);
    }

    private Mob wildPal() {
        ann.setRotation(0, 30);
        return stage.appearing(() -> ann.performCommand("fmm petadmin spawn pal"));
    }

    private ItemStack held() {
        return ann.getInventory().getItemInMainHand();
    }

    private void hold(Material kind, int amount) {
        ann.getInventory().setItemInMainHand(ItemStack.of(kind, amount));
    }

    /** Each pet's id, with its name and size. */
    private Map<UUID, String> pets() {
        return stage.bodies().stream().collect(Collectors.toMap(body -> PetBodies.petId(body).orElseThrow(),
                body -> Stage.plain(body.customName()) + " " + body.getAttribute(Attribute.SCALE).getValue()));
    }

    @Test
    void findTameNameBreedLogOutRestartAndFindThemAgain() {
        List<Mob> parents = List.of(wildPal(), wildPal());
        hold(Material.SWEET_BERRIES, 3);
        parents.forEach(pal -> stage.click(ann, pal));
        assertEquals(1, held().getAmount(), "one berry for each, however many events a click makes");

        hold(Material.NAME_TAG, 1);
        ItemStack tag = held();
        tag.editMeta(meta -> meta.displayName(Component.text("<red>&cRüdi 🦊")));
        ann.getInventory().setItemInMainHand(tag);
        stage.click(ann, parents.getFirst());
        assertTrue(held().isEmpty());

        hold(Material.GLOW_BERRIES, 2);
        stage.appearing(() -> parents.forEach(pal -> stage.click(ann, pal)));
        Map<UUID, String> family = pets();
        assertEquals(List.of("<red>&cRüdi 🦊 1.0", "null 0.5", "null 1.0"), family.values().stream().sorted().toList());

        ann.disconnect();
        stage.tick(1);
        assertEquals(List.of(), stage.bodies());
        stage.restart();
        ann.reconnect();
        stage.until(() -> stage.bodies().size() == 3);
        assertEquals(family, pets());
    }

    @Test
    void anotherPluginCanForbidTaming() {
        Mob pal = wildPal();
        List<PetTameEvent> asked = new ArrayList<>();
        stage.on(PetTameEvent.class, event -> {
            asked.add(event);
            event.setCancelled(true);
        });
        hold(Material.SWEET_BERRIES, 3);

        stage.click(ann, pal);

        assertEquals(3, held().getAmount());
        assertEquals(1, asked.size());
        PetTameEvent event = asked.getFirst();
        assertEquals(List.of(ann, pal, "pal", PetBodies.petId(pal).orElseThrow()),
                List.of(event.getPlayer(), event.getBody(), event.getSpecies(), event.getPetId()));
    }

    @Test
    void oneClickTogglesStayOnceEvenWhenItsEventsFallIntoTwoTicks() {
        Mob pal = stage.give(ann, "pal");
        Stage.chat(ann);

        new PlayerInteractAtEntityEvent(ann, pal, new Vector(), EquipmentSlot.HAND).callEvent();
        stage.tick(1);
        new PlayerInteractEntityEvent(ann, pal, EquipmentSlot.HAND).callEvent();
        stage.tick(3);
        new PlayerInteractAtEntityEvent(ann, pal, new Vector(), EquipmentSlot.OFF_HAND).callEvent();
        stage.tick(3);
        new PlayerInteractAtEntityEvent(ann, pal, new Vector(), EquipmentSlot.HAND).callEvent();
        stage.tick(3);

        assertEquals(List.of("pal stays here.", "pal follows you."), Stage.chat(ann));
    }

    @Test
    void petsAreAwayWhileTheirOwnerIsVanished() {
        stage.give(ann, "pal");

        ann.setMetadata("vanished", new FixedMetadataValue(stage.other, true));
        stage.until(() -> stage.bodies().isEmpty());
        stage.appearing(() -> ann.setMetadata("vanished", new FixedMetadataValue(stage.other, false)));

        assertEquals(1, stage.bodies().size());
    }

    @Test
    void petsAreAwayAfterTheirOwnerShootsAPlayer() {
        stage.give(ann, "pal");
        Projectile arrow = stage.world.spawn(ann.getLocation(), Snowball.class);
        arrow.setShooter(ann);

        Mocks.hurt(stage.join("Bob"), 1, arrow, EntityDamageEvent.DamageCause.PROJECTILE);
        stage.tick(290);
        assertEquals(List.of(), stage.bodies());

        stage.tick(60);
        assertEquals(1, stage.bodies().size());
    }
}
