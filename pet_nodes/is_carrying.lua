return ai.node_type {
    kind = 'condition',
    description = 'It has an item in its mouth.',
    check = function(c) return c.pet.carrying ~= nil end,
}
