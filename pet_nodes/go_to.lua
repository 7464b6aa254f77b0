return ai.node_type {
    kind = 'action',
    description = 'Goes to a place. Done when it is there.',
    controls = { ai.controls.move, ai.controls.look },
    variables = {
        x = 4,            -- East.
        y = 0,            -- Up.
        z = 0,            -- South.
        from_home = true, -- Counted from its home or its owner. Off: the coordinates that F3 shows.
        speed = 0.2,      -- The usual pace is 0.25.
        within = 1.5,     -- How close is close enough, in blocks.
    },
    tick = function(c, v)
        local from = not v.from_home and { x = 0, y = 0, z = 0 } or c.pet.stay_anchor or c.pet.anchor
        if not from then return ai.failure end
        local goal = { x = from.x + v.x, y = from.y + v.y, z = from.z + v.z }
        if c.pet:distance_to(goal) <= v.within then return ai.success end
        return c.pet:steer_to(goal, v.speed) and ai.running
    end,
    exit = function(c) c.pet:stop() end,
}
