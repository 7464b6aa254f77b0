-- Utility scoring: each member weighs every bite against every heal. They gang up on foes and share out the patients.

---A leaf that walks up to the chosen target and then does something to it, once a second.
---@param name string
---@param deed fun(c: petmind.Context, target: petmind.Entity)
---@return petmind.Node
local function go_and(name, deed)
    return ai.action {
        name = name,
        tick = function(c)
            local target = c.choice.target
            if not target.is_alive then return ai.success end
            if c.pet:distance_to(target.current_location) > 2 then
                c.pet:steer_to(target.current_location, 0.25)
            elseif not c.memory:contains('winded') then
                c.pet:stop()
                c.memory:set('winded', true, 20)
                deed(c, target)
            end
            return ai.running
        end,
        exit = function(c) c.pet:stop() end,
    }
end

return ai.module {
    id = 'fmm:pet/party', revision = 1,
    settings = { range = 12, bite = 5, mend = 3 },
    memories = { winded = 'boolean' },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/party', priority = 8, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look, ai.controls.attack },
            -- When nothing scores, the node fails and the behavior ends until its next probe.
            run = ai.utility {
                name = 'what now', interval = 10, stickiness = 1.1,
                options = {
                    {
                        name = 'bite', allies = 1.5,
                        targets = function(c) return c.perception:nearby(c.settings.range, 'hostile') end,
                        score = function(c, foe) return 0.6 - 0.02 * c.pet:distance_to(foe.current_location) end,
                        run = go_and('attack', function(c, foe) c.actuator:attack(foe, c.settings.bite) end),
                    },
                    {
                        name = 'mend', allies = 0.3,
                        targets = function(c) return c.perception:nearby(c.settings.range, 'player') end,
                        score = function(_, friend) return 1 - friend.health / friend.maximum_health end,
                        run = go_and('heal', function(c, friend) friend:heal(c.settings.mend) end),
                    },
                },
            },
        },
    },
}
