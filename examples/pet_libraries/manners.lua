-- A library: steps that the scripts of more than one module take. A module gets it with require('manners').

local manners = {}

local PATIENCE = 200 -- Ticks.

---Walks until it is within `distance` of a point, and halts.
---@param c petmind.Context
---@param s petmind.Script
---@param point petmind.Point
---@param distance number
---@return boolean arrived
function manners.approach(c, s, point, distance)
    s:move_to(point, 0.25)
    local arrived = s:wait_until(function() return c.pet:distance_to(point) <= distance end, PATIENCE)
    c.pet:stop()
    return arrived
end

---Takes three bites.
---@param c petmind.Context
---@param s petmind.Script
function manners.eat(c, s)
    for _ = 1, 3 do
        c.pet:play_sound('entity.generic.eat')
        s:wait(8)
    end
end

return manners
