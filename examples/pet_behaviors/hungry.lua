-- Events: when it is hungry it begs from whoever holds a fish, and eats from their hand.

local manners = require('manners')

---@param c petmind.Context
---@param item petmind.Item?
---@return boolean
local function wants(c, item)
    if not item or c.memory:contains('hungry_full') then return false end
    for _, food in ipairs(c.settings.foods) do
        if item.type == food then return true end
    end
    return false
end

---@param c petmind.Context
---@return petmind.Entity?
local function feeder(c)
    for _, player in ipairs(c.perception:nearby(c.settings.range, 'player')) do
        if wants(c, player:get_held_item()) then return player end
    end
end

return ai.module {
    id = 'fmm:pet/hungry', revision = 1,
    settings = { foods = { 'cod', 'salmon' }, range = 10, full_seconds = 300 },
    memories = { hungry_full = { type = 'boolean', persistent = true }, hungry_chewing = 'boolean' },
    on = {
        click = function(c, e)
            if not (wants(c, e.item) and e:consume()) then return false end
            c.memory:set('hungry_full', true, c.settings.full_seconds * 20)
            c.memory:set('hungry_chewing', true)
            return true
        end,
    },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/hungry/eat', priority = 4, probe_interval = 200,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c) return c.memory:contains('hungry_chewing') end,
            run = ai.script(function(c, s)
                c.memory:forget('hungry_chewing')
                manners.eat(c, s)
                c.entity:heal(4)
                c.pet:particles('heart', 3)
            end),
        },
        ai.behavior {
            id = 'fmm:pet/hungry/beg', priority = 15, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look },
            can_start = feeder,
            run = ai.script(function(c, s)
                local player = feeder(c)
                if not (player and manners.approach(c, s, player.current_location, 2)) then return false end
                c.pet:play_sound('entity.cat.beg_for_food')
                s:wait { seconds = 3 }
            end),
        },
    },
}
