-- Keeps a member of a night flock in its place. The pet file's `migration` section sets the route and the pace.

---@param c petmind.Context
---@return boolean
local function has_route(c)
    return c.pet.migrating and c.pet:route_target() ~= nil
end

return ai.module {
    id = 'fmm:pet/migrate', revision = 1,
    behaviors = {
        ai.behavior {
            -- The lowest number goes first, so nothing else that is bundled can take a pet out of its flock.
            id = 'fmm:pet/migrate', priority = 1, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look },
            -- With no can_continue, can_start also decides when the behavior ends.
            can_start = has_route,
            tick = function(c)
                -- The cruise is faster than the flock, which lets a straggler catch up.
                local place = c.pet:route_target()
                if place then c.pet:steer_to(place, c.pet.route_cruise) end
            end,
        },
    },
}
