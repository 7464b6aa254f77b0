return ai.node_type {
    kind = 'condition',
    description = 'A player is near. Finds the nearest one.',
    variables = {
        range = 8,               -- In blocks.
        must_see = true,         -- Not through walls.
        ignore_owner = true,     -- Its owner does not count.
        ignore_sneaking = false, -- Players can creep up on it.
    },
    check = function(c, v)
        for _, player in ipairs(c.perception:nearby(v.range, 'player')) do
            local ignored = v.ignore_owner and player == c.pet.owner or v.ignore_sneaking and player.is_sneaking
            if not ignored and (not v.must_see or c.perception:can_see(player)) then
                c.found = player
                return true
            end
        end
        return false
    end,
}
