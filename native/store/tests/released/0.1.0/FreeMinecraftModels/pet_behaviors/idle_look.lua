-- Watches the nearest player for a moment, then ignores players for a while.

---@param c petmind.Context
---@return petmind.Entity?
local function nearest_player(c)
    if c.settings.range <= 0 then return nil end
    return c.perception:nearest_player(c.settings.range)
end

return ai.module {
    id = 'fmm:pet/idle_look', revision = 1,
    settings = {
        range = 8,               -- How near a player must be.
        look_ticks = 40,         -- How long it watches.
        rest_ticks = 100,        -- The shortest time that it then ignores players.
        rest_random_ticks = 100, -- That time is longer by up to this much.
    },
    memories = { idle_look_until = 'integer', idle_look_rest_until = 'integer' },
    behaviors = {
        ai.behavior {
            -- It takes only `look`. Every bundled movement takes `look` too, and has a number no higher.
            id = 'fmm:pet/idle_look', priority = 30, probe_interval = 10,
            controls = { ai.controls.look },
            can_start = function(c)
                return c.tick >= (c.memory:get('idle_look_rest_until') or 0) and nearest_player(c) ~= nil
            end,
            start = function(c)
                c.memory:set('idle_look_until', c.tick + c.settings.look_ticks)
            end,
            can_continue = function(c)
                return c.tick < (c.memory:get('idle_look_until') or 0)
            end,
            tick = function(c)
                local player = nearest_player(c)
                if player then
                    c.actuator:look_at(player:get_eye_location())
                else
                    c.memory:forget('idle_look_until')
                end
            end,
            stop = function(c)
                local rest = c.settings.rest_ticks + math.random() * c.settings.rest_random_ticks
                c.memory:set('idle_look_rest_until', c.tick + rest)
            end,
        },
    },
}
