return ai.node_type {
    kind = 'action',
    description = 'Plays an animation of its model.',
    variables = {
        animation = 'interact', -- Its name in the model.
        pause_ticks = 40,       -- Reached again sooner than this, it does nothing.
    },
    tick = function(c, v)
        if c.tick < (v.next_time or 0) then return end
        v.next_time = c.tick + v.pause_ticks
        c.pet:play_animation(v.animation)
    end,
}
