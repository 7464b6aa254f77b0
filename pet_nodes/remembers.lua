return ai.node_type {
    kind = 'condition',
    description = 'A memory is set, as by a remember node.',
    variables = {
        memory = 'alert', -- The name of the memory.
    },
    check = function(c, v) return c.memory:contains(v.memory) and c.memory:get(v.memory) ~= false end,
}
