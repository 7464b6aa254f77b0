package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.api.PetBodies;
import dev.petmind.api.PetMountEvent;
import dev.petmind.paper.rig.Mocks;
import dev.petmind.paper.rig.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.AbstractHorse;
import org.bukkit.entity.Horse;
import org.bukkit.entity.Item;
import org.bukkit.entity.Mob;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.player.PlayerMoveEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** The bundled mounts, through Bukkit's events and passengers. */
class RidingTest {
    @RegisterExtension
    final Stage stage = new Stage();

    private PlayerMock ann;

    @BeforeEach
    void start() {
        stage.start();
        ann = stage.join("Ann");
    }

    private Mob saddled(String species) {
        Mob body = stage.give(ann, species);
        ann.getInventory().setItemInMainHand(ItemStack.of(Material.SADDLE));
        stage.click(ann, body);
        assertTrue(ann.getInventory().getItemInMainHand().isEmpty());
        return body;
    }

    private Mob mount(Mob body) {
        stage.click(ann, body);
        assertEquals(body, ann.getVehicle(), () -> Stage.chat(ann).toString());
        return body;
    }

    /** Holds a key while looking towards +x. */
    private Vector ride(String key, int ticks) {
        Location from = ann.getVehicle().getLocation();
        ann.setRotation(-90, 0);
        Mocks.press(ann, key);
        stage.tick(ticks);
        Mocks.press(ann, null);
        stage.tick(25);
        return ann.getVehicle().getLocation().subtract(from).toVector();
    }

    @Test
    void eachKeyGoesItsWay() {
        mount(saddled("bumblebee"));
        Map.of("isForward", new Vector(1, 0, 0), "isBackward", new Vector(-1, 0, 0), "isLeft", new Vector(0, 0, -1),
                "isRight", new Vector(0, 0, 1), "isJump", new Vector(0, 1, 0))
                .forEach((key, way) -> assertEquals(1, ride(key, 10).normalize().dot(way), 0.01, key));
    }

    @Test
    void theSaddleIsNeverTheGamesAndShearsDropOne() {
        AbstractHorse pony = (AbstractHorse) mount(saddled("pony"));
        assertNull(pony.getInventory().getSaddle());
        assertTrue(ride("isForward", 20).getX() > 6);
        ann.getInventory().setItemInMainHand(ItemStack.of(Material.SHEARS));
        stage.click(ann, pony);
        stage.click(ann, pony);
        assertNull(ann.getVehicle());
        assertEquals(List.of(ItemStack.of(Material.SADDLE)),
                stage.world.getEntitiesByClass(Item.class).stream().map(Item::getItemStack).toList());
    }

    @Test
    void otherPluginsCanRefuseTheMounting() {
        Mob pony = saddled("pony");
        List<Object> seen = new ArrayList<>();
        stage.on(PetMountEvent.class, event -> {
            event.setCancelled(seen.isEmpty());
            seen.add(List.of(event.getPetId(), event.getSpecies(), event.getPlayer(), event.getBody()));
        });
        stage.on(EntityMountEvent.class, event -> event.setCancelled(seen.size() == 2));
        for (int refusal = 0; refusal < 2; refusal++) {
            stage.click(ann, pony);
            assertNull(ann.getVehicle());
            assertEquals("Something keeps you from riding Pony.", Stage.chat(ann).getLast());
        }
        mount(pony);
        assertEquals(List.of(PetBodies.petId(pony).orElseThrow(), "pony", ann, pony), seen.getFirst());
        assertFalse(new EntityMountEvent(stage.join("Bob"), pony).callEvent());
    }

    @Test
    void theBorderAndWhatOtherPluginsBarStopAMount() {
        mount(saddled("pony"));
        double[] limit = {10};
        stage.on(PlayerMoveEvent.class, event -> {
            if (event.getTo().getX() >= limit[0] && limit[0] == 10) {
                event.setCancelled(true);
            } else if (event.getTo().getX() >= limit[0]) {
                event.setTo(event.getFrom());
            }
        });
        stage.world.getWorldBorder().setCenter(5, 0);
        stage.world.getWorldBorder().setSize(50);
        for (double stop : List.of(10.0, 20.0, 30.0)) {
            limit[0] = stop < 30 ? stop : 99;
            ride("isForward", 60);
            assertEquals(stop - 0.5, ann.getX(), 0.5);
        }
    }

    @Test
    void aRiderIsSetDownHoweverAFlightEnds() {
        saddled("bumblebee");
        List<Consumer<Mob>> endings = List.of(bee -> ann.leaveVehicle(), Mob::remove, bee -> stage.restart());
        for (Consumer<Mob> ending : endings) {
            stage.until(() -> stage.bodies().size() == 1);
            Mob bee = mount(stage.bodies().getFirst());
            ride("isJump", 60);
            assertTrue(ann.getY() > Stage.GROUND + 10);
            ann.setFallDistance(9);
            ending.accept(bee);
            stage.tick(2);
            assertNull(ann.getVehicle());
            assertEquals(Stage.GROUND, ann.getY());
            assertEquals(0, ann.getFallDistance());
        }
    }

    @Test
    void oneWhoLogsOutInTheAirIsSavedOnTheGround() {
        mount(saddled("bumblebee"));
        ride("isJump", 60);
        ann.disconnect();
        assertNull(ann.getVehicle());
        assertEquals(Stage.GROUND, ann.getY());
    }

    @Test
    void aMountsFallDoesNotHurtItsRider() {
        Mob pony = saddled("pony");
        assertTrue(Mocks.hurt(ann, 1, null, EntityDamageEvent.DamageCause.FALL));
        mount(pony);
        assertFalse(Mocks.hurt(ann, 1, null, EntityDamageEvent.DamageCause.FALL));
        assertTrue(Mocks.hurt(ann, 1, null, EntityDamageEvent.DamageCause.LAVA));
    }

    @Test
    void aHorseBodyNeitherOpensNorHealsItself() {
        Mob pony = mount(saddled("pony"));
        for (Mob horse : List.of(pony, stage.world.add(Horse.class, 9))) {
            if (horse != pony) {
                ann.leaveVehicle();
                horse.addPassenger(ann);
            }
            Inventory bags = Mocks.proxy(Inventory.class, (proxy, method, with) -> horse);
            InventoryView view = Mocks.proxy(InventoryView.class, (proxy, method, with) ->
                    "getPlayer".equals(method.getName()) ? ann : bags);
            assertEquals(horse != pony, new InventoryOpenEvent(view).callEvent());
            assertEquals(horse != pony,
                    new EntityRegainHealthEvent(horse, 1, EntityRegainHealthEvent.RegainReason.REGEN).callEvent());
        }
    }
}
