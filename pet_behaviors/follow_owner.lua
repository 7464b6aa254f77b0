-- Follows an owner who walks off, and teleports to one who is too far ahead or cannot be reached.

local ARRIVE_SHARE = 0.6  -- It stops within this share of the follow distance, so it does not set off again at once.
local TELEPORT_RADIUS = 3 -- How near the owner a teleport lands.
local RETRY_TICKS = 20    -- The wait after a teleport that found no room.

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
                return owner_beyond(c, c.pet.species.follow_distance)
            end,
            can_continue = function(c)
                return owner_beyond(c, c.pet.species.follow_distance * ARRIVE_SHARE)
            end,
            tick = function(c)
                local pet, species, settings = c.pet, c.pet.species, c.settings
                local lost = pet.owner_distance > species.teleport_distance or pet.stuck_ticks >= settings.stuck_ticks
                if lost and try_teleport(c) then return end

                local speed = settings.speed * species.speed
                if pet.owner_distance > species.leash_distance then speed = speed * settings.leash_urgency end

                -- The point that it aims for must be near enough to the owner for the behavior to end there.
                local most = species.follow_distance * ARRIVE_SHARE * 0.6
                local back, height = math.min(settings.trail_back, most), math.min(species.hover_height, most)
                local behind = pet:trail_point(back, height)
                if behind then pet:steer_to(behind, speed) end
            end,
        },
    },
}
