package dev.petmind.paper.host;

import dev.petmind.bridge.host.ItemInfo;
import dev.petmind.bridge.host.Menu;
import dev.petmind.bridge.host.Page;
import dev.petmind.bridge.host.PlayerInfo;
import dev.petmind.bridge.host.PlayerMode;
import dev.petmind.bridge.host.Players;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import net.kyori.adventure.inventory.Book;
import net.kyori.adventure.text.Component;
import org.bukkit.NamespacedKey;
import org.bukkit.OfflinePlayer;
import org.bukkit.Server;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.metadata.MetadataValue;
import org.bukkit.permissions.PermissionAttachmentInfo;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;

/** Players, who are looked up by id each time and never held. */
public final class PaperPlayers implements Players {
    private static final String VANISHED = "vanished";

    private final Server server;
    private final Worlds worlds;
    private final Menus menus;
    private final PaperRiders riders;
    /** Who the engine means by the console: during a command also RCON, a command block or another plugin's sender. */
    private CommandSender console;

    PaperPlayers(Server server, Worlds worlds, Menus menus, PaperRiders riders) {
        this.server = server;
        this.worlds = worlds;
        this.menus = menus;
        this.riders = riders;
        console = server.getConsoleSender();
    }

    /** Runs a call to the engine on behalf of a sender, giving it the id by which the engine knows that sender. */
    public void answering(CommandSender sender, Consumer<UUID> call) {
        if (sender instanceof Player player) {
            call.accept(player.getUniqueId());
            return;
        }
        console = sender;
        try {
            call.accept(null);
        } finally {
            console = server.getConsoleSender();
        }
    }

    @Override
    public List<PlayerInfo> online() {
        List<PlayerInfo> facts = new ArrayList<>();
        for (Player player : server.getOnlinePlayers()) {
            facts.add(new PlayerInfo(player.getUniqueId(), worlds.place(player.getLocation()), player.getHeight(),
                    player.getEyeHeight(), PlayerMode.valueOf(player.getGameMode().name()), player.isDead(),
                    isVanished(player)));
        }
        return facts;
    }

    private static boolean isVanished(Player player) {
        return player.hasMetadata(VANISHED) && player.getMetadata(VANISHED).stream().anyMatch(MetadataValue::asBoolean);
    }

    @Override
    public UUID knownPlayer(String name) {
        Player online = server.getPlayerExact(name);
        if (online != null) {
            return online.getUniqueId();
        }
        OfflinePlayer cached = name.isBlank() ? null : server.getOfflinePlayerIfCached(name);
        return cached != null && cached.hasPlayedBefore() ? cached.getUniqueId() : null;
    }

    @Override
    public boolean hasPermission(UUID sender, String node) {
        CommandSender found = sender(sender);
        return found != null && found.hasPermission(node);
    }

    @Override
    public boolean isDenied(UUID id, String node) {
        Player player = server.getPlayer(id);
        return player != null && player.isPermissionSet(node) && !player.hasPermission(node);
    }

    @Override
    public List<String> permissionsUnder(UUID id, String prefix) {
        Player player = server.getPlayer(id);
        return player == null ? List.of() : player.getEffectivePermissions().stream()
                .filter(PermissionAttachmentInfo::getValue)
                .map(PermissionAttachmentInfo::getPermission)
                .filter(node -> node.startsWith(prefix))
                .toList();
    }

    @Override
    public String locale(UUID id) {
        Player player = server.getPlayer(id);
        return player == null ? null : player.locale().toString();
    }

    @Override
    public ItemInfo heldItem(UUID id) {
        Player player = server.getPlayer(id);
        return player == null ? null : Stacks.of(player.getInventory().getItemInMainHand());
    }

    @Override
    public int countItems(UUID id, String kind) {
        Player player = server.getPlayer(id);
        return player == null ? 0 : Arrays.stream(player.getInventory().getContents())
                .filter(item -> Stacks.isOfKind(item, kind))
                .mapToInt(ItemStack::getAmount)
                .sum();
    }

    @Override
    public boolean takeHeld(UUID id, String kind) {
        Player player = server.getPlayer(id);
        ItemStack held = player == null ? null : player.getInventory().getItemInMainHand();
        if (!Stacks.isOfKind(held, kind)) {
            return false;
        }
        player.getInventory().setItemInMainHand(held.getAmount() == 1 ? null : held.asQuantity(held.getAmount() - 1));
        return true;
    }

    @Override
    public String playerData(UUID id, String name) {
        Player player = server.getPlayer(id);
        NamespacedKey key = name.isEmpty() ? null : NamespacedKey.fromString(name);
        if (player == null || key == null) {
            return null;
        }
        PersistentDataContainer data = player.getPersistentDataContainer();
        return data.has(key, PersistentDataType.STRING) ? data.get(key, PersistentDataType.STRING) : null;
    }

    @Override
    public boolean setDown(UUID id, Position at) {
        return riders.setDown(id, at);
    }

    @Override
    public void tell(UUID sender, List<Span> text) {
        CommandSender found = sender(sender);
        if (found != null) {
            found.sendMessage(Texts.component(text));
        }
    }

    @Override
    public void actionBar(UUID id, List<Span> text) {
        Player player = server.getPlayer(id);
        if (player != null) {
            player.sendActionBar(Texts.component(text));
        }
    }

    @Override
    public void showMenu(UUID id, Menu menu) {
        showMenuWithModels(id, menu, List.of());
    }

    @Override
    public void showMenuWithModels(UUID id, Menu menu, List<String> itemModels) {
        Player player = server.getPlayer(id);
        if (player != null) {
            menus.show(player, menu, itemModels);
        }
    }

    @Override
    public boolean rightClickedMenu(UUID id) {
        return menus.wasRightClicked(id);
    }

    @Override
    public void showBook(UUID id, List<Page> pages) {
        Player player = server.getPlayer(id);
        if (player != null) {
            player.openBook(Book.book(Component.empty(), Component.empty(), pages.stream().map(Texts::page).toList()));
        }
    }

    private CommandSender sender(UUID id) {
        return id == null ? console : server.getPlayer(id);
    }
}
