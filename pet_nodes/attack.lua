local REACH = 2

return ai.node_type {
    kind = 'action',
    description = 'Runs at whoever a condition found, and bites until they are dead.',
    controls = { ai.controls.move, ai.controls.look, ai.controls.attack },
    variables = {
        damage = 3,       -- In half hearts.
        pause_ticks = 20, -- Between two bites.
        speed = 0.3,      -- The usual pace is 0.25.
    },
    tick = function(c, v)
        local foe = c.found
        if not foe then return ai.failure end
        local at = foe.current_location
        if not (at and foe.is_alive) then return ai.success end
        if c.pet:distance_to(at) > REACH then return c.pet:steer_to(at, v.speed) and ai.running end
        c.pet:stop()
        c.actuator:look_at(at)
        if c.tick >= (v.next_bite or 0) then
            v.next_bite = c.tick + v.pause_ticks
            c.pet:play_animation('attack')
            c.actuator:attack(foe, v.damage)
        end
        return ai.running
    end,
    exit = function(c) c.pet:stop() end,
}
