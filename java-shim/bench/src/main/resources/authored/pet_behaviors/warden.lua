-- Circles its owner, and flies at the most dangerous monster in sight.

local vectors = require('vectors')

local THREATS = { creeper = 5, skeleton = 3, zombie = 2 }

---@param c petmind.Context
---@param monster petmind.Entity
---@return number
local function danger(c, monster)
    if not monster.is_alive then return 0 end
    local threat = THREATS[monster.entity_type] or 1
    return threat * monster.health / (1 + c.pet:distance_to(monster.current_location))
end

---@param c petmind.Context
---@return petmind.Entity?
local function foe(c)
    local uuid = c.memory:get('warden_foe')
    return uuid and c.perception:entity(uuid)
end

return ai.module {
    id = 'fmm:pet/warden', revision = 1,
    settings = { sight = 10, leash = 9, speed = 0.35 },
    memories = { warden_foe = 'uuid' },
    sensors = {
        ai.sensor {
            id = 'fmm:pet/warden/watch', interval = 10,
            sense = function(c)
                local worst, most = nil, 0
                for _, monster in ipairs(c.perception:nearby(c.settings.sight, 'hostile')) do
                    local score = danger(c, monster)
                    if score > most then worst, most = monster, score end
                end
                if worst then c.memory:set('warden_foe', worst.uuid, 30) end
            end,
        },
    },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/warden/confront', priority = 12, probe_interval = 5,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                return c.memory:contains('warden_foe') and c.pet.owner_distance < c.settings.leash
            end,
            tick = function(c)
                local monster = foe(c)
                if not monster or monster.is_dead then return c.memory:forget('warden_foe') end
                c.pet:steer_to(vectors.around(monster.current_location, 1.5, c.tick / 8, 2), c.settings.speed)
            end,
            stop = function(c) c.memory:forget('warden_foe') end,
        },
        ai.behavior {
            id = 'fmm:pet/warden/circle', priority = 25, probe_interval = 4,
            controls = { ai.controls.move, ai.controls.look },
            tick = function(c)
                local owner = c.pet.owner
                if not owner then return end
                local radius = owner.is_sneaking and 1.5 or 3
                c.pet:steer_to(vectors.around(owner.current_location, radius, c.tick / 20, 2), c.settings.speed)
            end,
        },
    },
}
