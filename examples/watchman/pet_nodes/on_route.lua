return ai.node_type {
    kind = 'condition',
    description = 'It is on the line that runs east and west through its home.',
    variables = {
        width = 2, -- How far to the side still counts.
    },
    check = function(c, v)
        -- Its variables: v.width.
        -- Answer with true or false.
        return c.pet.anchor and math.abs(c.pet.position.z - c.pet.anchor.z) <= v.width
    end,
}
