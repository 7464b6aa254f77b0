-- A state machine: idle, patrol, chase a monster, and attack for as long as the animation lasts.

local REACH = 2

---@param c petmind.Context
---@return petmind.Entity?
local function monster(c)
    return c.perception:nearby(c.settings.sight, 'hostile')[1]
end

return ai.module {
    id = 'fmm:pet/sentry', revision = 1,
    settings = { sight = 10, damage = 8 },
    memories = { round_to = 'position' },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/sentry', priority = 15,
            controls = { ai.controls.move, ai.controls.look, ai.controls.attack },
            run = ai.machine {
                name = 'sentry',
                initial = 'idle',
                states = {
                    idle = {
                        tick = function(c, ticks)
                            if monster(c) then return 'chase' end
                            if ticks >= 40 then return 'patrol' end
                        end,
                    },
                    patrol = {
                        enter = function(c)
                            local spot = c.pet:ground_point(c.pet.anchor or c.pet.position, 5)
                            if spot then c.memory:set('round_to', spot, 100) end
                        end,
                        tick = function(c)
                            if monster(c) then return 'chase' end
                            local spot = c.memory:get('round_to')
                            if not spot or c.pet:distance_to(spot) < 1.5 then return 'idle' end
                            c.pet:steer_to(spot, 0.12)
                        end,
                        exit = function(c)
                            c.memory:forget('round_to')
                            c.pet:stop()
                        end,
                    },
                    chase = {
                        tick = function(c)
                            local foe = monster(c)
                            if not foe then return 'idle' end
                            if c.pet:distance_to(foe.current_location) <= REACH then return 'attack' end
                            c.pet:steer_to(foe.current_location, 0.25)
                        end,
                        exit = function(c) c.pet:stop() end,
                    },
                    attack = {
                        -- The blow lands when the animation ends, so a monster that steps back in time is missed.
                        run = ai.script(function(c, s)
                            s:play('attack')
                            s:wait_animation()
                            local foe = monster(c)
                            if foe and c.pet:distance_to(foe.current_location) <= REACH + 1 then
                                c.actuator:attack(foe, c.settings.damage)
                            end
                        end),
                        next = 'chase',
                    },
                },
            },
        },
    },
}
