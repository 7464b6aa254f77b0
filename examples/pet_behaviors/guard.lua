-- A behavior tree: chase a player in sight, and otherwise walk a beat between two posts.

---@param c petmind.Context
---@return petmind.Entity?
local function intruder(c)
    local player = c.perception:nearest_player(c.settings.sight)
    return player and c.perception:can_see(player) and player or nil
end

---A leaf that walks to the post on one side of home.
---@param name string
---@param side number 1 for east, -1 for west.
---@return petmind.Node
local function walk_to_post(name, side)
    return ai.action {
        name = name,
        tick = function(c)
            local home = c.pet.anchor
            if not home then return ai.failure end
            local post = { x = home.x + side * c.settings.beat / 2, y = home.y, z = home.z }
            if c.pet:distance_to(post) < 1.5 then return ai.success end
            c.pet:steer_to(post, 0.15)
            return ai.running
        end,
    }
end

local chase = ai.action {
    name = 'run at them',
    enter = function(c) c.pet:play_sound('entity.wolf.growl') end,
    tick = function(c)
        local player = intruder(c)
        if not player then return ai.failure end
        c.memory:set('chasing', player.uuid)
        c.actuator:look_at(player:get_eye_location())
        if c.pet:distance_to(player.current_location) > 2 then
            c.pet:steer_to(player.current_location, 0.25)
        else
            c.pet:stop()
        end
        return ai.running
    end,
    exit = function(c) c.memory:forget('chasing') end,
}

return ai.module {
    id = 'fmm:pet/guard', revision = 1,
    settings = { sight = 7, beat = 14 },
    memories = { chasing = 'uuid' },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/guard', priority = 15, controls = { ai.controls.move, ai.controls.look },
            -- A priority node asks its first child on every tick, so the chase can interrupt the patrol at any step.
            run = ai.priority {
                name = 'on duty',
                ai.sequence { name = 'chase', ai.condition { name = 'sees a player', check = intruder }, chase },
                ai.until_failure(ai.mem_sequence {
                    name = 'patrol',
                    walk_to_post('east post', 1), ai.wait { seconds = 1 },
                    walk_to_post('west post', -1), ai.wait { seconds = 1 },
                }),
            },
        },
    },
}
