return ai.node_type {
    kind = 'action',
    description = 'Shows particles around itself.',
    variables = {
        particle = 'heart', -- As in the /particle command.
        count = 3,          -- How many.
        pause_ticks = 20,   -- Reached again sooner than this, it does nothing.
    },
    tick = function(c, v)
        if c.tick < (v.next_time or 0) then return end
        v.next_time = c.tick + v.pause_ticks
        c.pet:particles(v.particle, v.count)
    end,
}
