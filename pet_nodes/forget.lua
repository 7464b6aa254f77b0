return ai.node_type {
    kind = 'action',
    description = 'Clears a memory.',
    variables = {
        memory = 'alert', -- The name of the memory.
    },
    tick = function(c, v) c.memory:forget(v.memory) end,
}
