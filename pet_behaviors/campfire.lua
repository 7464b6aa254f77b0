-- Circles in the smoke of the nearest lit campfire.

local CHECK_TICKS = 20 -- How often it makes sure that the fire still burns.
local STUCK_TICKS = 60 -- It gives up on a fire after getting no nearer for this long,
local SHUN_TICKS = 200 -- and then leaves fires alone for this long.
local LEAD = 0.7       -- How far round the ring it aims, in radians.

---@param c petmind.Context
---@return boolean
local function in_the_mood(c)
    local pet, settings = c.pet, c.settings
    if settings.night_only and not pet.night then return false end
    if not pet.settled then return false end
    if pet.wild then return settings.wild end
    return settings.pets
end

---The point a little further round the ring than the pet is. Chasing it makes a circle.
---@param c petmind.Context
---@param fire petmind.Point The fire's block, by its corner.
---@return petmind.Point
local function ahead_on_ring(c, fire)
    local x, z, at = fire.x + 0.5, fire.z + 0.5, c.pet.position
    local angle = math.atan2(at.z - z, at.x - x) + LEAD
    local ring = c.settings.ring
    return { x = x + math.cos(angle) * ring, y = fire.y + c.settings.height, z = z + math.sin(angle) * ring }
end

return ai.module {
    id = 'fmm:pet/campfire', revision = 1,
    settings = {
        radius = 12,                              -- How far away it notices a fire.
        height = 2.5,                             -- How high above the fire it circles.
        ring = 0.8,                               -- The radius of its circle.
        night_only = true,                        -- false: by day too.
        wild = true,                              -- Whether wild pets do this.
        pets = true,                              -- Whether players' pets do.
        blocks = { 'CAMPFIRE', 'SOUL_CAMPFIRE' }, -- The kinds of fire that it likes.
        soul_variants = {},                       -- Models that want soul fires only. The rest then want plain ones.
        search_seconds = 5,                       -- How long a new fire may go unnoticed.
        speed = 0.06,                             -- Blocks per tick, times the species' follow.speed.
    },
    memories = { campfire_at = 'position', campfire_shunned = 'boolean' },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/campfire', priority = 15, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look },
            -- The search is in can_start so that a pet with no fire nearby never interrupts what it is doing.
            can_start = function(c)
                if not in_the_mood(c) or c.memory:contains('campfire_shunned') then return false end
                local s = c.settings
                local keep_ticks = s.search_seconds * 20
                local fire = c.pet:nearest_campfire(s.radius, keep_ticks, s.blocks, s.soul_variants, s.height)
                if fire then c.memory:set('campfire_at', fire) end
                return fire ~= nil
            end,
            can_continue = function(c)
                local fire, s = c.memory:get('campfire_at'), c.settings
                if not fire or not in_the_mood(c) or c.memory:contains('campfire_shunned') then return false end
                return c.tick % CHECK_TICKS ~= 0 or c.pet:campfire_usable(fire, s.blocks, s.soul_variants, s.height)
            end,
            tick = function(c)
                c.pet:steer_to(ahead_on_ring(c, c.memory:get('campfire_at')), c.settings.speed * c.pet.species.speed)
                if c.pet.stuck_ticks >= STUCK_TICKS then c.memory:set('campfire_shunned', true, SHUN_TICKS) end
            end,
            stop = function(c)
                c.memory:forget('campfire_at')
            end,
        },
    },
}
