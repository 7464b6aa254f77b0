-- Swims from one spot to another around its anchor (its owner, or its home when wild), with rests between.

local ARRIVED = 0.6 -- How near its target counts as there.

---How far from its anchor it roams. A player's pet keeps inside the follow distance, its depth included.
---@param c petmind.Context
---@return number
local function roam_radius(c)
    local species = c.pet.species
    if c.pet.wild then return species.roam_radius end
    if c.pet.latest_rules then return c.pet.roam_range end
    local level = (species.follow_distance - 0.5) ^ 2 - c.settings.max_depth ^ 2
    return math.min(species.roam_radius, math.sqrt(math.max(1, level)))
end

return ai.module {
    id = 'fmm:pet/swim', revision = 1,
    settings = {
        speed = 0.15,           -- 0.25 is the body's own pace. Multiplied by the species' follow.speed.
        min_depth = 0.5,        -- It keeps at least this far under the surface,
        max_depth = 3,          -- and at most this far.
        swim_ticks = 120,       -- The longest that one trip lasts.
        stuck_ticks = 20,       -- A trip ends after getting no further for this long.
        rest_ticks = 40,        -- The shortest rest between trips.
        rest_random_ticks = 60, -- A rest is longer by up to this much.
    },
    memories = { swim_to = 'position', swim_rest_until = 'integer' },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/swim', priority = 20, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                return c.tick >= (c.memory:get('swim_rest_until') or 0) and c.pet.settled
            end,
            start = function(c)
                local anchor, settings = c.pet.anchor, c.settings
                local to = anchor and c.pet:water_point(anchor, roam_radius(c), settings.min_depth, settings.max_depth)
                -- The third argument is a lifetime: when it runs out the target is forgotten, and the trip ends.
                if to then c.memory:set('swim_to', to, math.max(1, settings.swim_ticks)) end
            end,
            can_continue = function(c)
                local to = c.memory:get('swim_to')
                return to ~= nil and c.pet:distance_to(to) > ARRIVED and c.pet.stuck_ticks < c.settings.stuck_ticks
            end,
            tick = function(c)
                -- The engine finds the path. When there is none, forgetting the target ends the trip.
                local on_its_way = c.pet:steer_to(c.memory:get('swim_to'), c.settings.speed * c.pet.species.speed)
                if not on_its_way then c.memory:forget('swim_to') end
            end,
            -- However the trip ended, a rest follows. The engine halts the pet.
            stop = function(c)
                local rest = c.settings.rest_ticks + math.random() * c.settings.rest_random_ticks
                c.memory:set('swim_rest_until', c.tick + rest)
                c.memory:forget('swim_to')
            end,
        },
    },
}
