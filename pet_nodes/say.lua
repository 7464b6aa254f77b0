return ai.node_type {
    kind = 'action',
    description = 'Says something in chat: to its owner, or to the players around a wild pet.',
    variables = {
        text = 'Hello!',   -- What it says.
        pause_ticks = 100, -- Reached again sooner than this, it does nothing.
    },
    tick = function(c, v)
        if c.tick < (v.next_time or 0) then return end
        v.next_time = c.tick + v.pause_ticks
        for _, player in ipairs(c.pet.wild and c.perception:nearby(16, 'player') or { c.pet.owner }) do
            player:send_message(('%s: %s'):format(c.entity.name, v.text))
        end
    end,
}
