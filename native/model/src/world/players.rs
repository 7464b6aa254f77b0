//! Players: where they are, what they may do, and what they are shown.

use super::{Location, Text, Uuid};

/// A player's game mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameMode {
    #[default]
    Survival,
    Creative,
    Adventure,
    Spectator,
}

/// An online player at the start of this tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Player {
    pub id: Uuid,
    pub location: Location,
    /// The height of the player's box, which is 0.6 wide.
    pub height: f64,
    pub eye_height: f64,
    pub game_mode: GameMode,
    pub dead: bool,
    /// Hidden by another plugin, through the `vanished` metadata.
    pub vanished: bool,
}

impl Player {
    /// Whether pets notice this player: alive, visible, and neither in creative nor spectating.
    pub fn is_noticed(&self) -> bool {
        !self.dead && !self.vanished && matches!(self.game_mode, GameMode::Survival | GameMode::Adventure)
    }
}

/// Who typed a command, and hears its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    /// The console, or anything else that is not a player.
    Console,
    Player(Uuid),
}

/// A stack of items.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Item {
    pub kind: String,
    pub amount: u32,
    /// Its custom name as plain text.
    pub name: Option<String>,
}

/// A chest menu. Nothing can be taken out of it or put into it.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub title: Text,
    /// Rows of nine slots, 1 to 6.
    pub rows: u8,
    pub items: Vec<MenuItem>,
}

/// One filled slot of a [`Menu`].
#[derive(Clone, Debug, PartialEq)]
pub struct MenuItem {
    pub slot: u8,
    pub kind: String,
    pub name: Text,
    pub lore: Vec<Text>,
    pub glint: bool,
}

/// One page of a book. The game wraps each line, and cuts off what does not fit on the page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub lines: Vec<Text>,
}

/// Questions about players, and what they are shown. A player who is not online has nothing and hears nothing.
pub trait Players {
    /// The online players.
    fn players(&self) -> &[Player];

    /// The id of a player of this name, in any letter case, who has played on this server. Asks no web service.
    fn known_player(&mut self, name: &str) -> Option<Uuid>;

    /// Whether a sender has a permission.
    fn has_permission(&mut self, sender: Sender, node: &str) -> bool;

    /// Whether a permission is set to false for a player, as opposed to true or not set at all.
    fn is_denied(&mut self, player: Uuid, node: &str) -> bool;

    /// The permissions granted to a player that start with `prefix`.
    fn permissions_under(&mut self, player: Uuid, prefix: &str) -> Vec<String>;

    /// The language of a player's client, such as `zh_cn`, in any letter case.
    fn locale(&mut self, _player: Uuid) -> Option<String> {
        None
    }

    /// The stack in a player's main hand.
    fn held_item(&mut self, player: Uuid) -> Option<Item>;

    /// How many of an item a player's inventory holds.
    fn count_items(&mut self, player: Uuid, kind: &str) -> u32;

    /// Takes one item from a player's main hand; false when it no longer holds this kind.
    fn take_held(&mut self, player: Uuid, kind: &str) -> bool;

    /// The text under a namespaced key in a player's persistent data.
    fn player_data(&mut self, player: Uuid, key: &str) -> Option<String>;

    /// Moves a player within their world, and ends their fall. They look where they did. It alone may load a chunk.
    /// False when the server refused.
    fn set_down(&mut self, _player: Uuid, _at: Location) -> bool {
        false
    }

    /// Sends a chat line.
    fn tell(&mut self, to: Sender, text: &Text);

    /// Shows a line above the hotbar.
    fn action_bar(&mut self, player: Uuid, text: &Text);

    /// Opens a menu or replaces the open one; `None` closes it.
    fn show_menu(&mut self, player: Uuid, menu: Option<&Menu>);

    /// The same, where each of the menu's items may wear the item model whose key has its place in the list.
    fn show_menu_with_models(&mut self, player: Uuid, menu: &Menu, item_models: &[Option<String>]) {
        _ = item_models;
        self.show_menu(player, Some(menu));
    }

    /// Whether a player's latest click in a menu was with the right button alone.
    fn right_clicked_menu(&mut self, _player: Uuid) -> bool {
        false
    }

    /// Opens a book that the player does not get to keep.
    fn show_book(&mut self, player: Uuid, pages: &[Page]) {
        pages.iter().flat_map(|page| &page.lines).for_each(|line| self.tell(Sender::Player(player), line));
    }
}
