return ai.node_type {
    kind = 'condition',
    description = 'It is near its home, or near its owner if it has one.',
    variables = {
        range = 8, -- In blocks.
    },
    check = function(c, v)
        local home = c.pet.stay_anchor or c.pet.anchor
        return home ~= nil and c.pet:distance_to(home) <= v.range
    end,
}
