-- Follows an owner who walks off, and teleports to one who is too far ahead or cannot be reached.

local ARRIVE_SHARE = 0.6  -- It stops within this share of the follow distance, so it does not set off again at once.
local TELEPORT_RADIUS = 3 -- How near the owner a teleport lands.
local IN_PLACE = 0.6      -- How near the point that it aims for counts as there.
local RETRY_TICKS = 20    -- The wait after a teleport that found no room.

---How far its owner may be. Under `rules: LATEST` that is farther while the owner stays in one place.
---@param pet petmind.Pet
---@return number
local function range(pet)
    return pet.latest_rules and pet.follow_range or pet.species.follow_distance
end

---The point to aim for. It must be near enough to the owner for the behavior to end there.
---@param c petmind.Context
---@return petmind.Point?
local function behind_owner(c)
    local species = c.pet.species
    local most = species.follow_distance * ARRIVE_SHARE * 0.6
    return c.pet:trail_point(math.min(c.settings.trail_back, most), math.min(species.hover_height, most))
end

---Whether the pet is free to follow, and its owner is in this world and more than `distance` away.
---@param c petmind.Context
---@param distance number
---@return boolean
local function owner_beyond(c, distance)
    local away = c.pet.owner_distance
    return away > distance and away < math.huge and not c.pet.staying
end

---@param c petmind.Context
---@return boolean teleported
local function try_teleport(c)
    if c.memory:contains('follow_owner_no_room') then return false end
    if c.pet:teleport_near_owner(TELEPORT_RADIUS) then return true end
    c.memory:set('follow_owner_no_room', true, RETRY_TICKS)
    return false
end

return ai.module {
    id = 'fmm:pet/follow_owner', revision = 1,
    settings = {
        wild = false,        -- Wild pets have no owner.
        speed = 0.25,        -- Blocks per tick, times the species' follow.speed.
        leash_urgency = 1.6, -- How many times faster it goes beyond follow.leashDistance.
        trail_back = 1.5,    -- How far behind the owner it aims.
        stuck_ticks = 60,    -- It teleports after getting no further for this long.
    },
    memories = { follow_owner_no_room = 'boolean' },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/follow_owner', priority = 10, probe_interval = 4,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                return owner_beyond(c, range(c.pet)) and (c.settings.wild or not c.pet.wild)
            end,
            can_continue = function(c)
                if not owner_beyond(c, range(c.pet) * ARRIVE_SHARE) then return false end
                if not c.pet.latest_rules or not c.pet.settled then return true end
                -- Those rules spread an owner's pets out, so a pet's own place may be farther off.
                local place = behind_owner(c)
                return not place or c.pet:distance_to(place) > IN_PLACE
            end,
            tick = function(c)
                local pet, species, settings = c.pet, c.pet.species, c.settings
                local lost = pet.owner_distance > species.teleport_distance or pet.stuck_ticks >= settings.stuck_ticks
                if lost and try_teleport(c) then return end

                local speed = settings.speed * species.speed
                if pet.owner_distance > species.leash_distance then speed = speed * settings.leash_urgency end

                local behind = behind_owner(c)
                if behind then pet:steer_to(behind, speed) end
            end,
        },
    },
}
