// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.List;
import java.util.UUID;

/** Questions about players, and what they are shown. A player who is not online has nothing and hears nothing. */
public interface Players {
    /** The online players. */
    List<PlayerInfo> online();

    /** The id of a player of this name, in any letter case, who has played on this server. Asks no web service. */
    UUID knownPlayer(String name);

    /** Whether a sender has a permission. */
    boolean hasPermission(UUID sender, String node);

    /** Whether a permission is set to false for a player, as opposed to true or not set at all. */
    boolean isDenied(UUID player, String node);

    /** The permissions granted to a player that start with {@code prefix}. */
    List<String> permissionsUnder(UUID player, String prefix);

    /** The language of a player's client, such as {@code zh_cn}, in any letter case. */
    default String locale(UUID player) {
        throw new UnsupportedOperationException("this host has no locale");
    }

    /** The stack in a player's main hand. */
    ItemInfo heldItem(UUID player);

    /** How many of an item a player's inventory holds. */
    int countItems(UUID player, String kind);

    /** Takes one item from a player's main hand; false when it no longer holds this kind. */
    boolean takeHeld(UUID player, String kind);

    /** The text under a namespaced key in a player's persistent data. */
    String playerData(UUID player, String key);

    /**
     * Moves a player within their world, and ends their fall. They look where they did. It alone may load a chunk.
     * False when the server refused.
     */
    default boolean setDown(UUID player, Position at) {
        throw new UnsupportedOperationException("this host has no setDown");
    }

    /** Sends a chat line. */
    void tell(UUID to, List<Span> text);

    /** Shows a line above the hotbar. */
    void actionBar(UUID player, List<Span> text);

    /** Opens a menu or replaces the open one; null closes it. */
    void showMenu(UUID player, Menu menu);

    /** The same, where each of the menu's items may wear the item model whose key has its place in the list. */
    default void showMenuWithModels(UUID player, Menu menu, List<String> itemModels) {
        throw new UnsupportedOperationException("this host has no showMenuWithModels");
    }

    /** Whether a player's latest click in a menu was with the right button alone. */
    default boolean rightClickedMenu(UUID player) {
        throw new UnsupportedOperationException("this host has no rightClickedMenu");
    }

    /** Opens a book that the player does not get to keep. */
    default void showBook(UUID player, List<Page> pages) {
        throw new UnsupportedOperationException("this host has no showBook");
    }
}
