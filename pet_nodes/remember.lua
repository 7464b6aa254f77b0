return ai.node_type {
    kind = 'action',
    description = 'Sets a memory, which a remembers node can ask about.',
    variables = {
        memory = 'alert', -- The name of the memory.
        ticks = 200,      -- How long it lasts. With 0, until it is forgotten.
    },
    declares = { memory = 'boolean' },
    tick = function(c, v) c.memory:set(v.memory, true, v.ticks > 0 and v.ticks or nil) end,
}
