return ai.node_type {
    kind = 'action',
    description = 'Puts down what it carries, or tosses it toward its owner.',
    tick = function(c)
        c.dropped = c.pet.carrying or c.dropped
        return c.pet:drop(c.pet.owner_location)
    end,
}
