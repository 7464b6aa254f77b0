-- Stands its ground and shoots at the nearest hostile mob that it can see.

local DRAW_TICKS = 10 -- How long it aims before each shot.

---@param c petmind.Context
---@return petmind.Entity?
local function quarry(c)
    for _, mob in ipairs(c.perception:nearby(c.settings.range, 'hostile')) do
        if c.perception:can_see(mob) then return mob end
    end
    return nil
end

---@param c petmind.Context
---@param s petmind.Script
local function volley(c, s)
    local mob = quarry(c)
    while mob do
        for _ = 1, DRAW_TICKS do
            local eyes = mob:get_eye_location()
            if eyes then c.actuator:look_at(eyes) end
            s:wait(1)
        end
        if c.perception:can_see(mob) and c.actuator:shoot(c.settings.projectile, mob, c.settings.damage) then
            c.pet:play_sound('entity.arrow.shoot')
        end
        s:wait(c.settings.reload_ticks)
        mob = quarry(c)
    end
end

return ai.module {
    id = 'fmm:pet/archer', revision = 1,
    settings = { range = 16, projectile = 'arrow', damage = 3, reload_ticks = 15 },
    behaviors = {
        ai.behavior {
            -- It ranks below follow_owner, so a fight never keeps it from its owner.
            id = 'fmm:pet/archer', priority = 12, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look, ai.controls.attack },
            can_start = function(c) return quarry(c) ~= nil end,
            can_continue = function() return true end,
            run = ai.script(volley),
        },
    },
}
