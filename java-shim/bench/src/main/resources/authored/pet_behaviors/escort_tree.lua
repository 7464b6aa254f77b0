-- The choices of escort_tick, as a tree.

local escort = require('escort')

---A leaf that takes a step in every tick.
---@param step fun(c: petmind.Context)
---@return petmind.Node
local function keep(step)
    return ai.action(function(c)
        step(c)
        return ai.running
    end)
end

return ai.module {
    id = 'fmm:pet/escort_tree', revision = 1,
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/escort', priority = 15, controls = { ai.controls.move, ai.controls.look },
            run = ai.priority {
                ai.sequence { ai.condition(escort.is_behind), keep(escort.catch_up) },
                ai.sequence { ai.condition(escort.is_playful), keep(escort.loop) },
                keep(escort.drift),
            },
        },
    },
}
