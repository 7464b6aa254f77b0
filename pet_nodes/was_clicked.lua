return ai.node_type {
    kind = 'condition',
    description = 'A player has just right-clicked it. Finds that player.',
    variables = {
        ticks = 20, -- How long it stays true. 20 ticks are a second.
    },
    on = {
        click = function(c, e, v) v.ends, v.player = c.tick + v.ticks, e.player end,
    },
    check = function(c, v)
        if c.tick >= (v.ends or 0) then return false end
        c.found = v.player
        return true
    end,
}
