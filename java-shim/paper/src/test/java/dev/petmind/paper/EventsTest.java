package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.petmind.paper.rig.Mocks;
import dev.petmind.paper.rig.Stage;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.attribute.Attribute;
import org.bukkit.block.Block;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Item;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Zombie;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** Bukkit's events, as a module hears them. */
class EventsTest {
    private static final EntityDamageEvent.DamageCause BLOW = EntityDamageEvent.DamageCause.ENTITY_ATTACK;

    @RegisterExtension
    final Stage stage = new Stage();
    private PlayerMock ann;
    private Mob pet;

    /** Gives Ann a pet with these handlers, which may {@code say} things to her. */
    private void start(String handlers) {
        stage.write("species/ears.pet.yml", "name: Ears\nbody: FOX\nhealth: 10\nbehaviors: [ears]\n");
        stage.write("pet_behaviors/ears.lua", """
                local function say(c, ...) c.pet.owner:send_message(table.concat({ ... }, ' ')) end
                return ai.module { id = 'fmm:pet/ears', revision = 1, on = { %s } }
                """.formatted(handlers));
        stage.start();
        ann = stage.join("Ann");
        pet = stage.give(ann, "ears");
        stage.tick(2);
        Stage.chat(ann);
    }

    /** On a busy machine a budget can put each handler off to a tick of its own. */
    private List<String> heard() {
        stage.tick(30);
        return Stage.chat(ann);
    }

    @Test
    void eventsArriveInTheirOrderUnlessTheyAreCancelled() {
        start("""
                hurt = function(c, e) say(c, e.name, e.by.entity_type, e.amount) end,
                owner_hurt = function(c, e) say(c, e.name, tostring(e.by), e.amount) end,
                owner_attack = function(c, e) say(c, e.name, e.victim.entity_type) end,
                owner_kill = function(c, e) say(c, e.name, e.victim_type) end,
                owner_break = function(c, e) say(c, e.name, e.block, e.point.x) end,
                owner_drop = function(c, e) say(c, e.name, e.item.uuid) end,
                """);
        Zombie zombie = stage.world.add(Zombie.class, 1);
        Block ore = stage.world.getBlockAt(3, Stage.GROUND, 3);
        ore.setType(Material.IRON_ORE);
        Item stick = stage.world.dropItem(ann.getLocation(), new ItemStack(Material.STICK));
        DamageSource byAnn = DamageSource.builder(DamageType.PLAYER_ATTACK).withCausingEntity(ann)
                .withDirectEntity(ann).build();
        Runnable everything = () -> {
            new BlockBreakEvent(ore, ann).callEvent();
            Mocks.hurt(pet, 2, zombie, BLOW);
            Mocks.hurt(ann, 3, null, EntityDamageEvent.DamageCause.LAVA);
            Mocks.hurt(zombie, 1, ann, BLOW);
            new EntityDeathEvent(zombie, byAnn, new ArrayList<>()).callEvent();
            new PlayerDropItemEvent(ann, stick).callEvent();
        };
        everything.run();
        assertEquals(List.of("owner_break iron_ore 3", "hurt zombie 2", "owner_hurt nil 3", "owner_attack zombie",
                "owner_kill zombie", "owner_drop " + stick.getUniqueId()), heard());

        stage.on(BlockBreakEvent.class, event -> event.setCancelled(true));
        stage.on(EntityDamageEvent.class, event -> event.setCancelled(true));
        stage.on(EntityDeathEvent.class, event -> event.setCancelled(true));
        stage.on(PlayerDropItemEvent.class, event -> event.setCancelled(true));
        everything.run();
        assertEquals(List.of(), heard());
    }

    @Test
    void aPetsBlowIsNotItsOwners() {
        start("""
                click = function(c)
                    local zombie = c.perception:nearby(16, 'hostile')[1]
                    zombie:push(0, 0.1, 0)
                    say(c, tostring(zombie:damage(1)))
                    return true
                end,
                owner_attack = function(c, e) say(c, e.name) end,
                """);
        stage.world.add(Zombie.class, 1);
        stage.click(ann, pet);
        assertEquals(List.of("true"), heard());
    }

    @Test
    void aClaimedClickTakesItemsAndChangesTheLabelAndTheHealth() {
        start("""
                click = function(c, e)
                    if not (e.sneaking and e:consume(2)) then return false end
                    c.pet:set_label('&6Lv 2')
                    c.pet:set_max_health(4)
                    return true
                end,
                """);
        ann.getInventory().setItemInMainHand(new ItemStack(Material.STICK, 5));
        ann.setSneaking(true);
        stage.click(ann, pet);
        assertEquals(List.of(), heard());
        assertEquals(3, ann.getInventory().getItemInMainHand().getAmount());
        assertEquals("Ears Lv 2 |||||||||| 4 / 4", Stage.plain(pet.customName()));
        assertEquals(List.of(4.0, 4.0), List.of(pet.getHealth(), pet.getAttribute(Attribute.MAX_HEALTH).getValue()));

        ann.setSneaking(false);
        stage.click(ann, pet);
        assertEquals(1, heard().stream().filter(line -> line.contains("stays")).count());
    }
}
