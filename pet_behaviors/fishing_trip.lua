-- Dives at a few spots in water nearby, and comes back, sometimes with a fish. A player's pet gives that to its owner.

local ARRIVED = 0.8  -- How near a spot counts as there.
local BACK = 1.5     -- The same for where it started.
local SPOT_APART = 4 -- The most from one spot to the next.

---A spot to dive to. A player's pet takes none from which it would have to follow its owner.
---@param c petmind.Context
---@param center petmind.Point
---@param radius number
---@return petmind.Point?
local function pick_spot(c, center, radius)
    local pet, owner = c.pet, c.pet.owner_location
    local range = (pet.latest_rules and pet.follow_range or pet.species.follow_distance) - 0.5
    for _ = 1, 4 do
        local at = pet:water_point(center, radius, c.settings.min_depth, c.settings.max_depth)
        if not at or not owner then return at end
        if (at.x - owner.x) ^ 2 + (at.y - owner.y) ^ 2 + (at.z - owner.z) ^ 2 <= range ^ 2 then return at end
    end
end

---Rolls for a trip when that is due, and notes its first spot.
---@param c petmind.Context
---@return boolean
local function feels_like_it(c)
    local pet, s, water, due = c.pet, c.settings, c.pet.colony_water, c.memory:get('fishing_trip_next')
    local interval = (water and s.shore_interval_seconds or s.interval_seconds) * 20
    -- A wait that began away from the shore is too long there.
    if not due or due > c.tick + interval then
        c.memory:set('fishing_trip_next', c.tick + interval * math.random())
        return false
    end
    if c.tick < due then return false end
    c.memory:set('fishing_trip_next', c.tick + interval)
    if water and pet.baby or math.random() >= (water and s.shore_chance or s.chance) then return false end
    local spot = pick_spot(c, water or pet.position, water and s.shore_radius or s.radius)
    if spot then c.memory:set('fishing_trip_spot', spot) end
    return spot ~= nil
end

---Starts the clock, for the dives or for the way back.
---@param c petmind.Context
local function allow_time(c)
    c.memory:set('fishing_trip_time', true, math.max(1, c.settings.trip_seconds * 20))
end

---@param c petmind.Context
local function turn_back(c)
    c.memory:forget('fishing_trip_spot')
    c.pet:stop()
    allow_time(c)
    if (c.memory:get('fishing_trip_dives') or 0) > 0 and math.random() < c.settings.gift_chance then
        c.memory:set('fishing_trip_caught', true)
        c.pet:set_bone_hidden(c.settings.carry_bone, false)
    end
end

---@param c petmind.Context
---@param spot petmind.Point
local function dive(c, spot)
    local pet, s = c.pet, c.settings
    if pet:distance_to(spot) > ARRIVED then
        local getting_on = pet.stuck_ticks < s.stuck_ticks and c.memory:contains('fishing_trip_time')
        if not (getting_on and pet:steer_to(spot, s.speed * pet.species.speed)) then turn_back(c) end
        return
    end
    if s.splash then pet:splash(s.splash_sound, s.splash_volume, s.splash_pitch) end
    local dives = (c.memory:get('fishing_trip_dives') or 0) + 1
    c.memory:set('fishing_trip_dives', dives)
    local next_spot = dives < math.min(s.spots, 16) and pick_spot(c, spot, SPOT_APART)
    if next_spot then c.memory:set('fishing_trip_spot', next_spot) else turn_back(c) end
end

---@param c petmind.Context
local function come_back(c)
    local pet, s, owner = c.pet, c.settings, c.pet.owner_location
    local to = owner or c.memory:get('fishing_trip_from')
    if pet:distance_to(to) > (owner and math.min(s.gift_range, 8) or BACK) then
        if pet.stuck_ticks < s.stuck_ticks and pet:steer_to(to, s.speed * pet.species.speed) then return end
    elseif c.memory:contains('fishing_trip_caught') then
        pet:gift(s.catch, 1, s.gift_range, s.sound, s.volume, s.pitch)
    end
    c.memory:forget('fishing_trip_time')
end

return ai.module {
    id = 'fmm:pet/fishing_trip', revision = 1,
    settings = {
        wild = true,                 -- Whether wild pets do this.
        pets = true,                 -- Whether players' pets do.
        radius = 8,                  -- How far away it notices water.
        min_depth = 1,               -- It dives at least this far under the surface,
        max_depth = 3,               -- and at most this far.
        spots = 3,                   -- How many spots it dives to, 1 to 16.
        interval_seconds = 60,       -- How often it thinks of a trip,
        chance = 0.5,                -- and how often it then goes.
        shore_radius = 6,            -- These three take the place of radius,
        shore_interval_seconds = 20, -- interval_seconds
        shore_chance = 0.75,         -- and chance while its colony is at the shore.
        speed = 0.15,                -- 0.25 is the body's own pace. Multiplied by the species' follow.speed.
        trip_seconds = 40,           -- The longest that it dives, and the longest way back.
        stuck_ticks = 40,            -- It gives up after getting no further for this long.
        gift_chance = 0.3,           -- How often it catches something.
        catch = 'COD',               -- What. The server's petGifts setting must list it.
        gift_range = 3,              -- How near its owner it comes.
        sound = 'entity.cod.flop',   -- Played as it gives,
        volume = 1,                  -- this loud
        pitch = 1,                   -- and this high.
        splash = true,               -- Whether it splashes at each spot,
        splash_sound = 'entity.fishing_bobber.splash', -- with this sound,
        splash_volume = 1,           -- this loud
        splash_pitch = 1,            -- and this high.
        carry_bone = 'fish',         -- The bone of its model that shows while it has a catch.
    },
    memories = {
        fishing_trip_next = 'integer', fishing_trip_from = 'position', fishing_trip_spot = 'position',
        fishing_trip_dives = 'integer', fishing_trip_time = 'boolean', fishing_trip_caught = 'boolean',
    },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/fishing_trip', priority = 16, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                if not (c.pet.wild and c.settings.wild or not c.pet.wild and c.settings.pets) then return false end
                return c.pet.settled and feels_like_it(c)
            end,
            start = function(c)
                c.memory:set('fishing_trip_from', c.pet.position)
                allow_time(c)
            end,
            can_continue = function(c)
                local under_way = c.memory:contains('fishing_trip_spot') or c.memory:contains('fishing_trip_time')
                return under_way and not c.pet.staying
            end,
            tick = function(c)
                local spot = c.memory:get('fishing_trip_spot')
                if spot then dive(c, spot) else come_back(c) end
            end,
            stop = function(c)
                if c.memory:contains('fishing_trip_caught') then c.pet:set_bone_hidden(c.settings.carry_bone, true) end
                c.memory:forget('fishing_trip_spot')
                c.memory:forget('fishing_trip_dives')
                c.memory:forget('fishing_trip_caught')
            end,
        },
    },
}
