package dev.petmind.paper.host;

import dev.petmind.bridge.Events;
import dev.petmind.bridge.Incidents;
import dev.petmind.bridge.host.Host;
import dev.petmind.bridge.host.Position;
import dev.petmind.paper.model.Renderer;
import dev.petmind.paper.model.fmm.FmmRenderer;
import dev.petmind.paper.regions.Regions;
import dev.petmind.paper.regions.SpawnWaiver;
import dev.petmind.paper.service.PetService;
import java.util.List;
import java.util.logging.Handler;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;

/** Makes the adapters, which together are the engine's host. */
public final class PaperHost {
    private final BodyRegistry registry = new BodyRegistry();
    private final Worlds worlds;
    private final Incidents incidents;
    private final RecentWarnings warnings = new RecentWarnings();
    private final PetService service = new PetService();
    private final SpawnWaiver waiver = new SpawnWaiver();
    private final Growth growth;
    private final Chunks chunks;
    private final ActionResults results;
    private final FmmRenderer renderer;
    private final Models models;
    private final Menus menus;
    private final PaperRiders riders;
    private final PaperBodies bodies;
    private final PaperPlayers players;
    private final PaperItems items;
    private final PaperProjectiles projectiles;
    private final Host host;

    /** {@code betterModel} and {@code regions} are null without their plugins. */
    public PaperHost(Plugin plugin, Events events, FmmRenderer renderer, Renderer betterModel, Regions regions) {
        Server server = plugin.getServer();
        worlds = new Worlds(server);
        incidents = new Incidents(events);
        this.renderer = renderer;
        growth = new Growth(plugin);
        chunks = new Chunks(worlds);
        results = new ActionResults(plugin);
        menus = new Menus(server, events);
        models = new Models(plugin, registry, renderer, betterModel);
        riders = new PaperRiders(server, worlds, registry);
        bodies = new PaperBodies(server, worlds, registry, models, riders);
        players = new PaperPlayers(server, worlds, menus, riders);
        items = new PaperItems(server, worlds, registry);
        projectiles = new PaperProjectiles(worlds, registry);
        host = new Host(new PaperBlocks(worlds, growth, chunks), bodies,
                new PaperEntities(server, worlds, results, renderer, items, projectiles),
                players, new PaperPlatform(server, worlds, incidents, plugin.getLogger(), warnings, service, regions,
                        waiver));
    }

    public Host forEngine() {
        return host;
    }

    public BodyRegistry registry() {
        return registry;
    }

    public Incidents incidents() {
        return incidents;
    }

    public Position place(Location at) {
        return worlds.place(at);
    }

    /** To be added to the plugin's logger. */
    public Handler warnings() {
        return warnings;
    }

    public PetService service() {
        return service;
    }

    public SpawnWaiver waiver() {
        return waiver;
    }

    public Growth growth() {
        return growth;
    }

    public Listener chunks() {
        return chunks;
    }

    public ActionResults results() {
        return results;
    }

    public FmmRenderer renderer() {
        return renderer;
    }

    public Menus menus() {
        return menus;
    }

    public Models models() {
        return models;
    }

    public PaperPlayers players() {
        return players;
    }

    public PaperRiders riders() {
        return riders;
    }

    public PaperItems items() {
        return items;
    }

    public PaperProjectiles projectiles() {
        return projectiles;
    }

    /** Takes away whatever an engine has left in the game. */
    public void clear() {
        incidents.listen(List.of());
        chunks.watch(false);
        menus.closeAll();
        items.clear();
        projectiles.clear();
        riders.setAllDown();
        bodies.removeAll();
        service.close();
    }
}
