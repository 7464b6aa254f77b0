return ai.node_type {
    kind = 'condition',
    description = 'Its owner is near. Finds the owner.',
    variables = {
        range = 6, -- In blocks.
    },
    check = function(c, v)
        if c.pet.owner_distance > v.range then return false end
        c.found = c.pet.owner
        return true
    end,
}
