return ai.node_type {
    kind = 'condition',
    description = 'It is night. For the day, put this under an invert.',
    check = function(c) return c.pet.night end,
}
