// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/** What a host can be asked to report. Nothing that another plugin has cancelled is reported. */
public enum IncidentKind {
    /** A body, the subject, took an amount of damage from the actor, if there is one. */
    BODY_HURT,
    /** The same for a player. */
    PLAYER_HURT,
    /** A player, the actor, was credited with damage to the subject. */
    PLAYER_ATTACK,
    /** A player or a body, the actor, was credited with the death of the subject, whose type is the name. */
    KILL,
    /** A player, the actor, broke the block of this name, whose corner is the place. */
    BLOCK_BREAK,
    /** A player, the actor, threw the subject, an item, from a place. */
    ITEM_DROP,
}
