return ai.node_type {
    kind = 'condition',
    description = 'Its owner is sneaking.',
    check = function(c)
        local owner = c.pet.owner
        return owner ~= nil and owner.is_sneaking
    end,
}
