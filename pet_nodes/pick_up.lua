local REACH = 1.5

return ai.node_type {
    kind = 'action',
    description = 'Runs to the item that a condition found, and takes it in its mouth.',
    controls = { ai.controls.move, ai.controls.look },
    variables = {
        speed = 0.3, -- The usual pace is 0.25.
    },
    tick = function(c, v)
        local item = c.found
        local at = item and item.item and item.current_location
        if not (item and at) then return ai.failure end
        if c.pet:distance_to(at) <= REACH then return c.pet:pick_up(item) end
        return c.pet:steer_to(at, v.speed) and ai.running
    end,
    exit = function(c) c.pet:stop() end,
}
