-- Flies above its owner, and keeps its distance from the pets around it.

local vectors = require('vectors')

local push = { x = 0, y = 0, z = 0 }
local neighbours = 0

return ai.module {
    id = 'fmm:pet/starling', revision = 1,
    settings = { room = 3, height = 3, speed = 0.3 },
    sensors = {
        ai.sensor {
            id = 'fmm:pet/starling/crowd', interval = 10,
            sense = function(c)
                local here, room = c.pet.position, c.settings.room
                push, neighbours = { x = 0, y = 0, z = 0 }, 0
                for _, other in ipairs(c.perception:nearby(room, 'pet')) do
                    local away = vectors.subtract(here, other.current_location)
                    push = vectors.add(push, vectors.scale(away, 0.2 * (1 - vectors.length(away) / room)))
                    neighbours = neighbours + 1
                end
            end,
        },
    },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/starling/fly', priority = 15, probe_interval = 4,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c) return c.pet.owner_distance < 32 end,
            tick = function(c)
                local to = vectors.add(c.pet.owner_location or c.pet.position, push)
                to.y = to.y + c.settings.height + math.min(neighbours, 4) * 0.1
                c.pet:steer_to(to, c.settings.speed)
            end,
        },
    },
}
