-- At night and in falling snow, pets of a kind stand in a ring, which slowly turns.

local CENTER_TICKS = 40 -- How often it looks where the middle of the group is.

---@param c petmind.Context
---@return boolean
local function is_cold(c)
    local pet, settings = c.pet, c.settings
    if not (pet.wild and settings.wild or not pet.wild and settings.pets) or not pet.settled then return false end
    return settings.night and pet.night or settings.snow and pet.snowing
end

---@param c petmind.Context
---@return boolean found
local function find_center(c)
    local center = c.pet:kin_center(c.settings.radius, c.settings.min_group)
    if center then c.memory:set('huddle_center', center, CENTER_TICKS) end
    return center ~= nil
end

---Takes a place on the ring for 3 to 6 seconds. Measuring from where it really stands keeps the ring even and in place.
---@param c petmind.Context
---@param turn number How far on from there, in radians.
local function take_place(c, turn)
    local at, center = c.pet.position, c.memory:get('huddle_center') or c.pet.position
    c.memory:set('huddle_angle', math.atan2(at.z - center.z, at.x - center.x) + turn)
    c.memory:set('huddle_standing', true, 60 + 60 * math.random())
end

return ai.module {
    id = 'fmm:pet/huddle', revision = 1,
    settings = {
        wild = true,        -- Whether wild pets do this.
        pets = true,        -- Whether players' pets do.
        radius = 8,         -- How far away it notices its kin.
        min_group = 3,      -- The fewest that huddle, itself included.
        ring = 1,           -- The radius of the ring.
        night = true,       -- Whether they huddle at night,
        snow = true,        -- and in falling snow.
        search_seconds = 5, -- How often a pet that is alone looks for the others.
        speed = 0.15,       -- 0.25 is the body's own pace. Multiplied by the species' follow.speed.
    },
    memories = {
        huddle_center = 'position', huddle_angle = 'number', huddle_standing = 'boolean', huddle_searched = 'boolean',
    },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/huddle', priority = 17, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                if c.memory:contains('huddle_searched') or not is_cold(c) then return false end
                c.memory:set('huddle_searched', true, math.max(1, c.settings.search_seconds * 20))
                return find_center(c)
            end,
            start = function(c)
                take_place(c, 0)
            end,
            can_continue = function(c)
                return is_cold(c) and (c.memory:contains('huddle_center') or find_center(c))
            end,
            tick = function(c)
                if not c.memory:contains('huddle_standing') then take_place(c, 0.2 + 0.3 * math.random()) end
                local center, angle, ring = c.memory:get('huddle_center'), c.memory:get('huddle_angle'), c.settings.ring
                if not center then return end
                local x, z = center.x + math.cos(angle) * ring, center.z + math.sin(angle) * ring
                c.pet:steer_onto({ x = x, y = center.y, z = z }, c.settings.speed * c.pet.species.speed)
            end,
        },
    },
}
