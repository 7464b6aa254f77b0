-- Signals: whichever of a flock comes across food calls the others to it.

local manners = require('manners')

---@param c petmind.Context
---@return boolean
local function is_searching(c)
    return not (c.memory:contains('forage_find') or c.memory:contains('forage_full'))
end

return ai.module {
    id = 'fmm:pet/forage', revision = 1,
    settings = { food = 'hay_block', sight = 4, earshot = 24, full_seconds = 60 },
    memories = { forage_find = 'position', forage_full = 'boolean' },
    sensors = {
        ai.sensor {
            id = 'fmm:pet/forage', interval = 20,
            sense = function(c)
                local block = is_searching(c) and c.pet:nearest_block(c.settings.sight, { c.settings.food })
                if not block then return end
                local find = { x = block.x + 0.5, y = block.y + 1, z = block.z + 0.5 }
                c.memory:set('forage_find', find)
                c.pet:signal('forage_find', find, c.settings.earshot)
                c.pet:play_sound('entity.chicken.ambient')
            end,
        },
    },
    on = {
        signal = function(c, e)
            if e.signal == 'forage_find' and is_searching(c) then c.memory:set('forage_find', e.value) end
        end,
    },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/forage', priority = 15, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c) return c.memory:contains('forage_find') end,
            run = ai.script(function(c, s)
                if manners.approach(c, s, c.memory:get('forage_find'), 2) then manners.eat(c, s) end
                c.memory:forget('forage_find')
                c.memory:set('forage_full', true, c.settings.full_seconds * 20)
            end),
        },
    },
}
