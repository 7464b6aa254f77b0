return ai.node_type {
    kind = 'action',
    description = 'Makes a sound.',
    variables = {
        sound = 'entity.wolf.growl', -- As in the /playsound command.
        pitch = 1,                   -- From 0.5, deep, to 2, high.
        pause_ticks = 40,            -- Reached again sooner than this, it does nothing.
    },
    tick = function(c, v)
        if c.tick < (v.next_time or 0) then return end
        v.next_time = c.tick + v.pause_ticks
        c.pet:play_sound(v.sound, 1, v.pitch)
    end,
}
