-- The steps that escort_tree and escort_tick both choose between.

local escort = {}

---@param c petmind.Context
---@return boolean
function escort.is_behind(c)
    return c.pet.owner_distance > 4
end

---@param c petmind.Context
function escort.catch_up(c)
    local behind = c.pet:trail_point(1.5, 1.5)
    if behind then c.pet:steer_to(behind, 0.3) end
end

---@param c petmind.Context
---@return boolean
function escort.is_playful(c)
    return c.tick % 200 < 60
end

---@param c petmind.Context
function escort.loop(c)
    local at = c.pet.owner_location
    if at then c.pet:steer_to({ x = at.x + math.cos(c.tick / 6) * 2, y = at.y + 2, z = at.z }, 0.25) end
end

---@param c petmind.Context
function escort.drift(c)
    local at = c.pet.owner_location
    if at then c.pet:steer_to({ x = at.x, y = at.y + 2.5, z = at.z }, 0.1) end
end

return escort
