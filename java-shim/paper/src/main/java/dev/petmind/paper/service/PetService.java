package dev.petmind.paper.service;

import dev.petmind.api.Pets;
import dev.petmind.api.PlayerPets;
import dev.petmind.bridge.Engine;
import dev.petmind.bridge.host.Overview;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Stands between other plugins, on any thread, and the engine, which only {@link #serve} enters. */
public final class PetService implements Pets {
    private final Map<UUID, PlayerPets> players = new ConcurrentHashMap<>();
    private final Queue<Order> orders = new ConcurrentLinkedQueue<>();
    /** By the id of the new pet. */
    private final Map<UUID, CompletableFuture<UUID>> unconfirmed = new ConcurrentHashMap<>();
    private volatile boolean wanted;
    private volatile boolean open;
    private boolean watching;

    private record Order(UUID player, String species, String variant, String id, CompletableFuture<UUID> result) {}

    /** Has the engine make copies. Until somebody wants them, it makes none. */
    public void keepCopies() {
        wanted = true;
    }

    @Override
    public Optional<PlayerPets> of(UUID player) {
        keepCopies();
        return Optional.ofNullable(players.get(player));
    }

    @Override
    public CompletableFuture<UUID> give(UUID player, String species, String variant, String order) {
        CompletableFuture<UUID> result = new CompletableFuture<>();
        orders.add(new Order(Objects.requireNonNull(player, "player"), Objects.requireNonNull(species, "species"),
                variant, order, result));
        if (!open) {
            refuseOrders();
        }
        return result;
    }

    /** A new engine is starting. */
    public void open() {
        watching = false;
        open = true;
    }

    /** Passes on what was asked for since the last tick. */
    public void serve(Engine engine) {
        if (wanted && !watching) {
            watching = true;
            engine.watch();
        }
        // Whoever hears of a refusal may ask again at once, which waits for the next tick, or may stop the engine.
        for (int left = orders.size(); left > 0; left--) {
            Order order = orders.poll();
            if (order != null) {
                place(engine, order);
            }
        }
    }

    private void place(Engine engine, Order order) {
        Engine.Gift gift;
        try {
            gift = engine.give(order.player, order.species, order.variant, order.id);
        } catch (RuntimeException | LinkageError failure) {
            order.result.completeExceptionally(new IllegalStateException("PetMind ran into a bug.", failure));
            throw failure;
        }
        if (gift.pet() == null) {
            order.result.completeExceptionally(new IllegalStateException(gift.refusal()));
        } else {
            unconfirmed.put(gift.pet(), order.result);
        }
    }

    /** {@code overview} is null when the player's pets are no longer here. */
    public void show(UUID player, Overview overview) {
        players.compute(player, (id, old) -> overview == null ? null : PlayerCopy.of(overview));
    }

    public void confirm(UUID given, UUID stored) {
        CompletableFuture<UUID> result = unconfirmed.remove(given);
        if (result != null) {
            result.complete(stored);
        }
    }

    /** The engine is gone, and nobody is left waiting for it. */
    public void close() {
        open = false;
        players.clear();
        refuseOrders();
        List<CompletableFuture<UUID>> waiting = List.copyOf(unconfirmed.values());
        unconfirmed.clear();
        waiting.forEach(result -> result.completeExceptionally(new IllegalStateException(
                "PetMind stopped before the store had this pet, which may still arrive. Repeat it only as an order.")));
    }

    private void refuseOrders() {
        for (Order order = orders.poll(); order != null; order = orders.poll()) {
            order.result.completeExceptionally(new IllegalStateException("Pets are off."));
        }
    }
}
