-- Arithmetic on points.

local vectors = {}

---@param a petmind.Point
---@param b petmind.Point
---@return petmind.Point
function vectors.add(a, b)
    return { x = a.x + b.x, y = a.y + b.y, z = a.z + b.z }
end

---@param a petmind.Point
---@param b petmind.Point
---@return petmind.Point
function vectors.subtract(a, b)
    return { x = a.x - b.x, y = a.y - b.y, z = a.z - b.z }
end

---@param v petmind.Point
---@param factor number
---@return petmind.Point
function vectors.scale(v, factor)
    return { x = v.x * factor, y = v.y * factor, z = v.z * factor }
end

---@param v petmind.Point
---@return number
function vectors.length(v)
    return math.sqrt(v.x * v.x + v.y * v.y + v.z * v.z)
end

---A point on a level circle above `center`.
---@param center petmind.Point
---@param radius number
---@param angle number
---@param height number
---@return petmind.Point
function vectors.around(center, radius, angle, height)
    return vectors.add(center, { x = math.cos(angle) * radius, y = height, z = math.sin(angle) * radius })
end

return vectors
