package dev.petmind.live;

import dev.petmind.bridge.host.ItemInfo;
import dev.petmind.bridge.host.Menu;
import dev.petmind.bridge.host.Page;
import dev.petmind.bridge.host.PlayerInfo;
import dev.petmind.bridge.host.PlayerMode;
import dev.petmind.bridge.host.Players;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.Span;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import net.kyori.adventure.inventory.Book;
import net.kyori.adventure.text.Component;
import net.minestom.server.MinecraftServer;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.Player;
import net.minestom.server.item.ItemStack;
import net.minestom.server.network.ConnectionManager;

/** Players, who all have every permission. */
final class LivePlayers implements Players {
    private final ConnectionManager connections = MinecraftServer.getConnectionManager();
    private final Menus menus;

    LivePlayers(Menus menus) {
        this.menus = menus;
    }

    static ItemInfo held(Player player) {
        ItemStack item = player.getItemInMainHand();
        String name = Texts.plain(item.get(DataComponents.CUSTOM_NAME));
        return item.isAir() ? null : new ItemInfo(item.material().key().value(), item.amount(), name);
    }

    @Override
    public List<PlayerInfo> online() {
        return connections.getOnlinePlayers().stream()
                .filter(Player::isActive)
                .map(player -> new PlayerInfo(player.getUuid(), Places.of(player), player.getBoundingBox().height(),
                        player.getEyeHeight(), PlayerMode.valueOf(player.getGameMode().name()), player.isDead(), false))
                .toList();
    }

    @Override
    public UUID knownPlayer(String name) {
        Player player = connections.getOnlinePlayerByUsername(name);
        return player == null ? null : player.getUuid();
    }

    @Override
    public boolean hasPermission(UUID sender, String node) {
        return true;
    }

    @Override
    public String locale(UUID id) {
        Player player = connections.getOnlinePlayerByUuid(id);
        return player == null ? null : player.getSettings().locale().toString();
    }

    @Override
    public boolean isDenied(UUID id, String node) {
        return false;
    }

    @Override
    public List<String> permissionsUnder(UUID id, String prefix) {
        return List.of();
    }

    @Override
    public ItemInfo heldItem(UUID id) {
        return find(id).map(LivePlayers::held).orElse(null);
    }

    @Override
    public int countItems(UUID id, String kind) {
        return find(id).stream()
                .flatMap(player -> Arrays.stream(player.getInventory().getItemStacks()))
                .filter(item -> item.material().key().value().equals(kind))
                .mapToInt(ItemStack::amount)
                .sum();
    }

    @Override
    public boolean takeHeld(UUID id, String kind) {
        ItemInfo held = heldItem(id);
        if (held == null || !held.kind().equals(kind)) {
            return false;
        }
        find(id).ifPresent(player -> player.setItemInMainHand(player.getItemInMainHand().consume(1)));
        return true;
    }

    @Override
    public String playerData(UUID id, String key) {
        return null;
    }

    @Override
    public boolean setDown(UUID id, Position at) {
        find(id).ifPresent(player -> LiveRiders.teleport(player, Places.pos(at)));
        return find(id).isPresent();
    }

    @Override
    public void tell(UUID sender, List<Span> text) {
        if (sender == null) {
            System.out.println(Texts.plain(Texts.component(text)));
        } else {
            find(sender).ifPresent(player -> player.sendMessage(Texts.component(text)));
        }
    }

    @Override
    public void actionBar(UUID id, List<Span> text) {
        find(id).ifPresent(player -> player.sendActionBar(Texts.component(text)));
    }

    @Override
    public void showMenu(UUID id, Menu menu) {
        showMenuWithModels(id, menu, List.of());
    }

    @Override
    public void showMenuWithModels(UUID id, Menu menu, List<String> itemModels) {
        find(id).ifPresent(player -> menus.show(player, menu, itemModels));
    }

    @Override
    public boolean rightClickedMenu(UUID id) {
        return menus.wasRightClicked(id);
    }

    @Override
    public void showBook(UUID id, List<Page> pages) {
        Book book = Book.book(Component.empty(), Component.empty(), pages.stream().map(Texts::page).toList());
        find(id).ifPresent(player -> player.openBook(book));
    }

    private Optional<Player> find(UUID id) {
        return Optional.ofNullable(connections.getOnlinePlayerByUuid(id));
    }
}
