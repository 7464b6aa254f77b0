-- Floats from one hover point to another around its anchor (its owner, or its home when wild), with rests between.

local ARRIVED = 0.5 -- How near its target counts as there.

---How far from its anchor it roams. A player's pet keeps inside the follow distance, its height included.
---@param pet petmind.Pet
---@return number
local function roam_radius(pet)
    local species = pet.species
    if pet.wild then return species.roam_radius end
    if pet.latest_rules then return pet.roam_range end
    local top = species.hover_height + species.hover_variance
    return math.min(species.roam_radius, math.sqrt(math.max(1, (species.follow_distance - 0.5) ^ 2 - top ^ 2)))
end

return ai.module {
    id = 'fmm:pet/drift', revision = 1,
    settings = {
        speed = 0.06,           -- Blocks per tick, times the species' follow.speed.
        drift_ticks = 160,      -- The longest that one trip lasts.
        rest_ticks = 60,        -- The shortest rest between trips.
        rest_random_ticks = 80, -- A rest is longer by up to this much.
        stuck_ticks = 20,       -- A trip ends after getting no further for this long.
    },
    memories = { drift_to = 'position', drift_rest_until = 'integer' },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/drift', priority = 20, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                return c.tick >= (c.memory:get('drift_rest_until') or 0) and c.pet.settled
            end,
            start = function(c)
                local anchor = c.pet.anchor
                local to = anchor and c.pet:hover_point(anchor, roam_radius(c.pet))
                -- The third argument is a lifetime: when it runs out the target is forgotten, and the trip ends.
                if to then c.memory:set('drift_to', to, math.max(1, c.settings.drift_ticks)) end
            end,
            can_continue = function(c)
                local to = c.memory:get('drift_to')
                return to ~= nil and c.pet:distance_to(to) > ARRIVED and c.pet.stuck_ticks < c.settings.stuck_ticks
            end,
            tick = function(c)
                -- Steering lasts one tick, so it is renewed in each.
                c.pet:steer_to(c.memory:get('drift_to'), c.settings.speed * c.pet.species.speed)
            end,
            -- However the trip ended, a rest follows. The engine halts the pet.
            stop = function(c)
                local rest = c.settings.rest_ticks + math.random() * c.settings.rest_random_ticks
                c.memory:set('drift_rest_until', c.tick + rest)
                c.memory:forget('drift_to')
            end,
        },
    },
}
