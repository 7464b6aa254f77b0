package dev.petmind.paper;

import dev.petmind.api.Pets;
import dev.petmind.bridge.Events;
import dev.petmind.bridge.LoadFailure;
import dev.petmind.bridge.NativeLibrary;
import dev.petmind.paper.host.PaperHost;
import dev.petmind.paper.listen.Clicks;
import dev.petmind.paper.listen.Harm;
import dev.petmind.paper.listen.IncidentReports;
import dev.petmind.paper.listen.ModelEvents;
import dev.petmind.paper.listen.Presence;
import dev.petmind.paper.listen.StackMob;
import dev.petmind.paper.listen.Strays;
import dev.petmind.paper.listen.VanillaUses;
import dev.petmind.paper.model.fmm.FmmRenderer;
import dev.petmind.paper.regions.Regions;
import java.util.List;
import java.util.logging.Handler;
import org.bukkit.Server;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.java.JavaPlugin;

/** Puts the parts together. Every rule about pets is in the native engine. */
public class PetMindPlugin extends JavaPlugin {
    private Integrations integrations;
    private Runner runner;
    private Permissions permissions;
    private Handler warnings;
    private MenuCommand menuCommand;

    @Override
    public void onLoad() {
        integrations = new Integrations(this);
        integrations.load();
    }

    @Override
    public void onEnable() {
        Server server = getServer();
        Plugin renderer = server.getPluginManager().getPlugin(FmmRenderer.PLUGIN_NAME);
        if (standsDownFor(renderer) || !loadLibrary()) {
            return;
        }

        Events events = new Events();
        Regions regions = integrations.regions();
        PaperHost host =
                new PaperHost(this, events, FmmRenderer.connect(this, renderer), integrations.betterModel(), regions);
        warnings = host.warnings();
        getLogger().addHandler(warnings);
        permissions = new Permissions(server.getPluginManager());
        runner = new Runner(this, host, events, permissions);

        Clicks clicks = new Clicks(host.registry(), events);
        Strays strays = new Strays(host.registry());
        List<Listener> listeners = List.of(host.menus(), host.growth(), host.results(), host.models(), clicks,
                strays, new Harm(host.registry(), host.results(), events), new VanillaUses(), new Presence(events),
                host.items(), host.projectiles(), host.riders(), host.chunks(), new IncidentReports(host),
                new SharedAlias(this, runner));
        listeners.forEach(listener -> server.getPluginManager().registerEvents(listener, this));
        host.renderer().listen(new ModelEvents(host, () -> standsDownFor(renderer)));
        StackMob.keepOffBodies(this);
        if (regions != null) {
            host.waiver().listen(this);
        }
        server.getServicesManager().register(Pets.class, host.service(), this, ServicePriority.Normal);
        integrations.offer(host.service());
        getCommand(PetCommand.NAME).setExecutor(new PetCommand(runner));
        menuCommand = new MenuCommand(server.getCommandMap(), runner);
        server.getScheduler().runTask(this, menuCommand::claimIfFree);

        strays.suspectAll(server.getWorlds());
        server.getScheduler().runTaskTimer(this, () -> {
            clicks.nextTick();
            strays.removeSuspects();
            runner.tick();
            host.models().tick();
        }, 1, 1);
        runner.start();
    }

    @Override
    public void onDisable() {
        if (runner != null) {
            runner.stop();
            permissions.unregister();
            getLogger().removeHandler(warnings);
            if (menuCommand != null) {
                menuCommand.giveUp();
            }
            runner = null;
            integrations.withdraw();
        }
    }

    private boolean loadLibrary() {
        try {
            NativeLibrary.load(getDataFolder().toPath().resolve("native"), getLogger()::info);
            return true;
        } catch (LoadFailure failure) {
            getLogger().severe(failure.getMessage());
            for (Throwable second : failure.getSuppressed()) {
                getLogger().severe("The temp folder did not work either. " + second.getMessage());
            }
            stayOff();
            return false;
        }
    }

    private boolean standsDownFor(Plugin renderer) {
        boolean rival = FmmRenderer.hasOwnPets(renderer);
        if (rival) {
            getLogger().severe("This build of FreeMinecraftModels has pets of its own, and with both plugins every pet "
                    + "would exist twice. Install a build without pets, or remove PetMind.");
            stayOff();
        }
        return rival;
    }

    private void stayOff() {
        getLogger().severe("PetMind stays off. Saved pets are untouched.");
        getServer().getPluginManager().disablePlugin(this);
    }
}
