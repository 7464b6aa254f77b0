return ai.node_type {
    kind = 'condition',
    description = 'True some of the time, at random.',
    variables = {
        percent = 50, -- How often it is true.
        ticks = 40,   -- It keeps an answer for this long.
    },
    check = function(c, v)
        if c.tick >= (v.next_roll or 0) then
            v.next_roll, v.answer = c.tick + math.max(1, v.ticks), math.random() * 100 < v.percent
        end
        return v.answer
    end,
}
