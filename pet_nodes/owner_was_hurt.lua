return ai.node_type {
    kind = 'condition',
    description = 'Someone has just hurt its owner, and is still alive. Finds them.',
    variables = {
        ticks = 200, -- How long it stays true. 20 ticks are a second.
    },
    on = {
        owner_hurt = function(c, e, v)
            local foe = e.by
            if foe and foe ~= c.entity and foe ~= c.pet.owner then v.ends, v.foe = c.tick + v.ticks, foe end
        end,
    },
    check = function(c, v)
        if c.tick >= (v.ends or 0) or not v.foe.is_alive then return false end
        c.found = v.foe
        return true
    end,
}
