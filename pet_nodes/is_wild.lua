return ai.node_type {
    kind = 'condition',
    description = 'It has no owner.',
    check = function(c) return c.pet.wild end,
}
