return ai.node_type {
    kind = 'action',
    description = 'Strolls to a random spot around its home or its owner.',
    controls = { ai.controls.move, ai.controls.look },
    variables = {
        radius = 6,   -- In blocks.
        speed = 0.15, -- The usual pace is 0.25.
    },
    enter = function(c, v)
        local home = c.pet.stay_anchor or c.pet.anchor
        v.goal = home and c.pet:rest_point(home, v.radius)
    end,
    tick = function(c, v)
        if not v.goal or c.pet.stuck_ticks >= 20 then return ai.failure end
        if c.pet:distance_to(v.goal) <= 1 then return ai.success end
        return c.pet:steer_to(v.goal, v.speed) and ai.running
    end,
    exit = function(c) c.pet:stop() end,
}
