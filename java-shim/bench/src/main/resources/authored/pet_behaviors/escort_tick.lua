-- The choices of escort_tree, in one tick.

local escort = require('escort')

return ai.module {
    id = 'fmm:pet/escort_tick', revision = 1,
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/escort', priority = 15, controls = { ai.controls.move, ai.controls.look },
            tick = function(c)
                if escort.is_behind(c) then
                    escort.catch_up(c)
                elseif escort.is_playful(c) then
                    escort.loop(c)
                else
                    escort.drift(c)
                end
            end,
        },
    },
}
