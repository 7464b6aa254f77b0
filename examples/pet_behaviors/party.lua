-- Utility scoring: each member weighs every bite against every heal. They gang up on foes and share out the patients.

---@param c petmind.Context
---@return petmind.Entity[]
local function foes(c)
    return c.perception:nearby(c.settings.range, 'hostile')
end

---@param c petmind.Context
---@return petmind.Entity[]
local function patients(c)
    local hurt = {}
    for _, player in ipairs(c.perception:nearby(c.settings.range, 'player')) do
        if player.health < player.maximum_health then hurt[#hurt + 1] = player end
    end
    return hurt
end

---A leaf that walks up to the chosen target and then does something to it, once a second.
---@param deed fun(c: petmind.Context, target: petmind.Entity): boolean Whether it worked.
---@return petmind.Node
local function go_and(deed)
    return ai.action {
        tick = function(c)
            local target = c.choice.target
            if not target.is_alive then return ai.success end
            if c.pet:distance_to(target.current_location) > 2 then
                c.pet:steer_to(target.current_location, 0.25)
            elseif not c.memory:contains('winded') then
                c.pet:stop()
                if deed(c, target) then c.memory:set('winded', true, 20) end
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
            can_start = function(c) return #foes(c) + #patients(c) > 0 end,
            -- When nothing scores any more, the node fails and the behavior ends.
            run = ai.utility {
                name = 'what now', interval = 10, stickiness = 1.1,
                options = {
                    {
                        name = 'bite', allies = 1.5,
                        targets = foes,
                        score = function(c, foe) return 0.6 - 0.02 * c.pet:distance_to(foe.current_location) end,
                        run = go_and(function(c, foe) return c.actuator:attack(foe, c.settings.bite) end),
                    },
                    {
                        name = 'mend', allies = 0.3,
                        targets = patients,
                        score = function(_, friend) return 1 - friend.health / friend.maximum_health end,
                        run = go_and(function(c, friend)
                            friend:heal(c.settings.mend)
                            return true
                        end),
                    },
                },
            },
        },
    },
}
