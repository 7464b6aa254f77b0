package dev.petmind.bridge.host;

import java.util.List;
import java.util.UUID;

/** Players, and what they are shown. A null {@code sender} is the console, or whatever else is not a player. */
public interface Players {
    /** The game modes. */
    enum Mode { SURVIVAL, CREATIVE, ADVENTURE, SPECTATOR }

    /** An online player. */
    record PlayerFacts(UUID id, Place at, double height, double eyeHeight, Mode mode, boolean dead, boolean vanished) {}

    /** One filled slot of a menu. */
    record MenuItem(int slot, String kind, List<Span> name, List<List<Span>> lore, boolean glint) {}

    /** A chest that nothing can be taken from or put into. */
    record Menu(List<Span> title, int rows, List<MenuItem> items) {}

    List<PlayerFacts> online();

    /** The id of someone of this name who has played here, found without a web service. */
    UUID knownPlayer(String name);

    boolean hasPermission(UUID sender, String node);

    /** Whether a permission is set to false, as opposed to true or not set. */
    boolean isDenied(UUID player, String node);

    List<String> permissionsUnder(UUID player, String prefix);

    Stack heldItem(UUID player);

    int countItems(UUID player, String kind);

    /** Takes one item from the main hand, if that still holds this kind. */
    boolean takeHeld(UUID player, String kind);

    String playerData(UUID player, String key);

    void tell(UUID sender, List<Span> text);

    void actionBar(UUID player, List<Span> text);

    /** Opens a menu or replaces the open one; null closes it. */
    void showMenu(UUID player, Menu menu);
}
