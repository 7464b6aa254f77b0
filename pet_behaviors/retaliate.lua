-- A wild pet that a player hits charges at them, and then runs straight away. List strike_back too to make it hurt.

local ARRIVED = 1      -- How near the end of its flight counts as there.
local STUCK_TICKS = 20 -- It stops running after getting no further for this long.

---A place straight away from a point, on the ground if there is any.
---@param c petmind.Context
---@param from petmind.Point
---@return petmind.Point
local function refuge(c, from)
    local at, distance = c.pet.position, c.settings.flee_distance
    local angle = math.atan2(at.z - from.z, at.x - from.x)
    local away = { x = at.x + math.cos(angle) * distance, y = at.y, z = at.z + math.sin(angle) * distance }
    return c.pet:rest_point(away, 0) or away
end

return ai.module {
    id = 'fmm:pet/retaliate', revision = 1,
    settings = {
        wild = true,        -- Whether wild pets do this.
        pets = false,       -- Players' pets never have an attacker.
        chase_seconds = 10, -- A charge that takes longer just ends.
        chase_speed = 0.3,  -- 0.25 is the body's own pace. Multiplied by the species' follow.speed.
        reach = 1.5,        -- A charge ends this near the middle of the player.
        flee_distance = 8,  -- How far it then runs,
        flee_seconds = 4,   -- for how long at most,
        flee_speed = 0.3,   -- and how fast.
    },
    memories = { retaliate_answered = 'integer', retaliate_charging = 'boolean', retaliate_flee_to = 'position' },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/retaliate_flee', priority = 2, probe_interval = 2,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                return c.memory:contains('retaliate_flee_to')
            end,
            can_continue = function(c)
                local to = c.memory:get('retaliate_flee_to')
                return to ~= nil and c.pet:distance_to(to) > ARRIVED and c.pet.stuck_ticks < STUCK_TICKS
            end,
            tick = function(c)
                local to, speed = c.memory:get('retaliate_flee_to'), c.settings.flee_speed * c.pet.species.speed
                if not c.pet:steer_to(to, speed) then c.memory:forget('retaliate_flee_to') end
            end,
            stop = function(c)
                c.memory:forget('retaliate_flee_to')
            end,
        },
        ai.behavior {
            id = 'fmm:pet/retaliate_charge', priority = 3, probe_interval = 2,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                if not (c.pet.wild and c.settings.wild or c.settings.pets) then return false end
                return c.pet.hurt_count > (c.memory:get('retaliate_answered') or 0) and c.pet.attacker ~= nil
            end,
            start = function(c)
                c.memory:set('retaliate_charging', true, math.max(1, c.settings.chase_seconds * 20))
            end,
            can_continue = function(c)
                return c.memory:contains('retaliate_charging') and c.pet.attacker ~= nil
            end,
            tick = function(c)
                local pet, settings, attacker = c.pet, c.settings, c.pet.attacker
                if not attacker then return end
                if pet:distance_to(attacker) > settings.reach and not pet:touching_attacker() then
                    pet:steer_to(attacker, settings.chase_speed * pet.species.speed)
                elseif not c.memory:contains('retaliate_flee_to') then
                    c.memory:set('retaliate_flee_to', refuge(c, attacker), math.max(1, settings.flee_seconds * 20))
                end
            end,
            -- However the charge ended, it has answered every hit so far.
            stop = function(c)
                c.memory:set('retaliate_answered', c.pet.hurt_count)
                c.memory:forget('retaliate_charging')
            end,
        },
    },
}
