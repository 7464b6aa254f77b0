return ai.node_type {
    kind = 'action',
    description = 'Watches whoever a condition found, for a while.',
    controls = { ai.controls.look },
    variables = {
        ticks = 40, -- 20 ticks are a second.
    },
    enter = function(c, v) v.ends = c.tick + v.ticks end,
    tick = function(c, v)
        local found = c.found
        local eyes = found and found:get_eye_location()
        if not eyes then return ai.failure end
        c.actuator:look_at(eyes)
        return c.tick >= v.ends or ai.running
    end,
}
