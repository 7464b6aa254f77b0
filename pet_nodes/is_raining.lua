return ai.node_type {
    kind = 'condition',
    description = 'Rain is falling on it.',
    check = function(c) return c.pet.raining end,
}
