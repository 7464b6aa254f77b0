return ai.node_type {
    kind = 'action',
    description = 'Goes to its owner. Done when it is there.',
    controls = { ai.controls.move, ai.controls.look },
    variables = {
        speed = 0.3,  -- The usual pace is 0.25.
        within = 2.5, -- How close is close enough, in blocks.
    },
    tick = function(c, v)
        local goal = c.pet.owner_location
        if not goal then return ai.failure end
        if c.pet:distance_to(goal) <= v.within then return ai.success end
        return c.pet:steer_to(goal, v.speed) and ai.running
    end,
    exit = function(c) c.pet:stop() end,
}
