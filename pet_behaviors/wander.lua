-- Walks from one spot to another around its anchor (its owner, or its home when wild), with rests between.

local ARRIVED = 0.6 -- How near its target counts as there.

---How far from its anchor it roams. A player's pet keeps inside the follow distance.
---@param pet petmind.Pet
---@return number
local function roam_radius(pet)
    local species = pet.species
    if pet.wild then return species.roam_radius end
    if pet.latest_rules then return pet.roam_range end
    return math.min(species.roam_radius, species.follow_distance - 1)
end

---A spot on the ground. Failing that, rest_point finds water for an amphibious pet that is far from land.
---@param pet petmind.Pet
---@param anchor petmind.Point
---@return petmind.Point?
local function pick_spot(pet, anchor)
    local radius = roam_radius(pet)
    return pet:ground_point(anchor, radius) or pet:rest_point(anchor, radius)
end

return ai.module {
    id = 'fmm:pet/wander', revision = 1,
    settings = {
        speed = 0.15,            -- 0.25 is the body's own pace. Multiplied by the species' follow.speed.
        walk_ticks = 120,        -- The longest that one trip lasts.
        stuck_ticks = 20,        -- A trip ends after getting no further for this long.
        rest_ticks = 80,         -- The shortest rest between trips.
        rest_random_ticks = 120, -- A rest is longer by up to this much.
    },
    memories = { wander_to = 'position', wander_rest_until = 'integer' },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/wander', priority = 20, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                return c.tick >= (c.memory:get('wander_rest_until') or 0) and c.pet.settled
            end,
            start = function(c)
                local anchor = c.pet.anchor
                local to = anchor and pick_spot(c.pet, anchor)
                -- The third argument is a lifetime: when it runs out the target is forgotten, and the trip ends.
                if to then c.memory:set('wander_to', to, math.max(1, c.settings.walk_ticks)) end
            end,
            can_continue = function(c)
                local to = c.memory:get('wander_to')
                return to ~= nil and c.pet:distance_to(to) > ARRIVED and c.pet.stuck_ticks < c.settings.stuck_ticks
            end,
            tick = function(c)
                -- The engine finds the path. When there is none, forgetting the target ends the trip.
                local on_its_way = c.pet:steer_to(c.memory:get('wander_to'), c.settings.speed * c.pet.species.speed)
                if not on_its_way then c.memory:forget('wander_to') end
            end,
            -- However the trip ended, a rest follows. The engine halts the pet.
            stop = function(c)
                local rest = c.settings.rest_ticks + math.random() * c.settings.rest_random_ticks
                c.memory:set('wander_rest_until', c.tick + rest)
                c.memory:forget('wander_to')
            end,
        },
    },
}
