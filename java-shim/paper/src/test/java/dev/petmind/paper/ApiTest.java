package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.api.PetBodies;
import dev.petmind.api.PetDeathEvent;
import dev.petmind.api.PetNameEvent;
import dev.petmind.api.PetReleaseEvent;
import dev.petmind.api.PetSpawnEvent;
import dev.petmind.api.PetView;
import dev.petmind.api.Pets;
import dev.petmind.api.PlayerPets;
import dev.petmind.paper.rig.Stage;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.bukkit.entity.Mob;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryAction;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** The package dev.petmind.api, as another plugin uses it. */
class ApiTest {
    @RegisterExtension
    final Stage stage = new Stage();
    private PlayerMock ann;
    private Pets pets;

    private Mob start() {
        stage.start();
        pets = Pets.get();
        ann = stage.join("Ann");
        return stage.give(ann, "pal");
    }

    private PlayerPets annsPets() {
        pets.of(ann.getUniqueId());
        stage.tick(21);
        stage.until(() -> pets.of(ann.getUniqueId()).isPresent());
        return pets.of(ann.getUniqueId()).orElseThrow();
    }

    private UUID await(CompletableFuture<UUID> gift) {
        stage.until(gift::isDone);
        return gift.resultNow();
    }

    private String refusal(CompletableFuture<UUID> gift) {
        stage.until(gift::isDone);
        assertEquals(IllegalStateException.class, gift.exceptionNow().getClass());
        return gift.exceptionNow().getMessage();
    }

    @Test
    void aViewIsACopyThatNobodyCanChange() {
        Mob body = start();
        PlayerPets before = annsPets();
        PetView pet = before.out().getFirst();
        assertEquals(List.of(PetBodies.petId(body).orElseThrow(), "pal", Optional.of(body.getUniqueId()), 20.0),
                List.of(pet.id(), pet.species(), pet.body(), pet.health()));
        assertEquals(OptionalInt.of(3), before.maxOut());
        assertThrows(UnsupportedOperationException.class, () -> before.all().clear());
        assertThrows(UnsupportedOperationException.class, () -> pet.memories().clear());

        body.setHealth(7);
        assertEquals(List.of(7.0, 20.0), List.of(annsPets().all().getFirst().health(), pet.health()));
        ann.disconnect();
        stage.tick(1);
        assertEquals(Optional.empty(), pets.of(ann.getUniqueId()));
    }

    @Test
    void noCopiesAreMadeUntilSomebodyAsks() {
        start();
        stage.tick(40);
        assertEquals(Optional.empty(), pets.of(ann.getUniqueId()));
        stage.tick(1);
        assertEquals(1, pets.of(ann.getUniqueId()).orElseThrow().all().size());
    }

    @Test
    void aPluginThatDependsOnUsGetsAnAnswerTheFirstTime() {
        MockBukkit.loadWith(ModelCase.StandIn.class, new ByteArrayInputStream(
                "{name: Shop, version: '1', main: shop.Shop, softdepend: [PetMind]}".getBytes(StandardCharsets.UTF_8)));
        start();
        assertTrue(pets.of(ann.getUniqueId()).isPresent());
    }

    @Test
    void anyThreadGivesToAnybodyAndAnOrderIsFilledOnce() {
        start();
        PlayerMock bob = stage.join("Bob");
        bob.disconnect();
        UUID first = await(CompletableFuture.supplyAsync(() -> pets.give(bob.getUniqueId(), "pal", null, "A-1"),
                task -> new Thread(task).start()).join());
        stage.restart();
        assertEquals(first, await(Pets.get().give(bob.getUniqueId(), "pal", null, "A-1")));

        pets = Pets.get();
        bob.reconnect();
        stage.until(() -> pets.of(bob.getUniqueId()).isPresent());
        assertEquals(List.of(first), pets.of(bob.getUniqueId()).orElseThrow().all().stream().map(PetView::id).toList());
    }

    @Test
    void aGiftFromInsideOneOfOurEventsWaitsItsTurn() {
        start();
        List<CompletableFuture<UUID>> twins = new ArrayList<>();
        stage.on(PetSpawnEvent.class, event -> {
            if (twins.isEmpty()) {
                twins.add(pets.give(ann.getUniqueId(), "pal"));
            }
        });
        stage.give(ann, "pal");
        UUID twin = await(twins.getFirst());
        assertEquals(1, annsPets().all().stream().filter(pet -> pet.id().equals(twin)).count());
    }

    @Test
    void aWrongGiftSaysWhyAndHarmsNothing() {
        Mob body = start();
        assertTrue(refusal(pets.give(ann.getUniqueId(), "pall")).contains("pall"));
        assertTrue(refusal(pets.give(ann.getUniqueId(), "pal", "gold", null)).contains("gold"));
        assertTrue(refusal(pets.give(ann.getUniqueId(), "pal", null, "a b")).contains("order"));
        for (String odd : List.of("", "\0", "\uD800", "x".repeat(200_000))) {
            assertFalse(refusal(pets.give(ann.getUniqueId(), odd)).contains("bug"));
        }
        assertThrows(NullPointerException.class, () -> pets.give(null, "pal"));
        assertEquals(List.of(body), stage.bodies());
    }

    @Test
    void nobodyIsLeftWaitingWhenThePluginStops() {
        start();
        annsPets();
        CompletableFuture<UUID> underWay = pets.give(ann.getUniqueId(), "pal");
        stage.tick(1);
        CompletableFuture<UUID> queued = pets.give(ann.getUniqueId(), "pal");
        stage.server.getPluginManager().disablePlugin(stage.plugin);

        assertTrue(underWay.isDone());
        assertEquals("Pets are off.", queued.exceptionNow().getMessage());
        assertEquals("Pets are off.", pets.give(ann.getUniqueId(), "pal").exceptionNow().getMessage());
        assertEquals(Optional.empty(), pets.of(ann.getUniqueId()));
        assertThrows(IllegalStateException.class, Pets::get);
    }

    @Test
    void namingCanBeCancelled() {
        Mob body = start();
        List<String> heard = new ArrayList<>();
        stage.on(PetNameEvent.class, event -> {
            heard.add(event.getPlayer().getName() + " " + event.getSpecies() + " " + event.getName());
            event.setCancelled("Rude".equals(event.getName()));
        });
        stage.name(ann, body, "Rude");
        assertNull(body.customName());
        assertEquals(1, ann.getInventory().getItemInMainHand().getAmount());
        stage.name(ann, body, "Rex");
        assertEquals(Optional.of("Rex"), annsPets().all().getFirst().name());
        assertEquals(List.of("Ann pal Rude", "Ann pal Rex"), heard);
    }

    @Test
    void releasingCanBeCancelled() {
        UUID id = PetBodies.petId(start()).orElseThrow();
        List<UUID> heard = new ArrayList<>();
        stage.on(PetReleaseEvent.class, event -> {
            event.setCancelled(heard.isEmpty());
            heard.add(event.getPetId());
        });
        for (int left : List.of(1, 0)) {
            ann.performCommand("petmind pets");
            for (int click = 0; click < 2; click++) {
                stage.tick(10);
                new InventoryClickEvent(ann.getOpenInventory(), InventoryType.SlotType.CONTAINER, 0,
                        ClickType.SHIFT_RIGHT, InventoryAction.UNKNOWN).callEvent();
            }
            assertEquals(left, annsPets().all().size());
        }
        assertEquals(List.of(id, id), heard);
    }

    @Test
    void aDeathIsToldAndALostBodyIsNone() {
        Mob first = start();
        List<PetDeathEvent> heard = new ArrayList<>();
        stage.on(PetDeathEvent.class, heard::add);
        Mob second = stage.appearing(first::remove);
        stage.tick(1);
        second.setHealth(0);
        stage.tick(2);

        assertEquals(1, heard.size());
        PetDeathEvent death = heard.getFirst();
        assertEquals(List.of(PetBodies.petId(first).orElseThrow(), Optional.of(ann.getUniqueId()), false),
                List.of(death.getPetId(), death.getOwner(), death.isPermanent()));
        assertTrue(death.getLocation().distance(second.getLocation()) < 1);
        assertFalse(annsPets().all().getFirst().isOut());
    }
}
