return ai.node_type {
    kind = 'condition',
    description = 'A monster or another mob is near. Finds the nearest one.',
    variables = {
        kinds = { 'hostile' }, -- hostile, passive, pet, or a type such as zombie.
        range = 8,             -- In blocks.
        must_see = true,       -- Not through walls.
    },
    check = function(c, v)
        for _, mob in ipairs(c.perception:nearby(v.range, v.kinds)) do
            if mob.is_alive and (not v.must_see or c.perception:can_see(mob)) then
                c.found = mob
                return true
            end
        end
        return false
    end,
}
