//! Small questions about players and chunks.

use crate::world::{DVec3, GameMode, Host, IVec2, Location, Player, Uuid};

pub fn find_player(host: &dyn Host, player: Uuid) -> Option<Player> {
    host.players().iter().find(|online| online.id == player).copied()
}

/// Whether a player is out of the game as others see it.
pub fn is_unseen(player: &Player) -> bool {
    player.vanished || player.game_mode == GameMode::Spectator
}

pub fn chunk_of(at: DVec3) -> IVec2 {
    IVec2::new((at.x / 16.0).floor() as i32, (at.z / 16.0).floor() as i32)
}

pub fn ticks_at(host: &mut dyn Host, place: Location) -> bool {
    host.chunk_ticks(place.world, chunk_of(place.at))
}
