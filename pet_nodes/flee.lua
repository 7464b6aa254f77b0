return ai.node_type {
    kind = 'action',
    description = 'Runs away from whoever a condition found. Done when it is far enough.',
    controls = { ai.controls.move },
    variables = {
        distance = 12, -- How far is far enough, in blocks.
        hurry = 1.5,   -- Times its usual pace.
    },
    enter = function(_, v) v.next_turn = 0 end,
    tick = function(c, v)
        local found = c.found
        local danger = found and found.current_location
        if not danger then return ai.failure end
        if c.pet:distance_to(danger) >= v.distance then return ai.success end
        if c.tick < v.next_turn then return ai.running end
        v.next_turn = c.tick + 10
        return c.actuator:flee(danger, v.hurry) and ai.running
    end,
    exit = function(c) c.actuator:stop_moving() end,
}
