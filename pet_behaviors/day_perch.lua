-- On dry days, sinks onto leaves or the ground and rests there.

local SETTLE_WITHIN = 1 -- It slows down this near its perch.
local STUCK_TICKS = 40  -- It gives up on a perch after getting no nearer for this long.
local RETRY_TICKS = 100 -- The wait after finding no perch, or giving up on one.

---@param c petmind.Context
---@return boolean
local function is_sleepy(c)
    local pet = c.pet
    if not pet.day or not pet.settled or pet.raining or c.memory:contains('day_perch_retry') then return false end
    if pet.wild then return c.settings.wild end
    return c.settings.pets
end

return ai.module {
    id = 'fmm:pet/day_perch', revision = 1,
    settings = {
        height = 0.3,        -- How far above the perch it rests.
        search_radius = 2,   -- How far to the side it looks for leaves.
        wild = true,         -- Whether wild pets do this.
        pets = true,         -- Whether players' pets do.
        speed = 0.06,        -- Blocks per tick on the way, times the species' follow.speed.
        settle_speed = 0.03, -- The same for the last block.
    },
    memories = { day_perch_at = 'position', day_perch_retry = 'boolean' },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/day_perch', priority = 18, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                if not is_sleepy(c) then return false end
                local perch = c.pet:find_perch(c.settings.height, c.settings.search_radius)
                if perch then
                    c.memory:set('day_perch_at', perch)
                else
                    c.memory:set('day_perch_retry', true, RETRY_TICKS)
                end
                return perch ~= nil
            end,
            can_continue = is_sleepy,
            tick = function(c)
                local perch = c.memory:get('day_perch_at')
                local speed = c.pet:distance_to(perch) > SETTLE_WITHIN and c.settings.speed or c.settings.settle_speed
                c.pet:steer_to(perch, speed * c.pet.species.speed)
                if c.pet.stuck_ticks >= STUCK_TICKS then c.memory:set('day_perch_retry', true, RETRY_TICKS) end
            end,
            stop = function(c)
                c.memory:forget('day_perch_at')
            end,
        },
    },
}
