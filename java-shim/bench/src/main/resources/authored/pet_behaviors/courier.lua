-- Makes a round of four posts about its owner, and hurries when it has fallen behind.

local POSTS = { { x = 3, z = 0 }, { x = 0, z = 3 }, { x = -3, z = 0 }, { x = 0, z = -3 } }
local SPEEDS = { 0.2, 0.3, 0.45 }

---@param c petmind.Context
---@param owner petmind.Entity
---@return number
local function pace(c, owner)
    if owner.is_sneaking then return SPEEDS[1] end
    return c.pet.owner_distance > c.settings.behind and SPEEDS[3] or SPEEDS[2]
end

return ai.module {
    id = 'fmm:pet/courier', revision = 1,
    settings = { behind = 6, leg_ticks = 50 },
    memories = { courier_post = 'integer', courier_on_leg = 'boolean' },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/courier/round', priority = 15, probe_interval = 4,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                local owner = c.pet.owner
                return owner ~= nil and owner.is_alive
            end,
            tick = function(c)
                local owner, number = c.pet.owner, c.memory:get('courier_post') or 1
                if not owner then return end
                if not c.memory:contains('courier_on_leg') then
                    number = number % #POSTS + 1
                    c.memory:set('courier_post', number)
                    c.memory:set('courier_on_leg', true, c.settings.leg_ticks)
                end
                local post, at = POSTS[number], owner.current_location
                c.pet:steer_to({ x = at.x + post.x, y = at.y + 2, z = at.z + post.z }, pace(c, owner))
            end,
        },
    },
}
