return ai.node_type {
    kind = 'condition',
    description = 'It has just been hurt. Finds whoever did it.',
    variables = {
        ticks = 100, -- How long it stays true. 20 ticks are a second.
    },
    on = {
        hurt = function(c, e, v) v.ends, v.by = c.tick + v.ticks, e.by end,
    },
    check = function(c, v)
        if c.tick >= (v.ends or 0) then return false end
        c.found = v.by
        return true
    end,
}
