-- Now and then slides over snow or ice on its belly, downhill if it can.

local ARRIVED = 1.5 -- How near the end of the run counts as there.

return ai.module {
    id = 'fmm:pet/toboggan', revision = 1,
    settings = {
        wild = true,           -- Whether wild pets do this.
        pets = true,           -- Whether players' pets do.
        min_length = 4,        -- The shortest run that is worth it,
        max_length = 12,       -- and the longest.
        surfaces = { 'SNOW', 'SNOW_BLOCK', 'ICE', 'PACKED_ICE', 'BLUE_ICE', 'FROSTED_ICE' }, -- What it slides on.
        animation = 'slide',   -- A model that lacks it does not slide. With '', any pet does, as it is.
        speed = 0.35,          -- 0.25 is the body's own pace. Multiplied by the species' follow.speed.
        interval_seconds = 15, -- How often it thinks of sliding,
        chance = 0.5,          -- and how often it then does.
        slide_seconds = 8,     -- The longest that a slide lasts.
        stuck_ticks = 20,      -- A slide ends after getting no further for this long.
    },
    memories = { toboggan_to = 'position', toboggan_next = 'integer' },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/toboggan', priority = 19, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                local pet, s, due = c.pet, c.settings, c.memory:get('toboggan_next')
                if due and c.tick < due or not pet.settled then return false end
                if not (pet.wild and s.wild or not pet.wild and s.pets) then return false end
                -- The first wait is a random part of the interval, so that pets which came out together differ.
                c.memory:set('toboggan_next', c.tick + s.interval_seconds * 20 * (due and 1 or math.random()))
                if not due or math.random() >= s.chance then return false end

                local to = pet:slide_point(s.min_length, s.max_length, s.surfaces)
                if not to or not (pet:set_walk_animation(s.animation) or s.animation == '') then return false end
                c.memory:set('toboggan_to', to, math.max(1, s.slide_seconds * 20))
                return true
            end,
            can_continue = function(c)
                local pet, to = c.pet, c.memory:get('toboggan_to')
                return to ~= nil and pet:distance_to(to) > ARRIVED and pet.stuck_ticks < c.settings.stuck_ticks
            end,
            tick = function(c)
                local on_its_way = c.pet:steer_to(c.memory:get('toboggan_to'), c.settings.speed * c.pet.species.speed)
                if not on_its_way then c.memory:forget('toboggan_to') end
            end,
            stop = function(c)
                c.pet:set_walk_animation('')
                c.memory:forget('toboggan_to')
            end,
        },
    },
}
