-- Keeps a pet where it was told to stay, shifting a little now and then.
return ai.module {
    id = 'fmm:pet/stay', revision = 1,
    settings = {
        wild = false,     -- Nobody can tell a wild pet to stay.
        speed = 0.03,     -- Blocks per tick, times the species' follow.speed.
        bob_ticks = 40,   -- How often it shifts.
        bob_radius = 0.5, -- How far from its spot it may shift.
    },
    memories = { stay_to = 'position' },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/stay', priority = 5, probe_interval = 4,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                return c.pet.staying and (c.settings.wild or not c.pet.wild)
            end,
            tick = function(c)
                local spot = c.pet.stay_anchor
                if not spot then return end

                local to = c.memory:get('stay_to')
                if not to then
                    -- rest_point picks air, ground or water to suit the species.
                    to = c.pet:rest_point(spot, c.settings.bob_radius) or spot
                    -- A memory with a lifetime forgets itself, which makes it a timer too.
                    c.memory:set('stay_to', to, math.max(1, c.settings.bob_ticks))
                end
                c.pet:steer_to(to, c.settings.speed * c.pet.species.speed)
            end,
            stop = function(c)
                c.memory:forget('stay_to')
            end,
        },
    },
}
